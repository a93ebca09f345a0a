- id: result-is-stored-for-you
  subject: python
  grades: 9-12
  title: A result is stored automatically
  belief: the result of a call is stored in a variable without being assigned
  sound: A call's result is lost unless it is assigned or used at once.
  reteach: Call a function on a line of its own, then list the variables that exist.
  hints:
    - Which name does Python say that it does not know?
    - Which line gives the name on line {line} its value?
    - Where does the result of the work just before line {line} go?

- id: locals-visible-outside
  subject: python
  grades: 9-12
  title: A function's variables can be seen outside it
  belief: a variable set inside a function is available outside it
  sound: A function's variables belong to that call, and vanish when it ends.
  reteach: Draw each call as a box of variables, and rub it out when the call ends.
  hints:
    - What is left of a function's work once it has finished?
    - Which part of your program can see the variable on line {line}?
    - How does the value of the variable on line {line} travel from one part of the program to another?

- id: assignment-reaches-outer-variable
  subject: python
  grades: 9-12
  title: Assignment in a function changes the outer variable
  belief: assigning to a name inside a function changes the variable of that name outside it
  sound: Assigning to a name inside a function makes a new local variable, unless it is declared otherwise.
  reteach: Print a variable inside and outside a function that assigns to the same name.
  hints:
    - Which variable does not hold what you expect?
    - How many different variables have the name that is on line {line}?
    - Which of the variables with that name does line {line} work on?

- id: variables-start-at-zero
  subject: python
  grades: 9-12
  title: A new variable starts at zero
  belief: a variable starts at zero or empty before it has been given a value
  sound: A variable does not exist until it is assigned, so there is nothing to add to.
  reteach: Trace the first turn of a running total, and ask what is in the box before it.
  hints:
    - Which name does Python say has no value?
    - What does line {line} have to read before it can do its work?
    - What does the variable on line {line} hold the very first time that the line runs?

- id: name-has-two-meanings
  subject: python
  grades: 9-12
  title: A name can be a variable and a function at once
  belief: a built-in function still works after its name has been given to a variable
  sound: A name has one meaning at a time, so a variable hides the built-in function of that name.
  reteach: Store a number under the name of a built-in function, and then try to call it.
  hints:
    - What kind of value does the error say was being called?
    - What does the name that is called on line {line} stand for at that moment?
    - How many things can one name stand for inside a function?

- id: words-need-no-quotes
  subject: python
  grades: 9-12
  title: Text needs no quotes
  belief: a word without quotes is a piece of text
  sound: A bare word is a name to look up; only quotes make it text.
  reteach: Print a word with and without quotes, before and after it is made a variable.
  hints:
    - Which word does Python say that it does not know?
    - Is that word on line {line} meant as a variable, or as the word itself?
    - How does Python tell a piece of text from the name of a variable?
