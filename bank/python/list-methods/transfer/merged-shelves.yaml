title: Merged shelves
prompt: |
  Two shelves of books are put together in alphabetical order. Every title is in small letters.
  Write `book_at(upper, lower, index)`, which takes the two lists of titles and returns the title that ends up at `index`.
  The index exists, repeated titles are all kept, and you may change the lists.
  Use the list method `sort`.
uses: [sort()]
solution: |
  def book_at(upper, lower, index):
      upper.extend(lower)
      upper.sort()
      return upper[index]
mistake: |
  def book_at(upper, lower, index):
      upper = upper.extend(lower)
      upper = upper.sort()
      return upper[index]
values:
  upper: {pick: [moths, caves, rivers, atoms], count: [2, 3], distinct: true}
  lower: {pick: [bees, stars, kites, ferns], count: [2, 3], distinct: true}
  index: {between: [0, 3]}
tests:
  - {call: 'book_at(["owls", "ants"], ["maps"], 1)', expect: '"maps"'}
  - {call: "book_at($upper, $lower, $index)"}
  - {call: 'book_at([], ["tea"], 0)', expect: '"tea"', hidden: true}
  - {call: 'book_at(["zoos", "art"], ["art"], 1)', expect: '"art"', hidden: true}
  - {call: 'book_at(["moths", "maps"], ["mice", "zoos"], 0)', expect: '"maps"', hidden: true}
  - {call: 'book_at(["tea", "art"], [], 1)', expect: '"tea"', hidden: true}
  - {call: "book_at($upper, $lower, $index)", hidden: true, times: 3}
