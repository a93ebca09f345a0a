title: A greeting to keep
prompt: |
  Write `greeting(name)`, which gives its caller a greeting for that name, such as `"Hello, Ada!"`.
solution: |
  def greeting(name):
      message = "Hello, " + name + "!"
      return message
mistake: |
  def greeting(name):
      message = "Hello, " + name + "!"
      print(message)
values:
  name: {pick: [Bo, Imani, Kenji, Noor, Rosa, Tariq]}
tests:
  - {call: 'greeting("Ada")', expect: '"Hello, Ada!"'}
  - {call: 'len(greeting("Al"))', expect: "10"}
  - {call: "greeting($name)", hidden: true, times: 4}
hints:
  - Which parts of the greeting are always the same, and which part depends on the call?
  - What does `len` need to be given in the second example?
  - Run `q = greeting("Al"); print([q])` below your function. What is between the square brackets, and is that the greeting?
