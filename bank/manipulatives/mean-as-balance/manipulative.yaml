title: Where does it balance?
sentence: My students think that the mean is always the middle value, even when there is an outlier.
misconception: mean-is-the-middle-value
standard: 6.SP.B.5c
picture: Five values as equal weights on a beam propped at their mean, with an arrow from the mean to each. Below, the same beam is propped at the middle value.
height: 332
controls:
  last: {label: The value that moves, range: [0, 50, 1], start: 18}
predict:
  ask: Five values are 2, 6, 10, 14 and {last}. Where is their mean?
  at: {last: 48}
  options:
    - {say: Below the middle value, when: "shown('mean') < shown('median')"}
    - {say: Exactly at the middle value, when: "shown('mean') == shown('median')"}
    - {say: Above the middle value, when: "shown('mean') > shown('median')"}
  do: Drag the last weight along the top beam until its value is {last}.
  why: Only one value moved. What did that do to the mean and to the middle value, and why?
challenges:
  - {ask: Make the mean exactly 9., goal: last == 13}
  - {ask: Make the middle value 7., goal: last == 7}
  - {ask: "Make both beams balance, with a mean of less than 10.", goal: last == 8}
probe:
  belief: shown('mean') == shown('median')
  invariants:
    - {exact: 5 * shown('mean'), equals: 2 + 6 + 10 + 14 + last}
    - {exact: shown('median'), equals: "max(6, min(10, last))"}
    - {exact: length('below'), equals: length('above')}
    - {exact: (x('mean') - left('mean-beam')) / width('mean-beam'), equals: shown('mean') / 50}
    - {exact: (x('median') - left('mean-beam')) / width('mean-beam'), equals: shown('median') / 50}
    - {exact: (x('mean-weight') - left('mean-beam')) / width('mean-beam'), equals: last / 50}
    - {exact: dy('mean-beam'), equals: 0}
    - {exact: dy('median-beam') < 0, equals: shown('mean') > shown('median')}
matching:
  needs:
    - '^(?!.*(?:weighted|grouped|frequency table|quartile|deviation))'
    - '\b(?:the|a|and|or|of|vs\.?|versus|arithmetic|between|think|their|class) mean\b|^mean\b|\bmean (?:is|as|and|or|vs|versus|of|score|value|always|was|must|has|will)\b|median|average(?! (?:speed|velocity))|outlier|balance point|central tendency|measures? of cent|extreme value|skew|(?:data|dot plot).*(?:balanc|see.?saw)|\bmean\b.*(?:data|number|value|middle|\d)|(?:data|numbers|values|scores).*\bmean\b'
  numbers:
    - '(?:outlier|extreme value)(?: of| like| such as| is| at| to)? {last}'
    - '\d+, ?\d+, ?\d+(?:, ?| and |, and ){last}(?!, ?\d| and \d)'
  phrasings:
    - the mean as a balance point
    - mean versus median
    - How does an outlier affect the mean?
    - Kids confuse the mean with the median
    - They think the average is always the number in the middle
    - For 2, 3, 4, 5, 40 students say the mean is 4
    - Show that one extreme value pulls the mean but leaves the median alone
    - My class can calculate the mean but has no idea what it represents
    - measures of centre
    - Students believe half of the data must be above the average
    - When is the median a better average than the mean?
    - One very high score drags up the class average
    - They expect the mean to be one of the values in the data
    - The distances above and below the mean cancel out
    - skewed data and what an outlier of 50 does to the average
    - Pocket money was 2, 2, 3, 4 and 39, and Arun gave the middle one as the average
    - Let them drag data points along a beam and find the point where it balances
    - The boss earns a million and the staff earn very little, yet they think the average wage is typical
    - the mean as the fulcrum of a dot plot
    - They add and divide correctly but cannot say what the average tells them
    - A zero on one test won't change my average much, says Kayden
    - One mansion on a street of small houses, and what it does to the mean price
    - measures of center and which one to use
    - The mean and the median are always the same, they think
    - Move one value far out and watch the mean follow it
    - averages
    - They line the numbers up and pick the central one when I ask for the mean
    - A giant joins a group of children and they expect the average height to stay put
    - the average as the place where a see-saw of the data is level
    - "Sixth grade statistics: the mean is sensitive to extreme values"
    - A billionaire walks into a cafe and they think that the typical income is still the average
    - For 1, 1, 2, 3, 23 Bo says the average is 2 as it is in the centre
    - One huge number in the list shouldn't matter much, they say
    - Half of any class has to be below average, they insist
    - "Nine children have one pet and one has thirty: what is typical?"
    - levelling out towers of cubes to find the mean
    - Our teacher's age is put in with the children's and they don't expect the average to move
    - why house prices are reported as a median
    - Where would the pivot go under these data points?
    - They use mean and middle as the same word
    - resistant and non-resistant measures of centre
    - One very slow lap wrecked her average and she can't see why
    - We listed how many books everyone had read, and one girl had read ninety. They couldn't understand why the average came out higher than nearly all of them.
