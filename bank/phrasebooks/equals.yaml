# Number sentences. Here an equals sign between two sums is the thing asked about, so `work`, `same` and `claim`
# replace those of sums.yaml, which would work out each side and never read the sign.
kinds:
  work:
    title: Any sum
    slots: {problem: {type: sum, label: The sum}}
    problem: "{problem}"
    wordings:
      all:
        - What is 8 + 5?
        - Can you work out 14 − 6 for me?
        - How much is 7 + 2 + 4?
        - Let's start with an easy one, 3 + 4.
        - What does 9 + 3 make on its own?
  missing:
    title: A missing number
    slots: {written: {type: equation, label: "The sentence, with ? for the gap"}}
    says: "Find the missing number: {written}"
    problem: "{written}"
    story: true
    working:
      sound: "{written.left} has to be worth the same as {written.right}. With {answer} in the gap, it is."
      equals-means-the-answer-is-next: The equals asks what {written.left} makes. I did that bit and left out the extra, so the gap is {answer}.
      equals-means-add-them-all: The gap is for the total. I put together every number I could see, and got {answer}.
      equal-sides-look-alike: I matched up {written.left} with {written.right}. The {answer} was on the other side, so I copied it.
    wordings:
      all:
        - What goes in the box, 8 + 4 = ? + 5
        - Fill in the blank, 3 + 9 = 7 + ?
        - What number makes this true, ? + 2 = 6 + 5
        - Here's a trickier one. 7 + ? = 10 + 2. What is missing?
        - Can you solve 15 − 5 = ? + 3 for me?
        - What would you put in the gap if I wrote 12 = ? + 4 on the board?
        - Complete this number sentence, 6 + 6 = ? − 1
        - Without adding anything up, can you do 27 + 15 = ? + 16?
        - Talk me through 5 + 3 = ? + 2.
        - "? = 4 + 5. What is the missing number?"
        - A balance shows 9 + 2 = ? + 6. Which number keeps it level?
        - 'Find the missing number: 9 + 5 = 6 + ?'
  sentence:
    title: True or false?
    slots: {it: {type: sum, label: Left of the equals sign}, other: {type: sum, label: Right of it}}
    says: Is {it} = {other} true?
    problem: Is {it} = {other} true
    story: true
    finds: {left: "{it}", right: "{other}"}
    claims: {"=": "True", "<": "False", ">": "False"}
    replies: {"=": "Yes, that's true.", "<": "No, that's not true.", ">": "No, that's not true."}
    working:
      sound: One side is worth {left}, and the other side is worth {right}.
      equals-means-the-answer-is-next: The first bit is {left}, so I looked for {left} straight after the equals.
      equals-means-add-them-all: I checked whether the biggest number is all the others put together.
      equal-sides-look-alike: I looked to see if {it} and {other} have the same numbers in them.
    wordings:
      all:
        - Is 3 + 4 = 5 + 2 true?
        - True or false, 7 = 3 + 4
        - Is it OK to write 8 = 8?
        - Does 6 + 3 = 4 + 5?
        - 9 + 1 = 10 + 2. Is that right or wrong?
        - My friend wrote 8 + 4 = 12 + 5. Is she right?
        - A boy in another class says 5 + 6 = 6 + 5. Do you agree with him?
        - Can you write it like this, 10 = 6 + 4?
        - Does this number sentence make sense, 2 + 7 = 10 − 1?
        - What do you think about 5 = 5?
        - Is 4 + 4 equal to 6 + 2?
        - Would you mark 7 + 5 = 12 correct?
        - Can I put an equals sign between 3 + 5 and 4 + 4?
        - 6 + 2 = 5 + 3
        - Are 6 + 3 and 4 + 5 equal?
        - Is 8 + 1 the same as 5 + 4?
        - Is the left side equal to the right side in 1 + 7 = 5 + 3?
        - In 4 + 6 = 7 + 3, are both sides the same?
  same:
    slots: {it: sum, other: sum}
    says: Do {it} and {other} make the same amount?
    problem: "{it}"
    against: "{other}"
    finds: {right: "{other}"}
    claims: {same: "Yes", different: "No"}
    replies: {same: "Yes, they both make {answer}.", different: "No, one makes {answer} and the other makes {right}."}
    working: {sound: I worked out each one by itself.}
    wordings:
      all:
        - Do 5 + 3 and 4 + 4 give the same answer?
        - Do 6 + 1 and 2 + 5 add up to the same total?
        - Are 9 − 2 and 3 + 4 worth the same amount?
  claim:
    title: Offer an answer
    slots: {written: {type: equation, label: "The sentence, with ? for the gap"}, offered: {type: sum, label: Someone's answer}}
    extends: missing
    says: "Someone puts {offered} in the gap. Are they right? {written}"
    against: "{offered}"
    claims: {same: "Yes", different: "No, {answer}"}
    replies: {same: "Yes, it's {answer}.", different: "No, I get {answer}."}
    wordings:
      all:
        - For 8 + 4 = ? + 5, my friend got 12. Is she right?
        - In 6 + 3 = ? + 2, could the missing number be 7?
        - Sam says the answer to 5 + 5 = ? + 4 is 14. Do you agree?
      offered written:
        - Leo put 12 in the box for 9 + 3 = ? + 4. Is he right?
        - Would 6 work in 7 + 2 = ? + 3?
      offered:
        - Could it be 7?
        - My friend got 17. Is she right?
        - Someone else put 12 in the box. Do you agree?
        - Would 9 work in the gap?
        - I think it is 5.
  chain:
    extends: sentence
    slots: {it: sum, other: sum, last: sum}
    says: In {it} = {other} = {last}, is the first equals sign right?
    replies: {"=": "Yes, it's fine to write {it} = {other}.", "<": "No, you can't write {it} = {other}.", ">": "No, you can't write {it} = {other}."}
    wordings:
      all:
        - Is 8 + 4 = 12 + 5 = 17 correct?
        - My friend wrote 3 + 2 = 5 + 4 = 9. Is that OK?
        - Can I write 6 + 1 = 7 = 5 + 2?
  balance:
    slots: {first: number, second: number, third: number}
    says: One side has {first} and {second}, and the other has {third}. How many more make them level?
    finds: {total: "{first} + {second}"}
    problem: "{total} − {third}"
    story: true
    working: {sound: "{first} and {second} is {total}, so I counted on from {third} to {total}."}
    wordings:
      all:
        - A balance has 8 cubes and 4 cubes on one side, and 5 cubes on the other. How many more do I need to make it level?
        - Ana has 7 red beads and 2 blue beads. Raj has the same number in all, and 4 of his are red. How many are blue?
        - I have 6 pens and 3 pencils. You have 5 pens. How many pencils do you need to have as many things as me?
        - Tom has 6 red and 3 blue marbles. Ann has 4 marbles. How many more does she need to have the same as Tom?
        - A scale has 7 and 2 on one side and 5 on the other. What do I add to balance it?
unread:
  - Write a number sentence that makes 10.
  - Is 3 + 4 not equal to 8?
  - Read 7 = 3 + 4 out loud.
  - Which looks nicer, 3 + 4 = 7 or 7 = 3 + 4?
  - How would you fix 8 + 4 = 12 + 5?
  - What does the plus sign mean?
  - What does the minus sign mean?
  - What does the greater than sign mean?
  - What's on the left side of 2 + 5 = 4 + 3?
  - Which side of 1 + 8 = 6 + 3 did you look at first?
