title: The equals sign
subject: mathematics
age: 9
misconception: equals-means-the-answer-is-next
beliefs:
  - id: equals-means-same-value
    label: The equals sign says that its two sides have the same value
    says: Both sides have to be worth the same.
    draws: "I draw a seesaw, with dots for one side on each end, and count to see if it's level. {answer}"
  - id: equals-means-the-answer-is-next
    label: The equals sign says that the very next number is the answer
    draws: "I draw dots for the first bit, and an arrow from them to the spot right after the equals. {answer}"
  - id: equals-means-add-them-all
    label: The equals sign says to find the total of all the numbers
    draws: "I draw dots for the numbers on both sides, and put one big ring round them. {answer}"
  - id: equal-sides-look-alike
    label: The equals sign says that two sums have the same numbers
    draws: "I draw a tower for each number, and join each tower to its twin on the other side. {answer}"
sound: equals-means-same-value
opening_working: I counted on with my fingers, and then I checked that the two numbers make the total.
understands: Try a number sentence with a gap, such as 6 + 3 = ? + 2, a sentence to call true or false, or a question about what the equals sign means.
examples:
  - Is 7 = 3 + 4 true?
  - Is 5 + 6 = 6 + 5 true?
  - What is the missing number in 12 = ? + 4?
transfer: A pupil writes 6 + 4 = 10 + 3 = 13 to show their steps. Say what each equals sign claims, and write the steps so that every one is true.
phrasebooks: [equals]
openings:
  - {kind: missing, written: "{5..9} + ? = {11..14}"}
  - {kind: missing, written: "? + {3..6} = {11..15}"}
probes:
  - {kind: missing, written: "{7..9} + {3..4} = ? + {5..6}"}
  - {kind: missing, written: "{6..7} + ? = {10..14} + {2..3}"}
  - {kind: sentence, it: "{a=3..5} + {b=8..9}", other: "{a+1} + {b-1}"}
checks:
  - {kind: missing, written: "{a=11..19} + {b=4..6} = ? + {c=7..9}", say: "A balance is level, so {a} + {b} = ? + {c}. How many grams is the hidden weight?"}
  - {kind: missing, written: "{a=21..29} − {b=3..5} = ? + {c=6..9}", say: "You give away some cards and a friend wins some. Now you match, so {a} − {b} = ? + {c}. How many did your friend start with?"}
  - {kind: missing, written: "{a=12..16} + {b=5..7} = {c=8..11} + ?", say: "Two teams draw. Their points are {a} + {b} = {c} + ?. What is the missing score?"}
  - {kind: missing, written: "{a=30|40|50} + {b=15|25} = ? + {c=10|20}", say: "Two purses hold the same amount, so {a} + {b} = ? + {c}. What number has been smudged out?"}
  - {kind: missing, written: "{a=6..9} + {b=11..14} = {c=2..5} + ?", say: "Two trains of rods are the same length, so {a} + {b} = {c} + ?. How long is the last rod?"}
  - {kind: missing, written: "{a=24..28} + {b=6..8} = ? + {c=3..5}", say: "Two buses carry the same number of people, so {a} + {b} = ? + {c}. What number is missing?"}
ideas:
  - ask: What does the equals sign mean?
    phrasings:
      - What does = mean?
      - What does this symbol mean, =?
      - What does equal mean?
      - Explain the equals sign in your own words.
      - What does the equal sign tell you to do?
      - What is the job of the equals sign?
      - How would you explain equals to a younger child?
      - What do you think when you see an equals sign?
      - What other words could you say instead of equals?
      - Can the equals sign mean anything else?
      - What does the symbol in the middle mean?
      - What does that sign mean?
      - Does equals mean the same as?
      - What does it mean for two things to be equal?
      - What does it mean when we say two amounts are equal?
    stances:
      - {of: [equals-means-the-answer-is-next], says: "Equals means “and the answer is”.", working: "You do the sum, and then you write what it makes."}
      - {of: [equals-means-add-them-all], says: "Equals means “altogether”.", working: "It tells you to find the total."}
      - {of: [equal-sides-look-alike], says: "Equals means “is the same as”.", working: "Like twins. They have to match."}
      - {says: "Equals means “is the same as”.", working: "Each side comes to the same amount."}
  - ask: Does the answer always come right after the equals sign?
    phrasings:
      - Does equals mean the answer comes next?
      - What comes after the equals sign?
      - Does the equals sign mean write the answer?
      - Is the number after the = always the answer?
      - My friend says equals means here comes the answer. Do you agree?
      - Does there have to be just one number on the right?
      - Where does the answer go in a number sentence?
      - Does = mean the answer is?
      - Does the equal sign mean the answer?
      - Does equals mean makes?
      - Does the equals sign always mean you have to work something out?
      - Does equals tell you to calculate?
      - Is equals the same as saying the answer is?
      - Does the answer have to go at the end?
    stances:
      - {of: [equals-means-the-answer-is-next], says: "The answer always goes straight after the equals.", working: "That's where it is on all my worksheets."}
      - {of: [equals-means-add-them-all], says: "The total goes wherever the gap is.", working: "You find the empty box and put it in there."}
      - {says: "It doesn't have to be the answer next. There can be another sum there.", working: "It only has to match the first side."}
  - ask: Can there be a sum on both sides of the equals sign?
    phrasings:
      - Can you have a plus on both sides?
      - Is it OK to have two numbers after the equals sign?
      - Can both sides of an equation have an operation?
      - Are you allowed to add on each side of the =?
      - Have you seen number sentences with adding on both sides?
      - Can an expression equal another expression?
      - Can an equation have two things added on each side?
    stances:
      - {of: [equals-means-the-answer-is-next], says: "You can write more on the end, but it isn't part of the sum.", working: "It's finished once you've put the answer."}
      - {of: [equals-means-add-them-all], says: "There can be a sum on both sides.", working: "It just gives you more numbers to add."}
      - {of: [equal-sides-look-alike], says: "There can be a sum on both sides.", working: "You write the same one twice, or turn it round."}
      - {says: "There can be a sum on both sides.", working: "They just have to come to the same amount."}
  - ask: Do both sides have to be worth the same?
    phrasings:
      - Do the two sides have to be equal?
      - Must the left side and the right side have the same value?
      - Can one side be bigger than the other?
      - Do both sides need to add up to the same total?
      - Does it matter if the sides come to different amounts?
      - Should the two sides match in value?
      - Do both sides need to be the same?
      - Do the two sides have to be the same amount?
      - Are both sides the same?
      - Does each side have to add up to the same number?
      - Do the left and right have to make the same amount?
      - What has to be true about the two sides?
      - Do you need to look at both sides?
    stances:
      - {of: [equals-means-the-answer-is-next], says: "The sides don't have to come to the same. Only the next number has to be right.", working: "Anything after the answer is extra."}
      - {of: [equals-means-add-them-all], says: "I don't think about sides. It's all one big sum.", working: "All the numbers go in the total."}
      - {of: [equal-sides-look-alike], says: "Both sides have to be the same.", working: "I check each number has a partner."}
      - {says: "Both sides have to be the same.", working: "I work each one out and compare."}
  - ask: Do both sides need the same numbers?
    phrasings:
      - Do the two sides have to look the same?
      - Can two different sums be equal?
      - Can the sides be equal with different numbers?
      - Does equal mean identical?
      - Do the numbers on the left have to match the numbers on the right?
      - Can you just copy the number from the other side?
    stances:
      - {of: [equal-sides-look-alike], says: "Two sums need the same numbers in them to be equal.", working: "If they're different numbers, it's not the same."}
      - {of: [equals-means-the-answer-is-next], says: "The numbers can be different.", working: "The answer's usually a new number."}
      - {of: [equals-means-add-them-all], says: "The numbers can be different.", working: "You can add up any numbers."}
      - {says: "The numbers can be different.", working: "3 + 4 and 5 + 2 both make 7."}
  - ask: Can the answer come first in a number sentence?
    phrasings:
      - Can you write a number sentence backwards?
      - Can the equals sign go at the start?
      - Does the sum have to be on the left?
      - Is it OK to put the total before the equals sign?
      - Can you swap the two sides of an equation?
      - Can you read an equation from right to left?
      - Does the equals sign always go near the end?
      - Are you allowed to write the answer first?
      - Can the answer be on the left?
      - Does it matter which side the blank is on?
      - Can the box go anywhere?
      - Can you write the total first and the sum after it?
    stances:
      - {of: [equals-means-the-answer-is-next], says: "The sum has to go first, or it's backwards.", working: "You can't have the answer before the question."}
      - {says: "It works either way round.", working: "It's still the same numbers making the same total."}
  - ask: Do you use all the numbers in a number sentence?
    phrasings:
      - Do you add up all the numbers?
      - Should you add every number you see?
      - What do you do with the last number?
      - Does the number on the end matter?
      - What about the number after the box?
      - Can you ignore the extra number at the end?
      - Did you use every number?
      - What about the 5 on the end?
      - What happened to the 2?
      - Why didn't you use the 3?
      - Does the 4 matter?
      - What do you do with the 6?
      - What about the 1?
      - And the 7 at the end?
      - What about the plus 3 on the end?
    stances:
      - {of: [equals-means-the-answer-is-next], says: "I only need the numbers up to the answer. One on the end doesn't matter.", working: "The sum has finished by then."}
      - {of: [equals-means-add-them-all], says: "Every number matters, so they all get added together.", working: "They wouldn't be there if you didn't add them."}
      - {of: [equal-sides-look-alike], says: "Every number matters, but each stays on its own side.", working: "Each one needs a twin on the other side."}
      - {says: "Every number matters, but each stays on its own side.", working: "I need them to work out what each side is worth."}
  - ask: How do you find a missing number when there is a sum on each side?
    phrasings:
      - How do you work out what goes in the box?
      - What is your method for missing number problems?
      - What do you do first when there's a blank?
      - How do you decide what to put in the gap?
      - What does the box stand for?
      - How do you solve an open number sentence?
    stances:
      - {of: [equals-means-the-answer-is-next], says: "I do the sum before the equals, and see what it makes.", working: "That's what goes next."}
      - {of: [equals-means-add-them-all], says: "I add up the numbers, and put that in the gap.", working: "The gap is for the total."}
      - {of: [equal-sides-look-alike], says: "I look across at the other side, and see which number is missing.", working: "Then I copy it in."}
      - {says: "I do the side with no gap, and see what it makes.", working: "Then I make the other side come to that too."}
  - ask: How can you tell whether a number sentence is true?
    phrasings:
      - How do you check an equation is correct?
      - What makes a number sentence true or false?
      - How could you check your missing number?
      - How would you know if a number sentence was wrong?
      - How could you prove that it is equal?
      - When is an equation false?
      - How would you check that?
      - How could you check your answer?
    stances:
      - {of: [equals-means-the-answer-is-next], says: "I work out the first bit, and check the number after the equals.", working: "If that's the answer, it's right."}
      - {of: [equals-means-add-them-all], says: "I check that one number is all the rest put together.", working: "That's the total."}
      - {says: "I check that the two sides match.", working: "I look at one side and then the other."}
  - ask: Is the equals sign like a balance?
    phrasings:
      - Is an equation like a seesaw?
      - What does it mean for an equation to balance?
      - How is a number sentence like a pair of scales?
      - Do the two sides have to balance?
      - Could you think of equals as a balance scale?
      - What does balanced mean in maths?
    stances:
      - {of: [equals-means-the-answer-is-next], says: "It's more like an arrow than a balance.", working: "It points at the answer."}
      - {of: [equals-means-add-them-all], says: "It's more like a big bucket than a balance.", working: "Everything goes in together."}
      - {of: [equal-sides-look-alike], says: "It's like a level balance.", working: "You put the very same weights in each pan."}
      - {says: "It's like a level balance.", working: "The pans can hold different things, if they weigh the same."}
  - ask: Can a number equal itself?
    phrasings:
      - Can you have an equals sign with no sum?
      - Does a number sentence need a plus or a minus?
      - Is it OK to have just one number on each side?
      - Does there have to be an operation?
      - Is a number equal to the same number?
      - Can you have an equals sign without any adding?
    stances:
      - {of: [equals-means-the-answer-is-next, equals-means-add-them-all], says: "It looks funny with no sum to do, but the number is right.", working: "Nothing got added, so it stays as it was."}
      - {says: "A number equals itself. You don't need a sum.", working: "It's the same on both sides."}
  - ask: What happens if you add the same number to both sides?
    phrasings:
      - If I add 1 to both sides, is it still true?
      - Can you add 2 to each side and keep it equal?
      - Is it still equal if you take the same away from both sides?
      - Can you do the same thing to both sides?
      - If both sides get 5 more, does it still work?
    stances:
      - {of: [equals-means-the-answer-is-next], says: "Writing that on both sides spoils it.", working: "The first bit changes, so the number after the equals is wrong."}
      - {of: [equals-means-add-them-all], says: "Writing that on both sides spoils it.", working: "There are more numbers, so you need a new total."}
      - {says: "It stays true if you do the same to both sides.", working: "They matched before, so they still do."}
  - ask: What happens if you add a number to just one side?
    phrasings:
      - If I add 1 to only the right side, is it still true?
      - Can you put plus 3 on the end and keep it equal?
      - Is it still equal if only one side changes?
      - What if I add something to one side but not the other?
      - Can you keep adding on after the answer?
    stances:
      - {of: [equals-means-the-answer-is-next], says: "It's fine on the end, after the answer. Before the equals it would spoil it.", working: "The answer's still in the right place."}
      - {of: [equals-means-add-them-all], says: "It isn't right any more.", working: "You'd need a new total."}
      - {says: "It isn't right any more.", working: "The sides don't match now."}
  - ask: If one number in a sum goes up, what must the other do to keep it equal?
    phrasings:
      - If I move 1 from one number to the other, is it still equal?
      - Can you solve it without adding, just by comparing the numbers?
      - If one addend gets bigger, what happens to the other?
      - Can you tell the sides are equal without working them out?
      - Is there a shortcut using how the numbers change?
    stances:
      - {of: [equals-means-same-value], says: "If one number goes up, the other goes down by the same, and it's still equal.", working: "It's like sliding a counter from one pile to the other."}
      - {of: [equal-sides-look-alike], says: "If the numbers change at all, the sums aren't equal. I can see that just by looking.", working: "They wouldn't match any more."}
      - {says: "I'd have to add it up to know.", working: "That's how you get the answer."}
  - ask: Does the order matter when you add?
    phrasings:
      - Can you swap the numbers in an addition?
      - Is adding the same both ways round?
      - What is the commutative property?
      - Do you get the same total if you turn the sum around?
      - Does it matter which number you add first?
    stances:
      - {says: "You get the same total whichever number you start with.", working: "I start with the big one, because it's quicker."}
  - ask: What is a number sentence?
    phrasings:
      - What is an equation?
      - Can you give me an example of an equation?
      - Write me a number sentence.
      - Make up a true number sentence of your own.
      - What does an equation need to have?
    stances:
      - {says: "It's numbers and signs with an equals in it, like 4 + 3 = 7.", working: "We write them in our maths books."}
  - ask: What is the = sign called?
    phrasings:
      - What is the name of this symbol, =?
      - What do we call the two little lines?
      - Do you know the name of that sign?
      - Where have you seen the equals sign before?
      - Which sign is the equals sign?
    stances:
      - {says: "It's the equals sign, the two little lines. It's in all our sums.", working: "It's on the calculator too."}
  - ask: Can a number sentence have more than one equals sign?
    phrasings:
      - Can you use two equals signs in a row of working?
      - Is it OK to string sums together with equals signs?
      - Can you chain equals signs?
      - Can I keep going with another equals sign?
      - How many equals signs can an equation have?
    stances:
      - {of: [equals-means-the-answer-is-next], says: "You can have more than one. Each has its answer after it, and then you carry on.", working: "It's like on a calculator."}
      - {of: [equals-means-add-them-all], says: "You only really need one.", working: "There's only one total."}
      - {says: "You can have more than one, if all the parts are the same.", working: "Every bit has to match every other bit."}
