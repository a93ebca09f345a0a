title: Percent and ratio bars
standard: 6.RP.A.3
topics: [percent_of_an_amount, percent_change, reverse_percentages, ratio_and_rate, sharing_in_a_ratio]
examples:
  divide-by-the-percentage:
    problem: 15% of 80
    answer: "5.33"
    title: 15% of 80
    sentence: My students find a percent of an amount by dividing the amount by the percentage.
  change-over-the-new-amount:
    problem: Percentage change from 40 to 50
    answer: 20%
    title: From 40 to 50
    sentence: For a percent change, my students divide by the new amount instead of the starting one.
  undo-with-the-same-percentage:
    problem: What number decreased by 25% is 60?
    answer: "75"
    title: The price before the sale
    predict:
      ask: With 25% off, a coat costs $60. How many dollars did it cost before the sale?
    sentence: To undo a discount, my students add the same percentage to the sale price.
  proportion-scaled-backwards:
    problem: If 4 pounds cost $6, how much does 1 pound cost?
    answer: 2/3
    title: "Unit price: 4 pounds of apples for $6"
    sentence: My students divide the wrong way round when they find a unit rate or a unit price.
    predict:
      ask: 4 pounds of apples cost $6. How many dollars does 1 pound cost?
      do: Green is pounds of apples, and orange is dollars. Drag the bar back to {size} pound.
      why: Which did you share out, the dollars or the pounds?
      because: The price of 1 pound is the dollars shared equally among the pounds. 6 ÷ 4 = 1.5, so each pound costs
        $1.50. Dividing 4 by 6 answers another question, which is how many pounds you get for $1.
  ratio-in-either-order:
    problem: "Compare the ratios 2 : 3 and 3 : 2"
    answer: "="
    title: "Is 2 : 3 the same as 3 : 2?"
    sentence: My students think that the order of a ratio does not matter, so 2:3 and 3:2 are the same.
  ratio-is-a-fraction-of-the-total:
    problem: "Share 30 in the ratio 2 : 3"
    answer: 20, 10
    title: "Boys to girls, 2 : 3"
    predict:
      ask: "In a class of 30, the ratio of boys to girls is 2 : 3. How many boys and how many girls are there?"
      do: Green is boys, and orange is girls. Drag to fill the boxes equally, until all 30 are shared out.
    sentence: My students think that if boys to girls is 2:3, then 2/3 of the class are boys.
