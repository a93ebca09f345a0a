title: Multiplying by a fraction
subject: mathematics
age: 10
misconception: multiplying-makes-bigger
beliefs:
  - id: multiplying-scales
    label: "Multiplying scales a number up or down, depending on the factor"
  - id: multiplying-makes-bigger
    label: Multiplying always makes a number bigger
    says: "It's a times, so I do it the way round that makes the number go up."
    draws: "I draw the amount, and then more and more copies of it, because it's a times. That shows {answer}."
  - id: fractions-make-smaller
    label: Multiplying by any fraction makes a number smaller
    says: "A fraction is just a bit of something, so I split it by the big number and took the little number."
    draws: "I draw a bar for the amount and shade just a bit of it, because it's a fraction. That shows {answer}."
  - id: multiply-top-and-bottom
    label: A whole number multiplies both the top and the bottom of a fraction
    says: "I timesed the top by the whole number, and the bottom too, to be fair."
    draws: "I draw the fraction's bar that many times. Then I count all the shaded bits, and all the bits. That shows {answer}."
sound: multiplying-scales
opening_working: I know it from my times tables. It's that many equal groups.
understands: Try a product with your own numbers, a comparison, a short word problem, or a question about what multiplying does.
examples:
  - Is 8 × 1/2 more or less than 8?
  - Is 6 × 3/2 more or less than 6?
  - What is 3/4 of 8?
  - What is 12 × 3?
transfer: A copier multiplies every length by 3/4, then by 4/3. Without calculating, say what happens to a 12 cm line each time, and why.
phrasebooks: [fraction_ideas, fractions]
kinds:
  effect:
    title: What multiplying by a number does
    slots: {by: {type: number, label: Multiplying by}}
    says: What does multiplying by {by} do to a number?
    problem: Compare 12 × {by}, 12
    claims: {">": Bigger, "<": Smaller, "=": The same}
    replies: {">": Say it's twelve. It gets bigger., "<": Say it's twelve. It gets smaller., "=": Say it's twelve. It stays the same.}
    wordings:
      all:
        - What does multiplying by 1/2 do to a number?
        - Is multiplying by 1/4 going to shrink it?
        - What happens when you times something by 3/2?
        - If I multiply a number by 2/3, does it get bigger or smaller?
        - Does timesing by 0.5 make a number bigger?
        - Will the answer go up or down when you multiply by 5/4?
        - Does multiplying by 3 always make things larger?
        - When you multiply a whole number by 3/4, is the product more or less than the number?
unread:
  - Is multiplying by 3/4 harder than multiplying by 2?
  - What happens when you add a fraction to a number?
  - How do you divide by a fraction?
  - How do you add fractions?
  - Does dividing always make a number smaller?
openings: ["{5..9} × {3..8}"]
probes:
  - "{12|24|36} × {1/2|1/3|2/3|3/4}"
  - "{12|24|60} × {3/2|4/3|5/4}"
  - {kind: compare, it: "{n=6|12|24} × {3/2|4/3}", other: "{n}"}
  - {kind: compare, it: "{n=12|24|36} × {1/2|2/3|3/4}", other: "{n}"}
checks:
  - problem: "{n=12|24|36} × {f=1/2|2/3|3/4}"
    say: A copier multiplies every length by {f}. A line is {n} cm long. How many cm is it on the copy?
  - problem: "{n=12|24|36} × {f=3/2|4/3}"
    say: In a game, a card multiplies your score by {f}. You have {n} points. How many do you have after it?
  - problem: "{n=6|12|18} × {f=1/3|2/3|1/2}"
    say: A cook multiplies a recipe by {f}. It used {n} eggs. How many eggs does it use now?
  - problem: "{n=20|40|60} × {f=5/4|5/2}"
    say: A shop multiplies its prices by {f}. A hat cost {n} coins. How many coins does it cost now?
  - problem: "{n=30|60|90} × {f=2/5|3/5}"
    say: A drawing multiplies a plant's height by {f}. The plant is {n} cm. How many cm is the drawing?
  - problem: "{n=15|30|45} × {f=5/3}"
    say: A video's length is multiplied by {f}. It lasted {n} minutes. How many minutes does it last now?
ideas:
  - ask: Does multiplying always make a number bigger?
    phrasings:
      - Can multiplying ever make a number smaller?
      - When you multiply, is the answer always larger?
      - Is the product always greater than the numbers you started with?
      - What happens to the size of a number when you multiply it?
      - Could you times two numbers and get less than you started with?
      - Does timesing always make things bigger?
      - Does multiplication make things bigger or smaller?
      - Give me an example of a multiplication where the answer gets smaller.
      - Is there a number you can multiply by to make something smaller?
      - Can a product be less than one of its factors?
      - What does multiplying do to a number?
      - Is the answer to a times sum always more than the numbers in it?
      - Do you always end up with more when you times?
      - If you multiply two numbers, will the answer always be bigger than both of them?
      - Does times always mean more?
      - Can you times 4, 5, 6, 8, 10 or 12 by something and get less than it?
      - Why do you think timesing makes things bigger?
      - Could the answer be less than both of the numbers?
      - Does the answer have to be bigger when you multiply?
      - Give me an example where multiplying makes it smaller.
    stances:
      - {of: [multiplying-makes-bigger], says: "It goes up when you times. That's what times is for.", working: "Times is lots of something, and lots is more."}
      - {says: "It depends what you times by. It can get bigger or smaller.", working: "Times 3 goes up, but times a half comes out lower."}
  - ask: What happens to a number when you multiply it by a fraction?
    phrasings:
      - Does multiplying by a fraction always make it smaller?
      - Can multiplying by a fraction make a number bigger?
      - If you times by a fraction, does the answer get bigger or smaller?
      - Does a fraction always make the answer smaller?
      - If you multiply 4, 5, 6, 8, 10 or 12 by a fraction, will the answer be bigger or smaller?
      - What do you expect when you multiply by a fraction?
      - Does timesing by a fraction change the size of a number?
      - Is it true that multiplying by a fraction shrinks things?
      - Can timesing by a fraction ever make a number bigger?
      - Could a fraction ever make the answer go up?
    stances:
      - {of: [multiplying-scales], says: "It depends on the fraction. It can go up or down.", working: "A half is under one whole, so it goes down. Three halves is over, so it goes up."}
      - {of: [multiplying-makes-bigger], says: "It goes up.", working: "It's still a times, whatever you times by."}
      - {of: [fractions-make-smaller], says: "It goes down.", working: "A fraction is just a bit of something."}
      - {of: [multiply-top-and-bottom], says: "It goes down.", working: "You start with a whole number and end up with just a fraction."}
  - ask: How do you multiply a whole number by a fraction?
    phrasings:
      - What steps do you follow to times a fraction by a whole number?
      - Do you multiply the numerator, the denominator or both by the whole number when you multiply a fraction?
      - What happens to the denominator when you multiply a fraction by a whole number?
      - Does the whole number multiply the top and the bottom?
      - How do you multiply by a fraction?
      - Do you times the bottom as well as the top?
      - Does the denominator get multiplied too?
      - What is your rule for multiplying by a fraction?
      - Which part of the fraction gets multiplied by the whole number?
      - Does the bottom number change when you multiply by 2, 3, 4 or 5?
      - How do you times a fraction by a whole number?
      - How do you multiply a fraction and a whole number together?
    stances:
      - {of: [multiply-top-and-bottom], says: "You times both of the fraction's numbers by it.", working: "Whatever you do to one, you have to do to the other."}
      - {of: [multiplying-makes-bigger], says: "You times by the fraction's big number and share by its little one.", working: "That way round it goes up, like a times should."}
      - {of: [multiplying-scales], says: "You split it into equal parts and take some.", working: "The bottom says how many parts to make, and the top says how many to take."}
      - {says: "You split it into equal parts and take some.", working: "The big number says how many parts to make, and the little one says how many to take."}
  - ask: What does multiplying mean?
    phrasings:
      - What is multiplication?
      - Explain multiplication in your own words.
      - Is multiplication repeated addition?
      - What does times mean?
      - What do you know about multiplication?
      - How would you describe multiplying to a younger child?
      - What does the times sign mean?
      - What do you think of when you multiply?
    stances:
      - {says: "It's like adding equal groups. Three times four is three groups of four.", working: "That's how we learned it, with counters."}
  - ask: What happens to a whole number when you multiply it by a fraction below 1?
    phrasings:
      - If you multiply by a number less than 1, is the answer bigger or smaller?
      - What happens when you times by a number between 0 and 1?
      - Does multiplying by a proper fraction make a number smaller?
      - What does multiplying by a unit fraction do?
      - Does a factor less than 1 make the product smaller?
      - If you times by something under 1, does it go up or down?
      - What happens if the fraction you multiply by is less than a whole?
      - Do you get more or less when you multiply by a number below 1?
      - What happens if you multiply 6, 8, 10, 12, 20 or 100 by something less than 1?
      - If I times 10 by a number smaller than 1, what happens?
    stances:
      - {of: [multiplying-makes-bigger], says: "It goes up.", working: "It's still a times, whatever you times by."}
      - {of: [multiply-top-and-bottom], says: "It goes down.", working: "You start with a whole number and end up with just a fraction."}
      - {says: "It goes down.", working: "You only take part of it."}
  - ask: What happens to a whole number when you multiply it by a fraction above 1?
    phrasings:
      - Does multiplying by an improper fraction make a number bigger or smaller?
      - What happens when you multiply by a fraction greater than 1?
      - What does timesing by a mixed number do?
      - If the numerator is bigger than the denominator, does multiplying by the fraction make it bigger?
      - Does multiplying by a top-heavy fraction make it smaller?
      - If you times by a fraction bigger than a whole, what happens?
      - Will multiplying by a mixed number give a larger answer?
      - What does an improper fraction do to a number when you multiply?
      - Does the answer get bigger if the fraction is improper?
    stances:
      - {of: [fractions-make-smaller], says: "Say it's twelve. It goes down.", working: "A fraction is just a bit of something."}
      - {of: [multiply-top-and-bottom], says: "Say it's twelve. It goes down.", working: "Twelve times 3/2 is 36/24, and that's not even two."}
      - {of: [multiplying-makes-bigger], says: "Say it's twelve. It goes up.", working: "It's still a times, whatever you times by."}
      - {says: "Say it's twelve. It goes up.", working: "You take all of it and some more."}
  - ask: What happens to a number when you multiply it by a decimal below 1?
    phrasings:
      - Does multiplying by a decimal make it bigger or smaller?
      - What happens when you multiply by a decimal less than 1?
      - Can multiplying by a decimal make a number smaller?
      - Does timesing by a decimal always make it bigger?
      - What does multiplying by a decimal do to a number?
      - Is the product larger or smaller when one factor is a decimal?
      - If I times by a decimal, will it go up or down?
      - Do you get less when you multiply by a decimal?
    stances:
      - {of: [multiplying-makes-bigger], says: "With one like 0.5, it goes up.", working: "It's still a times, whatever you times by."}
      - {says: "With one like 0.5, it goes down.", working: "That's less than one lot of it."}
  - ask: What happens when you multiply two fractions that are both below 1?
    phrasings:
      - Is the product of two fractions bigger or smaller than the fractions?
      - How do you multiply a fraction by a fraction?
      - If both factors are less than 1, what happens to the product?
      - How do you multiply fractions?
      - Can the product of two fractions be smaller than both of them?
      - What happens when you times a fraction by another fraction?
      - What is your rule for multiplying two fractions?
      - If you multiply two proper fractions, is the answer less than each?
    stances:
      - {of: [multiplying-makes-bigger], says: "For a half times a third, I times the tops and times the bottoms. It ought to come out more, but it doesn't look it.", working: "It's a times, so it should go up."}
      - {says: "For a half times a third, I times the tops and times the bottoms. It comes out less than either.", working: "That makes a sixth, which is a littler piece."}
  - ask: Does “of” mean the same as multiplying?
    phrasings:
      - What does the word "of" mean in maths?
      - Is finding a fraction of a number the same as multiplying by it?
      - Is half of something the same as timesing it by a half?
      - What does the word "of" tell you to do in something like a half of or a third of a number?
      - Does of mean times?
      - What operation is a fraction of an amount?
      - How do you find a fraction of a number?
      - Is a quarter of something a multiplication?
      - Why does "of" mean multiply?
      - Is finding a half of or a third of something multiplying or dividing?
    stances:
      - {of: [multiplying-makes-bigger], says: "A fraction of something is a part of it. Timesing is a different thing.", working: "Half of it goes down, and times goes up."}
      - {says: "A fraction of something is the same as timesing by the fraction.", working: "We were told you can swap the word for a times sign."}
  - ask: Does the order matter when you multiply?
    phrasings:
      - Can you swap the two numbers in a multiplication?
      - Is multiplication commutative?
      - Does it matter which number comes first when you times?
      - Is it the same if you multiply them the other way round?
      - Can you switch the factors?
      - Does it matter whether the fraction goes first or second when you multiply?
      - If you reverse the order, does the product change?
      - What is the commutative property of multiplication?
      - Is a times b the same as b times a?
    stances:
      - {says: "It comes out the same either way round.", working: "Three rows of four is four rows of three, turned sideways."}
  - ask: What is a fraction?
    phrasings:
      - What does the denominator tell you?
      - What is the numerator?
      - What do you know about fractions?
      - What does the bottom number mean?
      - What does the top number of a fraction show?
      - Can you describe a fraction in your own words?
      - What are the numerator and denominator?
      - Tell me what a fraction is.
      - What does the 2, 3, 4, 5 or 8 on the bottom mean in 1/2, 1/3, 2/3, 1/4, 3/4, 2/5 or 3/8?
      - What does the 4 mean in 3/4?
      - In 2/3, what does the 3 on the bottom tell you?
    stances:
      - {says: "It's equal parts of a whole. The bottom says how many parts there are, and the top says how many you've got.", working: "We folded paper strips to learn it."}
  - ask: What does it mean to multiply by a fraction?
    phrasings:
      - What does multiplying by 1/2, 1/3 or 1/4 mean?
      - In your own words, what does it mean to times by 2/3 or 3/4?
      - What does multiplying by a fraction mean?
      - What are you really doing when you times by a fraction?
      - Explain in your own words what multiplying by a fraction is.
      - What is the meaning of a number times a fraction?
      - What does times a half mean to you?
      - How would you explain multiplying by a fraction to a younger child?
      - What are you doing when you multiply with fractions?
    stances:
      - {of: [multiplying-makes-bigger], says: "It means making more of it, like any times.", working: "Times is lots of something, and lots is more."}
      - {of: [multiply-top-and-bottom], says: "It means the fraction's numbers both get bigger.", working: "Whatever you do to one, you have to do to the other."}
      - {says: "It means taking that part of it, like half of it or three quarters of it.", working: "You split it into equal parts and take some."}
  - ask: What happens when you multiply by a whole number above 1?
    phrasings:
      - Does multiplying by a number greater than 1 make it bigger?
      - Does timesing by a whole number always give a bigger answer?
      - What does multiplying by a whole number do?
      - If you times by a whole number, does it get larger?
      - Can multiplying by a whole number make it smaller?
      - What happens when you multiply by a number bigger than 1?
      - Is the answer bigger when you multiply by a number over 1?
      - Does multiplying by any whole number increase it?
    stances:
      - {says: "When I times ten by 2 or 3 or 4, it gets bigger.", working: "You've got more than one lot of it."}
  - ask: What happens when you multiply by zero or by one?
    phrasings:
      - What about multiplying by 0?
      - What is anything times 0?
      - What happens when you multiply something by 1?
      - Does multiplying by 1 change a number?
      - Does multiplying by 0 or 1 make a number bigger?
      - Can you multiply a number and have it stay the same?
      - What can you multiply by to leave a number unchanged?
      - Is any number times 1 the same number?
      - What would happen if I timesed by 1?
      - What if you multiply by 1?
    stances:
      - {says: "Times one leaves it the same, and times zero makes zero. Those two are special.", working: "One group is just what you had, and no groups is nothing."}
  - ask: When would you multiply by a fraction in real life?
    phrasings:
      - When would you use multiplying fractions in real life?
      - Give me an everyday example of multiplying by a fraction.
      - Can you make up a story for multiplying by a fraction?
      - Where do people multiply fractions outside school?
      - Why is multiplying fractions useful?
      - Write a word problem about multiplying fractions.
      - Would you ever need to times fractions at home?
      - Think of a real-world situation where you multiply.
      - Tell me a time you would need this outside of class.
    stances:
      - {says: "In cooking, when a recipe has fractions in it and you're making it for a different number of people.", working: "We did a worksheet about pancakes."}
  - ask: Do you need a common denominator to multiply fractions?
    phrasings:
      - Do the denominators have to be the same to multiply?
      - Do you need the same denominator to multiply?
      - Must the bottoms match before you times?
      - Can you multiply fractions with different denominators?
      - Do you find a common denominator first?
      - Why don't we need a common denominator for multiplying?
      - Is multiplying fractions like adding them?
      - Do the bottom numbers need to match?
    stances:
      - {says: "The bottoms don't have to match for timesing. That's for adding and taking away.", working: "I just use the fractions as they're written."}
  - ask: How can you check a multiplication?
    phrasings:
      - How could you check a multiplication answer?
      - How would you know if a product is reasonable?
      - Do you estimate before you multiply?
      - Can you use division to check?
      - What is the inverse of multiplying?
      - How are multiplying and dividing related?
      - How do you undo a multiplication?
      - How could you check it?
    stances:
      - {says: "Dividing undoes timesing, so 4 × 3 is 12 and 12 ÷ 3 is 4. With fractions I just go over my steps and see if the size looks right.", working: "We did fact families with whole numbers."}
  - ask: How do you multiply by a mixed number?
    phrasings:
      - How do you multiply mixed numbers?
      - What do you do first when you times a mixed number?
      - Do you convert mixed numbers before multiplying?
      - Can you multiply by a mixed number?
      - What are the steps for multiplying a mixed number by a whole number?
      - Do you change a mixed number to an improper fraction to multiply?
      - What is your method for timesing mixed numbers?
      - Is multiplying mixed numbers any different?
    stances:
      - {says: "I turn it into a top-heavy fraction first, and then do it like any other fraction.", working: "One and a half is three halves."}
  - ask: What are factors and products?
    phrasings:
      - What is a product?
      - What is a factor?
      - What does the word product mean?
      - What do we call the answer to a multiplication?
      - What do you call the numbers that you multiply?
      - Do you know what a factor is?
      - What is a multiplier?
      - Which number is the product?
    stances:
      - {says: "The factors are the numbers you times, and the product is the answer. In 3 × 4, the product is 12.", working: "They're on our word wall."}
  - ask: What could you multiply a number by to make it smaller?
    phrasings:
      - What kind of number makes the answer smaller when you multiply?
      - What could I times by to get less than I started with?
      - Which numbers shrink things when you multiply by them?
      - When does multiplying make a number smaller?
      - What sort of number could I multiply 10, 12, 20, 50 or 100 by to get an answer under it?
      - What would you multiply by to make something smaller?
      - Which fractions make a number smaller when you multiply?
      - When will a product be less than the number you times?
    stances:
      - {of: [multiplying-makes-bigger], says: "Only zero. With any other number it won't go down.", working: "Times is lots of something, and lots is more."}
      - {of: [multiplying-scales], says: "Something like a half would do it.", working: "Anything under one whole takes only part of it."}
      - {says: "Something like a half would do it.", working: "Any fraction does it."}
  - ask: How do you multiply by a decimal?
    phrasings:
      - How do you multiply decimals?
      - What is your method for timesing by a decimal?
      - What do you do with the decimal point when you multiply?
      - Where does the point go when you multiply decimals?
      - What are the steps to multiply a whole number by a decimal?
      - Is there a rule for multiplying decimals?
      - How would you times a number by a decimal?
      - Explain how to multiply with decimals.
    stances:
      - {of: [multiplying-makes-bigger], says: "For 0.3, I times by the 3, and that's it.", working: "If I put the point back in, it would go down, and it's a times."}
      - {says: "For 0.3, I times by the 3, and then divide by ten.", working: "0.3 is three tenths."}
  - ask: What is a scale factor?
    phrasings:
      - What does scaling mean?
      - Is multiplication like scaling?
      - What does it mean to scale something?
      - Have you heard of a scale factor?
      - Can you think of multiplying as stretching?
      - What does scaling up a recipe mean?
      - Do you know what scaling is?
      - What does a scale factor tell you?
    stances:
      - {says: "It's the number you times everything by. With a scale factor of 3, everything is three times as long.", working: "We did it with drawings on squared paper."}
  - ask: Can you cancel before you multiply?
    phrasings:
      - Do you simplify before or after multiplying?
      - What is cross cancelling?
      - Do you have to simplify your answer?
      - Should the product be in lowest terms?
      - Can you simplify the fractions first?
      - Does cancelling change the product?
      - Do you reduce the answer after you times?
      - Why can you cancel when you multiply fractions?
    stances:
      - {says: "I leave the simplifying until the end, if I spot it. It's the same amount either way.", working: "2/4 and 1/2 line up on the fraction wall."}
