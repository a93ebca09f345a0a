title: Substituting into expressions
grades: 6-8
explanation: >-
  To substitute, put each letter's own number in its place, with its sign, in brackets. Things written side by side
  are multiplied. A power belongs only to the thing just before it.
practice:
  - "{3..9}x + {2..9} when x = {4..9}"
  - "{3..9}x² when x = {6..9}"
  - "{3..9}x when x = −{6..9}"
  - "{3..6}x + {2..9} when x = −{5..9}"
  - "{3..9}ab² when a = −{2..5} and b = {6..9}"
  - "{3..9}a²b when a = {3..5} and b = −{6..9}"
  - "{4..9}a − b when a = {6..9} and b = −{2..5}"
  - "{3..9}x × y when x = {3..9} and y = −{3..9}"
check:
  - problem: "{a=2..9}n + {b=2..9} when n = {c=3..9}"
    say: A ride of n miles costs {a}n + {b} dollars. How many dollars does a ride of {c} miles cost?
  - problem: "{a=2..5}t² when t = {b=3..6}"
    say: A ball rolls {a}t² cm in t seconds. How many cm does it roll in {b} seconds?
  - problem: "{a=2..4}a + {b=5..7}b when a = {c=2..5} and b = {d=6..9}"
    say: A game's score is {a}a + {b}b. What is the score if a is {c} and b is {d}?
  - problem: "{a=2..6}x + {b=2..9} when x = −{c=2..7}"
    say: A machine turns x into {a}x + {b}. What number comes out when −{c} goes in?
