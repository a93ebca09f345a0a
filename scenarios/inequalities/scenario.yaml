title: Solving inequalities
subject: mathematics
age: 13
misconception: inequality-never-turns
phrasebooks: [algebra]
beliefs:
  - id: negative-scaling-turns-inequality
    label: The sign turns if you swap sides or divide by a negative
    says: I get the letter by itself, and keep the open end facing the bigger side.
    draws: I draw a number line, ring the end number, and shade the side where {answer}.
  - id: inequality-never-turns
    label: The sign stays the same even when you divide by a negative
    says: It's just like an equation, so I copy the sign down.
    draws: I draw a number line, ring the end number, and shade the side where {answer}.
  - id: any-negative-turns-inequality
    label: The sign also turns when the number being divided is negative
    says: There's a minus when I divide, so I flip the sign.
    draws: I draw a number line, ring the end number, and shade the side where {answer}.
  - id: swapping-sides-keeps-inequality
    label: The sign stays the same when the two sides are swapped
    says: I put the letter first and copy the sign.
    draws: I draw a number line, ring the end number, and shade the side where {answer}.
sound: negative-scaling-turns-inequality
opening_working: I did the same to both sides to get the letter by itself, and wrote the sign in between.
understands: Try an inequality with your own numbers, ask whether a number is a solution, or ask when the sign turns round.
examples: ["Solve −2x < 6", "Solve x + 3 > 10", "Is 0 a solution of 5 > x?"]
transfer: A diver's height after t seconds is −2t metres. Solve −2t < −10, and use the dive to say why the sign points the way that it does.
openings: ["Solve {a=2..6}x {<|>} {a*(a+2)}", "Solve {a=2..5}x + {b=1..9} {<|>} {a*(a+3)+b}"]
probes:
  - "Solve −{a=2..5}x {<|>} {a*(a+1)}"
  - "Solve {a=2..5}x {<|>} −{a*(a+1)}"
  - "Solve {a=2..5}x + {b=1..9} > −{a*(a+2)-b}"
  - "Solve {12|18|24} {<|>} {2|3}x"
  - "Solve −{12|18|24} {<|>} {2|3}x"
  - "Solve {12|18|24} {<|>} −{2|3}x"
checks:
  - problem: "Solve −{a=2..5}t < −{b=a*(a+2)}"
    say: A diver's height after t seconds is −{a}t m. When is −{a}t < −{b}?
  - problem: "Solve {a=2..5}c < −{b=a*(a+1)}"
    say: An alarm rings when a freezer's temperature c makes {a}c < −{b}. When is that?
  - problem: "Solve {b=20|30|40} > {a=2|5}n"
    say: You have {b} dollars, and want some left after buying n pens, so {b} > {a}n. Which n will do?
  - problem: "Solve {b=20|30} − {a=2|5}h > 10"
    say: A candle is {b} − {a}h cm tall after h hours. When is it taller than 10 cm?
  - problem: "Solve {a=2..4}s + {b=5*a} > {a}"
    say: You stay in a game while your score s makes {a}s + {b} > {a}. Which scores keep you in?
  - problem: "Solve {b=12|18} < {a=2|3}w"
    say: A rug's area must be over {b} square metres, so {b} < {a}w. Which widths w will do?
unread:
  - What does x > 3 look like on a graph?
  - Give me a number that makes x < 5 true.
kinds:
  budget:
    slots: {fixed: number, rate: number, limit: number}
    problem: "{rate}x + {fixed} ≤ {limit}"
    story: true
    wordings:
      all: [A cab charges £4 plus £3 per mile. I can spend at most £25. How many miles can I travel?, Entry is $5 and each ride is $2. I only have $19. How many rides can I afford?]
      limit fixed rate: [I have £30 to spend. Skates cost £6 plus £4 an hour. How long can I skate for?]
ideas:
  - ask: When does the inequality sign turn round?
    phrasings:
      - When do you flip the sign?
      - Do you ever reverse the inequality symbol?
      - What is your rule for switching the sign?
      - Does the sign always stay the same?
      - How do you know which way the sign goes?
      - When does the sign change direction?
      - Is there ever a time you turn the sign around?
    stances:
      - {of: [negative-scaling-turns-inequality], says: "When I times or divide by a negative, or swap the sides.", working: "Those change which side is bigger."}
      - {of: [inequality-never-turns], says: "Only when I swap the sides.", working: "The rest is just like an equation."}
      - {of: [any-negative-turns-inequality], says: "When there's a negative in the dividing, or I swap the sides.", working: "Minuses make it flip."}
      - {of: [swapping-sides-keeps-inequality], says: "Only when I times or divide by a negative.", working: "That's the one rule that we learned."}
  - ask: What happens when you divide both sides by a negative?
    phrasings:
      - Do you flip the sign when you multiply by a negative number?
      - What if the coefficient of x is negative?
      - Does dividing by a minus change the inequality?
      - Why does the sign flip with a negative?
      - What do you do if there is a minus in front of the x?
      - What happens when you multiply both sides by -1?
      - What if you divide by -2 or -3?
      - What does timesing by a negative do to the sign?
      - Do you switch the symbol when dividing by a negative?
    stances:
      - {of: [inequality-never-turns], says: "The sign stays as it is.", working: "I did the same to both sides, so nothing changes."}
      - {of: [any-negative-turns-inequality], says: "The sign turns round.", working: "There's a minus, and minuses make it flip."}
      - {says: "The sign turns round.", working: "Two is less than three, but minus two is more than minus three."}
  - ask: What happens when you divide a negative number by a positive one?
    phrasings:
      - Do you flip the sign if the other side is negative?
      - Does a negative answer turn the inequality round?
      - Do you flip whenever you see a negative?
      - What if only the number on the right is negative?
      - Does any minus sign make it flip?
    stances:
      - {of: [any-negative-turns-inequality], says: "A negative on the other side turns the sign round when I divide.", working: "There's a minus, and minuses make it flip."}
      - {says: "A negative on the other side doesn't turn the sign.", working: "I'm still dividing both sides by the same positive number."}
  - ask: What happens when you divide both sides by a positive?
    phrasings:
      - Does multiplying by a positive number change the sign?
      - Do you flip when you divide by a positive?
      - Does the sign change every time you divide?
      - What if the coefficient is positive?
    stances:
      - {of: [any-negative-turns-inequality], says: "The sign stays, unless the other side is negative.", working: "It takes a minus to flip it."}
      - {says: "The sign stays as it is.", working: "The bigger side is still the bigger side."}
  - ask: What happens when you swap the two sides?
    phrasings:
      - What do you do if x is on the right?
      - Can you rewrite an inequality with the variable first?
      - Does the sign change if you write it the other way round?
      - Can you read an inequality backwards?
      - If you switch sides, do you switch the symbol?
      - Do you flip when you swap sides?
    stances:
      - {of: [swapping-sides-keeps-inequality], says: "I swap the sides and keep the sign as it is.", working: "It's the same things, only with the letter first."}
      - {says: "I swap the sides and turn the sign round too.", working: "The open end has to stay with the bigger side."}
  - ask: What happens when you add or subtract on both sides?
    phrasings:
      - Does subtracting flip the sign?
      - Does adding a negative change the inequality?
      - Do you reverse the symbol when you take away?
      - Can you add the same number to each side?
      - Do you flip when you add?
      - Do you flip the sign when you subtract?
      - Does adding to both sides turn the sign?
    stances:
      - {says: "The sign stays as it is.", working: "Both sides move by the same amount."}
  - ask: Is solving an inequality like solving an equation?
    phrasings:
      - How is an inequality different from an equation?
      - Do you use the same steps as for equations?
      - How do you solve an inequality?
      - Can you treat the sign like an equals sign?
    stances:
      - {of: [inequality-never-turns], says: "The steps are just the same, and I copy the sign down as I go.", working: "Only the sign in the middle looks different."}
      - {says: "The steps are the same, but sometimes the sign turns round when I divide.", working: "You have to watch out for negatives."}
  - ask: What is an inequality?
    phrasings:
      - What does the inequality sign mean?
      - What do the symbols tell you?
      - Which way does the crocodile face?
      - How do you tell the greater than sign from the less than sign?
      - What does < mean?
      - What does > mean?
    stances:
      - {says: "It says that one side is bigger. The open end faces the bigger side.", working: "The point goes to the smaller one."}
  - ask: How many solutions does an inequality have?
    phrasings:
      - Is there just one answer?
      - Can more than one number work?
      - What does the solution of an inequality mean?
      - Is the answer a number or a range?
      - How many answers are there?
      - How many numbers make it true?
      - Does an inequality have one solution or many?
    stances:
      - {says: "There are usually loads, all on one side of a number.", working: "That's why the answer has a sign in it."}
  - ask: What does the line under the sign mean?
    phrasings:
      - What does or equal to mean?
      - What is the difference between < and ≤?
      - Is the end number included?
      - What does ≥ mean?
      - Does the boundary count as a solution?
    stances:
      - {says: "With the line, the end number counts too. Without it, it doesn't.", working: "The line is half an equals sign."}
  - ask: When is the circle open or filled in?
    phrasings:
      - Do you use an open or closed circle?
      - What does a hollow dot mean on the number line?
      - What does a solid dot show?
      - Which kind of dot do you draw?
    stances:
      - {says: "It's filled in if the end number counts, and open if it doesn't.", working: "It counts when the sign has a line under it."}
  - ask: Which way do you shade the number line?
    phrasings:
      - How do you graph an inequality?
      - Which direction does the arrow go?
      - Do you shade left or right?
      - How do you show the solutions on a number line?
    stances:
      - {says: "Once the letter is first, I shade right for greater and left for less.", working: "The numbers get bigger to the right."}
  - ask: How can you check the solution of an inequality?
    phrasings:
      - How could you check it?
      - Could you test a number to check?
      - Do you try a value in the original inequality?
      - How do you know that your sign is the right way round?
      - How would you check your answer?
      - How can you tell if it's right?
    stances:
      - {says: "You could try a number from the answer, but I usually just go over my steps.", working: "If I did the steps, it should be right."}
  - ask: Can the solutions be negatives or fractions?
    phrasings:
      - Does x have to be a whole number?
      - Do decimals count as solutions?
      - Can x be negative?
      - Are only integers allowed?
    stances:
      - {says: "Any kind of number counts, if it's on the correct side.", working: "It's the whole stretch of the number line."}
  - ask: What do at least and at most mean?
    phrasings:
      - Which sign is at least?
      - Which symbol means no more than?
      - How do you write at most?
      - Does at least include the number?
    stances:
      - {says: "At least is that number or more, and at most is that number or less.", working: "They both have the line under the sign."}
