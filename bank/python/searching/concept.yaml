title: Searching with a loop
order: 10
misconception: return-in-loop-continues
explanation: |
  A search looks at items one at a time until it can be sure of the answer.
  `return` ends the whole function at once, even in the middle of a loop: the remaining items are never looked at.
  One item can be enough to prove that something is there, but only all of them together can prove that it is not.
