numbers:
  - '(?=0\.){first}.*?(?=0\.)(?!(?P=first)\b){second}'
topics:
  - comparing decimals
  - ordering decimals with different numbers of decimal places
  - 0.25 vs 0.7
  - Why is 0.5 greater than 0.36?
  - decimal size
phrasings:
  - longer decimals are larger
  - Students say 0.45 is bigger than 0.8 because 45 is bigger than 8
  - They read the digits after the decimal point as a whole number
  - Kids think more digits means a bigger decimal
  - My class puts 0.12 after 0.9 on a number line
  - They say point fifteen is more than point three
  - Hugo says 0.308 beats 0.6 because three hundred and eight is more than six
  - They ranked the race times with 12.45 seconds as longer than 12.7 seconds
  - Asked to sort 0.3, 0.15 and 0.07 from least to greatest, they go by the number of digits
  - They treat what comes after the point as a separate counting number
  - A bottle of 0.75 litres holds more than one of 0.9 litres, says Maya
  - The longer the decimal, the more it is worth, they reckon
  - Sam jumped 3.8 m and Lee jumped 3.65 m, and the class gave Lee the medal
  - 0.125 has three digits after the point, so it gets put above 0.5
  - Whichever has the longest tail after the dot wins
  - We measured our bean plants this morning and the child with 6.15 cm was declared the winner over the child with 6.4 cm. Nobody objected, which worries me.
