title: Percentages of an amount
grades: 6-8
explanation: >-
  The whole amount is 100%. Divide it by 100 to find 1%, or by 10 to find 10%. Then take as many of those as you need.
practice:
  - "{20|30|40}% of {60|120|240|360}"
  - "{4|5|8}% of {200|400|600}"
  - "{15|25|75}% of {300|600|900}"
check:
  - problem: "{a=20|30|40}% of {b=120|240|360}"
    say: A school has {b} pupils, and {a}% of them cycle. How many pupils cycle?
  - problem: "{a=4|5|8}% of {b=200|400|600}"
    say: A shop has {b} eggs, and {a}% of them are cracked. How many are cracked?
