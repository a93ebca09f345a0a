title: Rounding
subject: mathematics
age: 9
misconception: rounding-always-goes-down
beliefs:
  - id: round-to-the-nearer
    label: Go to the nearer round number, and up from halfway
    says: I looked at the next digit along to see which round number it's nearer.
    draws: I draw a number line between the two round numbers, mark halfway, and put my dot on. Its arrow goes to {answer}.
  - id: rounding-always-goes-down
    label: Keep the front digits, and drop the rest whatever they are
    says: I keep the digits that I need and get rid of the rest.
    draws: I write the number, draw a line after the place, and scribble out what's behind it. That leaves {answer}.
  - id: five-rounds-down
    label: Go up only when the next digit is more than five
    says: The next digit is a 5, and 5 isn't more than half, so it stays down.
    draws: I draw a hill with 1 to 5 on the near side and 6 to 9 on the far side. Mine rolls back to {answer}.
  - id: later-digits-are-kept
    way: 1
    label: Turn the deciding digit to zero, and keep the digits after it
    says: The next digit tells me up or down, and then it turns into a 0. I copy any others.
    draws: I write the number, ring the next digit along, and put a 0 in the ring. It ends up as {answer}.
sound: round-to-the-nearer
opening_working: It's only got a few ones, so I kept the tens and put a 0 on the end.
understands: Try your own number to the nearest 10, 100 or 1000, a short word problem, or a question about how rounding works.
examples:
  - Round 78 to the nearest 10.
  - Round 320 to the nearest 100.
  - Why do we round numbers?
transfer: A crowd is 4,500 to the nearest hundred. Say the smallest and the largest it could be, and how you know.
phrasebooks: [rounding, distances]
openings:
  - {kind: round, number: "{2..8}{1..4}", place: the nearest 10}
probes:
  - {kind: round, number: "{2..8}{6..8}{1..9}", place: the nearest 100}
  - {kind: round, number: "{2..8}5{1..9}", place: the nearest 100}
  - {kind: round, number: "{2..8}5", place: the nearest 10}
checks:
  - {problem: "Round {a=2..8}{b=6..8}{c=1..9} to the nearest 100", say: "A school has {a}{b}{c} pupils. How many is that, to the nearest hundred?"}
  - {problem: "Round {a=2..8}5 to the nearest 10", say: "A jar holds {a}5 beads. How many is that, to the nearest ten?"}
  - {problem: "Round {a=2..8}5{c=1..9} to the nearest 100", say: "A journey is {a}5{c} km. How many km is that, to the nearest hundred?"}
  - {problem: "Round {a=2..8}{b=6..8}{c=11..49} to the nearest 1000", say: "{a}{b}{c} people watch a match. How many is that, to the nearest thousand?"}
  - {problem: "Round {a=11..48}{b=6..9} to the nearest 10", say: "A book has {a}{b} pages. How many is that, to the nearest ten?"}
ideas:
  - ask: What does rounding mean?
    phrasings:
      - What is rounding?
      - What does it mean to round a number?
      - Explain rounding in your own words.
      - What does to the nearest ten mean?
      - What does nearest mean?
    stances:
      - {says: "It's changing a number into an easier one that's about the same.", working: "Like saying about 40 when it's 42."}
  - ask: How do you round a number?
    phrasings:
      - What is your rule for rounding?
      - How do you decide whether to round up or down?
      - When do you round up?
      - When do you round down?
      - Which digits make it go up?
      - How do you round to the nearest ten?
      - How do you round to the nearest hundred?
      - Do you know a rounding rhyme?
      - What rounding rule do you use?
      - Tell me the steps for rounding.
    stances:
      - {of: [rounding-always-goes-down], says: "I keep the digits up to that place, and make the rest zeros. It doesn't go up.", working: "The front of the number is the important part."}
      - {of: [five-rounds-down], says: "I look at the next digit. 6 or more goes up, and 5 or less stays.", working: "It has to be past the middle to go up."}
      - {says: "I look at the next digit. 5 or more goes up, and 4 or less stays.", working: "Five or more, let it soar."}
  - ask: What do you do when the next digit is a 5?
    phrasings:
      - Does 5 round up or down?
      - What happens if the number ends in 5?
      - What if it's exactly halfway?
      - Which way does a number in the middle go?
      - Why does 5 round up?
      - What is the rule for fives?
      - What about a number that is right in the middle?
      - What happens when it is halfway between two tens?
      - What do you do with a 5?
      - What happens with a 5 on the end?
      - What is the rule when it is exactly half way?
      - If the digit is a 5, do you go up or down?
      - Where does a number go if it is halfway between?
    stances:
      - {of: [rounding-always-goes-down], says: "With a 5 it goes down.", working: "I get rid of it, like any other digit."}
      - {of: [five-rounds-down], says: "With a 5 it goes down.", working: "It hasn't got past the middle."}
      - {says: "With a 5 it goes up.", working: "Halfway goes up. That's what everyone agreed."}
  - ask: Can rounding make a number bigger?
    phrasings:
      - Does rounding always make a number smaller?
      - Do you always round down?
      - Do you ever round up?
      - Can a rounded number be more than the one you started with?
      - Does rounding always go up?
      - Is rounding just chopping off the end?
      - Is rounding just cutting off digits?
      - Do you just change the last digit to zero?
      - Can a number go up when you round?
      - Does a number always go down when you round it?
      - Could the rounded number be higher?
    stances:
      - {of: [rounding-always-goes-down], says: "It gets smaller, or stays the same if it's round already.", working: "You're taking the end bit off."}
      - {says: "It can go up or down. It depends on the number.", working: "48 goes to 50, and 42 goes to 40."}
  - ask: Which digit do you look at when you round?
    phrasings:
      - Which digit decides?
      - Which place do you check to round to the nearest hundred?
      - Do you look at the ones digit for the nearest ten?
      - Do you look to the left or to the right?
      - Which part of the number tells you what to do?
      - Which digit tells you to round up or down?
      - Do you look at the ones or at the tens?
      - Which digit matters most?
      - What digit do you check first?
    stances:
      - {of: [rounding-always-goes-down], says: "I look at the place it asks for, and the digits in front of it.", working: "Those are the ones I keep."}
      - {says: "I look at the digit just to the right of the place it asks for.", working: "For tens it's the ones, and for hundreds it's the tens."}
  - ask: What happens to the digits after the place you round to?
    phrasings:
      - What do you do with the rest of the digits?
      - Do the other digits turn into zeros?
      - Does a rounded number always end in 0?
      - How many zeros does a number rounded to the nearest hundred have?
      - What happens to the ones when you round to the nearest hundred?
      - What happens to the ones digit when you round to hundreds?
    stances:
      - {of: [later-digits-are-kept], says: "The very next digit turns into a 0. Any after that stay as they were.", working: "I didn't use them, so I leave them alone."}
      - {says: "In a whole number, all the digits after that place turn into zeros.", working: "Hundreds always end in two zeros."}
  - ask: What if the number is already round?
    phrasings:
      - What happens when you round a number that ends in zero?
      - Can a number stay the same when you round it?
      - Do you need to round a multiple of 10?
      - Does rounding always change the number?
      - What if it is already a whole ten?
    stances:
      - {says: "If it's exactly on a ten and you want tens, it stays the same.", working: "40 is already 40."}
  - ask: What happens when a 9 has to round up?
    phrasings:
      - What if the digit you are rounding is a 9?
      - Can rounding change more than one digit?
      - Can rounding take you into the next hundred?
      - Do you ever have to carry when you round?
      - Can a number gain a digit when it is rounded?
      - What if the digit is a 9?
      - What do you do with a 9?
    stances:
      - {of: [rounding-always-goes-down], says: "The 9 just stays a 9, so 97 goes to 90.", working: "I keep the front as it is."}
      - {says: "It spills into the next place, so 97 goes to 100.", working: "Ten tens make a hundred."}
  - ask: How does a number line help with rounding?
    phrasings:
      - Do you use a number line to round?
      - What numbers go on the ends of your number line?
      - Why do we mark the halfway point?
      - Could you round using a number line?
      - Do you think about which ten is closer?
    stances:
      - {of: [rounding-always-goes-down], says: "I put the tens on each end, and slide back to the one I've already passed.", working: "I haven't got to the next one yet."}
      - {says: "I put the tens on each end, and see which side of the middle I'm on.", working: "Then I go to that end."}
  - ask: Why do we round numbers?
    phrasings:
      - When would you use rounding in real life?
      - What is rounding useful for?
      - Give me an everyday example of rounding.
      - What's the point of rounding?
      - How does rounding help you estimate?
    stances:
      - {says: "It makes numbers easier to say and add up, like guessing what the shopping will cost.", working: "You don't always need it exact."}
  - ask: Is a rounded number exact?
    phrasings:
      - Is the rounded number equal to the original?
      - Is rounding the same as estimating?
      - Do you lose accuracy when you round?
      - Does a rounded number have the same value?
      - Is rounding just an approximation?
    stances:
      - {says: "It's only about the same, and not exact.", working: "That's why you say about."}
  - ask: Can different numbers round to the same answer?
    phrasings:
      - Which numbers round to 50 to the nearest ten?
      - What is the smallest number that rounds to 50?
      - What is the biggest number that rounds to 50?
      - Can two numbers round to the same ten?
      - How many numbers round to the same ten?
    stances:
      - {of: [rounding-always-goes-down], says: "Lots go to the same ten. All of 50 to 59 go to 50.", working: "They all start with a 5."}
      - {of: [five-rounds-down], says: "Lots go to the same ten. All of 46 to 55 go to 50.", working: "45 stays down, and so does 55."}
      - {says: "Lots go to the same ten. All of 45 to 54 go to 50.", working: "45 goes up, and so does 55."}
  - ask: Does it matter which place you round to?
    phrasings:
      - Is the nearest ten different from the nearest hundred?
      - Can one number be rounded in different ways?
      - Do you get the same answer for tens and hundreds?
      - Why do I have to tell you what to round to?
      - Can the same number round to two different answers?
    stances:
      - {says: "The place matters. 320 stays 320 for tens, but it's 300 for hundreds.", working: "You keep more of it for tens."}
  - ask: How do you round decimals?
    phrasings:
      - Can you round a decimal?
      - Is rounding decimals different from whole numbers?
      - How do you round to the nearest whole number?
      - What do you do with the decimal point when you round?
      - Does your rule work for decimals too?
    stances:
      - {says: "I do them the same way as whole numbers.", working: "The places just carry on after the point."}
  - ask: How can you check your rounding?
    phrasings:
      - How could you check it?
      - How would you know if a rounded answer is reasonable?
      - Is there a way to test your answer?
      - Do you check after you round?
      - How can you tell if you rounded correctly?
    stances:
      - {says: "I look to see that it's got a zero in it, and isn't miles from where I started.", working: "It's meant to be about the same."}
