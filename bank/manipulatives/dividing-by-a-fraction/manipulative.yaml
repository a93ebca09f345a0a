title: How many pieces fit?
sentence: My students think that dividing always makes a number smaller.
misconception: dividing-makes-smaller
standard: 6.NS.A.1
picture: A bar of fixed length, and the same bar cut into pieces of the size that you choose.
height: 216
controls:
  whole: {label: Amount, range: [1, 12, 1], start: 3}
  size:
    label: Size of one piece
    values: [1/10, 1/8, 1/6, 1/5, 1/4, 1/3, 2/5, 1/2, 2/3, 3/4, 1, 3/2, 2]
    start: 1
    show: fraction
predict:
  ask: What is {whole} ÷ {size}?
  at: {whole: 3, size: 1/3}
  options:
    - {say: "Less than {whole}", when: "shown('count') < whole"}
    - {say: "Exactly {whole}", when: "shown('count') == whole"}
    - {say: "More than {whole}", when: "shown('count') > whole"}
  do: Keep the amount at {whole}, and drag the piece until its size is {size}.
  why: The amount did not change. Why did the number of pieces change as it did?
  because: Dividing asks how many pieces fit into the amount. Smaller pieces fit more times. When a piece is smaller than 1, more than one piece fits into each whole, so the answer is bigger than the amount. Only a piece bigger than 1 makes the answer smaller.
challenges:
  - {ask: Make exactly 4 pieces fit., goal: "near(whole / size, 4)"}
  - {ask: Make the answer five times the amount., goal: size == 1 / 5}
  - {ask: Find a division whose answer is smaller than the amount., goal: size > 1}
probe:
  belief: shown('count') <= whole
  invariants:
    - {exact: shown('count'), equals: whole / size}
    - {falls: shown('count'), along: size}
    - {constant: width('piece'), along: size}
    - {exact: width('piece'), equals: width('amount')}
    - {exact: count('piece'), equals: ceil(whole / size)}
    - {exact: width('one') / width('amount'), equals: size / whole}
