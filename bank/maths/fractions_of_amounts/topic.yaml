title: Fractions of an amount
grades: 3-5
explanation: >-
  The bottom of the fraction says how many equal groups to share the amount into. The top says how many of those
  groups to take. So divide by the bottom, then multiply by the top.
practice:
  - "{2..4}/5 of {60|120|180}"
  - "{2|3}/7 of {42|84|126}"
  - "3/{4|8} of {24|48|72|96}"
  - "1/{n=3..9} of {n*12}"
check:
  - problem: "{a=2..4}/5 of {b=60|120|180}"
    say: A book has {b} pages, and you have read {a}/5 of them. How many pages have you read?
  - problem: "3/{a=4|8} of {b=24|48|72|96}"
    say: A farm has {b} animals, and 3/{a} of them are sheep. How many sheep are there?
