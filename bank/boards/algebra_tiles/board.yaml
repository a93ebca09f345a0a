title: Algebra tiles
standard: 6.EE.A.3
topics:
  - expanding_double_brackets
  - expanding_single_brackets
  - factorising_common_factor
  - factorising_quadratics
  - like_terms
  - negative_terms
  - substitution
examples:
  firsts-and-lasts-only:
    problem: Expand (x + 2)(x + 3)
    answer: x² + 6
    title: Two brackets make a rectangle
    sentence: My students multiply only the first terms and the last terms of two brackets.
  factor-taken-from-one-term:
    problem: Factorise 3x + 12
    answer: 3(x + 12)
    title: Taking out a common factor
    sentence: My students divide only the first term when they take out a common factor.
  number-joins-letter-term:
    problem: Simplify 4x + 3 + 2x
    answer: 9x
    title: Which terms are alike?
    sentence: My students add a plain number to a term with a letter in it.
  substituted-value-is-a-digit:
    problem: 4x + 1 when x = 3
    answer: "44"
    title: What does 4x mean?
    sentence: My students think that 4x is 43 when x is 3.
