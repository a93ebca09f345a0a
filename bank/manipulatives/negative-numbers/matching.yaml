numbers:
  - '(?=-){first}.*?(?=-)(?!(?P=first)\b){second}'
  - '(?=-){first}°?[cf]? (?:is \w+ than|[<>]|or|and|vs|versus) {second}'
  - '{first}°?[cf]? (?:is \w+ than|[<>]|or|and|vs|versus) (?=-){second}'
topics:
  - negative numbers
  - comparing negative numbers
  - ordering integers on a number line
  - Which is colder, -5 or -12 degrees?
  - comparing temperatures below zero
  - ordering positive and negative numbers
phrasings:
  - Students say -10 is bigger than -2
  - They ignore the minus sign when they compare two numbers
  - Kids confuse absolute value with which number is greater
  - My class wrote -7 > -4
  - They think that the further below zero a number is, the larger it is
  - negative nine is more than negative one because nine is more than one
  - They order negatives as -1, -2, -3 from smallest to largest
  - Pupils think a bigger digit always makes a bigger number, even for negatives
  - Oscar says that -20°C is warmer than -6°C
  - Owing 90 dollars is more than owing 10, so they write -90 > -10
  - A submarine at -300 m is above one at -100 m, they tell me
  - Moscow is minus eighteen and Oslo is minus seven, and they say Moscow has the higher temperature
  - They sort positive and negative numbers as if the signs were not there
  - "Debts and overdrafts: they think the bigger debt is the greater balance"
  - They think -9 is greater than 2
  - It went from -2 to -9 overnight and they say it warmed up
  - They look at the digits and not at the sign when choosing the larger
