title: Expression tester
standard: 6.EE.A.4
topics:
  - algebraic_fractions
  - choosing_factors
  - combining_algebraic_fractions
  - difference_of_two_squares
  - dividing_terms
  - equations_with_fractions
  - inequalities
  - multiplying_terms
  - powers_of_terms
  - signed_equations
  - simplifying_products
  - solving_quadratics
examples:
  cancel-with-one-term-only:
    problem: Simplify (4x + 6)/2
    answer: 2x + 6
    title: Cancelling in an algebraic fraction
    sentence: My students cancel the bottom of a fraction with only one term on the top.
  inequality-never-turns:
    problem: Solve −2x < 6
    answer: x < −3
    title: Which way does the inequality point?
    sentence: My students keep the inequality sign the same when they divide by a negative number.
  solutions-are-never-negative:
    problem: Solve x² = 9
    answer: x = 3
    title: How many numbers square to 9?
    sentence: My students give only the positive solution of a quadratic equation.
