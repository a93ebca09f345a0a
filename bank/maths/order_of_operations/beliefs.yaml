- id: works-left-to-right
  subject: mathematics
  grades: 6-8
  title: Everything goes from left to right
  belief: you do the operations in the order that you read them
  sound: Multiplying and dividing come before adding and subtracting, unless brackets say otherwise.
  reteach: Write the cost of one drink and three sandwiches as one line, and test both orders against the real bill.
  standards: [5.OA.A.1, 6.EE.A.2c]
  says: I start at the left and do each one as I come to it.
  phrasings:
    - They work left to right and ignore PEMDAS or BIDMAS
    - They ignore the order of operations and read a calculation like a sentence
    - They don't give multiplication priority, and just do whatever comes first
    - order of operations
  hints:
    - Which operations can you see?
    - Which of them should be done first?
    - You buy one $1 pencil and two $10 books. Does your way on 1 + 2 × 10 give the cost?
  examples:
    fires: {"6 + 2 × 5": "40", "20 - 8 ÷ 4": "3"}
    near: {"6 + 2 × 5": "13"}
- id: adding-comes-before-subtracting
  subject: mathematics
  grades: 6-8
  title: Adding comes before subtracting
  belief: you always add before you subtract
  sound: Adding and subtracting have equal rank, and are done from left to right.
  reteach: Act out people leaving and then boarding a bus, and write A and S on one level of the memory aid.
  standards: [5.OA.A.1, 6.EE.A.2c]
  says: A comes before S, so I add first.
  phrasings:
    - They think addition always comes before subtraction because A is before S in PEMDAS
    - They don't know that adding and subtracting have equal priority
    - They follow BIDMAS letter by letter and do all the adding before any subtracting
  hints:
    - Does adding outrank subtracting, or are they level?
    - Which numbers are really being taken away?
    - You have 5 sweets, eat 1, and get 1 more. Does your way on 5 − 1 + 1 say how many you have?
  examples:
    fires: {"15 - 6 + 2": "7", "30 - 2 × 4 + 5": "17"}
    near: {"15 - 6 + 2": "23"}
- id: multiplying-comes-before-dividing
  subject: mathematics
  grades: 6-8
  title: Multiplying comes before dividing
  belief: you always multiply before you divide
  sound: Multiplying and dividing have equal rank, and are done from left to right.
  reteach: Halve an amount and then double it, and write M and D on one level of the memory aid.
  standards: [5.OA.A.1, 6.EE.A.2c]
  says: M comes before D, so I multiply first.
  phrasings:
    - They think multiplication always comes before division because M is before D in PEMDAS
    - They don't know that multiplying and dividing have equal priority
    - They do all the multiplying before any dividing
  hints:
    - Does multiplying outrank dividing, or are they level?
    - Which number are you really dividing by?
    - Halve 8, and then double the result. Does your way on 8 ÷ 2 × 2 agree?
  examples:
    fires: {"24 ÷ 4 × 2": "3", "1 + 36 ÷ 3 × 2": "7"}
    near: {"24 ÷ 4 × 2": "8"}
- id: adding-comes-before-multiplying
  subject: mathematics
  grades: 6-8
  title: Adding is done first
  belief: you add and subtract before you multiply and divide
  sound: Without brackets, products and quotients are worked out first, and then added or subtracted.
  reteach: Circle each product as one amount, and show where brackets would be needed to add first.
  standards: [5.OA.A.1, 6.EE.A.2c]
  says: I do the adding and taking away first, because they are easier.
  phrasings:
    - They do the addition before the multiplication
    - They give adding priority over multiplying
    - They add first even when the multiplication is written first
  hints:
    - Which operation did you do first?
    - Are there brackets that tell you to do that?
    - You buy two $10 books and one $1 pencil. Does your way on 2 × 10 + 1 give the cost?
  examples:
    fires: {"4 × 5 + 3": "32", "2 × 7 - 3 × 2": "16"}
    near: {"4 × 5 + 3": "12"}
- id: works-right-to-left
  subject: mathematics
  grades: 6-8
  title: The last pair is done first
  belief: you can start with the last two numbers and work backwards
  sound: Operations of equal rank go from left to right. Regrouping can change a subtraction or a division.
  reteach: Take two amounts from a pile in turn, and compare that with taking away their difference.
  standards: [5.OA.A.1, 6.EE.A.2c]
  says: The last two looked easy, so I did those first.
  phrasings:
    - They do the operations from right to left
  hints:
    - Which two numbers did you start with?
    - When operations are level, which end do you start from?
    - You have 5 sweets, eat 1, and then eat 1 more. Does your way on 5 − 1 − 1 say how many are left?
  examples:
    fires: {"20 - 7 - 3": "16", "48 ÷ 4 ÷ 2": "24"}
    near: {"20 - 7 - 3": "13"}
- id: brackets-are-ignored
  subject: mathematics
  grades: 6-8
  title: Brackets make no difference
  belief: you can work as if the brackets were not there
  sound: Brackets make what is inside them one number, which is worked out first.
  reteach: Tell one story for (2 + 3) × 4 and another for 2 + 3 × 4, and compare the totals.
  standards: [5.OA.A.1, 6.EE.A.2c]
  says: I took the brackets off and did it the usual way.
  phrasings:
    - They ignore the parentheses in a calculation
    - They don't work out the brackets first
    - Brackets make no difference to the order, they think
  hints:
    - Are there any brackets, and what do they hold together?
    - What one number could you write in their place?
    - Ten bags each hold 1 apple and 1 pear. Does your way on (1 + 1) × 10 count all the fruit?
  examples:
    fires: {"(6 + 2) × 5": "16", "20 - (7 - 3)": "10"}
    near: {"(6 + 2) × 5": "13"}
- id: power-is-done-last
  subject: mathematics
  grades: 6-8
  title: The power is done last
  belief: a power applies to everything that comes before it
  sound: A power belongs only to the number or bracket that it is written on, and comes before the other operations.
  reteach: Draw two 3 by 3 squares beside one 6 by 6 square, and match each to its expression.
  standards: [6.EE.A.1, 6.EE.A.2c]
  says: I worked out the first part, and then I squared it.
  phrasings:
    - They multiply before applying the exponent
    - They leave indices until the end of a calculation
    - They add first and then square the lot, though there are no brackets
  hints:
    - If there is a power, which number is it written on?
    - Do powers come before or after the other operations?
    - Draw two squares, each 1 by 1. Does your way on 2 × 1² give their area?
  examples:
    fires: {"2 × 3^2": "36", "4 + 5^2": "81"}
    near: {"2 × 3^2": "12"}
- id: stops-after-one-operation
  subject: mathematics
  grades: 6-8
  title: Only the first step is done
  belief: the result of the operation that comes first is the answer
  sound: The order says what to do first. Every other operation still has to be done afterwards.
  reteach: Rewrite the whole line after each step, until only one number is left.
  standards: [3.OA.D.8, 5.OA.A.1]
  says: I found the one to do first, and that gave me my answer.
  phrasings:
    - They do the first operation of a calculation and leave out the second
  hints:
    - Did you use every number?
    - After your first step, what is still left to do?
    - You buy one $1 pencil and two $10 books. Does your way on 1 + 2 × 10 pay for everything?
  examples:
    fires: {"6 + 2 × 5": "10", "(9 - 2) × 3": "7"}
    near: {"6 + 2 × 5": "40"}
