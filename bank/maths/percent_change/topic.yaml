title: Percentage change
grades: 6-8
explanation: >-
  A percentage change is a share of the amount that you start with. To increase or decrease, find that share, then add
  it on or take it off. To find the percentage, divide the change by the starting amount and multiply by 100.
practice:
  - "Increase {40|60|80|120} by {5|15|20|30}%"
  - "Decrease {60|80|140|200} by {5|15|20|30}%"
  - "Percentage increase from {a=20|40|60|80} to {a*1.25}"
  - "Percentage decrease from {a=50|150|200} to {a*0.8}"
  - "Increase {200|300|400} by {a=10|20|30}%, then decrease it by {a}%"
check:
  - problem: "Increase {a=200|300|400} by {b=4|5|8}%"
    say: A club had {a} members, and has grown by {b}%. How many members has it now?
  - problem: "Decrease {a=60|80|140} by {b=15|20|30}%"
    say: A coat cost ${a}, and its price is cut by {b}%. What is the new price in dollars?
  - problem: "Percentage change from {a=20|40|50} to {b=54|56|60|64|70}"
    say: A plant grows from {a} cm to {b} cm. By what percentage has its height increased?
  - problem: "Increase {a=200|300|400} by {b=10|20|30}%, then decrease it by {b}%"
    say: A bike cost ${a}. Its price rose by {b}%, and later fell by {b}%. What is its price now in dollars?
