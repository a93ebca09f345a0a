title: Same change, top and bottom
sentence: My students think that adding the same number to the top and the bottom gives an equivalent fraction.
misconception: adding-keeps-fraction-equal
standard: 4.NF.A.1
picture: Three equal bars. The middle one shows a fraction. Shaded parts can be dropped into the upper one, where a dashed outline marks the first amount. Every part of the lower one can be cut into smaller parts.
height: 262
controls:
  part:
    label: Starting fraction
    values: [1/10, 1/8, 1/6, 1/5, 1/4, 3/10, 1/3, 3/8, 2/5, 1/2, 3/5, 5/8, 2/3, 7/10, 3/4, 4/5, 5/6, 7/8]
    start: 1/3
    show: fraction
  add: {label: Add to both, range: [0, 8, 1], start: 0, by_hand: true}
  times: {label: Multiply both by, range: [1, 5, 1], start: 1, by_hand: true}
predict:
  ask: Add {add} to the top and the bottom of {part}. How big is the new fraction?
  at: {part: 1/3, add: 2}
  options:
    - {say: "Less than {part}", when: "shown('sum') < part"}
    - {say: "Equal to {part}", when: "shown('sum') == part"}
    - {say: "More than {part}", when: "shown('sum') > part"}
  do: With the middle bar at {part}, drop the +1 tile on the upper bar until you have added {add}.
  why: Now cut the parts of the lower bar. Which change keeps the shaded amount the same, and why?
  because: Adding to the top and the bottom squeezes in new parts that are all shaded, so more of the bar is shaded. Cutting every part in the same way multiplies the top and the bottom by the same number. The parts get smaller, but the shaded amount stays the same.
challenges:
  - {ask: Show one half as eighths on the lower bar., goal: part == 1 / 2 and times == 4}
  - {ask: Start with 3/4. Make an equal fraction with 9 on the top., goal: part == 3 / 4 and times == 3}
  - {ask: Start with 1/4. Add to the top and the bottom until the fraction doubles., goal: part == 1 / 4 and add == 2}
probe:
  belief: shown('sum') == part
  invariants:
    - {exact: shown('first-top') / shown('first-bottom'), equals: part}
    - {exact: shown('added-top'), equals: shown('first-top') + add}
    - {exact: shown('added-bottom'), equals: shown('first-bottom') + add}
    - {exact: shown('scaled-bottom'), equals: shown('first-bottom') * times}
    - {exact: shown('product'), equals: part}
    - {exact: width('scaled') / width('scaled-whole'), equals: part}
    - {exact: width('added') / width('added-whole'), equals: shown('sum')}
    - {exact: width('guess'), equals: width('first'), when: add > 0}
    - {rises: width('added'), along: add}
