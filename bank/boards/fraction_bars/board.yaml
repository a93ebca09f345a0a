title: Fraction bars
standard: 5.NF.A.1
topics:
  - adding_fractions
  - calculating_with_mixed_numbers
  - comparing_fractions
  - converting_percentages
  - dividing_fractions
  - fraction_operations
  - fractions_and_decimals
  - fractions_of_amounts
  - mixed_numbers
  - simplifying_fractions
examples:
  smaller-fraction-from-larger:
    problem: 3 1/4 − 1 3/4
    answer: 2 1/2
    title: Breaking into a whole
    sentence: When they subtract mixed numbers, my students take the smaller fraction from the larger, whichever comes first.
  compare-the-gaps:
    problem: Compare 2/3 and 5/6
    answer: "="
    title: One piece missing from each
    sentence: My students think that two fractions are equal if each is one piece short of a whole.
  stop-at-one-part:
    problem: 3/5 of 30
    answer: "6"
    title: Three fifths of 30
    sentence: To find a fraction of an amount, my students divide by the bottom and then stop.
  fraction-bar-is-a-point:
    problem: Write 2/5 as a decimal
    answer: "2.5"
    title: Two fifths as a decimal
    sentence: My students turn a fraction into a decimal by swapping the bar for a point.
  improper-by-adding-the-whole:
    problem: Write 2 3/4 as an improper fraction
    answer: 5/4
    title: How many quarters?
    sentence: To make an improper fraction, my students add the whole number to the top.
