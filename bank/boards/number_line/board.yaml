title: Number line
standard: 7.NS.A.1
topics:
  - adding_negative_numbers
  - crossing_zero
  - multiplying_negative_numbers
  - comparing_decimals
  - comparing_negative_numbers
  - rounding
  - rounding_decimals
  - rounding_to_any_step
  - significant_figures
  - inequalities
examples:
  subtracting-makes-smaller:
    problem: 3 − (−4)
    answer: "−1"
    title: Taking away a negative
    sentence: My students think that subtracting always makes a number smaller.
  two-negatives-make-positive:
    problem: −4 − 7
    answer: "11"
    title: Two minus signs
    sentence: My students think that two negatives always make a positive, even when they add or subtract.
  negative-times-negative-is-negative:
    problem: −3 × (−4)
    answer: "−12"
    title: A negative times a negative
    sentence: My students think that a negative times a negative is negative.
  shorter-decimal-is-larger:
    problem: "Which is larger: 2.4 or 2.46"
    answer: "2.4"
    title: Zooming in on decimals
    sentence: My students think that the decimal with fewer digits is larger, because tenths are bigger than hundredths.
  rounds-in-a-chain:
    problem: Round 3.46 to the nearest whole number
    answer: "4"
    title: Which mark is nearest?
    sentence: My students round one digit at a time from the right, so 3.46 becomes 3.5 and then 4.
  absolute-bars-do-nothing:
    problem: "|−7|"
    answer: "−7"
    title: What is absolute value?
    sentence: My students think that the absolute value of a negative number is still negative.
  inequality-never-turns:
    problem: Solve −2x < 6
    answer: x < −3
    title: When an inequality turns round
    sentence: My students keep the inequality sign the same when they divide by a negative number.
