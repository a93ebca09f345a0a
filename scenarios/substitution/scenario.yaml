title: Substituting into expressions
subject: mathematics
age: 12
misconception: substituted-value-is-a-digit
phrasebooks: [algebra]
beliefs:
  - id: side-by-side-multiplies
    label: A number beside a letter multiplies the letter's value
    says: I swap the letter for its number, and work it out in order.
    draws: I draw a bag for each of the letter, and write its value on every bag. It all comes to {answer}.
  - id: substituted-value-is-a-digit
    label: A letter's value is written in as another digit
    says: I rub out the letter and write its number in the gap.
    draws: I draw boxes side by side, like tens and ones, and write the letter's number in its box. It all comes to {answer}.
  - id: side-by-side-means-add
    label: A number beside a letter is added to the letter's value
    says: They're next to each other, so I put them together by adding.
    draws: I draw one bag with the letter's value on it, and loose counters for what is beside it. It all comes to {answer}.
  - id: power-covers-whole-term
    label: A power on a letter covers the number in front too
    says: I do the times first, and then I do the power on that.
    draws: I ring the number and the letter together, and put the power on the ring. It all comes to {answer}.
sound: side-by-side-multiplies
opening_working: I put the number where the letter was, and then it was an ordinary sum.
understands: Try an expression with a value for its letter, such as 3x + 1 when x = 4, offer an answer, or ask what the notation means.
examples: ["What is 3x when x = 4?", "What is x² when x = 5?", "What is a variable?"]
transfer: A square tile has sides of s cm. Say what 4s, 4s² and (4s)² could each measure, and find them when s is 3.
openings:
  - {kind: substitute, it: "{l=x|n|y} + {3..9}", given: "{l} = {2..9}"}
  - {kind: substitute, it: "{12..20} − {l=x|n|y}", given: "{l} = {2..9}"}
probes:
  - {kind: substitute, it: "{2..5}x^2", given: "x = {3|2}"}
  - {kind: substitute, it: "{3..6}n + {1..9}", given: "n = {3..9}"}
checks:
  - problem: "{a=3..6}h + {b=2..9} when h = {c=3..8}"
    say: Hiring a bike for h hours costs {a}h + {b} dollars. How many dollars is it when h is {c}?
  - problem: "6s^2 when s = {c=2..3}"
    say: A cube's surface area is 6s². What is it when s is {c}?
  - problem: "5t^2 when t = {c=2..4}"
    say: A stone falls about 5t² metres in t seconds. How many metres is that when t is {c}?
  - problem: "bh when b = {a=3..9} and h = {c=4..8}"
    say: A parallelogram's area is bh. What is it when b is {a} and h is {c}?
  - problem: "{a=2..4}n^2 + {b=1..5} when n = 3"
    say: Pattern number n has {a}n² + {b} dots. How many dots has pattern number 3?
more:
  substitute:
    it: ["With the same x, what is 5x?", "Keep that value and work out 2x + 1."]
kinds:
  # These beliefs show only once a number goes in, so the learner tries one.
  same:
    slots: {it: sum, other: sum}
    says: Is {it} the same as {other}?
    problem: "{it} when a = 7, b = 8, c = 6, d = 9, h = 9, k = 7, m = 8, n = 7, p = 7, q = 8, r = 9, s = 6, t = 7, w = 8, x = 7, y = 8, z = 6"
    against: "{other} when a = 7, b = 8, c = 6, d = 9, h = 9, k = 7, m = 8, n = 7, p = 7, q = 8, r = 9, s = 6, t = 7, w = 8, x = 7, y = 8, z = 6"
    claims: {same: "Yes", different: "No"}
    replies: {same: "Yes, they're the same.", different: "No, they're different."}
    wordings:
      - Is 3x the same as 3 + x?
      - Does 2a mean 2 plus a?
      - Does 5n mean 5 times n?
      - Are 2x^2 and (2x)^2 equal?
      - Sam says 4y means 4 + y. Is he right?
      - Is ab just a × b?
  means:
    slots: {it: sum}
    says: What does {it} mean? Show me with a number.
    problem: "{it} when a = 4, b = 5, c = 6, d = 3, h = 3, k = 4, m = 5, n = 4, p = 4, q = 5, r = 3, s = 6, t = 4, w = 5, x = 4, y = 5, z = 6"
    tells: working
    wordings:
      - What does 3x mean?
      - What does 6 ÷ 1/3 mean?
      - What does 5n stand for?
      - How do you read 2a?
      - What is meant by ab?
      - What operation is hidden in 4y?
      - What gets squared in 3x^2?
      - In 2x^2, what is being squared?
      - Explain what 6m means.
  stated:
    slots: {given: {type: solution, many: true}, written: equation}
    says: Is {written} true when {given.and}?
    problem: "{written.left} when {given}"
    against: "{written.right} when {given}"
    claims: {same: "Yes", different: "No, {answer}"}
    replies: {same: "Yes, it's {answer}.", different: "No, for {written.left} I get {answer}."}
    story: true
    wordings:
      all: ["Sam says that when x = 4, 3x = 34. Is he right?", "If n = 5, does 2n = 7?", "True or false, if a is 3 then 4a = 12"]
      written given: ["Does 3x = 34 when x = 4?", "A pupil wrote 2y = 25 because y = 5. Do you agree?", "Jo says 4n = 7 when n = 3. Is she right?"]
ideas:
  - ask: What does a number next to a letter mean?
    phrasings:
      - What operation is hidden between the number and the variable?
      - Do you add or multiply when a number is beside a letter?
      - What does the coefficient tell you?
      - What does the number in front do?
      - What operation is between the 2, 3, 4 or 5 and the letter?
      - What does it mean when a number is written right next to a variable?
      - Is there a hidden sign between the number and the letter?
      - Is there an invisible operation between them?
      - Does a number beside a letter mean multiply?
      - What's a coefficient?
      - What does it mean when there is no sign between them?
    stances:
      - {of: [substituted-value-is-a-digit], says: "The number is the first digit, and the letter is the next one.", working: "The letter shows where a digit is missing."}
      - {of: [side-by-side-means-add], says: "It's the number and the letter added together.", working: "You've got the number, and the letter as well."}
      - {says: "It's the number times the letter.", working: "The times sign is left out."}
  - ask: What do two letters side by side mean?
    phrasings:
      - Do you add or multiply two variables next to each other?
      - What do you do when letters are written together?
    stances:
      - {of: [substituted-value-is-a-digit], says: "Each letter is one digit of the number.", working: "You write them in, one after the other."}
      - {of: [side-by-side-means-add], says: "It's the two letters added together.", working: "You've got one and the other."}
      - {says: "It's one letter times the other.", working: "The times sign is left out."}
  - ask: What gets squared when there is a number in front?
    phrasings:
      - Do you square first or multiply first?
      - Does the exponent apply to the coefficient too?
      - Is the power on the letter or the whole term?
      - Does the square apply to the number too?
      - Do you square the number in front as well?
      - What gets squared, the letter or both?
    stances:
      - {of: [power-covers-whole-term], says: "The number and the letter both get squared, after you times them.", working: "They're one term, so the power is on all of it."}
      - {says: "Just the letter gets squared, and I do that first.", working: "The little two is only on the letter."}
  - ask: Do brackets round a term change its square?
    phrasings:
      - Is it different if the whole term is in parentheses?
      - Why put brackets round a term before squaring?
      - Do brackets matter with a power?
      - What do the brackets do to the exponent?
    stances:
      - {of: [power-covers-whole-term], says: "It's the same with or without them.", working: "The whole term gets squared anyway."}
      - {says: "With brackets the whole thing is squared, and without them only the letter is.", working: "The power goes on what it's touching."}
  - ask: What does substitute mean?
    phrasings:
      - How do you substitute?
      - What does it mean to evaluate an expression?
      - What do you do when you are given the value of a letter?
      - How do you plug in a number?
      - What is substitution?
    stances:
      - {says: "You put the number in where the letter is, and work it out.", working: "The letter was just keeping its place."}
  - ask: What is a variable?
    phrasings:
      - What does the letter stand for?
      - What is x?
      - Why do we use letters in algebra?
      - Is the letter a number or an object?
    stances:
      - {says: "It's a letter that stands for a number.", working: "You get told which number, or you find it."}
  - ask: Can a letter have different values?
    phrasings:
      - Is x always the same number?
      - Can the value of a variable change?
      - Is a always 1 because it is first in the alphabet?
      - Does x keep its value in the next question?
      - Can x be any number?
      - Could x be something else?
    stances:
      - {says: "It can be different in each question.", working: "It's whatever the question says."}
  - ask: Does a letter have the same value all through an expression?
    phrasings:
      - What if x appears twice?
      - Do you replace every x?
      - Can the same letter be two numbers at once?
      - Do you put the number in for both letters if they are the same?
    stances:
      - {says: "In one question, the same letter is the same number every time.", working: "Otherwise they'd use another letter."}
  - ask: Can two different letters have the same value?
    phrasings:
      - Can x and y be the same number?
      - Do different variables have to be different numbers?
      - Could two letters be equal?
      - Must each letter have its own value?
    stances:
      - {says: "They can be the same, if the question says so.", working: "Each one is whatever you're told."}
  - ask: Do you write a times sign when you substitute?
    phrasings:
      - Do you put the number in brackets when you plug it in?
      - Where did the multiplication sign go?
      - Why is there no times sign in algebra?
      - Do you need to add a sign when you replace the letter?
    stances:
      - {of: [substituted-value-is-a-digit], says: "I don't put any sign in. The number just goes in the gap.", working: "There wasn't a sign there before."}
      - {of: [side-by-side-means-add], says: "I put a plus between the two numbers.", working: "They need something to join them."}
      - {says: "I put a times between the two numbers.", working: "It was there all along, only hidden."}
  - ask: Does substituting make a two-digit number?
    phrasings:
      - Do you just write the digits next to each other?
      - Is the letter a missing digit?
      - Is the number in front the tens?
      - Do you stick the numbers together?
    stances:
      - {of: [substituted-value-is-a-digit], says: "The two numbers go side by side and make one longer number.", working: "That's how it looks once the letter's gone."}
      - {says: "They stay as two numbers, and I work something out with them.", working: "The letter is a whole number of its own, and isn't a digit."}
  - ask: What does a squared letter mean?
    phrasings:
      - Is squaring the same as doubling?
      - What does the little 2 mean?
      - How do you square a variable?
    stances:
      - {says: "It's the letter's number times itself.", working: "That's what squared means."}
  - ask: Can a letter stand for a negative number or a fraction?
    phrasings:
      - Can x be negative?
      - Does a variable have to be a whole number?
      - Could the value be a decimal?
      - How do you substitute a negative?
    stances:
      - {of: [substituted-value-is-a-digit], says: "It can, but then it won't fit in as a digit, so I have to times.", working: "You can't have a minus or a point in the gap."}
      - {says: "It can be any number, and I do it the same way.", working: "I just have to be careful with it."}
  - ask: How would you write a number times a letter?
    phrasings:
      - How do you write 3 lots of a letter?
      - How do you show multiplication in algebra?
      - How would you write double a variable?
      - What is the short way to write times in algebra?
      - How would you write 3 times y?
      - How would you write 2 times x?
      - How do you write 4 times n, 3 times x or 5 times a?
    stances:
      - {of: [substituted-value-is-a-digit, side-by-side-means-add], says: "I'd put a times sign between them.", working: "Without it, it would mean something else."}
      - {says: "I'd write the number just in front of the letter.", working: "You don't need the times sign."}
  - ask: Do you use the order of operations after substituting?
    phrasings:
      - What order do you work in once the numbers are in?
      - Does PEMDAS still apply with letters?
      - Do you use BIDMAS when you substitute?
      - Which part of an expression do you work out first?
    stances:
      - {says: "I work out each term, and then do the adding and taking away.", working: "Each term turns into one number."}
