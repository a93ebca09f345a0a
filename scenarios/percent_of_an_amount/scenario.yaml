title: A percentage of an amount
subject: mathematics
age: 11
misconception: divide-by-the-percentage
beliefs:
  - id: percent-counts-hundredths
    label: A percentage is that many hundredths of the amount
    says: I split the amount into a hundred bits and took that many of them.
    draws: I draw a bar for the whole amount, mark it from 0% to 100%, and shade up to the percentage. I get {answer}.
  - id: divide-by-the-percentage
    also: [whole-over-part]
    label: To find a percentage, divide the amount by its number
    says: For 10% you divide by 10, so the percent is always the number that you divide by.
    draws: I draw a bar and cut it into as many pieces as the percent says, then shade one piece. I get {answer}.
  - id: stop-at-ten-or-one-percent
    label: To find any percentage, divide the amount by ten
    says: When it says percent, I split the amount into ten and use one of those.
    draws: I draw a bar and cut it into ten pieces, then shade one piece. I get {answer}.
  - id: percentage-is-the-amount
    also: [part-is-the-percentage, percent-change-by-its-number]
    label: A percentage is that many things, whatever the amount
    says: The number with the percent sign tells me how many it is.
    draws: I draw a big pile of counters and ring as many as the percent says. I get {answer}.
sound: percent-counts-hundredths
opening_working: I looked at the 10% and the 100, and it comes out as 10. We've done that one lots of times.
understands: Try a percentage of your own amount, a short word problem, a comparison, or a question about what percent means.
examples:
  - What is 10% of 70?
  - What is 25% of 100?
  - What does percent mean?
transfer: One shop gives 20% of $50 to charity, and another gives 5% of $400. Say which gives more, and why the bigger percentage does not settle it.
phrasebooks: [percents]
kinds:
  method:
    slots: {percent: percent}
    says: How do you find {percent} of a number?
    problem: "{percent} of 200"
    replies: {any: "Say the number is 200. I get {answer}."}
    wordings:
      - How do you find 25% of a number?
      - How would you find 10% of any number?
      - What do you do to get 50% of something?
      - How do you work out 1% of an amount?
      - Is there a quick way to find 5%?
      - What's your method for 20%?
openings: ["10% of {100|$100|£100|100 kg|100 m}"]
probes:
  - {kind: percent_of, percent: "{20|25|40}%", amount: "{200|400|600}"}
  - {kind: percent_of, percent: "{4|5}%", amount: "{60|80|120}"}
  - {kind: percent_of, percent: "10%", amount: "{60|80|250}"}
checks:
  - {problem: "{p=20|30|40}% of {n=120|240|360}", say: "A school has {n} pupils, and {p}% of them cycle. How many cycle?"}
  - {problem: "{p=4|5|8}% of {n=200|400|600}", say: "A shop has {n} eggs, and {p}% of them are cracked. How many are cracked?"}
  - {problem: "{p=25|75}% of {n=300|600|900}", say: "A tank holds {n} litres, and is {p}% full. How many litres are in it?"}
  - {problem: "{p=15|20}% of {n=60|120|180}", say: "A film lasts {n} minutes, and songs take up {p}% of it. How many minutes is that?"}
  - {problem: "{p=2|5}% of {n=300|700|900}", say: "A farmer plants {n} seeds, and {p}% of them fail. How many fail?"}
ideas:
  - ask: What does percent mean?
    phrasings:
      - What is a percentage?
      - What does the % sign stand for?
      - Explain percent in your own words.
      - What does per cent tell you?
      - Percent is out of what?
      - What does 20%, 25% or 30% actually mean?
      - What does 10% or 50% mean?
    stances:
      - {says: "It means out of a hundred.", working: "Cent is a hundred, like in century."}
  - ask: How do you find a percentage of an amount?
    phrasings:
      - What is your method for percentages?
      - What steps do you take to work out a percent of a number?
      - What's the rule for finding any percent?
      - How do you calculate percentages?
      - Do you always divide by the percent?
      - Do you multiply or divide to find a percentage?
      - Does your method work for every percentage?
      - Explain your method for finding a percent of something.
      - Do you divide by 10 for every percentage?
      - Do you always divide by 10?
      - Can you explain how you find percentages in general?
      - How do you work out percentages?
    stances:
      - {of: [percent-counts-hundredths], says: "I find 1% or 10% first, and then take as many of those as I need.", working: "30% is three lots of 10%."}
      - {of: [divide-by-the-percentage], says: "I divide the amount by the percent number, whichever it is.", working: "That's how we did 10%."}
      - {of: [stop-at-ten-or-one-percent], says: "I divide the amount by ten, whichever percent it is.", working: "That's how we did 10%."}
      - {of: [percentage-is-the-amount], says: "I read the number in front of the percent sign, and that's how many.", working: "10% of 100 was 10."}
  - ask: Why do you divide by 10 to find 10%?
    phrasings:
      - Why does dividing by 10 give you 10%?
      - Is 10% the same as dividing by 10?
      - Why does the 10% trick work?
      - Is 10% the same as a tenth?
      - How many lots of 10% make the whole?
    stances:
      - {of: [percent-counts-hundredths], says: "Ten lots of 10% make the whole, so 10% is a tenth.", working: "Ten tens are a hundred."}
      - {of: [divide-by-the-percentage], says: "Dividing by 10 gives 10% because the percent is 10.", working: "The numbers match."}
      - {of: [stop-at-ten-or-one-percent], says: "Dividing by ten is what percent tells you to do.", working: "That's the first thing we learned."}
      - {of: [percentage-is-the-amount], says: "I don't need to divide. 10% is just 10.", working: "It says so in front of the sign."}
  - ask: Can a percentage of an amount be more than the amount?
    phrasings:
      - Should the answer be smaller than the number you started with?
      - Is a percent of a number always less than the number?
      - Can the part be bigger than the whole?
      - Does finding a percentage make a number smaller?
      - Could your answer be bigger than the total?
      - Could a percent of something be bigger than the thing itself?
    stances:
      - {of: [percent-counts-hundredths], says: "It's less than the amount, unless it's 100% or more.", working: "It's only part of it."}
      - {of: [percentage-is-the-amount], says: "It's usually less than the amount, unless the amount is small.", working: "It just depends on the percent number."}
      - {says: "It comes out less than the amount.", working: "I'm dividing."}
  - ask: Can you use a calculator for percentages?
    phrasings:
      - What would you type into a calculator?
      - Do you use the percent button?
      - Do you work percentages out in your head?
      - Which buttons would you press?
      - Do you need a calculator for percents?
    stances:
      - {says: "I do them in my head or on paper.", working: "We aren't allowed calculators yet."}
  - ask: Does a bigger percentage give you more of the same amount?
    phrasings:
      - What happens to the answer as the percent gets bigger?
      - Is a higher percentage always a larger part of a number?
      - Would you rather have a big percent or a small percent of some money?
      - If I double the percentage, what happens to the answer?
      - Does a smaller percent give a smaller answer?
      - Does changing the percent change the answer?
      - Is 20% of a number more or less than 10% of it?
      - Would 30% or 50% of something be more than 5% of it?
    stances:
      - {of: [divide-by-the-percentage], says: "A bigger percent comes out smaller.", working: "You're dividing by a bigger number."}
      - {of: [stop-at-ten-or-one-percent], says: "It comes out the same, for the ones I've tried.", working: "I do the same thing to the amount each time."}
      - {says: "A bigger percent comes out bigger.", working: "20% is twice as much as 10%."}
  - ask: Does the whole amount matter?
    phrasings:
      - Is the same percentage always the same amount?
      - Does a percent depend on what it is a percent of?
      - If the amount doubles, what happens to the percentage of it?
      - Is 10%, 20% or 50% of one number the same as of another?
      - Do you need to know the total to find a percent?
      - Does it matter what number you start with?
      - Is 10% always the same amount?
      - Is 50% always the same number?
      - Is 25% of anything always 25?
      - Does 20% always mean 20 things?
      - Is 10% of a big number the same as 10% of a little one?
    stances:
      - {of: [percentage-is-the-amount], says: "The same percent is the same number, whatever it's of.", working: "10% is 10."}
      - {says: "The same percent of a bigger amount comes out bigger.", working: "There's more to split up."}
  - ask: What is 100% of a number?
    phrasings:
      - What does 100% mean?
      - Is 100% all of it?
      - How much is 100 percent of something?
      - What do you get if you take 100% of an amount?
      - What percent is the whole thing?
    stances:
      - {of: [percent-counts-hundredths], says: "100% is all of it, so you get the number you started with.", working: "It's a hundred out of a hundred."}
      - {of: [divide-by-the-percentage], says: "People say 100% for all of it, but in a sum I divide by 100.", working: "It's like dividing by 10 for 10%."}
      - {of: [stop-at-ten-or-one-percent], says: "People say 100% for all of it, but in a sum I divide by ten.", working: "That's what I do when I see percent."}
      - {of: [percentage-is-the-amount], says: "People say 100% for all of it, and in a sum it's 100.", working: "It says so in front of the sign."}
  - ask: Can a percentage be more than 100?
    phrasings:
      - Can you have over 100%?
      - Is there such a thing as 150% or 200%?
      - What is the biggest percent there is?
      - Do percentages stop at 100?
      - What does more than 100% mean?
    stances:
      - {says: "I've seen ones like 200%, so they can go over a hundred.", working: "It was on the zoom on our computer."}
  - ask: How do you turn a percentage into a fraction or a decimal?
    phrasings:
      - How are percents and fractions related?
      - Is a percent a kind of fraction?
      - How do you write a percent as a decimal?
      - How do you change a decimal into a percentage?
      - What is the link between percentages and decimals?
    stances:
      - {says: "You put it over a hundred, so 30% is 30/100, or 0.3.", working: "We matched them up on cards."}
  - ask: Can knowing 10% help you find other percentages?
    phrasings:
      - How do you get from 10% to 20% or 30%?
      - If you know 10%, how do you find 5%?
      - Is 20% double 10%?
      - Is 5% half of 10%?
      - What do you do after you have found 10%?
      - If you know 10%, how can you get 20%?
      - Once you have 10%, how would you work out 30%?
    stances:
      - {of: [percent-counts-hundredths], says: "Once I've got 10%, I double it for 20%, or halve it for 5%.", working: "Twice the percent is twice as much."}
      - {of: [percentage-is-the-amount], says: "20% is double 10% and 5% is half of it, but I don't need that.", working: "They're just 20, 10 and 5."}
      - {says: "I don't build one from another. I go back to the amount and divide.", working: "It only takes one step."}
  - ask: What does "of" mean in a percentage question?
    phrasings:
      - What does the word of tell you to do?
      - Does of mean multiply?
      - Is of the same as times?
      - Which operation is of?
      - What is the word of for?
    stances:
      - {says: "It tells you which amount the question is about.", working: "The amount comes straight after it."}
  - ask: How can you check a percentage answer?
    phrasings:
      - How would you know if a percentage is reasonable?
      - Do you estimate percentages first?
      - How could you check it?
      - Is there a way to test your answer?
      - How do you know if your answer is a sensible size?
    stances:
      - {of: [percent-counts-hundredths], says: "I compare it with half. Under 50% should be less than half of the amount.", working: "50% is easy to picture."}
      - {says: "I do it again and see if I get the same.", working: "If it's the same twice, I didn't slip."}
  - ask: Where do you see percentages in real life?
    phrasings:
      - When would you use percents outside school?
      - Give me an everyday example of a percentage.
      - Why are percentages useful?
      - Have you seen percents in shops?
      - Who uses percentages?
    stances:
      - {says: "On sale signs, and on the battery on a phone.", working: "Ours is always on about 10%."}
  - ask: Are percentages easy or hard for you?
    phrasings:
      - Do you like percentages?
      - How confident are you with percents?
      - Which percentages do you find easiest?
      - What do you find tricky about percent?
      - Are you good at percentages?
    stances:
      - {says: "They're all right. 10% is the easiest.", working: "We practised that one the most."}
