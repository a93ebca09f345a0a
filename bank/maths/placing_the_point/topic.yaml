title: Placing the decimal point
grades: 6-8
explanation: >-
  Multiplying or dividing by ten moves every digit together, zeros and all. In a product, count only the digits after
  the points. In a division, scale both numbers alike, and check the size with an estimate.
practice:
  - "0.{3..9} × 0.{4|6|7|8}"
  - "0.{3|4|6|7} × {12..19}"
  - "{2..9}.0{2..9} × {10|100}"
  - "{2..9}.0{2..9} ÷ {10|100}"
  - "{a=3..9}0.0{2..9} ÷ 0.1"
  - "{a=2|4|6|8}.{4|8} ÷ 0.0{2|4}"
  - "0.{12|24|36|48} ÷ 0.{3|4|6}"
check:
  - problem: "0.{a=3..9} × 0.{b=4|6|7|8}"
    say: A mat is 0.{a} m long and 0.{b} m wide. What is its area in square metres?
  - problem: "{a=2..9}.0{b=2..9} × 10"
    say: One rope is {a}.0{b} m long. How many metres long are 10 of them together?
  - problem: "{a=2..9}.0{b=2..9} ÷ 10"
    say: "{a}.0{b} kg of rice is shared equally among 10 bags. How many kilograms are in each?"
  - problem: "{a=2|4|6|8}.{b=4|8} ÷ 0.0{c=2|4}"
    say: How many pieces of 0.0{c} m can you cut from {a}.{b} m of wire?
