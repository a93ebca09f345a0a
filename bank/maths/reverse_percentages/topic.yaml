title: Finding the whole or the percentage
grades: 6-8
explanation: >-
  First decide which amount is the whole, because that one is 100%. To find a percentage, divide the part by the whole
  and multiply by 100. To find the whole, work out what percentage you have, then find 1% and 100%.
practice:
  - "{20|25|40}% of what number is {12|18|30|36}"
  - "{6|8|12|16} as a percentage of {40|80|200}"
  - "What number increased by 20% is {36|48|72|96}"
  - "What number decreased by 25% is {36|48|72|96}"
check:
  - problem: "{a=20|25|40}% of what number is {b=12|18|30|36}"
    say: You have read {b} pages, which is {a}% of a book. How many pages has the book?
  - problem: "{a=6|8|12|16} as a percentage of {b=40|80|200}"
    say: Of {b} seeds, {a} have sprouted. Exactly what percentage have sprouted?
  - problem: "What number decreased by 25% is {a=36|48|72|96}"
    say: After 25% is taken off, a jacket costs ${a}. What was its price before, in dollars?
