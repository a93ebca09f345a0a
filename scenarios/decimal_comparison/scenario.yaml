title: Comparing decimals
subject: mathematics
age: 10
misconception: longer-decimal-is-larger
beliefs:
  - id: compare-place-by-place
    label: The first column where two decimals differ decides which is larger
    says: "I lined up the points and went along from the left, one column at a time."
  - id: longer-decimal-is-larger
    label: The decimal with more digits after the point is the larger one
    says: "After the point it's like ordinary numbers, so going on further makes it more."
    draws: "I draw a number line, and the more digits there are after the point, the further along it goes. That shows {answer}."
  - id: shorter-decimal-is-larger
    label: The decimal with fewer digits after the point is the larger one
    says: "The further it goes on after the point, the tinier the pieces it's cut into."
    draws: "I draw a bar for each, and cut the one with more digits into tiny bits. I look at one bit of each. That shows {answer}."
  - id: decimal-zeros-do-nothing
    label: Any zero after the point can be dropped without changing the size
    says: "I go along from the left, and hop over any zeros because they're nothing."
    draws: "I draw a box for each digit after the point, but no box for a zero. That shows {answer}."
sound: compare-place-by-place
opening_working: The whole numbers are the same, so I looked after the point and picked the one that's more.
understands: Try comparing or ordering your own decimals, a number between two others, what a digit is worth, or a question about digits and zeros.
examples:
  - Which is bigger, 0.8 or 0.35?
  - Which is bigger, 0.4 or 0.45?
  - Which is bigger, 2.7 or 5.1?
transfer: Three throws measure 4.5 m, 4.08 m and 4.62 m. Put them in order, and explain why counting the digits cannot tell you who won.
phrasebooks: [distances]
lexicons:
  zero:
    entries:
      a zero: [the zero, extra zero, another zero, that zero]
  column:
    entries:
      tenths: {size: "0.1"}
      hundredths: {size: "0.01"}
kinds:
  between:
    title: A number in between
    slots: {it: {type: number, label: Between}, other: {type: number, label: And}}
    says: Name a number between {it} and {other}.
    problem: ({it} + {other}) ÷ 2
    checks: ["Compare {it}, {answer}", "Compare {answer}, {other}"]
    replies: {any: "{answer} is halfway between them."}
    wordings:
      all:
        - Name a decimal between 0.3 and 0.4.
        - Name a number between 3 and 4.
        - Is there a number between 0.5 and 0.6?
        - Can you think of something that lies between 1.2 and 1.3?
        - What is halfway between 0.1 and 0.2?
        - What comes in the middle of 2.5 and 2.6?
        - Give me a number bigger than 0.7 but smaller than 0.8.
        - Are there any decimals in between 0.25 and 0.26?
      none:
        - Is there a number between them?
  worth:
    title: What a digit is worth
    slots: {digit: {type: number, label: The digit}, it: {type: number, label: In the number}}
    says: What is the {digit} in {it} worth?
    problem: The value of the digit {digit} in {it}
    replies: {any: "It's worth {answer}."}
    wordings:
      all:
        - What is the value of the 5 in 0.05?
        - What does the 7 mean in 2.73?
        - What does the digit 3 stand for in 0.308?
        - How much is the 4 worth in 1.04?
        - What place is the 6 in, in 0.56?
        - What is the place value of 8 in 3.08?
      it digit:
        - In 0.47, what is the 7 worth?
        - In the number 3.06 what does the 6 represent?
        - Look at 0.205. What is the value of the 5?
  zero_on_the_end:
    slots: {zero: zero, it: number}
    says: What happens if you put a zero on the end of {it}?
    problem: Compare {it}0, {it}
    claims: {">": Bigger, "<": Smaller, "=": The same}
    replies: {">": "{it}0 is bigger than {it}.", "<": "{it}0 is smaller than {it}.", "=": "{it}0 is the same as {it}."}
    wordings:
      all:
        - What happens if I put a zero on the end of 0.5?
        - If you add a zero to the end of 0.7, does it change?
        - Does writing a zero after 2.4 make it bigger?
      it zero:
        - Take 0.3 and stick a zero on the end. Is it still the same?
  placeholder:
    slots: {zero: zero, it: number}
    says: What does the zero after the point do in {it}?
    problem: Compare {it}, {it.unpadded}
    claims: {">": It makes it bigger, "<": It makes it smaller, "=": Nothing}
    replies: {">": "It makes it bigger than {it.unpadded}.", "<": "It makes it smaller than {it.unpadded}.", "=": "Nothing. It's the same as {it.unpadded}."}
    wordings:
      all:
        - What does the zero do in 0.04?
        - What does the 0 mean in 0.06?
        - Does the zero in 1.05 matter?
        - Why is there a zero in 3.08?
        - Can you leave out the 0 in 0.50?
        - What is the zero for in 2.07?
  counting:
    slots: {before: number, last: number}
    says: What comes next after {before}, {last}?
    problem: Count on from {last} by ({last} − {before})
    wordings:
      all:
        - Keep counting, 0.8, 0.9
      _ before last:
        - 0.7, 0.8, 0.9, what comes next?
        - Continue the pattern 0.2, 0.4, 0.6
        - What is the next number, 1.7, 1.8, 1.9?
        - "What comes next: 2.7, 2.8, 2.9"
      _ _ before last:
        - Count on with me, 0.6, 0.7, 0.8, 0.9, and then?
        - 0.1, 0.3, 0.5, 0.7, what comes next?
  after:
    slots: {column: {type: column, default: tenths}, it: number}
    says: Counting in {column}, what comes after {it}?
    problem: Count on from {it} by {column.size}
    wordings:
      all:
        - What comes after 0.9?
        - Counting in tenths, what is next after 2.9?
        - If you count in hundredths, what number follows 0.09?
  above:
    slots: {it: number}
    says: Name a number bigger than {it}.
    problem: "{it} + 0.1"
    checks: ["Compare {answer}, {it}"]
    replies: {any: "{answer} is bigger."}
    wordings:
      - Give me a decimal that is bigger than 0.5.
      - Can you think of a number just larger than 0.25?
      - Tell me any number greater than 1.7.
  below:
    slots: {it: number}
    says: Name a number smaller than {it}.
    problem: "{it} ÷ 2"
    checks: ["Compare {answer}, {it}"]
    replies: {any: "{answer} is smaller."}
    wordings:
      - Give me a decimal that is smaller than 0.5.
      - Can you think of a number less than 0.1?
      - Tell me any number lower than 1.7.
unread:
  - How many numbers are there between 0.3 and 0.4?
  - What comes before 0.5?
  - Which digit is in the tenths place in 0.47?
  - How many tenths are in 0.35?
  - How do you say 0.25?
  - How would you say 1.08?
  - Read 0.4 out loud.
  - Is 0.35 between 0.3 and 0.4?
openings:
  - {kind: compare, it: "{w=0..6}.{1..4}{1..9}", other: "{w}.{5..9}{1..9}"}
  - {kind: compare, it: "{w=0..6}.{5..9}{1..9}", other: "{w}.{1..4}{1..9}"}
probes:
  - {kind: compare, it: "{w=0..4}.{6..8}", other: "{w}.{1..4}{1..9}"}
  - {kind: compare, it: "{w=0..4}.{1..4}", other: "{w}.{6..8}{1..9}"}
  - {kind: compare, it: "{w=0..4}.0{6..8}", other: "{w}.{1..4}"}
  - {kind: order, numbers: "{w=0..4}.{1..4}; {w}.{6..8}{1..9}; {w}.09"}
checks:
  - kind: compare
    degree: bigger
    it: "3.{a=6..8}"
    other: "3.{b=11..49}"
    say: Two long jumps measure 3.{a} m and 3.{b} m. Which is further?
    choices: [They are equal]
  - kind: compare
    degree: bigger
    it: "2.{a=1..4}"
    other: "2.{b=61..89}"
    say: Two parcels weigh 2.{a} kg and 2.{b} kg. Which is heavier?
    choices: [They are equal]
  - kind: compare
    degree: smaller
    it: "14.0{b=6..8}"
    other: "14.{a=1..4}"
    say: Two runners finish in 14.0{b} seconds and 14.{a} seconds. Which time is quicker?
    choices: [They are equal]
  - kind: compare
    degree: bigger
    it: "1.{b=11..49}"
    other: "1.{a=6..8}"
    say: Two bottles hold 1.{b} litres and 1.{a} litres. Which holds more?
    choices: [They are equal]
  - kind: compare
    degree: smaller
    it: "5.{b=61..89}"
    other: "5.{a=1..4}"
    say: Two paths are 5.{b} km and 5.{a} km long. Which is the shorter walk?
    choices: [They are equal]
  - kind: compare
    degree: bigger
    it: "8.{a=1..4}"
    other: "8.0{b=6..8}"
    say: Two gymnasts score 8.{a} and 8.0{b}. Which score is higher?
    choices: [They are equal]
ideas:
  - ask: Does the number of digits tell you which decimal is bigger?
    phrasings:
      - Is a longer decimal always bigger?
      - Does having more digits make a decimal larger?
      - Can a shorter decimal be bigger than a longer one?
      - Is the decimal with fewer decimal places always smaller?
      - If a number has more digits after the point, is it greater?
      - Does the length of a decimal matter when you compare two decimals?
      - Can a number with fewer digits be greater?
      - Can a decimal with 1 digit be bigger than a decimal with 2 or 3 digits?
      - Are shorter decimals bigger?
      - Can you just count the digits to see which is larger?
      - What do you do when 1 decimal is longer than the other?
      - Could a longer decimal be smaller?
      - Is the shorter one always bigger?
      - Is the longer one always bigger?
      - So the one with more digits always wins?
      - Do you go by how long the number is?
    stances:
      - {of: [longer-decimal-is-larger], says: "If the wholes match, the one that goes on longer is more.", working: "It's like how 125 beats 9."}
      - {of: [shorter-decimal-is-larger], says: "If the wholes match, the one that stops sooner is more.", working: "The further it goes, the tinier the pieces it's cut into."}
      - {says: "You can't tell from how long they are. It can go either way.", working: "0.7 beats 0.25, but 0.75 beats 0.2."}
  - ask: How do you decide which of two decimals is bigger?
    phrasings:
      - How do you compare decimals?
      - What do you look at first when you compare two decimals?
      - What is your rule for putting decimals in order?
      - How can you tell which decimal is smaller?
      - Which digit do you look at first?
      - What do you look at first?
      - How do you know which number is larger?
      - How do you compare decimals of different lengths?
      - What is the first thing you check when comparing?
      - What is your strategy for comparing two decimals?
    stances:
      - {of: [longer-decimal-is-larger], says: "I check the wholes. If they match, I see how far each goes on after the point.", working: "Going on further makes it more, like how 125 beats 9."}
      - {of: [shorter-decimal-is-larger], says: "I check the wholes. If they match, I see how far each goes on after the point.", working: "Going on further means it's cut into tinier pieces."}
      - {of: [decimal-zeros-do-nothing], says: "I check the wholes. If they match, I go along from the left.", working: "I hop over any zeros, and the first bigger digit wins."}
      - {says: "I check the wholes. If they match, I go along from the left.", working: "Tenths against tenths, then hundredths against hundredths."}
  - ask: What happens if you put a zero on the end of a decimal?
    phrasings:
      - Does adding a zero to the end change a decimal?
      - Do trailing zeros matter?
      - If I take a zero off the end of a decimal, is it still the same number?
      - Can you add zeros to a decimal without changing its value?
      - Does an extra zero at the end make it bigger?
      - Can you put zeros on the end to make two decimals the same length?
      - Why can you write a zero on the end?
      - Is the last zero in a decimal needed?
      - What happens if I stick a 0 on the end?
      - Does putting a 0 on the back change anything?
      - What if you add a 0 at the end?
      - Does tacking on a zero make any difference?
    stances:
      - {of: [longer-decimal-is-larger], says: "A zero on the end makes it bigger.", working: "It's like going from five to fifty."}
      - {of: [shorter-decimal-is-larger], says: "A zero on the end makes it smaller.", working: "It turns tenths into hundredths, and those are littler."}
      - {says: "A zero on the end doesn't change it.", working: "It's just no more of anything."}
  - ask: What happens if you put a zero straight after the decimal point?
    phrasings:
      - Does a zero right after the point matter?
      - What does a zero in the tenths place do?
      - Can you ignore a zero in the middle of a decimal?
      - Why is zero a placeholder?
      - Do zeros after the decimal point change the value?
      - Does a zero between the point and a digit change the number?
      - What does a placeholder zero do?
      - If I put a zero just after the point, is it still the same?
    stances:
      - {of: [longer-decimal-is-larger], says: "A zero straight after the point makes it bigger.", working: "It's got an extra digit now."}
      - {of: [decimal-zeros-do-nothing], says: "A zero straight after the point doesn't change it.", working: "Zero is nothing, so you've put nothing in."}
      - {of: [shorter-decimal-is-larger], says: "A zero straight after the point makes it smaller.", working: "It goes on further now, so the pieces are littler."}
      - {says: "A zero straight after the point makes it smaller.", working: "It pushes the other digits into littler columns."}
  - ask: Do the zeros in a decimal matter?
    phrasings:
      - Can you ignore zeros in a decimal?
      - What does a zero do in a decimal?
      - Does a zero change the value of a decimal?
      - Do zeros matter?
      - Are zeros important in decimals?
      - Can you cross out the zeros in a decimal?
      - Do you count the zeros?
      - Can you drop any zero from a decimal?
      - Can you just remove the zeros?
      - Why do you ignore the zero?
      - Why did you skip the zero?
    stances:
      - {of: [decimal-zeros-do-nothing], says: "After the point, none of the zeros make a difference.", working: "Zero is nothing."}
      - {of: [compare-place-by-place], says: "After the point, it depends where the zero is.", working: "On the end it does nothing. Further in, it keeps the other digits in their columns."}
      - {of: [longer-decimal-is-larger], says: "After the point, every zero makes a difference.", working: "Each one is another digit, so it makes it more."}
      - {says: "After the point, every zero makes a difference.", working: "Each one makes the pieces littler."}
  - ask: What happens to a decimal if you write another digit, not zero, on the end?
    phrasings:
      - Does adding a digit to the end make a decimal bigger or smaller?
      - What happens when you add more digits after the decimal point?
      - If I stick another digit on the end, does it get larger?
      - Does writing an extra digit change a decimal?
      - Does a decimal grow when you add a digit?
      - What if you put one more digit at the end?
      - Does adding another decimal place make it smaller?
      - If you keep adding more digits, what happens to the number?
    stances:
      - {of: [shorter-decimal-is-larger], says: "It gets smaller.", working: "It's been cut into tinier pieces."}
      - {of: [longer-decimal-is-larger], says: "It gets bigger.", working: "It's like going from five to fifty-something."}
      - {says: "It gets bigger.", working: "Only by a little bit, though. You've added some tiny pieces."}
  - ask: Are tenths bigger than hundredths?
    phrasings:
      - Which are smaller, hundredths or tenths?
      - What is the difference between tenths and hundredths?
      - How many hundredths make a tenth?
      - Which is worth more, a tenth or a hundredth?
      - Is a thousandth bigger than a hundredth?
      - Are hundredths larger than tenths because a hundred is more than ten?
      - How many thousandths are in a hundredth?
      - How do tenths compare with thousandths?
      - Are thousandths smaller than hundredths?
      - Which is bigger, tenths or hundredths?
    stances:
      - {says: "Tenths are the bigger pieces. It takes ten hundredths to make one, and thousandths are littler still.", working: "On the hundred square, a tenth is a whole column."}
  - ask: What are tenths and hundredths?
    phrasings:
      - What is a tenth?
      - What is a hundredth?
      - What is a thousandth?
      - What does tenths mean?
      - What does hundredths mean?
      - What are thousandths?
      - What are tenths?
      - What are hundredths and thousandths?
      - How many tenths are in a whole?
      - How many hundredths make 1 whole?
    stances:
      - {says: "Cut a whole into ten for tenths, into a hundred for hundredths, and into a thousand for thousandths.", working: "We coloured them in on squares."}
  - ask: What are the columns after the decimal point called?
    phrasings:
      - What is place value?
      - What is the first place after the decimal point?
      - What does the second digit after the point mean?
      - What do the digits after the decimal point represent?
      - What does the tenths place mean?
      - What do the numbers after the point mean?
      - Name the places after the decimal point.
      - What is the third decimal place called?
    stances:
      - {says: "Each place has a name. After the point it goes tenths, hundredths, thousandths.", working: "It's on the chart on our wall."}
  - ask: What does the decimal point do?
    phrasings:
      - What is a decimal?
      - What does the decimal point mean?
      - Why do we use decimals?
      - What do you know about decimals?
      - What is the dot for?
      - What does the point separate?
      - Why do we need a decimal point?
      - Tell me what a decimal is.
    stances:
      - {says: "The point splits the wholes from the bit that's less than a whole, like in prices.", working: "Wholes go on the left of it."}
  - ask: Does the whole-number part matter when you compare decimals?
    phrasings:
      - What if the numbers before the point are different?
      - If one decimal has a bigger whole number part, is it bigger?
      - Do you look at the whole numbers first?
      - Is the number before the point important?
      - Do the wholes decide which decimal is greater?
      - What if one has more wholes?
      - Does the part to the left of the point matter most?
      - Do you compare the whole numbers before the decimals?
    stances:
      - {says: "The one with more wholes is bigger, whatever comes after the point.", working: "The bit after the point never gets up to a whole."}
  - ask: Can you read the digits after the point as a whole number?
    phrasings:
      - Can you compare decimals like whole numbers?
      - Do you treat the part after the point like a normal number?
      - Can you just ignore the decimal point when you compare?
      - Is comparing decimals the same as comparing whole numbers?
      - Do decimals work like ordinary numbers?
      - How are decimals different from whole numbers?
      - Do you read the decimal part as a whole number?
      - Do the digits after the point behave like regular numbers?
      - How is comparing decimals different from comparing whole numbers?
    stances:
      - {of: [longer-decimal-is-larger], says: "After the point, it works like ordinary numbers.", working: "Twenty-five beats seven, so 0.25 beats 0.7."}
      - {of: [shorter-decimal-is-larger], says: "After the point, it doesn't work like ordinary numbers.", working: "With ordinary numbers, going on further makes it more. Here it makes it tinier."}
      - {says: "After the point, it doesn't work like ordinary numbers.", working: "0.7 beats 0.25, even though twenty-five is more than seven."}
  - ask: Is a decimal always less than one?
    phrasings:
      - Can a decimal be bigger than 1?
      - Are decimals always smaller than a whole number?
      - Are all decimals less than 1?
      - Can a decimal be more than a whole?
      - Is a whole number always bigger than a decimal?
      - Can a decimal be greater than a whole number?
      - Is every decimal smaller than 1?
      - Are there decimals larger than 1?
    stances:
      - {says: "It depends what's in front of the point. 0.7 is under one, and 2.7 is over two.", working: "The wholes go in front."}
  - ask: Is there always another decimal between two different decimals?
    phrasings:
      - Can you always find a number between two decimals?
      - Are there any numbers between two decimals that are next to each other?
      - How many decimals are there between two numbers?
      - Are there numbers between two whole numbers?
      - Can you always squeeze another decimal in between?
      - Is there anything between two neighbouring decimals?
      - Do you ever run out of numbers between two decimals?
      - Can two decimals have nothing between them?
    stances:
      - {of: [longer-decimal-is-larger, shorter-decimal-is-larger], says: "Some are next-door neighbours, with nothing in between.", working: "After 0.3 comes 0.4. If you use more digits, it goes somewhere else."}
      - {says: "You can always fit another one in.", working: "Between 0.3 and 0.4 there's 0.35, and you can keep going like that."}
  - ask: Where do you see decimals in real life?
    phrasings:
      - Where have you seen decimals?
      - Give me an everyday example of a decimal.
      - When would you compare decimals in real life?
      - Where do people use decimals outside school?
      - Why are decimals useful?
      - Where might you find decimals at home?
      - Think of a real-world use for decimals.
      - Can you make up a story about comparing decimals?
    stances:
      - {says: "On prices, on the scales, and in times and jumps on sports day.", working: "We went on a decimal hunt."}
  - ask: How are decimals and fractions related?
    phrasings:
      - Are decimals and fractions the same thing?
      - Can you write a decimal as a fraction?
      - How do you turn a decimal into a fraction?
      - Is a decimal a kind of fraction?
      - What is the difference between a decimal and a fraction?
      - Could you use fractions to compare decimals?
      - How do you change a fraction to a decimal?
      - Do decimals work like fractions?
    stances:
      - {says: "They both show parts of a whole. 0.3 is 3/10, and 0.25 is 25/100.", working: "The columns are tenths and hundredths."}
  - ask: Why do people line up the decimal points?
    phrasings:
      - Why do we line up the decimal points?
      - Do you line the numbers up to compare them?
      - Does it help to write decimals underneath each other?
      - Should you align the points or the last digits?
      - Would you use a place value chart to compare?
      - How do you line up two decimals?
      - Do you stack the decimals before comparing?
      - What does lining them up show you?
    stances:
      - {of: [longer-decimal-is-larger, shorter-decimal-is-larger], says: "It keeps the wholes under the wholes. Then I can see which one sticks out further.", working: "How far it goes on tells me which is more."}
      - {says: "It keeps the wholes under the wholes. Then I can go along from the left.", working: "The first bigger digit wins."}
  - ask: Does the zero before the point matter?
    phrasings:
      - Why do we write a zero before the decimal point?
      - Do you need the zero in front of the point?
      - What does the zero at the start of a decimal mean?
      - Can you leave off the zero before the point?
      - Does a zero at the front change a decimal?
      - What does a zero to the left of the point tell you?
      - Is a decimal the same without the zero at the beginning?
      - What is the zero in front of the decimal for?
    stances:
      - {says: "A zero in front just says there are no wholes. It's the same number without it.", working: ".5 and 0.5 are both ways to write it."}
  - ask: Is there a smallest decimal?
    phrasings:
      - What is the smallest decimal there is?
      - What is the smallest decimal you can think of?
      - Can decimals go on forever?
      - How many decimal places can a number have?
      - Is there a limit to the digits after the point?
      - Do you ever run out of decimal places?
      - Is there a biggest decimal below 1?
      - Can decimals keep getting smaller?
    stances:
      - {of: [longer-decimal-is-larger], says: "The digits can go on as long as you like. Apart from zero, the smallest is 0.1.", working: "Any more digits would make it more."}
      - {of: [decimal-zeros-do-nothing], says: "The digits can go on as long as you like. Apart from zero, the smallest is 0.1.", working: "0.01 and 0.001 are just 0.1 with some nothings in."}
      - {of: [shorter-decimal-is-larger], says: "The digits can go on as long as you like. You can always make a smaller one.", working: "Each extra digit cuts it into tinier pieces."}
      - {says: "The digits can go on as long as you like. You can always make a smaller one.", working: "0.1, then 0.01, then 0.001, and so on."}
  - ask: Can two decimals look different but be equal?
    phrasings:
      - What are equivalent decimals?
      - Can decimals with different digits have the same value?
      - Can you write the same decimal in different ways?
      - Can a longer decimal be equal to a shorter one?
      - Can two decimals of different lengths be the same amount?
      - How do you know if two decimals are equal?
      - Give me two decimals that are equal.
      - Is there more than one way to write the same number as a decimal?
    stances:
      - {of: [longer-decimal-is-larger, shorter-decimal-is-larger], says: "If the digits after the point are different, they're different amounts.", working: "0.5 and 0.50 aren't the same length, so they can't be the same."}
      - {of: [decimal-zeros-do-nothing], says: "They can be equal, like 0.5 and 0.50.", working: "Zeros are nothing, so 0.05 is the same too."}
      - {says: "They can be equal, like 0.5 and 0.50.", working: "Five tenths is fifty hundredths."}
  - ask: How would you put decimals on a number line?
    phrasings:
      - Can you show decimals on a number line?
      - Could a number line help you compare decimals?
      - Where do decimals go on a number line?
      - Can you draw a picture to compare them?
      - How would you shade a decimal on a hundred square?
      - Could you use base ten blocks for decimals?
      - How do you find a decimal on a ruler?
    stances:
      - {says: "I'd draw a line and cut each whole into ten for the tenths. For longer ones, I decide which is more and put that further right.", working: "The in-between marks are too tiny to draw."}
  - ask: What happens to the places as you move right from the point?
    phrasings:
      - What happens to the value of the places as you move right?
      - Which place is worth the most after the point?
      - Are the digits further right worth more or less?
      - How does each column compare with the one next to it?
      - Which decimal place has the greatest value?
      - Is each place 10 times smaller than the one before?
      - What happens to a digit's value as it moves left?
      - Which column is worth the least?
    stances:
      - {says: "Each column is ten times littler than the one on its left, so after the point, tenths are the biggest pieces.", working: "It's on the chart on our wall."}
  - ask: Can a decimal be less than zero?
    phrasings:
      - Are decimals smaller than zero?
      - Is a decimal that starts with zero point less than nothing?
      - Are decimals below 0 on the number line?
      - Are decimals negative numbers?
      - Is every decimal bigger than 0?
      - Could a decimal be lower than 0?
      - Is a tiny decimal still more than nothing?
      - Is 0 bigger than a decimal, or are decimals above 0?
    stances:
      - {says: "The ones we do are all more than zero. Even 0.1 is a little bit of something.", working: "They go after the 0 on the number line."}
  - ask: How do you round a decimal?
    phrasings:
      - How do you round decimals?
      - What is your rule for rounding?
      - Could rounding help you compare decimals?
      - How do you round to the nearest tenth?
      - When do you round up?
      - How do you round a decimal to a whole number?
      - Which digit do you look at when rounding?
      - Can you estimate with decimals?
    stances:
      - {says: "I look at the next digit along. Five or more rounds up, and less than five rounds down.", working: "We have a rhyme for it."}
  - ask: How do you read a decimal aloud?
    phrasings:
      - How do you say a decimal?
      - How do you read the digits after the point?
      - Do you say each digit separately after the point?
      - How would you pronounce a decimal number?
      - What is the right way to read decimals out loud?
      - Do you read a decimal digit by digit?
      - How do you say the part after the decimal point?
      - Can you read decimals using place value words?
    stances:
      - {of: [longer-decimal-is-larger], says: "For 0.25, I say zero point twenty-five.", working: "That's the number after the point."}
      - {says: "For 0.25, I say zero point two five.", working: "You say the digits one at a time."}
  - ask: What do you do when two decimals start with the same digits?
    phrasings:
      - What if the tenths are the same?
      - What do you do if the whole numbers are equal?
      - If the first digits match, where do you look next?
      - How do you break a tie in the tenths place?
      - What if both decimals have the same whole number?
      - When the ones digits are the same, what decides it?
      - If the tenths digits are equal, which is bigger?
      - What happens when the wholes are the same?
      - What if the whole numbers are the same?
    stances:
      - {of: [longer-decimal-is-larger, shorter-decimal-is-larger], says: "I see how far each one goes on after the point. If that's the same too, I go along from the left.", working: "The length usually settles it."}
      - {says: "I keep going along to the right until two digits are different.", working: "The first bigger digit wins."}
  - ask: How do you compare decimals of the same length?
    phrasings:
      - What if both decimals have the same number of digits?
      - If they are the same length, how do you decide?
      - How do you compare two decimals with the same number of decimal places?
      - Is it easier when the decimals are equally long?
      - Which is bigger when both have the same number of places?
      - What do you look at if the decimals are of equal length?
      - Are decimals of the same length always equal?
      - What if one has as many digits as the other?
    stances:
      - {says: "I check the wholes, and then go along the digits from the left until one is bigger.", working: "That's how 0.72 beats 0.48."}
  - ask: What happens when you multiply or divide a decimal by ten?
    phrasings:
      - What happens when you times a decimal by 10?
      - What does dividing a decimal by 10 do?
      - What happens if you move the decimal point?
      - Does moving the point change the value?
      - What does multiplying by 10 or 100 do to the digits?
      - Does the decimal point move when you multiply by 10?
      - What if you move the point 1 place to the right?
      - How do you divide a decimal by 100?
    stances:
      - {says: "Times ten moves the digits one column left of where they were, so 2.5 becomes 25. Dividing by ten moves them back.", working: "We did it with sliders on the chart."}
  - ask: What do the greater than and less than signs mean?
    phrasings:
      - What does the greater than sign mean?
      - Which way does the less than symbol point?
      - How do you remember which sign to use?
      - What do < and > mean?
      - Which symbol shows that a decimal is bigger?
      - Which way does the crocodile face?
      - Do you know the comparison symbols?
      - What sign do you use for less than?
    stances:
      - {says: "The open end faces the bigger number, so 5 > 2 and 2 < 5.", working: "The crocodile eats the bigger one."}
  - ask: How do you add or subtract decimals?
    phrasings:
      - How do you add decimals?
      - How do you subtract decimals?
      - What is your method for adding two decimals?
      - Is adding decimals like adding whole numbers?
      - What do you do with the point when you add decimals?
      - How would you find the sum of two decimals?
      - Can you subtract decimals in columns?
      - What are the steps for adding decimals together?
    stances:
      - {says: "I write them in columns with the points under each other, and do it the way we do in class.", working: "The point comes straight down into the answer."}
