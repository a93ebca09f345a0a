title: Scale the strip
sentence: My students think that multiplying always makes a number bigger.
misconception: multiplying-makes-bigger
standard: 5.NF.B.5b
picture: A strip, and below it a copy scaled by the factor that you choose. Lines join each part to its copy.
height: 224
controls:
  amount: {label: Length of the strip, values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 16, 18, 20, 24], start: 6}
  factor:
    label: Multiply by
    values: [1/10, 1/8, 1/6, 1/5, 1/4, 3/10, 1/3, 2/5, 1/2, 3/5, 2/3, 7/10, 3/4, 4/5, 5/6, 9/10, 1, 6/5, 5/4, 4/3, 3/2, 5/3, 7/4, 2]
    start: 2
    show: fraction
predict:
  ask: What is {amount} × {factor}?
  at: {amount: 6, factor: 2/3}
  options:
    - {say: "Less than {amount}", when: "shown('product') < amount"}
    - {say: "Exactly {amount}", when: "shown('product') == amount"}
    - {say: "More than {amount}", when: "shown('product') > amount"}
  do: Set the length to {amount}, then drag the end of the lower strip to multiply by {factor}.
  why: How can you tell, just by looking at the number you multiply by, what will happen to the strip?
  because: Multiplying by {factor} turns each 1 in the strip into {factor}. If you multiply by less than 1, every part shrinks, so the whole strip gets shorter. It gets longer only when you multiply by more than 1.
challenges:
  - {ask: Multiply without changing the length of the strip., goal: factor == 1}
  - {ask: Turn a length of 12 into a length of 9., goal: amount == 12 and amount * factor == 9}
  - {ask: Make a strip grow by exactly 2 without doubling it., goal: "near(amount * factor, amount + 2) and factor != 2"}
probe:
  belief: shown('product') > amount
  invariants:
    - {exact: shown('product'), equals: amount * factor}
    - {exact: shown('length'), equals: amount * factor}
    - {exact: width('after') / width('before'), equals: factor}
    - {exact: count('after'), equals: amount}
    - {exact: x('pointer'), equals: right('after')}
    - {constant: width('before')}
    - {rises: width('after'), along: factor}
