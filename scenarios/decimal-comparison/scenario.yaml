title: Comparing decimals
subject: mathematics
age: 10
misconception: longer-decimal-is-larger
beliefs:
  - {id: compare-place-by-place, label: The first column where two decimals differ decides which is larger}
  - {id: longer-decimal-is-larger, label: The decimal with more digits after the point is the larger one}
  - {id: shorter-decimal-is-larger, label: The decimal with fewer digits after the point is the larger one}
  - {id: decimal-zeros-do-nothing, label: Any zero after the point can be dropped without changing the size}
sound: compare-place-by-place
opening_working: The whole numbers are the same, so I looked after the point and picked the one that's more.
understands: Try comparing or ordering your own decimals, a number between two others, what a digit is worth, or a question about digits and zeros.
examples:
  - Which is bigger, 0.8 or 0.35?
  - Which is bigger, 0.4 or 0.45?
  - Which is bigger, 2.7 or 5.1?
transfer: Three throws measure 4.5 m, 4.08 m and 4.62 m. Put them in order, and explain why counting the digits cannot tell you who won.
ideas:
  - ask: Does the number of digits tell you which decimal is bigger?
    needs: ['(more|fewer|less|most|many|number of|extra|lots of) (decimal )?(digits|places|numbers)|longe[rs]|shorte[rs]|length|how long|with \d (digit|decimal place|place)|count\w* the digits', 'bigg|larg|great|small|less|more|matter|tell|size|worth|higher|lower|compar|what do you do']
    unless: 'zero|\b0s?\b|whole numbers?\b|before the'
    phrasings:
      - Is a longer decimal always bigger?
      - Does having more digits make a decimal larger?
      - Can a shorter decimal be bigger than a longer one?
      - Is the decimal with fewer decimal places always smaller?
      - If a number has more digits after the point, is it greater?
      - Does the length of a decimal matter when you compare two decimals?
      - Can a number with fewer digits be greater?
      - Can a decimal with 1 digit be bigger than a decimal with 2 or 3 digits?
      - Are shorter decimals bigger?
      - Can you just count the digits to see which is larger?
      - What do you do when 1 decimal is longer than the other?
    stances:
      - {of: [longer-decimal-is-larger], says: "If the wholes match, the one that goes on longer is more.", working: "It's like how 125 beats 9."}
      - {of: [shorter-decimal-is-larger], says: "If the wholes match, the one that stops sooner is more.", working: "The further it goes, the tinier the pieces it's cut into."}
      - {says: You can't tell from how long they are. It can go either way., working: "0.7 beats 0.25, but 0.75 beats 0.2."}
  - ask: How do you decide which of two decimals is bigger?
    needs: ['decimal|numbers|digit|which (one )?is|compar|look at', 'how (do|would|can|should|to|you)|steps|method|rule|strategy|look at|look for|start|1st|what do you do', 'compar|bigg|larg|great|small|order|look at']
    unless: 'fraction|negative|zero|whole numbers|\badd|round'
    phrasings:
      - How do you compare decimals?
      - What do you look at first when you compare two decimals?
      - What is your rule for putting decimals in order?
      - How can you tell which decimal is smaller?
      - Which digit do you look at first?
      - What do you look at first?
      - How do you know which number is larger?
      - How do you compare decimals of different lengths?
    stances:
      - {of: [longer-decimal-is-larger], says: "I check the wholes. If they match, I see how far each goes on after the point.", working: "Going on further makes it more, like how 125 beats 9."}
      - {of: [shorter-decimal-is-larger], says: "I check the wholes. If they match, I see how far each goes on after the point.", working: Going on further means it's cut into tinier pieces.}
      - {of: [decimal-zeros-do-nothing], says: "I check the wholes. If they match, I go along from the left.", working: "I hop over any zeros, and the first bigger digit wins."}
      - {says: "I check the wholes. If they match, I go along from the left.", working: "Tenths against tenths, then hundredths against hundredths."}
  - ask: What happens if you put a zero on the end of a decimal?
    needs: ['zero|\b0s?\b|nought', '\bend\b|trailing|last|\b(add|put|stick|tack|writ)\w* (a|an extra|another|extra|more|some)? ?(0|zero)']
    unless: 'front|between|middle|(straight|right|just|directly) after|before|whole number|leading|start|(0|zero\w*) after the'
    phrasings:
      - Does adding a zero to the end change a decimal?
      - Do trailing zeros matter?
      - If I take a zero off the end of a decimal, is it still the same number?
      - Can you add zeros to a decimal without changing its value?
    stances:
      - {of: [longer-decimal-is-larger], says: A zero on the end makes it bigger., working: It's like going from five to fifty.}
      - {of: [shorter-decimal-is-larger], says: A zero on the end makes it smaller., working: "It turns tenths into hundredths, and those are littler."}
      - {says: A zero on the end doesn't change it., working: It's just no more of anything.}
  - ask: What happens if you put a zero straight after the decimal point?
    needs: ['zero|\b0s?\b|nought', 'after the (decimal|point|dot)|between|middle|in front of the (other|digit)|tenths|place.?holder|leading']
    unless: '\bend\b|trailing|before the (decimal|point)|between 0'
    phrasings:
      - Does a zero right after the point matter?
      - What does a zero in the tenths place do?
      - Can you ignore a zero in the middle of a decimal?
      - Why is zero a placeholder?
      - Do zeros after the decimal point change the value?
    stances:
      - {of: [longer-decimal-is-larger], says: A zero straight after the point makes it bigger., working: It's got an extra digit now.}
      - {of: [decimal-zeros-do-nothing], says: A zero straight after the point doesn't change it., working: "Zero is nothing, so you've put nothing in."}
      - {of: [shorter-decimal-is-larger], says: A zero straight after the point makes it smaller., working: "It goes on further now, so the pieces are littler."}
      - {says: A zero straight after the point makes it smaller., working: It pushes the other digits into littler columns.}
  - ask: Do the zeros in a decimal matter?
    needs: ['zero|\b0s?\b|nought', 'matter|ignore|important|count|drop|leave out|remove|cross|\bdo\W*$|chang|mean']
    unless: '\bend\b|trailing|after the|before the|between|middle|tenths|place.?holder|leading|front|\badd|\bput|whole number'
    phrasings:
      - Can you ignore zeros in a decimal?
      - What does a zero do in a decimal?
      - Does a zero change the value of a decimal?
      - Do zeros matter?
    stances:
      - {of: [decimal-zeros-do-nothing], says: "After the point, none of the zeros make a difference.", working: Zero is nothing.}
      - {of: [compare-place-by-place], says: "After the point, it depends where the zero is.", working: "On the end it does nothing. Further in, it keeps the other digits in their columns."}
      - {of: [longer-decimal-is-larger], says: "After the point, every zero makes a difference.", working: "Each one is another digit, so it makes it more."}
      - {says: "After the point, every zero makes a difference.", working: Each one makes the pieces littler.}
  - ask: What happens to a decimal if you write another digit, not zero, on the end?
    needs: ['(another|extra|a|1 more|more) (digit|number|decimal place)', '\badd|\bput|writ|stick|tack']
    unless: 'front|before|(a|the) (0|zero)|between'
    phrasings:
      - Does adding a digit to the end make a decimal bigger or smaller?
      - What happens when you add more digits after the decimal point?
    stances:
      - {of: [shorter-decimal-is-larger], says: It gets smaller., working: It's been cut into tinier pieces.}
      - {of: [longer-decimal-is-larger], says: It gets bigger., working: It's like going from five to fifty-something.}
      - {says: It gets bigger., working: "Only by a little bit, though. You've added some tiny pieces."}
  - ask: Are tenths bigger than hundredths?
    needs: ['tenths?|1/10\b', 'hundredths?|thousandths?|1/100', 'bigg|larg|great|small|less|more|worth|differen|how many|compar']
    phrasings:
      - Which are smaller, hundredths or tenths?
      - What is the difference between tenths and hundredths?
      - How many hundredths make a tenth?
    stances:
      - {says: "Tenths are the bigger pieces. It takes ten hundredths to make one, and thousandths are littler still.", working: "On the hundred square, a tenth is a whole column."}
  - ask: What are tenths and hundredths?
    needs: ['what(''s| is| are| does) (1/10+|tenths|hundredths|thousandths)( and \w+)?( mean)?\W*$']
    phrasings:
      - What is a tenth?
      - What is a hundredth?
      - What is a thousandth?
    stances:
      - {says: "Cut a whole into ten for tenths, into a hundred for hundredths, and into a thousand for thousandths.", working: We coloured them in on squares.}
  - ask: What are the columns after the decimal point called?
    needs: ['column|places?\b|place value|digit|position|tenths|hundredths|numbers? after the', 'called|name|what(''s| is| are| does| do)|know about|mean']
    unless: 'bigg|larg|great|small|zero|\b0\b|compar|look at|more digits|differen|happen'
    phrasings:
      - What is place value?
      - What is the first place after the decimal point?
      - What does the second digit after the point mean?
      - What do the digits after the decimal point represent?
      - What does the tenths place mean?
      - What do the numbers after the point mean?
    stances:
      - {says: "Each place has a name. After the point it goes tenths, hundredths, thousandths.", working: It's on the chart on our wall.}
  - ask: What does the decimal point do?
    needs: ['decimal|point|dot', 'what(''s| is| are) (a |the )?decimal(s| number| point)?( for)?\W*$|(point|dot|decimal) (do|mean|for|tell|show|separate)|know about|why do we (use|have|need)|what a decimal( point)? is']
    unless: 'bigg|larg|small|zero|digits?|after the'
    phrasings:
      - What is a decimal?
      - What does the decimal point mean?
      - Why do we use decimals?
      - What do you know about decimals?
    stances:
      - {says: "The point splits the wholes from the bit that's less than a whole, like in prices.", working: Wholes go on the left of it.}
  - ask: Does the whole-number part matter when you compare decimals?
    needs: ['whole.number|wholes|before the (decimal|point)|left of the', 'matter|compar|bigg|larg|great|1st|differen|important']
    unless: 'the same|equal|like whole|as (a )?whole|than (a |any )?(whole|decimal)|zero|\b0\b|longer|digits'
    phrasings:
      - What if the numbers before the point are different?
      - If one decimal has a bigger whole number part, is it bigger?
      - Do you look at the whole numbers first?
    stances:
      - {says: "The one with more wholes is bigger, whatever comes after the point.", working: The bit after the point never gets up to a whole.}
  - ask: Can you read the digits after the point as a whole number?
    needs: ['(like|as|same as|same way as|different from|different to) (a |you do |with )?(whole|normal|ordinary|regular) numbers?|ignore the (decimal )?point']
    unless: '\badd|multipl|fraction'
    phrasings:
      - Can you compare decimals like whole numbers?
      - Do you treat the part after the point like a normal number?
      - Can you just ignore the decimal point when you compare?
    stances:
      - {of: [longer-decimal-is-larger], says: "After the point, it works like ordinary numbers.", working: "Twenty-five beats seven, so 0.25 beats 0.7."}
      - {of: [shorter-decimal-is-larger], says: "After the point, it doesn't work like ordinary numbers.", working: "With ordinary numbers, going on further makes it more. Here it makes it tinier."}
      - {says: "After the point, it doesn't work like ordinary numbers.", working: "0.7 beats 0.25, even though twenty-five is more than seven."}
  - ask: Is a decimal always less than one?
    needs: ['decimal', '(less|smaller|bigger|greater|more|larger) than (1(?! with)|a whole)']
    unless: 'digit|place|zero|longer|shorter|multipl|divi'
    phrasings:
      - Can a decimal be bigger than 1?
      - Are decimals always smaller than a whole number?
    stances:
      - {says: "It depends what's in front of the point. 0.7 is under one, and 2.7 is over two.", working: The wholes go in front.}
  - ask: Is there always another decimal between two different decimals?
    needs: ['between', 'decimals|numbers']
    unless: 'differen(ce|t) between|zero|relation|fraction'
    phrasings:
      - Can you always find a number between two decimals?
      - Are there any numbers between two decimals that are next to each other?
    stances:
      - {of: [longer-decimal-is-larger, shorter-decimal-is-larger], says: "Some are next-door neighbours, with nothing in between.", working: "After 0.3 comes 0.4. If you use more digits, it goes somewhere else."}
      - {says: You can always fit another one in., working: "Between 0.3 and 0.4 there's 0.35, and you can keep going like that."}
