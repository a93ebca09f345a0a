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
