title: Tidy username
prompt: |
  Write `username(typed)`, which returns what was typed in small letters and without spaces at either end.
solution: |
  def username(typed):
      typed = typed.strip()
      typed = typed.lower()
      return typed
mistake: |
  def username(typed):
      typed.strip()
      typed.lower()
      return typed
values:
  typed: {pick: ["  RedFox", "BlueJay  ", " Night Owl ", " OTTER9 "]}
tests:
  - {call: 'username("  Ada ")', expect: '"ada"'}
  - {call: 'username("BoB")', expect: '"bob"'}
  - {call: 'username("cy")', expect: '"cy"'}
  - {call: 'username("   ")', expect: '""', hidden: true}
  - {call: 'username(" Night Owl ")', expect: '"night owl"', hidden: true}
  - {call: "username($typed)", hidden: true, times: 3}
hints:
  - What has to happen to the text in the first example to turn it into the expected answer?
  - As you step through your program, on which line does `typed` first look different?
  - Run your program with `print(typed)` just under each line that tidies the text. Is the text any different there, and where did the tidy version go?
