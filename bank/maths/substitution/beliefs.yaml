- id: substituted-value-is-a-digit
  subject: mathematics
  grades: 6-8
  title: The value is written in as a digit
  belief: a letter stands for a digit, so that 3x is 34 when x is 4
  sound: A number beside a letter multiplies it. 3x is 3 × x, which is 12 when x is 4.
  reteach: Put the times sign back, and write the value in brackets, before working anything out.
  standards: [6.EE.A.2c]
  says: I rub out the x and write the 4 there.
  phrasings:
    - When substituting they write the value next to the coefficient as a two-digit number
    - They don't realise that a number beside a letter means multiply, and join the digits
    - They treat a variable as a missing digit
  hints:
    - What sign is hidden between a number and a letter?
    - Can you say the term as "so many lots of"?
    - 2x means x + x. If x is 1, is that 21?
  examples:
    fires: {"5x + 1 when x = 3": "54", "ab when a = 2 and b = 7": "27"}
    near: {"5x + 1 when x = 3": "17"}
- id: side-by-side-means-add
  subject: mathematics
  grades: 6-8
  title: Things side by side are added
  belief: a number and a letter side by side are added, so that 3x is 7 when x is 4
  sound: Side by side means multiplied. 3x is three lots of x, which is 12 when x is 4.
  reteach: Show 3x as three bags with four counters in each, beside 3 + x as three counters and one bag.
  standards: [6.EE.A.2c]
  says: 3x is a 3 and an x, so I add them.
  phrasings:
    - They think that a number next to a letter means add
    - They read ab as a plus b
    - When substituting they add the coefficient instead of multiplying
  hints:
    - What sign is hidden when things are written side by side?
    - How would it be written if it meant add?
    - 2x means x + x. If x is 10, is that 12?
  examples:
    fires: {"5x + 1 when x = 3": "9", "4y when y = −6": "−2"}
    near: {"5x + 1 when x = 3": "17"}
- id: power-covers-whole-term
  subject: mathematics
  grades: 6-8
  title: The power acts on the whole term
  belief: a power acts on the whole term, so that 3x² means (3x)²
  sound: A power belongs only to the thing just before it. 3x² is 3 × x × x, which is 12 when x is 2.
  reteach: Draw three squares of side x beside one square of side 3x.
  standards: [6.EE.A.2c]
  says: I do 3 times x, and then I square it.
  phrasings:
    - When substituting they multiply by the coefficient before squaring
    - They square the coefficient along with the variable
    - They read two x squared as two x all squared
  hints:
    - What is the power sitting on?
    - Which comes first, a power or multiplying?
    - 2x² means x² + x². If x is 1, is that 4?
  examples:
    fires: {"2x² when x = 5": "100", "ab² when a = 2 and b = 3": "36"}
    near: {"2x² when x = 5": "51"}
- id: letters-swap-values
  subject: mathematics
  grades: 6-8
  title: Either value can go with either letter
  belief: it does not matter which of the given numbers goes with which letter
  sound: Each letter has its own value. 2a + b is 7 when a is 1 and b is 5, but 11 the other way round.
  reteach: Colour each letter and its value alike before substituting.
  standards: [6.EE.A.2c]
  says: I just put the two numbers in.
  phrasings:
    - They substitute the values for the wrong letters
    - They swap the x value and the y value when evaluating
    - The numbers go into the formula the wrong way round
  hints:
    - Which number goes with which letter?
    - Can you write each number above its own letter?
    - Work out a − b when a is 10 and b is 1. Is it the same if you swap them?
  examples:
    fires: {"2a + 5b when a = 3 and b = 4": "23", "x − y when x = 9 and y = 2": "−7"}
    near: {"2a + 5b when a = 3 and b = 4": "27"}
- id: substituting-drops-minus
  subject: mathematics
  grades: 6-8
  title: A negative value goes in without its sign
  belief: only the size of a value is substituted, so that 3x is 6 when x is −2
  sound: The sign is part of the value. When x is −2, 3x is 3 × (−2), which is −6.
  reteach: Replace each letter by empty brackets, then copy the whole value into them.
  standards: [6.EE.A.2c]
  says: The signs are already in the question, so I just put in the 2.
  phrasings:
    - They lose the minus sign when substituting a negative number
    - They plug in a negative value as if it were positive
    - Evaluating an expression, they ignore that x is negative
  hints:
    - Is any letter's value below zero?
    - Did the whole value go in, with its sign?
    - Is 10 + 1 the same as 10 + (−1)?
  examples:
    fires: {"4x + 1 when x = −3": "13", "10 − y when y = −4": "6"}
    near: {"4x + 1 when x = −3": "−12"}
- id: value-replaces-whole-term
  subject: mathematics
  grades: 6-8
  title: The value replaces the whole term
  belief: the given value stands for the whole term, so that 3x is 4 when x is 4
  sound: The value replaces the letter only. 3x is three lots of it, which is 12 when x is 4.
  reteach: Label each of three x strips with the value, and total them.
  standards: [6.EE.A.2c]
  says: x is 4, so the x bit is 4.
  hints:
    - Is there a number in front of the letter?
    - How many lots of the letter do you need?
    - One bag holds 10 sweets. Do 2 bags hold 10 sweets altogether?
  examples:
    fires: {"5x + 1 when x = 3": "4", "2a + 3b when a = 4 and b = 6": "10"}
    near: {"5x + 1 when x = 3": "17"}
