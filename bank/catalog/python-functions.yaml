- id: print-is-return
  subject: python
  grades: 9-12
  title: Printing is returning
  belief: '`print` hands a value back to the caller'
  sound: Printing shows a value to a person; only a return gives it to the code that called.
  reteach: Store the results of a printing function and a returning function, and try to add 1 to each.
  hints:
    - What did the test receive from your function?
    - 'Who gets to see the value on line {line}: a person, or the code that called your function?'
    - When your function ends after line {line}, what does its caller have to work with?

- id: return-propagates
  subject: python
  grades: 9-12
  title: A result passes outwards by itself
  belief: a value returned by an inner call is passed on to the outer caller by itself
  sound: A return goes back one step, to the call that asked; each function must return for itself.
  reteach: Act out three calls with three learners, each of whom may hand a note only to the one who asked.
  hints:
    - What did the test receive from your function?
    - 'The call on line {line} gives back a value: who receives it?'
    - What happens to that value once line {line} has finished?

- id: square-brackets-call
  subject: python
  grades: 9-12
  title: Square brackets call a function
  belief: a function is called with square brackets
  sound: Round brackets call a function; square ones pick an item from a collection.
  reteach: Sort a dozen expressions into calls and look-ups by their brackets alone.
  hints:
    - Which names on line {line} are functions, and which are collections?
    - What does Python take the brackets on line {line} to mean?
    - How does line {line} compare with the way that the examples use your function?

- id: name-alone-calls
  subject: python
  grades: 9-12
  title: Naming a function runs it
  belief: writing the name of a function or method is enough to run it
  sound: A name alone refers to the function; it runs only when it is called with round brackets.
  reteach: Print a method with and without its brackets, and compare what appears.
  hints:
    - Which step of your program seems never to happen?
    - What kind of value does each name on line {line} stand for?
    - Does line {line} run the function that it names, or only mention it?

- id: parameters-need-values
  subject: python
  grades: 9-12
  title: A parameter must be given a value inside
  belief: a function has to give its own parameters their values, or ask for them
  sound: A parameter already holds the value that the caller passed.
  reteach: Call one function with three different arguments, printing the parameter on its first line.
  hints:
    - Where do the values in the failing example come from?
    - What do your parameters hold just before line {line} runs?
    - What becomes of the caller's value once line {line} has run?

- id: parameter-is-callers-variable
  subject: python
  grades: 9-12
  title: A call changes the caller's variable
  belief: passing a variable to a function lets the function give that variable a new value
  sound: A parameter is the function's own name for the value; assigning to it leaves the caller's variable alone.
  reteach: Draw a box of variables for each call, and follow which box an assignment writes in.
  hints:
    - Which variable does not hold what you expect?
    - What does the variable that you pass hold just before line {line}, and just after it?
    - Where does the work done by the call on line {line} end up?

- id: default-is-fresh
  subject: python
  grades: 9-12
  title: A default value is made for each call
  belief: a default list or dictionary is made afresh for each call
  sound: A default value is made once, when the function is defined, and every call shares it.
  reteach: Call a function that appends to its default list three times, and predict each result.
  hints:
    - Does the same call give the same result when it is made twice?
    - Where could the extra items in your result have come from?
    - How many times is the default value on line {line} created?

- id: chain-runs-backwards
  subject: python
  grades: 9-12
  title: Chained calls run from right to left
  belief: in a chain of method calls, the last one runs first
  sound: A chain runs from left to right, each call working on the result of the one before.
  reteach: Split a chain into one line for each call, and print every result.
  hints:
    - In which order do you want the steps on line {line} to happen?
    - Which call on line {line} does Python make first?
    - What value does the last call on line {line} have to work on?

- id: code-after-return-runs
  subject: python
  grades: 9-12
  title: Lines after a return still run
  belief: the lines after a `return` still run
  sound: A return ends the function at once, and nothing after it in its block is reached.
  reteach: Have learners tick each line as it runs, with a print on either side of a return.
  hints:
    - Which of your lines really run for the failing example?
    - Where does Python go straight after line {line}?
    - What has your function worked out by the time that it reaches line {line}?

- id: last-value-is-returned
  subject: python
  grades: 9-12
  title: The last value is returned by itself
  belief: a function gives back the last value that it works out
  sound: A function gives back None unless it reaches a return with a value.
  reteach: Compare an expression typed at the prompt with the same expression as a function's last line.
  hints:
    - What did the test receive from your function?
    - What happens to the value that line {line} works out?
    - How does Python know which value your function means to hand over?

- id: functions-are-methods
  subject: python
  grades: 9-12
  title: Functions and methods are called alike
  belief: any function can be called with a dot, and any method without one
  sound: A method belongs to a value and follows a dot; a built-in function stands alone and is given the value.
  reteach: Sort the familiar operations into two columns, functions and methods, with a call of each.
  hints:
    - Which name does Python say that it cannot find?
    - Where does line {line} tell Python to look for that name?
    - Does that operation belong to one kind of value, or does it stand on its own?

- id: round-brackets-index
  subject: python
  grades: 9-12
  title: Round brackets pick an item
  belief: round brackets pick an item out of a collection
  sound: Round brackets after a name call it; square brackets pick an item.
  reteach: Put a call and a look-up side by side, and read each aloud.
  hints:
    - What does the error say that Python tried to do with your collection?
    - What do the brackets on line {line} ask Python to do?
    - How does Python tell calling something from picking an item out of it?
