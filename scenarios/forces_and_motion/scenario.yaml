title: Forces and motion
subject: physics
age: 13
misconception: motion-needs-net-force
beliefs:
  - {id: force-changes-motion, label: Something changes speed only while a net force acts on it}
  - {id: motion-needs-net-force, label: Something keeps moving only while a net force drives it on}
  - {id: speed-follows-force, label: How fast something goes is set by how hard it is pushed}
  - {id: heavier-pushes-harder, label: "When two things meet, the heavier or faster pushes harder"}
sound: force-changes-motion
opening_working: The friction is bigger than the push, so the friction wins.
understands: Try a push against friction in newtons, a steady speed, letting something go on ice or in space, a collision, or a question about what forces do.
examples:
  - A moving sledge is pulled with 60 N against 20 N of friction. What happens to its speed?
  - A truck hits a car. Which pushes harder?
  - A puck slides with no friction. What happens to its speed?
transfer: A lift goes up at a steady speed. Compare the cable's pull on the lift with the lift's weight, and then with the lift's pull on the cable.
openings:
  - {kind: pushed, thing: "{box|crate|sledge|trolley}", push: "{5|10|15|20} N", friction: "{30|40|50} N"}
probes:
  - {kind: steady, thing: "{box|crate|sledge}", friction: "{20|30|40|60} N"}
  - {kind: collide, first: "{truck|bus}", second: "{car|bike}"}
  - {kind: pushed, thing: "{box|trolley}", push: "{n=20|30|40} N", friction: "{n} N"}
  - {kind: pushed, thing: "{crate|sledge}", push: "{60|80} N", friction: "{10|20} N"}
checks:
  - {kind: steady, thing: boat, friction: "{n=200|300|500} N", say: "A boat crosses a lake at a steady speed. The water drags on it with {n} N. How big is the forward push on it?"}
  - {kind: steady, thing: bike, friction: "{n=15|25|35} N", say: "Mina cycles along a flat road at a steady speed, against {n} N of drag and friction. How big is the forward force?"}
  - {kind: collide, first: bowling ball, second: pin, choices: [The pin], say: "A bowling ball knocks a pin flying. While they touch, which pushes harder on the other?"}
  - {kind: collide, first: child, second: adult, choices: [The child], say: "On skates, a child and an adult push off from each other's hands. Who pushes harder on the other?"}
  - {kind: pushed, thing: train, push: "{n=4000|6000|9000} N", friction: "{n} N", choices: [Speeds up], say: "A train is moving on a level track. It is driven forwards with {n} N, and the forces against it total {n} N. What does it do?"}
  - {kind: constant, thing: spaceship, place: in deep space, choices: [Slows and stops], say: "Far from any star, a spaceship's engine keeps pushing it forwards with the same force. What does the ship do?"}
lexicons:
  thing:
    role: subject
    entries:
      box: {kg: 10, also: [package, parcel]}
      crate: {kg: 40}
      block: {kg: 2, also: [brick]}
      object: {kg: 10, weak: true, also: [body]}
      sledge: {kg: 10, also: [sled, sleigh, toboggan]}
      trolley: {kg: 15, also: [shopping trolley]}
      cart: {kg: 15, also: [shopping cart, wagon]}
      sofa: {kg: 50, also: [couch]}
      chair: {kg: 6}
      suitcase: {kg: 15}
      book: {kg: 0.5}
      puck: {kg: 0.17, also: [hockey puck]}
      stone: {kg: 3, also: [rock, curling stone]}
      ball: {kg: 0.4, also: [football, soccer ball, basketball]}
      tennis ball: {kg: 0.06}
      ping-pong ball: {kg: 0.003}
      bowling ball: {kg: 6}
      pin: {kg: 1.5, also: [skittle, bowling pin]}
      marble: {kg: 0.005}
      toy car: {kg: 0.1}
      skateboard: {kg: 3}
      scooter: {kg: 5}
      bike: {kg: 12, also: [bicycle]}
      motorbike: {kg: 200, also: [motorcycle]}
      car: {kg: 1200, also: [mini]}
      van: {kg: 2500, also: [suv]}
      truck: {kg: 15000}
      lorry: {kg: 15000}
      bus: {kg: 12000}
      train: {kg: 200000}
      boat: {kg: 1000}
      ship: {kg: 1000000}
      plane: {kg: 60000, also: [airplane, aeroplane, jet]}
      spaceship: {kg: 20000, in_space: true, also: [spacecraft, space ship]}
      rocket: {kg: 20000, in_space: true}
      probe: {kg: 800, in_space: true, also: [space probe]}
      bug: {kg: 0.0001, also: [insect, mosquito, bee, moth, a fly, the fly]}
      windscreen: {kg: 1200, weak: true, also: [windshield]}
      mouse: {kg: 0.02}
      elephant: {kg: 4000}
      hammer: {kg: 0.6}
      nail: {kg: 0.005}
      bat: {kg: 1, weak: true, also: [racket]}
      wall: {kg: 100000, weak: true, also: [brick wall]}
      tree: {kg: 5000, weak: true}
      wrestler: {kg: 150, weak: true, also: [sumo wrestler, rugby player]}
      child: {kg: 30, weak: true, also: [kid, boy, girl, toddler]}
      adult: {kg: 75, weak: true, also: [man, woman, grown-up, dad, mum]}
      skater: {kg: 60, weak: true, also: [ice skater]}
      cyclist: {kg: 80, weak: true}
      spanner: {kg: 0.3, also: [wrench]}
  place:
    role: setting
    entries:
      on the floor: {weak: true, also: [floor, carpet, rough floor]}
      on the ground: {weak: true, also: [ground, grass, road, sand, gravel, concrete]}
      on a table: {weak: true, also: [table, desk]}
      on ice: {weak: true, also: [ice, ice rink, frozen lake]}
      in deep space: {smooth: true, weak: true, also: [space, outer space, vacuum]}
      with no friction: {smooth: true, also: [frictionless, no friction, without friction, without any friction, zero friction, ignore friction, perfectly smooth, friction-free, "wasn't any friction", "isn't any friction", take away the friction, remove the friction, no resistance]}
  # Named so that the zero is not taken for a size.
  balance:
    entries:
      no net force: [zero net force, zero resultant, zero resultant force, no resultant force, no overall force, no resultant, net force is zero, resultant force is zero, resultant is zero, net force of zero, net force zero, net force was zero]
      no speed: [zero speed, zero velocity, speed is zero]
  state:
    entries:
      moving: [sliding, rolling, travelling, cruising]
      at rest: [stationary, stationary to begin with, standing still, sitting still, sits still, not moving, "isn't moving", parked, from rest, motionless, starts still, still to begin with, still at first]
kinds:
  pushed:
    title: A push against friction
    by_cues: true
    slots:
      thing: {type: thing, default: box, label: Object}
      state: {type: state, default: moving, label: At first it is}
      push: {type: force, label: Push, cues: [push, pull, forward, thrust, engine, driving, applied, pedal]}
      friction: {type: force, label: Friction, cues: [friction, frictional, drag, resistance, resistive, backward]}
      speed: {type: speed, default: "", label: Speed}
    says: "{thing.a} is {state}[[ at {speed}]]. It is pushed forwards with {push} against {friction} of friction. What happens to its speed?"
    wordings:
      all:
        - A crate is moving. It is pushed forwards with 10 N against 30 N of friction. What happens to its speed?
        - I push a sliding box with 20 N and the friction is 20 N. What does it do?
        - Friction is 15 N and you pull the sledge with 40 N. Will it speed up, slow down or stay the same?
        - A car has a driving force of 500 N and 500 N of drag. Describe its motion.
        - 30 N push, 10 N friction. What happens?
        - A trolley is at rest and I push it with 12 N against a friction force of 8 N. Does it move?
        - A bike going at 5 m/s has 60 N forwards and 60 N backwards. Does it keep going or stop?
        - The thrust on a plane is 900 N and the air resistance is 700 N. Is it accelerating?
        - What if the push and the friction are 25 N and 25 N?
        - If I keep pushing with a constant 50 newtons and friction stays at 20 newtons, does the speed keep increasing?
        - A car's engine gives 2000 N and the drag is 1500 N. What happens to the car?
        - A boat has 300 N of thrust and 300 N of water resistance. What will it do?
        - The forward force is 70 N and the backward force is 90 N. How does it move?
        - A moving cart has 10 N pushing it and 10 N of friction. Will it keep moving?
        - What happens to the speed with a 100 N pull and 40 N of friction?
  steady:
    title: The forces at a steady speed
    by_cues: true
    slots:
      thing: {type: thing, default: object, label: Object}
      friction: {type: force, default: "", label: Friction, cues: [friction, frictional, drag, resistance, resistive, backward]}
      push: {type: force, default: "", label: Or the push, cues: [push, pull, forward, thrust, engine, driving, applied, pedal]}
      speed: {type: speed, default: "", label: Speed}
      place: {type: place, default: "", label: Where}
    says: "{thing.a} moves at a steady speed[[ of {speed}]][[ {place}]].[[ The friction is {friction}.]][[ The push is {push}.]] How does the push compare with the friction?"
    wordings:
      all:
        - A box moves at a steady speed. The friction is 20 N. How does the push compare with the friction?
        - A car is driving at a constant speed. Which is bigger, the driving force or the drag?
        - How hard do I have to push a crate to keep it at constant speed if friction is 30 N?
        - What is the net force on a train moving at constant velocity?
        - A bike goes at a steady 6 m/s. Are the forces balanced?
        - I pull a sledge at a steady speed with 40 N. How big is the friction?
        - Is there a resultant force on something going at a steady speed?
        - To keep the same speed, does the push need to be bigger than friction or equal to it?
        - What force is needed to keep a spaceship going at constant speed in space?
        - A plane cruises at 500 mph. Is the thrust greater than the air resistance?
        - What push would keep it going at a steady speed against 50 N of friction?
        - What can you say about the forces when the speed isn't changing?
        - A lorry is doing a steady 50 mph on the motorway. What's the resultant force?
        - You cycle along a flat road at constant speed. Is the forward force bigger than the backward force?
        - The friction is 100 N. What must the engine force be for a constant speed?
        - If it moves at constant velocity, are the forces equal?
        - Draw the forces on a car going at a steady speed.
        - What would you have to do to make it go at a steady speed?
        - Is a net force required for constant velocity?
        - A bus is travelling at constant speed. Which force is bigger?
        - A sledge is dragged at constant speed. What do you know about the forces?
        - When it is going at a steady speed, is the push bigger than the friction?
        - Can the forces be balanced on a bus doing 40 mph?
        - You're pushing a crate along at a steady speed with 150 N. How big is the friction?
  coast:
    title: The push stops
    slots:
      thing: {type: thing, default: object, label: Object}
      place: {type: place, default: "", label: Where}
      speed: {type: speed, default: "", label: Speed}
    says: "{thing.a} is moving[[ at {speed}]][[ {place}]], and nothing pushes it any more. What happens to its speed?"
    wordings:
      all:
        - A puck is moving on ice, and nothing pushes it any more. What happens to its speed?
        - What happens if I stop pushing?
        - I give a box a shove and let go. What does it do?
        - A spaceship in deep space turns off its engines. What happens?
        - A puck slides with no friction. Will it ever stop?
        - If you throw a ball in space, does it keep going forever?
        - I kick a ball across the grass. What happens to it after it leaves my foot?
        - You stop pedalling your bike. Does it carry on?
        - On a frictionless surface, would a block slow down after you release it?
        - A rocket runs out of fuel in outer space. Does it stop?
        - A stone is gliding at 3 m/s on frictionless ice. How fast is it going later?
        - What if there was no friction and you took your hand away?
        - An astronaut throws a hammer in space. What will it do?
        - Would it stop straight away when the push stops?
        - Take away the pushing force. Does the trolley stop immediately or carry on?
        - Once nobody is touching it, what happens to a ball rolling on a perfectly smooth floor?
        - A car's engine cuts out. What happens to its motion?
        - What if nobody pushes it?
        - What if there is no push at all?
        - And if I let go?
        - If no forces act on a moving object, what happens to it?
        - What happens when the force is removed?
        - Would it go on forever with no friction?
        - A ball is rolling with nothing touching it. What does it do?
        - I slide a book across a table and let go. What happens next?
        - Does something stop as soon as you stop pushing?
        - If I stopped pushing, would it stop at once?
  constant:
    title: A steady push with no friction
    slots:
      thing: {type: thing, default: object, label: Object}
      push: {type: force, default: "", label: Push}
      place: {type: place, default: with no friction, label: Where}
    says: "{thing.a} is pushed all the time by a constant force[[ of {push}]], {place}. What happens to its speed?"
    wordings:
      all:
        - A trolley is pushed all the time by a constant force of 10 N, with no friction. What happens to its speed?
        - If I keep pushing with the same force, what happens to the speed?
        - Does a constant force give a constant speed?
        - A rocket in space keeps its engine on with steady thrust. Does it keep speeding up?
        - What does a constant net force do to an object?
        - I push a puck with a steady 5 N on frictionless ice. Describe its motion.
        - There is a resultant force of 20 N forwards on a car the whole time. What does it do?
        - Would a steady unbalanced force make a cart go faster and faster?
        - What happens if you push a block with a constant force on a frictionless surface?
        - You keep pulling a sledge with the same force and there is no friction. What happens?
        - With no friction, what does a steady push do?
        - What if I keep on pushing it just as hard?
        - Does a constant push make something go at a constant speed or speed up?
        - If the force stays the same, does the speed stay the same?
        - Does a steady force give a steady speed or a steady acceleration?
        - If you push a block with 20 N forever in space, what happens?
        - I apply a constant force to a trolley. Does it get faster?
        - A constant 8 N acts on a puck with nothing resisting. What is its motion like?
        - A spaceship keeps firing its engines. What happens to its speed?
        - What happens under a constant resultant force?
        - Would it speed up forever if I kept pushing?
        - If I kept up the same push, would it reach a top speed?
        - What if the push is 30 N and there is no friction?
  collide:
    title: Two things push on each other
    slots:
      first: {type: thing, label: This}
      first_mass: {type: mass, near: first, default: "", label: Its mass}
      second: {type: thing, label: Pushes on}
      second_mass: {type: mass, near: second, default: "", label: Its mass}
    says: "{first.a}[[ of {first_mass}]] and {second.a}[[ of {second_mass}]] hit or push each other. Which exerts the bigger force on the other?"
    wordings:
      all:
        - A bus and a bike hit or push each other. Which exerts the bigger force on the other?
        - A truck hits a car. Which pushes harder?
        - A big lorry crashes head-on into a small car. Which one feels the greater force?
        - A bug splats on a windscreen. Are the forces the same size?
        - A 2 kg cart collides with a 5 kg cart. Compare the forces on them.
        - Does a bowling ball hit a pin harder than it gets hit back?
        - An adult and a child push off each other on skates. Who pushes with more force?
        - In a collision between a train and a van, is the force on the van bigger than the force on the train?
        - A car is pushing a broken-down truck. Does the truck push back just as hard?
        - A moving van runs into a parked car. Which gets the larger force?
        - A 70 kg skater pushes a 40 kg skater. Who feels the bigger force?
        - What about a mosquito hitting a truck?
        - When a hammer strikes a nail, which exerts more force?
        - A 1000 kg car hits a 5000 kg truck. Which force is larger?
        - A man leans on a wall. Which is pushing harder?
        - A lorry smashes into a bike. Are the forces equal?
        - Is the force of a bat on a ball the same as the force of the ball on the bat?
        - Is the van's force on the car equal to the car's force on the van?
        - Who pushes harder, a wrestler or a child?
  back:
    slots:
      thing: {type: thing, default: object}
      push: force
    says: You push on {thing.a} with {push}. How hard does it push back on you?
    wordings:
      all:
        - You push on a wall with 30 N. How hard does it push back on you?
        - If I push a box with 20 N, what force does the box exert on me?
        - I lean on the wall with 100 newtons. Does it push back with the same force?
        - You kick a ball with 200 N. What force does it put on your foot?
  net:
    title: The net force
    slots:
      thing: {type: thing, default: box, label: Object}
      push: {type: force, label: One way}
      friction: {type: force, label: The other way}
    says: "{thing.a} has {push} on it one way and {friction} the opposite way. What is the net force?"
    wordings:
      all:
        - A box has 10 N on it one way and 4 N the opposite way. What is the net force?
        - What is the resultant of 30 N to the right and 20 N to the left?
        - The push is 50 N and friction is 35 N. What's the overall force?
        - A car has 800 N forwards and 300 N of drag. Work out the resultant force.
        - In a tug of war one team pulls with 300 N and the other with 250 N. Which way does the rope go?
        - Are 15 N left and 15 N right balanced?
        - Calculate the net force for a 40 N pull against 10 N of friction.
        - What's the net force if I push with 60 N and the friction is 45 N?
        - If the engine gives 900 N and the drag is 400 N, what is the resultant force?
        - Friction is 5 N and the pull is 9 N. How big is the net force?
        - What do 8 N forwards and 3 N backwards add up to?
      none:
        - What is the net force on it?
        - What's the resultant force there?
        - What's the net force?
        - What is the overall force now?
        - What is the resultant force on the box?
        - So what is the net force?
        - What's the resultant?
        - Which way is the net force?
        - Are those forces balanced?
  balanced:
    slots:
      thing: {type: thing, default: object}
      state: {type: state, default: moving}
      speed: {type: speed, default: "", label: Speed}
    says: "{thing.a} is {state}[[ at {speed}]], and the forces on it are balanced. What happens to its speed?"
    wordings:
      all:
        - A box is moving, and the forces on it are balanced. What happens to its speed?
        - What if the push is equal to the friction?
        - What happens to a moving object when the net force is zero?
        - If the driving force and the drag on a car become the same, what does it do?
        - What if the forces were the same size?
        - The forces on a rolling trolley cancel out. Does it stop?
        - I push just as hard as the friction. Does it slow down or keep going?
        - A crate is at rest with balanced forces on it. What will it do?
        - What happens if the two forces are equal?
        - Suppose the push exactly matches the friction. What happens then?
        - The forces on a moving car are balanced. Does it speed up, slow down or stay the same?
        - What if they're equal?
        - Would the forces being balanced bring it to a stop?
        - Does zero net force mean zero speed?
        - If there's no resultant force on a moving bus, what happens?
        - If the push were the same as the friction, would it keep going?
        - What happens to the speed when the forces are balanced?
        - What does it mean for the motion when forces are balanced?
        - Can a thing with equal forces on it still move?
        - Thrust equals drag. What does the plane do?
        - Push and friction are the same. Does it stop?
        - The forces are equal and opposite. Will it carry on moving?
        - Can something be moving when the forces on it are balanced?
        - Do balanced forces mean that it is standing still?
        - If the net force is zero, does the object have to be at rest?
        - Can a car move with zero resultant force?
        - What do balanced forces do?
        - Does no net force mean no movement?
        - Is it possible to keep going when the forces cancel?
        - If the forces are equal, does that mean it isn't moving?
        - Does a moving thing need unbalanced forces?
        - Must the forward force be bigger for it to be moving at all?
  winning:
    slots:
      thing: {type: thing, default: object}
    says: "{thing.a} is pushed all the time with a force much bigger than the friction. What happens to its speed?"
    wordings:
      all:
        - A box is pushed all the time with a force much bigger than the friction. What happens to its speed?
        - What if the push is bigger than the friction?
        - The driving force on a car is greater than the drag. What does it do?
        - If I keep pushing harder than friction, does it keep speeding up?
        - Now the push is more than the friction. What happens?
  accelerate:
    slots:
      thing: {type: thing, default: object}
      mass: mass
      force: force
    says: "{thing.a} of {mass} has a net force of {force} on it. What is its acceleration?"
    wordings:
      all:
        - A cart of 2 kg has a net force of 10 N on it. What is its acceleration?
        - A 12 N force acts on a 3 kg mass. Work out the acceleration.
        - What happens to a 5 kg box with a resultant force of 20 N?
        - Use F = ma for 100 N and 25 kg.
unread:
  - A box is pushed with 10 N and 15 N in the same direction. What is the net force?
  - Two people both push a car forwards, with 200 N and 300 N. What is the total force?
  - How far does the box slide before it stops?
  - How long does it take to stop?
  - What force gives a 4 kg box an acceleration of 3?
  - What does a box weigh?
  - What is momentum?
  - How much work is done pushing a crate?
  - A box slides down a ramp. What happens to its speed?
  - Which falls faster, a hammer or a marble?
  - Which goes faster, a car or a bus?
  - Which is heavier, a truck or a car?
  - What if I push it sideways?
  - What if I push it backwards?
  - What are the forces on a car going round a bend?
  - How do magnets work?
  - What is energy?
  - Would it stop?
  - Is it moving?
ideas:
  - ask: Does something need a force to keep moving?
    phrasings:
      - Can an object move with no force acting on it?
      - If something is moving, must there be a force pushing it?
      - Do you have to keep pushing a box to keep it going?
      - What keeps a moving puck going?
      - Does motion always need a force?
      - Is there always a force in the direction of motion?
      - Can something keep moving without being pushed?
      - Ben says a moving object always has a force on it. Is he right?
      - Is it true that no force means no motion?
      - Is a force needed for something to move?
      - If a ball is moving, does that mean a force is acting on it?
      - What keeps a spaceship moving when its engines are off?
      - What force keeps a space probe moving?
      - Does moving mean there is a force?
      - Do moving things need to be pushed all the time?
      - What keeps it going after you stop pushing?
      - Why does a puck carry on sliding when nothing pushes it?
      - Can you have motion without force?
      - Do objects need a force to stay in motion?
      - Emma says that things need a push to keep going. Do you agree?
      - My friend thinks you can't move without a force. What do you think?
    stances:
      - {of: [motion-needs-net-force], says: "Something has to be driving it along, or it ends up stopping.", working: "When I stop pedalling, my bike stops."}
      - {of: [speed-follows-force], says: "Something has to be driving it along, or it ends up stopping.", working: "Less push is less speed, so no push is no speed."}
      - {says: "Once it's going, it carries on by itself until something slows it down.", working: "You only keep pushing to make up for friction."}
  - ask: Why do moving things slow down and stop?
    phrasings:
      - Why does a rolling ball stop?
      - What makes a box stop after you let go?
      - Why does a bike slow down when you stop pedalling?
      - Do things stop because the force runs out?
      - Does everything stop eventually on its own?
      - What causes things to slow down?
      - Why did the crate slow down?
      - Why does it stop in the end?
      - What stops a puck that is sliding along the floor?
      - Does the force get used up as it moves?
      - Does the push wear off?
      - Why do things stop when you stop pushing them?
      - What makes a moving object come to rest?
      - Is it natural for things to stop?
      - What slows it down?
      - Does a ball run out of force?
    stances:
      - {of: [motion-needs-net-force], says: "The force you gave it runs out.", working: "Friction wears it away quicker, but it wouldn't last anyway."}
      - {of: [speed-follows-force], says: "It isn't being pushed, so it can't keep any speed.", working: "The speed drops to match the push."}
      - {says: "Friction and the air push back on it. Without them it wouldn't stop.", working: "It goes much further on ice."}
  - ask: What forces act on a ball after it has been thrown or kicked?
    phrasings:
      - I throw a ball straight up. What forces are on it on the way up?
      - Is the force of my hand still on the ball after I let go?
      - Does the kick stay in the ball?
      - What forces act on a ball in mid-air?
      - Is there a forward force on a puck after it leaves the stick?
      - Where does the force of the throw go?
      - Is there an upward force on a coin that I toss?
      - After I kick a football, what forces are on it as it rolls?
      - Is anything pushing the ball forward once it has left your foot?
      - What is the force on a ball at the top of its flight?
      - Does a thrown stone carry a force with it?
      - Which way is the force on a ball that is going upwards?
      - Is the ball still being pushed while it is in the air?
      - Which forces act on a golf ball flying through the air?
    stances:
      - {of: [motion-needs-net-force, speed-follows-force], says: "There's gravity, and the force you gave it stays in it for as long as it's going that way.", working: "It's still going that way, so there must be some force that way."}
      - {says: "Your push ends when you stop touching it. After that there's just gravity and whatever it touches, like the air.", working: "You can't push something that you aren't touching."}
  - ask: What happens if you push twice as hard?
    phrasings:
      - If I double the force, what happens to the speed?
      - Does twice the force mean twice the speed?
      - What does doubling the net force on a trolley do?
      - Does doubling the push double the acceleration?
      - Is speed proportional to force?
      - How are force and speed related?
      - What happens if I push harder?
      - If I halve the push, does it go half as fast?
      - Does a bigger force mean a bigger speed?
      - Three times the force, so what happens to the speed?
      - Does how hard you push decide how fast it goes?
      - Does pushing harder make something go faster?
      - What is the connection between force and speed?
      - If I pull harder, will it move faster?
      - Does more force always mean more speed?
      - Does the speed depend on the size of the force?
    stances:
      - {of: [speed-follows-force], says: "A harder push gives it a higher steady speed. Twice the push, twice the speed.", working: "It's like pressing the pedal further in a car."}
      - {says: "A harder push makes it gain speed more quickly. Twice the net force, twice the acceleration.", working: "How fast it ends up depends on how long you push, too."}
  - ask: Does a faster object always have more force on it?
    phrasings:
      - Two cars go at different steady speeds. Which has the bigger net force?
      - Can you tell the force from how fast something is going?
      - Does going faster mean a bigger resultant force?
      - Can something go very fast with only a tiny force?
      - Does a fast puck have more force than a slow one?
      - Does a bigger speed need a bigger net force?
    stances:
      - {of: [motion-needs-net-force, speed-follows-force], says: "The faster one has more force driving it on.", working: "That's what is making it go fast."}
      - {says: "The speed doesn't tell you the net force. At any steady speed in a straight line it's zero.", working: "You have to look at whether the speed is changing."}
  - ask: When two things collide, which pushes harder?
    phrasings:
      - Does the heavier object exert more force in a collision?
      - Are the forces in a crash always equal?
      - Does a bigger thing hit a smaller thing harder than it gets hit back?
      - Two identical cars crash, and one is going faster. Which exerts more force?
      - Does the faster one push harder in a collision?
      - Can a light object push as hard as a heavy one when they hit?
      - A big player tackles a small player. Who feels more force?
      - Two cars of the same size crash head on. Which pushes harder?
      - Two trolleys collide, one moving and one still. Which feels more force?
      - Does size matter for the forces in a collision?
      - In a tug of war, does the winning team pull harder on the losers than they pull back?
      - A heavy skater and a light skater push each other. Who pushes harder?
      - What if the small one is going much faster when they hit?
      - Do heavier things push harder?
      - Does a bigger object always push harder than a smaller one?
      - If two ice skaters push apart, who gets the bigger force?
      - Two people bump into each other. Who feels more force?
      - Max says the bigger one always hits harder. Is he right?
      - Do bigger objects exert bigger forces when they hit something?
      - In a crash, which one gets hit harder?
      - Is the force the same on both things in a collision?
      - Does a moving thing hit a still thing harder than it is hit?
      - Who exerts more force, the big one or the little one?
    stances:
      - {of: [heavier-pushes-harder], says: "The heavier one pushes harder. If they weigh the same, it's the faster one.", working: "You can see which one gets knocked back.", draws: "I'd draw a long arrow from the big one and a short arrow back."}
      - {says: "They push on each other just as hard, whatever their size or speed.", working: "It's one push between the two of them.", draws: "I'd draw two arrows of the same length, pointing opposite ways."}
  - ask: When you push on something, does it push back?
    phrasings:
      - If I push on a wall, does the wall push on me?
      - What is Newton's third law?
      - Do forces come in pairs?
      - What does equal and opposite reaction mean?
      - Does the box push back on my hand?
      - Are action and reaction the same size?
      - How hard does a wall push back when you lean on it?
      - You stand on a skateboard and push against a wall. Why do you move?
      - Does the floor push back when you jump?
      - Does every force have an equal and opposite force?
      - How does a rocket push itself along?
      - When I kick a ball, does the ball push on my foot?
      - When I push the crate, does it push me just as hard?
    stances:
      - {of: [heavier-pushes-harder], says: "It pushes back, but the two pushes only match if you're evenly matched.", working: "Otherwise nobody could ever win."}
      - {says: "It pushes back on you exactly as hard as you push it.", working: "You can feel it squash your hand."}
  - ask: Does the Earth pull on you harder than you pull on it?
    phrasings:
      - Does an apple pull on the Earth?
      - Which pulls harder, the Earth on the Moon or the Moon on the Earth?
      - Do you pull the Earth up as much as it pulls you down?
      - Is the Sun's pull on the Earth bigger than the Earth's pull on the Sun?
      - Does a falling ball attract the Earth?
    stances:
      - {of: [heavier-pushes-harder], says: "They both pull, but the bigger one pulls much harder.", working: "It's the little one that does all the moving."}
      - {says: "They pull on each other just as hard.", working: "The big one is so heavy that it hardly moves."}
  - ask: Why does the smaller one come off worse in a crash?
    phrasings:
      - Which gets more damaged, the truck or the car?
      - Why does the car get wrecked more than the lorry?
      - Which accelerates more in a collision, the heavy one or the light one?
      - Why does the lighter one fly back further?
      - If the forces are equal, why does the bug get squashed?
    stances:
      - {of: [heavier-pushes-harder], says: "The lighter one comes off worse, because it gets hit with more force.", working: "The big one has more behind it."}
      - {says: "The lighter one comes off worse, because the same force changes its speed more.", working: "It has less mass to shift."}
  - ask: What forces act on something that is sitting still?
    phrasings:
      - What forces act on a book resting on a table?
      - Does the table push up on the book?
      - If something isn't moving, are there any forces on it?
      - Why doesn't a book fall through the desk?
      - Does a chair push on you when you sit on it?
      - A box is sitting on the floor. Are there forces acting on it?
      - Are the forces on a parked car balanced?
      - What is the net force on a stationary object?
      - Are there any forces on you when you stand still?
      - Does a table exert a force?
      - Can there be forces on something that is at rest?
    stances:
      - {says: "Gravity pulls it down and whatever it's on pushes it up. They balance, so the net force is zero.", working: "If they didn't, it would start to move.", draws: "I'd draw an arrow up and an arrow down, the same length."}
  - ask: What are the forces on a skydiver falling at a steady speed?
    phrasings:
      - At terminal velocity, is weight bigger than air resistance?
      - A parachutist comes down at constant speed. Are the forces balanced?
      - What is terminal velocity?
      - What is the net force on a raindrop falling steadily?
      - Which is bigger for a skydiver at top speed, gravity or drag?
    stances:
      - {of: [motion-needs-net-force], says: "At that steady falling speed, the weight is a bit bigger than the air resistance.", working: "If they were equal, you'd just hang there."}
      - {of: [speed-follows-force], says: "That steady falling speed is just the speed that your weight gives you.", working: "The weight stays the same, so the speed does."}
      - {says: "At that steady falling speed, the weight and the air resistance are equal.", working: "That's why the speed has stopped changing."}
  - ask: A lift goes up at a steady speed. How does the cable's pull compare with its weight?
    phrasings:
      - An elevator rises at constant speed. Is the tension greater than the weight?
      - A crane lifts a crate steadily. Is the upward force bigger than gravity?
      - What are the forces on a lift going up at constant velocity?
      - If I raise a book at a steady speed, do I pull up more than its weight?
    stances:
      - {of: [motion-needs-net-force], says: "The pull up is bigger than the weight.", working: "It's going up, so up must be winning."}
      - {of: [speed-follows-force], says: "The pull up goes by how fast it's rising.", working: "Pull twice as hard and it goes up twice as fast."}
      - {says: "The pull up is the same as the weight.", working: "Its speed isn't changing."}
  - ask: What is a force?
    phrasings: ["Explain what a force is.", "How would you define force?", "What do you know about forces?", "Give me an example of a force.", "What are forces measured in?", "What is a newton?", "Is gravity a force?", "Name some forces."]
    stances:
      - {says: "It's a push or a pull, like friction or gravity, and you measure it in newtons.", working: "We used the spring meters."}
  - ask: What does a net force do to an object?
    phrasings: ["What do forces do?", "What happens when the forces are unbalanced?", "Does force cause speed or acceleration?", "What is Newton's second law?", "What does F = ma mean?", "What makes a car speed up?", "How do you make something speed up?", "What does an unbalanced force do?", "What causes acceleration?", "What is needed to change an object's speed?", "How are force and acceleration linked?", "What effect does a resultant force have?", "What has to be true for something to speed up?", "When does something accelerate?"]
    stances:
      - {of: [motion-needs-net-force], says: "A bit of spare force keeps it moving, and a lot makes it speed up.", working: "Some of it goes on just keeping it going."}
      - {of: [speed-follows-force], says: "The force gives it a speed. To speed it up, you keep making the force bigger.", working: "You pedal harder to go faster."}
      - {says: "Any force left over makes it accelerate, for as long as it lasts.", working: "The acceleration is the net force divided by the mass."}
  - ask: What is a net force?
    phrasings: ["What does resultant force mean?", "How do you work out the net force?", "What is the difference between balanced and unbalanced forces?", "How do you combine forces?", "What's a resultant force?", "What is meant by the overall force?", "Define net force."]
    stances:
      - {says: "You take the forces one way from the forces the other way, and the net force is what's left. If nothing is left, they're balanced.", working: "It's like a tug of war."}
  - ask: What is friction?
    phrasings: ["What does friction do?", "Which way does friction act?", "Is friction a force?", "Where does friction come from?", "What is air resistance?", "Is there more friction on carpet or on ice?", "How does friction affect a sliding box?", "Does friction always slow things down?", "What causes friction?", "How could you reduce friction?", "Is there any friction in space?"]
    stances:
      - {says: "It's a force from rubbing on a surface or the air. It acts against the sliding. Rough things have more of it, and empty space has none.", working: "It's harder to slide on carpet than on ice."}
  - ask: What is Newton's first law?
    phrasings: ["What is inertia?", "Have you heard of inertia?", "Tell me the first law of motion.", "Does an object in motion stay in motion?", "What do you know about Newton's laws?"]
    stances:
      - {says: "We learned that things stay still or keep moving steadily unless an unbalanced force acts on them.", working: "It's on the poster in the lab."}
  - ask: What is acceleration?
    phrasings: ["What is the difference between speed and acceleration?", "Is acceleration the same as velocity?", "What does accelerate mean?", "Can something be fast without accelerating?", "How would you define acceleration?"]
    stances:
      - {of: [speed-follows-force], says: "Acceleration is pretty much going fast.", working: "A car with lots of acceleration is a fast car."}
      - {says: "Speed is how fast you're going, and acceleration is how quickly that changes.", working: "You can go fast without speeding up."}
  - ask: How does mass change what a push does?
    phrasings: ["I push a heavy box and a light box with the same force. What happens?", "Is a heavier trolley harder to get moving?", "Does mass matter?", "What if the box was heavier?", "What happens to the acceleration if you double the mass?", "Same force on a truck and a car, which speeds up more?", "Does a heavier object need more force to accelerate?", "Which is easier to speed up, a full trolley or an empty one?"]
    stances:
      - {of: [speed-follows-force], says: "With the same push, the heavier one goes at a lower speed.", working: "The push has more to move."}
      - {says: "With the same push, the heavier one gains speed more slowly.", working: "The push has more to move."}
  - ask: Why do you lurch forwards when a bus brakes?
    phrasings: ["Why do we need seat belts?", "What happens to passengers when a car stops suddenly?", "Is there a force throwing you forward when the car brakes?", "Why do you fall forward when the train stops?"]
    stances:
      - {of: [motion-needs-net-force, speed-follows-force], says: "There's still a forward force in you, and it throws you forwards.", working: "You go forwards, so something is pushing you forwards."}
      - {says: "You just carry on moving while it stops, until something like a belt holds you back.", working: "The brakes act on the wheels, not on you."}
  - ask: Can something move one way while the net force points the other way?
    phrasings: ["Does an object always move in the direction of the net force?", "What if friction is bigger than the push?", "Which way is the net force on a car that is slowing down?", "Can the resultant force be backwards while it moves forwards?", "Does it go backwards if the friction wins?", "What happens when the friction is more than the push?", "The drag is greater than the driving force. What does the car do?", "What if the push is smaller than the friction?"]
    stances:
      - {says: "When the backward force is bigger, it still goes forwards for a bit, slowing down until it stops.", working: "It can't lose all its speed at once."}
