title: Lucky roll
prompt: |
  In a board game, a roll of 1 or 6 moves your piece twice as far as the die shows. Any other roll moves it as far as the die shows.
  Write `squares(roll)`, which returns how many squares the piece moves.
solution: |
  def squares(roll):
      if roll == 1 or roll == 6:
          return roll * 2
      return roll
mistake: |
  def squares(roll):
      if roll == 1 or 6:
          return roll * 2
      return roll
values:
  roll: {between: [2, 5]}
tests:
  - {call: "squares(6)", expect: "12"}
  - {call: "squares(1)", expect: "2"}
  - {call: "squares(3)", expect: "3"}
  - {call: "squares(2)", expect: "2", hidden: true}
  - {call: "squares(4)", expect: "4", hidden: true}
  - {call: "squares(5)", expect: "5", hidden: true}
  - {call: "squares($roll)", hidden: true, times: 4}
hints:
  - Which rolls are special, and which are ordinary?
  - Which branch does your program take for `squares(3)`, and why?
  - Run `print(False or 9)`. Is the answer False, and was the 9 compared with anything?
