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
matching:
  needs:
    - 'colli[ds]|crash|\bn3l?\b|3rd law|third law|newton\W?s? (?:3|third)|action.{1,20}reaction|equal and opposite|(?:force|interaction) pairs?|push\w* (?:\w+ )?(?:back|off|harder)|\bhit|bump|smash|slam|splat|strik|struck|\bram(?:s|med)?\b|impact|head.on|rear.end|wind(?:screen|shield)|tackl|(?:runs?|ran|rolls?|drives?|backs?|knock\w*) into|each other|exert|truck|lorry|(?:push|pull)\w* on .*(?:push|pull)\w* on|forces? (?:on|from) .*\b(?:than|as|back|same|equal)\b|(?:more|bigger|greater|larger|less|smaller|same|equal) force|\b(?:bus|train|bat|racket|hammer|punch\w*|kick\w*|bounc\w+|clash\w*|wreck\w*)\b'
    - 'force|\bn3l?\b|push|hard|exert|(?:3rd|third) law|newton|reaction|equal and opposite|truck|lorry|arrow|\d ?k?n\b|sensor|feel|heav|mass'
  numbers:
    - '{truck}[ -]?kg (?:\w+ )?(?:truck|lorry|bus|van|suv)\D*{car}[ -]?kg'
    - '{car}[ -]?kg (?:\w+ )?car\D*{truck}[ -]?kg'
    - '(?:truck|lorry|bus|van)\D{0,12}{truck} ?kg\D*{car} ?kg'
    - '{truck}[ -]?kg (?:truck|lorry|bus|van|suv)'
  phrasings:
    - Newton's third law
    - forces in a collision
    - Students say the truck hits the car harder than the car hits the truck
    - action and reaction forces are equal and opposite
    - A 4000 kg lorry crashes into a 1000 kg car and they think the car feels four times the force
    - Kids believe the bigger object exerts the bigger force when two things collide
    - bug on a windshield, which feels more force?
    - They think a parked car cannot push back on the one that hits it
    - third law force pairs
    - My class says the small car is more damaged in the crash so the force on it must be larger
    - two carts with different masses collide, compare the forces
    - Same force but different acceleration in a collision
    - They think the moving object pushes harder than the one it bumps into
    - a heavy player tackles a light one, who exerts more force?
    - Show that a heavy and a light vehicle push on each other equally
    - Liam says a train hitting a shopping trolley exerts far more force than it gets back
    - In a head-on crash between an SUV and a small car they always draw a bigger arrow from the SUV
    - They can state the third law, but don't believe it when one object is much more massive
    - Let them change the masses of two vehicles and watch both force arrows during the impact
    - A fly splats on a lorry and they say that the lorry feels next to no force
    - A linebacker runs into a little kicker, and the class says he hits harder than he is hit
    - An adult and a child on skates push off each other, and they think the adult pushes more
    - force sensors on two colliding trolleys give mirror-image graphs
    - The bat hits the ball harder than the ball hits the bat, they tell me
    - Whoever is bigger or faster wins the force contest, in their minds
    - every action has an equal and opposite reaction
    - A 2 tonne pickup smashes into a 500 kg buggy and Eva gives the buggy the larger force
    - interaction pairs when things bump together
    - The car gets crushed and the truck is barely scratched, so how can the forces be the same?
    - dodgems of different weights knocking into each other
    - The coach puts a greater force on the moped than the moped puts on the coach, he says
    - A mosquito meets a speeding train and nobody accepts that the train is pushed just as much
    - The hammer must push on the nail more than the nail pushes on the hammer, they argue
    - When a sumo wrestler barges into a child, they say that only the child gets a shove
    - The van gives the hatchback 6000 N, so the hatchback gives the van about 2000 N, wrote Kit
    - A bowling ball scatters a pin and they conclude that the pin barely pushed back
    - They think the winner of a smash is the one that delivered the greater force
    - Newton 3 with unequal masses
    - Do a bus and a bicycle feel the same size of force when they meet?
    - They muddle the damage done with the force felt
    - A big ice hockey player checks a small one, and they draw one long arrow and one short
    - My foot acts on the ball, but they deny that the ball acts equally on my foot
    - two bumper cars, one loaded with adults and one with a toddler
    - N3 and N3L force pairs
    - We argued for a whole period about a bin lorry hitting a scooter. They can chant the law, but deep down they are sure that the big one dishes out more than it takes.
