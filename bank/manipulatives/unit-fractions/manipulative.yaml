title: Which slice is bigger?
sentence: My students think that 1/8 is bigger than 1/4 because 8 is bigger than 4.
misconception: bigger-denominator-bigger-fraction
standard: 3.NF.A.3d
picture: Two pizzas of the same size, each cut into equal slices. One slice of each is lifted out and shown below it.
height: 322
controls:
  first:
    label: Slice of pizza A
    values: [1/20, 1/16, 1/15, 1/12, 1/11, 1/10, 1/9, 1/8, 1/7, 1/6, 1/5, 1/4, 1/3, 1/2]
    start: 1/3
    show: fraction
  second:
    label: Slice of pizza B
    values: [1/20, 1/16, 1/15, 1/12, 1/11, 1/10, 1/9, 1/8, 1/7, 1/6, 1/5, 1/4, 1/3, 1/2]
    start: 1/3
    show: fraction
predict:
  ask: Which is more, {first} of a pizza or {second} of the same size of pizza?
  at: {first: 1/4, second: 1/8}
  options:
    - {say: "{first} is more", when: "area('first') > area('second')"}
    - {say: "{second} is more", when: "area('first') < area('second')"}
    - {say: They are the same, when: "area('first') == area('second')"}
  do: Drag round the crusts until slice A is {first} and slice B is {second}.
  why: What does the bottom number of a fraction count? What happens to each slice as that number grows?
  because: The bottom number tells you how many equal slices the whole pizza is cut into. The more slices you cut from the same pizza, the smaller each one has to be. So the slice with the bigger bottom number is the smaller slice.
challenges:
  - {ask: Make slice B bigger than slice A., goal: second > first}
  - {ask: Make a slice that is smaller than 1/5 but bigger than 1/7., goal: first == 1 / 6 or second == 1 / 6}
  - {ask: Make slice A exactly as big as three of slice B., goal: "near(first, 3 * second)"}
probe:
  belief: shown('first-bottom') == shown('second-bottom') or (shown('first-bottom') > shown('second-bottom')) == (area('first') > area('second'))
  invariants:
    - {exact: shown('bigger'), equals: "max(first, second)"}
    - {exact: shown('first-bottom'), equals: 1 / first}
    - {exact: shown('second-bottom'), equals: 1 / second}
    - {exact: count('first-cut'), equals: shown('first-parts')}
    - {exact: area('first') / area('first-whole'), equals: first, within: 0.002}
    - {exact: area('second') / area('second-whole'), equals: second, within: 0.002}
    - {exact: area('first-slice'), equals: area('first')}
    - {exact: area('second-slice'), equals: area('second')}
    - {exact: area('first-whole'), equals: area('second-whole')}
