- id: quotient-zero-is-skipped
  subject: mathematics
  grades: 3-5
  title: A zero is left out of the quotient
  belief: when the divisor does not go into a digit, you write nothing and move on
  sound: A place with no whole groups needs a zero, or the digits before it lose their value.
  reteach: Estimate first, then share blocks and record how many hundreds, tens and ones each person gets.
  standards: [4.NBT.B.6, 5.NBT.B.6, 6.NS.B.2]
  says: It didn't go, so I just went on to the next digit.
  phrasings:
    - They leave out the zero in the middle of a quotient
    - In long division they skip the placeholder when the divisor doesn't go
    - Zeros go missing from their bus stop answers
  hints:
    - About how big should your answer be?
    - What do you write for a place where it does not go?
    - Try your way on 202 ÷ 2. Do two of your answer make 202?
  examples:
    fires: {"618 ÷ 6": "13", "8.16 ÷ 4": "2.4"}
    near: {"618 ÷ 6": "130"}
- id: remainder-is-not-carried
  subject: mathematics
  grades: 3-5
  title: Leftovers are not passed on
  belief: you divide each digit by itself and forget what is left over
  sound: What is left in one place is exchanged for ten times as many in the next, and shared there.
  reteach: Share rods and cubes, and ask what can be done with the rod that nobody can have whole.
  standards: [4.NBT.B.6, 5.NBT.B.6]
  says: I see how many times it goes into each digit.
  phrasings:
    - They don't carry the remainder to the next digit in short division
    - In the bus stop method leftovers are dropped at each step
    - Each digit gets divided separately
  hints:
    - Was anything left over after the first digit?
    - Where should that leftover go?
    - Try your way on 30 ÷ 2. Do two of your answer make 30?
  examples:
    fires: {"75 ÷ 3": "21", "256 ÷ 4": "61"}
    near: {"75 ÷ 3": "24"}
- id: remainder-after-the-point
  subject: mathematics
  grades: 3-5
  title: The remainder goes after the point
  belief: the remainder is the digit after the decimal point
  sound: The remainder still has to be divided. A remainder of 2 shared among 5 is 2/5, which is 0.4.
  reteach: Share 17 dollars among 5 people, changing the last 2 dollars into dimes.
  standards: [5.NF.B.3, 5.NBT.B.7, 6.NS.B.3]
  says: It's 3 remainder 2, so that's 3.2.
  phrasings:
    - They write the remainder as a decimal digit
    - Remainder two becomes point two
    - They think a remainder and the tenths are the same thing
  hints:
    - Has the leftover been shared out yet?
    - If you multiply your answer back, do you get the starting number?
    - Try your way on 3 ÷ 2. Is that what each of two people gets from three dollars?
  examples:
    fires: {"17 ÷ 5": "3.2", "27 ÷ 4": "6.3"}
    near: {"17 ÷ 5": "3"}
- id: remainder-is-thrown-away
  subject: mathematics
  grades: 3-5
  title: The remainder is thrown away
  belief: a division is finished once you have the number of whole groups
  sound: What is left is part of the answer, as a remainder, a fraction or a decimal.
  reteach: Multiply the answer back, find what is missing, and share that by cutting it up.
  standards: [4.NBT.B.6, 4.OA.A.3, 5.NF.B.3]
  says: That bit didn't fit, so I left it.
  phrasings:
    - They ignore the remainder
    - They drop what is left over at the end of a division
    - They give only the whole number part of a quotient
  hints:
    - If you multiply your answer back, is anything missing?
    - What could you do with the part that is left over?
    - Try your way on 3 cakes shared between 2 people. Has all the cake been given out?
  examples:
    fires: {"17 ÷ 5": "3", "130 ÷ 4": "32"}
    near: {"17 ÷ 5": "3.2"}
- id: divisor-is-split-into-places
  subject: mathematics
  grades: 3-5
  title: The divisor is split into tens and ones
  belief: you can divide by the tens and by the ones separately
  sound: The divisor is the size of one whole group. The amount being shared may be split into parts, but the divisor may not.
  reteach: List multiples of the whole divisor, and check the split answer by multiplying back.
  standards: [5.NBT.B.6, 6.NS.B.2]
  says: I divided by the tens, then by the ones, and put the answers together.
  hints:
    - How big is one whole group?
    - If you multiply your answer back, do you get the starting number?
    - Try your way on 11 ÷ 11. How many elevens are in eleven?
  examples:
    fires: {"84 ÷ 42": "22", "60 ÷ 12": "36"}
    near: {"84 ÷ 42": "20"}
- id: cancelled-zeros-are-put-back
  subject: mathematics
  grades: 3-5
  title: Zeros are put back after dividing
  belief: you take the zeros off both numbers, divide, and put the zeros back as in multiplying
  sound: Dividing both numbers by ten leaves the quotient the same, so zeros that cancel do not come back.
  reteach: Read 600 ÷ 20 as 60 tens divided by 2 tens, and check by multiplying.
  standards: [5.NBT.A.2, 5.NBT.B.6]
  says: I cover the zeros, do the easy one, and stick the zeros back on.
  hints:
    - If you multiply your answer back, do you get the starting number?
    - When both numbers get ten times smaller, does the number of groups change?
    - Try your way on 20 ÷ 10. How many tens are in twenty?
  examples:
    fires: {"600 ÷ 20": "300", "80 ÷ 40": "200"}
    near: {"600 ÷ 20": "3"}
