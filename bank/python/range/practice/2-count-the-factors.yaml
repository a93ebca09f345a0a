title: Count the factors
prompt: |
  A factor of `n` is a whole number from 1 to `n` that divides it with nothing left over.
  Write `factor_count(n)`, which returns how many factors `n` has. `n` is at least 1.
solution: |
  def factor_count(n):
      count = 0
      for number in range(1, n + 1):
          if n % number == 0:
              count += 1
      return count
mistake: |
  def factor_count(n):
      count = 0
      for number in range(1, n):
          if n % number == 0:
              count += 1
      return count
values:
  n: {between: [13, 90]}
tests:
  - {call: "factor_count(6)", expect: "4"}
  - {call: "factor_count(7)", expect: "2"}
  - {call: "factor_count(1)", expect: "1"}
  - {call: "factor_count(36)", expect: "9", hidden: true}
  - {call: "factor_count($n)", hidden: true, times: 3}
hints:
  - Which are the four factors behind the answer to `factor_count(6)`?
  - How can you tell whether one number divides another exactly?
  - Run your program with a print of each number that your loop tries. Which factors of 7 appear for `factor_count(7)`, and which never gets a turn?
