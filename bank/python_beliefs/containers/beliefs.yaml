- id: missing-key-starts-at-zero
  practice: dictionaries
  subject: python
  grades: 9-12
  title: A missing key starts empty
  belief: a key that is not yet in a dictionary starts at zero or empty
  sound: A dictionary has only the keys that were put in it, and reading any other is an error.
  reteach: Keep a tally on paper, and ask what has to happen the first time that a new word is met.
  hints:
    - What is in your dictionary when the error happens?
    - What does line {line} have to read before it can do its work?
    - 'Just above line {line}, run `q = {"p": 0}; print(q["p"]); print(q["z"])`. Is a key that was never stored the same as a key that holds zero, and when does your own line meet one?'
  examples:
    tests: {"tally('aba')": {"a": 2, "b": 1}}
    line: 4
    has: |
      def tally(word):
          counts = {}
          for letter in word:
              counts[letter] += 1
          return counts
    near: {"+= 1": "= 1"}

- id: pop-takes-a-value
  practice: list-methods
  subject: python
  grades: 9-12
  title: Pop takes a value
  belief: '`pop` is given the value to remove from a list'
  sound: A list's pop takes a position, and not the value found there.
  reteach: Pop 1 from the list 3, 2, 1 after a vote on what will be left.
  hints:
    - Which item do you want line {line} to take out?
    - Which item, if any, does line {line} really take out?
    - Run `q = [2, 7, 9]; q.pop(2); print(q)`. Which number has gone, and what did the 2 in the brackets mean?
  examples:
    tests: {"without([7, 8], 7)": [8]}
    line: 2
    has: |
      def without(items, unwanted):
          items.pop(unwanted)
          return items
    near: {"pop(unwanted)": "pop(-1)"}

- id: remove-takes-a-position
  practice: list-methods
  subject: python
  grades: 9-12
  title: Remove takes a position
  belief: '`remove` is given the position of the item to take out'
  sound: A list's remove looks for a value, and takes out its first occurrence.
  reteach: Remove 1 from the list 3, 2, 1 after a vote on what will be left.
  hints:
    - Which item do you want line {line} to take out?
    - Which item, if any, does line {line} really take out?
    - Run `q = [2, 7, 9]; q.remove(2); print(q)`. Which number has gone, and what did the 2 in the brackets mean?
  examples:
    tests: {"without([7, 8], 0)": [8]}
    line: 2
    has: |
      def without(items, at):
          items.remove(at)
          return items
    near: {"remove(at)": "remove(items[at - 1])"}

- id: brackets-make-a-tuple
  practice: list-methods
  subject: python
  grades: 9-12
  title: Round brackets make a tuple
  belief: round brackets around a single value make a tuple
  sound: It is the comma that makes a tuple; round brackets alone only group.
  reteach: Ask for the type of a bracketed value, with and without a trailing comma.
  hints:
    - Which two kinds of value does the error say were being joined?
    - What kind of value is inside the round brackets on line {line}, and what kind is it with them?
    - Run `print(type((5)), type((5, 6)))`. Both have round brackets, so what does the tuple have that the other lacks?
  examples:
    tests: {"list(grow((1,), 2))": [1, 2]}
    line: 2
    has: |
      def grow(items, item):
          return items + (item)
    near: {"items + (item)": "items"}

- id: plus-adds-one-item
  practice: list-methods
  subject: python
  grades: 9-12
  title: Plus adds a single item to a list
  belief: '`+` or `extend` puts a single item on the end of a list or tuple'
  sound: These join one collection to another, so they look for items inside what they are given.
  reteach: Add a number, a word and a one-item list to a list, and predict each result.
  hints:
    - What kinds of value meet on line {line}?
    - Is the thing that you are putting in on line {line} one item, or a collection of items?
    - Just above line {line}, run `print(list("hi"))`, and then `print(list(7))`. Your own line looks inside a value in the same way. What does Python find inside a word, and inside a number?
  examples:
    tests: {"joined([1], 2)": [1, 2]}
    line: 2
    has: |
      def joined(items, item):
          items += item
          return items
    near: {"+= item": "+= [item, item]"}

- id: append-adds-each-item
  practice: list-methods
  subject: python
  grades: 9-12
  title: Append adds each item of a list
  belief: '`append` adds each item of a collection separately'
  sound: Append always adds exactly one item, even when that item is a list.
  reteach: Append a list of three to a list of two, and predict the length.
  hints:
    - How does the shape of your result differ from the expected one?
    - How much longer does your list get each time that line {line} runs?
    - Run `q = [7]; q.append([8, 9]); print(q)`. How many items does `q` have now, and what is the last one?
  examples:
    tests: {"joined([1], [2, 3])": [1, 2, 3]}
    line: 2
    has: |
      def joined(items, more):
          items.append(more)
          return items
    near: {"(more)": "(more[0])"}

- id: lists-grow-on-assignment
  practice: list-methods
  subject: python
  grades: 9-12
  title: A list grows when a new position is assigned
  belief: assigning to a position past the end of a list makes the list longer
  sound: Item assignment replaces an item that is already there.
  reteach: Draw an empty list as no boxes at all, and ask where item 0 would be written.
  hints:
    - How long is your list when the error happens?
    - Which positions exist in it just before line {line}?
    - Just above line {line}, run `q = [7]; q[0] = 8; print(q)`, and then `q = [7]; q[1] = 8; print(q)`. Why does only one work, and does either make the list longer?
  examples:
    tests: {"squares(3)": [0, 1, 4]}
    line: 4
    has: |
      def squares(n):
          found = []
          for k in range(n):
              found[k] = k * k
          return found
    near: {"[]": "[0] * n", "k * k": "k + k"}

- id: sets-keep-order
  practice: list-methods
  subject: python
  grades: 9-12
  title: A set keeps its order
  belief: a set keeps its items in the order in which they were added
  sound: A set has no order that a program can rely on.
  reteach: Turn a shuffled list into a set and back, and compare the two lists.
  hints:
    - Does your result differ from the expected one in its items, or in their order?
    - What does the collection made on line {line} remember about its items?
    - Run `print({5, 2}, {2, 5})`. Can you tell from the output which number was written first in each set?
  examples:
    tests: {"unique([3, 1, 3])": [3, 1]}
    line: 2
    has: |
      def unique(items):
          return list(set(items))
    near: {"set(items)": "set(items[1:])"}

- id: tuples-change-in-place
  practice: list-methods
  subject: python
  grades: 9-12
  title: A tuple can be changed
  belief: a tuple can be changed in place, as a list can
  sound: A tuple never changes once made; a different tuple has to be built.
  reteach: Try the same change on a list and on a tuple, then build the new tuple from slices.
  hints:
    - What kind of value does the error name?
    - What is line {line} trying to do to that value?
    - Just above line {line}, run `q = [7, 8]; q[0] = 9; print(q)`, and then `q = (7, 8); q[0] = 9; print(q)`. Which of the two can be altered, and which kind is yours?
  examples:
    tests: {"list(reset((4, 5)))": [0, 5]}
    line: 2
    has: |
      def reset(pair):
          pair[0] = 0
          return pair
    near: {"pair[0] = 0": "pair = pair[1:]"}

- id: dictionary-loop-gives-pairs
  practice: dictionaries
  subject: python
  grades: 9-12
  title: A loop over a dictionary gives pairs
  belief: a loop over a dictionary gives each key together with its value
  sound: A loop over a dictionary gives only its keys; its items method gives the pairs.
  reteach: Print what a plain loop over a small dictionary gives on each turn.
  hints:
    - What do you expect your loop to get on each turn?
    - How many names does line {line} fill on each turn, and how many things does it receive?
    - 'Run `for q in {"p": 7, "z": 8}: print(q)`. What does each turn get, and what is left out?'
  examples:
    tests: {"total({'tea': 2, 'jam': 3})": 5}
    line: 3
    has: |
      def total(prices):
          cost = 0
          for name, price in prices:
              cost += price
          return cost
    near: {"in prices": "in prices.items()", "cost = 0": "cost = 1"}

- id: dictionary-loop-gives-values
  practice: dictionaries
  subject: python
  grades: 9-12
  title: A loop over a dictionary gives its values
  belief: going through a dictionary gives its values
  sound: Going through a dictionary gives its keys; its values method gives what is stored under them.
  reteach: Loop over a small dictionary of names and prices, and predict each turn before printing it.
  hints:
    - Which part of each entry does your answer depend on?
    - What does line {line} get from the dictionary first, in the failing test?
    - 'Run `print(list({"p": 7, "z": 8}))`. Which part of each entry comes out, and which part does line {line} need?'
  examples:
    tests: {"total({'tea': 2, 'jam': 3})": 5}
    line: 3
    has: |
      def total(prices):
          cost = 0
          for price in prices:
              cost += price
          return cost
    near: {"+= price": "+= prices[price]", "cost = 0": "cost = 1"}

- id: iterator-is-a-list
  practice: list-methods
  subject: python
  grades: 9-12
  title: An iterator is a finished sequence
  belief: a function such as `map`, `filter` or `reversed` gives back a finished list or string
  sound: These functions give an iterator, which hands out its items one at a time and only once.
  reteach: Print the result of reversing a short list, then loop over that same result twice.
  hints:
    - What kind of value do you expect the call on line {line} to give?
    - What do you see if you print the result of that call by itself?
    - Run your program with a print just above line {line} that shows the type of that call's result. Which type does Python name, and which type were you counting on?
  examples:
    tests: {"lengths(['a', 'bcd'])": [1, 3]}
    line: 2
    has: |
      def lengths(words):
          return map(len, words)
    near: {"len,": "str,"}

- id: arithmetic-reaches-each-item
  practice: updating-lists
  subject: python
  grades: 9-12
  title: Arithmetic on a list reaches each item
  belief: arithmetic on a list is applied to each of its items
  sound: An operator acts on the list as a whole, repeating or joining it; the items need a loop.
  reteach: Predict and then run a short list multiplied by two.
  hints:
    - What should happen to each item of the list?
    - Is the calculation on line {line} given one item, or the whole list?
    - Run `print([7, 8] * 3)`. What happened to the numbers, and what happened to the list?
  examples:
    tests: {"double([1, 2])": [2, 4]}
    line: 2
    has: |
      def double(numbers):
          return numbers * 2
    near: {"numbers * 2": "[n * 3 for n in numbers]"}
