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
  - What is 8 × 1/2?
  - Is 6 × 3/2 more or less than 6?
  - What is 12 × 3?
transfer: A copier multiplies every length by 3/4, then by 4/3. Without calculating, say what happens to a 12 cm line each time, and why.
ideas:
  - ask: Does multiplying always make a number bigger?
    needs: ['multipl|times|product', 'bigg|larg|great|small|less|increas|decreas|go (up|down)|grow|shrink|size']
    unless: 'fraction|decimal|divi|negative|whole number'
    phrasings:
      - Can multiplying ever make a number smaller?
      - When you multiply, is the answer always larger?
      - Is the product always greater than the numbers you started with?
      - What happens to the size of a number when you multiply it?
      - Could you times two numbers and get less than you started with?
    stances:
      - {of: [multiplying-makes-bigger], says: "It goes up when you times. That's what times is for.", working: "Times is lots of something, and lots is more."}
      - {says: "Sometimes it goes up and sometimes it goes down.", working: "Times 3 goes up, but times a half comes out lower."}
  - ask: What happens to a number when you multiply it by a fraction?
    needs: ['multipl|times|product', 'fraction']
    unless: 'how (do|would|can|should) you|steps|method|divi|improper|proper|top|bottom|numerator|denominator'
    phrasings:
      - Does multiplying by a fraction always make it smaller?
      - Can multiplying by a fraction make a number bigger?
      - If you times by a fraction, does the answer get bigger or smaller?
    stances:
      - {of: [multiplying-scales], says: "It depends on the fraction. It can go up or down.", working: "A half is under one whole, so it goes down. Three halves is over, so it goes up."}
      - {of: [multiplying-makes-bigger], says: "It goes up.", working: "It's still a times, whatever you times by."}
      - {of: [fractions-make-smaller], says: "It goes down.", working: "A fraction is just a bit of something."}
      - {of: [multiply-top-and-bottom], says: "It goes down.", working: "You start with a whole number and end up with just a fraction."}
  - ask: How do you multiply a whole number by a fraction?
    needs: ['multipl|times', 'fraction', 'how|steps|method|top|bottom|numerator|denominator']
    unless: 'divi|2 fractions|fraction (by|times) (a|another) fraction'
    phrasings:
      - What steps do you follow to times a fraction by a whole number?
      - Do you multiply the numerator, the denominator or both by the whole number when you multiply a fraction?
      - What happens to the denominator when you multiply a fraction by a whole number?
    stances:
      - {of: [multiply-top-and-bottom], says: "You times both of the fraction's numbers by it.", working: "Whatever you do to one, you have to do to the other."}
      - {of: [multiplying-makes-bigger], says: "You times by the fraction's big number and share by its little one.", working: "That way round it goes up, like a times should."}
      - {of: [multiplying-scales], says: "You split it into equal parts and take some.", working: "The bottom says how many parts to make, and the top says how many to take."}
      - {says: "You split it into equal parts and take some.", working: "The big number says how many parts to make, and the little one says how many to take."}
  - ask: What does multiplying mean?
    needs: ['multipl|times', 'mean|what is|explain|describe|own words']
    unless: 'fraction|decimal|bigg|small|divi'
    phrasings: [What is multiplication?, Explain multiplication in your own words.]
    stances:
      - {says: "It's like groups. Three times four is three groups of four.", working: "That's how we learned it, with counters."}
