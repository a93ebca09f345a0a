numbers:
  - '(?=\d+/){first} \+ (?=\d+/){second}'
  - '(?:add\w*|sum of) (?=\d+/){first} (?:and|to) (?=\d+/){second}'
  - '^(?!.*(?:subtract|take|took|minus|left|differ))(?!1/2 (?:of )?(?:my|the|them))\D*(?=\d+/){first}\D*\b(?:and|then|plus)\b\D*(?=\d+/){second}(?! (?:of )?(?:my|them))'
topics:
  - adding fractions
  - adding fractions with unlike denominators
  - Why do we need a common denominator?
  - Show that one half plus one quarter is not two sixths
  - Why can't you just add the denominators?
  - making the pieces the same size before adding thirds and quarters
  - "Fifth grade: add fractions whose denominators are not the same"
phrasings:
  - Students say 1/2 + 1/3 = 2/5
  - They add the numerators and add the denominators
  - Kids add straight across when they add two fractions
  - Half my class wrote 1/4 + 1/4 = 2/8
  - They treat the numerator and denominator as separate whole numbers in a sum
  - My pupils don't notice that their sum is smaller than one of the fractions they added
  - top plus top, bottom plus bottom
  - She walked half a mile, then a third of a mile, and says that is two fifths of a mile altogether
  - Pour 1/4 cup of oil and 2/3 cup of milk into one jug and they get 3/7 in total
  - A quarter plus a half somehow comes to two sixths in this class
  - They can do sums when the bottoms match, but with unlike fractions they add everything in sight
  - Two friends eat different fractions of a pizza, and the class combines tops and bottoms to say how much is gone
  - They use the LCD when reminded and go back to adding across on every test
  - 1/5 and 3/10 make 4/15, they tell me
  - They pool the top numbers, pool the bottom numbers and call that the total
  - We were cooking and I asked how much flour a quarter of a cup and half a cup come to. They said two sixths, and didn't blink that it's less than we began with.
  - I've taught this three times now. The moment two fractions appear with a plus between them, they total the top row and the bottom row and move on.
