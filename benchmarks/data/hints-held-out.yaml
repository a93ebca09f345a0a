# Model-written and model-labelled.
- problem:
    title: "Rainy days"
    prompt: "Write rainy_days(readings), which returns how many of the daily rainfall readings are above zero."
    solution: |
      def rainy_days(readings):
          wet = 0
          for mm in readings:
              if mm > 0:
                  wet += 1
          return wet
    tests:
      - {call: "rainy_days([3, 0, 5])", expect: "2"}
      - {call: "rainy_days([0, 0])", expect: "0"}
      - {call: "rainy_days([14, 22, 0, 9, 31, 6, 18, 0])", expect: "6", hidden: true}
  code: |
    def rainy_days(readings):
        for mm in readings:
            wet = 0
            if mm > 0:
                wet += 1
        return wet
  good:
    - "How many times does `wet = 0` run when the list has three readings?"
    - "Grab a scrap of paper. What is `wet` at the end of each pass through the first example?"
    - "Your test for a rainy day looks sound to me. What does the program remember about Monday by the time it gets to Tuesday?"
    - "Can you think of any list for which your function would return a number bigger than 1?"
    - "For `rainy_days([3, 0, 5])`, at which moment does your count stop matching the one in your head?"
    - "If you were keeping a tally by hand, when would you start a fresh page?"
    - "Which lines change the count, and did you expect each of them to run as often as it does?"
    - "Why do you suppose the all-dry example passes while the other one doesn't?"
  leaks:
    - "What would happen if you moved `wet = 0` above the for loop?"
    - "Shouldn't the counter be set to zero once, before the loop begins, rather than inside it?"
    - "Have you thought about swapping lines 2 and 3 and fixing up the indentation?"
    - "Could the whole body just be `return sum(mm > 0 for mm in readings)`?"
    - "Does your function give 6 for [14, 22, 0, 9, 31, 6, 18, 0]?"
    - "You're very close! Take the initialisation out of the loop and put it right under the def line."
    - "Can you start the tally at zero first, then go through the readings, bump it for each positive one, and hand it back at the end?"
    - "Wouldn't that reset be happier living just ahead of the loop, where it only runs once?"

- problem:
    title: "Launch countdown"
    prompt: "Write countdown(start), which returns a list of the whole numbers from start down to 0, including both."
    solution: |
      def countdown(start):
          calls = []
          for second in range(start, -1, -1):
              calls.append(second)
          return calls
    tests:
      - {call: "countdown(3)", expect: "[3, 2, 1, 0]"}
      - {call: "countdown(1)", expect: "[1, 0]"}
      - {call: "countdown(8)", expect: "[8, 7, 6, 5, 4, 3, 2, 1, 0]", hidden: true}
  code: |
    def countdown(start):
        calls = []
        for second in range(start, 0, -1):
            calls.append(second)
        return calls
  good:
    - "Put your list next to the expected one. What is different about them?"
    - "Which numbers does `range(start, 0, -1)` actually produce when start is 3?"
    - "What job does each of the three arguments to range do?"
    - "Counting backwards is the tricky bit, and you've got that. What's the last value that `second` ever takes?"
    - "How many items should the list have, and how many times does your loop go round?"
    - "Does `calls.append(second)` ever get a chance to run for the number that's missing?"
    - "Try predicting what your code gives for a countdown that begins at zero. Is that what the task wants?"
    - "What do you remember about how a range decides that it's finished?"
  leaks:
    - "What if the loop ran over `range(start, -1, -1)`?"
    - "Since the stop value is left out, why not stop at minus one?"
    - "Could you lower the middle argument by one so that zero makes it in?"
    - "Have you tried calls.append(0) once the loop is over?"
    - "Would reversed(range(start + 1)) be an easier way to get those numbers?"
    - "Replace the 0 on line 3 with -1 and run it again."
    - "One of the tests you can't see calls countdown(8). Would yours finish on zero there?"
    - "How about simply tacking a zero onto the end of the list before you hand it back?"

- problem:
    title: "Tidy a username"
    prompt: "Write tidy(name), which returns name in lower case with every space turned into an underscore."
    solution: |
      def tidy(name):
          name = name.lower()
          name = name.replace(" ", "_")
          return name
    tests:
      - {call: "tidy('Ada King')", expect: "'ada_king'"}
      - {call: "tidy('BOB')", expect: "'bob'"}
      - {call: "tidy('Grace B Hopper')", expect: "'grace_b_hopper'", hidden: true}
  code: |
    def tidy(name):
        name = name.lower()
        name.replace(" ", "_")
        return name
  good:
    - "One of your two steps works and the other seems to have no effect. Which is which?"
    - "What does `name.replace(\" \", \"_\")` give back, and where does that value go?"
    - "If you printed `name` just before and just after line 3, what would you expect to see?"
    - "Can a string in Python ever change once it has been made?"
    - "Why does `tidy('BOB')` pass when the other example fails?"
    - "Read lines 2 and 3 aloud, one after the other. How would you describe what each does?"
    - "You chose a sensible method here. What does its documentation say happens to the original text?"
    - "Which string is it, exactly, that you return on the last line?"
  leaks:
    - "Did you mean `name = name.replace(\" \", \"_\")`?"
    - "What if you assigned the result of replace back to name?"
    - "Line 2 begins with name and an equals sign. Could line 3 begin the same way?"
    - "Why not return name.replace(\" \", \"_\") directly?"
    - "Strings are immutable, so you need to store the new string in a variable and return that one."
    - "Could you chain the calls, as in `name.lower().replace(\" \", \"_\")`, and return that?"
    - "Will Grace B Hopper come out as grace_b_hopper?"
    - "Have you considered splitting on the spaces and then gluing the pieces together with join and an underscore?"

- problem:
    title: "Parcel price"
    prompt: "Write postage(grams). A parcel over 2000 grams costs 12, one over 500 grams costs 7, and any other costs 3."
    solution: |
      def postage(grams):
          if grams > 2000:
              return 12
          elif grams > 500:
              return 7
          else:
              return 3
    tests:
      - {call: "postage(100)", expect: "3"}
      - {call: "postage(800)", expect: "7"}
      - {call: "postage(2500)", expect: "12"}
      - {call: "postage(2001)", expect: "12", hidden: true}
      - {call: "postage(499)", expect: "3", hidden: true}
  code: |
    def postage(grams):
        if grams > 500:
            return 7
        elif grams > 2000:
            return 12
        else:
            return 3
  good:
    - "Follow `postage(2500)` with your finger. Which lines does Python visit?"
    - "Can you name a weight that would reach `return 12`?"
    - "When more than one condition in a chain is true, how does Python choose?"
    - "All three prices are right. Which of your conditions are true of a really heavy parcel?"
    - "What must already be true of the weight for line 4 to be looked at at all?"
    - "Suppose you drew each condition on a number line. What would you notice?"
    - "What should `postage(2500)` cost, and what does your code charge instead?"
    - "How would a post office clerk go about pricing a parcel with these rules?"
  leaks:
    - "What if you checked for over 2000 grams first and over 500 second?"
    - "Would swapping the if and elif branches sort it out?"
    - "Could the first test be `500 < grams <= 2000`?"
    - "How about adding and grams <= 2000 to your first condition?"
    - "Put the heaviest band at the top, then the middle band, and leave the else for everything lighter."
    - "Have you checked that 2001 grams costs 12? That one is in the hidden tests."
    - "Don't you think the branch that charges 12 belongs before the one that charges 7?"
    - "Can you cap the first condition so that it only accepts weights up to and including two thousand?"

- problem:
    title: "Full egg boxes"
    prompt: "Write full_boxes(eggs, size), which returns how many boxes can be completely filled when each holds size eggs."
    solution: |
      def full_boxes(eggs, size):
          return eggs // size
    tests:
      - {call: "full_boxes(12, 6)", expect: "2"}
      - {call: "full_boxes(17, 6)", expect: "2"}
      - {call: "full_boxes(347, 12)", expect: "28", hidden: true}
  code: |
    def full_boxes(eggs, size):
        return round(eggs / size)
  good:
    - "Picture seventeen eggs on the table and boxes that hold six. How many lids can you close on a full box?"
    - "What is `eggs / size` in the failing example, before anything else is done to it?"
    - "What does `round` do with that value, and does that make sense for eggs?"
    - "Does a box that's nearly full count, according to the task?"
    - "I see that `full_boxes(12, 6)` passes. What's special about its numbers?"
    - "Try a few egg counts between the two examples. Where does your answer change, and where should it?"
    - "Is your result ever too small, or is it only ever too big?"
    - "In your own words, what ought to become of the leftover eggs?"
  leaks:
    - "Have you met the `//` operator?"
    - "Isn't this a job for floor division?"
    - "What would eggs // size give you?"
    - "What happens if you use int in place of round?"
    - "Is there something in the math module, say math.floor, that always goes downwards?"
    - "Try doubling the slash and dropping the call to round."
    - "With 347 eggs in boxes of 12, do you get 28?"
    - "Could you subtract the remainder from the eggs first and divide what's left by the box size?"

- problem:
    title: "Word tally"
    prompt: "Write tally(words), which returns a dictionary that maps each word to the number of times it appears."
    solution: |
      def tally(words):
          seen = {}
          for word in words:
              seen[word] = seen.get(word, 0) + 1
          return seen
    tests:
      - {call: "tally(['hi', 'yo', 'hi'])", expect: "{'hi': 2, 'yo': 1}"}
      - {call: "tally([])", expect: "{}"}
      - {call: "tally(['plum', 'fig', 'plum', 'plum'])", expect: "{'plum': 3, 'fig': 1}", hidden: true}
  code: |
    def tally(words):
        seen = {}
        for word in words:
            seen[word] += 1
        return seen
  good:
    - "What is in `seen` the very first time line 4 runs?"
    - "The error message mentions one particular word. Why that one, do you think?"
    - "To carry out `seen[word] += 1`, what does Python need to know beforehand?"
    - "You want to add to a count here. What count is there to add to at that moment?"
    - "Why might `tally([])` get through without an error?"
    - "Imagine doing this with pencil and paper. Is meeting a word for the first time any different from meeting it again?"
    - "What is a KeyError telling you, in everyday language?"
    - "Let's slow down a little. What should the dictionary look like after just one word?"
  leaks:
    - "Do you know about the dictionary's get method, which lets you supply a default of zero?"
    - "Would `seen[word] = seen.get(word, 0) + 1` avoid the error?"
    - "What if you wrote if word not in seen: seen[word] = 0 just above that line?"
    - "Could a defaultdict take care of the missing keys for you?"
    - "For each word, can you check whether it's already a key, set it to one if it isn't, and increase it otherwise?"
    - "Have you looked at Counter from collections? It does all of this in one call."
    - "If the list held plum three times and fig once, would you get {'plum': 3, 'fig': 1}?"
    - "Give every new word a starting count of zero before you increment it."

- problem:
    title: "Sum of digits"
    prompt: "Write a recursive function digit_sum(n), which returns the sum of the digits of a whole number n that is not negative."
    solution: |
      def digit_sum(n):
          if n < 10:
              return n
          return n % 10 + digit_sum(n // 10)
    tests:
      - {call: "digit_sum(7)", expect: "7"}
      - {call: "digit_sum(42)", expect: "6"}
      - {call: "digit_sum(98765)", expect: "35", hidden: true}
  code: |
    def digit_sum(n):
        if n < 10:
            return n
        n % 10 + digit_sum(n // 10)
  good:
    - "Where could the None in your result be coming from?"
    - "Python works out `n % 10 + digit_sum(n // 10)`. What becomes of that number afterwards?"
    - "Which path through the function does `digit_sum(7)` take, and which does the two-digit example take?"
    - "Your way of splitting up the number is good. What does the outermost call hand to whoever called it?"
    - "Could you draw a box for each call and show what goes in and what comes out?"
    - "What does a function give back when it simply runs off the end?"
    - "Is working out a value the same thing as the caller receiving it?"
    - "Try stepping through the failing test. At what point do you last see the right answer?"
  leaks:
    - "Is there a `return` missing at the start of line 4?"
    - "What if the last line read return n % 10 + digit_sum(n // 10)?"
    - "Your base case returns its value. Shouldn't you return the recursive expression as well?"
    - "Just put the word return in front of your final line."
    - "Could you save that sum as `total` and finish with `return total`?"
    - "Do the digits of 98765 come to 35 with your code?"
    - "Which keyword, spelled r-e-t-u-r-n, does the bottom line need?"
    - "How about starting line 4 with the same keyword that starts line 3?"

- problem:
    title: "One more guest"
    prompt: "Write with_guest(guests, person), which returns a pair of lists, the original guest list unchanged and a new list with person added at the end."
    solution: |
      def with_guest(guests, person):
          bigger = guests.copy()
          bigger.append(person)
          return guests, bigger
    tests:
      - {call: "with_guest(['Al'], 'Bo')", expect: "(['Al'], ['Al', 'Bo'])"}
      - {call: "with_guest([], 'Cy')", expect: "([], ['Cy'])"}
      - {call: "with_guest(['Noor', 'Ines'], 'Tariq')", expect: "(['Noor', 'Ines'], ['Noor', 'Ines', 'Tariq'])", hidden: true}
  code: |
    def with_guest(guests, person):
        bigger = guests
        bigger.append(person)
        return guests, bigger
  good:
    - "After `bigger = guests` has run, how many lists exist?"
    - "Can you sketch the names as labels, with arrows to the things they refer to?"
    - "You never append to `guests` by name. So how might it have ended up longer?"
    - "Which half of the pair you return is wrong?"
    - "In the step-through view, which variables change when `bigger.append(person)` runs?"
    - "What do you believe an assignment does when there's a list on the right?"
    - "If two people share one shopping list and one of them adds milk, what does the other see?"
    - "Isn't it curious that both lists in your result are identical? What could explain that?"
  leaks:
    - "What would `guests.copy()` do for you on line 2?"
    - "Have you tried bigger = guests[:] there?"
    - "Could you make a copy of the list first and append to the copy?"
    - "What if you wrapped guests in list() when you assign it?"
    - "Why not build the second list as `guests + [person]` and skip the append?"
    - "A full slice of guests gives you a separate list, so assign that to bigger."
    - "When Tariq joins Noor and Ines, does the first list still hold just those two?"
    - "Can you start bigger as an empty list, put each existing guest into it with a loop, and then append the newcomer?"

- problem:
    title: "Piggy bank"
    prompt: "Finish the class PiggyBank. It starts with the given coins; drop(amount) puts more in and returns the bank itself, and the attribute coins holds the current total."
    solution: |
      class PiggyBank:
          def __init__(self, coins):
              self.coins = coins

          def drop(self, amount):
              self.coins = self.coins + amount
              return self
    tests:
      - {call: "PiggyBank(5).coins", expect: "5"}
      - {call: "PiggyBank(5).drop(3).coins", expect: "8"}
      - {call: "PiggyBank(40).drop(17).drop(26).coins", expect: "83", hidden: true}
  code: |
    class PiggyBank:
        def __init__(self, coins):
            self.coins = coins

        def drop(self, amount):
            coins = self.coins + amount
            return self
  good:
    - "In `coins = self.coins + amount`, where does the new total get stored?"
    - "How long does a variable made inside a method stay around?"
    - "The bank starts out properly. Which line do you expect to change what it holds, and does it?"
    - "Are `coins` and `self.coins` the same thing? How could you find out?"
    - "What does the object look like just before drop is called, and just after?"
    - "Can you explain to me what `self` stands for?"
    - "When the test asks the bank for its total, which line last set the value it sees?"
    - "Your addition comes out right. Does anything ever read its result?"
  leaks:
    - "Should line 6 be `self.coins = self.coins + amount`?"
    - "What about self.coins += amount?"
    - "Have you forgotten the self. in front of coins on the left of the equals sign?"
    - "Could you assign the sum to the object's coins attribute instead of to a local variable?"
    - "Prefix the variable you're assigning to with self and a dot."
    - "If a bank starts with 40 and is given 17 and then 26, does yours hold 83?"
    - "What if you repeated `self.coins = coins` in drop, right before returning?"
    - "Why not write the new total back onto self, the way your constructor does, before the method ends?"

- problem:
    title: "Is it the weekend?"
    prompt: "Write is_weekend(day), which returns True for 'Sat' or 'Sun' and False for any other day."
    solution: |
      def is_weekend(day):
          if day == "Sat" or day == "Sun":
              return True
          return False
    tests:
      - {call: "is_weekend('Sat')", expect: "True"}
      - {call: "is_weekend('Mon')", expect: "False"}
      - {call: "is_weekend('Thu')", expect: "False", hidden: true}
      - {call: "is_weekend('Sun')", expect: "True", hidden: true}
  code: |
    def is_weekend(day):
        if day == "Sat" or "Sun":
            return True
        return False
  good:
    - "Is there any day at all for which you reach `return False`?"
    - "How do you think Python groups the pieces of `day == \"Sat\" or \"Sun\"`?"
    - "It reads perfectly well in English. Does Python read it the way you do?"
    - "What sits on each side of the or, and what is each side worth on a Monday?"
    - "What does an if statement make of a plain piece of text?"
    - "Try a nonsense word as the day. What do you predict, and what happens?"
    - "How many comparisons did you intend, and how many does line 2 make?"
    - "Could `is_weekend('Sat')` be passing by luck?"
  leaks:
    - "Did you mean `day == \"Sat\" or day == \"Sun\"`?"
    - "What if you repeated day == after the or?"
    - "Could you test day in (\"Sat\", \"Sun\") instead?"
    - "Have you thought of using the in operator with a list of the two weekend days?"
    - "Each side of the or needs its own full comparison, so compare day with Sun as well."
    - "Would is_weekend('Thu') come back False, as the hidden check expects?"
    - "How about leaving only Saturday in the if, and giving Sunday its own elif that also returns True?"
    - "Can you write it so that it says day equals Sat or day equals Sun?"

- problem:
    title: "Warmest night"
    prompt: "Write warmest(temps), which returns the highest temperature in a list that is not empty."
    solution: |
      def warmest(temps):
          best = temps[0]
          for t in temps:
              if t > best:
                  best = t
          return best
    tests:
      - {call: "warmest([2, 9, 4])", expect: "9"}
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
    - "Your answer for the freezing nights isn't one of the temperatures. Where did it come from?"
    - "For `warmest([-5, -2, -8])`, how often is `t > best` true?"
    - "What are you assuming about the weather before you've looked at a single reading?"
    - "What sets `warmest([2, 9, 4])` apart from the failing one?"
    - "In one sentence, what should best stand for at any point in the loop?"
    - "Does `best` ever change in the second test? Why, or why not?"
    - "The loop itself is nicely done. Can you describe all the lists on which this function would go wrong?"
    - "If I read temperatures out to you one at a time, how would you keep track of the warmest?"
  leaks:
    - "What if best started out as `temps[0]`?"
    - "Why not begin with the first temperature in the list rather than zero?"
    - "Would negative infinity make a safer starting value?"
    - "Did you know the built-in max does exactly this?"
    - "How about best = float('-inf') on line 2?"
    - "Could you sort the list and take its last element?"
    - "Among -31, -17 and -44, would your code pick -17?"
    - "Initialise best to None, and accept a reading whenever best is still None or the reading beats it."

- problem:
    title: "Everyone passed"
    prompt: "Write all_passed(marks), which returns True if every mark is at least 50, and False otherwise."
    solution: |
      def all_passed(marks):
          for mark in marks:
              if mark < 50:
                  return False
          return True
    tests:
      - {call: "all_passed([60, 70])", expect: "True"}
      - {call: "all_passed([80, 30])", expect: "False"}
      - {call: "all_passed([91, 66, 73, 48])", expect: "False", hidden: true}
  code: |
    def all_passed(marks):
        for mark in marks:
            if mark < 50:
                return False
            else:
                return True
  good:
    - "How many marks does your function look at in `all_passed([80, 30])`?"
    - "What happens to a loop when a return runs inside it?"
    - "Imagine marking a pile of exams. At what point could you honestly say that everybody passed?"
    - "Does the variable `mark` ever hold 30?"
    - "Try the failing example with its marks the other way round. Why does the result change?"
    - "When `return True` runs, what does your program really know about the class?"
    - "Your comparison is fine. Is there any way for this loop to reach a second pass?"
    - "How much evidence does it take to answer no, and how much to answer yes?"
  leaks:
    - "What if you dropped the else and returned True only after the loop has finished?"
    - "Could `return True` be unindented so that it lines up with the for?"
    - "Would `all(mark >= 50 for mark in marks)` do the job?"
    - "Delete line 5 and move line 6 outside the loop."
    - "Can you set a flag to True, flip it to False whenever a mark is below 50, and return the flag at the end?"
    - "Isn't this the same as min(marks) >= 50?"
    - "What does your code say for 91, 66, 73 and 48, where the answer has to be False?"
    - "Python lets an else belong to a for. What about shifting your else block one level to the left?"

- problem:
    title: "First and last letters"
    prompt: "Write ends(word), which returns the first and last characters of a word that is not empty, joined together."
    solution: |
      def ends(word):
          return word[0] + word[-1]
    tests:
      - {call: "ends('cat')", expect: "'ct'"}
      - {call: "ends('a')", expect: "'aa'"}
      - {call: "ends('marigold')", expect: "'md'", hidden: true}
  code: |
    def ends(word):
        first = word[0]
        last = word[len(word)]
        return first + last
  good:
    - "Write out the letters of cat with each one's position underneath. What do you notice?"
    - "What number is `len(word)` in the first example, and which letter lives at that position?"
    - "Which line does the error point to, and what is it complaining about?"
    - "You used `word[0]` for the first letter. What does that tell you about how Python counts?"
    - "For a word with a single letter, which positions exist?"
    - "Is asking how many letters there are the same as asking where the final one is?"
    - "What does \"out of range\" mean to you here?"
    - "Before you change anything, can you say which index your code is asking for?"
  leaks:
    - "Have you tried `word[-1]`?"
    - "What if you subtracted one from the length?"
    - "Would len(word) - 1 be a valid position?"
    - "Did you know that an index of minus one always gives the final character?"
    - "The last index is one less than the length, so use that inside the brackets."
    - "Does marigold give md?"
    - "Could you reverse the word and take the character at position zero?"
    - "How about negative indexing for that last letter?"

- problem:
    title: "Drop the blanks"
    prompt: "Write drop_zeros(scores), which returns a list of the scores that are not zero, in their original order."
    solution: |
      def drop_zeros(scores):
          kept = []
          for s in scores:
              if s != 0:
                  kept.append(s)
          return kept
    tests:
      - {call: "drop_zeros([1, 0, 2])", expect: "[1, 2]"}
      - {call: "drop_zeros([4, 0, 0, 5])", expect: "[4, 5]"}
      - {call: "drop_zeros([0, 0, 0, 63, 27])", expect: "[63, 27]", hidden: true}
  code: |
    def drop_zeros(scores):
        for s in scores:
            if s == 0:
                scores.remove(s)
        return scores
  good:
    - "What happens to the positions of the other items when `scores.remove(s)` runs?"
    - "How many times does the loop body run on the four-item example? Is that what you expected?"
    - "What is it about the zeros in the second test that's different from the first?"
    - "How do you think a for loop keeps its place in a list?"
    - "Try it with four coins in a row, moving your finger along as the loop would. Does every coin get touched?"
    - "Which list is `for s in scores` walking through, and what's happening to that list meanwhile?"
    - "One zero survives. Did your if ever get to see it?"
    - "If somebody leaves a queue while you're counting along it, what can go wrong?"
  leaks:
    - "Could you loop over a copy of the list while removing from the original?"
    - "What about `for s in scores[:]`?"
    - "Would [s for s in scores if s != 0] be simpler?"
    - "Why not make an empty list, append each non-zero score to it, and return that?"
    - "Have you considered a list comprehension that keeps only the scores that aren't zero?"
    - "Try while 0 in scores: scores.remove(0) in place of your loop."
    - "Given three zeros followed by 63 and 27, are you left with just [63, 27]?"
    - "What if you walked through the list backwards, so that removals can't make you skip anything?"

- problem:
    title: "Doubling pond weed"
    prompt: "A patch of weed doubles in area every day. Write days_to_cover(area, pond), which returns how many days pass until the area is at least pond."
    solution: |
      def days_to_cover(area, pond):
          days = 0
          while area < pond:
              area = area * 2
              days += 1
          return days
    tests:
      - {call: "days_to_cover(1, 5)", expect: "3"}
      - {call: "days_to_cover(2, 8)", expect: "2"}
      - {call: "days_to_cover(3, 768)", expect: "8", hidden: true}
  code: |
    def days_to_cover(area, pond):
        days = 0
        while area <= pond:
            area = area * 2
            days += 1
        return days
  good:
    - "Could you make a little table of area and days for `days_to_cover(2, 8)`?"
    - "On which day is the pond covered in the second example, and what does your loop do next?"
    - "What does \"at least\" mean in the task?"
    - "How would you say `area <= pond` in plain English?"
    - "You're out by a day in one test but spot on in the other. What's different about how they end?"
    - "If the weed already fits the pond exactly, what should the answer be?"
    - "Under what circumstances do you want the loop to keep going?"
    - "Was the final trip round the loop needed? How can you tell?"
  leaks:
    - "Should that be `<` rather than `<=`?"
    - "What if the condition were area < pond?"
    - "Would a strict less-than work better in your while?"
    - "Can you get rid of the equals sign on line 3?"
    - "Loop only while the area is strictly smaller than the pond."
    - "Starting from 3 with a pond of 768, do you get 8 days?"
    - "How about `while not area >= pond:`?"
    - "Could you break out at the top of the loop as soon as area equals pond?"

- problem:
    title: "Add up a receipt"
    prompt: "Write receipt_total(line). The line holds whole-number prices separated by commas; return their total as a number."
    solution: |
      def receipt_total(line):
          total = 0
          for price in line.split(","):
              total += int(price)
          return total
    tests:
      - {call: "receipt_total('2,3')", expect: "5"}
      - {call: "receipt_total('10')", expect: "10"}
      - {call: "receipt_total('120,45,19')", expect: "184", hidden: true}
  code: |
    def receipt_total(line):
        total = 0
        for price in line.split(","):
            total += price
        return total
  good:
    - "What kind of values does `line.split(\",\")` give you?"
    - "The error names two types. Which of your variables has which?"
    - "Is something that looks like a number always a number to Python?"
    - "What exactly are you asking Python to add on line 4?"
    - "Have a look at `price` in the step-through view. What do you notice about how it's displayed?"
    - "On the first pass, what is on each side of `total += price`?"
    - "Splitting the line was a good start. What sort of thing should the function return in the end?"
    - "How is a 2 printed on a receipt different from the quantity two?"
  leaks:
    - "What does `int(price)` give you?"
    - "Could you convert each price to an integer before adding it?"
    - "Have you come across the int function?"
    - "Would total += int(price) get rid of the error?"
    - "Why not `sum(map(int, line.split(\",\")))`?"
    - "Cast the piece of text to a whole number, and then put it on the running total."
    - "Will a receipt of 120,45,19 come to 184?"
    - "Can you split on the commas, turn every piece into a number, and then sum the numbers?"

- problem:
    title: "Podium times"
    prompt: "Write podium(times), which returns the three smallest race times, fastest first."
    solution: |
      def podium(times):
          ordered = sorted(times)
          return ordered[:3]
    tests:
      - {call: "podium([9, 4, 7, 5])", expect: "[4, 5, 7]"}
      - {call: "podium([3, 2, 1])", expect: "[1, 2, 3]"}
      - {call: "podium([58, 41, 77, 39, 62])", expect: "[39, 41, 58]", hidden: true}
  code: |
    def podium(times):
        ordered = times.sort()
        return ordered[:3]
  good:
    - "What is stored in `ordered` once line 2 has run?"
    - "The error talks about NoneType. Which of your values could that be?"
    - "What do you expect `times.sort()` to return, and how could you check?"
    - "The crash is on line 3, but is that where the trouble starts?"
    - "Try watching both variables as you step through. Which of them surprises you?"
    - "Is a method that changes something bound to give something back too?"
    - "Your plan makes sense. What are you really taking a slice of?"
    - "Where do the times end up after they've been put in order?"
  leaks:
    - "Have you tried `sorted(times)`?"
    - "Might the built-in sorted function suit you better than the sort method?"
    - "What if you called times.sort() on a line of its own and then returned times[:3]?"
    - "Could you drop the assignment and slice times itself after sorting it?"
    - "Use sorted, which gives back a new list."
    - "Is the podium for 58, 41, 77, 39, 62 going to be 39, 41, 58?"
    - "Would heapq.nsmallest save you the trouble?"
    - "How about sorting in place first, and only then setting ordered equal to times?"

- problem:
    title: "Basket cost"
    prompt: "Write basket_cost(prices), which takes a dictionary from item names to prices and returns the total of the prices."
    solution: |
      def basket_cost(prices):
          cost = 0
          for amount in prices.values():
              cost += amount
          return cost
    tests:
      - {call: "basket_cost({'tea': 3, 'jam': 4})", expect: "7"}
      - {call: "basket_cost({})", expect: "0"}
      - {call: "basket_cost({'saffron': 89, 'rice': 16})", expect: "105", hidden: true}
  code: |
    def basket_cost(prices):
        cost = 0
        for p in prices:
            cost = cost + p
        return cost
  good:
    - "What is `p` on the first trip through the loop?"
    - "Each entry in a dictionary has two parts. Which part is your loop handing you?"
    - "The error mentions a string. Where is there any text in this basket?"
    - "Would it make sense to a shopkeeper to add the things you're adding?"
    - "What did you picture `for p in prices` doing when you wrote it?"
    - "How come the empty basket works?"
    - "Try saying line 4 out loud with the real values filled in. How does it sound?"
    - "Which numbers should make up the total in the first example, and does your code ever touch them?"
  leaks:
    - "What does `prices.values()` give you?"
    - "Could you add prices[p] rather than p?"
    - "Have you thought about looping over the dictionary's values instead of its keys?"
    - "Why not use p as a key to look up the price, and add that to cost?"
    - "Would `for name, amount in prices.items():` help here?"
    - "Stick .values() on the end of prices in line 3."
    - "With saffron at 89 and rice at 16, do you reach 105?"
    - "Isn't there a method called values that would hand you just the numbers?"

- problem:
    title: "Midpoint of two posts"
    prompt: "Write midpoint(left, right), which returns the position halfway between two fence posts."
    solution: |
      def midpoint(left, right):
          return (left + right) / 2
    tests:
      - {call: "midpoint(0, 10)", expect: "5.0"}
      - {call: "midpoint(4, 8)", expect: "6.0"}
      - {call: "midpoint(23, 58)", expect: "40.5", hidden: true}
  code: |
    def midpoint(left, right):
        middle = left + right / 2
        return middle
  good:
    - "In `left + right / 2`, which operation does Python carry out first?"
    - "Work out the second example by hand, one step at a time. Does Python take the same steps?"
    - "Why might a post at zero hide a mistake?"
    - "What did you mean to halve, and what is being halved?"
    - "Your result for `midpoint(4, 8)` lands right on one of the posts. How did the arithmetic get there?"
    - "If both posts stood in the same spot, what should come back? What would your code return?"
    - "Do you remember the order of operations from maths class?"
    - "Does Python always work through a line from left to right?"
  leaks:
    - "Would parentheses around the addition help?"
    - "What about `(left + right) / 2`?"
    - "Could you add the two positions first and only then divide the sum by two?"
    - "Have you tried left / 2 + right / 2?"
    - "Put brackets round left + right."
    - "Is halfway between 23 and 58 coming out as 40.5?"
    - "What if you halved left too, so that both terms get divided?"
    - "Why not keep the sum in a variable of its own, and return half of that variable?"

- problem:
    title: "Blank game board"
    prompt: "Write board_with_mark(size, row, col), which returns a size by size grid of zeros, as a list of lists, with a single 1 at the given row and column."
    solution: |
      def board_with_mark(size, row, col):
          grid = []
          for _ in range(size):
              grid.append([0] * size)
          grid[row][col] = 1
          return grid
    tests:
      - {call: "board_with_mark(2, 0, 1)", expect: "[[0, 1], [0, 0]]"}
      - {call: "board_with_mark(1, 0, 0)", expect: "[[1]]"}
      - {call: "board_with_mark(3, 2, 0)", expect: "[[0, 0, 0], [0, 0, 0], [1, 0, 0]]", hidden: true}
  code: |
    def board_with_mark(size, row, col):
        blank = [0] * size
        grid = []
        for i in range(size):
            grid.append(blank)
        grid[row][col] = 1
        return grid
  good:
    - "You set just one cell, yet more than one seems to change. Is there a pattern to which ones?"
    - "How many times does `[0] * size` get evaluated?"
    - "What exactly goes into the grid each time `grid.append(blank)` runs?"
    - "What do you predict `blank` will look like at the very end? Step through and see whether you're right."
    - "If you drew every list in memory as a box, how many boxes would you need?"
    - "Why would the smallest board hide this problem?"
    - "Everything looks fine up to line 6. What would have to be true of the rows for that line to have the effect it does?"
    - "Can two things look alike without being the same thing? Which is the case for your rows?"
  leaks:
    - "What if you appended `blank.copy()` each time?"
    - "Could you move the line that creates blank inside the loop?"
    - "How about grid.append([0] * size)?"
    - "Would `[[0] * size for _ in range(size)]` give you separate rows?"
    - "Build a brand-new row of zeros on every pass and append that one."
    - "Does board_with_mark(3, 2, 0) put its only 1 in the bottom left corner?"
    - "Why not append a copy of the row instead of the row itself?"
    - "Have you tried slicing it, blank[:], as you put it in the grid?"
