title: Expanding brackets
subject: mathematics
age: 13
misconception: distribute-to-first-term-only
phrasebooks: [algebra]
apart: [sides]
beliefs:
  - id: every-term-is-multiplied
    label: Every term in a bracket is multiplied, signs included
    says: I times each part in turn.
    draws: I draw a grid with a box for every pair of parts. Together the boxes hold {answer}.
  - id: distribute-to-first-term-only
    label: The number outside multiplies only the first term inside
    says: The outside goes with the thing that it's next to, and I copy the rest.
    draws: I draw one arrow, from the outside to the first thing in the bracket. I get {answer}.
  - id: outside-minus-reaches-first-term-only
    label: A minus outside changes only the first term's sign
    says: The minus goes at the front, and the sign in the middle stays the same.
    draws: I draw an arrow to each part, and the minus rides on the first arrow. I get {answer}.
  - id: square-distributes-over-sum
    label: A bracket is squared by squaring each term inside it
    says: The little number goes on the first one and on the second one.
    draws: I draw a separate square for each part of the bracket. Together they make {answer}.
sound: every-term-is-multiplied
opening_working: They're just numbers, so I worked out the bracket first. Then I timesed by the number outside.
understands: Try a bracket to expand, ask whether two expressions are the same, give the letter a value, or ask how brackets work.
examples: ["Expand 3(x + 2)", "Is (x + 3)² the same as x² + 9?", "Why do we use brackets?"]
transfer: Each of 4 party bags holds x sweets and 3 stickers. Write the number of things in two ways, and use the bags to say why the two must be equal.
openings: ["{3..6}({2..6} + {2..5})"]
probes:
  - "Expand −{2..5}(x + {2..7})"
  - "Expand (x + {2..7})^2"
  - "Expand {2..6}(x + {2..7})"
checks:
  - problem: "Expand {a=3..6}(w + {b=2..7})"
    say: A garden is {a} m by (w + {b}) m. Which is its area, {a}(w + {b}), without brackets?
  - problem: "Expand (s + {b=2..7})^2"
    say: A square patio has sides of (s + {b}) m. Which is its area, (s + {b})², without brackets?
  - problem: "Simplify {c=30..50} − {a=2..4}(p + {b=2..5})"
    say: You pay for {a} meals at (p + {b}) dollars each, out of {c} dollars. Which is your change, {c} − {a}(p + {b})?
  - problem: "Expand −{a=2..5}(t + {b=2..6})"
    say: A diver's height after (t + {b}) seconds is −{a}(t + {b}) m. Which is the same, without brackets?
  - problem: "Expand {a=2..5}(2n + {b=3..7})"
    say: Each of {a} boxes holds 2n pens and {b} pencils. Which is the number of things in all?
  - problem: "Simplify (n + {b=2..5})^2 − 2(n + 1)"
    say: A pattern has (n + {b})² − 2(n + 1) tiles. Which is the same, without brackets?
more:
  working:
    all: ["What does 3(x + 2) mean?", "What does 6 ÷ 1/3 mean?", "What gets multiplied in 4(a + 5)?"]
    _ problem: ["What does the 3 in 3(x + 2) multiply?"]
    problem _: ["In 5(y + 1), what does the 5 do?"]
  claim:
    all: ["Is 3(x + 2) = 3x + 2 true?", "2(x + 3) = 2x + 6, right?", "(x + 3)^2 = x^2 + 9?"]
kinds:
  area:
    slots: {width: sum, length: sum}
    says: A rectangle is {width} by {length}. What is its area?
    problem: Expand ({width})({length})
    wordings:
      - A rectangle has width 4 and length x + 3. What is the area?
      - Find the area of a rectangle that is 5 wide and 2x + 1 long.
unread:
  - A rectangle has width 4 and length x + 3. What is the perimeter?
ideas:
  - ask: What does the number outside a bracket multiply?
    phrasings:
      - Do you multiply everything inside the bracket?
      - Does the outside number multiply both terms or just the first?
      - Which terms get multiplied?
      - Does the number in front go with all of the parentheses?
      - How many multiplications do you do for a single bracket?
      - What does the number outside the bracket do?
      - Do you times both things inside?
      - What do you do with the number in front?
      - Does the 2 or 3 multiply everything inside?
      - Does every term get multiplied?
      - Do you distribute to everything in the parentheses?
      - Is it only the x that gets multiplied?
    stances:
      - {of: [distribute-to-first-term-only], says: "Just the first thing in the bracket.", working: "That's the one that it's next to."}
      - {says: "Everything in the bracket.", working: "It's that many lots of the whole thing."}
  - ask: What happens to the second term in a bracket?
    phrasings:
      - Do you multiply the second term too?
      - What do you do with the last number inside the bracket?
      - Does the constant inside get multiplied as well?
      - Does the number at the end stay the same?
    stances:
      - {of: [distribute-to-first-term-only], says: "It stays as it is.", working: "The outside has been used up by then."}
      - {says: "It gets timesed by the outside too.", working: "It's in the bracket as well."}
  - ask: How do you expand a bracket?
    phrasings:
      - What is your method for multiplying out brackets?
      - How do you get rid of parentheses?
      - What does expand mean?
      - What is the distributive property?
      - What does it mean to distribute?
      - What's the distributive law?
      - Explain how you expand brackets.
      - What is your rule for brackets?
      - What does multiply out mean?
    stances:
      - {of: [distribute-to-first-term-only], says: "You times the outside by the first bit, and write it without the brackets.", working: "Then the brackets have gone."}
      - {says: "You times the outside by each bit, and write it without the brackets.", working: "Then the brackets have gone."}
  - ask: What does a minus outside a bracket do?
    phrasings:
      - What happens when the number outside is negative?
      - Do all the signs change if there is a negative in front?
      - Does the negative go to both terms?
      - How do you subtract a bracket?
      - What happens to the signs inside when you multiply by a negative?
      - What if there's a minus sign before the parentheses?
      - Do you distribute the negative?
    stances:
      - {of: [distribute-to-first-term-only, outside-minus-reaches-first-term-only], says: "It changes the sign of the first thing, and the middle sign stays.", working: "The minus is at the front, so that's where it goes."}
      - {says: "It changes the sign of everything inside.", working: "Each part gets timesed by a negative."}
  - ask: How do you square a bracket?
    phrasings:
      - Can you just square each term?
      - What does it mean when a bracket is squared?
      - Is the square of a sum the sum of the squares?
      - Does the exponent go to both terms in the parentheses?
      - How do you square a binomial?
      - What do you do when there is a little 2 outside the bracket?
      - Does squared mean multiply the bracket by itself?
    stances:
      - {of: [square-distributes-over-sum], says: "With a letter in it, I square each part and that's it.", working: "The little two is for everything inside."}
      - {says: "I write the bracket twice and times them together.", working: "Squared means times itself."}
  - ask: Is there a middle term when you square a bracket?
    phrasings:
      - How many terms do you get from a squared bracket?
      - Where does the middle term come from?
      - Do you get an x term when you square a binomial?
      - Are there two terms or three after squaring?
    stances:
      - {of: [square-distributes-over-sum], says: "I get two terms, with nothing in the middle.", working: "Two things go in, so two squares come out."}
      - {says: "I get three terms, with one in the middle.", working: "The letter times the number turns up twice."}
  - ask: How do you multiply two brackets together?
    phrasings:
      - How do you expand double brackets?
      - Do you use FOIL?
      - What if there are two brackets side by side?
      - How many products are there with two binomials?
    stances:
      - {says: "When two are written out side by side, I times each part of one by each part of the other.", working: "We learned a grid with four boxes for those."}
  - ask: Why do we use brackets?
    phrasings:
      - What do brackets mean?
      - What are parentheses for?
      - What do the brackets tell you?
      - What is the point of a bracket?
    stances:
      - {says: "They keep things together in a group.", working: "If it's all numbers, you work that bit out first."}
  - ask: What does a number next to a bracket mean?
    phrasings:
      - Which operation is hidden before the bracket?
      - Does the number outside mean add or multiply?
      - Why is there no times sign before the parentheses?
      - What is the number in front of the bracket for?
      - What operation is between the number and the bracket?
      - Is there an invisible times sign?
    stances:
      - {says: "It means times.", working: "In algebra you leave the times sign out."}
  - ask: Can you just rub the brackets out?
    phrasings:
      - Do the brackets make any difference?
      - Is it the same without the parentheses?
      - Can you drop the brackets?
      - Does it matter if the brackets are there?
      - Can you just remove the parentheses?
      - Can you ignore the brackets?
      - Can you take the brackets away without doing anything?
    stances:
      - {of: [distribute-to-first-term-only], says: "With a letter inside, I can just write it again without them.", working: "The outside joins on to the first bit anyway."}
      - {says: "I have to do the timesing before they can go.", working: "Otherwise part of it would miss out."}
  - ask: What if you can't add up what is inside the bracket?
    phrasings:
      - What do you do when there is a letter in the bracket?
      - Is it different with a variable inside?
      - Do you always work out the inside first?
      - Do you treat numbers and letters the same way in brackets?
    stances:
      - {says: "If it's all numbers I work out the inside. With a letter I can't, so I expand it.", working: "I don't know what the letter is."}
  - ask: What is a negative times a negative?
    phrasings:
      - What do two minuses make when you multiply?
      - What sign do you get from multiplying two negatives?
      - Is a minus times a minus a plus?
      - Do two negatives make a positive?
    stances:
      - {says: "It makes a positive.", working: "We learned that with numbers."}
  - ask: How can you check an expansion?
    phrasings:
      - How could you check it?
      - Could you substitute a number to check?
      - How do you know two expressions are equivalent?
      - Is the expanded expression worth the same as the original?
      - How would you check your answer?
      - How can you tell if it's right?
      - How could you check?
      - How could you test whether they are equal?
    stances:
      - {says: "They should be worth the same if you put a number in. I don't usually try it.", working: "I just go over my steps."}
  - ask: How would you show expanding with an area model?
    phrasings:
      - Can you use the grid method?
      - How does a rectangle show the distributive property?
      - Have you used algebra tiles?
      - Do you draw arrows when you expand?
    stances:
      - {of: [distribute-to-first-term-only], says: "I draw one arrow, from the outside to the first part.", working: "That's the only times there is."}
      - {says: "I draw a box or an arrow for each part in the bracket.", working: "Each one is a times."}
  - ask: What is factorising?
    phrasings:
      - What is the opposite of expanding?
      - Can you put the brackets back in?
      - How is factoring related to expanding?
      - Do you know how to factorise?
    stances:
      - {says: "It's going backwards, to put the brackets in again.", working: "It undoes the expanding."}
