title: Counters and factors
standard: 6.EE.A.1
topics: [index_laws, order_of_operations, powers, zero_and_negative_powers]
examples:
  works-left-to-right:
    problem: 5 + 4 × 3
    answer: "27"
    title: Why multiply before adding?
    sentence: My students work from left to right, whatever the operations are.
  power-multiplies-by-the-index:
    problem: 4^3
    answer: "12"
    title: What does an index count?
    sentence: My students think that a power means the base times the index.
  zero-power-is-zero:
    problem: 3^0
    answer: "0"
    title: To the power of zero
    sentence: My students think that any number to the power of zero is zero.
  product-of-powers-multiplies-indices:
    problem: 2^3 × 2^4
    answer: 2^12
    title: Multiplying powers
    sentence: My students multiply the indices when they multiply powers.
