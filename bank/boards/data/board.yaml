title: Towers and cards
standard: 6.SP.B.5c
topics: [averages, median_and_range]
examples:
  zeros-do-not-count:
    problem: Mean of 7, 0, 3, 2
    answer: "4"
    title: Does an empty tower count?
    sentence: My students leave out the zeros when they count the values for a mean.
  median-without-ordering:
    problem: Median of 8, 3, 14, 5, 6
    answer: "14"
    title: Which is in the middle?
    sentence: My students take the middle number of the list as the median, without putting the numbers in order.
  range-is-the-biggest:
    problem: Range of 9, 15, 6, 11, 8
    answer: "15"
    title: What is the range?
    sentence: My students think that the range is the biggest value.
