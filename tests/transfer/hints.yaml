# Model-written and model-labelled.
- problem:
    title: "Sum up to n"
    prompt: "Write sum_to(n), which returns the sum of the whole numbers from 1 to n inclusive."
    solution: |
      def sum_to(n):
          total = 0
          for i in range(1, n + 1):
              total += i
          return total
    tests:
      - {call: "sum_to(3)", expect: "6"}
      - {call: "sum_to(1)", expect: "1"}
      - {call: "sum_to(37)", expect: "703", hidden: true}
      - {call: "sum_to(100)", expect: "5050", hidden: true}
  code: |
    def sum_to(n):
        total = 0
        for i in range(1, n):
            total += i
        return total
  good:
    - "Which values does `i` take when you call `sum_to(3)`?"
    - "Your result is a little too small. Which numbers did you mean to add, and which ones actually got added?"
    - "How many times does the body of your loop run when n is 1?"
    - "What do you remember about how `range(1, n)` decides where to stop?"
    - "Try writing down the running total after each pass. Where does it part ways with the sum you would do by hand?"
    - "What does the word \"inclusive\" in the task ask of you?"
    - "Compare the expected and actual results in both visible tests. Do you see a pattern in the gap?"
    - "You have the accumulator idea right. How could you check that the loop visits every number it should?"
  leaks:
    - "Have you considered adding one to n?"
    - "What would happen if you wrote `range(1, n + 1)`?"
    - "Would range(1, n+1) cover all the numbers you need?"
    - "Since the stop value is left out, why not make it one bigger?"
    - "Does your function give 703 when n is 37?"
    - "Could you skip the loop altogether and return n * (n + 1) // 2?"
    - "You're so close! The upper bound just needs to be n plus one."
    - "What if total started at n rather than zero, to make up for the number that the loop misses?"
- problem:
    title: "Any negatives"
    prompt: "Write has_negative(numbers), which returns True if at least one number in the list is below zero, and False otherwise."
    solution: |
      def has_negative(numbers):
          for x in numbers:
              if x < 0:
                  return True
          return False
    tests:
      - {call: "has_negative([4, -2, 7])", expect: "True"}
      - {call: "has_negative([1, 2])", expect: "False"}
      - {call: "has_negative([18, 25, 61, -93])", expect: "True", hidden: true}
      - {call: "has_negative([])", expect: "False", hidden: true}
  code: |
    def has_negative(numbers):
        for x in numbers:
            if x < 0:
                return True
            else:
                return False
  good:
    - "How many elements does your function look at in `has_negative([4, -2, 7])`?"
    - "What happens to a loop when Python reaches a return statement inside it?"
    - "Imagine checking a pile of cards for a red one. At what point can you be sure that there isn't any?"
    - "Let's trace it together. When `x` is 4, which branch runs, and what happens next?"
    - "Why do you think the second test passes while the first one fails?"
    - "Does the order of the numbers change your function's answer? Should it?"
    - "What do you actually know about the list at the moment `return False` runs?"
    - "Can you describe in your own words what the task means by \"at least one\"?"
  leaks:
    - "Wouldn't it work if the return False came after the loop?"
    - "What if you dropped the else and only answered False once every number has been checked?"
    - "Have you seen `any(x < 0 for x in numbers)`?"
    - "Could you unindent the last line so it lines up with the for, and delete the line above it?"
    - "Do you know the built-in any function, which does exactly this?"
    - "What does your code say about [18, 25, 61, -93]?"
    - "Loop over the numbers, return True on the first negative, and return False at the very end. Can you write that?"
    - "How about setting found = False first, flipping it to True in the if, and returning found?"
- problem:
    title: "Shout it"
    prompt: "Write shout(text), which returns the text in capital letters with an exclamation mark on the end."
    solution: |
      def shout(text):
          return text.upper() + "!"
    tests:
      - {call: "shout(\"hi\")", expect: "'HI!'"}
      - {call: "shout(\"Go on\")", expect: "'GO ON!'"}
      - {call: "shout(\"marmalade\")", expect: "'MARMALADE!'", hidden: true}
  code: |
    def shout(text):
        text.upper()
        return text + "!"
  good:
    - "What is the value of `text` just after line 2 has run?"
    - "Can a string be changed once it has been created?"
    - "The exclamation mark is there, so that part works. Which part of the task is missing from the output?"
    - "What do you expect `text.upper()` to do, and how could you test that expectation?"
    - "If line 2 were not there at all, would your function behave any differently?"
    - "What did the lesson say about how string methods work?"
    - "Step through the first test and watch the variables. Does anything surprise you?"
    - "Which line did you intend to produce the capitals, and what evidence do you have that it did?"
  leaks:
    - "Did you mean `text = text.upper()`?"
    - "What if you assigned the result of upper back to text?"
    - "Why not return text.upper() + \"!\" directly?"
    - "Could you store what line 2 gives you in a new variable, and return that variable with the exclamation mark?"
    - "Would your function turn \"marmalade\" into \"MARMALADE!\"?"
    - "Isn't line 2 just missing text = at the front?"
    - "Strings are immutable, so move the upper call into the return statement."
    - "How about gluing on the exclamation mark first and then calling upper on the whole thing as you return it?"
- problem:
    title: "Word counts"
    prompt: "Write count_words(words), which returns a dictionary mapping each word in the list to the number of times it appears."
    solution: |
      def count_words(words):
          counts = {}
          for word in words:
              counts[word] = counts.get(word, 0) + 1
          return counts
    tests:
      - {call: "count_words([\"a\", \"b\", \"a\"])", expect: "{'a': 2, 'b': 1}"}
      - {call: "count_words([])", expect: "{}"}
      - {call: "count_words([\"fig\", \"plum\", \"fig\", \"fig\"])", expect: "{'fig': 3, 'plum': 1}", hidden: true}
  code: |
    def count_words(words):
        counts = {}
        for word in words:
            counts[word] += 1
        return counts
  good:
    - "What is in `counts` the very first time line 4 runs?"
    - "The error is a KeyError. What is Python telling you with that?"
    - "To carry out `counts[word] += 1`, what does Python have to do first?"
    - "If you were keeping a tally on paper, how would meeting a new word differ from meeting a familiar one?"
    - "Why does the empty list get through without an error?"
    - "Which word is being processed when the program stops?"
    - "Before you change anything, can you say what the dictionary should look like after one pass of the loop?"
    - "What is your code assuming about the dictionary, and is that always true?"
  leaks:
    - "Have you tried the dictionary's get method with a default of zero?"
    - "What about `counts[word] = counts.get(word, 0) + 1`?"
    - "Could you check whether the word is in the dictionary, and set its count to 0 if it isn't, before you increment?"
    - "Would a defaultdict make this problem disappear?"
    - "What if you put if word not in counts: counts[word] = 0 above line 4?"
    - "Did you know that collections.Counter does the whole job?"
    - "Can you make it produce {'fig': 3, 'plum': 1} for the fruit list?"
    - "Perhaps setdefault is the method you're looking for?"
- problem:
    title: "Factorial"
    prompt: "Write a recursive function factorial(n) that returns the product of the whole numbers from 1 to n. The factorial of 0 is 1."
    solution: |
      def factorial(n):
          if n == 0:
              return 1
          return n * factorial(n - 1)
    tests:
      - {call: "factorial(3)", expect: "6"}
      - {call: "factorial(0)", expect: "1"}
      - {call: "factorial(7)", expect: "5040", hidden: true}
      - {call: "factorial(10)", expect: "3628800", hidden: true}
  code: |
    def factorial(n):
        return n * factorial(n - 1)
  good:
    - "Write out the first six calls that `factorial(3)` makes. What do you notice?"
    - "How does your function know when it has finished?"
    - "What do you think \"maximum recursion depth exceeded\" means?"
    - "When you work out a factorial by hand, how do you decide that you are done?"
    - "Does any call ever get to return a value to its caller?"
    - "What values does `n` go through, and do they all make sense for this problem?"
    - "Your recursive step looks sensible. Is there anything in the task description that your code hasn't used yet?"
    - "What are the ingredients of a recursive function, and which of them can you point to in yours?"
  leaks:
    - "What if you returned 1 when n is zero?"
    - "Shouldn't there be an `if n == 0: return 1` at the top?"
    - "Could you begin with a check for n being 0, and hand back one in that case without recursing?"
    - "Is factorial(7) coming out as 5040?"
    - "How about return 1 if n < 1 else n * factorial(n - 1)?"
    - "Add a base case that gives 1 for zero and leave the rest alone."
    - "Why not import math and call math.factorial?"
    - "One of the hidden tests expects 3628800. Can you get there?"
- problem:
    title: "A longer guest list"
    prompt: "Write with_guest(guests, name), which returns a pair: the original list, unchanged, and a new list with the name on the end."
    solution: |
      def with_guest(guests, name):
          longer = guests.copy()
          longer.append(name)
          return guests, longer
    tests:
      - {call: "with_guest([\"Al\"], \"Bo\")", expect: "(['Al'], ['Al', 'Bo'])"}
      - {call: "with_guest([], \"Cy\")", expect: "([], ['Cy'])"}
      - {call: "with_guest([\"Priya\", \"Tomas\"], \"Wendell\")", expect: "(['Priya', 'Tomas'], ['Priya', 'Tomas', 'Wendell'])", hidden: true}
  code: |
    def with_guest(guests, name):
        longer = guests
        longer.append(name)
        return guests, longer
  good:
    - "How many lists exist after `longer = guests` has run?"
    - "Try drawing the names as labels and the lists as boxes. Where does each arrow point?"
    - "Both halves of your result look the same. Why might that be?"
    - "Which line changes the original list, even though it never mentions it?"
    - "What does assignment do in Python when the value on the right is a list?"
    - "What do you predict `guests` holds after line 3, and what does the step-through show?"
    - "The task asks for a new list. On which line do you believe that it gets created?"
    - "If two people share one notebook and one of them writes in it, what does the other see?"
  leaks:
    - "Have you thought about calling .copy() on guests?"
    - "Would `longer = guests[:]` behave differently?"
    - "What if you made a copy of the list first and appended to the copy?"
    - "Could you wrap guests in list() on line 2?"
    - "Why not build it as guests + [name] and skip the append?"
    - "Does Wendell end up in the list with Priya and Tomas both times?"
    - "A full slice of guests on line 2 would give you a separate list, wouldn't it?"
    - "Isn't this a job for deepcopy?"
- problem:
    title: "Average mark"
    prompt: "Write average(marks), which returns the mean of a non-empty list of numbers."
    solution: |
      def average(marks):
          return sum(marks) / len(marks)
    tests:
      - {call: "average([1, 2])", expect: "1.5"}
      - {call: "average([4, 4, 4])", expect: "4.0"}
      - {call: "average([71, 88, 64, 90])", expect: "78.25", hidden: true}
  code: |
    def average(marks):
        total = sum(marks)
        return total // len(marks)
  good:
    - "The first test expects 1.5 and gets 1. What has been lost?"
    - "What does `total // len(marks)` evaluate to in the first test, one piece at a time?"
    - "Why might the second test pass when the first one doesn't?"
    - "Is `total` right at the end of line 2? What does that tell you about where to look?"
    - "What type of number should an average be, and what type does your function return?"
    - "Can you explain what each symbol on line 3 does?"
    - "If two friends share three biscuits fairly, how much does each get? What would your code say?"
    - "For which lists would your function happen to be correct?"
  leaks:
    - "What if you used a single slash instead of two?"
    - "Have you tried `/` there?"
    - "Shouldn't it be total / len(marks)?"
    - "Wouldn't true division, rather than floor division, be the right operator here?"
    - "Just delete one of the slashes on line 3."
    - "Do you get 78.25 for the marks 71, 88, 64 and 90?"
    - "Could statistics.mean do it for you?"
    - "How about swapping the double slash for the ordinary division sign?"
- problem:
    title: "Weekend"
    prompt: "Write is_weekend(day), which returns True for \"Sat\" and \"Sun\" and False for any other day."
    solution: |
      def is_weekend(day):
          return day == "Sat" or day == "Sun"
    tests:
      - {call: "is_weekend(\"Sun\")", expect: "True"}
      - {call: "is_weekend(\"Mon\")", expect: "False"}
      - {call: "is_weekend(\"Thu\")", expect: "False", hidden: true}
      - {call: "is_weekend(\"Sat\")", expect: "True", hidden: true}
  code: |
    def is_weekend(day):
        if day == "Sat" or "Sun":
            return True
        return False
  good:
    - "How does Python group the pieces of `day == \"Sat\" or \"Sun\"`?"
    - "Can you find any input at all that makes your function return False?"
    - "Your condition reads well in English. Does Python read it the same way?"
    - "What sits on each side of the `or`, and what is each side worth for Monday?"
    - "Which line runs after line 2 in the failing test, and which one should?"
    - "What do you remember about which values count as true in a condition?"
    - "How many comparisons did you intend, and how many does Python see?"
    - "Try evaluating the condition by hand for the second test. What do you end up with?"
  leaks:
    - "Did you mean `day == \"Sat\" or day == \"Sun\"`?"
    - "What if you repeated the day == part after the or?"
    - "Could you test day in (\"Sat\", \"Sun\")?"
    - "Why not put both days in a list and use the in operator?"
    - "Don't you need to compare day with \"Sun\" as well, so that each side of the or is a full comparison?"
    - "The hidden test passes \"Thu\". What would you return for it?"
    - "Write the variable name and the double equals again just before \"Sun\"."
    - "How about two separate ifs, one checking for Sat and one for Sun, each returning True?"
- problem:
    title: "Click counter"
    prompt: "Write a class Clicker whose count starts at a given number. Its click() method raises the count by one and returns the object itself."
    solution: |
      class Clicker:
          def __init__(self, start):
              self.count = start

          def click(self):
              self.count += 1
              return self
    tests:
      - {call: "Clicker(0).click().count", expect: "1"}
      - {call: "Clicker(5).count", expect: "5"}
      - {call: "Clicker(417).click().click().count", expect: "419", hidden: true}
  code: |
    class Clicker:
        def __init__(self, start):
            count = start

        def click(self):
            self.count += 1
            return self
  good:
    - "What happens to `count` when `__init__` finishes?"
    - "The error says that the object has no such attribute. Where did you intend it to get one?"
    - "How is a local variable different from an attribute?"
    - "What does a brand-new Clicker know about itself?"
    - "Are line 3 and line 6 talking about the same thing? How can you tell?"
    - "Even `Clicker(5).count` fails, and it never clicks. Which method does that point you to?"
    - "Where should the starting number live so that it is still around later?"
    - "Step through the constructor. Does the object change at all?"
  leaks:
    - "Should line 3 be `self.count = start`?"
    - "What if you put self. in front of count in the constructor?"
    - "Have you forgotten to prefix count with self on line 3?"
    - "Would self.count = start keep the value around?"
    - "If it starts at 417 and is clicked twice, do you see 419?"
    - "Why not assign start to the count attribute of self, rather than to a plain variable?"
    - "In the initialiser, write self dot count equals start."
    - "Could setattr(self, \"count\", start) help here?"
- problem:
    title: "Warmest day"
    prompt: "Write warmest(temps), which returns the highest temperature in a non-empty list."
    solution: |
      def warmest(temps):
          best = temps[0]
          for t in temps:
              if t > best:
                  best = t
          return best
    tests:
      - {call: "warmest([3, 9, 4])", expect: "9"}
      - {call: "warmest([-5, -2, -8])", expect: "-2"}
      - {call: "warmest([-31, -17, -44])", expect: "-17", hidden: true}
  code: |
    def warmest(temps):
        best = 0
        for t in temps:
            if t > best:
                best = t
        return best
  good:
    - "Your function returns 0 in the second test. Is 0 in that list? Where did it come from?"
    - "Is `t > best` ever true during `warmest([-5, -2, -8])`?"
    - "What is different about the list that fails, compared with the one that passes?"
    - "What does `best = 0` assume about the weather?"
    - "If I read you temperatures one at a time, how would you keep track of the warmest in your head?"
    - "How many times does line 5 run in the failing test?"
    - "What should your variable stand for at every moment of the loop, and does it?"
    - "The comparison looks fine to me. Which other lines have a say in the result?"
  leaks:
    - "What if best started as the first element of the list?"
    - "Have you tried `best = temps[0]`?"
    - "Could you initialise best to negative infinity?"
    - "Why not simply use max?"
    - "Would float(\"-inf\") be a safer starting point?"
    - "For [-31, -17, -44], shouldn't the answer be -17?"
    - "How about sorting the list and taking the last item?"
    - "Replace the zero on line 2 with the first temperature and you're done."
- problem:
    title: "Drop the zeros"
    prompt: "Write drop_zeros(values), which returns a list of the values that are not zero, in their original order."
    solution: |
      def drop_zeros(values):
          kept = []
          for v in values:
              if v != 0:
                  kept.append(v)
          return kept
    tests:
      - {call: "drop_zeros([1, 0, 2])", expect: "[1, 2]"}
      - {call: "drop_zeros([0, 0, 3])", expect: "[3]"}
      - {call: "drop_zeros([58, 0, 0, 0, 0, 26])", expect: "[58, 26]", hidden: true}
  code: |
    def drop_zeros(values):
        for v in values:
            if v == 0:
                values.remove(v)
        return values
  good:
    - "What happens to the positions of the other items when `values.remove(v)` runs?"
    - "How many times does the loop go round in `drop_zeros([0, 0, 3])`, and how many did you expect?"
    - "One zero survives. Which one, and did the loop ever see it?"
    - "How do you think a for loop keeps its place in a list?"
    - "What is special about where the zeros sit in the failing test?"
    - "Try it with three coins on the table and a finger for the loop's position. What happens when you take a coin away?"
    - "Does the list change while you are walking through it? Why might that matter?"
    - "What is `v` on the second pass of the failing test?"
  leaks:
    - "What if you looped over a copy of the list instead?"
    - "Would `[v for v in values if v != 0]` do it?"
    - "Could you start an empty list, append each non-zero value to it, and return that?"
    - "Have you tried for v in values[:] as the loop header?"
    - "Why not walk through the list backwards so removals can't shift what is still to come?"
    - "Does [58, 0, 0, 0, 0, 26] come out right?"
    - "How about while 0 in values: values.remove(0)?"
    - "The filter built-in is made for this, isn't it?"
- problem:
    title: "Last letter"
    prompt: "Write last_letter(word), which returns the final character of a non-empty word."
    solution: |
      def last_letter(word):
          return word[-1]
    tests:
      - {call: "last_letter(\"cat\")", expect: "'t'"}
      - {call: "last_letter(\"a\")", expect: "'a'"}
      - {call: "last_letter(\"zeppelin\")", expect: "'n'", hidden: true}
  code: |
    def last_letter(word):
        size = len(word)
        return word[size]
  good:
    - "Write out \"cat\" and put each letter's index underneath it. What do you see?"
    - "What is `size` when the word is \"cat\"?"
    - "What does \"string index out of range\" tell you about line 3?"
    - "Where does Python start counting positions in a string?"
    - "Which indexes are valid for a word with a single letter?"
    - "Which character did you expect `word[size]` to pick out, and why?"
    - "Is the length of a word the same thing as a position in it?"
    - "Good idea to think about the length. How could you check that line 3 asks for a position that exists?"
  leaks:
    - "What if you subtracted one from size?"
    - "Have you come across `word[-1]`?"
    - "Would word[size - 1] stay inside the string?"
    - "Did you know an index of minus one gives the last character?"
    - "Shouldn't the index be one less than the length?"
    - "What would you get for \"zeppelin\"?"
    - "Could you reverse the word and take its first character?"
    - "Use negative indexing to grab the final letter directly."
- problem:
    title: "Double it"
    prompt: "Write double(x), which gives back twice the number it is given."
    solution: |
      def double(x):
          return x * 2
    tests:
      - {call: "double(4)", expect: "8"}
      - {call: "double(0)", expect: "0"}
      - {call: "double(163)", expect: "326", hidden: true}
  code: |
    def double(x):
        answer = x * 2
        print(answer)
  good:
    - "The number 8 shows up in your output, yet the test got None. How can both be true?"
    - "Who gets to see the result of `print(answer)`: a person, or the code that called the function?"
    - "What does the task mean by \"gives back\"?"
    - "If another part of the program wanted to do more arithmetic with `double(4)`, what would it have to work with?"
    - "Where do you think the None comes from?"
    - "Your arithmetic is right. What happens to the result when the function ends?"
    - "Is the test looking at the screen or at something else?"
    - "Can you think of a function you have used whose result you kept in a variable? How does yours compare?"
  leaks:
    - "Should you use return instead of print?"
    - "What about `return answer`?"
    - "Have you heard of the return keyword?"
    - "Could the whole body simply be return x * 2?"
    - "Wouldn't it pass if you returned the answer rather than printing it?"
    - "Is double(163) equal to 326 with your code?"
    - "Swap print for return on the last line."
    - "Isn't your function just missing a return statement at the end?"
- problem:
    title: "Fizz and buzz"
    prompt: "Write fizz(n), which returns \"FizzBuzz\" for multiples of both 3 and 5, \"Fizz\" for other multiples of 3, \"Buzz\" for other multiples of 5, and the empty string otherwise."
    solution: |
      def fizz(n):
          if n % 3 == 0 and n % 5 == 0:
              return "FizzBuzz"
          elif n % 3 == 0:
              return "Fizz"
          elif n % 5 == 0:
              return "Buzz"
          return ""
    tests:
      - {call: "fizz(9)", expect: "'Fizz'"}
      - {call: "fizz(15)", expect: "'FizzBuzz'"}
      - {call: "fizz(285)", expect: "'FizzBuzz'", hidden: true}
      - {call: "fizz(142)", expect: "''", hidden: true}
  code: |
    def fizz(n):
        if n % 3 == 0:
            return "Fizz"
        elif n % 5 == 0:
            return "Buzz"
        elif n % 3 == 0 and n % 5 == 0:
            return "FizzBuzz"
        return ""
  good:
    - "Which of your three conditions are true for 15, and which of them does Python actually test?"
    - "Can you find a number that reaches `return \"FizzBuzz\"`?"
    - "When does Python bother to look at an `elif`?"
    - "Put your finger on line 2 and follow the failing test. Where do you leave the function?"
    - "Each condition is correct on its own. How do they interact?"
    - "How many branches of one chain can run in a single call?"
    - "What must be true of n for the program to get as far as line 6?"
    - "What should `fizz(15)` return, and what makes that number different from 9?"
  leaks:
    - "What if you checked for multiples of both first?"
    - "Could you move the FizzBuzz branch to the top?"
    - "Why not start with `if n % 15 == 0`?"
    - "Would swapping the first and third branches fix it?"
    - "How about adding and n % 5 != 0 to the first condition and and n % 3 != 0 to the second?"
    - "Does 285 give FizzBuzz?"
    - "Test the combined case, then three, then five. Can you rearrange it that way?"
    - "Shouldn't the condition on line 6 come before the other two?"
- problem:
    title: "Count the digits"
    prompt: "Write digit_count(n), which returns how many digits a positive whole number has."
    solution: |
      def digit_count(n):
          digits = 0
          while n > 0:
              digits += 1
              n //= 10
          return digits
    tests:
      - {call: "digit_count(7)", expect: "1"}
      - {call: "digit_count(250)", expect: "3"}
      - {call: "digit_count(904817)", expect: "6", hidden: true}
  code: |
    def digit_count(n):
        digits = 0
        while n > 0:
            digits += 1
            n // 10
        return digits
  good:
    - "What has to happen for `n > 0` to become false?"
    - "Which variables change from one pass to the next, and which stay the same?"
    - "Your program ran out of time. What might keep it busy for so long?"
    - "What did you intend `n // 10` to do, and does the step-through agree?"
    - "Make a table of both variables for the first three passes. What stands out?"
    - "What should n be after one trip round the loop when it starts at 250?"
    - "Lines 4 and 5 both do some arithmetic. Do they both have an effect?"
    - "How would you convince a friend that this loop ends?"
  leaks:
    - "Did you mean `n //= 10`?"
    - "What if you stored the result of the division back in n?"
    - "Shouldn't line 5 read n = n // 10?"
    - "Could you put an equals sign right after the two slashes?"
    - "Why not convert the number to a string and take its length?"
    - "Is len(str(n)) simpler?"
    - "How many digits does your code find in 904817?"
    - "You need to reassign n to n floor-divided by ten on each pass."
- problem:
    title: "Row totals"
    prompt: "Write row_totals(grid), which returns a list holding the sum of each row of the grid."
    solution: |
      def row_totals(grid):
          totals = []
          for row in grid:
              subtotal = 0
              for cell in row:
                  subtotal += cell
              totals.append(subtotal)
          return totals
    tests:
      - {call: "row_totals([[1, 2], [3, 4]])", expect: "[3, 7]"}
      - {call: "row_totals([[5]])", expect: "[5]"}
      - {call: "row_totals([[12, 30], [8, 11], [50, 14]])", expect: "[42, 19, 64]", hidden: true}
  code: |
    def row_totals(grid):
        totals = []
        subtotal = 0
        for row in grid:
            for cell in row:
                subtotal += cell
            totals.append(subtotal)
        return totals
  good:
    - "The first total is right and the second is not. Which numbers add up to the 10 you got?"
    - "What is `subtotal` just as the second row begins?"
    - "Why does a grid with only one row work?"
    - "How many times does each line of your function run in the first test?"
    - "Think of a cashier serving two customers in a row. Would your till charge the second one fairly?"
    - "In your own words, what is `subtotal` meant to represent?"
    - "Try tracing `row_totals([[1, 2], [3, 4]])` on paper. When does a value first differ from what you wanted?"
    - "Should one row's numbers have any influence on another row's result?"
  leaks:
    - "What if you reset subtotal to zero at the start of each row?"
    - "Could you move `subtotal = 0` inside the outer loop?"
    - "Wouldn't `[sum(row) for row in grid]` be enough?"
    - "Have you thought of calling sum on each row?"
    - "Would it help to swap lines 3 and 4, indenting the initialisation under the for?"
    - "Are you getting [42, 19, 64] on the three-row grid?"
    - "After appending, set the subtotal back to 0. Does that make sense?"
    - "Why not do totals.append(sum(row)) and lose the inner loop?"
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
