title: Outfit choices
prompt: |
  An outfit takes one item from each drawer, so drawers with 3, 2 and 4 items give 3 × 2 × 4 outfits.
  Write `outfits(drawers)`, which takes a list of how many items each drawer holds and returns the number of outfits. There is at least one drawer.
  Use a `for` or `while` loop.
uses: [loop]
solution: |
  def outfits(drawers):
      ways = 1
      for items in drawers:
          ways = ways * items
      return ways
mistake: |
  def outfits(drawers):
      for items in drawers:
          ways = 1
          ways = ways * items
      return ways
values:
  drawers: {between: [2, 7], count: [2, 5]}
tests:
  - {call: "outfits([3, 2, 4])", expect: "24"}
  - {call: "outfits($drawers)"}
  - {call: "outfits([5])", expect: "5", hidden: true}
  - {call: "outfits([4, 0, 6])", expect: "0", hidden: true}
  - {call: "outfits([2, 2, 1, 3])", expect: "12", hidden: true}
  - {call: "outfits($drawers)", hidden: true, times: 3}
