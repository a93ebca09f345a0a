title: Two boxes on a form
prompt: |
  A booking form has a box for adults and a box for children. What was typed arrives as text, such as `"2"`.
  Write `party_size(adults, children)`, which returns the number of people.
starter: |
  def party_size(adults, children):
      answer = 0  # Put your calculation in place of the 0.
      return answer
solution: |
  def party_size(adults, children):
      answer = int(adults) + int(children)
      return answer
mistake: |
  def party_size(adults, children):
      answer = adults + children
      return answer
values:
  typed: {pick: ["4", "6", "7", "11", "15", "28"]}
tests:
  - {call: 'party_size("2", "3")', expect: "5"}
  - {call: 'party_size("10", "0")', expect: "10"}
  - {call: 'party_size("9", "9")', expect: "18", hidden: true}
  - {call: "party_size($typed, $typed)", hidden: true, times: 3}
hints:
  - What do the quotes in `party_size("2", "3")` tell you about the two values?
  - What kind of value goes into the function, and what kind should come out?
  - Run `print(type("2"), type(2))`, and then `print([party_size("1", "2")])` below your function. Which kind of value goes in, and what does your calculation make of it?
