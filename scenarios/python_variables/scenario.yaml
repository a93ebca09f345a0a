title: What assignment does
subject: python
age: 14
misconception: variable-remembers-formula
beliefs:
  - {id: assignment-stores-a-value, label: "An assignment stores the value of that moment, one line at a time"}
  - {id: variable-remembers-formula, label: "A variable keeps its formula, and updates when the others change"}
  - {id: assignments-happen-together, label: "Two assignments in a row happen at once, using the old values"}
  - {id: calculating-updates-variable, label: "A calculation such as x + 1 changes x, even with no x = before it"}
sound: assignment-stores-a-value
opening_working: I looked at what the first variable is, put that number into the second line, and worked it out.
understands: Type a few lines of Python, with ; between them, and ask what is printed or what a variable holds. Or ask what the equals sign does, and when.
examples:
  - "x = 3; x = 8. What is x?"
  - "n = 5; n = n + 1; print(n)"
  - What is a variable?
transfer: Without running it, say what a = 1; b = 2; a = a + b; b = a - b; a = a - b leaves in a and b. Which value of a does each line see?
phrasebooks: [python]
openings:
  - {kind: value, program: "x = {3..6}; y = x + 2", it: y}
  - {kind: value, program: "x = {4..6}; y = x * 3", it: y}
probes:
  - {kind: both, program: "x = {4..5}; y = x + 1; x = 10", it: x, other: y}
  - {kind: both, program: "a = {2..3}; b = 7; a = b; b = a", it: a, other: b}
  - {kind: output, program: "x = {3..4}; y = x * 2; print(x); x = 9; z = x; print(y, z)"}
unread: ["Which side of = is done first?", "What is a global variable?", "What is a constant?", "What is a data type?", "How do you solve an equation?", "What is a list?", "What is a function?"]
ideas:
  - ask: What does the equals sign do in Python?
    phrasings: ["What does = mean?", "What is assignment?", "What happens when you assign a variable?", "What does y = x + 1 mean?", "How would you read an assignment out loud?", "What does an assignment statement do?", "Explain the equals sign in your own words.", "What does y = x do?", "How does Python read x = y + 1?"]
    stances:
      - {of: [variable-remembers-formula], says: "It says what the name on the left is equal to, from then on.", working: "It's like a cell in a spreadsheet."}
      - {says: "It works out the right side, and stores the answer under the name on the left.", working: "I read it as “becomes”."}
  - ask: If y was worked out from x, does y change when x changes later?
    phrasings: ["Does y update automatically when x changes?", "If I change x afterwards, what happens to y?", "Does changing one variable affect another that was calculated from it?", "Do variables stay linked after an assignment?", "Does the total get recalculated if the price changes?", "Does Python go back and redo earlier lines?", "Can a later line change an earlier result?", "Are the two variables connected?", "Does the area change when I change the width?", "Does b change when I change a?", "If b = a + 1 and then a changes, what happens to b?", "Is y linked to x?"]
    stances:
      - {of: [variable-remembers-formula], says: "A variable that was worked out from another keeps up with it, so it changes too.", working: "Otherwise the line that defined it wouldn't be true any more."}
      - {says: "A variable that was worked out from another keeps the value it got, until you assign it again.", working: "That line has already run."}
  - ask: Does a variable store a value or a formula?
    phrasings: ["What is actually stored in y, the number or the expression?", "Does the variable remember the calculation?", "Does Python remember where a value came from?", "Is a variable like a spreadsheet cell with a formula?", "Does it keep the sum or just the answer?", "Does y remember x?", "Does it work like a spreadsheet?"]
    stances:
      - {of: [variable-remembers-formula], says: "It keeps the formula, and shows you what that comes to at the moment.", working: "That's what you typed in."}
      - {says: "It keeps only the answer, and forgets how it was worked out.", working: "The sum is done first."}
  - ask: When is the right side of an assignment worked out?
    phrasings: ["When does Python do the calculation?", "Is the expression evaluated once or every time?", "Is it calculated when you assign it or when you print it?", "At what moment does the variable get its value?", "Which side is evaluated first?"]
    stances:
      - {of: [variable-remembers-formula], says: "The right side is worked out afresh whenever you use the variable.", working: "It has to be up to date."}
      - {says: "The right side is worked out once, when that line runs, and then it's stored.", working: "After that it's just a value."}
  - ask: Do assignments run one at a time?
    phrasings: ["Do the lines run in order or all at once?", "Does the second line see what the first line did?", "Does the next line use the old value or the new value?", "Do two assignments happen at the same time?", "In what order does Python run the lines?", "Does Python go line by line?", "Does code run from top to bottom?"]
    stances:
      - {of: [assignments-happen-together], says: "It goes from top to bottom, but two changes next to each other happen together, so both use the old values.", working: "They're really one step."}
      - {says: "It goes from top to bottom, one line at a time, and each line uses the newest values.", working: "One finishes before the next starts."}
  - ask: How do you swap two variables?
    phrasings: ["Does a = b and then b = a swap them?", "Do you need a temporary variable to swap?", "How would you exchange the values of x and y?", "Why do people use temp when swapping?", "Can you swap without a third variable?", "Write code to swap a and b."]
    stances:
      - {of: [assignments-happen-together], says: "I'd write a = b and then b = a. You don't need anything else.", working: "Each one gets what the other had."}
      - {says: "I'd write a, b = b, a. Just a = b and then b = a leaves them both the same.", working: "After the first line, the old a has gone."}
  - ask: Does working out x + 1 change x?
    phrasings: ["Does x + 1 on its own do anything?", "Does print(x + 1) change x?", "Does using a variable in a calculation change it?", "Can a variable change without an equals sign?", "Does y = x + 1 change x?", "Is x + 1 the same as x = x + 1?", "Do you have to store the result for the variable to change?", "Does x * 2 alter x?"]
    stances:
      - {of: [calculating-updates-variable], says: "Doing a sum like x + 1 changes x, whether or not you write x = in front.", working: "You've added one to it."}
      - {says: "Doing a sum like x + 1 leaves x as it was. You'd have to write x = x + 1.", working: "The answer has to be put somewhere."}
  - ask: How do you add one to a variable?
    phrasings: ["How would you increase the score by 1?", "How do you increment a counter?", "What would you write to make x go up?", "How do you update a variable?"]
    stances:
      - {of: [calculating-updates-variable], says: "I'd just write x + 1.", working: "That adds one to it."}
      - {says: "I'd write x = x + 1.", working: "That stores the bigger number back in it."}
  - ask: What does x = x + 1 mean?
    phrasings: ["How can x equal x + 1?", "Does x = x + 1 make sense?", "Can a variable be on both sides of the equals sign?", "What does count = count + 1 do?", "What does += do?", "Is x += 1 the same as x = x + 1?"]
    stances:
      - {says: "x = x + 1 takes what x is, adds 1, and makes that the new x. x += 1 is short for it.", working: "The x on the right is the old one."}
  - ask: Is = in Python the same as in maths?
    phrasings: ["Is an assignment an equation?", "How is the equals sign different from algebra?", "Does = mean that both sides are always equal?", "Is a Python variable like a variable in math class?"]
    stances:
      - {of: [variable-remembers-formula], says: "It's a lot like maths: y = x + 1 stays true whatever x becomes.", working: "It's a rule for y."}
      - {says: "It's different from maths. It's an instruction to store something, and it needn't stay true.", working: "In maths you couldn't have x = x + 1."}
  - ask: What is a variable?
    phrasings: ["What are variables for?", "Why do we use variables?", "How do you picture a variable?", "How do you create a variable?", "Explain what a variable is to a beginner."]
    stances:
      - {says: "It's a name that you set with =, so that you can use it later.", working: "It saves typing the same thing again.", draws: "I draw a box with a name on it."}
  - ask: What happens to the old value when you assign a new one?
    phrasings: ["Can a variable hold two values at once?", "Does a variable remember its previous value?", "Can you change a variable after you set it?", "Can you get the old value back?", "What if you assign the same variable twice?", "Is the first value overwritten?", "Can you reassign a variable?", "Does Python remember the old value?"]
    stances:
      - {of: [assignments-happen-together], says: "The new value replaces the old one, though an assignment on the very next line still gets the old one.", working: "Those two lines go together."}
      - {says: "The new value replaces the old one straight away, and the old one is gone.", working: "It only holds one thing."}
  - ask: Is a = b the same as b = a?
    phrasings: ["Which way does assignment go?", "Which side of the equals sign changes?", "Does it matter which variable is on the left?", "Can you write 5 = x?", "Is x = y the same as y = x?"]
    stances:
      - {says: "The sides matter. The name on the left is the one being set, so there has to be a name there.", working: "It goes from right to left."}
  - ask: Does the order of the lines matter?
    phrasings: ["What if I swapped the two lines round?", "Would it be different with the lines in another order?", "Can you reorder assignments?", "Does it matter which line comes first?"]
    stances:
      - {of: [variable-remembers-formula], says: "A variable has to exist first. After that, you can change it before or after a formula that uses it, and get the same.", working: "The formula catches up."}
      - {of: [assignments-happen-together], says: "Mostly the order matters, but two changes right next to each other can go either way round.", working: "They both use what was there before."}
      - {says: "The order matters whenever one line uses something that another line changes.", working: "Each line uses what's there when it runs."}
  - ask: What is the difference between = and ==?
    phrasings: ["What does == mean?", "How is x == y different from x = y?", "When do you use a double equals?", "How do you check whether two things are equal?", "Are one equals sign and two the same?"]
    stances:
      - {says: "One = sets a variable. Two ask whether things are equal, and give True or False.", working: "You use two in an if."}
  - ask: Can you use a variable before it has a value?
    phrasings: ["What if you print a variable that was never assigned?", "What is a NameError?", "Do variables start at zero?", "Do you have to define a variable first?"]
    stances:
      - {says: "You have to give it a value first, or you get a NameError.", working: "Python hasn't heard of it yet."}
  - ask: Does y = x take the value away from x?
    phrasings: ["Is x empty after you assign it to y?", "Does assignment move the value or copy it?", "Does the variable on the right lose its value?", "Can two variables have the same value?", "Does printing a variable use it up?"]
    stances:
      - {says: "Just reading x doesn't take anything away. After y = x, they both have the value.", working: "It only looks at x."}
  - ask: Does the name of a variable matter?
    phrasings: ["Can you call a variable anything?", "Are variable names case sensitive?", "What makes a good variable name?", "Does Python understand what the name means?"]
    stances:
      - {says: "Python doesn't care what a name means, but capitals count, and it can't have spaces or start with a digit.", working: "Good names are for people."}
