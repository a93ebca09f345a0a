title: Returning a value
order: 5
misconception: print-is-return
explanation: |
  A function hands its answer to the code that called it with `return`, and that ends the call.
  The caller can store the answer or work with it, as in `size = len("cat") + 1`.
  `print` only shows something on the screen. The caller gets nothing from it.
  A function that ends without a `return` hands back `None`, whatever it printed.
