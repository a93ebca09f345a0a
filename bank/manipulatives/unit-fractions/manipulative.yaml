title: Which slice is bigger?
sentence: My students think that 1/8 is bigger than 1/4 because 8 is bigger than 4.
misconception: bigger-denominator-bigger-fraction
standard: 3.NF.A.3d
picture: Two pizzas of the same size, each cut into equal slices. One slice of each is lifted out and shown below it.
height: 322
controls:
  first:
    label: Slice of pizza A
    values: [1/20, 1/16, 1/15, 1/12, 1/11, 1/10, 1/9, 1/8, 1/7, 1/6, 1/5, 1/4, 1/3, 1/2]
    start: 1/3
    show: fraction
  second:
    label: Slice of pizza B
    values: [1/20, 1/16, 1/15, 1/12, 1/11, 1/10, 1/9, 1/8, 1/7, 1/6, 1/5, 1/4, 1/3, 1/2]
    start: 1/3
    show: fraction
predict:
  ask: Which is more, {first} of a pizza or {second} of the same size of pizza?
  at: {first: 1/4, second: 1/8}
  options:
    - {say: "{first} is more", when: "area('first') > area('second')"}
    - {say: "{second} is more", when: "area('first') < area('second')"}
    - {say: They are the same, when: "area('first') == area('second')"}
  do: Drag round the crusts until slice A is {first} and slice B is {second}.
  why: What does the bottom number of a fraction count? What happens to each slice as that number grows?
challenges:
  - {ask: Make slice B bigger than slice A., goal: second > first}
  - {ask: Make a slice that is smaller than 1/5 but bigger than 1/7., goal: first == 1 / 6 or second == 1 / 6}
  - {ask: Make slice A exactly as big as three of slice B., goal: first == 3 * second}
probe:
  belief: shown('first-bottom') == shown('second-bottom') or (shown('first-bottom') > shown('second-bottom')) == (area('first') > area('second'))
  invariants:
    - {exact: shown('bigger'), equals: "max(first, second)"}
    - {exact: shown('first-bottom'), equals: 1 / first}
    - {exact: shown('second-bottom'), equals: 1 / second}
    - {exact: count('first-cut'), equals: shown('first-parts')}
    - {exact: area('first') / area('first-whole'), equals: first, within: 0.002}
    - {exact: area('second') / area('second-whole'), equals: second, within: 0.002}
    - {exact: area('first-slice'), equals: area('first')}
    - {exact: area('second-slice'), equals: area('second')}
    - {exact: area('first-whole'), equals: area('second-whole')}
matching:
  needs:
    - '^(?!.*(?:[×÷+]|\d - \d+/|multipl|timesing|divid\w+ by)).*(?:fraction|denominator|bottom number|\b1/\d|halves|thirds|quarters|fourths|fifths|sixths|eighths|tenths|slices?|pieces?|\bshar(?:e|ing)|\bparts\b)'
    - 'unit fraction|bigg|larg|great|small|\bless\b|\bmore\b|higher|compar|order|\bsize|[<>]|\bvs\b|versus|\b1/\d.*\b1/\d|\brather|prefer|cho(?:o?se|ice)|\bpick|\bbeat|\bmost\b|\bbig\b|huge|tiny'
    - '^(?!.*\b(?:[2-9]|\d\d)/\d)|\b1/\d.*\b1/\d|\b(\d+)/\d.*\b\1/\d'
    - '^(?!.*(?:probabilit|\bchance|spinner))'
  numbers:
    - '(?=1/)(?!1/2 (?:of )?(?:my|them|the (?:class|kids|students|pupils))){first}.*?(?=1/)(?!(?P=first)\b)(?!1/2 (?:of )?(?:my|them|the (?:class|kids|students|pupils))){second}'
  phrasings:
    - comparing unit fractions
    - bigger denominator means bigger fraction
    - Students say 1/8 is greater than 1/3
    - They think a sixth is more than a half because six is more than two
    - Why does a fraction get smaller when the bottom number gets bigger?
    - ordering 1/2, 1/3, 1/4 and 1/5
    - Kids pick the fraction with the larger denominator as the larger one
    - Sharing a pizza between more people gives smaller slices
    - comparing fractions with the same numerator
    - My third graders wrote 1/10 > 1/5
    - whole number thinking when they compare fractions
    - They believe that eighths are bigger than quarters
    - The more equal parts you cut a whole into, the smaller each part is
    - which is bigger, 1/4 or 1/6
    - what the denominator tells you about the size of a piece
    - Given the choice, Poppy takes 1/12 of the brownie over 1/2 to get more
    - They would sooner have a ninth of a chocolate bar than a quarter, since nine is the bigger number
    - Let them cut two identical pies into different numbers of slices and compare one slice of each
    - Six is more than three, so a sixth must be more than a third
    - They put 1/2, 1/5, 1/9 in that order as smallest to biggest
    - More people sharing means a bigger piece each, they think
    - A big number underneath makes a big fraction, in their heads
    - the size of one part as the denominator grows
    - They place 1/7 to the right of 1/3 on the number line
    - Year 3 voted for the cake cut into sixteen because sixteenths sound larger
    - He thinks 3/10 is more than 3/4 since tenths are bigger
    - halves, thirds, quarters and fifths side by side
    - unit fractions
    - A 1/16 inch drill bit is wider than a 1/8, says my shop class
    - They picked the smaller share of the sandwich and thought that they had won
    - The more friends who share the cake, the thinner each slice gets
    - They would prefer to be at the table where ten share a pizza than the one where four do
    - People thought that a third-pound burger was smaller than a quarter-pounder
    - A fifth beats a half since five beats two
    - 1/100 is enormous to them
    - She reached for the 1/4 cup when she wanted more than 1/3
    - Could they fold equal strips into more and more parts and compare one part of each?
    - one over a big number is a small amount
    - They rank fractions by the number downstairs
    - A twelfth of an hour is longer than a sixth, says Jon
    - "One sandwich among three or one among six: who gets more?"
    - 2/9 > 2/5 because 9 > 5
    - I asked whether they'd like an eighth of my birthday cake or a half. Most hands went up for the eighth, because eight sounds like more.
