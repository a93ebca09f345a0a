title: Solving equations
subject: mathematics
age: 12
misconception: number-crosses-with-same-sign
phrasebooks: [algebra]
beliefs:
  - id: same-to-both-sides
    label: A term is removed by doing its opposite to both sides
    says: I undo things one at a time, and keep the sides level.
    draws: I draw a balance with bags and counters, and change both pans in the same way until it shows {answer}.
  - id: number-crosses-with-same-sign
    label: A plain number keeps its sign when it changes sides
    says: I carry the number over to the other side, just as it is.
    draws: I draw a balance, and lift the loose number from one pan across to the other. It ends up showing {answer}.
  - id: undoing-in-the-same-order
    label: You divide first, and leave the added number as it is
    says: The times comes first, so I divide the other side first. Then I undo the loose number.
    draws: I draw two arrows from the other side. The first says divide, and the second undoes the loose number. They end at {answer}.
  - id: letter-term-crosses-with-same-sign
    label: A letter term keeps its sign when it changes sides
    says: I bring all the letters together, just as they are.
    draws: I draw a balance, and lift all the bags on to one pan. It ends up showing {answer}.
sound: same-to-both-sides
opening_working: The number in front means times, so I divided the other side by it.
understands: Try an equation with your own numbers, a think-of-a-number puzzle, an answer to check, or a question about how to solve.
examples: [Solve x + 4 = 11, Solve 5x = 2x + 21, What does the equals sign mean?]
transfer: One gym costs $20 plus $3 a visit, and another $5 a visit. Write an equation for when they cost the same, and say what each step of solving it means in the story.
openings: ["Solve {a=3..9}{x|y|n} = {a*(a+2)}", "Solve {a=3..9}x = {a*(a-1)}"]
probes:
  - "Solve {a=2..4}x + {b=2*a} = {a*(a+8)}"
  - "Solve 5x + {b=3|6} = 2x + {b+21}"
  - "Solve x + {3..9} = {12..20}"
checks:
  - problem: "Solve {a=2..5}x + {b=2*a} = {c=a*(a+7)}"
    say: A taxi's fare for x miles is {a}x + {b} dollars. The fare was {c} dollars. What is x?
  - problem: "Solve {a=2..4}n − {b=3*a} = {c=a*(a+6)}"
    say: You think of a number n, multiply it by {a} and take away {b}. You get {c}. What is n?
  - problem: "Solve 5x = 3x + {b=8|16|24}"
    say: Five bags of x marbles balance three such bags and {b} loose marbles. What is x?
  - problem: "Solve 4w = 2w + {b=12|18|24}"
    say: One plant is 4w cm tall after w weeks, and another is 2w + {b} cm. They are the same height. What is w?
  - problem: "Solve 3t + {b=6|9} = {c=b+15}"
    say: Three tickets at t dollars each, and a fee of {b} dollars, come to {c} dollars. What is t?
kinds:
  put_back:
    slots: {equation: equation, given: solution}
    says: Put {given} into {equation}. Does it work?
    problem: "{equation.left} when {given}"
    against: "{equation.right} when {given}"
    claims: {same: "Yes", different: "No"}
    replies: {same: "Yes, both sides come to {answer}.", different: "No, the left comes to {answer} and the right doesn't."}
    wordings:
      all: ["Check 2x + 3 = 11 by substituting x = 4.", "In 3x − 1 = 8, plug in x = 3 and see if it works."]
      given equation: ["Put x = 4 back into 2x + 3 = 11. Does it work?", "Substitute x = 7 into x + 2 = 9. Are the sides equal?"]
      given: ["Put x = 7 back into the equation. Does it work?", "Plug x = 2 back in.", "Substitute x = 1 to check.", "Sub in x = 5 and check it."]
  comes_to:
    slots: {it: sum, total: number}
    says: Solve {it} = {total}.
    problem: Solve {it} = {total}
    wordings: ["2x + 3 is 11", "If 3n − 1 is 14, what is n?", "4y + 2 makes 10. Find y.", "When does 5x + 1 come to 16?"]
  fare:
    slots: {fixed: number, each: number, total: number}
    says: Solve {each}x + {fixed} = {total}.
    problem: Solve {each}x + {fixed} = {total}
    story: true
    wordings:
      all:
        - A taxi costs $3 plus $2 per mile. The fare was $11. How many miles was it?
        - A gym charges £10 to join and £4 for each visit. I paid £30. How many visits did I make?
        - I have 5 stickers and get 3 more every week. After how many weeks will I have 20?
        - An electrician charges a $30 fee plus $25 an hour. The bill is $80. How many hours did she work?
        - A phone plan is $15 plus $2 a gigabyte, and the total was $25. How many gigabytes?
        - Skating costs $4 for skate hire and $2 per hour. I spent $12. How many hours?
        - It is £6 to get into the fair and £3 a ride. Jo spent £21. How many rides did she go on?
        - Delivery is $5 and each pizza is $8. The order came to $37. How many pizzas?
      each fixed total:
        - Tickets are $4 each plus a $2 booking fee. I paid $22. How many tickets did I buy?
        - 3 bags of marbles and 2 loose marbles make 14 marbles. How many are in each bag?
        - I buy 4 pens and a $3 ruler for $11 in total. How much is one pen?
unread:
  - I buy 3 pens with a $2 discount and pay $10. How much is one pen?
  - I have $20 and spend $3 each day. When will I have $5 left?
  - A taxi costs $3 plus $2 per mile. How much is a ride of 5 miles?
  - Tickets are $4 each plus a $2 fee. What do 6 tickets cost?
ideas:
  - ask: What happens to a number when it moves to the other side?
    phrasings:
      - Does the sign change when you move a number across the equals sign?
      - When you take a number over to the other side, does it stay the same?
      - What do you do when you move a constant across?
      - Does a plus become a minus when it changes sides?
      - Change sides, change signs. Is that right?
      - What happens when you move something to the other side?
      - When you move the 2, 3, 4 or 5 over, what happens to its sign?
      - What happens to the sign of a term when it crosses over?
      - Do you switch the sign when you bring it across?
    stances:
      - {of: [number-crosses-with-same-sign], says: "It goes over just as it is. A plus is still a plus.", working: "It's the same number, only in a new place."}
      - {says: "It turns into its opposite. A plus becomes a minus.", working: "Really I'm taking it off both sides."}
  - ask: What do you do when there are letters on both sides?
    phrasings:
      - How do you solve an equation with x on both sides?
      - What if the unknown is on each side?
      - Does an x term change sign when it moves across?
      - How do you get all the xs on one side?
      - With variables on both sides, do you add them or subtract them?
      - What do you do with the x on the right?
      - How do you get rid of the variable on one side?
      - What do you do if both sides have variables?
      - What if there are xs on the left and the right?
    stances:
      - {of: [letter-term-crosses-with-same-sign], says: "I put all the letters together. Five on one side and two on the other make seven.", working: "They're all xs, so I collect them up."}
      - {says: "I take the same letters off each side. Five on one side and two on the other leave three.", working: "That gets rid of them on one side and keeps it fair."}
  - ask: In a two-step equation, what do you undo first?
    phrasings:
      - Do you divide first or subtract first?
      - What order do you undo the operations in?
      - Which do you get rid of first, the coefficient or the constant?
      - How do you solve a two step equation?
      - Do you deal with the multiplying or the adding first?
      - Which step comes first when you solve?
      - Should you add or divide first?
      - Which do you undo first, the times or the plus?
      - Which operation do you reverse first?
      - Do you add or subtract before you divide?
      - Do you always divide first?
      - Is dividing the first step or the last?
    stances:
      - {of: [undoing-in-the-same-order], says: "I undo the times first, and then the add.", working: "Times always comes before add."}
      - {of: [number-crosses-with-same-sign], says: "I move the loose number across first, and divide last.", working: "Then the letters are by themselves."}
      - {says: "I undo the add first, and then the times.", working: "The add was done last, so it comes off first."}
  - ask: Does it matter which step you undo first?
    phrasings:
      - Does the order of the steps matter when solving?
      - Could you do the steps in the other order?
      - Would you get the same answer if you divided first?
      - Can you divide first instead?
    stances:
      - {of: [undoing-in-the-same-order], says: "Dividing has to go first.", working: "That's the order of operations."}
      - {says: "I find it easier to divide last.", working: "If I divide first, I have to divide every bit of it."}
  - ask: When you divide an equation, what gets divided?
    phrasings:
      - Do you have to divide every term?
      - If you divide first, do you divide the constant too?
      - Does the added number get divided as well?
      - Which parts do you divide by the coefficient?
    stances:
      - {of: [undoing-in-the-same-order], says: "The letter part and the other side. The added number stays as it is.", working: "The times was only on the letter."}
      - {says: "Everything on both sides.", working: "If I left a bit out, the sides wouldn't match."}
  - ask: How do you get rid of a number that is added to the letter?
    phrasings:
      - How do you undo adding in an equation?
      - If something is added to x, what do you do?
      - How do you remove the constant?
      - What do you do with the plus number?
      - Do you add or subtract to get rid of a plus?
      - How do you get rid of the plus 2, 3, 4, 5, 6, 7 or 8?
      - How do you get rid of the plus 3?
      - What do you do to cancel an addition?
    stances:
      - {of: [number-crosses-with-same-sign], says: "I move it over and add it to the other side.", working: "It says plus, so I add."}
      - {says: "I take it away from both sides.", working: "Taking away undoes adding."}
  - ask: How do you get rid of a number that is taken from the letter?
    phrasings:
      - How do you undo a subtraction in an equation?
      - If something is subtracted from x, what do you do?
      - What do you do with the minus number?
      - How do you deal with a take away when solving?
      - How do you get rid of the minus 2, 3, 4, 5, 6, 7 or 8?
      - What do you do to cancel a subtraction?
    stances:
      - {of: [number-crosses-with-same-sign], says: "I move it over and take it from the other side.", working: "It says minus, so I take away."}
      - {says: "I add it to both sides.", working: "Adding undoes taking away."}
  - ask: How do you get rid of the number in front of the letter?
    phrasings:
      - How do you undo multiplying?
      - What do you do with the coefficient?
      - Why do you divide?
      - If x is multiplied by something, what do you do?
      - What is a coefficient?
      - What does the number next to the x mean?
      - What does 2x or 3x mean?
    stances:
      - {says: "I divide by it.", working: "It's timesing the letter, and dividing undoes that."}
  - ask: Do you have to do the same to both sides?
    phrasings:
      - Why do we do the same thing to each side?
      - If you subtract from one side, what do you do to the other?
      - How do you keep an equation balanced?
      - How is an equation like a balance?
      - Can you change just one side?
      - Should you do the same thing on both sides of an equation?
      - Whatever you do to one side, must you do to the other?
      - Why subtract from both sides?
      - What does balancing mean?
      - Is an equation like a seesaw or a set of scales?
      - What happens if you only add to one side?
    stances:
      - {of: [number-crosses-with-same-sign], says: "The sides have to match. I just move numbers across to where I need them.", working: "I don't lose anything, because it's still there on the other side."}
      - {of: [letter-term-crosses-with-same-sign], says: "The sides have to match. With numbers I do the same to both, and letters I just gather up.", working: "The letters all belong together."}
      - {says: "The sides have to match, so what I do to one I do to the other.", working: "It's like scales. They'd tip if I didn't."}
  - ask: What does the equals sign mean?
    phrasings:
      - What does equals tell you?
      - What is an equation?
      - What is the equal sign for?
      - Does the equals sign mean the answer comes next?
      - What does = mean?
      - What does the equal sign mean to you?
    stances:
      - {says: "The two sides are worth the same.", working: "That's what makes it an equation."}
  - ask: What does it mean to solve an equation?
    phrasings:
      - What are you trying to find when you solve?
      - What is a solution?
      - What is the goal when solving?
      - How do you know when you have finished?
      - What does isolate the variable mean?
    stances:
      - {says: "You get the letter on its own, to find what number it is.", working: "It's done when it says the letter equals a number."}
  - ask: What does the letter stand for?
    phrasings:
      - What is x?
      - What does x mean?
      - What is a variable?
      - What is an unknown?
      - Does it matter which letter is used?
      - What is x supposed to be?
      - What does the x represent?
      - Why is there a letter?
    stances:
      - {says: "It's a number that we don't know yet. Any letter would do.", working: "You have to work out which number it's hiding."}
  - ask: How can you check a solution?
    phrasings:
      - How could you check it?
      - How do you know your solution is correct?
      - Can you put your answer back into the equation?
      - Do you ever substitute to check your answer?
      - Does it work if you plug it back in?
      - How can you tell if your answer is right?
      - How would you check your answer?
      - Is there a way to test your solution?
    stances:
      - {says: "You can put the number back in, but I usually just go over my steps.", working: "If I did the steps, it should be right."}
  - ask: What is an inverse operation?
    phrasings:
      - What is the opposite of adding?
      - What is the inverse of multiplying?
      - What does undoing mean?
      - Do you know about opposite operations?
      - What's the opposite of subtracting?
      - What undoes multiplication?
      - What is the inverse of division?
      - How do you undo an operation?
    stances:
      - {says: "Add and take away are opposites, and so are times and divide.", working: "One gets you back to where the other started."}
  - ask: How do you solve an equation?
    phrasings:
      - What is your method for equations?
      - What steps do you follow to find x?
      - What is your rule for solving equations?
      - How do you get x by itself?
      - What do you do to get x alone?
      - How do you isolate x?
      - How do you find the unknown?
      - Explain how you solve equations in general.
    stances:
      - {of: [number-crosses-with-same-sign], says: "I shift the loose numbers over to the other side, and then divide.", working: "That leaves the letter on its own."}
      - {of: [undoing-in-the-same-order], says: "I divide by the number in front, and then undo the rest.", working: "That leaves the letter on its own."}
      - {of: [letter-term-crosses-with-same-sign], says: "I gather all the letters up, undo the loose number, and then divide.", working: "That leaves the letter on its own."}
      - {of: [same-to-both-sides], says: "I take things off both sides, and then divide.", working: "That leaves the letter on its own."}
  - ask: Can the solution be negative or a fraction?
    phrasings:
      - Does x have to be a whole number?
      - Can x be negative?
      - Could the answer to an equation be a decimal?
      - Is x always positive?
    stances:
      - {says: "It can be any kind of number.", working: "It's whatever comes out at the end."}
