- id: zero-power-is-zero
  subject: mathematics
  grades: 6-8
  title: A power of zero is zero
  belief: anything to the power of zero is zero
  sound: Each step down in the exponent divides by the base, so any base but zero reaches 1 at an exponent of zero.
  reteach: List 2 to the powers 4, 3, 2 and 1, and continue the halving.
  standards: [8.EE.A.1]
  says: There are none of them, so it's nothing.
  phrasings:
    - They think a number to the power zero is zero
    - A zero exponent gives nothing, they say
    - They won't accept that an index of nought gives one
  hints:
    - What happens to a power when its exponent goes down by one?
    - How would you get from the power 1 down to the power 0?
    - Work out 10³, 10² and 10¹. What would come next in that pattern?
  examples:
    fires: {"7^0": "0", "12^0": "0"}
    near: {"7^0": "7"}
- id: zero-power-changes-nothing
  subject: mathematics
  grades: 6-8
  title: A power of zero changes nothing
  belief: a number to the power of zero stays as it is
  sound: It is an exponent of 1 that leaves the base alone. One step lower divides the base by itself.
  reteach: List 3 to the powers 3, 2 and 1, and continue dividing by 3.
  standards: [8.EE.A.1]
  says: I times it no times, so it stays the same.
  phrasings:
    - They think a zero exponent leaves the base unchanged
    - They treat power zero like power one
    - To the power nought is the number itself, they say
  hints:
    - Which exponent leaves a number as it is?
    - What happens to a power when its exponent goes down by one?
    - Work out 10³, 10² and 10¹. What would come next in that pattern?
  examples:
    fires: {"7^0": "7", "12^0": "12"}
    near: {"7^0": "0"}
- id: negative-power-is-negative
  subject: mathematics
  grades: 6-8
  title: A negative exponent makes a negative number
  belief: a negative exponent makes the answer negative
  sound: A negative exponent means the reciprocal of the positive power. It does not change the sign.
  reteach: Continue 8, 4, 2, 1 by halving, writing each as a power of 2.
  standards: [8.EE.A.1]
  says: There's a minus in the power, so the answer is minus.
  phrasings:
    - They think a negative exponent gives a negative number
    - They move the minus from the index to the front of the answer
    - They don't see a negative power as a reciprocal
  hints:
    - What happens to a power when its exponent goes down by one?
    - Can dividing one positive number by another give a negative?
    - Start at 100 and keep dividing by 10. Do you ever go below zero?
  examples:
    fires: {"3^-2": "-9", "2^-3": "-1/8"}
    near: {"3^-2": "9"}
- id: negative-power-is-one-over-the-product
  subject: mathematics
  grades: 6-8
  title: One over the base times the exponent
  belief: a negative power is one over the base times the size of the exponent
  sound: The reciprocal is of the positive power, which multiplies copies of the base.
  reteach: Divide 1 by 5 and by 5 again, and compare the result with 1/10.
  standards: [8.EE.A.1]
  says: The minus means one over, and then I times the two numbers.
  hints:
    - What would the power be with a positive exponent?
    - How many times do you divide by the base?
    - Divide 1 by 10, and then by 10 again. Is that 1/20?
  examples:
    fires: {"3^-2": "1/6", "5^-3": "1/15"}
    near: {"3^-2": "9"}
- id: minus-in-the-index-is-ignored
  subject: mathematics
  grades: 6-8
  title: The minus in an exponent does nothing
  belief: a negative exponent works just like a positive one
  sound: A positive exponent multiplies by the base repeatedly, and a negative one divides by it repeatedly.
  reteach: Make a table of the powers of 2, from an exponent of 3 down to −3.
  standards: [8.EE.A.1]
  says: You can't have minus copies, so I leave the minus out.
  phrasings:
    - They ignore the minus sign in a negative exponent
  hints:
    - Have you used the minus sign?
    - What happens to a power when its exponent goes down by one?
    - Start at 10² and divide by 10 four times, lowering the exponent each time. Are you back at 100?
  examples:
    fires: {"3^-2": "9", "2^-3": "8"}
    near: {"3^-2": "-9"}
- id: fractional-power-is-a-reciprocal
  subject: mathematics
  grades: 9-12
  title: A fractional exponent makes a fraction
  belief: a fraction in the exponent puts the power on the bottom of a fraction
  sound: The denominator of an exponent names a root. It is a negative exponent that makes a reciprocal.
  reteach: Multiply 9 to the power 1/2 by itself by adding the exponents, and ask what number does that.
  standards: [HSN-RN.A.1]
  says: The power is one over something, so the answer is one over that power.
  hints:
    - What do you do with the exponents when you multiply powers of one base?
    - Which kind of exponent means one over?
    - Two copies of 100^(1/2) multiply to make 100. Does your way give a number that does that?
  examples:
    fires: {"9^(1/2)": "1/81", "8^(1/3)": "1/512"}
    near: {"9^(1/2)": "4.5"}
- id: fractional-index-half-used
  subject: mathematics
  grades: 9-12
  title: Only one part of a fractional index is used
  belief: a fractional index needs only its root or only its power, so that 8^(2/3) is 2 or 64
  sound: The bottom gives the root and the top gives the power. The cube root of 8 is 2, and 2² is 4.
  reteach: Write the root and the power as two separate steps.
  standards: [HSN-RN.A.1]
  says: The fraction means a root, so I did that and stopped.
  hints:
    - What does the bottom of the index tell you to do?
    - What does the top tell you to do?
    - 2/2 is 1. What is 100 to the power 2/2?
  examples:
    fires: {"27^(2/3)": "3", "4^(3/2)": "64"}
    near: {"27^(2/3)": "18"}
