title: Up, then down
sentence: My students think that going up 20% and then down 20% gets you back to where you started.
misconception: percent-changes-cancel
standard: 7.RP.A.3
picture: Three bars on one scale show an amount at the start, after a percentage rise, and after a percentage fall. A dashed line marks the starting amount.
height: 250
controls:
  amount: {label: Starting amount, values: [20, 40, 50, 60, 80, 100, 200, 500], start: 100}
  up: {label: Rise, range: [0, 50, 5], start: 0, unit: "%"}
  down: {label: Fall, range: [0, 50, 5], start: 0, unit: "%"}
predict:
  ask: A price of {amount} goes up {up}%, then down {down}%. Where does it end?
  at: {amount: 100, up: 20, down: 20}
  options:
    - {say: "Below {amount}", when: "shown('final') < amount"}
    - {say: "At exactly {amount}", when: "shown('final') == amount"}
    - {say: "Above {amount}", when: "shown('final') > amount"}
  do: Start at {amount}. Drag the middle bar to go up {up}%, then the bottom bar to go down {down}%.
  why: What is the rise a percentage of? What is the fall a percentage of? Why does that matter?
challenges:
  - {ask: Go up 50% and then down 50%., goal: up == 50 and down == 50}
  - {ask: "Go up and down by the same percentage, and end 9% below the start.", goal: up == 30 and down == 30}
  - {ask: Find a rise and a fall that bring you exactly back to the start., goal: up > 0 and (100 + up) * (100 - down) == 10000}
probe:
  belief: up != down or shown('final') == amount
  invariants:
    - {exact: shown('after-rise'), equals: amount + amount * up / 100}
    - {exact: shown('final'), equals: amount * (100 + up) * (100 - down) / 10000}
    - {exact: width('peak') / width('start'), equals: (100 + up) / 100}
    - {exact: width('fall') / width('peak'), equals: down / 100}
    - {conserved: [width('end'), width('fall')], equals: width('peak')}
    - {exact: width('end') / width('start'), equals: 1 - (up / 100) ** 2, when: up == down}
matching:
  needs:
    - '^(?!.*(?:(?:in)?to an? (?:percent|decimal|fraction)|convert))'
    - '%|per ?cent|price|wage|mark.?up'
    - '\bup\b|\bdown\b|increas|decreas|\bris|\brose|rais|fall|\bfell|drop|gain|los[est]|discount|mark|\boff\b|\bcut|reduc|chang|cancel|undo|revers|\bback\b|\badd|successive|multiplier|gr[eo]w|shr[aiu]nk|recover|climb|\bsale|\bplus\b|\+|original|\bsame\b|\beven\b|hike|slash|jump|crash|inflat'
  numbers:
    - '(?:\$|£|€|from |starts? at |price of ){amount}(?! ?(?:%|per ?cent))'
    - '^\D*(?:[$£€]\d+\D*)?(?:down|decreas|fall|fell|drop|los|cut)\w*(?: by| of)? {down} ?(?:%|per ?cent)\D+{up} ?(?:%|per ?cent)'
    - '{down} ?(?:%|per ?cent) (?:pay |price )?(?:off|decrease|fall|drop|loss|cut|discount)\D+{up} ?(?:%|per ?cent)'
    - '{up} ?(?:%|per ?cent)\D+{down} ?(?:%|per ?cent)'
    - '^[^%]*?(?={up} ?(?:%|per ?cent)){down} ?(?:%|per ?cent)(?!.*\d ?(?:%|per ?cent))'
  phrasings:
    - percentage increase and decrease
    - Students think a 10% rise and a 10% fall cancel out
    - up 50% then down 50% is back to the start
    - successive percentage changes
    - They undo a 25% increase by taking off 25%
    - A $80 jacket is marked up 20% and then discounted 20%, and they say it costs $80 again
    - Kids add and subtract percents as if they were plain numbers
    - Why doesn't the same percent decrease reverse a percent increase?
    - They forget that the second percentage change is of the new amount
    - percent change
    - A share gains 30 percent and then loses 30 percent, so my class thinks you break even
    - markup followed by a discount of the same percent
    - using multipliers for repeated percentage change
    - My pupils think a pay rise and a pay cut of the same percentage leave the wage unchanged
    - the whole changes after a percent increase
    - A bike costs $200, rises 30% and then falls 30%, and Drew says it is $200
    - They say that a 40% loss is made good by a 40% gain
    - Let them raise a price by a percentage and then cut it by the same percentage
    - The shop puts prices up by a fifth, 20%, before a 20% off sale, and they think nothing has changed
    - plus ten percent, minus ten percent, no change
    - A town's population shrinks 15% one year and grows 15% the next
    - They take both percentages of the original amount
    - Why do you end up with less than you started with after equal percent changes?
    - Adding 20% tax and then using a 20% coupon gives the ticket price, they think
    - 1.1 × 0.9 is not 1, so a 10% increase and decrease do not cancel
    - My investing club thinks that a crash and a rebound of the same percent leave you even
    - To reverse a percentage increase they just subtract that percentage
    - two percent changes in a row
    - Rent went up 5 per cent and came down 5 per cent, and they expect the old rent
    - a bar model of a percentage rise followed by a fall
    - 50 plus 20% is 60, so 60 minus 20% is 50, wrote Dev
    - My card lost half its value and then gained 50%, so they say I am whole again
    - The boss cuts wages by a tenth and later raises them by a tenth, and they call that fair
    - They think that what a percentage puts on, the same percentage takes off
    - 100 goes to 110 and then they are amazed to land on 99
    - A coat goes up a quarter in price and is then a quarter off
    - They miss that the base of the percentage is different the second time
    - Attendance dropped 30% and then rose 30%, so it has recovered, they say
    - What percent gain makes up for a 20% loss?
    - Prices were hiked before Black Friday and slashed by the same rate
    - Could they grow a bar by some percent and shrink it by that percent?
    - +15% then -15% equals 0%
    - We ran a pretend shop, put everything up 25% and then held a 25% sale. They were certain the till was wrong when we took less than before.
    - 200 + 10% = 220, so 220 - 10% = 200
    - 40 plus 50% is 60, so 60 take away 50% has to be 40
    - They add 10% to get 330 and expect taking off 10% to give 300
    - a markup and then a markdown
