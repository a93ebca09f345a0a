title: Comparing fractions
subject: mathematics
age: 9
misconception: bigger-denominator-bigger-fraction
beliefs:
  - id: size-and-number-of-pieces
    label: Both the size of the pieces and their number decide
    says: I thought about how big the pieces are, and how many there are of them.
    draws: I draw bars the same length, cut each into its own equal pieces, and shade them. I see that {answer}.
  - id: bigger-denominator-bigger-fraction
    label: The fraction with the bigger bottom number is bigger
    says: I looked underneath, and a bigger number there means there's more.
    draws: I draw all the pieces the same size, so the bar with more pieces is longer. I see that {answer}.
  - id: smaller-denominator-always-bigger
    label: The fraction with the smaller bottom number is bigger
    says: A smaller number underneath means bigger pieces, and bigger pieces win.
    draws: I draw one piece from each fraction, side by side, to find the fatter piece. I see that {answer}.
  - id: compare-the-gaps
    label: The fraction with fewer pieces missing is bigger
    says: I counted how many more pieces each one needs to make a whole.
    draws: I draw each fraction, and put a cross in every empty piece. I count the crosses, and see that {answer}.
sound: size-and-number-of-pieces
opening_working: They're cut into the same pieces, and that one has more of them, so it's nearer a whole.
understands: Try two fractions of your own, a list to put in order, a sharing story, or a question about what the top and bottom mean.
examples:
  - Which is bigger, 1/3 or 1/8?
  - Which is bigger, 2/9 or 7/9?
  - What does the denominator tell you?
transfer: Two equal pizzas each have one slice missing. One was cut into 4 and the other into 10. Say which has more left, and why.
phrasebooks: [fractions, distances, fraction_sizes]
openings:
  - {kind: compare, it: "{1..3}/{d=7..10}", other: "{4..6}/{d}"}
  - {kind: compare, it: "{4..6}/{d=7..10}", other: "{1..3}/{d}"}
probes:
  - {kind: compare, it: "1/{2..5}", other: "1/{6..10}"}
  - {kind: compare, it: "{a=2..4}/{a+1}", other: "{b=5..9}/{b+1}"}
  - {kind: compare, it: "{a=1|2}/3", other: "{a*3}/9"}
  - {kind: compare, it: "{1|2}/3", other: "{7|8}/10"}
checks:
  - {kind: compare, it: "1/{a=3..5}", other: "1/{b=6..10}", choices: [They are equal], say: "Two ribbons are the same length. You get 1/{a} of one, or 1/{b} of the other. Which is more?"}
  - {kind: compare, it: "{a=2..4}/{b=a+1}", other: "{c=5..9}/{d=c+1}", say: "Two tanks are the same size. One is {a}/{b} full, and one is {c}/{d} full. Which is more?"}
  - {kind: compare, it: "{a=2|3}/{b=4|5}", other: "{a}/{d=7..10}", choices: [They are equal], say: "You walk {a}/{b} of a path, and a friend walks {a}/{d} of it. Which is further?"}
  - {kind: compare, it: "{a=1|3}/4", other: "{c=a*3}/12", say: "Two gardens are the same size. Grass covers {a}/4 of one and {c}/12 of the other. Which is more?"}
  - {kind: compare, it: "{a=3..5}/{b=a+2}", other: "{c=7|9}/{d=c+2}", say: "You have read {a}/{b} of a book, and a friend has read {c}/{d} of it. Which is more?"}
ideas:
  - ask: How do you compare two fractions?
    phrasings:
      - How can you tell which fraction is bigger?
      - What is your rule for comparing fractions?
      - What do you look at first, the top or the bottom?
      - How do you put fractions in order?
      - What if the denominators are different?
      - Which number matters more, the numerator or the denominator?
      - What's your strategy for finding the larger fraction?
      - Do you just look at the denominator?
      - How do you compare fractions?
      - How would you compare any fractions?
    stances:
      - {of: [size-and-number-of-pieces], says: "I use the top and the bottom. If it's close, I cut them into the same size pieces.", working: "Then you can just count."}
      - {of: [bigger-denominator-bigger-fraction], says: "I look at the bottoms and pick the bigger number. If they match, I use the tops.", working: "Eight is more than three."}
      - {of: [smaller-denominator-always-bigger], says: "I look at the bottoms and pick the smaller number. If they match, I use the tops.", working: "Thirds are bigger than eighths."}
      - {of: [compare-the-gaps], says: "I see how far each top is from its bottom, and pick the closer one.", working: "It's nearer to being a whole."}
  - ask: Does a bigger denominator make a bigger fraction?
    phrasings:
      - What happens to a fraction when the bottom number gets bigger?
      - Is the fraction with the larger bottom always larger?
      - Does a smaller denominator always mean a bigger fraction?
      - Is the one with the bigger denominator always smaller?
      - Can a fraction with a big denominator be the bigger one?
      - Does a bigger number on the bottom make it bigger or smaller?
      - Is a smaller bottom number always better?
    stances:
      - {of: [bigger-denominator-bigger-fraction], says: "The one with the bigger bottom is always bigger.", working: "It's got the bigger number."}
      - {of: [smaller-denominator-always-bigger], says: "The one with the bigger bottom is always smaller.", working: "Its pieces are tiny."}
      - {says: "A bigger bottom makes it smaller if the top stays the same. Otherwise it depends on the tops.", working: "1/8 is less than 1/2, but 7/8 is more."}
  - ask: What happens to the pieces when you cut a whole into more of them?
    phrasings:
      - If you cut a cake into more slices, are they bigger or smaller?
      - Does a bigger denominator mean bigger pieces?
      - If more people share a pizza, does each get more or less?
      - Do more parts mean smaller parts?
      - What does the bottom say about the size of the pieces?
      - If the denominator is larger, are the pieces larger?
      - Are the pieces smaller when the bottom number is bigger?
    stances:
      - {of: [bigger-denominator-bigger-fraction], says: "With more pieces, you get more.", working: "It's a bigger number."}
      - {says: "With more pieces, each one is smaller.", working: "The same cake has to go further."}
  - ask: What does the denominator tell you?
    phrasings:
      - What is a denominator?
      - What does the bottom number mean?
      - What is the number under the line for?
      - What do we call the bottom of a fraction?
      - Explain the denominator.
    stances:
      - {says: "The denominator is the bottom. It says how many pieces there are altogether.", working: "In quarters there are four."}
  - ask: What does the numerator tell you?
    phrasings:
      - What is a numerator?
      - What does the top number mean?
      - What is the number above the line for?
      - What do we call the top of a fraction?
      - Explain the numerator.
    stances:
      - {says: "The numerator is the top. It says how many pieces you've got.", working: "It's the ones you colour in."}
  - ask: What is a fraction?
    phrasings:
      - What does a fraction mean?
      - Explain fractions in your own words.
      - What does a fraction show?
      - Do the parts of a fraction have to be equal?
      - How would you describe a fraction?
    stances:
      - {says: "It's some of the equal pieces of something.", working: "Like slices of a pizza."}
  - ask: How do you compare fractions with the same denominator?
    phrasings:
      - What if the bottoms are the same?
      - When the denominators match, which is bigger?
      - What do you do if both have the same bottom number?
      - Is it easier when the denominators are equal?
      - If the pieces are the same size, how do you decide?
      - What if the denominators are equal?
      - If two fractions have the same denominator, how do you know which is larger?
      - What happens when the bottom numbers are the same?
    stances:
      - {says: "When the bottoms match, the one with the bigger top is bigger.", working: "It's got more of the same pieces."}
  - ask: How do you compare fractions with the same numerator?
    phrasings:
      - What if the tops are the same?
      - When the numerators match, which is bigger?
      - What do you do if both have the same top number?
      - How do you compare unit fractions?
      - What if both have 1 on top?
      - What if the numerators are equal?
      - If two fractions have the same numerator, how do you know which is larger?
      - What happens when the top numbers are the same?
    stances:
      - {of: [bigger-denominator-bigger-fraction], says: "When the tops match, the one with the bigger bottom is bigger.", working: "That's the only number that's different, and it's more."}
      - {of: [compare-the-gaps], says: "When the tops match, the one with the smaller bottom is bigger.", working: "It needs fewer pieces to be full."}
      - {says: "When the tops match, the one with the smaller bottom is bigger.", working: "Its pieces are bigger."}
  - ask: Does the top number matter when you compare?
    phrasings:
      - Does a bigger numerator always mean a bigger fraction?
      - Do you look at the numerators too?
      - Can you ignore the tops?
      - Is the fraction with more pieces shaded always bigger?
      - Can you compare using just the top numbers?
      - Do you only look at the bottom number?
      - Is the denominator all that matters?
      - Do the numerators matter at all?
    stances:
      - {of: [bigger-denominator-bigger-fraction, smaller-denominator-always-bigger], says: "I only need the tops when the bottoms are the same.", working: "The bottoms tell you first."}
      - {says: "The top matters, but you need the bottom with it.", working: "One number by itself isn't enough."}
  - ask: If two fractions are each one piece short of a whole, are they equal?
    phrasings:
      - Does the number of missing pieces tell you which is bigger?
      - If both have one slice missing, are they the same?
      - Do you look at the gap between the top and the bottom?
      - Does the size of the missing piece matter?
      - Is the same difference between numerator and denominator the same fraction?
    stances:
      - {of: [compare-the-gaps], says: "With the same number of pieces missing, they're the same.", working: "They both need the same to be full."}
      - {of: [smaller-denominator-always-bigger], says: "With one piece missing from each, the one with the smaller bottom is bigger.", working: "Its pieces are bigger."}
      - {of: [bigger-denominator-bigger-fraction], says: "With one piece missing from each, the one with the bigger bottom is bigger.", working: "It's got the bigger number."}
      - {of: [size-and-number-of-pieces], says: "With one piece missing from each, the one with the bigger bottom is bigger.", working: "Its missing piece is smaller."}
  - ask: Can fractions with different numbers be equal?
    phrasings:
      - What are equivalent fractions?
      - Can two different fractions be the same size?
      - What does equivalent mean?
      - If you double the top and the bottom, does the size change?
      - Can fractions with different denominators be the same amount?
    stances:
      - {of: [size-and-number-of-pieces], says: "They can be the same amount cut up differently, like 1/2 and 2/4.", working: "They line up on the fraction wall."}
      - {of: [compare-the-gaps], says: "They're the same when they have the same gap, like 1/2 and 2/3.", working: "Both need one more piece."}
      - {says: "We did doubling the top and bottom, but I still think one of them is bigger.", working: "The bottoms are different."}
  - ask: Do you need a common denominator to compare fractions?
    phrasings:
      - Do you make the bottoms the same first?
      - What is a common denominator for?
      - Could you rewrite them so the denominators match?
      - Do you cross multiply?
      - Do you change the fractions before comparing?
    stances:
      - {of: [size-and-number-of-pieces], says: "If I can't see it straight away, I make the bottoms match.", working: "Then the pieces are the same size."}
      - {says: "I don't change them. I can tell from the numbers as they are.", working: "It's quicker."}
  - ask: Does the size of the whole matter?
    phrasings:
      - Do the wholes have to be the same size?
      - Is half of a small pizza the same as half of a big one?
      - Is a half always the same amount?
      - Can you compare fractions of different sized cakes?
      - What if one pizza is larger than the other?
    stances:
      - {says: "The wholes have to be the same size for it to be fair.", working: "Half of a giant pizza is more than half of a tiny one."}
  - ask: Can you use a half to help you compare?
    phrasings:
      - Do you use benchmark fractions?
      - How can you tell if a fraction is more than a half?
      - Do you compare each one to 1/2?
      - How do you know if a fraction is less than half?
      - Does thinking about halfway help?
    stances:
      - {of: [size-and-number-of-pieces], says: "I see if the top is more or less than half of the bottom.", working: "5/8 is over a half, because 4/8 is a half."}
      - {says: "I put it next to 1/2 and compare them my usual way.", working: "A half is just another fraction."}
  - ask: Can a fraction be bigger than a whole?
    phrasings:
      - Are all fractions less than 1?
      - When is a fraction equal to 1 whole?
      - What if the top is bigger than the bottom?
      - What is an improper fraction?
      - What if the top and bottom are the same number?
    stances:
      - {says: "If the top and bottom match it's one whole, and if the top is bigger it's more.", working: "4/4 is the whole pizza."}
