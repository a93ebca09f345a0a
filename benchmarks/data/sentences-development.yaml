# Model-written and model-labelled, by the belief that each states. Those under no_match state none in the catalog.
add-tops-and-bottoms:
- When adding fractions my class just adds the numerators and the denominators
- My year 6s think you can add fractions straight across
common-denominator-same-tops:
- They get the common denominator right but keep the old numerators
subtracting-makes-smaller:
- My students think subtraction always makes things smaller
- They think minus a negative means go down
two-negatives-make-positive:
- Kids say two negatives make a positive even when they are adding
negative-times-negative-is-negative:
- My students think a negative times a negative is negative
perimeter-for-area:
- My students confuse area and perimeter
area-for-perimeter:
- When I ask for perimeter they multiply the sides
median-without-ordering:
- My 7th graders find the median without putting the numbers in order first
mean-is-the-total:
- They add everything up for the average and never divide
every-average-is-the-mean:
- When I ask for the median they calculate the mean
mean-is-the-middle-value:
- When I ask for the mean they give me the median
- They think the average is just the middle number
shorter-decimal-is-larger:
- My students think that a decimal with fewer digits is larger
- They think shorter decimals are always bigger
longer-decimal-is-larger:
- My students think that longer decimals are bigger
- They think a decimal with more digits has to be greater
bigger-denominator-bigger-fraction:
- They think that the bigger the denominator, the bigger the fraction
smaller-denominator-always-bigger:
- They think a fraction with a smaller denominator is always greater
flip-the-first-number:
- When dividing fractions they flip the first one instead of the second
multiply-tops-keep-common-bottom:
- My students find a common denominator before multiplying fractions and then keep it
multiplying-makes-bigger:
- They think multiplication always makes numbers bigger
dividing-makes-smaller:
- They think division always makes numbers smaller
times-ten-adds-a-zero:
- My kids think you just add a zero when you multiply a decimal by 10
line-up-the-last-digits:
- They line decimals up on the right when they add them
works-left-to-right:
- They just go left to right instead of using the order of operations
multiplying-comes-before-dividing:
- Because of PEMDAS they always multiply before they divide
power-multiplies-by-the-index:
- My students multiply the base and the exponent together
- They think that to square a number you double it
zero-power-is-zero:
- They think anything raised to the zero power equals zero
negative-power-is-negative:
- My students believe that negative exponents make the number negative
root-divides-by-its-order:
- They think square root means divide by 2
product-of-powers-multiplies-indices:
- They multiply exponents instead of adding them when the bases are the same
inequality-never-turns:
- They never reverse the inequality when they divide by a negative number
number-joins-letter-term:
- They add constants to x terms
outside-minus-reaches-first-term-only:
- They forget to distribute the negative
distribute-to-first-term-only:
- They only multiply the first term in the brackets
square-distributes-over-sum:
- When they square a binomial they just square each term
term-leaves-one-side-only:
- My students only do the operation to one side of the equation
number-crosses-with-same-sign:
- They move things to the other side of the equation and forget to change the sign
equals-means-the-answer-is-next:
- My first graders think that the equal sign means "the answer is"
area-without-the-half:
- They forget to divide by 2 for the area of a triangle
radius-and-diameter-swapped:
- They use the diameter instead of the radius
smaller-digit-from-larger:
- In subtraction they take the smaller digit from the bigger one instead of borrowing
carry-is-dropped:
- They forget to carry the one when they add
factors-and-multiples-swapped:
- My class confuses multiples with factors
ratio-by-adding:
- They add the same amount to both parts of a ratio
change-is-the-new-amount:
- They work out the discount and give that as the sale price
every-unit-has-a-hundred-parts:
- They think that an hour has 100 minutes
solutions-are-never-negative:
- They forget the negative solution when they take a square root to solve
doubling-sides-doubles-area:
- They think if you triple the sides of a square the area triples
no_match:
- They think a smaller angle has longer arms
- My students think that multiplying always makes a number smaller
- My students think that dividing always makes a number bigger
- My students think lighter objects fall faster
- They think it is winter because Earth is closer to the Sun
- They think the area of a circle doubles when the angle at the centre halves
- They think that the product of two positive numbers is negative
- They think 0.7 and 0.70 are unequal amounts
- They think two 10% rises make a 20% rise
- They think a coin that has landed heads five times is due a tail
- They think that fractions are always less than one
- They think the median has to be a whole number
- They think all prime numbers are odd
- They think the hypotenuse is always the bottom side
- They think the gradient of a vertical line is zero
- They think a horizontal line has no slope at all, so it is undefined
- They think you can divide by zero
- They think a variable is an abbreviation for an object
- They think the pieces of a fraction don't have to be equal
- They think a ratio can only have two parts
- They think percentages can't go above 100
- They think heavier things slide further on ice
- They think sound travels faster when it is louder
- They think a heavier pendulum swings faster
- They think the current is bigger in a thicker wire
- They think the Moon has no gravity because it is small
- They add exponents when adding powers of different bases
- They think that the volume doubles when the sides of a cube double
- They can't draw a cumulative frequency graph
- My students struggle with negative numbers in equations
- My students know that a negative times a negative is positive
- My students do not think that heavier objects fall faster
- They no longer add the tops and the bottoms, but they can't simplify
- They think the mean is always bigger than the median
- They think that the perimeter is always bigger than the area
- They round money to one decimal place
