title: Dividing whole numbers
grades: 3-5
explanation: >-
  Share out the biggest place first, and exchange whatever is left over for the next place down. Write a digit for
  every place after you start, even when it is zero. Anything left at the end can be shared too, as a fraction or a
  decimal.
practice:
  - "{4|8}{12|16|20|24|28|32|36} ÷ 4"
  - "{42|45|48|51|54|57|72|75|78|81|84|87} ÷ 3"
  - "{2..9}{1|2|3|4|6|7|8|9} ÷ 5"
  - "{12|18|24|36|42|48}00 ÷ {20|30|60}"
  - "{24|36|48} ÷ 12"
  - "{44|66|88} ÷ 22"
check:
  - problem: "{a=4|8}{b=12|16|20|24|28|32|36} ÷ 4"
    say: Four schools share {a}{b} books equally. How many books does each get?
  - problem: "{a=42|45|48|51|54|57|72|75|78} ÷ 3"
    say: "{a} children make three equal teams. How many are in each team?"
  - problem: "{a=2..9}{b=1|2|3|4|6|7|8|9} ÷ 5"
    say: A rope of {a}{b} metres is cut into five equal pieces. How many metres long is each? Give a decimal.
  - problem: "{a=12|18|24|36|42}00 ÷ {b=20|30|60}"
    say: "{a}00 seeds go into packets of {b}. How many packets are filled?"
  - problem: "{a=24|36|48} ÷ 12"
    say: A box holds 12 eggs. How many boxes do {a} eggs fill?
