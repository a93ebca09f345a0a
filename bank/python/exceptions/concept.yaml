title: Handling errors
order: 22
misconception: try-carries-on
explanation: |
  Some lines can fail: `int("ten")` raises a `ValueError`, `1 / 0` a `ZeroDivisionError`, and opening a missing file a `FileNotFoundError`.
  When a line in a `try:` block fails, Python skips the rest of that block and runs the matching handler, such as `except ValueError:`.
  It then goes on below the whole statement, and never back into the `try` block. If nothing fails, the handler is skipped.
  Only the lines inside the `try` block are protected. A handler with nothing to do holds just `pass`.
