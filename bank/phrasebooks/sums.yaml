# What every mathematics scenario understands: any problem, comparisons, claims, and stories with one operation.
lexicons:
  degree:
    entries:
      bigger: [big, biggest, larger, largest, greater, greatest, more, most, ">", more or less, bigger or smaller, smaller or bigger, less or more, larger or smaller, greater or less, above or below]
      smaller: {down: true, also: [smallest, less, least, lesser, fewer, "<"]}
      longer: [longest]
      shorter: {down: true, also: [shortest]}
      heavier: [heaviest]
      lighter: {down: true, also: [lightest]}
      warmer: [warmest, hotter, hottest]
      colder: {down: true, also: [coldest]}
kinds:
  work:
    title: Any problem
    slots: {problem: {type: problem, label: The problem}}
    problem: "{problem}"
    wordings:
      all:
        - What is 8 × 1/2?
        - Here's a bigger one, 60 × 2/3.
        - What do you get for 7 − 9?
        - 1/2 + 1/4 is how much?
        - Find 2/5 of 30 sweets.
      _ _ problem:
        - If 6 × 2 is 12, what is 6 × 1/2?
  compare:
    title: Compare two numbers or sums
    slots: {degree: {type: degree, label: Which is, default: bigger}, it: {type: sum, label: This}, other: {type: sum, label: Or this}}
    says: "Which is {degree}: {it} or {other}?"
    problem: Compare {it}, {other}
    claims: {">": "{it}", "<": "{other}", "=": They are equal}
    replies: {">": "{it.told} is {degree} than {other.told}.", "<": "{other.told} is {degree} than {it.told}.", "=": They're the same.}
    story: true
    wordings:
      all:
        - Which is bigger, 0.8 or 0.35?
        - 0.5 or 0.45?
        - Is 8 × 1/2 more or less than 8?
        - Which option is bigger, 8 × 1/2 or 8?
        - Ana jumped 3.7 m and Ben jumped 3.58 m. Who jumped further?
      other:
        - Is that more or less than 10?
      none:
        - Which one is smaller?
  claim:
    title: Offer an answer
    slots: {problem: {type: problem, label: The problem}, offered: {type: sum, label: Someone's answer}}
    says: Someone says that {problem} is {offered}. Are they right?
    problem: "{problem}"
    against: "{offered}"
    claims: {same: "Yes", different: "No, {answer}"}
    replies: {same: "Yes, it's {answer}.", different: "No, I get {answer}."}
    wordings:
      all:
        - My friend says 8 × 1/2 is 16. Is that right?
        - A student wrote 1/4 + 1/4 = 2/8. What do you think?
      offered:
        - Is it 24?
  share:
    slots: {first: number, second: number}
    problem: "{first} ÷ {second}"
    story: true
    unit: first
    at_most: first
    wordings:
      all:
        - Share half a pizza between 3 people. How much does each get?
      second first:
        - 4 friends share 3 cakes equally. How much does each get?
  multiply:
    slots: {first: number, second: number}
    problem: "{first} × {second}"
    story: true
    unit: first
    wordings:
      all:
        - A rope is 12 m long. Another is 2/3 as long. How long is the second rope?
        - A bag of rice weighs 3/4 kg. What do 8 bags weigh?
      second:
        - And times 5?
