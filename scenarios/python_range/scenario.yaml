title: What range gives
subject: python
age: 15
misconception: range-includes-stop
beliefs:
  - {id: range-stops-before, label: "A range ends just before its stop value, and starts at 0 by default"}
  - {id: range-includes-stop, label: "A range ends on its stop value itself, and starts at 0 by default"}
  - {id: range-starts-at-one, label: "A range with a single argument counts from 1 up to that number"}
  - {id: range-stop-is-a-count, label: "A range with two arguments takes the second as how many to give"}
sound: range-stops-before
opening_working: There are two numbers in the brackets, and the first one is where it begins.
understands: Type any range(...) call or a few lines of Python, and ask for its numbers, length, sum, first or last value. Or ask the learner to write a range, or what the arguments mean.
examples:
  - What does list(range(4)) give?
  - How many numbers are in range(1, 5)?
  - What is a for loop for?
transfer: Without running it, say what "python"[1:4] gives and how many letters that is. What does a slice share with range(1, 4)?
phrasebooks: [python]
openings:
  - {kind: first, items: "range({a=2..5}, {a+4})"}
  - {kind: first, items: "range({a=6..7}, 12)"}
probes:
  - {kind: value, it: "range({3..6})"}
  - {kind: value, it: "range({a=2..4}, {a+3})"}
  - {kind: length, it: "range({a=2..4}, {a+5})"}
kinds:
  first:
    slots: {program: {type: code, default: ""}, items: expression}
    says: "[[After {program}, ]]what is the first number that `{items}` gives?"
    problem: "list({items})[0] if {items} else print('nothing, because it is empty')"
    wordings:
      all: ["What is the first number that `range(5)` gives?", "Where does `range(5)` start?", "What number does `range(5)` begin with?", "What's the first value in `range(5)`?", "What comes first in `range(5)`?", "`range(5)`, first number?", "`n = 5`. What is the first number in `range(n)`?"]
      items _: ["Does `range(5)` start from 1?", "Does `range(5)` begin at 0?"]
      items _ _: ["Does `range(5)` start at 0 or 1?"]
      none: ["What's the first number?", "And the first one?", "What number does that one start on?"]
  last:
    title: The last number of a range
    slots: {program: {type: code, default: "", label: "Code to run first, if any"}, items: {type: expression, label: Range}}
    says: "[[After {program}, ]]what is the last number that `{items}` gives?"
    problem: "list({items})[-1] if {items} else print('nothing, because it is empty')"
    wordings:
      all: ["What is the last number that `range(5)` gives?", "Where does `range(5)` stop?", "What number does `range(5)` end on?", "What's the final value in `range(5)`?", "What comes last in `range(5)`?", "`range(5)`, last number?", "If `n = 5`, what's the last number in `range(n)`?"]
      none: ["What's the last number?", "And the last one?", "What number does that one end on?", "What's the last number it gives?", "And what is the final value?"]
  ends:
    slots: {program: {type: code, default: ""}, items: expression}
    says: "[[After {program}, ]]what are the first and last numbers that `{items}` gives?"
    problem: "print(*([list({items})[0], 'and', list({items})[-1]] if {items} else ['none']))"
    replies: {any: "I get {answer}."}
    wordings:
      all: ["What are the first and last numbers of `range(5)`?", "Where does `range(5)` start and stop?", "Where does `range(5)` begin and end?", "`range(5)` goes from what to what?"]
  biggest:
    slots: {program: {type: code, default: ""}, items: expression}
    says: "[[After {program}, ]]what is the biggest number in `{items}`?"
    problem: "max({items})"
    wordings: ["What is the biggest number in `range(5)`?", "What's the largest value that `range(5)` gives?", "What's the highest number you get from `range(5)`?"]
  total:
    slots: {program: {type: code, default: ""}, items: expression}
    says: "[[After {program}, ]]what is the sum of `{items}`?"
    problem: "sum({items})"
    wordings:
      all: ["What's the sum of `range(5)`?", "Add up all the numbers in `range(5)`.", "What is the total of the values in `range(5)`?"]
      none: ["What do they add up to?", "And what's their sum?"]
  evens:
    slots: {program: {type: code, default: ""}, items: expression}
    says: "[[After {program}, ]]how many even numbers are in `{items}`?"
    problem: "sum(n % 2 == 0 for n in {items})"
    wordings: ["How many even numbers are in `range(5)`?", "How many of the values in `range(5)` are even?"]
  rounds:
    slots: {program: {type: code, default: ""}, items: expression}
    says: "[[After {program}, ]]how many times does a loop over `{items}` run?"
    problem: "len({items})"
    replies: {any: "I count {answer}."}
    wordings:
      all: ["How many times does a loop over `range(5)` run?", "How many times does `range(5)` loop?", "How many iterations with `range(5)`?", "If I loop with `range(5)`, how many times does it go round?"]
      none: ["How many times does that loop run?", "So how many times does it go round?", "How many iterations is that?", "How many times will it loop?"]
  meaning:
    slots: {items: expression}
    says: "What do the numbers in `{items}` mean?"
    problem: "{items}; print(_learner.notes[-1].removesuffix('.'))"
    replies: {any: "They tell me how to count. {answer}."}
    wordings:
      all: ["What do the numbers in `range(2, 5)` mean?", "What does `range(2, 5)` mean?", "Explain `range(2, 5)` in your own words.", "What do the arguments of `range(2, 5)` tell you?"]
      _ items: ["What does the 5 mean in `range(2, 5)`?", "What is the 5 in `range(2, 5)` for?"]
      items _: ["In `range(2, 5)`, what does the 5 mean?", "In `range(2, 5)`, what does the 5 tell Python?"]
  stepped:
    slots: {items: expression, step: {type: number, cues: [step]}, start: {type: number, default: ""}}
    says: "What does `{items}` give with a step of {step}[[ and a start of {start}]]?"
    problem: "_learner.altered({items}[[, start={start}]][[, step={step}]])"
    wordings:
      all: ["What does `range(2, 9)` give with a step of 3?"]
      step: ["What about a step of 2?", "What if the step was 3?", "Now add a step of 4.", "And if it steps by 2?"]
  started:
    slots: {items: expression, start: {type: number, cues: [start]}, step: {type: number, default: ""}}
    says: "What does `{items}` give with a start of {start}[[ and a step of {step}]]?"
    problem: "_learner.altered({items}[[, start={start}]][[, step={step}]])"
    wordings:
      all: ["What does `range(9)` give with a start of 3?"]
      start: ["What if it starts at 2?", "What about with a start of 3?", "And if it started from 4?"]
  taken:
    slots: {program: code, it: {type: expression, default: ""}}
    says: "What values does the loop go through in {program}?"
    problem: "print(*(_learner.looped if _learner.turns() else ['nothing']), sep=', ')"
    replies: {any: "It goes through {answer}."}
    wordings: ["What values does the loop go through in `for i in range(5)`?", "`for i in range(5)`. What values does i take?", "In `for i in range(5)`, which numbers does i go through?", "What are all the values of i in `for i in range(5)`?", "`for i in range(5)`. What is i each time round?"]
  first_printed:
    slots: {program: code}
    says: "What is the first thing printed by {program}?"
    problem: "print(*_learner.printed[:1] or ['nothing'])"
    wordings: ["What is the first thing printed by `print(1)`?", "`print(1)`. What's the first number printed?", "`print(1)` What gets printed first?"]
  last_printed:
    slots: {program: code}
    says: "What is the last thing printed by {program}?"
    problem: "print(*_learner.printed[-1:] or ['nothing'])"
    wordings: ["What is the last thing printed by `print(1)`?", "`print(1)`. What's the last number printed?", "`print(1)` What gets printed last?", "What's the final number that `print(1)` prints?"]
  described:
    slots:
      start: {type: number, cues: [start, begin, from]}
      stop: {type: number, cues: [stop, end, to]}
      step: {type: number, default: "", cues: [step, by]}
    says: "What is `range({start}, {stop}[[, {step}]])`?"
    problem: "range({start}, {stop}[[, {step}]])"
    wordings:
      all: ["List the values in a range that starts at 2, stops at 11 and steps by 4.", "What does a range with start 2 and stop 6 give?", "What numbers are in the range from 2 to 6?", "What does range 2 to 6 give?", "What is range 2, 6?", "If the start is 3, the stop is 12 and the step is 3, what numbers do you get?"]
  described_alone:
    slots: {stop: number}
    says: "What is `range({stop})`?"
    problem: "range({stop})"
    wordings: ["What does range 5 give?", "What numbers are in range of 5?", "What is range 7?"]
  adding:
    slots: {program: code, items: expression, each: number, it: expression}
    says: "After {program}, a loop over `{items}` adds {each} each time. What is `{it}`?"
    problem: "for _turn in {items}: {it} += {each}\n{it}"
    wordings: ["`n = 0` and a loop over `range(5)` adds 2 to it each time. What's n afterwards?", "After `n = 0`, a loop over `range(5)` adds 3 each time. What is n?"]
  write:
    title: Write a range
    slots:
      low: {type: number, label: First number, cues: [from, start]}
      high: {type: number, label: Last number, cues: [to, end]}
      step: {type: number, default: "", label: Step, cues: [step, by, in]}
    says: "Write a range that gives the numbers from {low} to {high}[[ in steps of {step}]]."
    problem: "print(_learner.writing({low}, {high}[[, {step}]]))"
    replies: {any: "I'd write {answer}."}
    wordings:
      all: ["Write a range that gives 1 to 10.", "Write a range that gives the numbers from 3 to 12 in steps of 3.", "How would you print the numbers 1 to 5 with a for loop?", "What range would you use to count from 3 up to 8?", "I want the numbers 2 through 6. What do I put in the brackets?", "How do I get 5 to 9 inclusive?", "Write a loop that counts down from 10 to 1.", "Give me a range for 0 to 20 going up in 5s.", "Make a loop that prints 1 up to and including 7.", "Which range call counts from 4 to 9?"]
  write_listed:
    slots: {wanted: {type: number, many: true}}
    says: "Write a range that gives exactly these: {wanted}."
    problem: "print(_learner.fitting({wanted}))"
    replies: {any: "I'd write {answer}."}
    wordings: ["Write a range that gives exactly these: 2, 4, 6, 8.", "I want 0, 5, 10, 15. What range?", "Which range gives 3, 4, 5, 6?", "How would you get 1, 2, 3, 4, 5 using range?", "Write a loop that prints 5, 4, 3, 2, 1.", "What range produces 2, 3, 4?"]
  repeat:
    slots: {times: number}
    says: "Write a range that makes a loop run {times} times."
    problem: "print(_learner.repeating({times}))"
    replies: {any: "I'd write {answer}."}
    wordings: ["Write a range that makes a loop run 5 times.", "How would you repeat something 10 times?", "I want to print hello 4 times. What range do I need?", "What goes in the brackets to loop exactly 6 times?"]
unread:
  - Liam wrote `range(1, 5)` to count from 1 to 5. Will it work?
  - Does `range(5)` go from 1 to 5?
  - How many odd numbers are in `range(5)`?
  - What is the third number in `range(5)`?
  - What is the second value that `range(5)` gives?
  - What is the smallest number in `range(5)`?
  - What is the range of 3, 7, 9 and 12?
  - Write a range for the even numbers from 1 to 10.
  - Write a loop that adds up 1 to 10.
  - Write a range from 1 up to but not including 10.
ideas:
  - ask: Does range include its stop value?
    phrasings: ["Is the end number included in a range?", "Is range inclusive or exclusive?", "Does range stop at the second number or just before it?", "Does range(a, b) include b?", "Is the upper bound part of the range?", "Why does range stop one before the end?", "Does the loop ever reach the last number in the brackets?", "Is the end value of a range printed?", "Does the stop number appear in the output?", "Does range go all the way up to the end number?", "Do you get the last number that you type in?", "Is the second number in range where it ends, or does it stop before that?", "Why doesn't the last number get printed?", "Does range skip the final number?", "Is the top number in the output?", "Does the loop stop one short of the end value?", "Does it include the last number?", "Of the two numbers, is the second one included?", "Is the upper limit ever produced?", "Is the stop included?", "Does it go up to the end number or stop before?", "Does the second number show up?", "Will the last number be printed?", "Inclusive or exclusive?", "Does the loop variable ever equal the stop value?", "Is the stop value one of the numbers you get?", "Does range count the end number?", "Is the end counted?", "Why does range stop early?", "Is the end value in or out?", "Is the last number always one less than the stop?", "Is the final value the stop minus 1?"]
    stances:
      - {of: [range-includes-stop], says: "The stop number is included. It's the last number you get.", working: "From Monday to Friday includes Friday."}
      - {of: [range-stops-before], says: "The stop number isn't included. It stops just before that number.", working: "It keeps going only while it's short of the stop."}
      - {of: [range-starts-at-one], says: "The stop number is included if it's the only number in the brackets. With two, it stops just before.", working: "On its own it's just counting, like on your fingers."}
      - {says: "It depends where you start. That number is just how many you get.", working: "I count them off until I've got enough."}
  - ask: Where does range start if you give it only one number?
    phrasings: ["Does range start at 0 or 1?", "What is the first number of range(n)?", "What is the default start of a range?", "What number does a range begin with if you don't say?", "Does range always start at zero?", "Is range(n) the same as range(0, n)?", "Does Python count from 0 or from 1?", "If there is no start value, where does the loop begin?", "What happens if you leave out the start?", "What is i the first time round the loop?", "Why does Python start counting at zero?", "With just one number in the brackets, what comes first?", "Is zero the first value when you don't give a start?", "Does it start at zero or one?", "Where does it start?", "What's the default starting value?", "If you don't give a start, what does it use?", "Does counting begin at 0?", "With one argument, is the first number 0?", "Do you need to give a start?", "Is the start optional?", "With one number, does it begin at 0 or 1?", "Is range zero-based?", "Does range count from zero?"]
    stances:
      - {of: [range-starts-at-one], says: "With no start given, it starts at 1. You'd have to write the 0 in to start from there.", working: "That's where counting starts."}
      - {says: "With no start given, it starts at 0, the same as if you wrote the 0 in.", working: "Python counts from zero."}
  - ask: What numbers does range(n) give?
    phrasings: ["What is the last number in range(n)?", "Does range(n) include n?", "What does range do with just one argument?", "Where does range(n) stop?", "What happens if you only give range one argument?", "What does range(n) produce?", "If there's only one number in the brackets, what does it mean?", "What is the biggest value in range(n)?", "Does range(n) go up to n or n - 1?", "Does range(n) go from 0 to n or from 1 to n?", "How are range(n) and range(1, n) different?", "Is range(n) 0 to n, or 0 to n minus 1?", "Does range(n) mean 0 to n-1, or 1 to n?"]
    stances:
      - {of: [range-includes-stop], says: "It goes from 0 to n, with n included.", working: "It starts at zero and runs up to the number you gave."}
      - {of: [range-starts-at-one], says: "It goes from 1 to n, with n included.", working: "It just counts up to the number."}
      - {says: "It goes from 0 to n - 1, so n is not included.", working: "That makes n numbers, starting from zero."}
  - ask: How many numbers does range(n) give?
    phrasings: ["How many times does for i in range(n) run?", "What is len(range(n))?", "Does range(n) loop n times?", "How many times does a loop over range(n) run?", "Does range(n) give n numbers?", "How many values are there in range(n)?", "What's the length of range(n)?", "With just one argument, how many times does the loop go round?", "How many iterations does range(n) make?"]
    stances:
      - {of: [range-includes-stop], says: "There are n + 1 numbers, so a loop runs n + 1 times.", working: "There's everything up to n, and the zero as well."}
      - {says: "There are n numbers, so a loop runs n times.", working: "The number in the brackets is how many turns you get."}
  - ask: How many numbers does range(a, b) give?
    phrasings: ["How do you work out how many numbers are in a range?", "What is the length of range(start, stop)?", "How many times does a loop over range(a, b) run?", "How can you tell how many times a loop will run?", "Is the length of a range the stop minus the start?", "Is there a formula for the number of values in a range?", "Does range(a, b) have b - a items?", "How do you know how many numbers you'll get from the two numbers in range?", "How do you predict the number of iterations of a for loop?", "How do you know how many numbers there will be?", "How do you work out the length?", "What decides how many times the loop runs?"]
    stances:
      - {of: [range-includes-stop], says: "The count is the second number minus the first, plus 1.", working: "You have to count both ends."}
      - {of: [range-stop-is-a-count], says: "The count is just the second number.", working: "You can read it straight off."}
      - {says: "The count is the second number minus the first.", working: "You get the start but not the stop."}
  - ask: What do the two numbers in range(a, b) mean?
    phrasings: ["What does the second argument of range do?", "What are the arguments of range for?", "What does range(start, stop) give?", "Is the second number where it stops or how many you get?", "What does the stop value mean?", "What is the last number that a range gives?", "Where does a range end?", "What's the second argument for?", "What does the second number mean?", "How does range know when to stop?", "Is the second argument a count or an end point?", "What does b stand for in range(a, b)?", "What's the job of each of the two numbers in the brackets?", "Does the second number tell you how many times it loops?", "Do I always get as many numbers as the second argument says?", "Where does the loop finish?", "Where does it stop?", "What do the numbers in the brackets mean?", "Is the second number a count?", "What does the second one control?", "What do start and stop mean?", "When does a range stop?", "What does the last argument tell you, with two numbers?", "What does the middle number do when there are three?", "What comes first, start or stop?", "What order do the arguments go in?", "Which of the two numbers is the start and which is the stop?", "What do the two arguments of range stand for?", "Is the stop a position or a count?", "Is the stop a place or an amount?"]
    stances:
      - {of: [range-includes-stop], says: "The first is where it starts, and the second is the last number you get.", working: "It's from this one to that one."}
      - {of: [range-stop-is-a-count], says: "The first is where it starts, and the second is how many you get.", working: "It's like range with one number, but moved along."}
      - {says: "The first is where it starts, and it stops just before the second.", working: "It keeps going only while it's short of the second one."}
  - ask: Is the start value included in a range?
    phrasings: ["Does range include the first number?", "What does the first argument of range mean?", "Is the lower bound inclusive?", "What does the first number in the brackets tell Python?", "Is the start value part of the range?", "Does the first number get printed?", "Do you always get the starting number?", "Does range ever skip the start?", "Does range(a, b) include a?", "What is the start argument for?", "Is the start included?", "Does it include the first number?", "Is the first value always the start?"]
    stances:
      - {says: "If you give it a start, that's included. It's the first number you get.", working: "It has to begin somewhere."}
  - ask: Are both ends of a range included?
    phrasings: ["Does range include the start and the stop?", "Are the first and last numbers both included?", "Does range(a, b) include both a and b?", "Are the endpoints included in a range?", "Is range inclusive at both ends?", "Which end of a range is included?", "Do you get both of the two numbers in the brackets?", "Are the bounds of range inclusive or exclusive?", "Are the start and end both part of the output?"]
    stances:
      - {of: [range-includes-stop], says: "You get both the start and the stop.", working: "From Monday to Friday includes both days."}
      - {of: [range-stop-is-a-count], says: "You get the start. The other number isn't an end, it's how many.", working: "I count them off until I've got enough."}
      - {says: "When you give two numbers, you get the start but not the stop.", working: "It keeps going only while it's short of the stop."}
  - ask: What does the step in a range do?
    phrasings: ["What is the third argument of range for?", "How do you make range skip numbers?", "What is the default step?", "How would you count in twos with range?", "What happens when range has three arguments?", "How do you make range count by 2, 3, 5 or 10?", "How do you count in 5s with range?", "Can range go up in twos?", "If you leave out the step, what does Python use?", "How much does range go up by each time?", "Does range always go up by one?", "How would you get only the even numbers or the odd numbers?", "Do you have to give a step?", "What does a step of 2 or 3 mean?", "How do you change the increment?", "Can the step be 0?", "What happens if the step is zero?", "Would a step of 0 loop forever?", "Can I make it go up in threes?", "What's the step?", "Can it count in twos?", "What does the third number do?", "Can you skip numbers?", "How do you go up in tens?", "What does step mean?", "How could you get every second number?", "How do you get every third number?", "What's the third argument?", "What is the third number in the brackets?", "What does the 3rd value mean?"]
    stances:
      - {says: "The third number is the step: how much it goes up by each time, so 2 gives every other number. It's 1 if you leave it out, and 0 gives an error.", working: "It's like counting in twos or in fives."}
  - ask: Can range count backwards?
    phrasings: ["How do you count down with range?", "What does a negative step do?", "Can range count downwards?", "How would you write a countdown?", "Can the step be negative?", "How do you loop in reverse order?", "What does a step of -1 do?", "Can a range go from high to low?", "What is the -1 for at the end of a range?", "How do you get the numbers in descending order?", "How do I go backwards?", "Can it count down?", "Can you go in reverse?", "Can a loop count backwards?", "What happens with a negative step?", "Can range go from a big number to a small one?"]
    stances:
      - {says: "It counts down if you give it a negative step, like -1, as a third number.", working: "Adding minus one each time goes down."}
  - ask: When is a range empty?
    phrasings: ["Can a range be empty?", "What does range(n, n) give?", "What if both numbers in the range are equal?", "What happens if the start and the stop are the same?", "What if the start is bigger than the stop?", "What if the first number is greater than the second?", "What happens if the start is bigger than the stop and you don't give a step?", "Can a for loop run zero times?", "What if you put the two numbers the wrong way round?", "Can a range give no numbers at all?", "Does the first number have to be smaller than the second?", "Is it an error if the start is higher than the end?", "Will range count down without a step?", "What if the two numbers are identical?", "What if start equals stop?", "What if you use the same number twice?", "What if the stop is smaller than the start?", "What if the second number is less than the first?", "Is it possible for the loop body never to run?", "Could the loop be skipped completely?"]
    stances:
      - {of: [range-includes-stop], says: "Going up, it gives nothing if the start is past the stop, and there's no error. With the same number twice, you get that one number.", working: "It starts there and it ends there."}
      - {of: [range-stop-is-a-count], says: "It's only empty if you ask for no numbers. It doesn't matter which of the two is bigger: it still counts up.", working: "The two numbers do different jobs."}
      - {says: "Going up, it gives nothing if the start is the same as the stop, or past it. It's just empty, with no error.", working: "It's already at the stop before it begins."}
  - ask: Does range(len(items)) give every position in a list?
    phrasings: ["What does for i in range(len(my_list)) loop over?", "Will range(len(names)) cause an index error?", "What is the last value of range(len(x))?", "How do you loop over the indexes of a list with range?", "Does range(len(word)) reach the last letter?", "Do you need to subtract 1 in range(len(items))?", "Does range(len(scores)) miss the first item?", "Why do people use range with len?", "Will looping over range of the length of a list go out of bounds?"]
    stances:
      - {of: [range-includes-stop], says: "It goes from 0 up to the length itself, so it runs one past the end.", working: "It goes all the way to the number you give it."}
      - {of: [range-starts-at-one], says: "It goes from 1 up to the length, one number for each item.", working: "It just counts the items."}
      - {says: "It goes from 0 to one less than the length, which is exactly the positions.", working: "Lists count from zero too."}
  - ask: What is range for?
    phrasings: ["What does range do?", "What does the range function do in Python?", "Explain range in your own words.", "When would you use range?", "How does range work?", "What's the point of range?", "Why would you use range in a loop?", "Describe what range is to a beginner.", "Tell me about the range function.", "What does range mean in Python?", "Can you explain what for i in range means?", "What does for i in range do?", "What's range?"]
    stances:
      - {says: "It gives a run of whole numbers, one after another, usually for a for loop to go through.", working: "It saves typing them all out."}
  - ask: What is a for loop for?
    phrasings: ["What does a for loop do?", "Why do we use loops?", "How does a for loop work?", "Explain a for loop in your own words.", "When would you use a for loop?", "What's a loop?", "What is the purpose of a loop?", "What does it mean to loop over something?", "Does the loop run once for each number in the range?"]
    stances:
      - {says: "It repeats some code once for each value, and the loop variable holds the current one.", working: "It saves writing the same line over and over."}
  - ask: Is a range a list?
    phrasings: ["Does range give you a list?", "What type does range return?", "Why do you put list() around range?", "How do you turn a range into a list?", "Does range store all its numbers in memory?", "What's the difference between a range and a list?", "What do you see if you print a range directly?", "Can you save a range in a variable and use it like a list?", "What kind of thing does range return?", "What does list() do to a range?", "Why do we need list()?"]
    stances:
      - {says: "It isn't a list. It's a range object, which makes its numbers as they're needed and just prints as range(…). Put list() round it to see them all.", working: "That's why a huge range doesn't fill up the memory."}
  - ask: What kinds of value can go in a range?
    phrasings: ["Can range use decimals or letters?", "Can you use a variable in a range?", "Can the stop value be a variable?", "Can you put a calculation inside the brackets of range?", "Could the user type in the number for range?", "Do the arguments have to be typed numbers, or can they be variables?", "Does range work with an expression?", "Can you use input with range?", "Is it OK to pass two variables to range?", "Can you use variables as the arguments?", "Can you use decimals like 0.5 as the step in range?", "Does range work with floats?", "Can you use range with letters?", "Do the arguments of range have to be whole numbers?", "What happens if you give range a string?", "Can range count in steps of 0.1, 0.25 or 1.5?", "Does range only work with integers?", "Can range go up by a half?", "What would happen with a float in there?", "Can you use decimals?", "Do they have to be whole numbers?", "Can the step be a decimal?", "What about letters?", "Could range give you 0.5, 1.5 or 2.5?", "Can range produce fractions?"]
    stances:
      - {says: "Range takes whole numbers, which can come from variables or calculations. Decimals or text give an error, so anything from input() needs int() first.", working: "I got a TypeError when I tried it."}
  - ask: How many arguments can range take?
    phrasings: ["How many numbers can you put in the brackets of range?", "Can range take one, two or three arguments?", "Which arguments of range are optional?", "What happens if you call range with no arguments?", "Can range have four arguments?", "What are the different ways to call range?", "What is the syntax of range?", "How many parameters does range need?"]
    stances:
      - {says: "It takes one, two or three whole numbers. The start and the step can be left out, but none at all, or four, gives an error.", working: "When there are three, the start goes first and the step goes last."}
  - ask: How do you make a range go from 1 up to n?
    phrasings: ["Why do people write n + 1 in a range?", "Do you need to add 1 to the stop value?", "How do you make range include the last number?", "What would you write to loop from 1 to n?", "What does range(1, n + 1) give?", "What does range(1, n) give?", "What do you do if you want the end number included?", "When do you need plus one in a range?"]
    stances:
      - {of: [range-includes-stop], says: "range(1, n) gives 1 to n. You don't need the + 1: range(1, n + 1) goes one further.", working: "It ends on the number you give it."}
      - {of: [range-stop-is-a-count], says: "range(1, n) gives 1 to n. You don't need the + 1: range(1, n + 1) goes one further.", working: "You start at 1 and you want n of them."}
      - {says: "range(1, n + 1) gives 1 to n. You need the + 1, because range(1, n) stops at n - 1.", working: "With two numbers, it stops just before the second."}
  - ask: What is an off-by-one error?
    phrasings: ["What does off by one mean?", "Why do loops sometimes run one too many times?", "What's a common mistake with range?", "What is a fencepost error?", "How do you avoid off-by-one bugs?", "What mistakes do people make with range?", "What can go wrong with a for loop?", "What's confusing about range?", "What goes wrong most often when people use range?"]
    stances:
      - {says: "The usual mistake is being off by one: the loop runs once too often or once too few. You catch it by checking the first and last numbers.", working: "It's easy to get the ends mixed up."}
  - ask: What is the loop variable?
    phrasings: ["Does the loop variable have to be called i?", "What is the i in a for loop?", "What does i stand for in for i in range?", "Can I use a different name instead of i?", "Does i change each time round the loop?", "Do you have to add one to i yourself?", "Do you have to use the loop variable?", "What happens if you change the variable inside the loop?", "What is i?", "What does the i do?", "What's the variable for?", "What happens to i each time the loop goes round?", "How does i get its value?", "What does i hold on each pass?"]
    stances:
      - {says: "The loop variable can have any name, and you needn't use it. Each time round, Python sets it to the next number from the range, whatever you did to it.", working: "People just use i because it's short."}
  - ask: What is the loop variable after the loop ends?
    phrasings: ["What does i hold after the loop finishes?", "Can you still use i after the loop?", "What is the value of the loop variable at the end?", "Does the loop variable exist outside the loop?", "If I print i once the loop is over, what do I see?", "What is i on the last time round?", "Is i reset when the loop ends?", "What's the final value of i after for i in range(n)?"]
    stances:
      - {of: [range-includes-stop], says: "It keeps the last number that the range gave. After range(n), that's n.", working: "It runs up to the number you gave."}
      - {of: [range-starts-at-one], says: "It keeps the last number that the range gave. After range(n), that's n.", working: "It just counts up to the number."}
      - {says: "It keeps the last number that the range gave. After range(n), that's n - 1.", working: "That makes n numbers, starting from zero."}
  - ask: How is a for loop different from a while loop?
    phrasings: ["What's the difference between a for loop and a while loop?", "When would you use while instead of for?", "Could you write a range loop as a while loop?", "Is a while loop the same as a for loop?", "Can a for loop over range run forever?", "Which is better for counting, for or while?", "Can range be infinite?", "Why use for with range rather than while?"]
    stances:
      - {says: "A for loop over a range counts for you, and always ends. A while loop goes on as long as its condition is true, so you do the counting yourself.", working: "I use for when I know how many times."}
  - ask: Is slicing like range?
    phrasings: ["Does a slice work the same way as range?", "What do slices and ranges have in common?", "Does slicing include the end index?", "Is a string slice similar to a range?", "Do slices stop in the same place as range?", "How is list slicing related to range?", "What does the second number in a slice mean?", "Does items[a:b] use the same rule as range(a, b)?"]
    stances:
      - {of: [range-includes-stop], says: "I think a slice works like range with two numbers: from the first up to and including the second.", working: "From Monday to Friday includes Friday."}
      - {of: [range-stop-is-a-count], says: "I think a slice works like range with two numbers: where to start, then how many to take.", working: "The two numbers do different jobs."}
      - {says: "I think a slice works like range with two numbers: from the first, stopping just before the second.", working: "You get the start but not the stop."}
  - ask: What if the step jumps past the stop value?
    phrasings: ["What if the step jumps over the stop value?", "What happens if the step doesn't land exactly on the end?", "Can a range with a step go past the stop?", "What if the step is bigger than the whole range?", "Is the stop included when there's a step?", "What if the step doesn't divide evenly into the range?", "If the step lands exactly on the stop, do you get it?", "Does range overshoot when counting by 2 or 3?"]
    stances:
      - {of: [range-includes-stop], says: "It never goes past the stop. If a step lands right on the stop, you get that too.", working: "It goes as far as it's allowed."}
      - {of: [range-stop-is-a-count], says: "It can go past that number, because it only says how many you get.", working: "I keep stepping until I've got enough."}
      - {says: "It never goes past the stop. Even if a step lands right on the stop, you don't get it.", working: "It keeps going only while it's short of the stop."}
  - ask: Where does a range end when it counts down?
    phrasings: ["When counting down, is the stop included?", "Does a countdown reach zero if the stop is 0?", "With a negative step, what is the last number?", "Does a backwards range include its end value?", "Where does range stop when going in reverse?", "If the step is -1, do you get the stop number?", "How do you make a countdown finish on 0 or 1?", "Is the stop rule the same when you go backwards?"]
    stances:
      - {of: [range-includes-stop], says: "Counting down, it ends on the second number itself.", working: "It's from this one to that one, either way."}
      - {of: [range-stop-is-a-count], says: "Counting down, the second number is still how many you get, so it ends when it's given that many.", working: "I count them off until I've got enough."}
      - {says: "Counting down, it stops just before the second number, so with a step of -1 the last one is one above it.", working: "You get the start but not the stop, either way."}
  - ask: How could you check what a range gives?
    phrasings: ["How would you test your prediction in Python?", "How can you see all the numbers in a range?", "How would you find out what a loop does?", "Is there a quick way to check a range?", "How would you debug a loop that gives the wrong numbers?", "What could you type to see the values?", "How can you make sure the loop runs the right number of times?", "How would you check it on the computer?", "How could you test that in Python?", "How would you find out for sure on a computer?"]
    stances:
      - {says: "I'd run print(list(range(…))), or print the variable inside the loop, and look at the numbers.", working: "Then you can see every one."}
  - ask: Does changing the start change where a range ends?
    phrasings: ["If I make the start bigger, does the last number change?", "Does the start affect how many numbers you get?", "If you start later, do you get fewer numbers?", "If I increase the first number by one, what happens to the end?", "Does the last value depend on the start?", "Do two ranges with the same stop but different starts end in the same place?", "If you move the start up, is the range shorter?", "Does changing the first argument change the length?"]
    stances:
      - {of: [range-stop-is-a-count], says: "With a later start you get just as many numbers, so it ends later too.", working: "The whole thing slides along."}
      - {says: "With a later start you get fewer numbers, and it still ends in the same place.", working: "The second number hasn't moved."}
  - ask: Can a range start from any number?
    phrasings: ["Can a range have negative numbers in it?", "Can range take negative numbers?", "Can a range start below zero?", "Can the start be negative?", "Does range work with minus numbers?", "Is it an error to use a negative number in range?", "Can a loop count up from a negative number?", "Can range give values less than zero?", "Are negative values allowed in a range?", "Can you use negative numbers?", "What about negatives?", "Can it start at a negative number?", "Does a range have to start at 0?", "How do you make a range start at 1?", "Can you start somewhere other than zero?", "How would you start a loop at 5 or 10?", "Can you choose where range begins?", "Is it possible to begin from a different number?", "How do you set the start of a range?", "Must a for loop start from zero or one?", "How is range with one argument different from range with two?", "What's the difference between giving range one number and two numbers?"]
    stances:
      - {says: "It can start from any whole number, even a negative one, if you give it two numbers: the first is where it begins. With only one, you don't get to choose the start.", working: "That's what I did for the first question."}
  - ask: Does a for loop need range?
    phrasings: ["Can you write a for loop without range?", "Can you loop over a list directly?", "Can you use range without a loop?", "Do you have to use range in every for loop?", "Can a for loop go through a string?", "Does range only work in a for loop?", "Can range be used on its own?", "Do you always use range to loop through items?"]
    stances:
      - {says: "They work separately. A for loop can go straight through a list or a string, and a range can go in list() or sum() with no loop.", working: "Range is just one thing you can loop over."}
  - ask: How does a loop inside another loop work?
    phrasings: ["What is a nested loop?", "Can you put a for loop inside another one?", "How many times does the inner loop run?", "Does the inner range start again each time?", "How do two nested loops work together?", "Which goes first, the inner loop or the outer loop?", "Can you nest ranges?", "What happens with a loop within a loop?"]
    stances:
      - {says: "The inner loop runs all the way through, from its start, for every turn of the outer one. So their numbers of turns multiply.", working: "It's like minutes and hours on a clock."}
