title: Double the recipe
prompt: |
  A recipe file stores each amount as text holding a whole number, such as `"150"`.
  Write `doubled(amount, unit)`, which returns the line for a double batch: twice the amount, a space, and the unit.
starter: |
  def doubled(amount, unit):
      # Your lines go here.
      return line
solution: |
  def doubled(amount, unit):
      line = str(int(amount) * 2) + " " + unit
      return line
mistake: |
  def doubled(amount, unit):
      line = amount * 2 + " " + unit
      return line
values:
  amount: {pick: ["3", "12", "25", "40", "75", "225"]}
  unit: {pick: [g, ml, spoons, cups]}
tests:
  - {call: 'doubled("150", "g")', expect: '"300 g"'}
  - {call: "doubled($amount, $unit)"}
  - {call: 'doubled("0", "ml")', expect: '"0 ml"', hidden: true}
  - {call: 'doubled("5", "eggs")', expect: '"10 eggs"', hidden: true}
  - {call: "doubled($amount, $unit)", hidden: true, times: 3}
