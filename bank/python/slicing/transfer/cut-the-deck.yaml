title: Cut the deck
prompt: |
  To cut a deck of cards, you lift the top `count` cards and put them underneath, keeping their order.
  Write `cut(deck, count)`, which returns a list of the cards after the cut. The top card comes first in a list, and `count` is between 1 and the size of the deck.
  `+` joins two lists.
  Use slices.
uses: [slice]
solution: |
  def cut(deck, count):
      return deck[count:] + deck[:count]
mistake: |
  def cut(deck, count):
      return deck[count:] + deck[:count - 1]
values:
  deck: {between: [1, 13], count: [5, 8], distinct: true}
  count: {between: [1, 4]}
tests:
  - {call: "cut([1, 2, 3, 4, 5], 2)", expect: "[3, 4, 5, 1, 2]"}
  - {call: "cut($deck, $count)"}
  - {call: "cut([7], 1)", expect: "[7]", hidden: true}
  - {call: "cut([8, 9, 10], 3)", expect: "[8, 9, 10]", hidden: true}
  - {call: "cut([4, 4, 9, 2], 1)", expect: "[4, 9, 2, 4]", hidden: true}
  - {call: "cut([4, 4, 9, 2], 3)", expect: "[2, 4, 4, 9]", hidden: true}
  - {call: "cut($deck, $count)", hidden: true, times: 3}
