- id: separate-ifs-exclude
  practice: conditions
  subject: python
  grades: 9-12
  title: Separate ifs exclude one another
  belief: once one `if` has matched, the separate `if`s after it are skipped
  sound: Each separate if is tested, whatever happened in the one before.
  reteach: Give a value that meets two conditions, and have learners tick every line that runs.
  hints:
    - How many of your conditions are true for the failing example?
    - For that example, does Python still reach line {line} after an earlier condition has matched?
    - 'Run `if True: print("A")` with `if True: print("B")` on the line below. How many letters appear, and did the first match stop the second?'
  examples:
    tests: {"size(50)": "big", "size(7)": "medium"}
    line: 5
    has: |
      def size(n):
          label = "small"
          if n > 10:
              label = "big"
          if n > 5:
              label = "medium"
          return label
    near: {"n > 10": "n > 100"}

- id: if-repeats
  practice: while-loops
  subject: python
  grades: 9-12
  title: An if repeats
  belief: an `if` repeats for as long as its condition holds
  sound: An if tests its condition once, and runs its block at most once.
  reteach: Trace an if and a while with the same condition and body side by side.
  hints:
    - On paper, how many steps does the failing example take?
    - How many times does the block under line {line} run for that example?
    - 'Run `if True: print("A")`. That condition stays true for ever, so how many times did you expect A, and how many times does it appear?'
  examples:
    tests: {"shrink(100)": 6, "shrink(40)": 5}
    line: 2
    has: |
      def shrink(n):
          if n > 9:
              n //= 2
          return n
    near: {"//= 2": "-= 2"}

- id: best-branch-wins
  practice: conditions
  subject: python
  grades: 9-12
  title: The best-fitting branch is chosen
  belief: an `if` with `elif`s chooses the branch that fits best
  sound: The first condition that is true wins, however well a later one fits.
  reteach: Send one value down a chain of overlapping conditions, and stop at the first that is true.
  hints:
    - How many of your conditions are true for the failing example?
    - Which branch really runs for that example?
    - 'Run `if True: print("A")` with `elif True: print("B")` on the line below. Both conditions are true, so what decided which letter appears?'
  examples:
    tests: {"grade(95)": "A", "grade(60)": "C"}
    line: 4
    has: |
      def grade(mark):
          if mark >= 50:
              return "C"
          elif mark >= 90:
              return "A"
    near: {"\"A\"": "\"B\""}

- id: elif-is-always-tested
  practice: conditions
  subject: python
  grades: 9-12
  title: Every elif is tested
  belief: an `elif` is still tested after an earlier branch has run
  sound: Once one branch of a chain has run, the rest are skipped.
  reteach: Give a value that meets two conditions of a chain, and tick every line that runs.
  hints:
    - How many of your branches does the failing example need?
    - How many of them really run?
    - 'Run `if True: print("A")` with `elif True: print("B")` on the line below. Both conditions are true, so which letter is missing, and why?'
  examples:
    tests: {"extras(True, True)": 3}
    line: 5
    has: |
      def extras(milk, syrup):
          cost = 0
          if milk:
              cost += 1
          elif syrup:
              cost += 2
          return cost
    near: {"+= 2": "+= 5"}

- id: after-if-means-else
  practice: conditions
  subject: python
  grades: 9-12
  title: The line after an if is its else
  belief: the line after an `if` block runs only when the condition was false
  sound: The line after an `if` block runs either way, unless it is under an `else`.
  reteach: Trace both outcomes of the condition on a flowchart, and see where the paths meet.
  hints:
    - Which lines run when your condition is true?
    - 'When does line {line} run: sometimes, or always?'
    - 'Run `if True: print("A")` with `print("B")` on the line below, not indented. Did the true condition keep B from appearing?'
  examples:
    tests: {"sign(1)": "plus", "sign(-1)": "minus"}
    line: 4
    has: |
      def sign(n):
          if n > 0:
              word = 'plus'
          word = 'minus'
          return word
    near: {"word = 'minus'": "else: word = 'less'"}
