- id: mean-is-the-middle-value
  subject: mathematics
  grades: 6-8
  title: The mean is the middle value
  belief: the mean is always the middle value of the data
  sound: The middle value is the median. The mean is the balance point, where the distances above and below have equal totals, so an outlier pulls it away from the median.
  reteach: Balance five coins on a ruler, slide the last one outwards, and compare the new balance point with the middle coin.
  standards: [6.SP.B.5c, 6.SP.B.5d]
  says: I put them in order and pick the middle.
  phrasings:
    - They give the median when the question wants the mean
    - They find the middle number instead of the mean
  hints:
    - Which kind of average does the problem ask for?
    - If every value were your answer, would the total be the same?
    - Three children have 0, 0 and 9 sweets, and share them equally. Does each get the middle number?
  examples:
    fires: {"Mean of 2, 3, 10": "3", "Mean of 1, 9, 4, 2, 14": "4"}
    near: {"Mean of 2, 3, 10": "15"}
- id: mean-is-the-total
  subject: mathematics
  grades: 6-8
  title: The mean is the total
  belief: you find the mean just by adding the values
  sound: The mean is the total shared equally, so the total is divided by the number of values.
  reteach: Level three towers of cubes, and compare one tower with the whole pile.
  standards: [6.SP.B.5c]
  says: I add them all up.
  phrasings:
    - For the mean they add up the data and forget to divide
    - They give the sum of the values as the average
    - They never divide the total by how many numbers there are
  hints:
    - Is your answer between the smallest and the biggest value?
    - If the total were shared equally, among how many would it be shared?
    - Three children are each 10 years old. Is their mean age 30?
  examples:
    fires: {"Mean of 2, 3, 10": "15", "Mean of 1, 9, 4, 2, 14": "30"}
    near: {"Mean of 2, 3, 10": "3"}
- id: average-is-the-commonest
  subject: mathematics
  grades: 6-8
  title: Every average is the commonest value
  belief: the mean or the median is the value that appears most often
  sound: The commonest value is the mode. The mean shares the total equally, and the median is the middle value in order.
  reteach: Find all three for 1, 1, 2, 6 and 10, and label each on a dot plot.
  standards: [6.SP.B.5c]
  says: I pick the one that there's most of.
  phrasings:
    - They give the mode when the question wants the mean
    - They find the mode instead of the median
    - Average means the most frequent number to them
  hints:
    - Which kind of average does the problem ask for?
    - What is the name for the value that appears most often?
    - Three children have 0, 0 and 9 sweets, and share them equally. Does each get the commonest number?
  examples:
    fires: {"Mean of 2, 2, 5, 11": "2", "Median of 1, 1, 4, 6, 9": "1"}
    near: {"Mean of 2, 2, 5, 11": "20"}
- id: mean-always-divides-by-two
  subject: mathematics
  grades: 6-8
  title: The mean always halves
  belief: you find a mean by adding and halving, however many values there are
  sound: The total of all the values is divided by how many there are. That is 2 only for two values.
  reteach: Level four towers of cubes, and count how many towers share the total.
  standards: [6.SP.B.5c]
  says: I add them, or add the biggest and smallest, and halve it.
  phrasings:
    - They divide the total by two to get any average
    - However long the list is, they halve the sum for the mean
    - They don't divide by the number of values, always by two
  hints:
    - How many values are there?
    - If every value were your answer, would the total be the same?
    - Three children have 0, 0 and 6 sweets, and share them equally. Does your way give what each gets?
  examples:
    fires: {"Mean of 2, 3, 10": "7.5", "Mean of 1, 9, 4, 2, 14": "15"}
    near: {"Mean of 2, 3, 10": "15"}
- id: zeros-do-not-count
  subject: mathematics
  grades: 6-8
  title: Zeros do not count
  belief: a zero is left out when you count the values for a mean
  sound: A zero is a value like any other. It adds nothing to the total, but it takes a share.
  reteach: Level towers of 4, 5 and 0 cubes, keeping a place for the empty one.
  standards: [6.SP.B.5c]
  says: Zero is nothing, so I don't count it.
  phrasings:
    - They skip the zeros in the data when working out a mean
    - A score of zero isn't counted in the average
    - They divide by the number of non-zero values
  hints:
    - How many values are in the list?
    - Does a zero tell you something that happened?
    - You have 10 sweets and a friend has 0. If you share equally, do you each get 10?
  examples:
    fires: {"Mean of 4, 0, 8": "6", "Mean of 0, 3, 5, 0, 7": "5"}
    near: {"Mean of 4, 0, 8": "12"}
- id: only-the-last-value-is-divided
  subject: mathematics
  grades: 6-8
  title: Only the last value is divided
  belief: you can write the adding and the dividing for a mean in one line, with no brackets
  sound: Division comes before addition, so without brackets only the last value is divided. Find the total first.
  reteach: Work out 4 + 6 ÷ 2 and (4 + 6) ÷ 2, and ask which lies between 4 and 6.
  standards: [6.SP.B.5c, 5.OA.A.1]
  says: I type all the adds and then the divide, and press equals.
  phrasings:
    - They type the mean into a calculator without brackets, so only the last number is divided
  hints:
    - Is your answer between the smallest and the biggest value?
    - Did you divide the whole total?
    - Try your way on 10 and 10. Is the mean 10?
  examples:
    fires: {"Mean of 2, 4, 9": "9", "Mean of 1, 9, 2, 8": "14"}
    near: {"Mean of 2, 4, 9": "15"}
- id: mode-is-how-often
  subject: mathematics
  grades: 6-8
  title: The mode is how often
  belief: the mode is the number of times that the commonest value appears
  sound: The count shows which value is commonest. The mode is that value itself.
  reteach: Make a dot plot, and read the label under the tallest stack.
  standards: [6.SP.B.5c]
  says: I count how many times it comes up.
  phrasings:
    - They give the highest frequency as the mode
    - For the mode they write how many times it occurs instead of the value
    - They report the count, not the most common number itself
  hints:
    - Is your answer a value, or a count of values?
    - Which value did you count?
    - Three children are each 10 years old. Is their commonest age 3?
  examples:
    fires: {"Mode of 7, 9, 7, 4, 7": "3", "Mode of 5, 8, 5, 11": "2"}
    near: {"Mode of 7, 9, 7, 4, 7": "9"}
- id: mode-is-the-biggest
  subject: mathematics
  grades: 6-8
  title: The mode is the biggest
  belief: the mode is the biggest value
  sound: The mode is the value that appears most often, whatever its size.
  reteach: Make a dot plot, and compare the tallest stack with the dot furthest right.
  standards: [6.SP.B.5c]
  says: Mode means most, so I pick the biggest.
  phrasings:
    - They think the mode is the largest number in the list
    - They hear most and choose the maximum for the mode
    - The highest value is given as the mode
  hints:
    - Does most mean the biggest here, or the most often?
    - How many times does each value appear?
    - Three children are aged 1, 1 and 12. Which age is the commonest?
  examples:
    fires: {"Mode of 7, 9, 7, 4, 7": "9", "Mode of 5, 8, 5, 11": "11"}
    near: {"Mode of 7, 9, 7, 4, 7": "3"}
