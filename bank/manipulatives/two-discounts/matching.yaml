numbers:
  # The two discounts are joined by a word such as "then", and their supposed total by a word such as "is".
  - '{first} ?(?:%|per ?cent)(?:(?!%|per ?cent|=|\b(?:is|as|equals?|makes?|means)\b).)*?(?:\+|\b(?:then|and|plus|followed|extra|another|further|with)\b)(?:(?!%|per ?cent).)*?{second} ?(?:%|per ?cent)'
  - '\b(?:2|both|double) (?:[a-z]+ ){0,3}(?={first} ?(?:%|per ?cent)){second}'
  - '(?={first} ?(?:%|per ?cent)){second} ?(?:%|per ?cent)\D*\b(?:twice|2 times)'
  - '{first} ?(?:%|per ?cent)(?:(?!%|per ?cent).)*?{second} ?(?:%|per ?cent)'
  - '(?:\b(?:is|as|equals?|makes?|means)|=) (?:an? )?{believed} ?(?:%|per ?cent)(?: off)?\W*$'
phrasings:
  - They think 20% off and then 30% off is 50% off
  - Students add two discounts together to get the total percent off
  - 25% off plus an extra 10% off is 35% off, they say
  - They think half off and then another half off makes it free
  - Two 10% discounts in a row are the same as one 20% discount to them
  - They add the coupon's percent to the sale's percent
  - Kids believe that stacked discounts just add up
  - They take the second discount off the original price and not off the sale price
  - A coat is 40% off with a further 20% off at the register, and they say 60% off
  - My class sums successive percentage reductions
  - A price is cut by 10% and then cut by 15% again, so they say it fell by 25%
  - They think a double markdown equals the two percents added
  - 30% off followed by 30% off must be 60% off, says Noor
  - They think a single 50% discount is the same deal as 20% off and then 30% off
  - They combine a member discount and a clearance discount by adding the percentages
