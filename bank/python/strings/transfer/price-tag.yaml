title: Price tag
prompt: |
  A price arrives as text with commas between the thousands and `" coins"` at the end, such as `"12,500 coins"`.
  Write `amount(tag)`, which returns the price as a whole number (an `int`).
  Use the string method `replace`.
uses: [replace()]
solution: |
  def amount(tag):
      tag = tag.replace(",", "")
      tag = tag.replace(" coins", "")
      return int(tag)
mistake: |
  def amount(tag):
      tag.replace(",", "")
      tag.replace(" coins", "")
      return int(tag)
values:
  tag: {pick: ["3,200 coins", "48,015 coins", "999 coins", "7,040 coins", "120,000 coins", "65 coins"]}
tests:
  - {call: 'amount("12,500 coins")', expect: "12500"}
  - {call: "amount($tag)"}
  - {call: 'amount("0 coins")', expect: "0", hidden: true}
  - {call: 'amount("1,000,000 coins")', expect: "1000000", hidden: true}
  - {call: 'str(amount("2,050 coins"))', expect: '"2050"', hidden: true}
  - {call: "amount($tag)", hidden: true, times: 3}
