# The mean, median, mode and range of a list.
lexicons:
  average:
    entries:
      mean: [average, mean average]
      median: []
      mode: [modal]
      range: []
kinds:
  average:
    title: The mean of some numbers
    slots: {average: {type: average, label: Find the, default: mean}, numbers: {type: number, label: Of, many: true}}
    says: What is the {average} of {numbers}?
    problem: "{average} of {numbers}"
    story: true
    unit: numbers
    wordings:
      all:
        - Can you find the mean of these numbers for me, 2, 3, 10?
        - How would you work out the average of 4, 0 and 8?
        - Here are some numbers, 1, 1, 4, 10. What's the mean?
        - What is the mean for the data set 5, 7, 7, 21?
        - My test scores were 6, 7, 7 and 12. What is my average score?
        - A team scored 0, 2, 2 and 8 goals. What's the mean number of goals per game?
        - The children are aged 4, 5 and 12. What is their mean age?
        - Some plants are 10 cm, 12 cm and 20 cm tall. Find the average height.
        - Ann has 2 sweets, Bo has 3 and Cy has 10. How many do they have on average?
        - I read 10 pages on Monday, 0 on Tuesday and 20 on Wednesday. What is the daily average?
        - They earn $10, $10 and $70. What is the mean pay?
        - Average these, 3, 9, 12, 20
        - Four families have 0, 1, 1 and 6 children. What is the mean number of children?
        - 5 pupils own 2, 2, 3, 8 and 15 books. What's the average number of books?
        - Three people have £4, £6 and £50. What is the mean amount of money?
        - Over 4 weeks Tom saved 5, 5, 0 and 30 dollars. How much did he save on average?
        - In 3 quizzes Zara scored 4, 5 and 9. What was her mean score?
        - Six dogs weigh 3, 4, 4, 5, 6 and 20 kg. Find their mean weight.
        - Three sisters are 6, 7 and 17 years old. What is their average age?
        - The shoe sizes are 3, 3, 4, 5, 10. What's the average size?
        - Try 2, 4, 4, 7, 23
        - 1, 3, 4, 9, 18
        - What about 0, 6, 9?
        - Now do these, 8, 1, 1, 30
        - If the numbers are 10, 0, 0 and 2, what would the mean be?
        - What would the average be if the values were 4, 4, 4, 6, 22?
        - What's the median of this list, 9, 1, 4, 4, 12?
      average: [What is the median of those?, And the mode of the same numbers?, Now find the mean of that list., What's the range of them?]
  one_more:
    slots: {average: {type: average, default: mean}, extra: number, numbers: {type: number, many: true}}
    says: What is the {average} of {numbers}, {extra}?
    problem: "{average} of {numbers}, {extra}"
    wordings:
      extra:
        - What if I add 100 to the list?
        - Now put a 0 in as well. What is the mean?
        - Add another number, 20. What's the average now?
        - What happens to the mean if we include 50?
        - Suppose there is also a 30 in the set.
        - What if we add a 0?
        - Now add 40 to the set.
        - Add a 12 to those numbers.
        - What if there was a 9 as well?
        - Put in a 25 too.
  average_claim:
    slots: {average: average, offered: number, numbers: {type: number, many: true}}
    says: Someone says that {offered} is the {average} of {numbers}. Are they right?
    problem: "{average} of {numbers}"
    against: "{offered}"
    claims: {same: "Yes", different: "No, {answer}"}
    replies: {same: "Yes, it's {answer}.", different: "No, I get {answer}."}
    story: true
    wordings:
      all:
        - Is 3 the mean of 2, 3 and 10?
        - Leo got 6 for the average of 4, 0, 8. Is he right?
        - Is 4 the average of 1, 3, 8?
      average numbers offered:
        - My friend says the mean of 2, 3, 10 is 3. Is she right?
        - Ola thinks the average of 3, 3, 9 is 3. Is she right?
        - Ben works out the mean of 1, 4, 4 and 11 and gets 4. Do you agree?
        - Is the average of 1, 1, 4 and 10 equal to 4?
        - Sam thinks the mean of 4, 0 and 8 is 6. Do you agree?
        - True or false, the mean of 5, 5 and 20 is 10.
  total:
    slots: {numbers: {type: number, many: true}}
    says: What is the total of {numbers}?
    problem: The total of {numbers}
    wordings:
      all: ["What do 2, 3, 7 and 10 add up to?"]
      none: [What do those numbers add up to?, What is their total?, What's the sum of them all?]
  total_from_mean:
    slots: {count: count, mean: number}
    problem: "{count} × {mean}"
    story: true
    wordings:
      all:
        - The mean of 4 numbers is 6. What is their total?
        - 5 friends have a mean of 8 stickers each. How many stickers do they have altogether?
        - 3 boys have a mean of 4 pets. How many pets are there in total?
        - The average of 8 marks is 5. What is the sum of the marks?
        - In 6 games a team scored an average of 2 goals. How many goals is that in all?
      mean count: [The mean score is 7 and there are 5 scores. What do they add up to?]
  mean_from_total:
    slots: {count: count, total: number}
    problem: "{total} ÷ {count}"
    story: true
    wordings:
      all: [The total of 5 numbers is 40. What is the mean?, 6 children have 30 sweets between them. What is the mean?]
      total count: [A team scored 18 goals in 6 games. What is the mean per game?]
unread:
  - The mean of 3, 5 and another number is 6. What is the missing number?
  - I scored 70 and 80. What do I need next to average 80?
  - Give me 3 numbers with a mean of 5.
  - The mean is 4 and the total is 20. How many numbers are there?
  - Some scores add up to 35 and their mean is 7. How many scores?
  - Which has the bigger mean, 2, 3, 10 or 4, 5, 6?
  - 2 boxes hold 5 pens each and 1 box holds 8 each. What is the mean?
  - What if I take the 10 out of the list?
  - What if I add 2 to every number?
  - Ann has 2 sweets, Bo has 3 and Cy has 10. If they share them equally, how many does each get?
