title: Choosing the operation and its order
grades: 6-8
explanation: >-
  Adding puts amounts together, and subtracting takes the second from the first. Multiplying makes equal groups, and
  dividing asks how many of the second number fit into the first. You can swap the numbers when you add or multiply,
  but swapping changes a subtraction or a division.
practice:
  - "{13..29} + {3..9}"
  - "{3..9} − {12..25}"
  - "{12|18|24|36} × {3|6}"
  - "{2|3|4|6} ÷ {12|24}"
  - "{20|40|60} ÷ {4|5|10}"
  - "{24|36|48} − {3|4|6}"
  - "({18|24|30} + {6|12}) × {3|6}"
  - "({24|36|48} ÷ {3|4|6}) − {17..29}"
check:
  - problem: "{a=13..29} + {b=3..9}"
    say: You have {a} cards and are given {b} more. How many cards do you have now?
  - problem: "{a=3..9} − {b=12..25}"
    say: It is {a} °C, and then it gets {b} degrees colder. What is the temperature now, in °C? Write just the number.
  - problem: "{a=12|18|24|36} × {b=3|6}"
    say: A tray holds {a} plants. How many plants are on {b} trays?
  - problem: "{a=2|3|4} ÷ {b=5|10|20}"
    say: "{a} litres of juice are shared equally among {b} bottles. How many litres are in each? Give a decimal."
  - problem: "{a=20|40|60} ÷ {b=4|5|10}"
    say: "{a} marbles are shared equally among {b} children. How many does each get?"
