title: Dividing by a fraction
subject: mathematics
age: 11
misconception: dividing-makes-smaller
beliefs:
  - {id: dividing-counts-what-fits, label: Dividing finds how many times the second number fits in the first}
  - {id: dividing-makes-smaller, label: Dividing always gives an answer smaller than the starting number}
  - {id: flip-the-first-number, label: Dividing by a fraction means flipping the first number and multiplying}
  - {id: divide-bigger-by-smaller, label: Dividing always puts the smaller number into the bigger one}
sound: dividing-counts-what-fits
opening_working: I shared out the wholes first, then cut what was left into halves and shared those.
understands: Try a division with your own numbers, a comparison, a short word problem, or a question about what dividing does.
examples:
  - Is 6 ÷ 1/2 more or less than 6?
  - Is 1/2 ÷ 4 more or less than 1?
  - What is 20 ÷ 5?
transfer: Three metres of ribbon is cut into quarter-metre pieces. A quarter of a metre is shared among three people. Without calculating, say which answer is above 3 and which is below 1, and why.
ideas:
  - ask: Does dividing always make a number smaller?
    needs: ['divi|quotient|shar(e|ing)', 'bigg|larg|great|small|less|more|increas|decreas|go(es)? (up|down)|grow|shrink|size|reduc|lower|higher|do to|effect|happens to (a|the) number']
    unless: 'fraction|decimal|multipl|negative|whole number|(by|into) (a|an|the|some\w+) |than 1|(small|bigg|larg)\w* (number|one) (by|into|1st|go|come|divided|have|has)|divisor|1st number|2nd number'
    phrasings:
      - Can dividing ever make a number bigger?
      - When you divide, is the answer always less than what you started with?
      - Is the quotient always smaller than the dividend?
      - What happens to the size of a number when you divide it?
      - Could you divide two numbers and end up with more than you started with?
      - Does division make things bigger or smaller?
      - Give me an example of a division where the answer gets bigger.
      - What does dividing do to a number?
      - When you share something out, do you always end up with less?
      - Can the answer to a division be bigger than the number you started with?
    stances:
      - {of: [dividing-makes-smaller], says: It goes down when you divide., working: "You're sharing it out, so nobody can get more than there was."}
      - {of: [flip-the-first-number], says: It depends on the numbers. It can get smaller or bigger., working: "12 ÷ 3 goes down. But I did 1/4 ÷ 1/2 once and got 2, because the 1/4 turns into 4."}
      - {says: It depends on the numbers. It can get smaller or bigger., working: "12 ÷ 3 goes down. But there are 12 halves in 6, so 6 ÷ 1/2 goes up."}
  - ask: What happens to a whole number when you divide it by a fraction below 1?
    needs: ['divi', 'fraction|(less|smaller) than (1|a whole)|(below|under) 1|between 0 and 1', 'happen|bigg|larg|great|small|less|more|increas|decreas|go(es)? (up|down)|grow|shrink|size|do to|expect']
    unless: 'how (do|would|can|should) you|steps|method|flip|improper|(bigger|greater|more|larger) than 1|fraction (divided )?by|fraction in|by \d|÷|decimal|multipl|negative|(answer|quotient|result) (\w+ ){0,2}(less|smaller) than 1'
    phrasings:
      - What happens when you divide by a fraction?
      - Does dividing by a fraction make the answer bigger or smaller?
      - Can dividing by a fraction make a number bigger?
      - If you divide by a number less than 1, is the answer bigger or smaller?
      - What happens when you divide by a number between 0 and 1?
      - Why does dividing by a unit fraction give a larger answer?
      - When the divisor is less than one, what happens to the quotient?
      - If you divide 4, 5, 6, 8, 10 or 12 by a fraction, will the answer be more or less?
    stances:
      - {of: [dividing-makes-smaller], says: It gets smaller., working: "It's still a share, whatever you share by."}
      - {of: [flip-the-first-number], says: It gets smaller., working: "The whole number turns into one over something, so you end up with a tiny fraction."}
      - {says: It gets bigger., working: "The pieces are little, so lots of them fit."}
  - ask: What happens to a whole number when you divide it by a decimal below 1?
    needs: ['divi', 'decimal', 'happen|bigg|larg|great|small|less|more|increas|decreas|go(es)? (up|down)|do to']
    unless: 'how (do|would|can|should) you|steps|point|(bigger|greater|more|larger) than 1|decimal (divided )?by|multipl|fraction'
    phrasings:
      - Does dividing by a decimal make the answer bigger or smaller?
      - What happens when you divide by a decimal less than 1?
    stances:
      - {of: [dividing-makes-smaller], says: It gets smaller., working: "It's still a share, whatever you share by."}
      - {says: It gets bigger., working: "The pieces are little, so lots of them fit."}
  - ask: What happens to a number when you divide it by a number above 1?
    needs: ['divi', 'whole number|(bigger|greater|more|larger) than 1|(above|over) 1', 'happen|bigg|larg|great|small|less|increas|decreas|do to']
    unless: 'fraction|decimal|multipl|(less|smaller) than 1|divi\w+ (a|the) whole number|(answer|quotient|result) (\w+ ){1,2}than 1|negative'
    phrasings:
      - What happens when you divide by a whole number?
      - Does dividing by a number bigger than 1 make it smaller?
    stances:
      - {says: "When I divide a big number by 2 or 3 or 4, it gets smaller.", working: "It's shared out, so each part is less than the whole lot."}
  - ask: What happens when you divide a proper fraction by a whole number?
    needs: ['divi', 'fraction (divided )?by a whole', 'happen|bigg|larg|great|small|less|more|increas|decreas|do to']
    unless: 'how (do|would|can|should) you|steps'
    phrasings:
      - If you divide a fraction by a whole number, does it get bigger or smaller?
    stances:
      - {of: [divide-bigger-by-smaller], says: "Say it's a half divided by four. It gets bigger.", working: "The whole number won't go into the fraction, so I count how many of the fraction go into it."}
      - {says: "Say it's a half divided by four. It gets smaller.", working: "You're cutting a piece into even littler pieces."}
  - ask: Can you divide a smaller number by a bigger one?
    needs: ['divi|shar(e|ing)|go(es)? into|1st', '(small|little|bigg?|larg)\w* (number|one|fraction|amount) (be )?(divided |shared )?(by|into|between|among)|(small|bigg?|larg)\w* (number |one )?(always )?(ha(ve|s) to |need to |must )?(go|come|be)\w* 1st|divisor (is |be |have to be |always )*(bigg|larg|great|small|less)\w* than the (dividend|number)|by a (bigg|larg)er (number|one)|(1st|2nd) number (\w+ ){0,4}(bigg|larg|small)|start with the (bigg|larg)|(answer|quotient|result) (\w+ ){0,2}(less|smaller) than 1']
    unless: 'multipl|by \w+ (\w+ ){1,3}than 1'
    phrasings:
      - Does the bigger number always have to go first in a division?
      - Do you always divide the larger number by the smaller number?
      - What happens if the divisor is bigger than the dividend?
      - Is it possible to divide a small number by a big number?
      - When you divide, does the first number have to be bigger than the second?
      - Can the answer to a division be less than 1?
    stances:
      - {of: [divide-bigger-by-smaller], says: "A big one won't go into a little one, so I turn them round. Then it always goes at least once.", working: "You can't get any eights out of 2, but you can get twos out of 8."}
      - {says: Either one can come first. A little number shared by a big one gives less than a whole., working: Two cakes between eight people is a quarter each.}
  - ask: Does the order of the numbers matter when you divide?
    needs: ['divi', 'order|swap|switch|either way|other way|way a?round|commut|revers|which (number|one) (comes|goes|is) 1st']
    unless: 'flip|upside|numerator|top|multipl|operations'
    phrasings:
      - Can you swap the two numbers in a division and get the same answer?
      - Is division commutative?
      - Does it matter which way round you divide?
      - Does it matter which number comes first in a division?
    stances:
      - {of: [divide-bigger-by-smaller], says: I get the same answer whichever way it's written., working: I just look for which one will go into the other.}
      - {says: You get a different answer if you swap them., working: Eight cakes for two people isn't the same as two cakes for eight people.}
  - ask: Which number do you flip when you divide by a fraction?
    needs: ['flip|upside|invert|reciprocal|turn\w* over|kfc|fraction.*why.*multipl|why.*multipl.*divi.*fraction']
    unless: 'what(''s| is) (a|the) reciprocal|(does|is) (the word )?reciprocal mean|multiplying fractions|when (you )?multipl|\badd'
    phrasings:
      - Do you flip the first fraction or the second one?
      - What does keep, change, flip mean?
      - Why do we invert and multiply?
      - Which fraction do you turn upside down?
      - Do you use the reciprocal when you divide fractions?
      - Do you flip anything when you divide?
      - Why do you flip the fraction?
      - Why do you multiply when you divide by a fraction?
    stances:
      - {of: [flip-the-first-number], says: "I turn the front one over, and then I times. That's the trick for these.", working: "I remember there's a flip, and you start at the beginning."}
      - {of: [dividing-makes-smaller], says: "I've seen people flip, but I don't. I just share it out.", working: "When I tried flipping, the answer came out too big to be a share."}
      - {says: "Flipping the one you divide by and timesing works, because it counts how many fit.", working: "Every whole has four quarters in it, so for quarters you times by four."}
  - ask: How do you divide a whole number by a fraction?
    needs: ['divi', 'fraction', 'how (do|would|can|should|to|you)|steps|method|rule|strategy|what do you do|procedure|^can you divide by']
    unless: 'flip|fraction by a whole|bigg|small|check'
    phrasings:
      - How do you divide fractions?
      - What is your method for dividing by a fraction?
      - What rule do you use to divide two fractions?
      - Explain the steps for dividing by a fraction.
      - How do you divide one fraction by another?
    stances:
      - {of: [dividing-makes-smaller], says: "For a half, I cut the number in half. Other fractions go the same way.", working: "It says divide and it says half, so you halve it."}
      - {of: [flip-the-first-number], says: "I turn the front one over, and then I times.", working: "I remember there's a flip, and you start at the beginning."}
      - {says: "For a half, I count how many halves there are in it. Other fractions go the same way.", working: It's like seeing how many twos there are in ten.}
  - ask: What does it mean to divide by a fraction?
    needs: ['divi', 'fraction|1/\d', 'mean|own words|asking|story|picture|draw|real.life']
    unless: 'flip|bigg|small|fraction by a whole'
    phrasings:
      - What does dividing by a half mean?
      - What does it mean to divide by 1/3 or by 1/4?
      - Explain in your own words what dividing by a fraction is asking.
    stances:
      - {of: [dividing-makes-smaller], says: "Dividing by a half is like cutting it in half, and so on.", working: Dividing is cutting up and keeping one share.}
      - {of: [flip-the-first-number], says: I can't picture it. I just do the trick., working: You turn the front one over and times.}
      - {says: "Dividing by a half is like asking how many halves are in it, and so on.", working: It's like seeing how many twos there are in ten.}
  - ask: What does dividing mean?
    needs: ['divi|÷', 'mean|what(''s| is) divi\w+\W*$|explain|describe|own words|think of|know about|tell me about|sharing|grouping']
    unless: 'fraction|decimal|bigg|small|multipl|zero|\d|dividend|divisor'
    phrasings:
      - What is division?
      - Explain division in your own words.
      - What do you think of when you see a division sign?
      - Tell me what you know about dividing.
      - Is division the same as sharing?
    stances:
      - {says: "It's sharing out, or making equal groups. Twelve sweets for three people is four each.", working: "That's how we learned it, with counters."}
  - ask: How are multiplying and dividing connected?
    needs: ['check|(multipl|times).*divi|divi.*(multipl|times)', 'check|relat|connect|opposite|inverse|undo|link|differen']
    unless: 'fraction|flip|bigg|small'
    phrasings:
      - Is division the opposite of multiplication?
      - How could you check a division?
      - What is the difference between multiplying and dividing?
    stances:
      - {says: "They undo each other. 12 ÷ 3 is 4, and I can check it because 4 × 3 is 12.", working: We did fact families with them.}
  - ask: What happens to the answer as the number you divide by gets smaller?
    needs: ['divisor|number you(''re)? divid\w+ by|divid\w+ by (a )?(small|bigg|larg)er and', '(gets?|becomes?|getting|make \w+ \w+|and) (small|bigg|larg)er|increases|decreases|shrinks']
    unless: 'than'
    phrasings:
      - What happens as the divisor gets bigger?
      - What happens if you divide by smaller and smaller numbers?
    stances:
      - {of: [dividing-makes-smaller], says: "12 ÷ 4, 12 ÷ 2, 12 ÷ 1 go up. After that, with a half and a quarter, they go back down.", working: You can't get more than the 12 you started with.}
      - {of: [flip-the-first-number], says: "12 ÷ 4, 12 ÷ 2, 12 ÷ 1 go up. After that, with a half and a quarter, they go back down.", working: "Once there's a fraction, the 12 turns into 1/12."}
      - {says: "12 ÷ 4, 12 ÷ 2, 12 ÷ 1 go up. After that, with a half and a quarter, they keep going up.", working: "The littler the pieces, the more of them fit."}
  - ask: What is a fraction?
    needs: ['fraction|numerator|denominator', 'what(''s| is| are| does| do) (a |the )?(\w+ number (of|in) a )?(fraction|numerator|denominator)s?( of a fraction| in a fraction)?( mean| tell (you|us))?\W*$|know about|what a fraction is']
    unless: 'divi'
    phrasings:
      - What does the denominator tell you?
      - What is the numerator?
      - What do you know about fractions?
    stances:
      - {says: "It's equal parts of a whole. The bottom says how many parts there are, and the top says how many you've got.", working: We folded paper strips to learn it.}
