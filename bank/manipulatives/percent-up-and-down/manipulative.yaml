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
  number: shown('final')
  options:
    - {say: "Below {amount}", when: "shown('final') < amount"}
    - {say: "At exactly {amount}", when: "shown('final') == amount"}
    - {say: "Above {amount}", when: "shown('final') > amount"}
  do: Start at {amount}. Drag the middle bar to go up {up}%, then the bottom bar to go down {down}%.
  why: What is the rise a percentage of? What is the fall a percentage of? Why does that matter?
  because: A percentage is always a percentage of something. The rise is {up}% of the starting price, but the fall is {down}% of the new, higher price. Each 1% is worth more on the way down, so equal percentages do not cancel.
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
