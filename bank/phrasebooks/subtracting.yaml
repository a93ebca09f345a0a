# Subtracting whole numbers that are set out in columns.
kinds:
  columns:
    title: A subtraction in columns
    slots: {first: {type: number, label: Start with}, second: {type: number, label: Take away}}
    says: What is {first} − {second}?
    problem: "{first} − {second}"
    story: true
    unit: first
    wordings:
      all:
        - A book has 304 pages and I have read 126. How many pages are left?
        - There are 62 children and 27 go home. How many are still here?
        - A shop had 500 apples and sold 163. How many does it have now?
        - I had 81 stickers and lost 45. How many have I got?
        - A hall has 203 seats and 78 are taken. How many are empty?
        - There are 73 pupils and 38 are boys. How many are girls?
        - Put 92 on top and 47 underneath, and subtract.
        - I have 64 sweets and give 29 to my sister. How many do I have left?
        - You have 53 pencils and give away 17. How many have you got now?
        - There were 140 people on a bus and 56 got off. How many are on the bus now?
        - There are 91 birds in a tree and 34 fly away. How many are left?
        - Mia has $402 and spends $135. How much money does she have left?
        - I had £60 and spent £37. How much is left?
        - A baker makes 250 buns and sells 174 of them. How many are not sold?
        - A ribbon is 83 cm long and I cut off 46 cm. How long is it now?
        - We had 600 tickets and 248 were used. How many remain?
        - Ben had 45 cookies and ate 18. How many cookies does he have now?
      second first:
        - Use columns to take 38 from 52.
        - A toy costs $27 and I pay with $50. What is my change?
        - I have saved £148 and need £300. How much more do I need?
  gap:
    slots: {first: number, second: number}
    problem: The difference between {first} and {second}
    story: true
    unit: first
    wordings:
      - Raj has 62 stickers and Mia has 37. How many more does Raj have?
      - I have 48 cards and you have 83. How many more cards do you have than me?
      - Sam has 305 points and Jo has 168. How many fewer does Jo have?
      - Eve scored 52 and Dan scored 29. How many more did Eve score?
      - Class A read 214 books and class B read 156. How many more did class A read?
      - Gran is 71 and Dad is 44. How much older is Gran?
      - One tower is 402 m tall and another is 275 m. How much taller is the first?
      - A green scarf is 84 cm and a pink scarf is 67 cm. How much longer is the green one?
      - How much more is 90 than 36?
  marked:
    slots: {problem: problem, offered: number}
    says: Someone says that {problem} is {offered}. Are they right?
    problem: "{problem}"
    against: "{offered}"
    claims: {same: "Yes", different: "No, {answer}"}
    replies: {same: "Yes, it's {answer}.", different: "No, I get {answer}."}
    story: true
    wordings:
      - Mia says 63 − 27 is 44. Is she right?
      - Ben did 402 − 157 and got 355. Is he correct?
unread:
  - I had 90 sweets, ate 15 and gave away 28. How many are left?
  - I gave away 28 cards and have 35 left. How many did I start with?
  - Do you need to borrow for 52 − 38?
  - Estimate 503 − 198.
  - How many tens are in 403?
  - How do you carry when you add?
