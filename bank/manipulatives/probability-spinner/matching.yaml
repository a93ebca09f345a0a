numbers:
  - '{spins} (?:coin )?(?:spins|trials|flips|tosses|rolls|goes)'
  - '\b(?:spin|spun|flip|toss|roll)(?:s|ed|ped|ing|ning|ping)? (?:(?:an?|the|it|fair|coin|die|dice|spinner) ){0,3}{spins} times'
  - '(?:probability|chance)(?: of [a-z ]+)? (?:of|is) (?=0\.|\d+/){chance}'
  - '(?=\d+/){chance} of (?:the|a) (?:spinner|wheel)'
topics:
  - probability spinner
  - experimental versus theoretical probability
  - the law of large numbers
  - Relative frequency settles down as the number of trials grows
  - Why do we need lots of trials to estimate a probability?
  - small samples vary more than large ones in a random experiment
  - probability
phrasings:
  - Students think 10 coin flips must give exactly 5 heads
  - If a quarter of the spinner is red, they expect exactly 5 reds in 20 spins
  - Kids say the spinner is unfair because their results did not match the probability
  - They think ten spins tell you as much as a thousand
  - Roll a die 6 times and you are sure to get one six, they say
  - Tom got 7 tails in 10 tosses and decided that the coin is biased
  - One in four means exactly once in every four goes, to them
  - We rolled a die 30 times and they were cross that each number didn't come up five times
  - Fifty-fifty means it has to split evenly every time, they say
  - The spinner is half green but landed on green only 3 times out of 10, so it must be broken
  - Their results differ from the theory, so they think that they did the experiment wrong
  - Sixty rolls should give exactly ten of each face, says Uma
  - A 25% chance of a prize means that four tickets guarantee one
  - They trust five tries as much as five hundred
