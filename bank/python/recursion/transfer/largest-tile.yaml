title: Largest tile
prompt: |
  A floor is `width` by `length`, both whole numbers of at least 1. If the sides are equal, the largest square tile that covers it exactly has that side.
  If not, the answer is the same as for the floor with its longer side shortened by its shorter side.
  Write `tile(width, length)`, which returns the side of the largest tile. Use recursion, with no loop.
recursive: true
solution: |
  def tile(width, length):
      if width == length:
          return width
      if width > length:
          return tile(width - length, length)
      return tile(width, length - width)
mistake: |
  def tile(width, length):
      if width == length:
          return width
      if width > length:
          tile(width - length, length)
      tile(width, length - width)
values:
  width: {pick: [12, 18, 24, 30, 42]}
  length: {pick: [8, 16, 27, 36, 45, 60]}
tests:
  - {call: "tile(12, 8)", expect: "4"}
  - {call: "tile($width, $length)"}
  - {call: "tile(5, 5)", expect: "5", hidden: true}
  - {call: "tile(7, 3)", expect: "1", hidden: true}
  - {call: "tile(6, 18)", expect: "6", hidden: true}
  - {call: "tile(30, 16)", expect: "2", hidden: true}
  - {call: "tile(9, 15)", expect: "3", hidden: true}
  - {call: "tile($width, $length)", hidden: true, times: 3}
