numbers:
  - '{rows} ?(?:× )?\( ?[a-z] ?\+ ?{ones} ?\)'
  - '{rows} ?(?:× )?\( ?{ones} ?\+ ?[a-z] ?\)'
topics:
  - area model
  - the distributive property
  - expanding single brackets
  - Why is 2(x + 5) equal to 2x + 10?
  - The number outside the bracket has to multiply everything inside
  - Is 2(m + 6) equivalent to 2m + 6?
  - The multiplier has to reach both addends, and they give it to only one
phrasings:
  - Students write 4(x + 3) = 4x + 3
  - They only multiply the first term inside the parentheses
  - Kids forget to distribute to the second term
  - My class expands 5(n + 2) as 5n + 2
  - They drop the brackets without multiplying the constant
  - Priya turned 7(a + 2) into 7a + 2
  - They multiply the x and leave the number in the bracket alone
  - The factor in front only reaches the first thing in the parentheses
  - I draw the arrows to both terms every day and they still distribute halfway
  - three lots of x plus five is three x plus five, they say
  - Three meals, each a burger and a drink, and they pay for three burgers but one drink
  - They open the brackets and the second number comes out untouched
  - "It's the same slip in every book this week: the letter gets multiplied and the number beside it is copied down unchanged. I'd love a picture rather than more arrows."
