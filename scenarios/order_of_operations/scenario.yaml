title: Order of operations
subject: mathematics
age: 11
misconception: works-left-to-right
phrasebooks: [algebra]
apart: [bars]
beliefs:
  - id: operations-have-levels
    label: Times and divide share a level, above add and subtract
    says: I do one sign at a time.
    draws: I ring each step as I do it, with bigger rings round the earlier ones. The last ring says {answer}.
  - id: works-left-to-right
    label: Apart from brackets, everything goes from left to right
    says: I start at the left and do each one as I come to it.
    draws: I draw one long arrow under it from left to right, with {answer} at the tip.
  - id: adding-comes-before-subtracting
    label: Adding always has to be done before subtracting
    says: A comes before S, so I add before I take away.
    draws: I ring the adding, and take the whole ring away. That leaves {answer}.
  - id: multiplying-comes-before-dividing
    label: Multiplying always has to be done before dividing
    says: M comes before D, so I times before I divide.
    draws: I ring the times, and divide by the whole ring. It ends at {answer}.
sound: operations-have-levels
opening_working: I did the times, and then I did the other bit to what I got.
understands: Try a calculation with your own numbers, ask what comes first in one, offer an answer, or ask about the rules.
examples: ["What is 3 + 4 × 2?", "What is (3 + 4) × 2?", "What do you do first in 10 − 3 + 2?"]
transfer: You have $20, buy 3 pens at $2 each, and then find $5. Write that as one calculation, and say why its steps must go in the order that they do.
openings: ["{3..9} × {3..6} + {2..9}", "{4..9} × {3..6} − {2..9}"]
probes:
  - "{40..50} − {12|24} ÷ 2 × {2|3} + {2..5}"
  - "{2..9} + {2..9} × {3..6}"
  - "{20..30} − {5..9} + {2..8}"
  - "{24|48|72} ÷ {2|4} × {2|3}"
checks:
  - problem: "{a=2..9} + {b=2..9} × {c=3..6}"
    say: A game scores your turn as {a} + {b} × {c}. How many points do you get?
  - problem: "{a=20..30} − {b=5..9} + {c=2..8}"
    say: The number of people left on a bus is {a} − {b} + {c}. How many is that?
  - problem: "{a=24|48|72} ÷ {b=2|4} × {c=2|3}"
    say: A recipe needs {a} ÷ {b} × {c} grams of yeast. How many grams is that?
  - problem: "{a=40..60} − {b=2..5} × {c=3..6} + {d=2..9}"
    say: A spreadsheet cell holds {a} − {b} × {c} + {d}. What number does it show?
  - problem: "{a=6|12} + {b=36|72} ÷ {c=2|3} × 2"
    say: A locker's code is {a} + {b} ÷ {c} × 2. What is the code?
ideas:
  - ask: What is the order of operations?
    phrasings:
      - What order do you do the operations in?
      - How do you decide what to do first?
      - What is your rule when there is more than one operation?
      - Which operation always goes first?
      - What do you do last?
      - Tell me the rules for a long calculation.
      - Do you know the order of operations?
      - How do you know which part to do first?
      - Is there a rule about what comes first?
      - What if there are no brackets?
      - What do you do first when there are no parentheses?
      - Which operation has the highest priority?
      - What is the first thing that you look for?
    stances:
      - {of: [works-left-to-right], says: "Brackets and powers, and then along the line from the left.", working: "It's like reading a sentence."}
      - {of: [adding-comes-before-subtracting], says: "Brackets, powers, times and divide, then add, then take away.", working: "That's the order that I learned."}
      - {of: [multiplying-comes-before-dividing], says: "Brackets, powers, times, then divide, then add and take away.", working: "That's the order that I learned."}
      - {of: [operations-have-levels], says: "Brackets, powers, times and divide, then add and take away.", working: "That's the order that I learned."}
  - ask: What does PEMDAS stand for?
    phrasings:
      - What does BODMAS mean?
      - Have you heard of BIDMAS?
      - Do you use PEMDAS?
      - Do you know BODMAS or BEDMAS?
      - What is Please Excuse My Dear Aunt Sally for?
      - What does BIDMAS tell you to do?
      - What do the letters in PEMDAS mean?
      - How do you use BODMAS?
      - Do you know a way to remember the order?
      - Have you learned BIDMAS or GEMS?
    stances:
      - {says: "I learned PEMDAS. It's parentheses, exponents, multiply, divide, add, subtract.", working: "It's on a poster in our classroom."}
  - ask: Do you always work from left to right?
    phrasings:
      - Do you just go in the order that it is written?
      - Do you read a calculation like a sentence?
      - When do you go left to right?
      - Do you always start at the beginning?
      - Can you ever start in the middle?
      - Why not just go left to right?
      - Is it okay to work from the left?
    stances:
      - {of: [works-left-to-right], says: "I go from the left, unless there are brackets.", working: "It's written in that order for a reason."}
      - {says: "Sometimes I have to start further along.", working: "Some signs have to be done before others."}
  - ask: Which comes first, multiplying or adding?
    phrasings:
      - Do you multiply before you add?
      - Is addition done before multiplication?
      - Does times go before plus?
      - Do you times first or add first?
      - Why do we multiply before adding?
      - Multiply or add first?
      - If there is a plus and a times, which do you do?
      - Is multiplication always first?
      - Which has higher priority, times or plus?
      - Do you always do the multiplying first?
    stances:
      - {of: [works-left-to-right], says: "Whichever is written first.", working: "I take them as they come."}
      - {says: "The times goes first, wherever it is.", working: "Times is stronger than add."}
  - ask: Which comes first, multiplying or subtracting?
    phrasings:
      - Do you multiply before you subtract?
      - Is subtraction done before multiplication?
      - Does times go before take away?
      - Do you times first or minus first?
    stances:
      - {of: [works-left-to-right], says: "Whichever is written first.", working: "I take them as they come."}
      - {says: "The times goes first, wherever it is.", working: "Times is stronger than take away."}
  - ask: Which comes first, dividing or adding and subtracting?
    phrasings:
      - Do you divide before you add?
      - Is division done before subtraction?
      - Does divide go before plus?
      - Do you subtract first or divide first?
    stances:
      - {of: [works-left-to-right], says: "Whichever is written first.", working: "I take them as they come."}
      - {says: "The divide goes first, wherever it is.", working: "Divide is stronger than add and take away."}
  - ask: Which comes first, adding or subtracting?
    phrasings:
      - Do you always add before you subtract?
      - Is addition done before subtraction?
      - Do addition and subtraction have the same priority?
      - Does plus go before minus?
      - What if there is only adding and taking away?
      - Does the A come before the S?
      - Add or subtract first?
      - Is adding more important than taking away?
      - Can you subtract before you add?
      - Does subtraction always come last?
      - Is taking away always the last step?
    stances:
      - {of: [adding-comes-before-subtracting], says: "The adding goes first, wherever it is.", working: "A comes before S."}
      - {says: "Whichever is written first.", working: "Neither of them beats the other."}
  - ask: Which comes first, multiplying or dividing?
    phrasings:
      - Do you always multiply before you divide?
      - Is division done before multiplication?
      - Do multiplication and division have the same priority?
      - Does times go before divide?
      - What if there is only multiplying and dividing?
      - Does the M come before the D?
      - Multiply or divide first?
      - Can you divide before you multiply?
      - Which has higher priority, times or divide?
      - Is multiplying more important than dividing?
      - Are multiplication and division equal?
    stances:
      - {of: [multiplying-comes-before-dividing], says: "The times goes first, wherever it is.", working: "M comes before D."}
      - {says: "Whichever is written first.", working: "Neither of them beats the other."}
  - ask: What do brackets do?
    phrasings:
      - What do parentheses mean?
      - Do you do the brackets first?
      - Why do we use brackets?
      - Can parentheses change the answer?
      - What if there are brackets at the end?
      - What do you do when you see brackets?
      - What happens if there are parentheses?
      - Are brackets always first?
      - Which is done first, brackets or multiplying?
    stances:
      - {says: "You work out what's inside them first, and that can change the answer.", working: "They make it into one number."}
  - ask: What do you do with brackets inside brackets?
    phrasings:
      - Which bracket do you do first when they are nested?
      - What if there are two sets of parentheses?
      - Do you start with the inner or outer brackets?
      - How do double brackets work?
    stances:
      - {says: "I start with the inside ones and work outwards.", working: "I need that number before I can do the rest."}
  - ask: When do you do the powers?
    phrasings:
      - Where do exponents come in the order?
      - Do you square before you multiply?
      - Do indices come before multiplication?
      - What do you do if there is an exponent?
      - What about exponents?
      - When do you do indices?
      - Do powers come first?
    stances:
      - {says: "I work out a power before I use it in anything else.", working: "The little number only belongs to what it's sitting on."}
  - ask: Does the order of the steps matter?
    phrasings:
      - Would you get the same answer in a different order?
      - Why do we need an order of operations?
      - Can one calculation have two right answers?
      - Can you do the operations in any order you like?
      - Does it matter which you do first?
      - Is there more than one right answer?
      - Does it matter where you start?
      - Can two people get different answers to the same sum?
    stances:
      - {says: "A different order can give a different answer, so everyone has to use the same one.", working: "There's only meant to be one right answer."}
  - ask: Are some operations more important than others?
    phrasings:
      - Do all the operations have the same priority?
      - Are any operations on the same level?
      - Which operations are equal in rank?
      - Is one sign stronger than another?
    stances:
      - {of: [works-left-to-right], says: "Add, take away, times and divide are all level.", working: "They just wait their turn."}
      - {of: [adding-comes-before-subtracting], says: "Times and divide are level. Then it's add, and take away is last.", working: "S is at the very end."}
      - {of: [multiplying-comes-before-dividing], says: "Times is top, then divide. Add and take away are level.", working: "M is before D."}
      - {of: [operations-have-levels], says: "Times and divide are level. Below them, add and take away are level.", working: "They go in pairs."}
  - ask: What do you do when the same operation appears twice?
    phrasings:
      - What if there are two subtractions in a row?
      - Which do you do first if there are two divisions?
      - What if all the signs are the same?
      - Which way do you go when it is all take aways?
    stances:
      - {says: "I do the one on the left first.", working: "They're the same sign, so they go in turn."}
  - ask: Would a calculator get the same as you?
    phrasings:
      - Does a calculator follow the order of operations?
      - What would happen if you typed it into a calculator?
      - Why do calculators sometimes give different answers?
      - Could you check on a calculator?
    stances:
      - {says: "I'd expect it to match mine, but I've seen two calculators disagree.", working: "I trust my own steps more."}
