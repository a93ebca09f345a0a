- id: while-ends-by-itself
  practice: while-loops
  subject: python
  grades: 9-12
  title: A while loop ends by itself
  belief: a `while` loop ends even though nothing inside it changes its condition
  sound: A while loop goes round again and again until its own body makes the condition false.
  reteach: Tabulate the condition's variables for three turns, and ask what is different each time.
  hints:
    - How many times do you expect the block under line {line} to run?
    - What has to become true for the loop on line {line} to end?
    - Press Step through and watch the variables that line {line} tests, for three turns. Which of them changes, and what would ever make the condition false?
  examples:
    tests: {"fee(20)": 5}
    line: 2
    has: |
      def fee(age):
          while age > 17:
              price = 5
          return price
    near: {"price = 5": "age += 1"}

- id: while-watches-constantly
  practice: while-loops
  subject: python
  grades: 9-12
  title: A while loop stops the moment its condition fails
  belief: a `while` loop stops at the very moment that its condition becomes false
  sound: The condition is tested only between turns, so a turn that has begun runs to its end.
  reteach: Trace the last turn of a loop line by line, marking when the condition is looked at.
  hints:
    - What happens during the last turn of your loop in the failing example?
    - At which moments does Python test the condition on line {line}?
    - 'Run `q = True` with `while q: q = False; print("still going")` on the line below. The condition is false before the print, so why do the words appear?'
  examples:
    tests: {"below(10)": [2, 4, 8]}
    line: 3
    has: |
      def below(limit):
          n, found = 1, []
          while n < limit:
              n *= 2
              found.append(n)
          return found
    near: {"*= 2": "*= 3"}

- id: loop-variable-steers
  practice: range
  subject: python
  grades: 9-12
  title: Changing the loop variable steers the loop
  belief: changing the variable of a `for` loop affects which value comes next
  sound: A for loop takes its next value from the sequence, whatever was done to the variable.
  reteach: Print the loop variable at the top of each turn, while adding to it at the bottom.
  hints:
    - Which values do you expect your loop to visit?
    - What does the loop's variable hold at the start of the turn after line {line} runs?
    - 'Run `for q in 4, 5: print(q); q = 9`. What does the second turn print, and what became of the 9?'
  examples:
    tests: {"evens(5)": [0, 2, 4]}
    line: 5
    has: |
      def evens(n):
          found = []
          for k in range(n):
              found.append(k)
              k += 2
          return found
    near: {"k += 2": "n += 2"}

- id: for-gives-positions
  practice: indexing
  subject: python
  grades: 9-12
  title: A for loop gives positions
  belief: a `for` loop over a sequence gives the positions of its items
  sound: A for loop over a sequence gives the items themselves.
  reteach: Loop over a list of large numbers, and predict what the loop variable prints.
  hints:
    - What do you expect the loop's variable to hold on the first turn?
    - For the failing example, which values does the loop on line {line} really give?
    - 'Run `for q in 7, 9: print(q)`. Do you see the positions of the two items, or something else?'
  examples:
    tests: {"total([10, 20])": 30}
    line: 3
    has: |
      def total(items):
          result = 0
          for at in items:
              result += items[at]
          return result
    near: {"+= items[at]": "-= at"}

- id: for-counts-to-a-number
  practice: range
  subject: python
  grades: 9-12
  title: A for loop counts up to a number
  belief: a `for` loop that is given a number counts up to it
  sound: A for loop needs something that holds items, and a single number holds none.
  reteach: Ask what the first item of the number 5 is, and then of a range.
  hints:
    - Which values do you want your loop to visit?
    - What kind of value is the loop on line {line} given to work through?
    - 'Just above line {line}, run `for q in "hi": print(q)`, and then `for q in 2: print(q)`. What does the text have that the number lacks?'
  examples:
    tests: {"total([10, 20])": 30}
    line: 3
    has: |
      def total(items):
          result = 0
          for at in len(items):
              result += items[at]
          return result
    near: {"len(items)": "range(1, len(items))"}

- id: loop-runs-on-empty
  practice: searching
  subject: python
  grades: 9-12
  title: A loop runs even when there are no items
  belief: the body of a loop still runs when there are no items to loop over
  sound: A loop over an empty sequence has no turns, so nothing inside it is reached.
  reteach: Put a print inside a loop, and run it on lists of two, one and no items.
  hints:
    - What is special about the input in the failing example?
    - How many turns does your loop take for that input?
    - 'Run `for q in "hi": print("turn")`, and then `for q in "": print("turn")`. How many turns does each take, and what does that mean for line {line}?'
  examples:
    tests: {"first([])": 0, "first([4])": 4}
    line: 3
    has: |
      def first(items):
          for item in items:
              if len(items) == 0:
                  return 0
              return item
    near: {"== 0": "== 1"}

- id: removing-while-looping-is-safe
  practice: updating-lists
  subject: python
  grades: 9-12
  title: Removing items does not disturb a loop
  belief: a loop still visits every item properly while items are being removed
  sound: Removing an item moves the later ones along, while the loop's count carries on.
  reteach: Walk a finger along a row of cards while a partner removes some and closes the gaps.
  hints:
    - Which items does your loop really look at in the failing example?
    - What happens to the later items when line {line} runs?
    - 'Run three lines: `q = [2, 5, 7, 9]`, then `for z in q: q.remove(z)`, then `print(q)`. Which numbers survive, and what had just happened to the number before each?'
  examples:
    tests: {"positive([-1, -2, 3])": [3]}
    line: 4
    has: |
      def positive(items):
          for item in items:
              if item < 0:
                  items.remove(item)
          return items
    near: {"in items:": "in items[:]:", "< 0": "> 0"}

- id: while-means-until
  practice: while-loops
  subject: python
  grades: 9-12
  title: While means until
  belief: the condition of a `while` loop says when to stop
  sound: The condition says when to keep going; the loop stops once it is false.
  reteach: Read the heading aloud with the words as long as, and test it on the starting values.
  hints:
    - How many times does your loop run for the failing test?
    - Is the condition on line {line} true or false when the loop is first reached?
    - 'Run `while False: print("turn")` with `print("done")` on the line below. How many turns does a false condition give, and what is yours when line {line} is first reached?'
  examples:
    tests: {"past(3)": 12, "past(20)": 20}
    line: 2
    has: |
      def past(n):
          while n > 10:
              n *= 2
          return n
    near: {"n > 10": "n < 5"}

- id: break-skips-one-turn
  practice: searching
  subject: python
  grades: 9-12
  title: Break skips one turn
  belief: '`break` skips only the current turn of a loop'
  sound: '`break` ends the whole loop; `continue` moves on to the next turn.'
  reteach: Run one loop with each of the two words, and list the items that it reaches.
  hints:
    - Which items does your loop actually reach?
    - Which line runs straight after line {line}?
    - 'Run `for q in 7, 8: print(q); break`. Which number never gets its turn, and why?'
  examples:
    tests: {"gains([1, -1, 2])": 3}
    line: 5
    has: |
      def gains(changes):
          total = 0
          for change in changes:
              if change < 0:
                  break
              total += change
          return total
    near: {"total = 0": "total = 5"}
