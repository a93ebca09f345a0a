title: Order of operations
order: 2
misconception: plus-before-times
explanation: |
  Python writes add, subtract, multiply, divide and "to the power of" as `+`, `-`, `*`, `/` and `**`.
  It does not simply work from left to right: powers come first, then `*` and `/`, and `+` and `-` come last.
  So `10 - 2 * 3` is 4. Whatever is in brackets is worked out before the rest, so `(10 - 2) * 3` is 24.
