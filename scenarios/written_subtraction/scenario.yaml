title: Subtracting in columns
subject: mathematics
age: 8
misconception: smaller-digit-from-larger
beliefs:
  - id: exchange-keeps-the-total
    label: Exchange one from the next column, which goes down by one
    says: When there weren't enough on top, I swapped one from next door for ten, so next door had one less.
    draws: I draw the top number in blocks, break a big one into ten when I need to, and cross some out. That leaves {answer}.
  - id: smaller-digit-from-larger
    label: In each column, take the smaller digit from the larger
    says: When the top one was too little, I turned them round so that I could do it.
    draws: I draw the columns, with an arrow from the big digit to the little one in each. Underneath I get {answer}.
  - id: borrow-without-paying
    label: Put ten in the column, and leave the next one as it was
    says: When the top one was too little, I put a little 1 in front of it. Then I did the next column just as it's written.
    draws: I draw the top number in blocks, draw ten extra when I need them, and cross some out. That leaves {answer}.
  - id: borrowing-skips-the-zero
    label: Exchange as usual, but jump over a zero to borrow
    says: I borrowed from the nearest column that had something to lend, and only that one went down.
    draws: I draw the columns, with an arrow that hops right over the 0. Underneath I get {answer}.
sound: exchange-keeps-the-total
opening_working: I did the ones, and then I did the tens.
understands: Try a subtraction with your own numbers, a short word problem, an answer to mark, or a question about borrowing.
examples:
  - What is 52 − 38?
  - What is 486 − 132?
  - Which column do you start with?
transfer: You have four $100 notes and two $1 coins, and owe exactly $157. Say what you would need to change, and how that shows in 402 − 157.
phrasebooks: [subtracting]
openings: ["{6..9}{5..9} − {1..4}{1..4}"]
probes:
  - "{5..9}{1..3} − {1..3}{5|7|9}"
  - "{4..9}0{1..3} − {1..2}{2..7}{5|7|9}"
checks:
  - {problem: "{a=5..9}{b=1..3} − {c=1..3}{d=5..9}", say: "A small cinema has {a}{b} seats, and {c}{d} are taken. How many seats are empty?"}
  - {problem: "{a=4..9}0{b=1..4} − {c=1..2}{d=2..7}{e=5..9}", say: "A book has {a}0{b} pages. You have read {c}{d}{e}. How many pages are left?"}
  - {problem: "{a=2..9}{b=5..9}{c=1..4} − {d=1..3}{e=6..9}", say: "A baker makes {a}{b}{c} rolls and sells {d}{e}. How many rolls are left?"}
  - {problem: "{a=4..9}00 − {c=1..2}{d=2..7}{e=2..8}", say: "A trip is {a}00 km. You have gone {c}{d}{e} km. How many km are still to go?"}
  - {problem: "{a=2..8}0{b=1..4} − {d=2..7}{e=5..9}", say: "A school has {a}0{b} pupils, and {d}{e} are on a trip. How many are still at school?"}
ideas:
  - ask: What do you do when the top digit is too small?
    phrasings:
      - What if the bottom digit is bigger than the top one?
      - What if there aren't enough ones to take away?
      - When do you need to borrow?
      - Do you ever regroup?
      - What happens when you can't subtract in a column?
      - How do you know when to exchange?
      - What do you do if the number on top is smaller?
      - What if the top number in a column is less than the bottom?
      - What if the bottom number is bigger?
      - What do you do when you can't take it away?
    stances:
      - {of: [smaller-digit-from-larger], says: "If the top one is too little, I turn them round and do the big one take away the little one.", working: "You can't take a big number from a little one."}
      - {says: "If the top one is too little, I borrow, so that it's got ten more.", working: "Then there's enough to take away."}
  - ask: What happens to the next column when you borrow?
    phrasings:
      - Does the tens digit change when you regroup?
      - Why do you cross out the number next door?
      - Where does the extra ten come from?
      - Where does the little 1 come from?
      - Do you have to pay back what you borrow?
      - What happens to the digit you borrowed from?
      - Where did the little 1 come from when you borrowed?
      - Do you take 1 off the tens?
      - When you borrow, does the other digit go down?
      - What do you do to the tens after borrowing?
      - Do you cross anything out?
    stances:
      - {of: [smaller-digit-from-larger], says: "I leave next door alone. I don't need anything from it.", working: "I can do each column by itself."}
      - {of: [borrow-without-paying], says: "I just write the little 1 in. Next door stays the same.", working: "It's only there to make the top big enough."}
      - {says: "The one I borrow from goes down by one.", working: "That's where the ten came from."}
  - ask: How do you borrow when there is a zero?
    phrasings:
      - What if the next column is a 0?
      - Can you borrow from zero?
      - How do you subtract across zeros?
      - What if there are no tens to exchange?
      - Why does the 0 turn into a 9?
      - What do you do with a zero on top?
      - What happens when there is a zero in the middle?
      - What if you need to borrow but it's a zero?
    stances:
      - {of: [exchange-keeps-the-total], says: "I swap a hundred for ten tens, and then one of those for ones. So the 0 ends up as 9.", working: "It has to get some before it can lend any."}
      - {of: [smaller-digit-from-larger], says: "A 0 is the little one, so I take it from the other digit.", working: "0 and 7 makes 7."}
      - {of: [borrow-without-paying], says: "A 0 is no trouble. I put a little 1 wherever I need one.", working: "Then the 0 is a 10."}
      - {of: [borrowing-skips-the-zero], says: "I go past the 0 and borrow from the hundreds. The 0 can be a 10 when it's its turn.", working: "A 0 has nothing to lend."}
  - ask: What does borrowing mean?
    phrasings:
      - What is regrouping?
      - What does it mean to exchange?
      - Explain borrowing in your own words.
      - What is the little 1 worth?
      - Have you learned how to borrow?
      - Do you know how to regroup?
      - How does borrowing work?
      - How do you borrow?
    stances:
      - {of: [smaller-digit-from-larger], says: "It's the crossing out way, with a little 1 that means ten. I don't use it.", working: "My way is quicker."}
      - {of: [borrow-without-paying], says: "It's putting a little 1 in front, so that the digit has ten more.", working: "2 turns into 12."}
      - {says: "It's swapping one from a bigger column, so that the digit has ten more.", working: "A ten is the same as ten ones."}
  - ask: Does borrowing change the value of the number?
    phrasings:
      - Is the top number still the same after you regroup?
      - Do you have the same amount after exchanging?
      - Does regrouping make the number bigger?
      - Is it still worth the same when you have borrowed?
      - Does the total change when you trade a ten?
    stances:
      - {of: [smaller-digit-from-larger], says: "I don't change the top number at all.", working: "I just use the digits that are there."}
      - {of: [borrow-without-paying], says: "One column gets bigger, and the rest stays as it was.", working: "I only add the little 1."}
      - {says: "It's still the same amount, just moved about.", working: "One column goes down and another goes up."}
  - ask: Does the order matter in subtraction?
    phrasings:
      - Can you swap the digits in a column?
      - Can you flip the numbers round when you take away?
      - Do you always take the smaller digit from the bigger one?
      - Is subtraction commutative?
      - Do you always take the bottom from the top?
      - Are you allowed to turn the numbers around?
      - Does it matter which way round you subtract?
      - Does it matter which digit you take from which?
      - Can you flip the digits when the top one is smaller?
      - Is it OK to do the bottom take away the top?
      - Do you always do the big one take away the small one?
      - Can you take a big number away from a small one?
    stances:
      - {of: [smaller-digit-from-larger], says: "In a column you can go either way. I start with whichever is bigger.", working: "It's the same gap."}
      - {says: "You have to take the bottom one from the top one.", working: "The top is what you've got."}
  - ask: Which column do you start with?
    phrasings:
      - Do you start on the left or the right?
      - Do you do the ones or the tens first?
      - Why do we start with the ones?
      - Where do you begin a column subtraction?
      - What is the first step?
      - Where do you start?
    stances:
      - {says: "I start with the ones, on the right.", working: "That's how we were shown."}
  - ask: How do you subtract in columns?
    phrasings:
      - What is your method for subtraction?
      - What are the steps for column subtraction?
      - How do you take away big numbers?
      - Explain how the written method works.
      - How do you usually subtract?
    stances:
      - {says: "I put the big number on top, and take away one column at a time, starting with the ones.", working: "Then each bit is only a little sum."}
  - ask: How do you line the numbers up?
    phrasings:
      - Which number goes on top?
      - How do you set out a subtraction?
      - What if one number has fewer digits?
      - Why do the columns have to line up?
      - Where do you write the smaller number?
    stances:
      - {says: "The one you start with goes on top, with ones under ones and tens under tens.", working: "I use the squares in my book."}
  - ask: What does subtraction mean?
    phrasings:
      - What is subtracting?
      - What does take away mean?
      - What does the minus sign tell you?
      - What does difference mean?
      - Explain subtraction in your own words.
    stances:
      - {says: "It's taking some away and seeing what's left, or finding the gap between two numbers.", working: "Like eating some of your sweets."}
  - ask: How can you check a subtraction?
    phrasings:
      - How could you check it?
      - Can you use adding to check?
      - What is the inverse of subtracting?
      - How are adding and subtracting related?
      - Do you check your answers?
      - How would you check a take away sum?
    stances:
      - {says: "You can add the answer to what you took away. I don't usually bother.", working: "It should make the top number again."}
  - ask: Do you estimate before you subtract?
    phrasings:
      - How would you know if an answer is reasonable?
      - Could you round the numbers first?
      - Do you think about roughly what it should be?
      - Does estimating help?
      - Do you guess the answer before you start?
    stances:
      - {says: "I usually go straight to the columns.", working: "They give you the exact answer."}
  - ask: Should the answer be smaller than the number you started with?
    phrasings:
      - Does subtracting always make a number smaller?
      - Can the answer be bigger than the top number?
      - Can you have more after taking away?
      - What happens to a number when you subtract?
      - Is the difference less than the first number?
    stances:
      - {says: "It should be smaller, unless you take away nothing.", working: "Some of it has gone."}
  - ask: What is each digit worth?
    phrasings:
      - What does place value mean?
      - What do the columns stand for?
      - How many ones make a ten?
      - How many tens make a hundred?
      - Is a digit worth more in the tens column?
    stances:
      - {says: "The columns are ones, tens and hundreds. Ten ones make a ten, and ten tens make a hundred.", working: "We made them with blocks."}
  - ask: Can you subtract without columns?
    phrasings:
      - Could you count up instead?
      - Do you know another way to subtract?
      - Could you do it in your head?
      - Do you ever use a number line to take away?
      - Could you use blocks to subtract?
    stances:
      - {says: "I can count on or use blocks, but for big numbers I like columns.", working: "The other ways take ages."}
