title: String methods
order: 14
misconception: string-methods-mutate
explanation: |
  A string, Python's name for text, has methods: `upper()` and `lower()` give it in capitals or small letters,
  `strip()` gives it without spaces at its ends, and `replace(old, new)` gives it with every `old` swapped for `new`.
  A string itself can never be changed. Each of these methods builds a new string and returns it.
  The original stays as it was, and a result that nothing stores or uses is lost.
