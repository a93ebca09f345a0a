title: A parking space
prompt: |
  A car park is a list with a number plate for each taken space and `""` for each free one.
  Write `park(spaces, plate)`, which puts `plate` in the first free space of the caller's list and returns `True`.
  If no space is free, it changes nothing and returns `False`.
solution: |
  def park(spaces, plate):
      for position in range(len(spaces)):
          if spaces[position] == "":
              spaces[position] = plate
              return True
      return False
mistake: |
  def park(spaces, plate):
      for space in spaces:
          if space == "":
              space = plate
              return True
      return False
values:
  spaces: {pick: ["", "", "KL4", "MN8", "PQ1", "RS6"], count: [3, 5], distinct: true}
  plate: {pick: [TU2, VW9, XY5]}
tests:
  - {call: 'lot = ["AB1", "", ""]; (park(lot, "CD2"), lot)', expect: '(True, ["AB1", "CD2", ""])'}
  - {call: "lot = $spaces; (park(lot, $plate), lot)"}
  - {call: 'lot = ["AB1"]; (park(lot, "EF3"), lot)', expect: '(False, ["AB1"])', hidden: true}
  - {call: 'lot = []; (park(lot, "EF3"), lot)', expect: "(False, [])", hidden: true}
  - {call: 'lot = [""]; (park(lot, "EF3"), lot)', expect: '(True, ["EF3"])', hidden: true}
  - {call: 'lot = ["AB1", "CD2", ""]; (park(lot, "EF3"), lot)', expect: '(True, ["AB1", "CD2", "EF3"])', hidden: true}
  - {call: "lot = $spaces; (park(lot, $plate), lot)", hidden: true, times: 3}
