- id: negative-size-is-value
  subject: mathematics
  grades: 6-8
  title: The negative number further from zero is greater
  belief: −8 is greater than −3 because 8 is greater than 3
  sound: The greater number is higher, or further right, on the number line. Of two negative numbers, the one further from zero is less.
  reteach: Mark −3 and −8 on a thermometer, and ask two separate questions, which is warmer and which is further from zero.
  standards: [6.NS.C.7a, 6.NS.C.7b, 6.NS.C.7d]
