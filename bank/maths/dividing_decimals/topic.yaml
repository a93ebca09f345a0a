title: Dividing decimals
grades: 6-8
explanation: >-
  To divide by a decimal, multiply both numbers by 10, 100 or 1000 until you are dividing by a whole number. That
  leaves the answer the same. Then divide as usual, keeping each digit in its place, and check by multiplying back.
practice:
  - "{1.2|2.4|3.6|4.8|7.2} ÷ 0.{2|3|4|6}"
  - "0.{1|3|7|9} ÷ {2|4|5}"
  - "{3|6|9}.{12|15|18|21|24|27} ÷ 3"
  - "{3.6|4.8|8.4|9.6} ÷ 1.2"
  - "{1..9}0{1..9} ÷ {10|100}"
  - "{6|12|18|24} ÷ 0.{2|3|6}"
  - "{1..9}{1..9}.{1..9} ÷ {100|1000}"
  - "{2.16|3.12|3.24|4.32|5.16|6.24} ÷ 1.2"
  - "{1..9}0{1..9}.{1..9} ÷ 100"
  - "0.{1|3|5|7|9} ÷ 4"
check:
  - problem: "{a=1.2|2.4|3.6|4.8|7.2} ÷ 0.{b=2|3|4|6}"
    say: A ribbon of {a} m is cut into pieces of 0.{b} m. How many pieces are there?
  - problem: "0.{a=3|7|9} ÷ {b=2|4|5}"
    say: 0.{a} litres of milk are shared equally among {b} cups. Exactly how many litres are in each, as a decimal?
  - problem: "{a=3|6|9}.{b=12|15|18|21|24|27} ÷ 3"
    say: Three friends share a bill of {a}.{b} dollars equally. How many dollars does each pay?
  - problem: "{a=1..9}0{b=1..9} ÷ {c=100}"
    say: "{c} identical boxes weigh {a}0{b} kg in all. Exactly how many kilograms does one weigh, as a decimal?"
