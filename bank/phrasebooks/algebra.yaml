# What the algebra scenarios share. A slot for a solution also turns on the reading of algebra in words.
more:
  remark:
    why:
      - Which part did you do first?
      - Which bit did you work out first?
      - What was your first step?
      - Which operation did you start with there?
      - What order did you do that in?
      - Why did you multiply first?
      - Why did you add them?
      - Why did you subtract there?
      - Why did you divide by 2?
      - What happened to the 3?
      - What happened to the 2x?
      - Where did the 5x come from?
      - What did you do with the 5?
      - Where did the x go?
      - What happened to the minus sign?
      - Why did you flip the sign?
      - Why didn't you flip it?
      - Why did the sign change?
      - Why did you keep the sign the same?
      - Why is your answer negative?
      - Why is it positive?
      - Why didn't you multiply the 2?
      - Why do you multiply both?
      - Why can't you combine those?
      - Why did you put those together?
    draw: [Graph it., "Can you graph your answer?", Show it with algebra tiles., Show that on a balance.]
    pushback: ["Are you positive?", "Is the sign right?"]
  work:
    all:
      - Solve 2x + 3 = 11 for me.
      - What does x equal in 3x − 4 = 8?
      - If 4x + 1 = 9, what must x be?
      - 5x − 2 = 13. What's the value of x?
      - Find the unknown, 2n + 5 = 17
      - I think of a number, double it and add 3 to get 11. What was my number?
      - I'm thinking of a number. I add 5 and get 12.
      - 3 times a number minus 4 is 11. What number am I thinking of?
      - Which values of x make 2x + 1 < 9 true?
      - What numbers work for 3x > 12?
      - Solve the inequality 2x − 1 ≥ 7 and give the solution set.
      - Which way does the sign point when you solve 4x < 20?
      - Get x on its own in x + 4 = 9.
      - Graph 2x < 8 on a number line.
      - Rewrite 5 > x with the x first.
      - Can you expand 3(x + 2) for me?
      - Multiply out the brackets in 4(a − 1).
      - Get rid of the parentheses, 5(y + 3)
      - Use the distributive property on 2(x + 7).
      - Distribute 6(n + 2).
      - Write 3(x + 4) without brackets.
      - What is 2(x + 5) when you expand it?
      - Expand and simplify this one, 2(x + 1) + 3x
      - Can you simplify 3x + 2x?
      - Collect the like terms in 2a + 3b + a.
      - Combine like terms, 4y + 3 − y
      - Can 3x + 2 be simplified any further?
      - Can you write 2a + 5b in a shorter way?
      - Is 4x + 1 as simple as it gets?
      - What does 6x − x simplify to?
      - Tidy up 5m + 2 + m.
      - Evaluate the expression 3 + 4 × 2.
      - Use the order of operations to work out 10 − 3 + 2.
      - What is the value of 2^5?
      - One more, 8 ÷ 2 + 1
      - Is (−2)^4 positive or negative?
      - Will −3^2 come out negative?
    problem _ _:
      - Is 3 + 4 × 2 14 or 11?
      - Does 3(x + 2) come to 3x + 2 or 3x + 6?
      - For 3^2, one pupil got 6 and another got 9. Who is right?
      - Which is correct for 2(x + 1), 2x + 1 or 2x + 2?
      - Two students solved x + 2 = 9. One got 7 and the other got 11. Who is right?
      - Would 2x + 3 = 11 give x = 4 or x = 7?
    _ problem:
      - Distribute the 4 in 4(x + 2).
    _ problem _:
      - Ana got 14 for 3 + 4 × 2 and Ben got 11. Who is right?
    _ _:
      - Is it 11 or 14?
      - Is it x > 3 or x < 3?
      - So is the answer 3x + 2 or 3x + 6?
    _ _ problem:
      - Ana gets 14 and Ben gets 11 for 3 + 4 × 2. Who is right?
  same:
    all:
      - 2(x + 3) same as 2x + 3?
      - Is 3x + 2 equivalent to 5x?
      - Are 2(x + 1) and 2x + 2 equivalent expressions?
      - Do 3^2 and 3 × 2 mean the same thing?
      - Is 2a + 3b equal to 5ab?
      - Does 4(x + 1) equal 4x + 1?
      - Is there a difference between (3 + 4) × 2 and 3 + 4 × 2?
      - Will 2a + 3b and 5ab always have the same value?
      - Is 4^2 just 4 × 2?
      - Does 3^2 = 2^3?
      - Does 2^3 mean 2 × 2 × 2?
  claim:
    all:
      - Sam expanded 3(x + 2) and got 3x + 2. Is he right?
      - A student simplified 2a + 3b to 5ab. Do you agree?
      - Can I write 3x + 2 as 5x?
      - Does 5x − x simplify to 5?
    offered:
      - Why isn't it 3x + 6?
      - Shouldn't it be 14?
      - I got 14.
      - I get 9 for that.
kinds:
  substitute:
    title: Give the letters values
    slots: {it: {type: sum, label: The expression}, given: {type: solution, many: true, label: "Values, such as x = 4"}}
    says: What is {it} when {given.and}?
    problem: "{it} when {given}"
    story: true
    wordings:
      all:
        - What is 3x + 1 when x = 4?
        - Evaluate 2a + b if a is 3 and b is 5.
        - What would 5n be worth if n was 2?
        - Take the expression 4y − 1 and put in y = 3.
        - A taxi costs 2m + 3 pounds. What is the cost when m = 5?
        - If y = 2x + 1, what is y when x = 3?
        - Using the formula P = 4s, find P for s = 6.
      it given _ _:
        - Is 3x when x = 4 equal to 12 or 34?
      given it _ _:
        - If n = 5, is 2n 25 or 10?
        - When x is 4, would 3x be 7 or 12?
      given it:
        - If x is 4, what is 3x?
        - x = 5. 2x?
        - Let n be 7 and work out the value of 2n + 1.
        - Say a = 2 and b = 3. What does ab come to?
        - Substitute x = 2 into 3x^2.
        - Plug in 3 for y in 5y − 2.
        - Replace x with 6 in 2x + 4. What do you get?
      given:
        - What is it worth when x = 2?
        - What if x = 3?
        - And if y is 5, what does that come to?
        - Now put x = 10 into it.
        - Substitute x = 1 to check.
  substituted:
    slots: {it: sum, given: {type: solution, many: true}, offered: sum}
    says: Is {it} equal to {offered} when {given.and}?
    problem: "{it} when {given}"
    against: "{offered} when {given}"
    claims: {same: "Yes", different: "No, {answer}"}
    replies: {same: "Yes, it's {answer}.", different: "No, for {it} I get {answer}."}
    story: true
    wordings:
      all:
        - Sam says 3x when x = 4 is 34. Is he right?
        - A pupil worked out 2n + 1 for n = 5 and got 26. Do you agree?
      given it offered:
        - If x = 4, is 3x 34?
        - When x is 2, are 2(x + 3) and 2x + 3 the same?
        - My friend says that if a is 5 then 2a is 25. Is she right?
      it offered given:
        - Is 3x equal to 12 when x = 4?
        - Do 2x and x^2 give the same answer if x is 3?
        - Someone says 5y is 8 when y = 3. True or false?
  solved:
    slots: {equation: equation, offered: solution}
    says: Is {offered} right for {equation}?
    problem: "{equation}"
    against: "{offered}"
    claims: {same: "Yes", different: "No, {answer}"}
    replies: {same: "Yes, I get {answer}.", different: "No, I get {answer}."}
    story: true
    wordings:
      all:
        - If 2x + 3 = 11, is x = 4?
        - Sam solved x + 5 = 12 and got x = 17. Is he right?
        - My friend says 3x < 12 means x < 4. Do you agree?
        - Is 5 > x the same as x > 5?
        - For 2x > 6, would x = 5 work?
      offered equation:
        - Is x = 4 the answer to 2x + 3 = 11?
        - Is x = 0 a solution of 3x < 9?
        - A student got x > 2 for 4x > 8. Is that correct?
        - Does x = 3 work in 5x − 1 = 14?
        - Does x = 1 satisfy 2x < 6?
      offered:
        - Could it be x = 5?
        - My friend got x = 7. Is she right?
        - Does x = 0 work?
        - Shouldn't it be x > 3?
        - Is x = 2 a solution?
  works:
    slots: {equation: equation, offered: number}
    says: Is {offered} a solution of {equation}?
    problem: "{equation}"
    against: "{offered}"
    claims: {same: "Yes", different: "No, {answer}"}
    replies: {same: "Yes, I get {answer}.", different: "No, I get {answer}."}
    story: true
    wordings:
      all:
        - Jo solved 2x + 3 = 11 and got 7. Is she correct?
        - For 3x > 6, is 4 a solution?
        - In 2x − 1 = 9, could the answer be 5?
      offered equation:
        - Is 4 a solution of 2x + 3 = 11?
        - Does 5 work in 3x − 1 = 14?
        - Would 0 satisfy 2x < 6?
        - Does -2 make 3x > 1 true?
      offered:
        - Is 3 itself included?
        - Would 0 be a solution?
        - Does 5 work?
        - Is -3 in the solution set?
        - Would 10 make it true?
  first_step:
    title: What comes first
    slots: {problem: {type: problem, label: The problem}, given: {type: solution, many: true, default: "", label: Any values}}
    says: What do you do first in {problem}[[ when {given.and}]]?
    problem: "{problem}[[ when {given}]]"
    tells: first step
    wordings:
      all:
        - What do you do first in 3 + 4 × 2?
        - What is the first step in 3/4 + 1/8?
        - Which operation comes first in 10 − 3 + 2?
        - In 12 ÷ 2 × 3, which part would you work out first?
        - Where do you start with 2 × (3 + 4)?
        - What's your first step to solve 2x + 3 = 11?
        - How would you begin 5x − 2 = 13?
        - For 3x + 6 = 15, what would you undo first?
        - In 8 + 2 × 5, do you add or multiply first?
        - What is your next line after 4x + 1 > 9?
        - Don't solve it, just tell me your first move for 3(x + 2).
        - What would you do first to solve 3x + 1 = 7?
        - What's the first thing you'd do with 6 + 4 ÷ 2?
        - 5 + 3 × 2, which do you do first?
        - To solve 2x − 5 = 9, what do you do first?
        - What would you do first in 3x^2 when x = 2?
        - What would the next line be for 2x + 1 = 9?
        - What is step one for 3x − 2 > 4?
        - How do you start solving 4x < 8?
  working:
    slots: {problem: problem, given: {type: solution, many: true, default: ""}}
    says: How do you work out {problem}[[ when {given.and}]]?
    problem: "{problem}[[ when {given}]]"
    tells: working
    wordings:
      - Show me how you would do 3/4 − 1/8.
      - How would you work out 9 ÷ 3?
      - Talk me through 5 + 2 × 3.
      - Explain how you'd solve 14 − 6.
      - How would you solve 2x + 3 = 11?
      - Walk me through the steps for 3x − 1 = 8.
      - How do you expand 3(x + 2)?
      - Solve 4x + 2 < 10 and show your working.
      - How would you simplify 4a + 1 + a?
      - How would you work out 4n + 1 when n = 3?
      - How do you solve 3 + 2x = 9?
      - Explain how to do 8 ÷ 2 × 2.
      - Walk me through 2x + 6 = 10.
      - Can you walk me through 7 − 2 × 3?
      - Show me your steps for 2(x + 4).
      - Simplify 2a + 3a and explain your thinking.
  substitute_both:
    slots: {it: sum, other: sum, given: {type: solution, many: true}}
    says: What are {it} and {other} when {given.and}?
    finds: {one: "{it} when {given}"}
    problem: "{other} when {given}"
    claims: {any: "{one} and {answer}"}
    replies: {any: "I get {one} for {it}, and {answer} for {other}."}
    follows: [same]
    wordings:
      given: [Try both with x = 3., Put x = 2 into both of them., Check both sides with n = 5., What is each one worth when a = 4?]
  formula:
    slots: {it: sum, value: number}
    says: What is {it} when {it.letter} = {value}?
    problem: "{it} when {it.letter} = {value}"
    story: true
    wordings:
      - A cleaner charges 12h + 5 pounds for h hours. How much do 4 hours cost?
      - The cost of a taxi is 2m + 3 dollars, where m is the number of miles. What does a 6 mile ride cost?
      - A pattern has 3n + 1 sticks, where n is the number of squares. How many sticks for 10 squares?
      - Hiring a bike costs 4d + 10, with d the number of days. How much is it for 3 days?
  fixed_and_rate:
    slots: {fixed: number, rate: number, count: extent}
    problem: "{fixed} + {count} × {rate}"
    story: true
    unit: fixed
    wordings:
      all:
        - A taxi costs £4 plus £3 a mile. How much is a 5 mile trip?
        - It is $6 to get in and $2 for each ride. I go on 7 rides. What do I pay?
      rate fixed count: [Bowling is £4 a game plus £2 for shoes. What do 3 games cost?]
  shopping:
    extends: fixed_and_rate
    slots: {count: count, rate: {type: number, cues: [each, at, of]}, fixed: {type: number, cues: [plus, and, loose]}}
    by_cues: true
    wordings:
      fixed count rate:
        - I buy a pen for £3 and 4 books at £5 each. How much do I spend?
        - Sam gets a $2 juice and 5 rolls that cost $3 each. Write a calculation for the total.
        - I have 6 loose eggs and 3 boxes of 12. How many eggs is that?
      all: [I buy 3 tickets at £6 each and a drink for £2. What is the total?]
  triangle:
    slots: {first: sum, second: sum, third: sum}
    problem: "{first} + {second} + {third}"
    story: true
    wordings:
      - The sides of a triangle are 3a, 2b and 5a. What is its perimeter?
      - A triangle has sides 2x, 4x and 7. Write an expression for the perimeter, as simply as possible.
unread:
  - Write an expression for 5 more than a number.
  - A rectangle has sides 3x and 2y. Write its perimeter.
  - What if the sign inside the bracket was a minus?
  - A triangle has sides 3x, 4x and 5x. What is its area?
  - I buy 3 books at £4 each and pay with £20. What is my change?
  - I have £15 and buy 2 toys at £4 each. How much do I have left?
  - Jo had $30 and spent it on 5 cards at $3 each. What is left?
  - A triangle has sides x, 3x and 4, and its perimeter is 16. What is x?
  - The perimeter of a triangle with sides 2y, y and 6 is 21. Find y.
  - Write an equation for this story.
  - Make up an equation whose answer is 5.
  - Put brackets in 3 + 4 × 2 to make it 14.
  - Where would the brackets go to get 20?
  - How many terms are in 3x + 2y + 1?
  - What is the coefficient in 5x + 2?
  - What is the base in 2^5?
  - Which is the exponent in 3^4?
  - Write 8 as a power of 2.
  - Write 5 × 5 × 5 using an exponent.
  - What number squared gives 49?
  - Draw the graph of y = 2x + 1.
  - Make x the subject of y = 2x + 1.
  - What is the biggest whole number that satisfies 2x < 9?
  - What do you do last in 3 + 4 × 2?
  - What do you do next?
  - Do you like algebra?
  - Who invented algebra?
