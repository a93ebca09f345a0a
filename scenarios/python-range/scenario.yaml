title: What range gives
subject: python
age: 15
misconception: range-includes-stop
beliefs:
  - {id: range-stops-before, label: "A range ends just before its stop value, and starts at 0 by default"}
  - {id: range-includes-stop, label: "A range ends on its stop value itself, and starts at 0 by default"}
  - {id: range-starts-at-one, label: "A range with a single argument counts from 1 up to that number"}
  - {id: range-stop-is-a-count, label: "A range with two arguments takes the second as how many to give"}
sound: range-stops-before
opening_working: There are two numbers in the brackets, and the first one is where it begins.
understands: Type any range(...) call or a short for loop, and ask for its numbers, length, sum, first or last value. Or ask what the arguments mean.
examples:
  - What does list(range(4)) give?
  - How many numbers are in range(1, 5)?
  - What is a for loop for?
transfer: Without running it, say what "python"[1:4] gives and how many letters that is. What does a slice share with range(1, 4)?
ideas:
  - ask: Does range include its stop value?
    needs: ['includ|inclusive|exclu|reach|left out|leave out|part of|stop (at|before|on)|before|up to|early|short|printed|appear|get (to|the)|count(ed|s)?\W*$', 'stop|end|last|2nd|upper|final|inclusive|exclusive|\bb\b|top']
    unless: 'slic|start|1st|lower|step|while|range\(n\)|range\(len|randint|both'
    phrasings: [Is the end number included in a range?, Is range inclusive or exclusive?, Does range stop at the second number or just before it?, "Does range(a, b) include b?", Is the upper bound part of the range?, Why does range stop one before the end?, Does the loop ever reach the last number in the brackets?, "Is the end value of a range printed?", "Does the stop number appear in the output?", "Does range go all the way up to the end number?", "Do you get the last number that you type in?"]
    stances:
      - {of: [range-includes-stop], says: "It's included. It's the last number you get.", working: "From Monday to Friday includes Friday."}
      - {of: [range-stops-before], says: "It's not included. It stops just before that number.", working: "It keeps going only while it's short of the stop."}
      - {of: [range-starts-at-one], says: "It's included if it's the only number in the brackets. With two, it stops just before.", working: "On its own it's just counting, like on your fingers."}
      - {says: "It depends where you start. That number is just how many you get.", working: "I count them off until I've got enough."}
  - ask: Where does range start if you give it only one number?
    needs: ['start|begin|1st|count from|\b0\b', 'range|loop|count']
    unless: 'includ|index|list|slic|step|2 (numbers|arguments)|1st (argument|parameter|number (in the brackets|mean|do))|\(a, ?b|start, ?stop|bigger|greater|larger|(are|is) (the same|equal)|\bcan\b|how (do|would)|stop|\bend'
    phrasings: [Does range start at 0 or 1?, What is the first number of range(n)?, What is the default start of a range?, What number does a range begin with if you don't say?, Does range always start at zero?, "Is range(n) the same as range(0, n)?", "Does Python count from 0 or from 1?", "If there is no start value, where does the loop begin?"]
    stances:
      - {of: [range-starts-at-one], says: "It starts at 1. You'd have to write the 0 in to start from there.", working: "That's where counting starts."}
      - {says: "It starts at 0, the same as if you wrote the 0 in.", working: "Python counts from zero."}
  - ask: What numbers does range(n) give?
    needs: ['range ?\(n\)|range ?\(x\)|range ?\(stop\)|(only|just|single|with)( \w+){0,3} (1 )?(argument|number)']
    unless: 'how many|start|begin|1st|length|len\(|same as'
    phrasings: [What is the last number in range(n)?, Does range(n) include n?, What does range do with just one argument?, Where does range(n) stop?, "What happens if you only give range one argument?"]
    stances:
      - {of: [range-includes-stop], says: "It goes from 0 to n, with n included.", working: "It starts at zero and runs up to the number you gave."}
      - {of: [range-starts-at-one], says: "It goes from 1 to n, with n included.", working: "It just counts up to the number."}
      - {says: "It goes from 0 to n - 1, so n is not included.", working: "That makes n numbers, starting from zero."}
  - ask: How many numbers does range(n) give?
    needs: ['range ?\((n|x)\)', 'how many|length|len\(|n times']
    phrasings: ["How many times does for i in range(n) run?", What is len(range(n))?, Does range(n) loop n times?]
    stances:
      - {of: [range-includes-stop], says: "It's n + 1.", working: "There's everything up to n, and the zero as well."}
      - {says: "It's n.", working: "The number in the brackets is how many turns you get."}
  - ask: How many numbers does range(a, b) give?
    needs: ['range ?\([a-z]+, ?[a-z]+\)|range', 'how many|length|len\(']
    unless: 'range ?\((n|x)\)|arguments|parameters|take|range ?\(len|range ?\(\d|step'
    phrasings: ["How do you work out how many numbers are in a range?", "What is the length of range(start, stop)?", "How many times does a loop over range(a, b) run?"]
    stances:
      - {of: [range-includes-stop], says: "It's the second number minus the first, plus 1.", working: "You have to count both ends."}
      - {of: [range-stop-is-a-count], says: "It's just the second number.", working: "You can read it straight off."}
      - {says: "It's the second number minus the first.", working: "You get the start but not the stop."}
  - ask: What do the two numbers in range(a, b) mean?
    needs: ['2nd|2 (numbers|arguments|values|parameters)|range ?\([a-z]+, ?[a-z]+\)|arguments|parameters|stop (value|number|argument)|numbers in(side)? the (brackets|paren)|last (number|value)|where.*(stop|end)', 'mean|for\b|do\b|does|tell|what (is|are)|what''s']
    unless: 'includ|inclusive|exclu|3rd|third|step|how many (numbers|times|values) (does|are|will)|slic|bigger|smaller|greater|same|equal|range ?\(n\)'
    phrasings: [What does the second argument of range do?, What are the arguments of range for?, "What does range(start, stop) give?", Is the second number where it stops or how many you get?, What does the stop value mean?, What is the last number that a range gives?, Where does a range end?, "What's the second argument for?", "What does the second number mean?"]
    stances:
      - {of: [range-includes-stop], says: "The first is where it starts, and the second is the last number you get.", working: "It's from this one to that one."}
      - {of: [range-stop-is-a-count], says: "The first is where it starts, and the second is how many you get.", working: "It's like range with one number, but moved along."}
      - {says: "The first is where it starts, and it stops just before the second.", working: "It keeps going only while it's short of the second one."}
  - ask: Is the start value included in a range?
    needs: ['start|1st|lower|beginning', 'includ|inclusive|part of|mean|argument|parameter|in(side)? the (brackets|paren)']
    unless: 'stop|\bend|2nd|last|slic|both|default|only'
    phrasings: [Does range include the first number?, What does the first argument of range mean?, Is the lower bound inclusive?, "What does the first number in the brackets tell Python?"]
    stances:
      - {says: "If you give it a start, that's included. It's the first number you get.", working: "It has to begin somewhere."}
  - ask: Are both ends of a range included?
    needs: ['both|(start|1st).* (and|or) .*(stop|end|last|2nd)', 'includ|inclusive']
    unless: 'slic'
    phrasings: [Does range include the start and the stop?, Are the first and last numbers both included?, "Does range(a, b) include both a and b?"]
    stances:
      - {of: [range-includes-stop], says: "You get both the start and the stop.", working: "From Monday to Friday includes both days."}
      - {of: [range-stop-is-a-count], says: "You get the start. The other number isn't an end, it's how many.", working: "I count them off until I've got enough."}
      - {says: "When you give two numbers, you get the start but not the stop.", working: "It keeps going only while it's short of the stop."}
  - ask: What does the step in a range do?
    needs: ['step|3rd|third|3 (numbers|arguments)|skip|every other|(in|by) (\d+s?|twos|threes|fives|tens)']
    unless: 'negative|backward|down|\b0\b|includ'
    phrasings: [What is the third argument of range for?, How do you make range skip numbers?, What is the default step?, How would you count in twos with range?, What happens when range has three arguments?, "How do you make range count by 2, 3, 5 or 10?", "How do you count in 5s with range?", "Can range go up in twos?"]
    stances:
      - {says: "The third number is the step: how much it goes up by each time. It's 1 if you leave it out.", working: "With a step of 2 you get every other number."}
  - ask: Can range count backwards?
    needs: ['backward|count\w* down|negative step|revers|descend|go down|step (is|be) negative']
    unless: 'includ'
    phrasings: [How do you count down with range?, What does a negative step do?]
    stances:
      - {says: "It counts down if you give it a negative step, like -1, as a third number.", working: "Adding minus one each time goes down."}
  - ask: When is a range empty?
    needs: ['(start|both|2 numbers|arguments|1st|stop).*(same|equal|bigger|greater|larger|smaller|less|higher|lower)|range ?\((?P<a>\w), ?(?P=a)\)|empty|no numbers|nothing']
    unless: 'same as range|negative|step|includ'
    phrasings: [Can a range be empty?, "What does range(n, n) give?", What if both numbers in the range are equal?, What happens if the start and the stop are the same?, What if the start is bigger than the stop?, What if the first number is greater than the second?]
    stances:
      - {of: [range-includes-stop], says: "It gives nothing if the start is past the stop. With the same number twice, you get that one number.", working: "It starts there and it ends there."}
      - {of: [range-stop-is-a-count], says: "It's only empty if you ask for no numbers. It doesn't matter which of the two is bigger.", working: "The two numbers do different jobs."}
      - {says: "It gives nothing if the start is the same as the stop, or past it. Then it's empty.", working: "It's already at the stop before it begins."}
  - ask: Does range(len(items)) give every position in a list?
    needs: ['range ?\(len']
    phrasings: ["What does for i in range(len(my_list)) loop over?", Will range(len(names)) cause an index error?, What is the last value of range(len(x))?]
    stances:
      - {of: [range-includes-stop], says: "It goes from 0 up to the length itself, so it runs one past the end.", working: "It goes all the way to the number you give it."}
      - {of: [range-starts-at-one], says: "It goes from 1 up to the length, one number for each item.", working: "It just counts the items."}
      - {says: "It goes from 0 to one less than the length, which is exactly the positions.", working: "Lists count from zero too."}
  - ask: What is range for?
    needs: ['range', 'what (is|does)|what''s|use|explain|how does|describe|purpose|return|a list|decimal|float|fraction']
    unless: 'range ?\(\w|start|stop|end|includ|last|1st|2nd|argument|step|how many|statistic|data|if |negative|backward'
    phrasings: [What does range do?, What does the range function do in Python?, Explain range in your own words., When would you use range?, How does range work?, "Is a range a list?", "Can you use decimals in range?", "Does range work with floats?"]
    stances:
      - {says: "It gives a sequence of whole numbers, never decimals, usually for a loop. It isn't a list, but list() turns it into one.", working: "It saves typing them all out."}
  - ask: What is a for loop for?
    needs: ['loop', 'what (is|does)|what''s|use|explain|how does|describe|purpose']
    unless: 'range|while|start|stop|end|last|1st|how many|print'
    phrasings: [What does a for loop do?, Why do we use loops?, How does a for loop work?, What is the i in a for loop?]
    stances:
      - {says: "It repeats some code once for each value, and the loop variable holds the current one.", working: "It saves writing the same line over and over."}
