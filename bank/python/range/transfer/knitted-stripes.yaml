title: Knitted stripes
prompt: |
  The rows of a scarf are numbered from 1 to `rows`. A row is red if its number is a multiple of `every`, and white otherwise.
  Write `scarf(rows, every)`, which returns the pattern as text, with one letter for each row: `R` for red and `w` for white.
  Both numbers are at least 1.
  Use `range`.
uses: [range]
solution: |
  def scarf(rows, every):
      pattern = ""
      for row in range(1, rows + 1):
          if row % every == 0:
              pattern += "R"
          else:
              pattern += "w"
      return pattern
mistake: |
  def scarf(rows, every):
      pattern = ""
      for row in range(1, rows):
          if row % every == 0:
              pattern += "R"
          else:
              pattern += "w"
      return pattern
values:
  rows: {between: [8, 20]}
  every: {between: [2, 5]}
tests:
  - {call: "scarf(7, 3)", expect: '"wwRwwRw"'}
  - {call: "scarf($rows, $every)"}
  - {call: "scarf(1, 1)", expect: '"R"', hidden: true}
  - {call: "scarf(2, 5)", expect: '"ww"', hidden: true}
  - {call: "scarf(4, 2)", expect: '"wRwR"', hidden: true}
  - {call: "scarf($rows, $every)", hidden: true, times: 3}
