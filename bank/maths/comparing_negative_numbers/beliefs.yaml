- id: negative-size-is-value
  subject: mathematics
  grades: 6-8
  title: The negative number further from zero is greater
  belief: −8 is greater than −3 because 8 is greater than 3
  sound: The greater number is higher, or further right, on the number line. Of two negative numbers, the one further from zero is less.
  reteach: Mark −3 and −8 on a thermometer, and ask two separate questions, which is warmer and which is further from zero.
  standards: [6.NS.C.7a, 6.NS.C.7b, 6.NS.C.7d]
  says: Eight is more than three, so minus eight is more than minus three.
  hints:
    - Where is each number on a number line?
    - Does being further from zero always make a number greater?
    - Think of −1 degree and −100 degrees. Which is warmer?
  examples:
    fires: {"Compare -8 and -3": ">", "Which is larger: -12 or 5": "-12"}
    near: {"Compare -3 and 8": ">"}
- id: zero-is-the-smallest-number
  subject: mathematics
  grades: 6-8
  title: Nothing is less than zero
  belief: zero is smaller than every other number, even a negative one
  sound: Zero lies between the negative and positive numbers. Every negative number is less than zero.
  reteach: Follow a thermometer down through zero, and ask whether it can still get colder.
  standards: [6.NS.C.5, 6.NS.C.7a]
  says: Zero is nothing, and you can't have less than nothing.
  phrasings:
    - Nothing can be less than zero, they tell me
    - They think negative numbers are greater than zero
    - They put zero first when ordering integers from least to greatest
  hints:
    - Where is zero on a number line?
    - What is on each side of it?
    - It is 0 degrees outside. Can it get any colder?
  examples:
    fires: {"Compare 0 and -4": "<", "Which is smaller: -7 or 0": "0"}
    near: {"Compare -8 and -3": ">"}
- id: negative-decimal-part-counts-up
  subject: mathematics
  grades: 6-8
  title: The decimal part of a negative counts upwards
  belief: the minus sign belongs to the whole part only, so a bigger decimal part makes a greater number
  sound: The sign applies to all of the number. −2.7 is seven tenths below −2, so it is less than −2.3.
  reteach: Reflect the tenths from 2 to 3 in zero, and label where each one lands.
  standards: [6.NS.C.6c, 6.NS.C.7a]
  says: They both start with minus two, so I go by the bit after the point.
  hints:
    - Which two whole numbers is each number between?
    - As the decimal part of a negative number grows, which way does it move?
    - One friend owes $1.10 and another owes $1.90. Who is better off?
  examples:
    fires: {"Compare -2.7 and -2.3": ">", "Which is larger: -5 or -5.4": "-5.4"}
    near: {"Compare -3.7 and -2.3": ">"}
- id: absolute-value-flips-the-sign
  subject: mathematics
  grades: 6-8
  title: Absolute value is the opposite
  belief: absolute value changes the sign of any number
  sound: Absolute value is distance from zero. It leaves a positive number as it is.
  reteach: Stand two students three steps to either side of zero, and ask each how far they walked.
  standards: [6.NS.C.7c]
  says: The bars swap the sign.
  phrasings:
    - They think absolute value means the opposite of a number
    - They make the absolute value of a positive number negative
    - The modulus bars always switch the sign, they say
  hints:
    - What does absolute value measure?
    - Can a distance be negative?
    - Take one step forwards from zero. How far from zero are you?
  examples:
    fires: {"|7|": "-7", "|9 - 4|": "-5"}
    near: {"|-7|": "-7"}
- id: absolute-bars-do-nothing
  subject: mathematics
  grades: 6-8
  title: Absolute value bars are just brackets
  belief: absolute value leaves every number as it is
  sound: Absolute value is distance from zero, so the absolute value of a negative number is positive.
  reteach: Give a diver's position and the diver's distance from the surface, and ask how the two numbers differ.
  standards: [6.NS.C.7c]
  says: The bars are like brackets, so I write what's inside.
  phrasings:
    - They think the absolute value of a negative number is still negative
    - They treat absolute value bars as ordinary brackets
    - They keep the minus sign when taking the modulus
  hints:
    - What does absolute value measure?
    - Can a distance be negative?
    - Take one step backwards from zero. How far from zero are you?
  examples:
    fires: {"|-7|": "-7", "|4 - 9|": "-5"}
    near: {"|7|": "-7"}
