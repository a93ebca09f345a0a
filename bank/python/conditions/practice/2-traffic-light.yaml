title: Traffic light
prompt: |
  A traffic light changes from green to amber, from amber to red, and from red to green.
  Write `next_light(colour)`, which returns the colour after one change. `colour` is `"green"`, `"amber"` or `"red"`.
solution: |
  def next_light(colour):
      if colour == "green":
          colour = "amber"
      elif colour == "amber":
          colour = "red"
      elif colour == "red":
          colour = "green"
      return colour
mistake: |
  def next_light(colour):
      if colour == "green":
          colour = "amber"
      if colour == "amber":
          colour = "red"
      if colour == "red":
          colour = "green"
      return colour
values:
  colour: {pick: [green, amber, red]}
tests:
  - {call: 'next_light("green")', expect: '"amber"'}
  - {call: 'next_light("amber")', expect: '"red"'}
  - {call: 'next_light("red")', expect: '"green"'}
  - {call: "next_light(next_light($colour))", hidden: true, times: 3}
hints:
  - How many times should the light change in one call?
  - What does `colour` hold after each line when you step through `next_light("green")`?
  - Run your program with `print(colour)` as the last line of each branch. The three examples are one change each, so how many colours should appear, and how many do?
