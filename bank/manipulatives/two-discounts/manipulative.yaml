title: Two discounts in a row
sentence: My students think that 20% off and then 30% off is 50% off.
misconception: discounts-add
standard: 7.RP.A.3
picture: A $100 shirt, and its price as 100 squares. The sale cuts columns off, and the coupon cuts rows off what is left. A dashed corner marks the dollars that adding the percentages takes off twice.
height: 276
controls:
  first: {label: Sale, values: [0, 5, 10, 15, 20, 25, 30, 40, 50, 60, 70, 75, 80], start: 0, unit: "%"}
  second: {label: Coupon, values: [0, 5, 10, 15, 20, 25, 30, 40, 50, 60, 70, 75, 80], start: 0, unit: "%"}
predict:
  ask: A shirt is {first}% off. A coupon then takes {second}% off the sale price. What percent off is that in all?
  at: {first: 20, second: 30}
  number: shown('off')
  unit: "%"
  options:
    - {say: "Less than {first}% + {second}%", when: "shown('off') < first + second"}
    - {say: "Exactly {first}% + {second}%", when: "shown('off') == first + second"}
    - {say: "More than {first}% + {second}%", when: "shown('off') > first + second"}
  do: Drag the orange dot left to {first}% off. Then drag the blue dot up to {second}% off.
  why: Why can the coupon not take off the squares in the dashed corner?
  because: The coupon takes {second}% of what is left after the sale, not {second}% of the whole price. Adding the percentages counts the dashed corner twice, but the sale has already taken those dollars off. They cannot come off again.
challenges:
  - {ask: Take half off in the sale and half off with the coupon. Is the shirt free?, goal: first == 50 and second == 50}
  - {ask: Use the same percentage twice to pay exactly $64., goal: first == 20 and second == 20}
  - {ask: Use both discounts to get exactly 40% off in all., goal: first > 0 and second > 0 and (100 - first) * (100 - second) == 6000}
probe:
  belief: shown('off') == first + second
  invariants:
    - {exact: shown('off'), equals: first + second - first * second / 100}
    - {exact: shown('pay'), equals: 100 - shown('off'), within: 0.0051}
    - {exact: 100 * area('pay') / area('whole'), equals: 100 - shown('off')}
    - {exact: 100 * area('sale') / area('whole'), equals: first}
    - {exact: 100 * area('coupon') / (area('coupon') + area('pay')), equals: second}
    - {conserved: [area('pay'), area('sale'), area('coupon')], equals: area('whole')}
    - {exact: 100 * area('twice') / area('whole'), equals: first + second - shown('off')}
