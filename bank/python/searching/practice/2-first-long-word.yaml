title: First long word
prompt: |
  Write `first_long(words, size)`, which returns the first word in the list that has at least `size` letters, or `""` if there is none.
  The list is never empty. `len(word)` gives the number of letters in a word.
solution: |
  def first_long(words, size):
      for word in words:
          if len(word) >= size:
              return word
      return ""
mistake: |
  def first_long(words, size):
      for word in words:
          if len(word) >= size:
              return word
          else:
              return ""
values:
  words: {pick: [ox, fig, plum, lemon, walnut, apricot], count: [3, 5], distinct: true}
  size: {between: [4, 7]}
tests:
  - {call: 'first_long(["a", "tree", "house"], 4)', expect: '"tree"'}
  - {call: 'first_long(["river", "be"], 3)', expect: '"river"'}
  - {call: 'first_long(["to", "be"], 5)', expect: '""'}
  - {call: 'first_long(["up", "on", "under"], 5)', expect: '"under"', hidden: true}
  - {call: 'first_long(["fig", "plum", "apricot"], 4)', expect: '"plum"', hidden: true}
  - {call: 'first_long(["walnut", "plum"], 4)', expect: '"walnut"', hidden: true}
  - {call: "first_long($words, $size)", hidden: true, times: 3}
hints:
  - When is it safe to say that no word is long enough?
  - In the first example, which words does your program actually examine?
  - Run your program with a print of the current word as the first line inside your loop. Does tree ever appear, and what could end the loop before its turn?
