# Ideas about fractions that every learner of their arithmetic shares.
ideas:
  - ask: Does a bigger denominator make a bigger fraction?
    phrasings:
      - Does a bigger bottom number mean bigger pieces?
      - What happens to a fraction as the denominator gets larger?
      - If you cut a cake into more pieces, are the pieces bigger or smaller?
      - Is the fraction with the larger denominator always smaller?
      - How do you compare two fractions?
      - How can you tell which fraction is bigger?
      - What does the denominator say about the size of the pieces?
      - Do the parts get smaller when the bottom gets bigger?
      - Why are eighths smaller than quarters?
      - Which are bigger, thirds or sixths?
    stances:
      - {says: "A bigger bottom means littler pieces, so 1/8 is less than 1/4. To compare fractions, you have to look at how many pieces there are too.", working: "You can see it on the fraction wall."}
  - ask: What are equivalent fractions?
    phrasings:
      - What does equivalent mean?
      - Can two different fractions be equal?
      - How do you make an equivalent fraction?
      - What does it mean to simplify a fraction?
      - How do you simplify fractions?
      - What does simplest form mean?
      - How do you know two fractions are equivalent?
      - Does simplifying change the size of a fraction?
      - How do you simplify a fraction?
      - Can you give me an example of equivalent fractions?
      - What is an equivalent fraction for?
    stances:
      - {says: "Two fractions can be the same amount cut up differently, like 2/4 and 1/2. Simplifying is picking the one with the littlest numbers.", working: "They line up on the fraction wall."}
  - ask: What are improper fractions and mixed numbers?
    phrasings:
      - What is an improper fraction?
      - What is a mixed number?
      - What does top-heavy mean?
      - What is a proper fraction?
      - How do you turn an improper fraction into a mixed number?
      - How do you change a mixed number to an improper fraction?
      - What if the top ends up bigger than the bottom?
      - Can the numerator be larger than the denominator?
    stances:
      - {says: "An improper fraction has a bigger top than bottom, like 7/4, and a proper one doesn't. As a mixed number it's 1 3/4, because four quarters make the 1.", working: "We practised swapping between them."}
  - ask: Is a fraction always less than a whole?
    phrasings:
      - Can a fraction be bigger than 1?
      - Are all fractions smaller than one whole?
      - Can a fraction be more than a whole?
      - When is a fraction greater than 1?
      - How can you tell if a fraction is less than 1?
      - Can a fraction equal 1?
      - Are fractions always under 1?
      - Is there a fraction larger than a whole?
    stances:
      - {says: "It's under a whole if the top is less than the bottom. 4/4 is one whole, and 5/4 is more.", working: "It goes past the 1 on our number line."}
  - ask: Can you write a whole number as a fraction?
    phrasings:
      - How do you turn a whole number into a fraction?
      - Is a whole number a fraction too?
      - What does it mean to put a number over 1?
      - Why can you put a whole number over 1?
      - Does a whole number have a denominator?
      - What is the denominator of a whole number?
      - How would you write any whole number as a fraction?
      - Can whole numbers be written over 1?
    stances:
      - {says: "You can put it over one, so 5 is 5/1.", working: "That's five wholes that haven't been cut up."}
  - ask: What is a reciprocal?
    phrasings:
      - What does reciprocal mean?
      - How do you find the reciprocal of a fraction?
      - Do you know the word reciprocal?
      - Have you heard of reciprocals?
      - What is the reciprocal of a whole number?
      - Explain what a reciprocal is.
      - What is a multiplicative inverse?
      - Give me an example of a reciprocal.
    stances:
      - {says: "It's the fraction turned upside down, so 2/3 goes to 3/2, and 4 goes to 1/4.", working: "It's on our word wall."}
