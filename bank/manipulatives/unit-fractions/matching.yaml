numbers:
  - '(?=1/)(?!1/2 (?:of )?(?:my|them|the (?:class|kids|students|pupils))){first}.*?(?=1/)(?!(?P=first)\b)(?!1/2 (?:of )?(?:my|them|the (?:class|kids|students|pupils))){second}'
topics:
  - comparing unit fractions
  - Why does a fraction get smaller when the bottom number gets bigger?
  - comparing fractions with the same numerator
  - which is bigger, 1/4 or 1/6
  - unit fractions
phrasings:
  - bigger denominator means bigger fraction
  - Students say 1/8 is greater than 1/3
  - They think a sixth is more than a half because six is more than two
  - Kids pick the fraction with the larger denominator as the larger one
  - My third graders wrote 1/10 > 1/5
  - They believe that eighths are bigger than quarters
  - Given the choice, Poppy takes 1/12 of the brownie over 1/2 to get more
  - They would sooner have a ninth of a chocolate bar than a quarter, since nine is the bigger number
  - Six is more than three, so a sixth must be more than a third
  - They put 1/2, 1/5, 1/9 in that order as smallest to biggest
  - More people sharing means a bigger piece each, they think
  - A big number underneath makes a big fraction, in their heads
  - He thinks 3/10 is more than 3/4 since tenths are bigger
  - They would prefer to be at the table where ten share a pizza than the one where four do
  - They rank fractions by the number downstairs
  - 2/9 > 2/5 because 9 > 5
