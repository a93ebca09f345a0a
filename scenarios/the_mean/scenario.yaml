title: The mean
subject: mathematics
age: 11
misconception: mean-is-the-middle-value
beliefs:
  - id: mean-is-a-fair-share
    label: The mean is the total shared among all the values
    says: I added them all up and divided by how many there are.
    draws: I draw a tower of cubes for each number, and move cubes until every place is level. I get {answer}.
  - id: mean-is-the-middle-value
    label: The mean is the value in the middle of the ordered list
    says: I put them in order and went in from both ends until I got to the middle.
    draws: I draw towers from shortest to tallest, and cross them off from both ends. The middle is at {answer}.
  - id: average-is-the-commonest
    label: The mean is the value that appears most often
    says: I looked for the number that comes up the most.
    draws: I draw a dot over each number every time it comes up. The tallest stack is on {answer}.
  - id: zeros-do-not-count
    label: The mean is the total shared among the values that aren't zero
    says: I added them up and divided by how many there are. Zero is nothing, so it isn't one of them.
    draws: I draw a tower for each number, but a zero doesn't get one. Then I level the towers, and get {answer}.
sound: mean-is-a-fair-share
opening_working: I looked at all four numbers, and that's the one that stands for them best. The other two are just as far on each side.
understands: Try the mean of your own list, a short story with data, adding a value, or a question about what the mean tells you.
examples:
  - What is the mean of 2, 3, 10?
  - What is the mean of 4, 0, 8?
  - Where do you see averages in real life?
transfer: Five friends have 0, 1, 1, 3 and 20 stickers. Without calculating, say whether the mean is above or below the middle value, and why.
phrasebooks: [averages]
openings:
  - {kind: average, numbers: "{a=2..9}; {b=a+2}; {b}; {a+4}"}
  - {kind: average, numbers: "{a=2..9}; {b=a+3}; {b}; {a+6}"}
probes:
  - {kind: average, numbers: "{a=2..6}; {a}; {a+1}; {a+4}; {a+15}"}
  - {kind: average, numbers: "0; {a=3|6|9}; {a*3}; {a*8}"}
  - {kind: average, numbers: "0; {a=2|4|6}; {a}; {a*2}; {a*3}; {a*8}"}
checks:
  - {problem: "Mean of {a=2..6}, {b=a+9}, {a}, {c=a+1}, {d=a+10}", say: "In five games you score {a}, {b}, {a}, {c} and {d} points. What is your mean score?"}
  - {problem: "Mean of {a=3|6}, 0, {b=a*2}, {c=a*5}", say: "On four days you see {a}, 0, {b} and {c} birds. What is the mean number of birds a day?"}
  - {problem: "Mean of {a=4..9}, {a}, {b=a+12}", say: "Three cousins are aged {a}, {a} and {b}. What is their mean age in years?"}
  - {problem: "Mean of 0, {a=2|4|6}, {a}, {b=a*2}, {c=a*6}", say: "Five boats catch 0, {a}, {a}, {b} and {c} fish. What is the mean catch?"}
  - {problem: "Mean of {a=10..15}, {b=a+1}, {c=a+14}", say: "Three walks to school take {a}, {b} and {c} minutes. What is the mean time in minutes?"}
ideas:
  - ask: How do you find the mean?
    phrasings:
      - What is your method for the average?
      - What are the steps to work out a mean?
      - How do you calculate an average?
      - What's the rule for the mean?
      - Do you add them up and divide?
      - What do you divide by to get the mean?
      - How do you get the average of a set of numbers?
    stances:
      - {of: [mean-is-the-middle-value], says: "I put the numbers in order and find the middle.", working: "The average is the middle sort of number."}
      - {of: [average-is-the-commonest], says: "I look for the one that comes up most. If there isn't one, I add up and divide.", working: "The average is what you usually get."}
      - {says: "I add the numbers up and divide by how many there are.", working: "That shares them out evenly."}
  - ask: What does the mean tell you?
    phrasings:
      - What is the mean?
      - What does average mean?
      - What is an average?
      - Explain the mean in your own words.
      - What does the mean represent?
      - Is the mean like a fair share?
      - Is the mean a balance point?
    stances:
      - {of: [mean-is-the-middle-value], says: "It tells you the one in the middle.", working: "Half are smaller and half are bigger."}
      - {of: [average-is-the-commonest], says: "It tells you what comes up most.", working: "Average means normal."}
      - {says: "It tells you what each would get if it was all shared out evenly.", working: "The big ones top up the little ones."}
  - ask: Does a zero count when you find the mean?
    phrasings:
      - Someone else joins with nothing at all. Does the mean change?
      - Do you include 0 in the average?
      - What do you do if one of the numbers is 0?
      - Can you leave out zeros?
      - Does adding a zero change the mean?
      - If someone scores zero, do you count them?
      - Do you count the zero?
      - Why would you leave out the 0?
      - Does 0 count as a value?
      - What happens to the mean when there is a 0 in the data?
    stances:
      - {of: [zeros-do-not-count], says: "I leave a zero out.", working: "It's nothing, so there's nothing to count."}
      - {says: "A zero counts as one of the numbers.", working: "It's still somebody's score."}
  - ask: What does one very big value do to the mean?
    phrasings:
      - How does an outlier affect the average?
      - If the largest number gets much bigger, does the mean change?
      - Does an extreme value pull the mean?
      - What happens to the average if the top score is huge?
      - Do outliers matter?
      - What if one number is much bigger than the rest?
      - What happens when one value is really large?
      - Would a really big number change the mean?
      - Does one huge value make the average bigger?
    stances:
      - {of: [mean-is-the-middle-value], says: "Making the biggest one huge doesn't move the mean.", working: "The middle is still in the same place."}
      - {of: [average-is-the-commonest], says: "Making one of them huge doesn't move the mean, if another comes up more.", working: "It's only there once."}
      - {says: "Making the biggest one huge pulls the mean up.", working: "There's more in the total to share."}
  - ask: Is the mean the same as the median?
    phrasings:
      - What is the difference between the mean and the median?
      - Is the mean always the middle number?
      - Is the average always in the middle?
      - Can the mean and median be different?
      - Are half of the numbers always above the mean?
      - Do you just pick the middle one?
    stances:
      - {of: [mean-is-the-middle-value], says: "The mean and the median are both the middle one.", working: "They're two words for it."}
      - {says: "The median is the middle one, and the mean doesn't have to be.", working: "You find them in different ways."}
  - ask: Is the mean the same as the mode?
    phrasings:
      - What is the difference between the mean and the mode?
      - Is the average the most common number?
      - Is the mean the value that appears most often?
      - Can the mean and mode be different?
      - Do most people get the average score?
      - Is the average the number that comes up the most?
      - Is the mean whichever one there is most of?
      - Do you pick the most frequent number?
    stances:
      - {of: [average-is-the-commonest], says: "The mean and the mode are both the one that comes up most.", working: "They're two words for it."}
      - {says: "The mode is the one that comes up most, and the mean doesn't have to be.", working: "You find them in different ways."}
  - ask: Does the mean have to be one of the numbers?
    phrasings:
      - Can the average be a number that isn't in the list?
      - Must the mean be in the data?
      - Can the mean be a decimal?
      - Does the average have to be a whole number?
      - Can a family have 2.5 children on average?
      - Is the mean always one of the values?
      - Will the average always be a number from the list?
    stances:
      - {of: [mean-is-the-middle-value], says: "It's one of the numbers, unless two are in the middle. Then it's halfway, and can be a decimal.", working: "You go in from both ends."}
      - {of: [average-is-the-commonest], says: "It's one of the numbers, unless none comes up most. Then it can be a decimal.", working: "I only divide if I have to."}
      - {says: "It often isn't one of the numbers, and it can be a decimal.", working: "It's whatever the dividing comes to."}
  - ask: Do you have to put the numbers in order first?
    phrasings:
      - Does the order of the numbers matter?
      - Do you sort the data before finding the mean?
      - If I shuffle the list, does the average change?
      - Why put them in order?
      - Do you line them up from smallest to biggest?
      - Do you need to put them in order?
      - Should you order the numbers first?
      - Does it matter what order they are in?
    stances:
      - {of: [mean-is-the-middle-value], says: "I sort them first, so it doesn't matter how you give them to me.", working: "Otherwise you can't see the middle."}
      - {says: "I don't need to sort them. It comes out the same in any order.", working: "They're still the same numbers."}
  - ask: Can the mean be bigger than all the numbers?
    phrasings:
      - Can the average be smaller than the lowest value?
      - Is the mean always between the smallest and largest?
      - Could the mean be outside the data?
      - Can the average be higher than the top score?
      - Can everyone be above average?
    stances:
      - {says: "It can't be above the biggest or below the smallest.", working: "It has to stand for the numbers you've got."}
  - ask: What do you do when a number is repeated?
    phrasings:
      - Do you count duplicates twice?
      - What if the same value comes up more than once?
      - Do repeats matter for the mean?
      - Can you ignore a number that appears again?
      - What if two of the numbers are the same?
    stances:
      - {of: [average-is-the-commonest], says: "If one is there more than the others, that's my answer.", working: "It's the usual one."}
      - {says: "I keep it in every time that it's there.", working: "Each one is somebody's score."}
  - ask: What is the median?
    phrasings:
      - How do you find the median?
      - What does median mean?
      - Explain the median.
      - What does the median tell you?
      - What if there are two middle numbers?
    stances:
      - {of: [average-is-the-commonest], says: "It's another word for the average, so I look for the commonest, or else the middle.", working: "They all begin with m."}
      - {says: "The median is the middle one when they're in order, or halfway between the middle two.", working: "I cross them off from both ends."}
  - ask: What is the mode?
    phrasings:
      - How do you find the mode?
      - What does mode mean?
      - Explain the mode.
      - What does the mode tell you?
      - Do you know what the mode is?
    stances:
      - {says: "The mode is the number that comes up most often.", working: "Mode sounds like most."}
  - ask: Does every number affect the mean?
    phrasings:
      - Do you use all of the values?
      - If I change one number, does the mean always change?
      - Does each value matter for the average?
      - Can you find the total from the mean?
      - Do you need the total to find the mean?
      - Do all the numbers matter?
    stances:
      - {of: [mean-is-the-middle-value], says: "Only the middle really matters. I don't need the total.", working: "The others just get crossed off."}
      - {of: [average-is-the-commonest], says: "Only the commonest really matters, if there is one. I don't need the total then.", working: "The others are one-offs."}
      - {says: "They all go into the total, and the mean comes from that.", working: "If one goes up, there's more to share."}
  - ask: Where do you see averages in real life?
    phrasings:
      - When would you use the mean outside school?
      - Give me an everyday example of an average.
      - Why are averages useful?
      - Why do we find the mean?
      - Who uses averages?
    stances:
      - {says: "In sport, like goals in a game, and for test marks.", working: "It gives you one number for the whole lot."}
  - ask: How can you check a mean?
    phrasings:
      - How could you check it?
      - How would you know if an average is reasonable?
      - Do you estimate the mean first?
      - Is there a way to test your answer?
      - How do you know if your answer is a sensible size?
    stances:
      - {says: "I see if it's somewhere between the smallest and the biggest.", working: "It shouldn't be outside them."}
