title: Shout
prompt: |
  Write `shout(message)`, which returns the message in capital letters with `"!"` at the end.
solution: |
  def shout(message):
      message = message.upper()
      return message + "!"
mistake: |
  def shout(message):
      message.upper()
      return message + "!"
values:
  message: {pick: [look out, well done, over here, goal, hurry up]}
tests:
  - {call: 'shout("hello")', expect: '"HELLO!"'}
  - {call: 'shout("Go on")', expect: '"GO ON!"'}
  - {call: 'shout("")', expect: '"!"', hidden: true}
  - {call: 'shout(" no! ")', expect: '" NO! !"', hidden: true}
  - {call: "shout($message)", hidden: true, times: 3}
hints:
  - In which two ways does the answer to `shout("hello")` differ from the message?
  - What does `message` hold after each line of your program?
  - Run your program with `print(message)` just under the line that makes the capitals. Is the message any different there, and where did the capitals go?
