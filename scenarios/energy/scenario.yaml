title: Energy, speed and height
subject: physics
age: 13
misconception: energy-proportional-to-speed
beliefs:
  - {id: energy-is-conserved, label: "Energy is only moved about, and kinetic energy goes with speed squared"}
  - {id: energy-proportional-to-speed, label: "Kinetic energy goes up in step with speed, double for double"}
  - {id: steeper-ramp-faster-finish, label: "From the same height, a steeper slope gives more speed"}
  - {id: energy-gets-used-up, label: "Energy is spent on making things happen, and then it is gone"}
sound: energy-is-conserved
opening_working: They're going just as fast, so it comes down to the mass. The heavier one is harder to stop.
understands: Try changing a speed, a mass or a height, comparing two ramps, a swing or a U-shaped track, or asking where the energy goes.
examples:
  - A car doubles its speed. What happens to its kinetic energy?
  - A bike brakes and stops. Where does its energy go?
  - What is kinetic energy?
transfer: Two smooth slides start from one platform, one steep and one gentle. Compare the speeds at the bottom. How much higher must the platform be to double them?
openings:
  - {kind: masses, thing: "{ball|trolley|cart}", one: "{1|2|3} kg", other: "{4|5|6} kg", speed: "{2..6} m/s"}
  - {kind: masses, thing: "{ball|trolley|cart}", one: "{5|6|8} kg", other: "{2|3|4} kg", speed: "{2..6} m/s"}
probes:
  - {kind: valley, thing: "{block|sledge}", height: "{2|3|4} m", side: gentler}
  - {kind: scale, thing: "{car|bike|ball}", factor: "{twice|3 times}", what: speed}
  - {kind: ramps, thing: "{block|sledge}"}
  - {kind: stop, thing: "{car|bike}"}
checks:
  - {kind: speeds, thing: runner, one: "{v=2|3} m/s", other: "{2*v} m/s", one_energy: "{30*v*v} J", choices: ["60 J", "2400 J"], say: "A runner has {30*v*v} J of kinetic energy at {v} m/s. How much does she have at {2*v} m/s?"}
  - {kind: scale, thing: train, factor: "{f=3 times|4 times}", what: speed, choices: [Just as much, Twice as much], say: "A train leaves a town and speeds up to {f} its earlier speed. How much kinetic energy does it have, compared with before?"}
  - {kind: ramps, thing: child, choices: [The gentler ramp], say: "Two frictionless water slides drop from one platform to one pool. One is a steep ramp and one is gentle. Which gives more speed at the bottom?"}
  - {kind: valley, thing: skier, height: "{h=5|8|10} m", side: gentler, say: "A skier starts from rest {h} m up a steep bank and glides up a gentle one opposite. With no friction or drag, how high does she get, compared with her start?"}
  - {kind: device, one: "{a=100|200} J", other: "{b=60|70} J", choices: [It has gone back to the battery], say: "A drill takes {a} J from its battery and does {b} J of useful work. What has become of the rest?"}
  - {kind: stop, thing: puck, choices: [It is stored in the puck as motion], say: "A puck slides across a floor and comes to rest. What has become of its kinetic energy?"}
lexicons:
  thing:
    role: subject
    entries:
      ball: {weak: true, also: [football, tennis ball, bowling ball, baseball]}
      object: {weak: true}
      car: {weak: true, also: [toy car]}
      truck: {weak: true, also: [lorry, van]}
      bus: {weak: true}
      train: {weak: true}
      bike: {weak: true, also: [bicycle]}
      cyclist: {weak: true}
      runner: {weak: true, also: [sprinter]}
      child: {weak: true, also: [kid, boy, girl]}
      dog: {weak: true}
      trolley: {weak: true}
      cart: {weak: true}
      block: {weak: true, also: [brick]}
      box: {weak: true, also: [crate]}
      book: {weak: true}
      rock: {weak: true, also: [stone]}
      marble: {weak: true}
      puck: {weak: true}
      sledge: {weak: true, also: [sled]}
      skier: {weak: true}
      skater: {weak: true, also: [skateboarder, skateboard]}
      roller coaster: {weak: true, also: [rollercoaster, coaster]}
  factor:
    role: setting
    entries:
      twice: {size: 2, also: [double, 2 times, 2x, factor of 2]}
      3 times: {size: 3, also: [triple, treble, 3x, factor of 3]}
      4 times: {size: 4, also: [quadruple, 4x, factor of 4]}
      5 times: {size: 5, also: [5x]}
      10 times: {size: 10, also: [10x]}
      half: {size: 1/2, also: [halve, halved, halves, halving]}
  # Named so that a change of energy is not taken for a change of speed.
  gain:
    role: setting
    after: [if, when, suppose]
    entries:
      the energy doubles: [energy doubles, energy is doubled, double the energy, double its energy, twice the energy, kinetic energy doubles, kinetic energy is doubled, double the kinetic energy, double its kinetic energy, twice the kinetic energy, ke doubles, double the ke]
  what:
    entries:
      speed: [fast, faster, velocity, quickly]
      mass: [heavy, heavier, weight, weighs, massive]
  # Named so that what is kept the same is not taken for what changes.
  kept:
    entries:
      the same speed: [same speed, same velocity, equal speed, speed the same, speed stays the same, speed constant, just as fast]
      the same mass: [same mass, same weight, equal mass, mass the same, mass stays the same, mass constant]
  # Named so that the half is not taken for a factor.
  track:
    entries:
      U-shaped track: [half-pipe, halfpipe, bowl, valley]
  outcome:
    entries:
      kinetic energy: [ke]
      braking distance: [stopping distance, to stop, skid, distance]
  friction:
    role: setting
    entries:
      with no friction: {weak: true, also: [no friction, frictionless, smooth, without friction, ignore friction, ignoring friction, no air resistance, ignore air resistance, without air resistance, no friction or air resistance, friction-free, "wasn't any friction"]}
      with friction: [rough, there is friction, there was friction, "there's friction", with air resistance, add friction, in real life]
  side:
    after: [up, other, far, opposite, second, climbs]
    entries:
      just as steep: [equally steep]
      gentler: [gentle, shallow, shallower, less steep, flatter, longer]
      steeper: [steep]
kinds:
  scale:
    title: Change the speed or the mass
    slots:
      thing: {type: thing, default: object, label: Object}
      factor: {type: factor, label: Now has}
      what: {type: what, label: The}
      outcome: {type: outcome, default: kinetic energy, label: Ask about}
    says: The {thing} now has {factor} the {what}, and nothing else changes. What happens to its {outcome}?
    wordings:
      all:
        - The ball now has 3 times the speed, and nothing else changes. What happens to its kinetic energy?
        - A car doubles its speed. What happens to its kinetic energy?
        - If you go twice as fast, do you have twice the energy?
        - What if I halve the velocity?
        - How does the energy change when the mass is tripled?
        - Two identical bikes, and one is going three times as fast. How much more energy does it have?
        - Same speed but twice as heavy. How many times the KE?
        - At double the speed, how much further does a car take to stop?
        - What does doubling the speed do to the braking distance?
        - What if the mass is doubled?
        - What if the speed is doubled?
        - If you double the speed, does the kinetic energy double?
        - What happens to the kinetic energy when the speed is tripled?
        - Does twice the mass give twice the kinetic energy?
        - Same mass, but one is moving twice as fast. Compare their energies.
        - By what factor does the KE change if the velocity doubles?
        - Is a crash at twice the speed twice as much energy?
  speeds:
    title: Compare two speeds
    slots:
      thing: {type: thing, default: object, label: Object}
      one: {type: speed, label: One speed}
      one_energy: {type: energy, near: one, default: "", label: Its energy then}
      other: {type: speed, label: The other speed}
      other_energy: {type: energy, near: other, default: "", label: Or its energy then}
      mass: {type: mass, default: "", label: Mass}
      offered: {type: factor, default: "", label: Someone's guess}
      outcome: {type: outcome, default: kinetic energy, label: Ask about}
    says: The same[[ {mass}]] {thing} goes at {one}[[ with {one_energy}]], and then at {other}[[ with {other_energy}]]. How does its {outcome} compare?[[ Is it {offered} as much?]]
    wordings:
      all:
        - The same car goes at 10 m/s, and then at 20 m/s. How does its kinetic energy compare?
        - A bike speeds up from 3 m/s to 9 m/s. How many times more energy does it have?
        - A cart has 8 J at 2 m/s. How much does it have at 4 m/s?
        - How much more energy does a car have at 60 mph than at 30 mph?
        - Two identical balls roll at 2 m/s and 5 m/s. Which has more kinetic energy?
        - Compare the stopping distance at 20 mph and 40 mph.
        - A truck slows from 80 km/h to 40 km/h. What happens to its energy?
        - Is the energy at 20 m/s double the energy at 10 m/s?
        - At 5 m/s a runner has 800 J. What about at 10 m/s?
  ramps:
    title: A steep ramp and a gentle one
    slots:
      thing: {type: thing, default: object, label: Object}
      one: {type: degrees, default: "", label: One slope}
      other: {type: degrees, default: "", label: The other slope}
      height: {type: length, default: "", label: Height}
      friction: {type: friction, default: with no friction, label: Friction}
    says: The {thing} goes down a steep ramp and a gentle one[[ ({one} and {other})]] from the same height[[ of {height}]], {friction}. Which gives more speed at the bottom?
    wordings:
      all:
        - The block goes down a steep ramp and a gentle one from the same height, with no friction. Which gives more speed at the bottom?
        - Two slides are the same height but one is steeper. Which are you going faster on at the end?
        - Does a steeper slope make the ball faster at the bottom?
        - Two frictionless ramps are 2 m high, at 30 degrees and 60 degrees. Compare the final speeds.
        - Does the angle of the ramp affect the final speed?
        - A marble rolls down a long shallow ramp and a short steep one of equal height. Which has more kinetic energy at the bottom?
        - If I make the hill steeper but keep the height the same, what happens to the speed at the bottom?
        - Does steepness matter for how fast it ends up?
        - Does a longer ramp give a faster speed?
        - Which is going faster at the end, the one on the steep slope or the shallow slope?
        - Same height, different slopes. Do they have the same speed at the bottom?
        - Is the speed at the bottom the same on a gentle ramp?
        - Does the ball get more energy from a steeper ramp?
        - One ramp is steep and one is gentle, but they're the same height. Which ball ends up going faster?
        - Is a steep slide faster at the bottom than a gentle one of the same height?
        - "Steep hill or gentle hill, both equally high: which gives the greater final speed?"
  valley:
    title: Down one side and up the other
    slots:
      thing: {type: thing, default: object, label: Object}
      height: {type: length, default: "", label: Height}
      side: {type: side, default: just as steep, label: The far side is}
      friction: {type: friction, default: with no friction, label: Friction}
    says: The {thing} is let go[[ {height} up]] on a U-shaped track, {friction}. The far side is {side}. How high does it get there?
    wordings:
      all:
        - The block is let go 2 m up on a U-shaped track, with no friction. The far side is gentler. How high does it get there?
        - A skater drops into a frictionless half-pipe. How high will she go on the other side?
        - A ball rolls down a steep ramp and up a gentle one. Does it reach the same height?
        - I release a marble from 30 cm in a smooth bowl. How far up the opposite side does it go?
        - Will a roller coaster get back up to the height it started from?
        - It goes down one hill and then up a steeper one. What height does it reach?
        - A ball is let go on one side of a smooth valley. Will it get as high as it started?
        - Does it go higher, lower or to the same height on the far ramp?
        - A sledge goes down a 10 m hill with no friction. How high can it climb on the next hill?
  stop:
    title: Where the energy goes
    slots:
      thing: {type: thing, default: object, label: Object}
      energy: {type: energy, default: "", label: Kinetic energy}
    says: A moving {thing}[[ with {energy}]] slows down and stops. What has happened to its energy?
    wordings:
      all:
        - A moving car with 500 J slows down and stops. What has happened to its energy?
        - A bike brakes and stops. Where does its energy go?
        - When a ball stops rolling, where is the kinetic energy?
        - A box slides to a halt. Does its energy still exist?
        - What happens to the energy when it stops?
        - A rock hits the ground and stays there. Where did the 40 J go?
        - A car crashes into a wall. Is the energy gone?
        - Where does the energy go when a car brakes?
        - What happens to a bus's kinetic energy when it brakes?
        - Where does the energy go in a crash?
        - What happens to the energy when a ball lands and doesn't bounce?
        - After a ball has finished bouncing, where's the energy?
        - Once it has stopped moving, does the energy still exist?
        - A puck slows down because of friction. What happens to its kinetic energy?
        - Where has the energy gone when the swing comes to rest?
        - A train pulls into the station. What became of its energy?
  kinetic:
    title: Work out a kinetic energy
    slots:
      thing: {type: thing, default: object, label: Object}
      mass: {type: mass, label: Mass}
      speed: {type: speed, label: Speed}
    says: The {thing} has a mass of {mass} and moves at {speed}. What is its kinetic energy?
    wordings:
      all:
        - The ball has a mass of 2 kg and moves at 3 m/s. What is its kinetic energy?
        - Calculate the KE of a 1000 kg car going 20 m/s.
        - How much energy does a 4 kg cart have at 5 m/s?
        - How many joules for 6 kg at 2 m/s?
  both:
    by_cues: true
    slots:
      thing: {type: thing, default: object}
      heavier: {type: factor, cues: [mass, heavy, heavier, weight]}
      faster: {type: factor, cues: [speed, fast, faster, velocity]}
    says: The {thing} now has {heavier} the mass and {faster} the speed. What happens to its kinetic energy?
    wordings:
      all:
        - The ball now has twice the mass and half the speed. What happens to its kinetic energy?
        - What if I double the speed and halve the mass?
        - One car is half as heavy but goes twice as fast. Does it have the same energy?
        - Triple the mass and double the velocity. How many times the KE?
  offer:
    by_cues: true
    slots:
      thing: {type: thing, default: object}
      factor: {type: factor, cues: [speed, fast, faster, velocity, mass, heavy]}
      offered: {type: factor, cues: [energy, ke, distance, far]}
      what: {type: what, many: true}
      outcome: {type: outcome, default: kinetic energy}
    says: The {thing} now has {factor} the {what}. Does it have {offered} the {outcome}?
    wordings:
      all:
        - The ball now has twice the speed. Does it have 4 times the kinetic energy?
        - If I triple the speed, does the energy go up 3 times?
        - Is the energy four times bigger when a car goes twice as fast?
        - Does half the speed mean half the energy?
  masses:
    slots:
      thing: {type: thing, default: object, label: Object}
      one: mass
      other: mass
      speed: {type: speed, default: ""}
    says: One {thing} of {one} and another of {other} move at the same speed[[, {speed}]]. Which has more kinetic energy?
    wordings:
      all:
        - One ball of 2 kg and another of 5 kg move at the same speed, 3 m/s. Which has more kinetic energy?
        - A 1000 kg car and a 3000 kg truck go equally fast. Which has more energy?
        - Which has more KE at 4 m/s, 3 kg or 9 kg?
        - A 1 kg cart and a 4 kg cart are both rolling at 2 m/s. Who has the most energy?
  pair:
    slots: {one: mass, one_speed: speed, other: mass, other_speed: speed}
    says: "Which has more kinetic energy: {one} at {one_speed}, or {other} at {other_speed}?"
    wordings:
      all:
        - "Which has more kinetic energy: 2 kg at 4 m/s, or 4 kg at 2 m/s?"
        - A 1 kg ball goes at 6 m/s and a 3 kg ball goes at 2 m/s. Which has more energy?
        - Does a 50 kg runner at 8 m/s have the same KE as a 100 kg runner at 4 m/s?
  potential:
    slots: {thing: {type: thing, default: object, label: Object}, mass: mass, height: length}
    says: The {thing} has a mass of {mass} and is lifted {height}. How much potential energy does it gain?
    wordings:
      all:
        - The box has a mass of 2 kg and is lifted 3 m. How much potential energy does it gain?
        - What is the GPE of a 5 kg rock on a 10 m cliff?
        - A 1 kg book is on a shelf 2 m high. How much gravitational energy is stored?
  drop:
    slots: {thing: {type: thing, default: object, label: Object}, factor: factor, friction: {type: friction, default: with no friction}}
    says: The {thing} comes down from {factor} the height, {friction}. What happens to its energy and its final speed?
    wordings:
      all:
        - The ball comes down from twice the height, with no friction. What happens to its energy and its final speed?
        - If I drop it from 4 times as high, how much faster does it land?
        - Does doubling the height of the ramp double the speed at the bottom?
        - I lift a book three times as high. What happens to its potential energy?
        - What if the hill is half as tall?
  fall:
    slots: {thing: {type: thing, default: object, label: Object}, energy: {type: energy, default: "", label: Kinetic energy}, friction: {type: friction, default: with no friction, label: Friction}}
    says: The {thing} starts with[[ {energy} of]] potential energy and comes down {friction}. How much kinetic energy does it have at the bottom?
    wordings:
      all:
        - The ball starts with 100 J of potential energy and comes down with no friction. How much kinetic energy does it have at the bottom?
        - A rock has 50 J at the top of a cliff. How much does it have just before it lands?
        - Is the kinetic energy at the bottom equal to the potential energy at the top?
        - A roller coaster has 2000 J of GPE. What is its KE at the foot of the hill?
        - What happens to the energy of a ball as it falls?
        - Does all of the potential energy turn into kinetic energy going down a slide?
        - What happens to a sledge's energy as it slides down a hill?
        - Does a falling stone lose any energy on the way down?
        - It has 30 J at the top of a frictionless ramp. How many joules at the bottom?
        - Is the energy at the top of the hill the same as at the bottom?
        - Does it have as much energy at the bottom as it had at the top?
        - What happens to the potential energy when you drop a ball?
        - Where does the GPE go as it falls?
  swing:
    slots: {height: {type: length, default: "", label: Height}, friction: {type: friction, default: with no friction, label: Friction}}
    says: A pendulum is let go[[ from {height} up]], {friction}. How high does it swing?
    wordings:
      all:
        - A pendulum is let go from 20 cm up, with no friction. How high does it swing?
        - Will a pendulum swing back to the same height?
        - How high does a swing go on the other side?
        - Would a frictionless pendulum keep swinging forever?
  device:
    story: true
    slots: {one: energy, other: energy}
    says: A device's input and useful output are {one} and {other}. What happens to the rest of the energy?
    wordings:
      all:
        - A bulb takes in 100 J and gives out 10 J of light. What happens to the rest?
        - A motor is given 50 J and does 30 J of useful work. Where is the missing energy?
        - 200 J goes into a kettle and 150 J heats the water. How much is wasted, and where does it go?
        - A TV uses 80 J but only 20 J comes out as light and sound. Where did the rest go?
        - A lamp uses 60 J and gives 6 J of light. What happened to the other energy?
        - A heater takes in 400 J and 250 J is useful. What about the rest?
        - Of 90 J put into a machine, 30 J comes out as movement. Is the rest used up?
      one other _:
        - A drill takes in 100 J and 60 J is useful. Where do the other 40 J go?
        - A lamp gets 50 J and gives 5 J of light. What happened to the missing 45 J?
  heights:
    slots: {thing: {type: thing, default: object}, mass: {type: mass, default: ""}, one: length, other: length}
    says: "Where does the same {thing} have more potential energy: {one} up, or {other} up?"
    wordings: ["A 2 kg box is on a ledge 1 m high and an identical one is 3 m high. Compare their potential energy.", "Which has more GPE, a ball 5 m up or the same ball 10 m up?"]
unread:
  - What speed would give it double the energy?
  - How much faster must it go to have twice the energy?
  - What if you double both the mass and the speed?
  - A 2 kg ball has 100 J. How fast is it going?
  - A ball is dropped from 5 m. How fast does it land?
  - What is the momentum of a 2 kg ball at 3 m/s?
  - A 2 kg ball and a 4 kg ball are on the same shelf. Which has more potential energy?
  - What is the efficiency of a motor?
  - If the energy is four times bigger, what happened to the speed?
  - If the kinetic energy is halved, what happens to the speed?
  - How long does a 60 W bulb take to use 600 J?
  - What is power?
  - What is nuclear energy?
  - Which is renewable, wind or coal?
  - What is a force?
ideas:
  - ask: Can energy be used up?
    phrasings: ["Is the total amount the same at the end?", "Can energy be destroyed?", "Does energy ever disappear?", "What happens to energy after you use it?", "Is the total energy always the same?", "Can energy run out?", "Is energy ever lost?", "Where does used energy go?", "Can energy be created or destroyed?", "Can energy be created?", "Is the total amount of energy the same before and after?", "Is there less energy at the end than at the start?", "Jo says energy gets used up. Do you agree?", "Does moving use up energy?", "Is the energy gone?", "Does the energy still exist afterwards?", "What does it mean to use energy?", "Will the world's energy all be used one day?", "Kim says that energy gets used up when a car drives along. Is she right?"]
    stances:
      - {of: [energy-gets-used-up], says: "You can't make it from nothing, but once it has done its job it's gone, so there's less than before.", working: "That's why you have to keep charging things.", draws: "I'd draw a bar getting shorter and shorter."}
      - {says: "It can't be made or destroyed. It only moves or changes form, so the total stays the same.", working: "It usually ends up warming the surroundings.", draws: "I'd draw one bar splitting into pieces that add up to it."}
  - ask: What does conservation of energy mean?
    phrasings: ["State the law of conservation of energy.", "Have you heard of conservation of energy?", "What does conserved mean?", "Explain energy conservation.", "Why are we told to save energy?", "Is energy conserved?", "What does it mean to say that energy is conserved?"]
    stances:
      - {of: [energy-gets-used-up], says: "It's about not wasting energy, so that it doesn't all get used.", working: "Like switching the lights off."}
      - {says: "Energy can't be made or destroyed. We save it because it's hard to use again once it has spread out.", working: "It's all still there, just as warmth."}
  - ask: Where does energy come from?
    phrasings: ["Can you make energy out of nothing?", "Does a power station make new energy?", "Can a machine give out more energy than it takes in?", "Where does a moving car get its energy?"]
    stances:
      - {says: "You can't get it from nothing. It has to come from something like fuel, food or being high up.", working: "A car won't go without petrol."}
  - ask: What happens to the energy in a battery or fuel when it runs out?
    phrasings: ["Where is the energy from a flat battery?", "My phone dies. Where did its energy go?", "A car burns all its petrol. Does that energy still exist?", "What happens to the energy from food after you run?", "Where does the energy go when a torch is left on?", "What happens to the energy that goes into a light bulb?", "Does a kettle use up energy?", "When you get tired, where has your energy gone?", "What happens to the energy in wood when it burns?", "Does a lamp use up the energy from the battery?"]
    stances:
      - {of: [energy-gets-used-up], says: "It's been spent on making things work, and it isn't anywhere now.", working: "If it was still there, you could use it again."}
      - {says: "It has spread out into the surroundings, mostly as heat.", working: "Things get warm while they work."}
  - ask: Why does a bouncing ball not come back to the same height?
    phrasings: ["Why does each bounce get lower?", "Where does the energy go when a ball bounces?", "Why does a swing eventually stop?", "Why does a real pendulum slow down?", "Why is each hill on a roller coaster lower than the first?", "Why does a rolling ball stop?"]
    stances:
      - {of: [energy-gets-used-up], says: "It spends some energy all the time it's moving, until there's none left.", working: "Nothing can move for free."}
      - {says: "Some of its energy keeps going into heat and sound, so there's less left for moving.", working: "The air and the things it touches get a tiny bit warmer."}
  - ask: What does friction do to energy?
    phrasings: ["Does friction destroy energy?", "Why do brakes get hot?", "Why do your hands warm up when you rub them?", "What is wasted energy?", "Is heat a kind of energy?", "What does dissipated mean?", "What happens to the energy when you clap your hands?", "Does friction use up energy?", "Where does the heat go in the end?", "What happens to sound energy when the sound dies away?", "Is the wasted energy still there?"]
    stances:
      - {of: [energy-gets-used-up], says: "Rubbing wears the energy away. Things get warm for a bit, and then that's gone too.", working: "They go cold again, so it can't still be there."}
      - {says: "Rubbing turns movement energy into heat, which spreads out but is still energy.", working: "You can feel it when you rub your hands."}
  - ask: How does kinetic energy depend on speed?
    phrasings: ["Is kinetic energy proportional to speed?", "What does a graph of kinetic energy against speed look like?", "Does a faster object have more energy?", "What happens to the energy if it goes faster?", "Is the relationship between velocity and energy linear?", "Why is speeding so dangerous?", "Same mass, but one is moving faster. Which has more energy?", "Two identical balls, one fast and one slow. Which has more kinetic energy?", "Does kinetic energy go up in a straight line with speed?", "Does it take the same energy for each extra bit of speed?", "What happens to kinetic energy when something speeds up?", "What happens to the energy when a car slows down a bit?", "How does speed affect kinetic energy?", "Does more speed always mean more energy?", "Sketch a graph of energy against speed."]
    stances:
      - {of: [energy-proportional-to-speed], says: "Faster means more energy, and they go up evenly together, in a straight line.", working: "Each extra bit of speed adds the same bit of energy.", draws: "I'd draw a straight line going up from zero."}
      - {says: "Faster means much more energy. It curves upwards, with the speed squared.", working: "A bit more speed adds a lot when you're already fast.", draws: "I'd draw a curve from zero that gets steeper."}
  - ask: Which matters more for kinetic energy, mass or speed?
    phrasings: ["Is it better to double the mass or double the speed?", "Which gives more energy, twice the mass or twice the speed?", "Do mass and speed have the same effect on energy?", "Does speed count for more than mass?", "Which has more energy, a ball twice as heavy or a ball twice as fast?", "Which has more energy, a fast light ball or a slow heavy one?", "Can a small fast thing have more energy than a big slow thing?"]
    stances:
      - {of: [energy-proportional-to-speed], says: "They count the same. Doubling either one doubles the energy.", working: "You just times them together."}
      - {says: "Speed counts for more. Doubling the mass doubles the energy, but doubling the speed makes it four times as much.", working: "Only the speed is squared."}
  - ask: If the kinetic energy doubles, what happens to the speed?
    phrasings: ["If you double the energy, does the speed double?", "When the energy is doubled, how much faster does it go?", "If a ball has twice the kinetic energy, how fast is it going?", "Suppose the KE doubles. Is it going twice as fast?"]
    stances:
      - {of: [energy-proportional-to-speed], says: "It goes twice as fast.", working: "They go up together."}
      - {says: "It goes faster, but not twice as fast.", working: "You'd need four times the energy for that."}
  - ask: What is the formula for kinetic energy?
    phrasings: ["How do you calculate kinetic energy?", "What is the equation for KE?", "Do you square the speed?", "How would you work out the energy of a moving object?", "What does the squared mean in the formula?"]
    stances:
      - {of: [energy-proportional-to-speed], says: "I do half the mass times the speed.", working: "There might be a little 2 in it, but I think that goes with the half."}
      - {says: "I do half the mass times the speed squared.", working: "Squared means the speed times itself."}
  - ask: What is kinetic energy?
    phrasings: ["What does kinetic mean?", "What does kinetic energy depend on?", "Does something that is standing still have kinetic energy?", "What kind of energy does a moving car have?", "Explain kinetic energy in your own words.", "Does a parked car have any kinetic energy?", "What affects how much kinetic energy something has?", "Does a stationary ball have kinetic energy?", "When does something have kinetic energy?"]
    stances:
      - {says: "It's the energy something has only while it's moving. It depends on its mass and its speed.", working: "A fast, heavy thing is hard to stop."}
  - ask: Does a heavier object have more energy?
    phrasings: ["A truck and a car go at the same speed. Which has more energy?", "How does mass affect kinetic energy?", "Does mass matter for energy?", "What if it was heavier?", "Does a lighter ball have less energy?", "Which has more energy, a lorry or a bike at the same speed?", "Two balls are at the same height, a heavy one and a light one. Which has more energy?", "A heavy ball and a light ball roll equally fast. Which has more kinetic energy?", "Does more mass mean more energy?", "Which has more potential energy on the same shelf, a brick or a marble?"]
    stances:
      - {says: "At the same speed or the same height, the heavier one has more energy.", working: "There's more of it."}
  - ask: What is potential energy?
    phrasings: ["What is gravitational potential energy?", "Does a book on a shelf have energy?", "Can something have energy without moving?", "What does GPE depend on?", "What happens to the energy when you lift something?", "Does a higher object have more energy?", "What is the difference between kinetic and potential energy?", "Does a parked car have any energy?", "What energy does a ball have at the top of a hill?", "How do you calculate potential energy?"]
    stances:
      - {says: "Potential energy is stored, even when nothing moves. Something high up has its mass times gravity times its height.", working: "It turns into kinetic energy if you let go."}
  - ask: What is energy?
    phrasings: ["How would you define energy?", "What do you know about energy?", "What kinds of energy are there?", "What is energy measured in?", "What is a joule?", "Name some energy stores."]
    stances:
      - {says: "It's what you need to make things happen, and it's measured in joules. There's kinetic, potential, chemical and heat.", working: "We made a poster of them."}
  - ask: What decides the speed at the bottom of a smooth ramp?
    phrasings: ["Is it the height or the steepness that matters?", "What does the final speed on a slide depend on?", "How could you make a ball go faster at the bottom of a ramp?", "Does the shape of the track change the final speed?", "Does the path down matter, or only the height?", "Does the length of the ramp matter?", "What affects how fast a cart is going at the bottom of a hill?", "What determines the speed at the end of the slope?", "Which matters more for the final speed, height or angle?"]
    stances:
      - {of: [steeper-ramp-faster-finish], says: "It's mostly how steep it is. Steeper is faster.", working: "Steep hills are the scary ones on a bike."}
      - {of: [energy-gets-used-up], says: "It's how high it starts, and how far it has to travel. Higher and shorter is faster.", working: "A longer trip takes more out of it."}
      - {says: "It's only how high it starts. Higher is faster.", working: "The height is what gives it the energy."}
  - ask: Which is faster at the bottom, a tall gentle ramp or a low steep one?
    phrasings: ["One ramp is higher but shallower, and the other is lower but steeper. Which gives more speed?", "Can a low steep slide give more speed than a taller gentle one?", "A high gentle hill or a small steep hill, which ends faster?", "What if the gentle ramp is a bit taller?"]
    stances:
      - {of: [steeper-ramp-faster-finish], says: "The steep one gives more speed.", working: "It really shoots down a steep one."}
      - {says: "The taller one gives more speed.", working: "It starts with more energy."}
  - ask: Which reaches the bottom first, on a steep ramp or a gentle one?
    phrasings: ["Which ball wins the race down the ramps?", "Which ramp takes less time?", "Do they get to the bottom at the same time?", "Which slide gets you down sooner?", "On which slope is the acceleration bigger?", "Who gets there first?", "Which one arrives first?", "Which gets down the quickest?"]
    stances:
      - {says: "From the same height, the one on the steep ramp gets down first.", working: "It picks up speed more quickly, and it has less far to go."}
  - ask: Does a heavier object reach the bottom of a smooth ramp with more speed?
    phrasings: ["A heavy and a light block slide down the same ramp. Which is faster?", "Does mass affect the speed at the bottom of a slide?", "Does a heavier sledge go down the hill faster?", "An adult and a child go down the same slide. Who ends up faster?", "Does a heavy ball roll down faster than a light one?", "Will a heavier cart be faster at the bottom?", "Does weight change how fast you go down a slide?"]
    stances:
      - {says: "On the same smooth ramp they end up just as fast.", working: "The heavy one has more energy, but it has more to move."}
  - ask: Does it take more energy to go up a steep path or a gentle one to the same height?
    phrasings: ["Does a ramp save energy when you lift a box up?", "Do you gain more potential energy climbing the steep side of a hill?", "Is it less work to climb the gentle way?", "Two paths lead to the same summit. Which needs more energy?"]
    stances:
      - {of: [steeper-ramp-faster-finish], says: "The steep way takes more energy.", working: "You get more speed coming down it, so it must take more to get up."}
      - {of: [energy-gets-used-up], says: "The long way takes more energy.", working: "You're spending it for longer."}
      - {says: "Apart from friction, it's the same energy either way.", working: "You end up just as high."}
  - ask: Where on a track or a swing is the kinetic energy greatest?
    phrasings: ["Where is a roller coaster going fastest?", "At what point does a pendulum have the most kinetic energy?", "Where is the potential energy greatest?", "Where does the skater have the most speed?"]
    stances:
      - {says: "It has the most speed and kinetic energy at the lowest point, and the most potential energy at the highest.", working: "It speeds up all the way down."}
  - ask: Can a roller coaster climb higher than it started?
    phrasings: ["Could the second hill be taller than the first?", "Can a ball ever roll up higher than where it was let go?", "Can a really steep drop get you over a higher hill?", "Could it end up above its starting point without a motor?"]
    stances:
      - {of: [steeper-ramp-faster-finish], says: "It can get higher, if the first drop is steep enough.", working: "A really steep drop gives it loads of speed."}
      - {says: "It can't get higher without a push.", working: "It only has the energy it started with."}
