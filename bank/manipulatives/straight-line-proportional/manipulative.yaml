title: Is this line proportional?
sentence: My students think that any straight line graph is proportional, even if it misses the origin.
misconception: any-line-is-proportional
standard: 7.RP.A.2a
picture: A taxi drives along the bottom of a graph of its fare. Each fare is a bar, made of the starting fee and the charge for distance. A dashed line from the origin shows what the fares would be if they were proportional to the 2 km fare.
height: 296
controls:
  distance: {label: Distance, range: [0, 6, 1], start: 2, unit: km}
  fee: {label: Starting fee, range: [0, 6, 1], start: 4, unit: dollars}
  rate: {label: Dollars for each km, values: [0.5, 1, 1.5, 2], start: 1}
predict:
  ask: A taxi charges ${fee} to start, then ${rate} for each km. Its graph is a straight line. Is the fare proportional to the distance?
  at: {distance: 6, fee: 4, rate: 1}
  options:
    - {say: "Yes, it is proportional", when: "shown('now') == shown('first')"}
    - {say: "No, it is not proportional", when: "shown('now') != shown('first')"}
  do: Keep the fee at ${fee} and the rate at ${rate}. Drive the taxi to {distance} km, and compare fare ÷ distance.
  why: Which part of the fare grows with the distance, and which does not? What does 0 km cost?
  because: Proportional means that twice the distance costs twice as much, so fare ÷ distance never changes. A starting fee is paid only once, and does not grow with the ride. A straight line is proportional only if it goes through the origin, where 0 km costs $0.
challenges:
  - {ask: Drive the taxi to where the line meets the fare axis., goal: distance == 0}
  - {ask: Make the fare proportional to the distance., goal: fee == 0}
  - {ask: "Make 2 km cost $4, with a line that is not proportional.", goal: fee > 0 and fee + 2 * rate == 4}
probe:
  belief: distance == 0 or shown('now') == shown('first')
  invariants:
    - {exact: shown('now'), equals: rate + fee / distance, within: 0.0051, when: distance > 0}
    - {exact: shown('first'), equals: rate + fee / 2}
    - {exact: height('ride') / height('first'), equals: (fee + rate * distance) / (fee + rate * 2)}
    - {exact: dy('fare') / dx('fare') * 48 / 10, equals: rate}
    - {exact: bottom('guess') - bottom('fare'), equals: 10 * fee, when: distance != 2 and fee > 0}
    - {exact: dy('guess') / dx('guess') * 48 / 10, equals: shown('first'), when: distance != 2 and fee > 0}
