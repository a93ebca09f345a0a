title: Multiplying by a fraction
subject: mathematics
age: 10
misconception: multiplying-makes-bigger
beliefs:
  - {id: multiplying-scales, label: "Multiplying scales a number up or down, depending on the factor"}
  - {id: multiplying-makes-bigger, label: Multiplying always makes a number bigger}
  - {id: fractions-make-smaller, label: Multiplying by any fraction makes a number smaller}
  - {id: multiply-top-and-bottom, label: A whole number multiplies both the top and the bottom of a fraction}
sound: multiplying-scales
opening_working: I know it from my times tables. It's that many equal groups.
understands: Try a product with your own numbers, a comparison, a short word problem, or a question about what multiplying does.
examples:
  - Is 8 × 1/2 more or less than 8?
  - Is 6 × 3/2 more or less than 6?
  - What is 3/4 of 8?
  - What is 12 × 3?
transfer: A copier multiplies every length by 3/4, then by 4/3. Without calculating, say what happens to a 12 cm line each time, and why.
ideas:
  - ask: Does multiplying always make a number bigger?
    needs: ['multipl|times|product', 'bigg|larg|great|small|less|more|increas|decreas|go(es)? (up|down)|grow|shrink|size|reduc|lower|higher|do to|effect|happens to (a|the) number']
    unless: 'fraction|decimal|divi|negative|whole number|than (1|a whole)|(below|under|above|over) 1|between|numerator|denominator|bottom|\btop|\b0\b|by \d|×'
    phrasings:
      - Can multiplying ever make a number smaller?
      - When you multiply, is the answer always larger?
      - Is the product always greater than the numbers you started with?
      - What happens to the size of a number when you multiply it?
      - Could you times two numbers and get less than you started with?
      - Does timesing always make things bigger?
      - Does multiplication make things bigger or smaller?
      - Give me an example of a multiplication where the answer gets smaller.
      - Is there a number you can multiply by to make something smaller?
      - Can a product be less than one of its factors?
      - What does multiplying do to a number?
      - Is the answer to a times sum always more than the numbers in it?
      - Do you always end up with more when you times?
      - If you multiply two numbers, will the answer always be bigger than both of them?
      - Does times always mean more?
      - Can you times 4, 5, 6, 8, 10 or 12 by something and get less than it?
    stances:
      - {of: [multiplying-makes-bigger], says: "It goes up when you times. That's what times is for.", working: "Times is lots of something, and lots is more."}
      - {says: "It depends what you times by. It can get bigger or smaller.", working: "Times 3 goes up, but times a half comes out lower."}
  - ask: What happens to a number when you multiply it by a fraction?
    needs: ['multipl|times|product|make (the|your|an) answer', 'fraction', 'happen|bigg|larg|great|small|less|more|increas|decreas|go(es)? (up|down)|grow|shrink|size|do to|chang|effect|expect|reduc']
    unless: 'how (do|would|can|should) you|steps|method|divi|proper|top|bottom|numerator|denominator|(than|below|under|above|over|to) (1|a whole)|between|2 fractions|fraction (by|times) (a|another) fraction|unit fraction|mixed|negative|equivalent|of times|my fraction|by \d|×'
    phrasings:
      - Does multiplying by a fraction always make it smaller?
      - Can multiplying by a fraction make a number bigger?
      - If you times by a fraction, does the answer get bigger or smaller?
      - Does a fraction always make the answer smaller?
      - If you multiply 4, 5, 6, 8, 10 or 12 by a fraction, will the answer be bigger or smaller?
    stances:
      - {of: [multiplying-scales], says: "It depends on the fraction. It can go up or down.", working: "A half is under one whole, so it goes down. Three halves is over, so it goes up."}
      - {of: [multiplying-makes-bigger], says: "It goes up.", working: "It's still a times, whatever you times by."}
      - {of: [fractions-make-smaller], says: "It goes down.", working: "A fraction is just a bit of something."}
      - {of: [multiply-top-and-bottom], says: "It goes down.", working: "You start with a whole number and end up with just a fraction."}
  - ask: How do you multiply a whole number by a fraction?
    needs: ['multipl|times', 'fraction|whole number|bottom|denominator', 'how (do|would|can|should|to|you)|steps|method|rule|strategy|what do you do|top|bottom|numerator|denominator']
    unless: 'divi|2 (fractions|whole)|whole numbers|fraction (by|times) (a|another) fraction|top.heavy|(bigger|larger|greater) than|multiply(ing)? fractions|equivalent|this fraction|what are you|numerator (times|by) (the )?numerator'
    phrasings:
      - What steps do you follow to times a fraction by a whole number?
      - Do you multiply the numerator, the denominator or both by the whole number when you multiply a fraction?
      - What happens to the denominator when you multiply a fraction by a whole number?
      - Does the whole number multiply the top and the bottom?
      - How do you multiply by a fraction?
      - Do you times the bottom as well as the top?
      - Does the denominator get multiplied too?
      - What is your rule for multiplying by a fraction?
    stances:
      - {of: [multiply-top-and-bottom], says: "You times both of the fraction's numbers by it.", working: "Whatever you do to one, you have to do to the other."}
      - {of: [multiplying-makes-bigger], says: "You times by the fraction's big number and share by its little one.", working: "That way round it goes up, like a times should."}
      - {of: [multiplying-scales], says: "You split it into equal parts and take some.", working: "The bottom says how many parts to make, and the top says how many to take."}
      - {says: "You split it into equal parts and take some.", working: "The big number says how many parts to make, and the little one says how many to take."}
  - ask: What does multiplying mean?
    needs: ['multipl|times', 'mean|what(''s| is) multipl\w+\W*$|explain|describe|own words|repeated add|think of|know about']
    unless: 'fraction|decimal|bigg|small|more|less|larg|always|divi|\bof\b.*mean'
    phrasings:
      - What is multiplication?
      - Explain multiplication in your own words.
      - Is multiplication repeated addition?
      - What does times mean?
    stances:
      - {says: "It's like adding equal groups. Three times four is three groups of four.", working: "That's how we learned it, with counters."}
  - ask: What happens to a whole number when you multiply it by a fraction below 1?
    needs: ['multipl|times|product|factor', '(less|smaller) than (1|a whole)|(below|under) 1|between 0 and 1|\bproper|unit fraction']
    unless: 'divi|decimal|negative|both|2 (\w+ )?(fractions|numbers)|(product|answer|result) (\w+ ){1,2}than 1|how (do|would) you'
    phrasings:
      - If you multiply by a number less than 1, is the answer bigger or smaller?
      - What happens when you times by a number between 0 and 1?
      - Does multiplying by a proper fraction make a number smaller?
      - What does multiplying by a unit fraction do?
    stances:
      - {of: [multiplying-makes-bigger], says: "It goes up.", working: "It's still a times, whatever you times by."}
      - {of: [multiply-top-and-bottom], says: "It goes down.", working: "You start with a whole number and end up with just a fraction."}
      - {says: "It goes down.", working: "You only take part of it."}
  - ask: What happens to a whole number when you multiply it by a fraction above 1?
    needs: ['multipl|times|product', '(bigger|greater|more|larger) than (1|a whole)|(above|over) 1|improper|top.heavy|mixed number|(numerator|top)( number)? (is )?(bigger|greater|larger)', 'fraction|mixed', 'happen|bigg|larg|great|small|less|increas|decreas|go(es)? (up|down)|\bdo\b']
    unless: 'divi|negative|(product|answer|result) (\w+ ){1,2}than 1|how (do|would) you'
    phrasings:
      - Does multiplying by an improper fraction make a number bigger or smaller?
      - What happens when you multiply by a fraction greater than 1?
      - What does timesing by a mixed number do?
      - If the numerator is bigger than the denominator, does multiplying by the fraction make it bigger?
    stances:
      - {of: [fractions-make-smaller], says: "Say it's twelve. It goes down.", working: "A fraction is just a bit of something."}
      - {of: [multiply-top-and-bottom], says: "Say it's twelve. It goes down.", working: "Twelve times 3/2 is 36/24, and that's not even two."}
      - {of: [multiplying-makes-bigger], says: "Say it's twelve. It goes up.", working: "It's still a times, whatever you times by."}
      - {says: "Say it's twelve. It goes up.", working: "You take all of it and some more."}
  - ask: What happens to a number when you multiply it by a decimal below 1?
    needs: ['multipl|times|product', 'decimal', 'happen|bigg|larg|great|small|less|increas|decreas|go(es)? (up|down)|do to']
    unless: 'divi|fraction|point|(bigger|greater|more|larger) than 1|how (do|would) you'
    phrasings:
      - Does multiplying by a decimal make it bigger or smaller?
      - What happens when you multiply by a decimal less than 1?
    stances:
      - {of: [multiplying-makes-bigger], says: "With one like 0.5, it goes up.", working: "It's still a times, whatever you times by."}
      - {says: "With one like 0.5, it goes down.", working: "That's less than one lot of it."}
  - ask: What happens when you multiply two fractions that are both below 1?
    needs: ['multipl|times|product|factors', '2 (\w+ )?fractions|fraction (by|times) (a|another) fraction|both (\w+ ){0,4}(fractions|(less|smaller) than 1)|multiply(ing)? fractions']
    unless: 'divi|improper|(bigger|greater|more|larger) than 1|whole number|mixed|numerator|denominator|\btop|bottom'
    phrasings:
      - Is the product of two fractions bigger or smaller than the fractions?
      - How do you multiply a fraction by a fraction?
      - If both factors are less than 1, what happens to the product?
      - How do you multiply fractions?
    stances:
      - {of: [multiplying-makes-bigger], says: "For a half times a third, I times the half by three. It comes out more than either.", working: "It's a times, so it has to go up."}
      - {says: "For a half times a third, I times the tops and times the bottoms. It comes out less than either.", working: "That makes a sixth, which is a littler piece."}
  - ask: Does “of” mean the same as multiplying?
    needs: ['["'']of["'']|word of|\bof (mean|the same)|(fraction|1/2) of (a number|something|an amount)']
    unless: 'divi|bigg|small'
    phrasings:
      - What does the word "of" mean in maths?
      - Is finding a fraction of a number the same as multiplying by it?
      - Is half of something the same as timesing it by a half?
    stances:
      - {of: [multiplying-makes-bigger], says: "A fraction of something is a part of it. Timesing is a different thing.", working: "Half of it goes down, and times goes up."}
      - {says: "A fraction of something is the same as timesing by the fraction.", working: "We were told you can swap the word for a times sign."}
  - ask: Does the order matter when you multiply?
    needs: ['multipl|times', 'order|swap|switch|way a?round|commut']
    unless: 'divi|operations|in order to'
    phrasings:
      - Can you swap the two numbers in a multiplication?
      - Is multiplication commutative?
    stances:
      - {says: "It comes out the same either way round.", working: "Three rows of four is four rows of three, turned sideways."}
  - ask: What is a fraction?
    needs: ['fraction|numerator|denominator', 'what(''s| is| are| does| do) (a |the )?(fraction|numerator|denominator)s?( of a fraction| in a fraction)?( mean| tell (you|us))?\W*$|know about|what a fraction is']
    unless: 'multipl|times'
    phrasings:
      - What does the denominator tell you?
      - What is the numerator?
      - What do you know about fractions?
    stances:
      - {says: "It's equal parts of a whole. The bottom says how many parts there are, and the top says how many you've got.", working: "We folded paper strips to learn it."}
  - ask: What does it mean to multiply by a fraction?
    needs: ['multipl|times', 'fraction|\d/\d', 'mean|own words|picture|story|real.life']
    unless: 'divi|bigg|small|\bof["'']'
    phrasings:
      - What does multiplying by 1/2, 1/3 or 1/4 mean?
      - In your own words, what does it mean to times by 2/3 or 3/4?
    stances:
      - {of: [multiplying-makes-bigger], says: "It means making more of it, like any times.", working: "Times is lots of something, and lots is more."}
      - {of: [multiply-top-and-bottom], says: "It means the fraction's numbers both get bigger.", working: "Whatever you do to one, you have to do to the other."}
      - {says: "It means taking that part of it, like half of it or three quarters of it.", working: "You split it into equal parts and take some."}
  - ask: What happens when you multiply by a whole number above 1?
    needs: ['multipl|times', 'by (a |any )?(whole number|number (\w+ ){0,2}(bigger|greater|more|larger) than 1|number (above|over) 1)', 'happen|bigg|larg|great|small|less|increas|decreas']
    unless: 'fraction|decimal|divi|negative|bottom|denominator|numerator|\btop'
    phrasings:
      - Does multiplying by a number greater than 1 make it bigger?
      - Does timesing by a whole number always give a bigger answer?
    stances:
      - {says: "When I times ten by 2 or 3 or 4, it gets bigger.", working: "You've got more than one lot of it."}
