title: Adding fractions
subject: mathematics
age: 10
misconception: add-tops-and-bottoms
beliefs:
  - {id: add-same-size-pieces, label: "Change tops and bottoms until the bottoms match, then add the tops"}
  - {id: add-tops-and-bottoms, label: "Add the two tops together, then add the two bottoms together"}
  - {id: keep-the-bigger-denominator, label: "Add the two tops together, then keep whichever bottom is bigger"}
  - {id: common-denominator-same-tops, label: "Change only the bottoms until they match, then add the tops"}
sound: add-same-size-pieces
opening_working: I added the whole numbers. There was only one fraction, so it stayed as it was.
understands: Try adding or subtracting your own fractions, a comparison, a short word problem, or a question about tops and bottoms.
examples:
  - What is 1/2 + 1/4?
  - What is 1/5 + 2/5?
  - Which is bigger, 1/2 or 1/3?
transfer: You walk 1/2 km and then 2/5 km, and a friend says that makes 3/7 km. Without calculating, say how you can tell that it does not.
ideas:
  - ask: What do you do with the denominators when you add fractions?
    needs: ['denominator|bottom', '\badd|plus|sum\b|what (do you do|happens) (with|to)|(if|when) .*(different|not the same|don''t match)|in (the|your) answer|do you keep']
    unless: 'numerator|\btops?\b|same (denominator|bottom)|(denominators|bottoms|numbers) (are|is|were) (already )?(the same|equal|alike)|common|\blike denominator|ha(ve|s) to (be|match)|need to (be|match)|subtract|multipl'
    phrasings:
      - Do you add the denominators?
      - When you add two fractions, do you add the bottom numbers too?
      - What happens to the denominator when you add fractions?
      - Why don't we add the bottoms?
      - What do you do when you add fractions and the denominators are different?
      - What do you do first when the bottoms don't match?
      - What do you do if the denominators are different?
      - What if the bottom numbers are not the same?
      - Which denominator do you keep when you add?
      - How do you add fractions with unlike denominators?
      - Which denominator goes in the answer?
      - Does the bottom number change when you add?
    stances:
      - {of: [add-tops-and-bottoms], says: I add the bottoms up., working: "It's an add, so everything gets added."}
      - {of: [keep-the-bigger-denominator], says: "I don't add the bottoms. If they're different, I go with the bigger one.", working: "The answer can only have one, and the bigger one has room for both."}
      - {of: [common-denominator-same-tops], says: "I don't add them. I make the bottoms match first, using a number they both go into.", working: "They have to match, so I rub them out and write the new one."}
      - {says: "I don't add them. I make the bottoms match first, using a number they both go into.", working: "Then I can cut both into pieces of that size, and count how many each one makes."}
  - ask: How do you add two fractions?
    needs: ['\badd|plus|sum\b', 'fraction|across|(top|numerator).*(bottom|denominator)', 'how (do|would|can|should|to|you)|steps?\b|method|rule|strategy|what do you do|procedure|1st|before|(top|numerator).*(bottom|denominator)|across']
    unless: 'subtract|multipl|whole number|mixed|same (denominator|bottom|number)|\blike denominator|check|(denominators|bottoms) are the same|unlike|different'
    phrasings:
      - How do you add fractions?
      - What is your rule for adding fractions?
      - Do you add the tops and add the bottoms?
      - Can you just add the numerators and the denominators?
      - Explain the steps you take to add fractions.
      - What is the first thing you do when you add two fractions?
      - Do you add fractions straight across?
      - What do you need to do before you can add fractions?
      - Is it okay to add straight across?
    stances:
      - {of: [add-tops-and-bottoms], says: "I go straight across, top row and then bottom row.", working: "It's an add, so everything gets added."}
      - {of: [keep-the-bigger-denominator], says: "I add the tops, and copy down one of the bottoms.", working: "If they're different, the bigger one has room for both."}
      - {of: [common-denominator-same-tops], says: "I get the bottoms to match, and then I add just the tops.", working: "I rub out the bottoms and write a number they both go into. The rest stays."}
      - {says: "I get the bottoms to match, and then I add just the tops.", working: "I cut both into pieces of one size, and count how many each one makes."}
  - ask: Do you need a common denominator to add fractions?
    needs: ['common denominator|same (denominator|bottom|size)|(denominator|bottom|piece)s?( numbers)? (\w+ ){0,3}(the same|match)|different (denominator|bottom|size)|halves (and|to|with) (thirds|quarters)|thirds (and|to|with) (halves|quarters|fourths)', 'need|ha(ve|s) to|must|necessary|important|why|can (you|we|i) add|matter|when do|should|point|reason|do you (find|use|make)']
    unless: 'numerator|\btops?\b|multipl|divi|compar|how (do|would) you|stay|keep'
    phrasings:
      - Why do we need a common denominator?
      - Do the bottoms have to be the same before you add?
      - Can you add two fractions with different denominators?
      - Do the pieces need to be the same size to add them?
      - Does it matter if the denominators are different?
      - Do the bottom numbers need to match?
      - What is the point of a common denominator?
      - Can you add halves and thirds?
      - Do the denominators have to be the same?
    stances:
      - {of: [add-tops-and-bottoms, keep-the-bigger-denominator], says: I can add them just as they are. The bottoms don't have to match., working: I always get an answer without changing anything first.}
      - {of: [common-denominator-same-tops], says: "The bottoms have to match before I add, so the pieces are the same size.", working: "That's what we were told, so I rub them out and write matching ones."}
      - {says: "The bottoms have to match before I add, so the pieces are the same size.", working: You can't count halves and thirds together. They're different sizes.}
  - ask: How do you add fractions that have the same denominator?
    needs: ['same (denominator|bottom)|\blike (denominator|fraction)|(denominator|bottom)s?( numbers?)? (are|is|were|stays?) (already )?(the same|equal|alike)|(denominators|bottoms) (already )?match|keep the (denominator|bottom)( number)? the same', '\badd|what|how|stay|keep']
    unless: 'need|ha(ve|s) to be|must|subtract|multipl|compar|bigger|larger|different|make'
    phrasings:
      - What do you do if the bottoms are already the same?
      - When two fractions have the same denominator, what happens to it when you add?
      - Does the denominator stay the same when you add like fractions?
      - Why do you keep the denominator the same?
    stances:
      - {of: [add-tops-and-bottoms], says: "When the bottoms match, I add the tops and the bottom doubles.", working: "There are two of them, and it says add."}
      - {says: "When the bottoms match, I add the tops and the bottom stays.", working: Fifths and more fifths are still fifths.}
  - ask: When you change a denominator to add, what happens to the numerator?
    needs: ['numerator|\btops?\b', 'chang|common denominator|convert|rename|rewrit|match|scale|double|(multiply|times) the (bottom|denominator)']
    unless: 'divi|(multiply|multiplying) fractions'
    phrasings:
      - Do you change the tops when you find a common denominator?
      - If you change the bottom, do you have to change the top too?
      - After making the denominators match, what do you do to the numerators?
      - Does the numerator change when you convert a fraction?
      - If you double the bottom, what do you do to the top?
    stances:
      - {of: [add-same-size-pieces], says: The top gets timesed by the same thing as the bottom., working: "If the pieces are half as big, you need twice as many."}
      - {of: [common-denominator-same-tops], says: The top stays as it was., working: It's only the bottoms that have to match.}
      - {says: "I don't change either fraction first, so the tops go in as they are.", working: I just add what's written.}
  - ask: Is the sum of two fractions always bigger than each of them?
    needs: ['\badd|sum\b|total', 'bigg|larg|great|small|less|more than|increas|decreas|between']
    unless: 'denominator|bottom|numerator|\btop|subtract|multipl|negative|whole|than (1(?! of)|a half)'
    phrasings:
      - Does adding fractions always make a bigger number?
      - Can you add two fractions and get less than you started with?
      - Should the answer be bigger or smaller than the fractions you added?
      - When you add, does the answer get bigger?
      - Can the sum of two fractions be smaller than 1 of them?
    stances:
      - {of: [add-same-size-pieces], says: The total is always more than either one., working: "You've still got the first bit, and some more as well."}
      - {says: "Adding ought to make more, but my fraction answers don't always look it.", working: I trust the steps more than how it looks.}
  - ask: What do you do with the numerators when you add fractions?
    needs: ['numerator|\btops?\b', '\badd']
    unless: 'denominator|bottom|chang|subtract|multipl'
    phrasings:
      - Do you add the top numbers?
      - What happens to the numerators when you add?
    stances:
      - {of: [add-same-size-pieces], says: "I add the tops, but sometimes I have to change them first.", working: "If I cut the pieces smaller, there are more of them."}
      - {says: I add the tops just as they are., working: "They say how many there are, so they go together."}
  - ask: How do you subtract one fraction from another?
    needs: ['subtract|tak\w+ away|minus', 'fraction|denominator|bottom']
    unless: 'whole number|mixed|bigg|small|same (denominator|bottom)|multipl|divi'
    phrasings:
      - How do you subtract fractions?
      - Do you subtract the denominators?
      - What do you do with the bottoms when you take away two fractions?
    stances:
      - {of: [add-tops-and-bottoms], says: "I go straight across, top row and then bottom row.", working: "It's like adding, only you take away."}
      - {of: [keep-the-bigger-denominator], says: "I take away the tops, and copy down one of the bottoms.", working: "If they're different, I go with the bigger one."}
      - {of: [common-denominator-same-tops], says: "I get the bottoms to match, and then I take away just the tops.", working: I rub out the bottoms and write a number they both go into. The rest stays.}
      - {says: "I get the bottoms to match, and then I take away just the tops.", working: "I cut both into pieces of one size, and count how many each one makes."}
  - ask: What is a common denominator?
    needs: ['common denominator|lcd', 'what(''s| is| does)|mean|how (do|would|can) (you|i|we) (find|get|choose|work)|know what|heard']
    unless: 'need|why|reason|numerator|\btops?\b|point of|for\W*$'
    phrasings:
      - How do you find a common denominator?
      - What does lowest common denominator mean?
    stances:
      - {says: It's a number that both bottoms go into. You count up in each until they meet., working: We did a worksheet on finding them.}
  - ask: What do the top and the bottom of a fraction tell you?
    needs: ['fraction|numerator|denominator|(top|bottom) number', 'mean|tell|represent|stand for|show|what(''s| is| are) (a |the )?(fraction|numerator|denominator)s?( of a fraction| in a fraction)?\W*$|know about|what a \w+ is|which (number|one|part) is the']
    unless: '\badd|plus|sum\b|common|equivalent|subtract|improper|mixed|draw'
    phrasings:
      - What is a fraction?
      - What does the denominator mean?
      - What does the numerator represent?
      - What does the bottom number tell you?
      - What do you know about fractions?
    stances:
      - {says: "A fraction is equal parts of a whole. The bottom says how many parts there are, and the top says how many you've got.", working: We folded paper strips to learn it.}
  - ask: What are equivalent fractions?
    needs: ['equivalent|fractions (be|are) (equal|the same)|simplif', 'what|how (do|would|can) (you|i|we)|can ']
    unless: '\badd|plus|sum\b|your answer|that'
    phrasings:
      - What does equivalent mean?
      - Can two different fractions be equal?
      - How do you make an equivalent fraction?
      - What does it mean to simplify a fraction?
    stances:
      - {says: "Two fractions can be the same amount cut up differently, like 1/2 and 2/4.", working: They line up on the fraction wall.}
  - ask: How do you add a whole number and a fraction?
    needs: ['\badd|plus', 'whole number', 'fraction|mixed']
    unless: 'subtract|multipl|like|same as|differen'
    phrasings:
      - What happens when you add a whole number to a mixed number?
      - How would you add a fraction to a whole number?
    stances:
      - {says: "The wholes go with the wholes, and the fraction sits next to them.", working: Two pizzas and half a pizza is two and a half pizzas.}
  - ask: Can two fractions below one whole add up to more than a whole?
    needs: ['\badd|sum\b|total|make', 'fraction', '(more|bigger|greater|larger) than (1(?! of)|a whole)|over (1|a whole)']
    phrasings:
      - Can the sum of two fractions be greater than 1?
    stances:
      - {of: [add-tops-and-bottoms], says: They always come out under a whole., working: "The bottoms add up to more than the tops, every time."}
      - {says: They can go over a whole., working: Three quarters and three quarters is six quarters.}
