# Which of two fractions, or of two kinds of piece, is bigger.
kinds:
  shares:
    slots: {degree: {type: degree, default: bigger}, first: number, second: number}
    says: "Which piece is {degree}: from a whole cut into {first}, or one cut into {second}?"
    problem: Compare 1/{first}, 1/{second}
    claims: {">": "1/{first}", "<": "1/{second}", "=": They are equal}
    replies: {">": "A piece is {degree} when it's cut into {first}.", "<": "A piece is {degree} when it's cut into {second}.", "=": They're the same.}
    wordings:
      - One pizza is cut into 4 slices and the same size pizza into 8 slices. Which has bigger slices?
      - One pie is cut into 5 pieces and another into 8. Which has the bigger pieces?
      - Do you get more cake if you share it among 3 people or 6 people?
      - Would you rather share a chocolate bar between 2 friends or 5 friends?
      - If I cut a pie into 6 pieces or 10 pieces, which pieces are smaller?
      - If a pizza is shared between 4 people or 12 people, when does each get more?
  named_pieces:
    slots: {degree: {type: degree, default: bigger}, piece: piece, other_piece: piece}
    says: "Which are {degree}: {piece} or {other_piece}?"
    problem: Compare 1/{piece.parts}, 1/{other_piece.parts}
    claims: {">": "{piece}", "<": "{other_piece}", "=": They are equal}
    replies: {">": "{piece} are {degree}.", "<": "{other_piece} are {degree}.", "=": They're the same.}
    wordings: ["Which pieces are bigger, thirds or sixths?", Are fifths smaller than tenths?, Are quarters or eighths larger?]
  who_has_more:
    slots: {degree: {type: degree, default: bigger}, it: part, other: part}
    says: "Which is {degree}: {it} or {other}?"
    problem: Compare {it}, {other}
    claims: {">": "{it}", "<": "{other}", "=": They are equal}
    replies: {">": "{it} is {degree} than {other}.", "<": "{other} is {degree} than {it}.", "=": They're the same.}
    story: true
    wordings:
      - Mia eats 2/3 of her cake and Leo eats 3/5 of his. Who eats more?
      - One glass is 3/4 full and another is 5/6 full. Which has more in it?
      - I have read 2/5 of a book and you have read 2/7 of it. Who has read more?
      - Zoe coloured 1/6 of her strip and Al coloured 1/4 of his. Who coloured less?
      - You get 3/8 of a pie and I get 1/2. Who gets the bigger share?
  nearer_a_whole:
    slots: {nearness: nearness, it: part, other: part}
    says: "Which is {nearness} 1: {it} or {other}?"
    problem: Compare {it}, {other}
    toward: "1"
    claims: {">": "{it}", "<": "{other}", "=": They are as far as each other}
    replies: {">": "{it} is {nearness} it.", "<": "{other} is {nearness} it.", "=": They're both the same distance away.}
    wordings:
      all: ["Which is closer to a whole, 3/4 or 5/6?", "Is 4/5 or 9/10 nearer to being a whole?"]
      nearness: [Which of those is closer to a whole?, And which one is nearer to being whole?, Which of the two is further from a whole?]
  equal_because:
    slots: {it: part, other: part}
    says: Is {it} the same as {other}?
    problem: "{it}"
    against: "{other}"
    claims: {same: "Yes", different: "No"}
    replies: {same: "Yes, they're the same.", different: "No, they're different."}
    wordings:
      - Jo says 3/4 and 5/6 are equal because each has one piece missing. Is she right?
      - 4/5 and 7/8 are both one away from a whole, so are they the same?
unread:
  - Name a fraction between 1/4 and 1/2.
  - Give me a fraction that is bigger than 2/3.
  - Tom ate 1/2 of a small pizza and Jo ate 1/4 of a large one. Who ate more?
  - Tom ate 1/3 and Jo ate 1/4. Who has more left over?
  - How do you add fractions?
