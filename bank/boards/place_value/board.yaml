title: Place-value columns
standard: 5.NBT.A.1
topics: [written_addition, written_subtraction, adding_decimals, placing_the_point]
examples:
  carry-is-dropped:
    problem: 38 + 25
    answer: "53"
    title: Where does the ten go?
    sentence: My students write the ones digit of a column's total and forget to carry the ten.
  smaller-digit-from-larger:
    problem: 52 − 27
    answer: "35"
    title: Too few ones to take away
    sentence: My students always take the smaller digit from the larger one when they subtract in columns.
  line-up-the-last-digits:
    problem: 0.32 + 0.5
    answer: "0.37"
    title: Tenths go with tenths
    sentence: My students line up the last digits instead of the decimal points when they add decimals.
  times-ten-adds-a-zero:
    problem: 3.4 × 10
    answer: "3.40"
    title: Ten times as much
    sentence: My students think that multiplying by 10 just puts a zero on the end, even for a decimal.
  decimal-zeros-do-nothing:
    problem: The value of the digit 7 in 32.07
    answer: "0.7"
    title: What is a digit worth?
    sentence: My students ignore a zero after the decimal point, and read the 7 in 32.07 as seven tenths.
