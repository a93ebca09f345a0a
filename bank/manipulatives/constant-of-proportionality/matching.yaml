numbers:
  - '\bx (?:= ?|is |of ){x}\D+\by (?:= ?|is |of ){y}'
  - '\by (?:= ?|is |of ){y}\D+\bx (?:= ?|is |of ){x}'
  - '\( ?{x} ?, ?{y} ?\)'
phrasings:
  - They think the constant of proportionality is x/y
  - Students divide x by y to find k from a table
  - They mix up y/x and x/y for the constant of proportionality
  - They get the constant of proportionality upside down
  - For x = 4 and y = 12 they say k is 1/3
  - My class divides the first column by the second to find the constant
  - They write k = x/y instead of k = y/x
  - They give the reciprocal of the constant of proportionality
  - Kids divide the input by the output to get k in y = kx
  - They find k by dividing the wrong way round in a proportional table
  - The table has (2, 10), so Sam says the constant of proportionality is 1/5
  - They put x on top when they work out the constant of variation
  - They think it does not matter which way you divide to get k
  - They flip the ratio when reading the constant from a table of values
  - They divide the independent variable by the dependent one to find the proportionality constant
