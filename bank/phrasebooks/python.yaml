# A `program` is run first. A `problem` runs after it, and its value, or what it prints, is the answer. True and False
# take the replies `same` and `different`. `_learner` is the running Language.
# The reader sees where code stands in a wording, and not what it says.
kinds:
  output:
    title: What some code prints
    slots: {program: {type: code, label: "Code, with ; between its lines"}}
    says: "What does this print: {program}?"
    replies: {any: "It prints {answer}."}
    wordings:
      all:
        - What does `print(1)` print?
        - "What does this print: `print(1)`"
        - "What is the output of this code? `print(1)`"
        - "`print(1)` What gets printed?"
        - "`print(1)` output?"
        - "`print(1)`. What does that show on the screen?"
        - "`print(1)` What comes out?"
        - "`print(1)`, what do you see?"
        - "`print(1)` What happens?"
        - What happens when you run `print(1)`?
        - What will be displayed if I type `print(1)`?
        - Predict the output of `print(1)`.
        - "Trace this program for me: `print(1)`"
        - "Run this in your head and tell me the result: `print(1)`"
        - "Look at this snippet. `print(1)`. What would Python say?"
        - Which numbers does `print(1)` print out?
        - List the values that `print(1)` outputs.
        - What does running `print(1)` do?
        - What about `print(1)`?
        - How about `print(1)`?
        - And what if it was `print(1)`?
        - "Same thing but with `print(1)`"
        - "Suppose I add the line `print(1)` at the end. What's printed now?"
        - Suppose we change it to `print(1)`.
        - "`print(1)`. Does that work, or is there an error?"
        - Will `print(1)` crash?
        - "`print(1)`. What are the variables at the end?"
        - Go line by line through `print(1)`.
        - Draw what `print(1)` does.
      none: ["So what does it print?", "What would the output be?", "What gets printed then?"]
  value:
    title: What a value is
    slots:
      program: {type: code, default: "", label: "Code to run first, if any"}
      it: {type: expression, label: Variable or expression, cues: [index, position]}
    says: "[[After {program}, ]]what is `{it}`?"
    problem: "{it}"
    wordings:
      all:
        - What is `len("a")`?
        - What does `len("a")` give you?
        - What does `len("a")` return?
        - What does `len("a")` evaluate to?
        - What does `len("a")` produce?
        - What does `len("a")` print?
        - What would Python output for `len("a")`?
        - What numbers does `range(5)` give?
        - Which numbers are in `range(5)`?
        - What values does `range(5)` generate?
        - List all the numbers in `range(5)`.
        - Write out `range(5)` for me.
        - Count out loud what you get from `range(5)`.
        - What numbers does a loop over `range(5)` go through?
        - Which letter is `"ab"[1]`?
        - Which item does `[1, 2][1]` pick out?
        - What characters do you get from the slice `"ab"[1:]`?
        - Evaluate `len("a")`.
        - What happens if I type `len("a")`?
        - Does `len("a")` work or give an error?
        - So how about trying `len("a")` then?
        - Draw `range(5)` for me.
        - "`x = 1`. What is x?"
        - "`x = 1`. What is x now?"
        - "`x = 1`. What's in x afterwards?"
        - "`x = 1`. What is the value of x at the end?"
        - "`x = 1`. What's the final value of x?"
        - "`x = 1`. What does x hold?"
        - "`x = 1`. What does x equal now?"
        - "`x = 1`. What does the list x look like?"
        - "`x = 1`. What does x contain after that?"
        - "`x = 1`. What is stored in x?"
        - "`x = 1`. What happens to x?"
        - "`x = 1`. What about x?"
        - "`x = 1`. How about x then?"
        - "`x = 1`. And x?"
        - "`x = 1`. Is x empty now?"
        - "Let's do a bigger one: `range(5)`"
        - "Here is a longer example, `range(5)`."
        - "`lives = 1`. How many lives now?"
        - "`lives = 1`. How many lives are left?"
        - "`x = 1`. Now try `x[0]`."
        - "`x = 1`. What about `x[0]` instead?"
        - "`x = 1`. What do I get if I print x?"
        - "`x = 1`, then print x. What comes out?"
        - "`x = 1`. What does `x[0]` give?"
        - "`x = 1`. What does `x[0]` return?"
        - "`x = 1`. Which letter is `x[0]`?"
        - "`x = 1`. What happens if I ask for `x[0]`?"
        - "`x = 1`. Does `x[0]` give an error?"
        - "`x = 1`. Does `x[0]` work?"
        - "`x = 1`. What is x after the loop finishes?"
        - "`x = 1`. What is x after calling the function?"
        - If `x = 1`, what would x be?
        - Say I have a list `x = [1]`. What's x?
        - Suppose we run the code `x = 1`. What does x end up as?
        - After these lines `x = 1` what value does x have?
      program it _ _:
        - "`x = 1`. Is x 4 or 7?"
        - "`x = 1`. Is x now `[1]` or `[1, 2]`?"
        - "`x = 1`. Will x be 5 or 10 at the end?"
      it program:
        - What is x after `x = 1`?
        - "What's the value of x once this has run: `x = 1`"
        - What does `x[0]` give if `x = [1]`?
        - What's the last value of i in `for i in "ab"`?
        - What will x hold when I do `x = 1`?
  both:
    slots: {program: {type: code, default: ""}, it: expression, other: expression}
    says: "[[After {program}, ]]what are `{it}` and `{other}`?"
    problem: "print({it.quoted}, 'is', _shown({it}) + ', and', {other.quoted}, 'is', _shown({other}))"
    replies: {any: "I get that {answer}."}
    wordings:
      all:
        - "`x = y = 1`. What are x and y?"
        - "`x = y = 1`. What are x and y now?"
        - "`x = y = 1`. What are the values of x and y at the end?"
        - "`x = y = 1`. What's in x and what's in y?"
        - "`x = y = 1`. Tell me both x and y."
        - "`x = y = 1`. What do x and y hold afterwards?"
        - "`x = y = 1`. Print x and y."
        - What do `range(2)` and `range(3)` give?
        - What's the difference between `range(2)` and `range(3)`?
        - Compare `range(2)` with `range(3)`.
        - How is `range(2)` different from `range(3)`?
      it other program: ["What are x and y after `x = y = 1`?"]
  same:
    title: Whether two things are equal
    slots:
      program: {type: code, default: "", label: "Code to run first, if any"}
      it: {type: expression, label: First}
      other: {type: expression, label: Second}
    says: "[[After {program}, ]]are `{it}` and `{other}` equal?"
    problem: "_learner.alike(({it}), ({other}))"
    claims: {same: Equal, different: Different}
    replies: {same: "They're equal.", different: "They're different."}
    wordings:
      all:
        - Is `range(2)` the same as `range(3)`?
        - Are `range(2)` and `range(3)` the same?
        - Are `range(2)` and `range(3)` equal?
        - Do `range(2)` and `range(3)` give the same numbers?
        - Does `range(2)` give the same result as `range(3)`?
        - Is `range(2)` equivalent to `range(3)`?
        - "`x = y = 1`. Are x and y equal now?"
        - "`x = y = 1`. Are x and y still the same?"
        - "`x = y = 1`. Is x the same as y?"
        - "`x = y = 1`. Is x equal to y?"
        - "`x = y = 1`. Does x equal y now?"
        - "`x = y = 1`. Are x and y different?"
        - "`x = y = 1`. Do x and y have the same value at the end?"
  claim:
    title: Whether an answer is right
    slots:
      program: {type: code, default: "", label: "Code to run first, if any"}
      it: {type: expression, label: Variable or expression}
      other: {type: value, many: true, label: Someone's answer}
    says: "[[After {program}, ]]someone says `{it}` is `{other}`. Are they right?"
    problem: "{it}"
    against: "{other}"
    claims: {same: "Yes, {answer}", different: "No, {answer}"}
    replies: {same: "Yes, I get {answer}.", different: "No, I get {answer}."}
    wordings:
      all:
        - Sam says `range(3)` gives 1, 2, 3. Is he right?
        - My friend thinks `"ab"[1]` is "a". Do you agree?
        - A student wrote that `len("ab")` is 2. Is that correct?
        - Does `range(3)` give 0, 1, 2?
        - Is `"ab"[1]` "b"?
        - "True or false: `range(3)` gives `[1, 2, 3]`."
        - "`x = 1`. Someone says `x` is `5`. Are they right?"
        - "`x = 1`. Priya says x is 5. Is she right?"
        - "`x = 1`. Another student thinks that x is now `[1, 2]`. Do you agree with him?"
        - "`x = 1`. Is x 5?"
        - "`x = 1`. Is x still 5?"
        - "`x = 1`. Is x equal to 5 now?"
        - "`x = 1`. Is x still `[1, 2]`?"
        - "`x = 1`. Would x be 5 at the end?"
        - "`x = 1`. I think x is 5. Am I right?"
        - Ben says that after `x = 1`, x is 5. Is he right?
  printed_claim:
    slots: {program: code, other: {type: value, many: true}}
    says: "Someone says {program} prints `{other}`. Are they right?"
    against: "{other}"
    claims: {same: "Yes, {answer}", different: "No, {answer}"}
    replies: {same: "Yes, it prints {answer}.", different: "No, it prints {answer}."}
    wordings:
      all:
        - Someone says `print(1)` prints `5`. Are they right?
        - Does `print(1)` print 1, 2, 3?
        - Jo says `print(1)` prints `[1]`. Is she right?
        - A student thinks the code `print(1)` outputs "a". Is that correct?
        - "`print(1)`. Sam says it prints 5. Is he right?"
        - "`print(1)`. My friend thinks the output is `[1, 2]`. Do you agree?"
        - "`print(1)`. Will this print 5?"
  changes:
    slots: {program: code, it: expression}
    says: "In {program}, does `{it}` change?"
    problem: "{it}"
    against: "_learner.earliest({it.quoted})"
    claims: {same: "No, {answer}", different: "Yes, {answer}"}
    replies: {same: "It doesn't change. At the end it's {answer}.", different: "It changes. At the end it's {answer}."}
    wordings:
      all:
        - "`x = 1`. Does x change?"
        - "`x = 1`. Did x change too?"
        - "`x = 1`. Has x changed as well?"
        - "`x = 1`. Does that change x?"
        - "`x = 1`. Does that affect x?"
        - "`x = 1`. Is x affected?"
        - "`x = 1`. Does x stay the same?"
        - "`x = 1`. Is x still the same?"
        - "`x = 1`. Will x get updated?"
        - In `x = 1`, does x change?
      it program: ["Does x change if I do `x = 1`?"]
  length:
    slots: {program: {type: code, default: ""}, it: expression}
    says: "[[After {program}, ]]how many items are in `{it}`?"
    problem: "_it = {it}; _it if isinstance(_it, int | float) else len(_it)"
    replies: {any: "I count {answer}."}
    wordings:
      all:
        - How many numbers are in `range(5)`?
        - How many values does `range(5)` give?
        - How many items are in `range(5)`?
        - How long is `range(5)`?
        - What is the length of `range(5)`?
        - How many letters do you get from `"ab"[1:]`?
        - "`x = [1]`. How many items are in x now?"
        - "`x = [1]`. How many elements does x have?"
        - "`x = [1]`. How long is x?"
        - "`x = [1]`. What's the length of x afterwards?"
        - "`x = [1]`. How many characters are in `x[1:]`?"
      it _ _: ["Does `range(5)` have 4 numbers or 5?"]
      it _: ["Does `range(5)` have 5 numbers?", "True or false: `range(5)` has 4 values in it."]
      none: ["How many numbers is that?", "How many items are in it?", "How long is it?", "How many letters is that?", "How many is that?"]
  contains:
    slots: {program: {type: code, default: ""}, it: expression, other: value}
    says: "[[After {program}, ]]does `{it}` include `{other}`?"
    problem: "({other}) in ({it})"
    claims: {same: "Yes", different: "No"}
    replies: {same: "Yes, {other} is in it.", different: "No, {other} isn't in it."}
    wordings:
      all:
        - Does `range(5)` include 5?
        - Does `range(5)` include the number 0?
        - Does `range(5)` contain 3?
        - Will `range(5)` ever reach 5?
        - Will `range(5)` print the 5?
        - Does `range(5)` go all the way up to 5?
        - In `range(5)`, is the 5 included?
        - "`x = [1]`. Does x have 4 in it?"
        - "`x = [1]`. Does x contain the 4?"
        - "`x = [1]`. Does `x[1:]` include \"a\"?"
      other it:
        - Is 5 in `range(5)`?
        - Is 5 included in `range(5)`?
        - Is 0 one of the numbers in `range(5)`?
        - Do you get 5 from `range(5)`?
        - "`x = [1]`. Is 4 in x now?"
      other: ["Does it include 6?", "Does it include \"a\"?", "Is the \"a\" in it?", "Is 6 included?", "Is 0 in there?", "Does it ever get to 6?", "Is the 6 in it?", "Does 6 get printed?"]
  same_length:
    slots: {program: {type: code, default: ""}, it: expression, other: expression}
    says: "[[After {program}, ]]are `{it}` and `{other}` the same length?"
    problem: "len({it}) == len({other})"
    claims: {same: Same length, different: Different lengths}
    replies: {same: "They're the same length.", different: "They're different lengths."}
    wordings: ["Are `range(2)` and `range(3)` the same length?", "Does `range(2)` have as many items as `range(3)`?", "`x = y = []`. Do x and y have the same number of items?"]
  lines:
    slots: {program: code}
    says: "How many lines does this print: {program}?"
    problem: "len(_learner.printed)"
    replies: {any: "I count {answer}."}
    wordings:
      all:
        - "How many lines does this print: `print(1)`?"
        - "`print(1)`. How many times is hello printed?"
        - How many times does `print(1)` print hi?
        - "`print(1)`. How many numbers get printed?"
        - "`print(1)` How many stars do you see?"
      none: ["How many lines get printed?"]
  turns:
    slots: {program: code}
    says: "How many times does the loop run in {program}?"
    problem: "_learner.turns()"
    replies: {any: "I count {answer}."}
    wordings:
      all:
        - How many times does `for i in "ab"` run?
        - How many times does the loop run in `for i in "ab"`?
        - "`for i in 'ab'`. How many times does it loop?"
        - "`for i in 'ab'` How many iterations?"
        - How many times will the loop `for i in "ab"` go round?
        - "`for i in 'ab'`. How many times does the body repeat?"
unread:
  - What does `x = 1` mean?
  - "`x = 1`. What does that line mean in your own words?"
  - "`x = 1`. Does that make a copy?"
  - "`x = 1`. Is that an equation?"
  - How did you get `x = 1`?
  - "`x = 1`. How did you get x?"
  - "`x = 1`. How do you know x is 5?"
  - "`x = 1`. Are you sure about x?"
  - "`x = 1`. Explain how you got x."
  - How would you fix `print(1)`?
  - What is wrong with `print(1)`?
  - Rewrite `print(1)` as a while loop.
  - "`x = 1`. How do I stop x from changing?"
  - "`x = 1`. What type is x?"
  - "`x = y = 1`. Is x linked to y?"
  - "`x = [1]`. I put 5 at the front of x. What is it?"
  - "`x = 1`. What was x before that?"
  - "`x = 1`. What is x after the second line?"
  - "`x = 1`, and then I double x. What is it?"
  - "`x = y = 1`, and then I empty y. What is x?"
  - "`x = y = 1`. Which is bigger, x or y?"
  - Is `print(1)` good style?
  - What is the average of `range(5)`?
  - How would you write that in Java?
  - What is a class?
  - What is recursion?
  - How do you open a file?
  - What does an if statement do?
  - Do you like programming?
