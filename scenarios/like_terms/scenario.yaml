title: Collecting like terms
subject: mathematics
age: 12
misconception: number-joins-letter-term
phrasebooks: [algebra]
apart: [sides]
beliefs:
  - id: only-like-terms-combine
    label: Only terms with the same letter part can be combined
    says: I count up each kind of thing by itself.
    draws: I draw a different shape for each kind of term, and sort them into piles. The piles show {answer}.
  - id: number-joins-letter-term
    label: A plain number can be added into a letter term
    says: It isn't finished with a number left over, so I put that in with the letter.
    draws: I draw the letters and the plain ones as counters, all in one pile. I label it {answer}.
  - id: different-letters-join
    label: Terms with different letters add up to one term
    way: 1
    says: I work out the numbers, and write all the letters after them.
    draws: I draw the different letters in one bag, and write both on its label. It shows {answer}.
  - id: subtracting-removes-letter
    label: Subtracting a like term takes the letter away
    says: The letter take away the letter leaves just a number.
    draws: I write the terms down and cross out the letter in both. That leaves {answer}.
sound: only-like-terms-combine
opening_working: They've got the same letter, so I added the numbers in front and kept the letter.
understands: Try an expression to simplify, ask whether two are the same, give the letter a value, or ask which terms go together.
examples: ["Simplify 3x + 2", "Is 2a + 3b the same as 5ab?", "What does the letter stand for?"]
transfer: Pens cost p dollars and delivery costs 2 dollars. Say what 3p + 2 and 5p would each pay for, and whether they can ever be equal.
openings: ["Simplify {2..6}{l=x|a|y|n} + {2..7}{l}"]
probes:
  - "Simplify {5..9}x − {2..3}x + {2..6}"
  - "Simplify {2..6}a + {2..6}b"
  - "Simplify {3..9}y − y"
checks:
  - problem: "Simplify {a=2..6}n + {b=2..7} + 2n"
    say: A triangle's sides are {a}n, {b} and 2n. Which is its perimeter?
  - problem: "Simplify {a=2..6}a + {b=2..6}c + 2a"
    say: Adults pay a dollars and children c. Which is the cost for {a} adults, {b} children and 2 more adults?
  - problem: "Simplify {a=4..9}x − x"
    say: A rope is {a}x metres long, and x metres are cut off. Which is the length that is left?
  - problem: "Simplify {a=6..9}m − {b=2..4}m + {c=2..6}"
    say: You have {a} bags of m marbles, give away {b} bags, and find {c} loose marbles. Which is the number that you have?
  - problem: "Simplify {a=6..9}p − 2p + {b=2..5}q"
    say: A score goes up by {a}p, down by 2p and up by {b}q. Which is the change?
  - problem: "Simplify {a=2..5}w + {b=2..5}h + w"
    say: A frame uses strips of length {a}w, {b}h and w. Which is their total length?
more:
  work:
    none: ["Can you simplify that any more?", "Can you simplify that?", "Is that finished?", "Is that as simple as it gets?", "Can that be made any shorter?"]
  claim:
    all: ["Is 3x + 2 = 5x true?", "2a + 3b = 5ab, right?", "x + x = 2x?"]
kinds:
  simplified:
    slots: {written: equation}
    says: Someone says that {written.left} is {written.right}. Are they right?
    problem: "{written.left}"
    against: "{written.right}"
    claims: {same: "Yes", different: "No, {answer}"}
    replies: {same: "Yes, it's {answer}.", different: "No, I get {answer}."}
    story: true
    wordings:
      - Sam says 5x − x = 5. Is he right?
      - Does 7y − 2y = 5?
      - True or false, 4a − a = 4
      - A student wrote 3n − n = 3. Do you agree?
      - Is 6x − x = 6 correct?
  add_terms:
    slots: {first: sum, second: sum}
    says: Can you put {first} and {second} together?
    replies: {any: "When I add them, I get {answer}."}
    problem: Simplify {first} + {second}
    wordings:
      - Can you add 3x and 2y?
      - Why can't you add 4y and 3?
      - Can 4a and 5 be combined?
      - Can you put 2x and 3x together?
      - What do you get if you add 5 to 2n?
      - Are 3a and 4b like terms?
      - Is 2x a like term with 5x?
      - Do 6y and 2 go together?
      - Can you combine 3x and 3y?
ideas:
  - ask: What are like terms?
    phrasings:
      - Which terms can you combine?
      - How do you know if terms are alike?
      - What makes two terms like terms?
      - When can you put terms together?
      - What are unlike terms?
      - What's a like term?
      - What does like terms mean?
      - How do you decide which terms go together?
      - What is your rule for combining terms?
      - How do you decide what to combine?
    stances:
      - {of: [number-joins-letter-term], says: "Ones with the same letter go together, and a plain number can go in with them.", working: "A plain number hasn't got a letter to clash."}
      - {of: [different-letters-join], says: "Any that have letters can go together. Plain numbers stay apart.", working: "Letters go with letters, and numbers with numbers."}
      - {says: "Ones with exactly the same letter part go together.", working: "They're counting the same thing."}
  - ask: Can you add a plain number to a letter term?
    phrasings:
      - Can you combine a number and an x term?
      - What do you do with the constant?
      - Can a term with a variable be added to one without?
      - Do numbers and letters go together?
      - What happens to the number on its own?
      - What do you get when you add a letter and a number?
    stances:
      - {of: [number-joins-letter-term], says: "I add it to the number in front of the letter.", working: "They're both numbers, so they add up."}
      - {says: "The plain number has to stay by itself.", working: "It isn't a number of that letter."}
  - ask: Can you add terms with different letters?
    phrasings:
      - Can you combine xs and ys?
      - What do you do when the variables are different?
      - Can you add apples and bananas in algebra?
      - What happens if there are two different letters?
      - Do a and b terms go together?
      - What is 2 apples plus 3 bananas?
      - What do 3 apples and 2 oranges make?
      - Are x and y like terms?
      - Why can't you add x and y?
      - Can you add x and y?
      - Can you put a and b together?
    stances:
      - {of: [different-letters-join], says: "I add the numbers and write both letters after.", working: "That shows that it's got both in it."}
      - {says: "Different letters have to stay apart.", working: "They could stand for different numbers."}
  - ask: What happens to the letter when you subtract like terms?
    phrasings:
      - Does the x cancel when you take away?
      - Does the variable disappear when you subtract?
      - How do you subtract like terms?
      - Is there still a letter after you take one term from another?
      - What happens to the variable when you take away?
    stances:
      - {of: [subtracting-removes-letter], says: "The letters cancel, and just a number is left.", working: "I took the letter away."}
      - {says: "The letter stays, unless there are none of it left.", working: "I've only got fewer of them."}
  - ask: What happens to the letter when you add like terms?
    phrasings:
      - Does the x become squared when you add?
      - Does the variable change when you add terms?
      - How do you add like terms?
      - Do you add the coefficients?
    stances:
      - {says: "I add the numbers in front, and the letter stays the same.", working: "I've just got more of them."}
  - ask: Can an answer have a plus sign in it?
    phrasings:
      - Does the answer have to be a single term?
      - Is it finished if there is still a plus?
      - Can you leave an answer with two terms?
      - Can every expression be simplified?
      - How do you know when you have finished simplifying?
      - Is it okay to leave a plus in your answer?
      - How do you know when to stop?
      - Can an answer have two parts?
      - When is an expression fully simplified?
    stances:
      - {of: [number-joins-letter-term], says: "It isn't finished while there's a letter term and a number left to add.", working: "The plus is telling me to add them."}
      - {of: [different-letters-join], says: "It isn't finished while there are two letter terms left to add.", working: "The plus is telling me to add them."}
      - {says: "It can be finished with a plus still in it.", working: "Some things just don't go together."}
  - ask: What does the letter stand for?
    phrasings:
      - What is x?
      - What is a variable?
      - Does a stand for apples?
      - Is the letter a thing or a number?
      - What does x mean?
    stances:
      - {says: "It's a number that we don't know.", working: "It could be any number."}
  - ask: What does the number in front of a letter mean?
    phrasings:
      - What is a coefficient?
      - What does 3x mean?
      - Does 2x or 5x mean times?
      - What do 2a, 3a, 4x and 4y stand for?
      - What does the number before the variable tell you?
    stances:
      - {says: "It says how many of the letter you've got.", working: "It's that number times the letter."}
  - ask: What does a letter with no number in front count as?
    phrasings:
      - What is the coefficient of x on its own?
      - Is x the same as 1x?
      - How many is a letter by itself?
      - Is there an invisible 1 in front of the letter?
      - What does a letter on its own mean?
      - What does x by itself count as?
    stances:
      - {of: [subtracting-removes-letter], says: "When I add, it counts as one. When I take it away, it just removes the letter.", working: "Take away x means the x goes."}
      - {says: "It counts as one of that letter.", working: "You just don't write the one."}
  - ask: What do two letters side by side mean?
    phrasings:
      - What does ab mean?
      - Does xy mean x and y?
      - Is writing letters together adding or multiplying?
      - What does it mean when variables are next to each other?
      - What do 2ab, 3ab, 5ab and 5xy mean?
      - What does 5ab mean?
    stances:
      - {of: [different-letters-join], says: "It's the two letters put together.", working: "That's what you get when you add them."}
      - {says: "It's one letter times the other.", working: "The times sign is left out."}
  - ask: Can you add terms with different powers?
    phrasings:
      - Is a squared term like an ordinary x term?
      - Can you combine squares with plain letters?
      - Do the exponents have to match?
      - Are x and x^2 like terms?
      - Can you add x and x squared?
      - Does x squared go with x?
    stances:
      - {says: "The same letter with different powers stays apart.", working: "A square isn't the same size as the letter."}
  - ask: What does simplify mean?
    phrasings:
      - Why do we collect like terms?
      - What does it mean to combine like terms?
      - How do you simplify an expression?
      - What is the point of simplifying?
    stances:
      - {says: "You put together the bits that can go together, to make it shorter.", working: "It's tidier that way."}
  - ask: What is a term?
    phrasings:
      - What is an expression?
      - How do you split an expression into terms?
      - What separates the terms?
      - How is an expression different from an equation?
    stances:
      - {says: "An expression has no equals sign. Its terms are the bits between the pluses and minuses.", working: "That's how we mark them in class."}
  - ask: Can you change the order of the terms?
    phrasings:
      - Does the order of terms matter?
      - Does the sign move with the term?
      - Can you rearrange an expression?
      - Which term does a minus sign belong to?
    stances:
      - {says: "You can move them, if each keeps the sign in front of it.", working: "The sign belongs to what comes after it."}
  - ask: How can you check that you simplified correctly?
    phrasings:
      - How could you check it?
      - Could you substitute a number to check?
      - How do you know two expressions are equivalent?
      - Is the simplified expression worth the same?
      - How would you check your answer?
      - How can you tell if it's right?
    stances:
      - {says: "They should be worth the same if you put a number in. I don't usually try it.", working: "I just go over my steps."}
