title: Zero, negative and fractional powers
grades: 9-12
explanation: >-
  Each time the exponent goes down by one, you divide by the base. So a power of 0 is 1, if the base is not 0, and a
  negative power is 1 over the positive power. A power of 1/2 is a square root, and a power of 1/3 is a cube root.
practice:
  - "{2..9}^0"
  - "{2..5}^(-{2|3})"
  - "{16|25|36|49|64}^(1/2)"
  - "{8|27|64}^(2/3)"
check:
  - problem: "{a=3..9}^0 + {b=2..9}"
    say: A machine raises {a} to whatever power you type in, and then adds {b}. You type 0. What number comes out?
  - problem: "{a=3..5}^(-{b=2|3})"
    say: A model's scale is {a} to the power of −{b}. Write the scale as a fraction.
  - problem: "{a=16|25|36|49}^(1/2)"
    say: A square's side is {a} to the power of 1/2, in metres. How many metres is that?
  - problem: "{a=8|27|64|125}^(2/3)"
    say: A cube has a volume of {a}, so each face has an area of {a} to the power of 2/3. What is that area?
