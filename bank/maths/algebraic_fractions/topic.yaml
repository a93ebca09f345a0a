title: Cancelling algebraic fractions
grades: 9-12
explanation: >-
  Cancelling means dividing the whole top and the whole bottom by the same thing. Factorise both first, and cancel
  only the factors that they share. A term that is added or taken away cannot be crossed out.
practice:
  - "Simplify ({6|9|12}x + {15|21})/3"
  - "Simplify (x² + {b=7..9}x + {(b-3)*3})/(x² + 3x)"
  - "Simplify (x² + {a=2..4}x)/(x + {a})"
  - "Simplify ({a=2..9} − x)/(x − {a})"
  - "Simplify ({a=2|4} − x)/(x² + {b=1..3}x − {a*(a+b)})"
  - "Simplify (x + {a=2..5})/(x² + {a+6}x + {a*6})"
  - "Simplify (x² + {b=2..5}x − {a=(b+2)*2})/(x − 2)"
  - "Simplify ({4|8}x + {6|18})/(12x)"
  - "Simplify ({a=2|4}x² + {a*2}x − {a*15})/({b=3|5}x − {b*3})"
  - "Simplify ({a=2|4}x − {a*3})/({a*3}x² − {a*27})"
  - "Simplify ({a=3..7} − x)/({b=2..4}x − {a*b})"
  - "Simplify (x² − {b=1..3}x − {(b+4)*4})/(x² − {b+4}x)"
  - "Simplify ({a=2|4}x − {a*5})/(75 − 3x²)"
  - "Simplify ({a=2|4}x + {a*3})/({a}x² + {a*5}x + {a*6})"
  - "Simplify (x² − {a=2..8}x − {a+1})/(x − {a+1})"
check:
  - problem: "Simplify ({a=6|9|12}x + {b=15|21})/3"
    say: Three friends share {a}x + {b} stickers equally. Write each share as simply as you can.
  - problem: "Simplify ({b=2..7}x² + {c=b*3}x)/(x + 3)"
    say: A rectangle has an area of {b}x² + {c}x and a width of x + 3. Write its length as simply as you can.
  - problem: "Simplify (x² + 7x + 12)/(x² + {a=3|4}x)"
    say: Write the ratio of x² + 7x + 12 to x² + {a}x as a fraction, as simply as you can.
  - problem: "Simplify ({a=2..9} − x)/({b=2..6}x − {c=a*b})"
    say: Divide {a} − x by {b}x − {c}, where x is not {a}. Write the result as simply as you can.
  - problem: "Simplify (x + {a=2..5})/(x² + {b=a*2+3}x + {c=a*(a+3)})"
    say: Of x² + {b}x + {c} tiles, x + {a} are blue. Write the fraction that is blue as simply as you can.
  - problem: "Simplify ({a=4|8}x + {b=6|18})/(12x)"
    say: A fraction has {a}x + {b} on the top and 12x on the bottom. Write it as simply as you can.
  - problem: "Simplify (x² + {b=2..5}x − {a=(b+2)*2})/(x − 2)"
    say: A rectangle has an area of x² + {b}x − {a} and a width of x − 2. Write its length as simply as you can.
