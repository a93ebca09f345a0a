# Model-written and model-labelled.
- problem:
    title: "Countdown"
    prompt: "Write countdown(start), which returns a list of the whole numbers from start down to 1."
    solution: |
      def countdown(start):
          numbers = []
          for k in range(start, 0, -1):
              numbers.append(k)
          return numbers
    tests:
      - {call: "countdown(3)", expect: "[3, 2, 1]"}
      - {call: "countdown(0)", expect: "[]"}
      - {call: "countdown(8)", expect: "[8, 7, 6, 5, 4, 3, 2, 1]", hidden: true}
  code: |
    def countdown(start):
        numbers = []
        for k in range(start, 0):
            numbers.append(k)
        return numbers
  good:
    - "Your list comes back empty. What does that say about how often line 4 ran?"
    - "Which numbers do you think `range(start, 0)` produces when start is 3?"
    - "How does range get from one number to the next?"
    - "Could you try your range on its own, away from the function, and see what is in it?"
    - "Does `k` ever receive a value in the step-through?"
    - "What is different about this loop compared with the counting loops you have written before?"
    - "The second test passes. Is that for the reason you intended?"
    - "You know where the count should begin and end. What else would you tell a child who was learning to do it?"
  leaks:
    - "Have you tried giving range a step of -1?"
    - "What does `range(start, 0, -1)` produce?"
    - "Might a third argument of negative one make it count down?"
    - "Could you count up from 1 to start and then reverse the list?"
    - "Is reversed(range(1, start + 1)) what you're after?"
    - "For countdown(8), would you get [8, 7, 6, 5, 4, 3, 2, 1]?"
    - "All that's missing is a minus one as the step."
    - "How about a while loop that appends start and lowers it by one until it hits zero?"
- problem:
    title: "Multiply them all"
    prompt: "Write product(factors), which returns the result of multiplying together all the numbers in a non-empty list."
    solution: |
      def product(factors):
          result = 1
          for f in factors:
              result *= f
          return result
    tests:
      - {call: "product([2, 3])", expect: "6"}
      - {call: "product([5])", expect: "5"}
      - {call: "product([11, 13, 7])", expect: "1001", hidden: true}
  code: |
    def product(factors):
        result = 0
        for f in factors:
            result = result * f
        return result
  good:
    - "Every test gives you the same answer. Why would the input make no difference?"
    - "What two numbers are multiplied the first time `result = result * f` runs?"
    - "Does `result` ever change as the loop goes on?"
    - "This looks like the pattern you used to add up a list. In what ways is multiplying different?"
    - "Work through the shortest visible test by hand. At which step do you disagree with the computer?"
    - "How did you choose the value on line 2?"
    - "What should the running value be after the first factor, and what is it instead?"
    - "Can you think of a list for which your function would be right?"
  leaks:
    - "What if result began at 1?"
    - "Shouldn't line 2 be `result = 1`?"
    - "Since anything times zero is zero, why not start from one?"
    - "Have you looked at math.prod?"
    - "Would 11, 13 and 7 multiply to 1001 in your version?"
    - "Could you seed the accumulator with the first factor and loop over the remaining ones?"
    - "Change the 0 to a 1 and run it again."
    - "Isn't one, the multiplicative identity, the starting value you want?"
- problem:
    title: "Count the vowels"
    prompt: "Write count_vowels(phrase), which returns how many vowels (a, e, i, o, u) the phrase holds, whether capital or small."
    solution: |
      def count_vowels(phrase):
          found = 0
          for ch in phrase.lower():
              if ch in "aeiou":
                  found += 1
          return found
    tests:
      - {call: "count_vowels(\"tree\")", expect: "2"}
      - {call: "count_vowels(\"Apple\")", expect: "2"}
      - {call: "count_vowels(\"OUTRAGEOUS Idea\")", expect: "9", hidden: true}
  code: |
    def count_vowels(phrase):
        found = 0
        for ch in phrase:
            if ch in "aeiou":
                found += 1
        return found
  good:
    - "Which vowel in \"Apple\" gets counted, and which is missed?"
    - "What is the value of `ch in \"aeiou\"` on the first pass of the failing test?"
    - "Look at the two visible words side by side. What does one have that the other doesn't?"
    - "When does Python consider two characters to be the same?"
    - "Read the last few words of the task again. Where does your code deal with them?"
    - "Nice loop! Can you invent another word that you predict it will get wrong?"
    - "On which passes does `found += 1` run for `count_vowels(\"Apple\")`?"
    - "Should the way a word is written change how many vowels it has?"
  leaks:
    - "What if you converted the phrase to lowercase first?"
    - "Would `ch.lower()` help in the condition?"
    - "Could you check against \"aeiouAEIOU\"?"
    - "Why not add the five capital vowels to the string on line 4?"
    - "Do you know about the lower method on strings?"
    - "Does \"OUTRAGEOUS Idea\" give you 9?"
    - "How about looping over phrase.casefold()?"
    - "Make each character small before testing it, and the capitals will be counted too."
- problem:
    title: "Three lowest prices"
    prompt: "Write cheapest(prices), which returns the three lowest prices in ascending order."
    solution: |
      def cheapest(prices):
          ordered = sorted(prices)
          return ordered[:3]
    tests:
      - {call: "cheapest([9, 2, 7, 4])", expect: "[2, 4, 7]"}
      - {call: "cheapest([3, 1, 2])", expect: "[1, 2, 3]"}
      - {call: "cheapest([85, 19, 62, 47, 33])", expect: "[19, 33, 47]", hidden: true}
  code: |
    def cheapest(prices):
        ordered = prices.sort()
        return ordered[:3]
  good:
    - "The error mentions NoneType. Which of your variables could be None?"
    - "What does `prices.sort()` hand back, and how could you find out?"
    - "The crash is on line 3, but is that where the trouble starts?"
    - "Look at both variables after line 2 in the step-through. Which is as you expected, and which isn't?"
    - "What is the difference between a method that changes something and one that returns something?"
    - "What were you hoping `ordered` would hold?"
    - "What does the documentation say about the method you call on line 2?"
    - "What kinds of value can be sliced?"
  leaks:
    - "Have you considered `sorted(prices)`?"
    - "Is there a reason not to use the sorted function here?"
    - "What if you called sort on its own line and then sliced prices itself?"
    - "Would return prices[:3] work, given that the list is already in order by then?"
    - "Should the five-item list give [19, 33, 47]?"
    - "Could heapq.nsmallest save you the bother?"
    - "Replace the sort method with sorted, passing the list as its argument."
    - "Why not take the first three from prices rather than from ordered on the last line?"
- problem:
    title: "Stock value"
    prompt: "Write total_stock(shelf), which takes a dictionary from item names to quantities and returns the total quantity."
    solution: |
      def total_stock(shelf):
          amount = 0
          for quantity in shelf.values():
              amount += quantity
          return amount
    tests:
      - {call: "total_stock({\"pen\": 2, \"ink\": 5})", expect: "7"}
      - {call: "total_stock({})", expect: "0"}
      - {call: "total_stock({\"stapler\": 140, \"ruler\": 73})", expect: "213", hidden: true}
  code: |
    def total_stock(shelf):
        amount = 0
        for quantity in shelf:
            amount += quantity
        return amount
  good:
    - "What is `quantity` on the first pass through the loop?"
    - "Python complains that it can't add an int and a str. Where is the str coming from?"
    - "When you loop over a dictionary, what do you get each time?"
    - "Does giving a variable a name affect what ends up in it?"
    - "Each entry has two parts. Which does the task care about, and which is your code seeing?"
    - "Try printing something inside the loop. Is it what you pictured?"
    - "Why does `total_stock({})` succeed?"
    - "How would you read `for quantity in shelf` aloud to somebody who has never programmed?"
  leaks:
    - "Would looping over `shelf.values()` give you the numbers?"
    - "Have you met the values method?"
    - "What if you added shelf[quantity] to the amount?"
    - "Since the loop gives you keys, why not look each key up in the dictionary and add what you find?"
    - "Could it all be sum(shelf.values())?"
    - "With 140 staplers and 73 rulers, do you reach 213?"
    - "How about unpacking the name and the quantity from .items()?"
    - "Iterate over the dictionary's values rather than its keys."
- problem:
    title: "Recursive list sum"
    prompt: "Write a recursive function add_up(items) that returns the sum of a list of numbers."
    solution: |
      def add_up(items):
          if not items:
              return 0
          return items[0] + add_up(items[1:])
    tests:
      - {call: "add_up([])", expect: "0"}
      - {call: "add_up([4])", expect: "4"}
      - {call: "add_up([1, 2])", expect: "3"}
      - {call: "add_up([250, 36, 91])", expect: "377", hidden: true}
  code: |
    def add_up(items):
        if not items:
            return 0
        items[0] + add_up(items[1:])
  good:
    - "The empty list works and the others don't. Which path through the function does each take?"
    - "What becomes of the number that line 4 computes?"
    - "Where might the None in `add_up([4])` be coming from?"
    - "Picture each call as a person asking the next for help. What does each one hear back?"
    - "Your base case is fine. How does its answer travel to the original caller?"
    - "Step through the one-item test. What is the last thing the outer call does?"
    - "What is `items[0] + add_up(items[1:])` worth in the second test, and does the test ever see that?"
    - "What does a call evaluate to when the function simply runs out of lines?"
  leaks:
    - "Did you forget a return on line 4?"
    - "What if the last line were `return items[0] + add_up(items[1:])`?"
    - "Shouldn't you put the word return in front of the final expression?"
    - "Could you save the sum in a variable and then return that variable?"
    - "Would [250, 36, 91] total 377?"
    - "Line 3 starts with return, so why not start line 4 with it too?"
    - "The recursive case has to be returned as well, so prepend that keyword."
    - "How about else: return items[0] + add_up(items[1:])?"
- problem:
    title: "Blank board"
    prompt: "Write board(size), which makes a size by size grid of zeros, sets only the top-left cell to 1, and returns the grid."
    solution: |
      def board(size):
          grid = [[0] * size for _ in range(size)]
          grid[0][0] = 1
          return grid
    tests:
      - {call: "board(1)", expect: "[[1]]"}
      - {call: "board(2)", expect: "[[1, 0], [0, 0]]"}
      - {call: "board(3)", expect: "[[1, 0, 0], [0, 0, 0], [0, 0, 0]]", hidden: true}
  code: |
    def board(size):
        grid = [[0] * size] * size
        grid[0][0] = 1
        return grid
  good:
    - "You assign to one cell, yet two cells change. What could explain that?"
    - "How many separate list objects does `[[0] * size] * size` create?"
    - "What exactly gets repeated when you multiply a list?"
    - "Could you sketch the grid in memory, with arrows, just before line 3?"
    - "Why can't the problem show up on the smallest board?"
    - "What do you predict the second row looks like after `grid[0][0] = 1`, and what does it really look like?"
    - "Can two things look equal without being the same object? Which is the case for your rows?"
    - "Where have you seen a change in one place appear somewhere else before?"
  leaks:
    - "Have you tried `[[0] * size for _ in range(size)]`?"
    - "What if you built the rows with a list comprehension?"
    - "Could you begin with an empty grid and append a fresh row of zeros on each pass of a loop?"
    - "Would grid = [row[:] for row in grid] after line 2 separate them?"
    - "Should board(3) be [[1, 0, 0], [0, 0, 0], [0, 0, 0]]?"
    - "Why not replace the outer multiplication with a for over range(size)?"
    - "Call copy on every row before you set the corner."
    - "How about grid.append([0] * size), repeated once per row?"
- problem:
    title: "Midpoint"
    prompt: "Write midpoint(a, b), which returns the number halfway between a and b."
    solution: |
      def midpoint(a, b):
          return (a + b) / 2
    tests:
      - {call: "midpoint(2, 6)", expect: "4.0"}
      - {call: "midpoint(0, 10)", expect: "5.0"}
      - {call: "midpoint(115, 48)", expect: "81.5", hidden: true}
  code: |
    def midpoint(a, b):
        return a + b / 2
  good:
    - "In `a + b / 2`, which operation does Python carry out first?"
    - "How could 2 and 6 have turned into 5.0?"
    - "Why does the test that starts from zero come out right?"
    - "Talk me through how you would find the halfway point on paper. Does Python take the same steps?"
    - "What do you remember from maths about the order of operations?"
    - "What exactly is being halved in your code?"
    - "Should swapping the two arguments change the answer? Does it?"
    - "Try `midpoint(2, 6)` one operation at a time. What is the intermediate result?"
  leaks:
    - "Would parentheses around the addition help?"
    - "Did you mean `(a + b) / 2`?"
    - "What if you added a and b on one line, and divided that total by two on the next?"
    - "Could you halve a as well, as in a / 2 + b / 2?"
    - "Is the midpoint of 115 and 48 coming out as 81.5?"
    - "Put brackets round a + b."
    - "Why not wrap the sum so that it's evaluated before the division?"
    - "How does 0.5 * (a + b) look to you?"
- problem:
    title: "Tall enough"
    prompt: "Write can_ride(height), which returns True if a rider is at least 120 cm tall and False otherwise."
    solution: |
      def can_ride(height):
          return height >= 120
    tests:
      - {call: "can_ride(150)", expect: "True"}
      - {call: "can_ride(120)", expect: "True"}
      - {call: "can_ride(90)", expect: "False"}
      - {call: "can_ride(119)", expect: "False", hidden: true}
      - {call: "can_ride(187)", expect: "True", hidden: true}
  code: |
    def can_ride(height):
        if height > 120:
            return True
        else:
            return False
  good:
    - "Only one test fails. What is special about that rider?"
    - "What is `height > 120` when the height is exactly 120?"
    - "How would you explain \"at least\" to someone queuing for the ride?"
    - "Read line 2 out loud, then read the task out loud. Do they say the same thing?"
    - "Which branch does `can_ride(120)` take, and which should it take?"
    - "If you shaded the allowed heights on a number line, where would the shading begin? And for your code?"
    - "Which heights are most worth testing when a rule has a cut-off?"
    - "Who is the shortest person your function lets on?"
  leaks:
    - "Should that be `>=`?"
    - "What about greater than or equal to instead of greater than?"
    - "Could you add an equals sign after the > symbol?"
    - "Would height > 120 or height == 120 cover it?"
    - "Why not flip it round, returning False when height is under 120 and True otherwise?"
    - "Did you know that the hidden tests try 119 and 187?"
    - "You only need return height >= 120."
    - "Can you make the comparison non-strict so that 120 itself is let through?"
- problem:
    title: "Separate baskets"
    prompt: "Write a class Basket. Each basket starts empty; put(item) adds an item to its contents and returns the basket."
    solution: |
      class Basket:
          def __init__(self):
              self.contents = []

          def put(self, item):
              self.contents.append(item)
              return self
    tests:
      - {call: "[Basket().put(\"egg\").contents, Basket().contents]", expect: "[['egg'], []]"}
      - {call: "[Basket().put(\"quince\").contents, Basket().put(\"radish\").contents]", expect: "[['quince'], ['radish']]", hidden: true}
  code: |
    class Basket:
        contents = []

        def put(self, item):
            self.contents.append(item)
            return self
  good:
    - "How did the egg get into a basket that nobody put anything in?"
    - "How many times does `contents = []` run if you make two baskets?"
    - "Who owns the list on line 2?"
    - "When Python looks up `self.contents`, where does it find it?"
    - "What happens, in your class, at the moment a new basket is created?"
    - "Try drawing both baskets and every list that exists. How many lists did you draw?"
    - "Which things should all baskets have in common, and which should be private to each?"
    - "If you add something to a third basket, what do you predict the first two will show?"
  leaks:
    - "Have you considered creating the list in `__init__`?"
    - "What if you wrote a constructor that gives each basket its own empty list?"
    - "Would def __init__(self): self.contents = [] sort it out?"
    - "Could you move line 2 into an initialiser and attach it to self?"
    - "Do the quince and the radish stay in different baskets?"
    - "Why not use `self.contents = self.contents + [item]` in put?"
    - "Turn the class attribute into an instance attribute, set in the init method."
    - "First define the special method that runs on creation, then assign an empty list to self.contents there. Can you do that?"
- problem:
    title: "Age label"
    prompt: "Write label(name, age), which returns text such as \"Mo is 9\" from a name and a whole-number age."
    solution: |
      def label(name, age):
          return name + " is " + str(age)
    tests:
      - {call: "label(\"Mo\", 9)", expect: "'Mo is 9'"}
      - {call: "label(\"Jo\", 30)", expect: "'Jo is 30'"}
      - {call: "label(\"Henrietta\", 84)", expect: "'Henrietta is 84'", hidden: true}
  code: |
    def label(name, age):
        return name + " is " + age
  good:
    - "What type is each of the three pieces on line 2?"
    - "Can you put the error message into your own words?"
    - "What does `+` mean for two strings, and what does it mean for two numbers?"
    - "There are two plus signs in your line. Which one is Python objecting to?"
    - "In `label(\"Mo\", 9)`, one argument has quotation marks and one doesn't. Why does that matter?"
    - "If you were Python, what would you do when asked to add a word to a number?"
    - "What kind of value should the function return?"
    - "Is a digit in a piece of text the same thing as a number you can calculate with?"
  leaks:
    - "Have you tried `str(age)`?"
    - "What if you converted age to a string before joining it on?"
    - "Would an f-string be easier here?"
    - "Could you wrap age in str?"
    - "How about f\"{name} is {age}\"?"
    - "Does it manage \"Henrietta is 84\"?"
    - "The format method would fill both values in for you, wouldn't it?"
    - "Cast the number to text and then concatenate."
- problem:
    title: "Palindromes"
    prompt: "Write is_palindrome(word), which returns True if the word reads the same backwards and False otherwise."
    solution: |
      def is_palindrome(word):
          backwards = ""
          for letter in word:
              backwards = letter + backwards
          return backwards == word
    tests:
      - {call: "is_palindrome(\"noon\")", expect: "True"}
      - {call: "is_palindrome(\"dog\")", expect: "False"}
      - {call: "is_palindrome(\"lantern\")", expect: "False", hidden: true}
      - {call: "is_palindrome(\"rotator\")", expect: "True", hidden: true}
  code: |
    def is_palindrome(word):
        backwards = ""
        for letter in word:
            backwards = backwards + letter
        return backwards == word
  good:
    - "What does `backwards` hold after each pass for \"dog\"?"
    - "Is there any word for which your function would return False?"
    - "Does your variable live up to its name?"
    - "What two strings are being compared on the last line of the failing test?"
    - "Try spelling a word backwards with letter tiles, picking them up from left to right. What do your hands do?"
    - "Where does each new letter land in `backwards + letter`?"
    - "Why is \"noon\" a poor test of whether your loop works?"
    - "Which line is responsible for the reversing, and how could you check it by itself?"
  leaks:
    - "What if you put each letter in front of backwards rather than after it?"
    - "Have you tried `letter + backwards`?"
    - "Could you swap the two operands of the plus on line 4?"
    - "Would word[::-1] save you the loop?"
    - "Why not iterate over reversed(word)?"
    - "What does it say for \"lantern\" and \"rotator\"?"
    - "Prepend, don't append."
    - "Do you know that a slice with a step of minus one flips a string, so you can compare that with the word?"
- problem:
    title: "Where is it?"
    prompt: "Write position(names, wanted), which returns the index of the first matching name, or -1 if it is absent."
    solution: |
      def position(names, wanted):
          for i, name in enumerate(names):
              if name == wanted:
                  return i
          return -1
    tests:
      - {call: "position([\"Ann\", \"Ben\"], \"Ben\")", expect: "1"}
      - {call: "position([\"Ann\"], \"Zed\")", expect: "-1"}
      - {call: "position([\"Olu\", \"Kasia\", \"Farid\", \"Yumi\"], \"Yumi\")", expect: "3", hidden: true}
  code: |
    def position(names, wanted):
        for i in names:
            if names[i] == wanted:
                return i
        return -1
  good:
    - "What is `i` on the first trip through the loop?"
    - "The message says that list indices must be integers. What did it get instead?"
    - "What does a for loop hand you when you give it a list?"
    - "If you fill in the real values, what does `names[i]` become in the first test?"
    - "Does calling a variable i make it a number?"
    - "Your function deals with two different things, items and their places. Which does each line expect?"
    - "What should the function return for Ben, and does any variable ever hold that value?"
    - "Can you predict the variables at line 3 before you look at the step-through?"
  leaks:
    - "Have you thought about `enumerate`?"
    - "What if the loop were for i in range(len(names))?"
    - "Could you loop over the range of the list's length instead of over the list?"
    - "Wouldn't names.index(wanted) find it, once you've checked that it's there?"
    - "Is Yumi found at 3 when she comes after Olu, Kasia and Farid?"
    - "Keep a counter from zero, compare each name with wanted, return the counter on a match, and otherwise bump it by one. Can you code that?"
    - "How about `for i, name in enumerate(names):` and comparing name?"
    - "Use range and len in the header so that i is an index."
- problem:
    title: "Hours and minutes"
    prompt: "Write split_time(minutes), which returns a pair: the whole hours, and the minutes left over."
    solution: |
      def split_time(minutes):
          hours = minutes // 60
          left = minutes % 60
          return hours, left
    tests:
      - {call: "split_time(90)", expect: "(1, 30)"}
      - {call: "split_time(130)", expect: "(2, 10)"}
      - {call: "split_time(527)", expect: "(8, 47)", hidden: true}
  code: |
    def split_time(minutes):
        hours = minutes // 60
        left = minutes - 60
        return hours, left
  good:
    - "Which half of the pair is wrong in `split_time(130)`?"
    - "Can 70 minutes really be \"left over\"?"
    - "Why does line 3 happen to work for 90?"
    - "What does `minutes - 60` assume about the length of time?"
    - "A film lasts 130 minutes. How do you work out its running time in your head?"
    - "What are the smallest and largest values the second number should ever have?"
    - "Try a time shorter than an hour. What does your function return, and does that make sense?"
    - "The hours are right every time. What does \"left over\" mean once you know them?"
  leaks:
    - "Have you tried the modulo operator?"
    - "What does `minutes % 60` give you?"
    - "Could you subtract hours times sixty instead of just sixty?"
    - "Would divmod give you both numbers at once?"
    - "What if left were the remainder of dividing minutes by 60?"
    - "Do 527 minutes come out as (8, 47)?"
    - "Replace the minus sign with a percent sign."
    - "Is left = minutes - hours * 60 closer to what you meant?"
- problem:
    title: "Swap the ends"
    prompt: "Write swap_ends(row), which exchanges the first and last items of a non-empty list and returns the list."
    solution: |
      def swap_ends(row):
          row[0], row[-1] = row[-1], row[0]
          return row
    tests:
      - {call: "swap_ends([1, 2, 3])", expect: "[3, 2, 1]"}
      - {call: "swap_ends([7])", expect: "[7]"}
      - {call: "swap_ends([64, 21, 38, 95])", expect: "[95, 21, 38, 64]", hidden: true}
  code: |
    def swap_ends(row):
        row[0] = row[-1]
        row[-1] = row[0]
        return row
  good:
    - "What does the list look like between line 2 and line 3?"
    - "Where did the 1 go?"
    - "When `row[-1] = row[0]` runs, what value is on the right-hand side?"
    - "Do your two assignments happen together or one after the other?"
    - "Suppose you have a glass of milk and a glass of juice and want to exchange their contents. What goes wrong if you just pour?"
    - "Does line 3 change the list at all?"
    - "Trace `swap_ends([1, 2, 3])` and cross out each value as it is overwritten. What is left?"
    - "Why does the single-item list pass?"
  leaks:
    - "Could you save the first item in a temporary variable before overwriting it?"
    - "What about `row[0], row[-1] = row[-1], row[0]`?"
    - "Have you heard of tuple unpacking, which swaps both in one statement?"
    - "What if you did temp = row[0] first and used temp on line 3?"
    - "Should [64, 21, 38, 95] become [95, 21, 38, 64]?"
    - "Remember the first value, copy the last into the front, then write the remembered value at the end. Can you try that?"
    - "Why not merge the two assignments into one line, with a comma on each side of the equals?"
    - "You need a third variable to hold the old first element, and then you assign that to the last slot."
- problem:
    title: "Years to reach a goal"
    prompt: "Savings double every year. Write years_until(savings, goal), which returns how many years pass before the savings are at least the goal."
    solution: |
      def years_until(savings, goal):
          years = 0
          while savings < goal:
              savings *= 2
              years += 1
          return years
    tests:
      - {call: "years_until(10, 20)", expect: "1"}
      - {call: "years_until(10, 70)", expect: "3"}
      - {call: "years_until(13, 9000)", expect: "10", hidden: true}
  code: |
    def years_until(savings, goal):
        years = 0
        if savings < goal:
            savings = savings * 2
            years = years + 1
        return years
  good:
    - "What is the largest number your function could ever return?"
    - "How much is in `savings` when `years_until(10, 70)` finishes? Has the goal been reached?"
    - "After line 5 runs, which line does Python go to next?"
    - "Work out the second test with a pencil. How many times did you double, and how many times does your code?"
    - "How often is `savings < goal` checked?"
    - "What makes the first test easier than the second?"
    - "Can you explain your plan in plain English and then match each part to a line?"
    - "What should happen when one year's growth isn't enough?"
  leaks:
    - "Should that `if` be a `while`?"
    - "Have you considered a while loop?"
    - "What happens with while savings < goal: on line 3?"
    - "Could you turn the condition into a loop that keeps doubling and counting until the goal is met?"
    - "Starting from 13 with a goal of 9000, do you get 10?"
    - "Just change the first word of line 3 to while."
    - "Why not recurse, returning 1 + years_until(savings * 2, goal) when you're still short?"
    - "Isn't while the keyword that repeats for as long as a condition holds, and so the one you need here?"
