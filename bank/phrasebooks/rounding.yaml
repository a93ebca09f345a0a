# Rounding to a named place.
lexicons:
  place:
    role: setting
    entries:
      the nearest 10: [nearest 10, which 10, nearest tens, closest 10, tens place, nearest multiple of 10, nearest £10, nearest $10]
      the nearest 100: [nearest 100, which 100, nearest hundred, nearest hundreds, closest 100, closest hundred, hundreds place, nearest multiple of 100, nearest £100, nearest $100]
      the nearest 1000: [nearest 1000, nearest thousand, closest 1000, closest thousand, thousands place, nearest £1000, nearest $1000]
      the nearest 10000: [nearest 10000, nearest ten thousand, ten thousands place]
      the nearest whole number: [nearest whole number, nearest whole, nearest 1, nearest integer, closest whole number, to a whole number, nearest pound, nearest dollar]
      1 decimal place: [1 dp, 1dp, 1 d.p., nearest tenth, tenths place]
      2 decimal places: [2 dp, 2dp, 2 d.p., nearest hundredth, hundredths place]
kinds:
  round:
    title: Round a number
    slots: {number: {type: number, label: Round}, place: {type: place, label: To}}
    says: Round {number} to {place}.
    problem: Round {number} to {place}
    story: true
    unit: number
    wordings:
      all:
        - Can you round 47 to the nearest 10 for me?
        - What would 365 be to the nearest hundred?
        - If you round 4372 to the nearest thousand, what do you get?
        - To the nearest ten, what is 85?
        - There are 348 children in a school. About how many is that, to the nearest 100?
        - A bike costs $275. What is the price to the nearest ten?
        - A rope is 6.5 m long. Round its length to the nearest whole number.
        - 2651 people came to the match. Round that to the nearest hundred.
        - Does 75 round up or down to the nearest ten?
        - How would you round 3.46 to 1 decimal place?
        - Use a number line to round 68 to the nearest 10.
        - A river is 1840 km long. What is that rounded to the nearest thousand km?
        - Round 4506 to the nearest ten please.
        - Round off 763 to the nearest ten.
        - Which ten is 57 closest to?
        - Which hundred is 431 nearest to?
      number: [Round 86., What does 65 round to?, Does 45 round up or down?, Now round 152 for me., How would you round 97?]
      place: [Now round it to the nearest hundred., What is the same number to the nearest 1000?]
  rounds_to:
    slots: {number: number, offered: number, place: place}
    says: Someone says that {number} to {place} is {offered}. Are they right?
    problem: Round {number} to {place}
    against: "{offered}"
    claims: {same: "Yes", different: "No, {answer}"}
    replies: {same: "Yes, it's {answer}.", different: "No, I get {answer}."}
    story: true
    wordings:
      all:
        - Does 47 round to 50, to the nearest ten?
        - Ben rounds 362 to the nearest 100 and gets 300. Is he right?
        - Ava rounded 58 to the nearest ten and got 50. Do you agree?
        - Kim rounds 1,284 to the nearest thousand and writes 1,084. What do you think?
        - My friend says 365 to the nearest 10 is 360. Is she right?
        - Sam rounded 4372 to the nearest hundred and got 4300. Do you agree?
        - True or false, 85 rounded to the nearest ten is 90.
        - Is 250 to the nearest 100 300?
      offered number place:
        - Is 300 the right answer for 271 to the nearest hundred?
        - Mo got 50 when he rounded 57 to the nearest ten. Is he right?
  rounds_which:
    slots: {number: number, place: place}
    says: Round {number} to {place}.
    problem: Round {number} to {place}
    wordings:
      number _ _: ["Does 25 round to 20 or 30?", "Will 85 round to 80 or to 90?", "Would 74 go to 70 or 80?"]
      place number _ _:
        - To the nearest ten, does 45 round to 40 or 50?
        - Is 350 to the nearest hundred 300 or 400?
        - Will 672 round to 600 or 700, to the nearest 100?
        - Would 38 round to 30 or 40 to the nearest 10?
  digit:
    slots: {digit: number, within: number}
    says: What is the {digit} worth in {within}?
    problem: The value of the digit {digit} in {within}
    wordings: ["What is the 7 worth in 472?", "What does the 3 stand for in 2358?"]
  halfway:
    slots: {low: number, high: number}
    says: What is halfway between {low} and {high}?
    problem: ({low} + {high}) ÷ 2
    wordings: [What number is halfway between 40 and 50?, What's in the middle of 300 and 400?, Find the midpoint of 60 and 70.]
unread:
  - What is the smallest number that rounds to 50 to the nearest ten?
  - Give me a number that rounds to 300 to the nearest hundred.
  - What is the biggest number that rounds to 70?
  - Name a number that would round to 30.
  - Think of a number that rounds to 200.
  - A number rounded to the nearest 10 is 40. What could it be?
  - Estimate 48 + 31 by rounding to the nearest ten.
  - Round 47 and 82 to the nearest 10.
  - Which two tens is 47 between?
  - Which digit is in the tens place of 472?
  - Round 447 to the nearest ten and then round the answer to the nearest hundred.
