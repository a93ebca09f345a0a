- id: median-without-ordering
  subject: mathematics
  grades: 6-8
  title: The median is the middle of the list as written
  belief: the median is in the middle of the list, whatever order it is in
  sound: The median is the middle by size, so the values must be put in order first.
  reteach: Line up five children at random and then by height, and see who is in the middle.
  standards: [6.SP.B.5c]
  says: I go to the middle of the list.
  phrasings:
    - They forget to sort the data before finding the median
    - They pick the middle number of an unordered list
    - They don't put the numbers in order for the median
  hints:
    - Are the values in order of size?
    - How many values are below your answer, and how many are above?
    - Try your way on 1, 100, 2 and then on 1, 2, 100. Should the same values have two medians?
  examples:
    fires: {"Median of 5, 12, 1, 7, 9": "1", "Median of 4, 20, 2, 8": "11"}
    near: {"Median of 5, 12, 1, 7, 9": "12"}
- id: median-is-one-of-the-middle-two
  subject: mathematics
  grades: 6-8
  title: One of the middle two will do
  belief: with two values in the middle, either of them is the median
  sound: With an even number of values, the median is halfway between the middle two.
  reteach: Fold an ordered strip of four numbers in half, and see where the crease falls.
  standards: [6.SP.B.5c]
  says: There are two in the middle, so I pick one.
  phrasings:
    - With an even number of values they pick one of the two middle numbers as the median
    - They don't average the middle pair for the median
    - They give both central values instead of going halfway between them
  hints:
    - Is there one middle value, or are there two?
    - Are there as many values below your answer as above it?
    - Mark 10 and 20 on a number line. Is either of them in the middle of the two?
  examples:
    fires: {"Median of 4, 20, 2, 8": "4", "Median of 1, 3, 7, 15": "7"}
    near: {"Median of 4, 20, 2, 8": "11"}
- id: every-average-is-the-mean
  subject: mathematics
  grades: 6-8
  title: Every average is the mean
  belief: you add and divide to find the median or the mode
  sound: Adding and dividing finds the mean. The median is the middle value in order, and the mode is the commonest.
  reteach: Find all three for 1, 1, 2, 6 and 10, and label each on a dot plot.
  standards: [6.SP.B.5c]
  says: It's an average, so I add them up and divide.
  phrasings:
    - They give the mean when the question wants the median
    - They work out the mean instead of the mode
    - Whichever average I ask for, they add up and divide
  hints:
    - Which kind of average does the problem ask for?
    - Which kind do you get by adding and dividing?
    - Try your way on 1, 2 and 30. Do you get the middle value?
  examples:
    fires: {"Median of 2, 3, 10": "5", "Mode of 2, 2, 5, 11": "5"}
    near: {"Median of 2, 3, 10": "8"}
- id: range-from-first-and-last
  subject: mathematics
  grades: 6-8
  title: The range uses the ends of the list
  belief: the range is the difference between the first and last values in the list
  sound: The range is the largest value minus the smallest, wherever they are in the list.
  reteach: Plot an unordered list on a number line, and measure from end to end.
  standards: [6.SP.B.5c]
  says: I take the numbers at the two ends away from each other.
  phrasings:
    - For the range they subtract the first number from the last without ordering
    - They use the ends of the unsorted list for the range
    - They don't look for the largest and smallest when finding the range
  hints:
    - Which value is the biggest, and which is the smallest?
    - Are those the two that you used?
    - Try your way on 1, 100, 2. Does it show how spread out they are?
  examples:
    fires: {"Range of 5, 12, 1, 7, 9": "4", "Range of 4, 20, 2, 7": "3"}
    near: {"Range of 5, 12, 1, 7, 9": "12"}
- id: range-is-the-biggest
  subject: mathematics
  grades: 6-8
  title: The range is the biggest value
  belief: the range is how high the values go
  sound: The range is the distance from the smallest value to the largest, so it needs both.
  reteach: Compare 1, 5, 10 with 8, 9, 10 on a number line.
  standards: [6.SP.B.5c]
  says: The range is the biggest number.
  phrasings:
    - They give the maximum as the range
    - They forget to subtract the smallest value for the range
    - The range is just the highest number to them
  hints:
    - Where do the values start, and where do they end?
    - How far is it between those two?
    - Three children are each 10 years old. Are their ages spread over 10 years?
  examples:
    fires: {"Range of 5, 12, 1, 7, 9": "12", "Range of 4, 20, 2, 7": "20"}
    near: {"Range of 5, 12, 1, 7, 9": "4"}
- id: range-is-an-average
  subject: mathematics
  grades: 6-8
  title: The range is an average
  belief: the range is a middle or typical value
  sound: The range measures spread. The mean and the median measure the centre.
  reteach: Compare 4, 5, 6 with 0, 5, 10, which share a centre but not a range.
  standards: [6.SP.A.3, 6.SP.B.5c]
  says: I find the middle or the average, and call it the range.
  phrasings:
    - They work out the median or the mean when the question wants the range
    - They think the range is a kind of average
    - They give a middle value instead of the range
  hints:
    - Does the range tell you a typical value, or how spread out the values are?
    - Which two values show the spread?
    - Three children are each 10 years old. How far apart are their ages?
  examples:
    fires: {"Range of 5, 12, 1, 7, 9": "7", "Range of 2, 3, 10": "5"}
    near: {"Range of 5, 12, 1, 7, 9": "12"}
- id: average-is-the-range
  subject: mathematics
  grades: 6-8
  title: An average is the range
  belief: you find the mean or the median by taking the smallest value from the biggest
  sound: That difference is the range, which measures spread and says nothing about where the centre is.
  reteach: Compare 1, 2, 3 with 101, 102, 103, which share a range but not a centre.
  standards: [6.SP.A.3, 6.SP.B.5c]
  says: I do the biggest take away the smallest.
  phrasings:
    - They work out the range when the question wants the mean
    - They find the range instead of the median
    - For an average they do biggest minus smallest
  hints:
    - Does the problem ask for the centre of the values, or their spread?
    - What is the name for the biggest minus the smallest?
    - Try your way on three children who are each 10 years old. Is that their average age?
  examples:
    fires: {"Median of 2, 3, 10": "8", "Mean of 1, 9, 4, 2, 14": "13"}
    near: {"Median of 2, 3, 10": "5"}
