- id: stop-at-one-part
  subject: mathematics
  grades: 3-5
  title: Stopping at one part
  belief: you find a fraction of an amount just by dividing by the bottom
  sound: Dividing by the denominator finds one part. The numerator says how many of those parts are wanted.
  reteach: Share 12 counters into 4 groups, and pick up 1/4, then 2/4, then 3/4.
  standards: [4.NF.B.4, 5.NF.B.4a]
  says: I divide by the bottom number, and that's the answer.
  phrasings:
    - For a fraction of an amount they divide by the denominator and forget to multiply by the numerator
    - They find one part and stop
    - They only ever work out the unit fraction of a quantity
  hints:
    - Have you used both numbers in the fraction?
    - How many of the equal groups does the fraction ask for?
    - Try your way on 1/3 of 6 and on 2/3 of 6. Should they be the same?
  examples:
    fires: {"3/4 of 20": "5", "2/7 of 35": "5"}
    near: {"3/4 of 20": "60"}
- id: divide-by-top-multiply-by-bottom
  subject: mathematics
  grades: 3-5
  title: Divide by the top and multiply by the bottom
  belief: you find a fraction of an amount by dividing by the top and multiplying by the bottom
  sound: The denominator is the number of equal groups, so it divides. The numerator is the number of groups taken, so it multiplies.
  reteach: Draw a bar for 12, cut it into thirds, and shade two. Ask whether 18 could fit in the bar.
  standards: [5.NF.B.4a]
  says: I divide by the top and times by the bottom.
  phrasings:
    - For a fraction of an amount they divide by the numerator and multiply by the denominator
    - They use the fraction upside down when finding a fraction of a number
    - They swap the two steps' numbers in a fraction of a quantity
  hints:
    - Should your answer be more or less than the whole amount?
    - Which number in the fraction says how many equal groups to make?
    - Try your way on 2/3 of 6 sweets. Are there that many sweets?
  examples:
    fires: {"2/3 of 12": "18", "3/4 of 24": "32"}
    near: {"2/3 of 12": "4"}
- id: fraction-of-means-take-away
  subject: mathematics
  grades: 3-5
  title: A fraction of an amount is taken away
  belief: finding a fraction of an amount means taking something away from it
  sound: A fraction of an amount is the part itself, found by equal sharing. Nothing is subtracted unless what is left is asked for.
  reteach: Share 12 counters into 4 groups, and name one group as 1/4 of 12 and the rest as 3/4 of 12.
  standards: [4.NF.B.4, 5.NF.B.4a]
  says: A fraction makes it smaller, so I take away.
  phrasings:
    - They subtract when asked for a fraction of a number
    - They read "of" as "off" with fractions
    - A fraction of a quantity gets taken away from it
  hints:
    - Does the problem ask for a part, or for what is left?
    - How could you share the amount into equal groups?
    - Try your way on 1/10 of 20. Do ten lots of your answer make 20?
  examples:
    fires: {"1/5 of 40": "35", "2/3 of 12": "4"}
    near: {"1/5 of 40": "200"}
- id: multiply-by-the-top-only
  subject: mathematics
  grades: 3-5
  title: Multiplying by the top only
  belief: you find a fraction of an amount just by multiplying by the top
  sound: The numerator counts parts of the amount, not copies of it. The amount must also be divided by the denominator.
  reteach: Set 3 lots of 8 counters beside 3 quarters of 8 counters.
  standards: [5.NF.B.4a]
  says: Of means times, so I times by the top number.
  phrasings:
    - For a fraction of an amount they multiply by the numerator and forget to divide
  hints:
    - Should your answer be more or less than the whole amount?
    - What does the bottom of the fraction tell you to do?
    - Try your way on 2/3 of 6 sweets. Are there that many sweets?
  examples:
    fires: {"3/4 of 20": "60", "2/7 of 35": "70"}
    near: {"3/4 of 20": "5"}
- id: share-by-the-top
  subject: mathematics
  grades: 3-5
  title: Sharing by the top
  belief: you find a fraction of an amount by dividing by the top
  sound: The denominator gives the number of equal groups, and the numerator gives how many of them to take.
  reteach: Find 2/3 and 2/6 of 12 counters, and ask why halving cannot give both.
  standards: [5.NF.B.4a]
  says: I share it by the top number.
  phrasings:
    - For a fraction of an amount they divide by the numerator
  hints:
    - Have you used both numbers in the fraction?
    - Which number says how many equal groups make the whole?
    - Try your way on 2/2 of 10. Do two halves give you the whole amount?
  examples:
    fires: {"3/4 of 24": "8", "2/7 of 28": "14"}
    near: {"3/4 of 24": "6"}
- id: multiply-by-the-bottom
  subject: mathematics
  grades: 3-5
  title: Multiplying by the bottom
  belief: you multiply by the bottom to find a fraction of an amount
  sound: The denominator cuts the amount into equal parts, so the amount is divided by it.
  reteach: Set 4 lots of 8 counters beside a quarter of 8 counters.
  standards: [4.NF.B.4, 5.NF.B.4a]
  says: Of means times, so I times by the bottom number.
  phrasings:
    - For a fraction of an amount they multiply by the denominator instead of dividing
  hints:
    - Should your answer be more or less than the whole amount?
    - Does the bottom of a fraction make copies, or cut into parts?
    - Try your way on 1/2 of 10 sweets. Is that half of them?
  examples:
    fires: {"1/5 of 40": "200", "2/3 of 12": "72"}
    near: {"1/5 of 40": "35"}
