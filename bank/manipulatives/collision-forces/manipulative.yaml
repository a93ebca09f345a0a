title: Truck meets car
sentence: My students think that in a collision the heavier vehicle pushes harder.
misconception: heavier-pushes-harder
standard: MS-PS2-1
picture: A truck bumping a car through two matching springs, with an arrow for the force on each and a graph of both forces.
height: 350
controls:
  bump: {label: Way through the bump, range: [0, 100, 10], start: 0, unit: "%", play: true}
  truck: {label: Mass of the truck, values: [1000, 1500, 2000, 3000, 4000, 5000, 8000, 10000, 20000], start: 5000, unit: kg}
  car: {label: Mass of the car, values: [500, 800, 1000, 1200, 1500, 2000], start: 1000, unit: kg}
predict:
  ask: A truck of {truck} kg rolls into a parked car of {car} kg. Which pushes harder, {bump}% of the way through the bump?
  at: {truck: 5000, car: 1000, bump: 50}
  options:
    - {say: The truck pushes harder on the car, when: "shown('on-car') > shown('on-truck')"}
    - {say: The car pushes harder on the truck, when: "shown('on-car') < shown('on-truck')"}
    - {say: The two forces are the same size, when: "shown('on-car') == shown('on-truck')"}
  do: With the truck at {truck} kg and the car at {car} kg, press Play or drag the dot to {bump}% of the bump.
  why: Compare the two forces, then the two changes in speed. Why does the lighter vehicle come off worse in a crash?
challenges:
  - {ask: Make the car heavier than the truck and pause in the middle of the bump., goal: car > truck and bump == 50}
  - {ask: Make the force on the truck as large as you can. What is the force on the car?, goal: truck == 20000 and car == 2000 and bump == 50}
  - {ask: Finish the bump with the truck at rest., goal: truck == car and bump == 100}
probe:
  belief: truck <= car or shown('on-car') == 0 or shown('on-car') > shown('on-truck')
  invariants:
    - {exact: shown('on-car'), equals: shown('on-truck')}
    - {exact: shown('on-car'), equals: sqrt(0.4 * truck * car / (truck + car)) * sin(1.8 * bump), within: 0.051}
    - {conserved: [dx('on-car'), dx('on-truck')], equals: 0, when: 0 < bump < 100}
    - {exact: dx('on-car') / 4, equals: shown('on-car'), when: 0 < bump < 100, within: 0.051}
    - {exact: width('spring-b'), equals: width('spring-c')}
    - {exact: (truck * shown('truck-speed') + car * shown('car-speed')) / (truck + car), equals: 2 * truck / (truck + car), within: 0.051}
    - exact: (truck * (right('truck') - 104) + car * (left('car') - 160)) / 110 / (2 * truck)
      equals: pi * sqrt(truck * car / (truck + car) / 100000) * bump / 100
