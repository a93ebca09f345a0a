# What is asked about fractions, whichever operation a scenario is about.
lexicons:
  piece:
    entries:
      halves: {parts: 2}
      thirds: {parts: 3}
      quarters: {parts: 4, also: [fourths]}
      fifths: {parts: 5}
      sixths: {parts: 6}
      eighths: {parts: 8}
      ninths: {parts: 9}
      tenths: {parts: 10}
      twelfths: {parts: 12}
kinds:
  pieces:
    slots: {piece: piece, first: number}
    problem: "{first} ÷ 1/{piece.parts}"
    story: true
    wordings:
      - How many quarters fit into 3 wholes?
      - How many halves are there in 6?
      - How many thirds make 2?
      - How many tenths is 2/5?
      - How many eighths are in 3/4?
      - I cut 4 pizzas into quarters. How many slices do I get?
      - If you split 5 apples into halves, how many pieces are there?
  in_pieces:
    slots: {it: number, piece: piece}
    says: Write {it} in {piece}.
    problem: Write {it} with denominator {piece.parts}
    wordings:
      - Write 1/3 in sixths.
      - Can you change 1/2 into quarters?
      - What is 3/4 in twelfths?
      - Convert 2/5 to tenths.
  reciprocal:
    slots: {it: number}
    says: What is the reciprocal of {it}?
    problem: The reciprocal of {it}
    wordings: ["What's the reciprocal of 2/5?", What do you get if you flip 3/4?, Turn 1/3 upside down.]
  divide_or_multiply:
    slots: {divisor: number, factor: number}
    says: Is dividing by {divisor} the same as multiplying by {factor}?
    problem: 12 ÷ {divisor}
    against: 12 × {factor}
    claims: {same: "Yes", different: "No"}
    replies: {same: "Say it's twelve. They come out the same.", different: "Say it's twelve. They come out different."}
    wordings:
      all:
        - Is dividing by 1/2 the same as multiplying by 2?
        - Does dividing by 4 do the same as timesing by 1/4?
      factor divisor:
        - Is multiplying by 1/2 the same as dividing by 2?
        - Is timesing by 3 just like dividing by 1/3?
  left_over:
    slots: {first: part, second: part}
    says: What is 1 − ({first} + {second})?
    finds: {gone: "{first} + {second}"}
    problem: 1 − {gone}
    replies: {any: "That leaves {answer}."}
    unit: first
    story: true
    follows: [add]
    wordings:
      all:
        - I ate 1/4 and you ate 1/3. How much is left?
        - Tom eats 1/2 of a pizza and Jo eats 1/8 of it. What fraction of the pizza remains?
        - Mia paints 2/5 of a fence on Monday and 1/4 of it on Tuesday. How much of the fence is still to do?
      none: [How much is left?, So what fraction is left over?, And how much of it remains?, How much of the pizza is left then?, And what's still to go?]
  in_words:
    slots: {problem: problem}
    says: What does {problem} mean?
    problem: "{problem}"
    tells: working
    wordings: [What does 6 ÷ 1/3 mean?, "Tell me in words what 4 × 1/2 means.", What is 3 ÷ 1/2 asking you?, What does 1/2 × 8 really mean?]
unread:
  - What is the denominator of 3/4?
  - Which number is the numerator in 2/5?
  - Is 5/4 an improper fraction?
  - Give me a fraction that is equivalent to 1/2.
  - I eat 1/3 of a cake and then 1/4 of what is left. How much remains?
