- id: print-is-return
  practice: return-values
  subject: python
  grades: 9-12
  title: Printing is returning
  belief: '`print` hands a value back to the caller'
  sound: Printing shows a value to a person; only a return gives it to the code that called.
  reteach: Store the results of a printing function and a returning function, and try to add 1 to each.
  hints:
    - What did the test receive from your function?
    - 'Who gets to see the value on line {line}: a person, or the code that called your function?'
    - Run `q = print(5); print(q)`. The 5 reaches the screen, but what reaches `q`?
  examples:
    tests: {"double(2)": 4}
    line: 2
    has: |
      def double(n):
          print(n * 2)
    near: {"print(n * 2)": "print(n)\n    return n * 3"}

- id: return-propagates
  practice: recursion
  subject: python
  grades: 9-12
  title: A result passes outwards by itself
  belief: a value returned by an inner call is passed on to the outer caller by itself
  sound: A return goes back one step, to the call that asked; each function must return for itself.
  reteach: Act out three calls with three learners, each of whom may hand a note only to the one who asked.
  hints:
    - What did the test receive from your function?
    - 'The call on line {line} gives back a value: who receives it?'
    - Run your program with `print("back")` just under line {line}, lined up with it. Did the inner call's answer end the outer call too, and what does the outer call give back?
  examples:
    tests: {"last([1, 2, 3])": 3}
    line: 4
    has: |
      def last(items):
          if len(items) == 1:
              return items[0]
          last(items[1:])
    near: {"last(items[1:])": "return last(items[:1])"}

- id: code-after-return-runs
  practice: return-values
  subject: python
  grades: 9-12
  title: Lines after a return still run
  belief: the lines after a `return` still run
  sound: A return ends the function at once, and nothing after it in its block is reached.
  reteach: Have learners tick each line as it runs, with a print on either side of a return.
  hints:
    - Which of your lines really run for the failing example?
    - Where does Python go straight after line {line}?
    - Run your program with `print("before")` just above line {line} and `print("after")` just under it, both lined up with it. Which word never appears, and what else is down there with it?
  examples:
    tests: {"total([1, 2])": 3}
    line: 3
    has: |
      def total(items):
          result = 0
          return result
          for item in items:
              result += item
    near: {"for item in items:\n        result += item": "pass"}

- id: last-value-is-returned
  practice: return-values
  subject: python
  grades: 9-12
  title: The last value is returned by itself
  belief: a function gives back the last value that it works out
  sound: A function gives back None unless it reaches a return with a value.
  reteach: Compare an expression typed at the prompt with the same expression as a function's last line.
  hints:
    - What did the test receive from your function?
    - What happens to the value that line {line} works out?
    - Run `7 - 2; print("done")`. Python did work out the 5, so where did it go, and how is line {line} alike?
  examples:
    tests: {"area(2, 3)": 6}
    line: 2
    has: |
      def area(width, height):
          width * height
    near: {"width * height": "return width + height"}
