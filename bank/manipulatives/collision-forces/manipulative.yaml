title: Truck meets car
sentence: My students think that in a collision the heavier vehicle pushes harder.
misconception: heavier-pushes-harder
standard: MS-PS2-1
picture: A truck rolling into a car. Each has a matching spring for a bumper, and an arrow shows the push on each.
height: 206
controls:
  bump: {label: Way through the bump, range: [0, 100, 10], start: 0, unit: "%", play: true}
  truck: {label: Mass of the truck, values: [1000, 1500, 2000, 3000, 4000, 5000, 8000, 10000, 20000], start: 5000, unit: kg}
  car: {label: Mass of the car, values: [500, 800, 1000, 1200, 1500, 2000], start: 1000, unit: kg}
predict:
  ask: A {truck} kg truck rolls into a {car} kg car. For every 100 N that the truck pushes on the car, how hard does the car push back?
  at: {truck: 5000, car: 1000, bump: 50}
  number: 100 * shown('on-truck') / shown('on-car') if shown('on-car') > 0 else 100
  unit: N
  options:
    - {say: Under 100 N for every 100 N, when: "shown('on-car') > shown('on-truck')"}
    - {say: Over 100 N for every 100 N, when: "shown('on-car') < shown('on-truck')"}
    - {say: 100 N for every 100 N, when: "shown('on-car') == shown('on-truck')"}
  do: With the truck at {truck} kg and the car at {car} kg, press Play or drag the truck to {bump}% of the bump.
  why: Compare the two springs, then the two speeds. Why does the lighter vehicle come off worse in a crash?
  because: A push is something that two things do to each other, so it is the same size on both. That is why the matching springs squash by the same amount. The same force changes the speed of a small mass more than that of a big one, so the lighter vehicle gets the bigger jolt.
challenges:
  - {ask: Make the car heavier than the truck and pause halfway through the bump., goal: car > truck and bump == 50}
  - {ask: Make the push on the truck as large as you can., goal: truck == 20000 and car == 2000 and bump == 50}
  - {ask: Finish the bump with the truck at rest., goal: truck == car and bump == 100}
probe:
  belief: truck <= car or shown('on-car') == 0 or shown('on-car') > shown('on-truck')
  invariants:
    - {exact: shown('on-car'), equals: shown('on-truck')}
    - {exact: shown('on-car'), equals: sqrt(0.4 * truck * car / (truck + car)) * sin(1.8 * bump), within: 0.051}
    - {conserved: [dx('on-car'), dx('on-truck')], equals: 0}
    - {exact: dx('on-car') / 5, equals: shown('on-car'), within: 0.051}
    - {exact: width('spring-b'), equals: width('spring-c')}
    - {exact: (truck * shown('truck-speed') + car * shown('car-speed')) / (truck + car), equals: 2 * truck / (truck + car), within: 0.051}
    # The centre of mass rolls steadily on.
    - exact: (truck * (right('truck') - 118) + car * (left('car') - 176)) / (truck + car)
      equals: max(30, min(96, 260 * pi * truck / (truck + car) * sqrt(truck * car / (truck + car) / 100000))) * bump / 100
