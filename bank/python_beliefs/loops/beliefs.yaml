- id: accumulator-reset-in-loop
  practice: accumulators
  subject: python
  grades: 9-12
  title: A starting value inside a loop is set only once
  belief: a variable given its starting value inside a loop keeps its running value
  sound: Every line in a loop runs on every turn, so a starting value there wipes out the turns before.
  reteach: Trace a running total in a table for three turns, with its first assignment inside the loop.
  hints:
    - Which of the items seem to count towards your result?
    - How many times does line {line} run for the failing example?
    - 'Run `for q in "pqr": z = 0; print(z); z = 5`. Every turn ends with 5 in `z`, so why is 5 never printed?'
  examples:
    tests: {"total([1, 2, 3])": 6, "total([4, 4])": 8}
    line: 3
    has: |
      def total(items):
          for item in items:
              result = 0
              result += item
          return result
    near: {"for item in items:\n        result = 0": "result = 1\n    for item in items:"}

- id: return-in-loop-continues
  practice: searching
  subject: python
  grades: 9-12
  title: A loop carries on after a return
  belief: a loop carries on to its next turn after a `return`
  sound: A return ends the whole function at once, with any loop that it is in.
  reteach: Have learners search a row of face-down cards, and ask when they can first be sure that a card is absent.
  hints:
    - How many items does your function look at in the failing example?
    - What happens to the remaining turns of the loop when line {line} runs?
    - Run your program with a print of the current item as the first line inside the loop. Which items of the failing example never appear, and what ended the loop before their turn?
  examples:
    tests: {"has_odd([2, 3])": true, "has_odd([2, 4])": false}
    line: 6
    has: |
      def has_odd(items):
          for item in items:
              if item % 2:
                  return True
              else:
                  return False
    near: {"else:\n            return False": "else:\n            continue"}

- id: loop-variable-writes-back
  practice: updating-lists
  subject: python
  grades: 9-12
  title: The loop variable is the item's place
  belief: assigning to a loop's variable changes the item in the collection
  sound: The loop variable is only a name for the item; giving it a new value leaves the collection alone.
  reteach: Draw the list and the loop variable as separate boxes, and move only the arrow that the assignment moves.
  hints:
    - What does your collection hold before the loop, and after it?
    - What exactly gets a new value on line {line}?
    - 'Run three lines: `q = [7, 8]`, then `for z in q: z = 0`, then `print(q)`. Did any zero reach the list, and where did the zeros go?'
  examples:
    tests: {"doubled([1, 2])": [2, 4]}
    line: 3
    has: |
      def doubled(items):
          for item in items:
              item = item * 2
          return items
    near: {"item = item * 2": "item = item + 7\n        print(item)"}

- id: loop-variable-is-private
  practice: accumulators
  subject: python
  grades: 9-12
  title: A loop's variable belongs to the loop
  belief: a loop's variable is separate from a variable of the same name outside the loop
  sound: A for loop assigns to an ordinary variable, which keeps the last item afterwards.
  reteach: Print a variable before and after a loop that uses the same name.
  hints:
    - Which variable does not hold what you expect?
    - What does the variable named on line {line} hold before the loop, and after it?
    - 'Run three lines: `q = 5`, then `for q in 7, 8: print("turn")`, then `print(q)`. What has become of the 5?'
  examples:
    tests: {"plus_sum(1, [2, 3])": 6}
    line: 3
    has: |
      def plus_sum(n, items):
          total = 0
          for n in items:
              total += n
          return total + n
    near: {"total + n": "total - n"}

- id: flag-remembers-every-turn
  practice: searching
  subject: python
  grades: 9-12
  title: A flag remembers every turn
  belief: a flag that is set afresh on every turn still reflects the earlier turns
  sound: Each assignment replaces the last, so such a flag describes only the final item.
  reteach: Trace the flag in a table, for a list whose deciding item comes first.
  hints:
    - Which item of the failing test should decide the answer?
    - What happens to the earlier value of your flag when line {line} runs?
    - 'Run `for q in True, False: z = q` with `print(z)` on the line below. Which turn does `z` remember, and what became of the other?'
  examples:
    tests: {"has_zero([0, 1])": true, "has_zero([1])": false}
    line: 6
    has: |
      def has_zero(items):
          for item in items:
              if item == 0:
                  found = True
              else:
                  found = False
          return found
    near: {"item == 0": "item == 7"}
