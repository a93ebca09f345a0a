title: Dictionaries
order: 18
misconception: missing-key-starts-at-zero
explanation: |
  A dictionary keeps values under keys: after `ages = {"Ada": 9}`, `ages["Ada"]` is 9, and `ages["Bo"] = 7` adds a key.
  A key has no value at all until you give it one. Reading a missing key is a `KeyError`, and `+=` has to read before it writes.
  `key in ages` tells you whether a key is there, and `ages.get(key, fallback)` gives `fallback` when it is not.
  A `for` loop over a dictionary goes through its keys.
