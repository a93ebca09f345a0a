title: Powers
subject: mathematics
age: 12
misconception: power-multiplies-by-the-index
phrasebooks: [algebra]
beliefs:
  - id: power-repeats-its-base
    label: A power multiplies copies of just what it is written on
    says: The little number says how many of them to times together.
    draws: I write out a copy for each one that the little number counts, with times signs between. It ends at {answer}.
  - id: power-multiplies-by-the-index
    label: A power means the base times the exponent
    says: I times the big number by the little number.
    draws: I draw the big number as a row of dots, and the little number says how many rows. It ends at {answer}.
  - id: minus-in-front-is-raised-too
    label: A minus in front is raised too, even with no brackets
    says: The minus is part of the number, so it goes in every copy.
    draws: I write out the copies, each with its own minus, and pair the minuses off. It ends at {answer}.
  - id: power-keeps-the-minus
    label: A power of a negative number always stays negative
    says: I do the power on the number, and then I put the minus back on.
    draws: I write out the copies, with one minus at the very front. It ends at {answer}.
sound: power-repeats-its-base
opening_working: Two squared is two times two, which is four. Then I did the rest.
understands: Try a power with your own numbers, compare two, offer an answer, or ask what an exponent means.
examples: ["What is 5²?", "Which is bigger, 2³ or 3²?", "What is (−2)³?"]
transfer: A sheet of paper is folded in half 5 times. Write the number of layers as a power, and say why it is not 10.
openings: ["2^2 + {3..9}", "{3..9} × 2^2", "{11..20} − 2^2"]
probes:
  - "(−{3..9})^2"
  - "−{3..9}^2"
  - "{3..5}^3"
checks:
  - problem: "{a=5..9}^2"
    say: A square room has {a}² floor tiles. How many tiles is that?
  - problem: "{a=3..5}^3"
    say: A big cube is made of {a}³ small ones. How many is that?
  - problem: "(−{a=3..9})^2"
    say: A guess is off by −{a}, and its penalty is (−{a})². What is the penalty?
  - problem: "−{a=3..9}^2"
    say: A stone's height in a game is −{a}². What number is that?
  - problem: "−{a=3..5}^2 + {b=30..50}"
    say: A ball's height is −{a}² + {b} metres. How many metres is that?
  - problem: "(−{a=3..6})^2 + {b=2..9}"
    say: A function machine works out (−{a})² + {b}. What comes out?
more:
  working:
    all: ["What does 3^4 mean?", "What does 6 ÷ 1/3 mean?", "Write 2^5 out as a multiplication.", "Write out 4^3 the long way.", "What does the little number tell you in 5^2?"]
    problem _: ["What does the 2 mean in 5^2?"]
ideas:
  - ask: What does an exponent mean?
    phrasings:
      - What does the little number tell you?
      - What is a power?
      - What does the index do?
      - How do you work out a power?
      - What does to the power of mean?
      - What is the small raised number for?
      - What does the exponent tell you to do?
      - How do exponents work?
      - What are indices?
      - Explain powers in your own words.
      - What do you do with the number at the top?
      - What does raising to a power mean?
      - What does the small number mean?
    stances:
      - {of: [power-multiplies-by-the-index], says: "It tells you what to times the big number by.", working: "It's a short way to write a times."}
      - {says: "It tells you how many of the big number to times together.", working: "It saves writing them all out."}
  - ask: What does squaring a number mean?
    phrasings:
      - What does squared mean?
      - How do you square a number?
      - What does the little 2 mean?
      - Is squaring the same as doubling?
      - Does squared mean times 2?
      - What is a square number?
    stances:
      - {of: [power-multiplies-by-the-index], says: "Squaring is timesing by two.", working: "There's a little two on it."}
      - {says: "Squaring is timesing the number by itself.", working: "The little two means there are two of them."}
  - ask: What does cubing a number mean?
    phrasings:
      - What does cubed mean?
      - How do you cube a number?
      - What does the little 3 mean?
      - Is cubing the same as tripling?
      - Does cubed mean times 3?
    stances:
      - {of: [power-multiplies-by-the-index], says: "Cubing is timesing by three.", working: "There's a little three on it."}
      - {says: "Cubing is timesing three of the number together.", working: "The little three means there are three of them."}
  - ask: Is a power the same as multiplying the two numbers?
    phrasings:
      - Do you multiply the base by the exponent?
      - Do you times the big number by the little number?
      - How is a power different from multiplication?
      - Is an exponent repeated addition or repeated multiplication?
    stances:
      - {of: [power-multiplies-by-the-index], says: "A power is the big number times the little one.", working: "It's that many lots of it."}
      - {says: "A power is the big number times itself, again and again.", working: "The little number only counts them."}
  - ask: What happens when you square a negative number in brackets?
    phrasings:
      - Is a negative number squared positive or negative?
      - Can a square be negative?
      - What sign do you get when you square a negative?
      - Is the square of a number always positive?
      - What happens with a negative base and an even power?
      - What's a negative times a negative?
      - What do you get if you square a negative number?
    stances:
      - {of: [power-multiplies-by-the-index, power-keeps-the-minus], says: "With a negative in the brackets, it comes out negative.", working: "It had a minus to start with, and that doesn't go away."}
      - {says: "With a negative in the brackets, it comes out positive.", working: "A negative times a negative is a positive."}
  - ask: What happens when you cube a negative number?
    phrasings:
      - Is a negative cubed positive or negative?
      - What sign does an odd power of a negative have?
      - Can a cube be negative?
      - What happens with a negative base and an odd exponent?
    stances:
      - {says: "It comes out negative.", working: "There's still a minus left at the end."}
  - ask: Do brackets round a negative base matter?
    phrasings:
      - Do parentheses change the answer when you square a negative?
      - Why put a negative number in brackets before the power?
      - Does it make a difference if the minus is inside the brackets?
      - Is it the same with and without brackets?
    stances:
      - {of: [power-repeats-its-base], says: "They matter. A negative squared is positive with them, and negative without.", working: "The power only goes on what it's touching."}
      - {of: [minus-in-front-is-raised-too], says: "It's the same either way. It squares to a positive.", working: "It's a negative number whichever way you write it."}
      - {says: "It's the same either way. It squares to a negative.", working: "The minus stays whichever way you write it."}
  - ask: With no brackets, is the minus in front squared too?
    phrasings:
      - Does the exponent apply to the negative sign?
      - Is the minus sign part of the base?
      - Do you do the power or the minus first?
      - Does the power include the minus when there are no parentheses?
    stances:
      - {of: [minus-in-front-is-raised-too], says: "The minus goes in with the number, and gets squared too.", working: "It's all one negative number."}
      - {says: "I do the power on the number, and the minus goes on after.", working: "The little number is only on the number."}
  - ask: Does it matter whether the power is odd or even?
    phrasings:
      - How do you know the sign of a power of a negative number?
      - When is a power of a negative positive?
      - Do even and odd exponents give different signs?
      - Does a negative number to any power stay negative?
      - Does an even power make it positive?
    stances:
      - {of: [power-multiplies-by-the-index, power-keeps-the-minus], says: "A negative in brackets stays negative, whatever power you count up to.", working: "The minus is still there."}
      - {says: "For a negative in brackets, an even power is positive and an odd one is negative.", working: "The minuses cancel in pairs."}
  - ask: Can you swap the base and the exponent?
    phrasings:
      - Does it matter which number is the base?
      - Do you get the same if the two numbers change places?
      - Are powers commutative?
      - What if the big and little numbers switch?
    stances:
      - {of: [power-multiplies-by-the-index], says: "It comes out the same either way round.", working: "Times works both ways."}
      - {says: "It usually comes out different.", working: "One is what you times, and the other is how many."}
  - ask: What is a number to the power of zero?
    phrasings:
      - What does a zero exponent mean?
      - What happens when the power is 0?
      - Is anything to the power 0 equal to 1?
      - What if the little number is zero?
      - What's the zero power?
      - What does the 0 power give?
    stances:
      - {of: [power-multiplies-by-the-index], says: "It comes to zero.", working: "Anything times zero is zero."}
      - {says: "It comes to one, for an ordinary number.", working: "Each step down divides by the number, and you end at one."}
  - ask: What is a number to the power of one?
    phrasings:
      - What does an exponent of 1 do?
      - What happens when the power is 1?
      - Does the first power change a number?
      - What if the little number is one?
    stances:
      - {says: "It's just the number itself.", working: "There's only one of it."}
  - ask: What does a negative exponent mean?
    phrasings:
      - What if the power is negative?
      - Does a negative index make the answer negative?
      - What happens when the little number has a minus?
      - How do negative powers work?
    stances:
      - {of: [power-multiplies-by-the-index], says: "It turns a positive number negative.", working: "You're timesing by a minus."}
      - {says: "It means one over the ordinary power.", working: "You divide instead of timesing."}
  - ask: What is the base of a power?
    phrasings:
      - Which number is the base and which is the exponent?
      - What is the big number called?
      - What do you call the little number?
      - What are the parts of a power?
      - What's the base?
      - What does base mean?
    stances:
      - {says: "The big number is the base, and the little one is the exponent.", working: "Those are the words that we learned."}
  - ask: How fast do powers grow?
    phrasings:
      - What happens when the exponent goes up by one?
      - Do powers get big quickly?
      - What is the pattern in the powers of 2?
      - What is the pattern in the powers of 10?
    stances:
      - {of: [power-multiplies-by-the-index], says: "Each step adds the big number on again.", working: "It goes up like a times table."}
      - {says: "Each step timeses by the big number again.", working: "That's why they get huge so quickly."}
  - ask: Why is it called squared?
    phrasings:
      - What has squaring got to do with a square?
      - How is squaring linked to area?
      - Why do we say square for that power?
      - How does a power relate to the area of a square?
    stances:
      - {of: [power-multiplies-by-the-index], says: "I think it's just the name for the little two.", working: "I don't picture a shape when I do it."}
      - {says: "It's the area of a square with that side.", working: "The rows and the columns are the same number."}
