numbers:
  - '(?:outlier|extreme value)(?: of| like| such as| is| at| to)? {last}'
topics:
  - the mean as a balance point
  - mean versus median
  - How does an outlier affect the mean?
  - Show that one extreme value pulls the mean but leaves the median alone
  - When is the median a better average than the mean?
  - One very high score drags up the class average
  - measures of center and which one to use
  - averages
phrasings:
  - Kids confuse the mean with the median
  - They think the average is always the number in the middle
  - For 2, 3, 4, 5, 40 students say the mean is 4
  - Students believe half of the data must be above the average
  - Pocket money was 2, 2, 3, 4 and 39, and Arun gave the middle one as the average
  - The boss earns a million and the staff earn very little, yet they think the average wage is typical
  - The mean and the median are always the same, they think
  - They line the numbers up and pick the central one when I ask for the mean
  - A giant joins a group of children and they expect the average height to stay put
  - One huge number in the list shouldn't matter much, they say
  - Half of any class has to be below average, they insist
  - They use mean and middle as the same word
