title: Sharing in a ratio
grades: 6-8
explanation: >-
  Add the numbers in the ratio to find how many equal parts there are. Divide the amount by that to find one part,
  then give each share its number of parts. The shares should add up to the amount.
practice:
  - "Share {30|60|90|120} in the ratio 2 : 3"
  - "Share {84|168|252} in the ratio 3 : 4"
  - "Share {24|48|72} in the ratio 1 : {2|3}"
check:
  - problem: "Share {a=30|60|90|120} in the ratio 2 : 3"
    say: "Two friends share {a} stickers in the ratio 2 : 3. How many does each get? Give both numbers in that order."
  - problem: "Share {a=84|168|252} in the ratio 3 : 4"
    say: "A rope of {a} cm is cut in the ratio 3 : 4. How many centimetres is each piece? Give both numbers in that order."
