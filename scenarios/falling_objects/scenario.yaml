title: Falling objects
subject: physics
age: 14
misconception: heavier-falls-faster
beliefs:
  - {id: all-accelerate-alike, label: "Objects gain speed at one shared rate, unless air holds them back"}
  - {id: heavier-falls-faster, label: "Objects fall faster the more they weigh, whether or not there is air"}
  - {id: gravity-needs-air, label: "Objects are pulled down only where there is air, and float without it"}
  - {id: falls-at-steady-speed, label: "Objects drop at one unchanging speed, unless air holds them back"}
sound: all-accelerate-alike
opening_working: I've seen it happen. One goes straight down, and the other drifts about and takes ages.
understands: Drop two objects or masses in air, in a vacuum, on the Moon or on Mars, ask how long a fall takes, or ask about gravity, weight and air.
examples:
  - A 1 kg ball and a 5 kg ball are dropped together. Which lands first?
  - What happens if you let go of a hammer on the Moon?
  - Which lands first, a stone or a leaf?
transfer: Two skydivers of equal mass jump together, and only one opens a parachute. Explain who lands first, and what would change on a world with no air.
phrasebooks: [things]
openings:
  - {kind: race, first: "{brick|hammer|rock|bowling ball|book|baseball}", second: "{feather|leaf|tissue|flat sheet of paper}", perch: "{window|ladder|balcony}"}
  - {kind: race, first: "{feather|leaf|tissue|flat sheet of paper}", second: "{brick|hammer|rock|bowling ball|book|baseball}", perch: "{window|ladder|balcony}"}
probes:
  - {kind: race, first: ball, second: ball, first_mass: "{1..3} kg", second_mass: "{5..12} kg", place: "{on the Moon|in a vacuum}"}
  - {kind: race, first: ball, second: ball, first_mass: "{5..12} kg", second_mass: "{1..3} kg"}
  - {kind: new_height, height: 5 m, time: 1 s, new_height: "{20|45|80} m", place: ignoring air resistance}
checks:
  - {kind: race, first: rock, second: rock, first_mass: "{a=1..4} kg", second_mass: "{b=6..15} kg", place: on the Moon, choices: [They land together], say: "On the Moon, rocks of {a} kg and {b} kg slip off a lander's shelf at the same moment. Which lands first?"}
  - {kind: race, first: block, second: block, first_mass: "{a=6..15} kg", second_mass: "{b=1..4} kg", place: in a vacuum, say: "A lab pumps all the air from a tall tank, then releases blocks of {a} kg and {b} kg in it. Which lands first?"}
  - {kind: race, first: "{a=hammer|wrench|camera}", second: "{b=pen|coin|glove}", place: on the Moon, say: "An astronaut on the Moon lets go of a {a} and a {b} from the same height. Which lands first?"}
  - {kind: new_height, height: 5 m, time: 1 s, new_height: "{h=20|45|80} m", place: ignoring air resistance, say: "A drop ride falls freely for 5 m in its first second. How many seconds does it take to fall {h} m in all?"}
  - {kind: new_speed, speed: 10 m/s, time: 1 s, new_time: "{t=2..4} s", place: ignoring air resistance, say: "A stone dropped down a deep well is going at 10 m/s after 1 second. Ignoring the air, how fast is it going after {t} seconds, in m/s?"}
  - {kind: new_mass, mass: 1 kg, time: "{t=2..4} s", new_mass: "{m=2|4|5} kg", place: ignoring air resistance, say: "A 1 kg bolt falls from a crane in {t} seconds. Ignoring the air, how many seconds would a {m} kg bolt take?"}
lexicons:
  place:
    role: setting
    # `air` is its density as a share of ours. A place without `g` can only be talked about.
    entries:
      in air: {g: 9.8, air: 1, weak: true, also: [in the air, with air, normal air, with air resistance, on Earth, on the Earth, back to Earth, classroom, playground, don't ignore air resistance, do not ignore air resistance, let the air back in, put the air back]}
      ignoring air resistance: {g: 9.8, air: 0, also: [no air resistance, without air resistance, without any air resistance, neglect air resistance, ignore the air, ignore air, ignore the air resistance, forget about the air, forget the air, forget air resistance, forget about air resistance, no drag, ignore drag, air resistance is negligible, negligible air resistance, no friction]}
      in a vacuum: {g: 9.8, air: 0, airless: true, also: [vacuum, a vacuum, vacuum chamber, vacuum tube, a vacuum chamber, in a vacuum chamber, in a vacuum tube, in a vacuum on Earth, in a vacuum chamber on Earth, airless, evacuated, no air, no air at all, without air, without any air, without the air, isn't any air, no atmosphere, without an atmosphere, without atmosphere, air out, air away, air removed, air is removed, air has been removed, air pumped out, air is pumped out, air has been pumped out, air sucked out, air is sucked out, air taken out, air is gone, air was gone, remove the air, remove all the air, take away the air, take away all the air, take out the air, take out all the air, pump out the air, pump out all the air, suck out the air, suck out all the air, rid of the air, rid of all the air, lost its atmosphere]}
      on the Moon: {g: 1.6, air: 0, airless: true, also: [Moon, the Moon, lunar]}
      on Mars: {g: 3.7, air: 0.016, airless: true, also: [Mars, Martian]}
      on Jupiter: [Jupiter, Venus, Saturn, Mercury, Neptune, Uranus, Pluto, Titan, asteroid]
      in space: [outer space, deep space, space station, ISS, in orbit, spaceship, zero gravity]
      in water: [underwater, under water, through water, into water, swimming pool, in a pool, in the sea, tank of water, honey, oil, syrup]
  perch:
    role: setting
    after: [from, "off", out, top, up, down, over, stand, stood, climb, about, onto]
    entries:
      roof: {metres: 10, also: [rooftop, house]}
      chair: {metres: 0.5, also: [stool, bench, bed, sofa]}
      table: {metres: 0.8, also: [desk, counter]}
      shelf: {metres: 1.5, also: [shoulder height, head height, cupboard]}
      wall: {metres: 2}
      ladder: {metres: 3, also: [stepladder, climbing frame, staircase, stairs, stairwell]}
      window: {metres: 5}
      balcony: {metres: 6}
      tree: {metres: 6, also: [branch, treehouse]}
      diving board: {metres: 5}
      bridge: {metres: 20}
      building: {metres: 30, also: [block of flats]}
      crane: {metres: 40}
      tower: {metres: 50, also: [lighthouse, Tower of Pisa, Leaning Tower of Pisa]}
      cliff: {metres: 50}
      skyscraper: {metres: 300, also: [Eiffel Tower, Empire State Building]}
      helicopter: {metres: 500}
      plane: {metres: 3000, also: [aeroplane, airplane, aircraft]}
  start:
    entries:
      in the first second: [first second, in a second, after a second]
  factor:
    entries:
      twice: {size: 2, also: [double, two times]}
      half: {size: 0.5, also: [halve]}
      3 times: {size: 3, also: [triple, treble]}
      4 times: {size: 4, also: [quadruple]}
      5 times: {size: 5}
      9 times: {size: 9}
      10 times: {size: 10}
      100 times: {size: 100}
kinds:
  race:
    title: Which lands first
    slots:
      first: {type: thing, label: One thing}
      second: {type: thing, label: The other}
      first_mass: {type: mass, default: "", near: first, label: First one's mass}
      first_build: {type: build, default: "", near: first, label: First one's build}
      first_material: {type: material, default: "", near: first, label: First one's material}
      second_mass: {type: mass, default: "", near: second, label: Other one's mass}
      second_build: {type: build, default: "", near: second, label: Other one's build}
      second_material: {type: material, default: "", near: second, label: Other one's material}
      height: {type: length, default: "", near: perch, label: Height}
      perch: {type: perch, default: "", label: Or dropped from}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, {first} and {second} are dropped together[[ from {height}]]. Which lands first?"
    wordings:
      all:
        - Which lands first, a stone or a leaf?
        - In air, a brick and a feather are dropped together from a window. Which lands first?
        - On the Moon, a 2 kg ball and a 9 kg ball are dropped together. Which lands first?
        - In a vacuum, a hammer and a coin are dropped together from 3 m. Which lands first?
        - A piano and a kazoo fall off a roof together. Which lands first?
        - I drop a brick and a marble, not from a tower but from a chair
        - I drop a heavy ball and a light ball from the same height. What happens?
        - If I let go of a bowling ball and a tennis ball at the same time, which one hits the floor first?
        - What if I drop a hammer and a feather on the Moon?
        - Would a book fall faster than a pencil?
        - Does a coin land before a rock, or after it?
        - Do a golf ball and a cannonball land at the same time?
        - Will an apple and a grape hit the ground together if there is no air?
        - Which falls faster, a 5 kg rock or a 1 kg rock?
        - Bowling ball vs feather in a vacuum chamber, who wins?
        - An astronaut on the Moon drops a wrench and a leaf. What do you see?
        - Now we pump all the air out of a tube and drop a penny and a feather. What happens?
        - I have two sheets of paper, one flat and one crumpled. Which reaches the floor first?
        - An elephant and a mouse jump off a cliff. Who lands first?
        - Ignoring air resistance, which would reach the bottom first, a truck or a shoe?
        - I'm holding a textbook in one hand and an eraser in the other, and I let go of both. Predict what happens.
        - Which takes longer to fall 10 m, a melon or a cherry?
        - Which lands last, a sock or a boot?
        - We push a full bottle and an empty bottle off the table. Which is quicker?
        - Drop a marble and a brick. Same time, or does one win?
        - Sam says a rock will beat a pebble to the ground. Is he right?
        - A child stands on a ladder outside and drops an orange and a tissue. Which lands first?
        - A 3 kg ball and a 12 kg ball are dropped from the same height. Which lands first?
        - I drop a sheet of paper and a pen. Which lands first?
        - I drop a coin and a brick. Which hits the ground first?
        - Forget about the air. Does a cow land before a rat?
        - No air resistance. Does a bus hit the ground before a bicycle?
        - What about a golf ball and a ping-pong ball, dropped together?
        - How about if I drop a melon and a grape at the same time?
        - Which would land first on the Moon, a feather or a rock?
        - Which gets to the ground first in a vacuum, a leaf or a stone?
        - Imagine we let go of a marble and a cannonball from the top of a tower. Who gets there first?
        - hammer and feather on the moon, which first
        - Would a heavy ball land before a light ball on Mars?
        - You drop a big rock and a small rock off a bridge. Which hits the river first?
        - What happens when a coin and a feather are released in a vacuum?
        - Is a brick faster than an apple when you drop them?
        - Does crumpled paper fall faster than flat paper?
        - Does a marble fall faster than a leaf?
        - Does a rock fall quicker than a sheet of paper?
        - Which will hit the floor first, a shoe or a pencil?
        - Which will land first, a bottle or a cork?
        - Which would hit the ground first, a laptop or a coin?
        - Which one reaches the ground first, an egg or a potato?
        - Which drops quicker, a key or a book?
        - Which is faster to the ground, a football or a golf ball?
        - What lands first, a chair or a cup?
        - "A rock or a sponge: which falls first?"
        - If I drop an apple and a leaf, what will happen?
        - Would a hammer and a feather land together in a vacuum?
        - Try a brick and a tennis ball this time.
        - Will a pumpkin beat a tomato to the ground, or is it a tie?
        - I knock a mug and a spoon off the desk. Do they hit the floor together?
        - Draw a hammer and a feather falling on the Moon.
      none:
        - Which lands first?
        - Which one would hit the ground first on the Moon?
        - Would they land at the same time in a vacuum?
        - What if we drop the same two things with no air?
        - Now take them to the Moon and drop them again.
        - Do they still land together from 100 m?
        - Would that still happen if we pumped all the air out of the room?
        - What if I dropped them off a tower instead?
        - Same two objects on the Moon, where there's no air. Which wins?
        - Would the result be different in a vacuum?
        - Same experiment, but with the air removed. What happens to them?
        - Would one still be slower with no air resistance?
        - Which is faster if there is no air?
        - Wouldn't they land together on the Moon?
        - What would happen to them in a vacuum?
        - Would it be the same on Mars?
        - Does the heavier one still win on the Moon?
  twins:
    slots:
      first: {type: thing, label: One thing}
      first_mass: {type: mass, default: "", near: first, label: First one's mass}
      first_build: {type: build, default: "", near: first, label: First one's build}
      first_material: {type: material, default: "", near: first, label: First one's material}
      second_mass: {type: mass, default: "", near: first, label: Other one's mass}
      second_build: {type: build, default: "", near: first, label: Other one's build}
      second_material: {type: material, default: "", near: first, label: Other one's material}
      height: {type: length, default: "", near: perch}
      perch: {type: perch, default: ""}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, {first} are dropped together[[ from {height}]]. Which lands first?"
    wordings:
      - Two balls the same size, one lead and one wood, on Mars. Which lands first?
      - Two stones, 3 kg and 7 kg, are let go at the same moment. Which hits the ground first?
      - Same size balls, one steel and one plastic, released together. Which gets down sooner?
      - Two boxes look identical, but one is 2 kg and the other is 20 kg. Which would land first?
      - Two balls are the same size, but one weighs 1 kg and one weighs 8 kg. Which one hits the ground first?
      - I have two identical boxes, one full and one empty. I drop them. What happens?
      - Take two balls, one heavy and one light, and let go of both. Which falls faster?
      - A big rock and a small one are dropped off a bridge. Do they land together?
      - I drop a 1 kg ball and a 5 kg one in a vacuum. What happens?
      - Two blocks, one solid and one hollow. Which reaches the floor first?
      - Would a heavy and a light rock land together on the Moon?
      - A big and a small marble are dropped. Which lands first?
      - Which falls faster, a heavy or a light ball?
      - Which hits the floor first, a full bottle or an empty one?
      - Which lands first, a lead ball or a wooden one?
      - Do a heavy ball and a light one hit the ground at the same time with no air?
      - I have two balls, 2 kg and 10 kg. Which lands first in a vacuum?
      - What about two rocks, one big and one small?
      - Does a heavy rock land at the same time as a light one?
      - Will a big ball hit the floor before a small one?
      - I drop a heavy ball and a light one on the Moon. Which lands first?
      - Would a 10 kg ball fall faster than a 1 kg one?
  masses:
    slots:
      first_mass: mass
      second_mass: mass
      first: {type: thing, default: ""}
      second: {type: thing, default: ""}
      height: {type: length, default: "", near: perch}
      perch: {type: perch, default: ""}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, {first} and {second} are dropped together[[ from {height}]]. Which lands first?"
    wordings:
      - In air, a 2 kg weight and a 6 kg weight are dropped together. Which lands first?
      - Which lands first, 1 kg or 10 kg?
      - I drop a 1 kg weight and a 5 kg weight from the same height. Which hits the ground first?
      - Does a 10 kg object fall faster than a 2 kg object in a vacuum?
      - 100 g vs 500 g on the Moon, which one wins?
      - One mass is 3 kg and the other is 30 kg. Do they land together?
  drop:
    title: Letting go of one thing
    slots:
      first: {type: thing, label: Thing}
      first_mass: {type: mass, default: "", near: first, label: Its mass}
      first_build: {type: build, default: "", near: first, label: Its build}
      first_material: {type: material, default: "", near: first, label: Its material}
      height: {type: length, default: "", near: perch, label: Height}
      perch: {type: perch, default: "", label: Or dropped from}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, what happens when you let go of {first}?"
    wordings:
      - What happens if you let go of a hammer on the Moon?
      - In a vacuum, what happens when you let go of a coin?
      - If you let go of a pen on the Moon, will it float or fall?
      - An astronaut on the Moon drops a rock. What does it do?
      - Would a feather fall in a vacuum?
      - What would happen to a leaf in a vacuum chamber?
      - If I dropped a ball on the Moon, what would happen?
      - Does a ball still drop if there is no air?
      - I release an apple in a room with all the air pumped out. Where does it go?
      - What happens to a brick if I drop it?
      - Would a spanner float away on Mars?
      - If an astronaut drops a hammer on the Moon, does it float away?
      - Astronauts let go of a rock on the Moon. Does it fall?
      - Would a ball fall on the Moon?
      - Does a pencil fall or float in a vacuum?
      - If I drop a book with no air, will it still fall?
      - What does a feather do on the Moon when you drop it?
      - Would a hammer drop to the ground on Mars?
      - Will a stone fall down on the Moon, or stay where it is?
  new_height:
    title: The same fall from another height
    slots:
      height: {type: length, label: First height}
      time: {type: time, label: Its time}
      new_height: {type: length, label: New height}
      first: {type: thing, default: ball, label: Thing}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, {first} falls {height} from rest in {time}. How long does it take to fall {new_height}?"
    wordings:
      all:
        - Ignoring air resistance, a ball falls 5 m from rest in 1 s. How long does it take to fall 20 m?
        - A stone takes 2 seconds to fall 20 m. How long to fall 80 m?
        - If a 10 m drop takes 1.4 s, how long does a 40 m drop take?
        - From 5 m a rock lands after 1 second. What about from 45 m?
        - It falls 5 m in one second. When will it have fallen 20 m?
      new_height height time:
        - How long would a ball take to fall 20 m, if it falls 5 m in 1 second?
        - What is the time for an 80 m drop, given that 20 m takes 2 s?
  new_mass:
    title: The same fall with another mass
    slots:
      mass: {type: mass, label: First mass}
      time: {type: time, label: Its time}
      new_mass: {type: mass, label: New mass}
      height: {type: length, default: "", label: Height}
      perch: {type: perch, default: "", label: Or dropped from}
      first: {type: thing, default: ball, label: Thing}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, {first} of {mass} falls to the ground in {time}. How long does one of {new_mass} take from the same height?"
    wordings:
      - In air, a ball of 1 kg falls to the ground in 2 s. How long does one of 4 kg take from the same height?
      - A 2 kg rock takes 3 seconds to fall. How long would a 6 kg rock take?
      - If a 1 kg weight lands in 4 s, when does a 2 kg weight land?
      - It takes 2 seconds for a 5 kg ball to drop from a roof. What about a 10 kg ball?
      - A 10 kg mass hits the ground after 1 s. How many seconds for 5 kg?
  time:
    title: How long a fall takes
    slots:
      height: {type: length, label: Height}
      first: {type: thing, default: ball, label: Thing}
      first_mass: {type: mass, default: "", near: first, label: Its mass}
      perch: {type: perch, default: "", label: Dropped from}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, how long does {first} take to fall {height}?"
    wordings:
      all:
        - How long does a stone take to fall 20 m?
        - On the Moon, how long does a 2 kg ball take to fall 5 m?
        - I drop a rock from a 45 m cliff. How many seconds until it lands?
        - How long would it take to hit the ground from 80 m?
        - Work out the time for a brick to drop 10 m.
      none:
        - How long would it take on the Moon?
        - And how long would a 10 kg ball take?
  descent:
    slots:
      perch: perch
      first: {type: thing, default: ball, label: Thing}
      first_mass: {type: mass, default: "", near: first, label: Its mass}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, how long does {first} take to fall from {perch}?"
    wordings:
      - How long does a ball take to fall from a roof?
      - I drop a stone off a bridge. How many seconds does it take to land?
      - Roughly how long would a coin take to drop from a table?
  speed:
    title: How fast it is going
    slots:
      time: {type: time, label: After}
      first: {type: thing, default: ball, label: Thing}
      first_mass: {type: mass, default: "", near: first, label: Its mass}
      height: {type: length, default: "", label: Height}
      perch: {type: perch, default: "", label: Or dropped from}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, how fast is {first} falling after {time}?"
    wordings:
      - In air, how fast is a ball falling after 2 s?
      - I drop a stone off a cliff. What is its speed after 3 seconds?
      - How fast is it going 1 second after you let go?
      - How fast is it going after 2 seconds?
      - What speed is it at after 1 s?
      - How fast will the ball be moving 3 seconds after I drop it?
      - After 5 seconds, how fast is it falling?
      - What velocity does a 2 kg rock have after falling for 4 s?
  distance:
    slots:
      time: time
      first: {type: thing, default: ball, label: Thing}
      first_mass: {type: mass, default: "", near: first, label: Its mass}
      perch: {type: perch, default: ""}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, how far does {first} fall in {time}?"
    wordings:
      - In air, how far does a ball fall in 2 s?
      - How far has a dropped stone gone after 3 seconds?
      - What distance does it drop in 1 second on the Moon?
      - How far does it fall in 3 seconds?
      - How far would it have fallen after 2 s?
      - A rock falls for 4 s. How many metres is that?
  new_distance:
    slots:
      height: length
      time: time
      new_time: time
      first: {type: thing, default: ball, label: Thing}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, {first} falls {height} from rest in {time}. How far does it fall in {new_time}?"
    wordings:
      - A ball falls 5 m in 1 second. How far does it fall in 2 seconds?
      - After 1 s a stone has dropped 5 m. How far has it gone after 3 s?
      - If it drops 20 m in 2 seconds, what distance does it cover in 4 seconds?
  next_distance:
    slots:
      height: length
      start: start
      new_time: time
      time: {type: time, default: 1 s}
      first: {type: thing, default: ball, label: Thing}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, {first} falls {height} from rest in {time}. How far does it fall in {new_time}?"
    wordings:
      - A ball drops 5 m in the first second. How far has it fallen after 3 seconds?
      - In the first second it falls 5 m. How far in 2 s?
  next_height:
    slots:
      height: length
      start: start
      new_height: length
      time: {type: time, default: 1 s}
      first: {type: thing, default: ball, label: Thing}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, {first} falls {height} from rest in {time}. How long does it take to fall {new_height}?"
    wordings:
      - A rock drops 5 m in the first second. How long does it take to fall 20 m?
      - In the first second it falls 5 m. When will it have gone 45 m?
  new_speed:
    slots:
      speed: speed
      time: time
      new_time: time
      first: {type: thing, default: ball, label: Thing}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, {first} is falling at {speed} after {time}. How fast is it going after {new_time}?"
    wordings:
      - After 1 second a ball is going 10 m/s. How fast is it going after 2 seconds?
      - A dropped stone reaches 20 m/s in 2 s. What is its speed at 4 s?
      - If it's falling at 10 m/s after 1 s, what about after 3 s?
  times_height:
    slots:
      factor: factor
      time: {type: time, default: ""}
      height: {type: length, default: ""}
      first: {type: thing, default: ball, label: Thing}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, {first} falls to the ground[[ in {time}]]. How long does it take from {factor} as high?"
    wordings:
      - If I drop a ball from twice as high, does it take twice as long?
      - A stone takes 1 second to land. How long from 4 times the height?
      - What happens to the time if you double the height?
      - How much longer does it take to fall 3 times as far?
      - From half the height, does it land in half the time?
      - What if I drop it from twice as high?
      - If the drop is 4 times higher, does it take 4 times as long?
  times_mass:
    slots:
      factor: factor
      time: {type: time, default: ""}
      height: {type: length, default: ""}
      first: {type: thing, default: ball, label: Thing}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, {first} falls to the ground[[ in {time}]]. How long does one {factor} as heavy take?"
    wordings:
      - Does a ball that is twice as heavy fall twice as fast?
      - A stone takes 2 seconds to land. How long would one 4 times as heavy take?
      - What happens to the time if you double the mass?
      - Would something 10 times heavier land 10 times sooner?
      - What if I make it twice as heavy?
      - What if the ball was 5 times heavier?
      - If one rock is 10 times as heavy as another, how much faster does it fall?
      - If I double the weight, does it fall twice as fast?
      - If it had half the weight, how long would it take to fall?
  order:
    slots:
      first: {type: thing, many: true}
      height: {type: length, default: "", near: perch}
      perch: {type: perch, default: ""}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, {first} are dropped together[[ from {height}]]. In what order do they land?"
    wordings:
      - A brick, a tennis ball and a feather are dropped at once. What order do they land in?
      - I drop a coin, a book and a leaf. Which lands first, and which last?
      - Put a hammer, an apple and a tissue in order of landing on the Moon.
      - "Which hits the floor first: a rock, a pen or a sock?"
  staggered:
    slots:
      first: {type: thing, label: One thing}
      second: {type: thing, default: ""}
      first_mass: {type: mass, default: "", near: first, label: First one's mass}
      first_build: {type: build, default: "", near: first, label: First one's build}
      first_material: {type: material, default: "", near: first, label: First one's material}
      second_mass: {type: mass, default: "", near: second, label: Other one's mass}
      second_build: {type: build, default: "", near: second, label: Other one's build}
      second_material: {type: material, default: "", near: second, label: Other one's material}
      height: {type: length, default: ""}
      second_height: {type: length, default: ""}
      perch: {type: perch, default: ""}
      second_perch: {type: perch, default: ""}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, {first} is dropped from {height} and {second} from {second_height}. Which lands first?"
    wordings:
      all:
        - A 2 kg ball is dropped from 10 m and a 5 kg ball from 20 m. Which lands first?
        - I let go of a brick at 3 m and a coin at 1 m. Which hits the ground first?
        - One ball is dropped from 5 m and another from 10 m. Which gets down first?
        - A rock falls from a roof and a marble from a table. Which lands first?
  heights:
    slots:
      first: {type: thing, default: ball}
      first_mass: {type: mass, default: "", near: first}
      second_mass: {type: mass, default: "", near: first}
      height: {type: length, default: ""}
      second_height: {type: length, default: ""}
      perch: {type: perch, default: ""}
      second_perch: {type: perch, default: ""}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, {first} is dropped from {height} and then from {second_height}. Which time does it hit faster?"
    wordings:
      - One ball is dropped from 1 m and another from 10 m. Which is going faster when it lands?
      - Does a stone hit the ground faster from 20 m than from 5 m?
      - One coin falls from a roof and one from a table. Which has more speed at the bottom?
      - Is the landing speed the same from 2 m and from 50 m?
      - Which hits harder, an egg dropped from 10 cm or from 3 m?
      - Which would hurt more, a marble dropped from a chair or from a tower?
  impact:
    slots:
      first: {type: thing, label: One thing}
      second: {type: thing, label: The other}
      first_mass: {type: mass, default: "", near: first, label: First one's mass}
      first_build: {type: build, default: "", near: first, label: First one's build}
      first_material: {type: material, default: "", near: first, label: First one's material}
      second_mass: {type: mass, default: "", near: second, label: Other one's mass}
      second_build: {type: build, default: "", near: second, label: Other one's build}
      second_material: {type: material, default: "", near: second, label: Other one's material}
      height: {type: length, default: "", near: perch}
      perch: {type: perch, default: ""}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, {first} and {second} are dropped together[[ from {height}]]. Which is going faster when it lands?"
    wordings:
      - A brick and a marble are dropped. Which is going faster when it lands?
      - Which has the greater speed just before it hits the ground, a 1 kg ball or a 5 kg ball?
      - Do a rock and a coin reach the floor with the same velocity?
  acceleration:
    slots:
      first: {type: thing, label: One thing}
      second: {type: thing, label: The other}
      first_mass: {type: mass, default: "", near: first, label: First one's mass}
      first_build: {type: build, default: "", near: first, label: First one's build}
      first_material: {type: material, default: "", near: first, label: First one's material}
      second_mass: {type: mass, default: "", near: second, label: Other one's mass}
      second_build: {type: build, default: "", near: second, label: Other one's build}
      second_material: {type: material, default: "", near: second, label: Other one's material}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, which speeds up more as it falls: {first} or {second}?"
    wordings:
      all:
        - Which has the greater acceleration, a 1 kg ball or a 10 kg ball?
        - Does a brick accelerate more than a coin as it falls?
        - Do a hammer and a feather have the same acceleration on the Moon?
      none: [Which one has the bigger acceleration?, Do they both accelerate at the same rate?]
  weight:
    slots:
      first: {type: thing, label: One thing}
      second: {type: thing, label: The other}
      first_mass: {type: mass, default: "", near: first, label: First one's mass}
      first_build: {type: build, default: "", near: first, label: First one's build}
      first_material: {type: material, default: "", near: first, label: First one's material}
      second_mass: {type: mass, default: "", near: second, label: Other one's mass}
      second_build: {type: build, default: "", near: second, label: Other one's build}
      second_material: {type: material, default: "", near: second, label: Other one's material}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, which weighs more: {first} or {second}?"
    wordings:
      all:
        - Which is heavier, a brick or a feather?
        - Does a book weigh more than a pencil?
        - Which is lighter on the Moon, a rock or a leaf?
        - Do a flat sheet of paper and a crumpled one weigh the same?
      none: [Which one is heavier?, Which of them weighs more?, Do they weigh the same?, "They weigh the same, don't they?"]
  pull:
    slots:
      first: {type: thing, label: One thing}
      second: {type: thing, label: The other}
      first_mass: {type: mass, default: "", near: first, label: First one's mass}
      first_build: {type: build, default: "", near: first, label: First one's build}
      first_material: {type: material, default: "", near: first, label: First one's material}
      second_mass: {type: mass, default: "", near: second, label: Other one's mass}
      second_build: {type: build, default: "", near: second, label: Other one's build}
      second_material: {type: material, default: "", near: second, label: Other one's material}
      place: {type: place, default: in air, many: true, label: Where}
    says: "{place}, which does gravity pull harder: {first} or {second}?"
    wordings:
      all:
        - Which does gravity pull harder, a bowling ball or a marble?
        - Is the force of gravity bigger on a 10 kg rock than on a 1 kg rock?
        - Does gravity pull on a brick and a feather equally?
        - Does gravity pull more on a car or a pen?
        - Does the Earth pull harder on a rock than on a pebble?
        - Which has more gravity acting on it, a hammer or a feather?
      none: [Which one has more force on it?, Is gravity pulling both of them the same?]
unread:
  - Which bounces higher, a tennis ball or a golf ball?
  - Which rolls down a ramp faster, a heavy ball or a light ball?
  - Which slides down a slope first, a book or a coin?
  - Which can you throw further, a stone or a feather?
  - I throw a ball down hard and just let go of a stone. Who wins?
  - What if the marble gets a head start?
  - I put a sheet of paper on top of a book and drop them. What happens?
  - Which sinks, a cork or a coin?
  - Which is bigger, a brick or a balloon?
  - Which is harder to push, a car or a bicycle?
  - Would an egg break if I dropped it?
  - How much does a brick weigh?
  - What is the weight of a 5 kg rock in newtons?
  - How much energy does a 2 kg ball have at 10 m?
  - How fast is a ball going when it has fallen 20 m?
  - A ball is thrown up at 10 m/s. How high does it go?
  - How far does it fall during the third second?
  - How far away is the Moon?
  - Who was the first person on the Moon?
  - Does sound travel in a vacuum?
  - What is Newton's third law?
  - What is friction?
  - Two skydivers weigh 50 kg and 90 kg. Who has the higher terminal velocity?
ideas:
  - ask: Does an object's mass affect how fast it falls?
    phrasings:
      - Do heavier things always fall faster?
      - Does weight matter when something is dropped?
      - Does the heavier one always land first?
      - Why do heavy objects fall faster than light ones?
      - Does the time to fall depend on the mass?
      - If two objects have different masses, do they hit the ground at the same time?
      - Can a lighter object ever land first?
      - Does one object fall faster than another because of its weight?
      - Can something light ever fall as fast as something heavy?
      - Does how heavy something is change the time it takes to land?
      - Would adding weight make it fall quicker?
      - Do light things take longer to reach the ground?
      - Does a more massive object accelerate faster?
      - If I drop two things of different weights, what happens?
      - My friend says heavy things fall faster. Do you agree?
      - "True or false: the heavier an object is, the quicker it drops."
      - Ignoring air resistance, does mass matter when things fall?
      - If I make a ball heavier, will it reach the floor sooner?
      - Does weight have anything to do with how quickly something falls?
      - Two balls, one heavy and one light, are dropped. Does the weight matter?
      - Is it the weight that decides which one wins?
      - Do light things ever beat heavy things?
      - Does weight matter?
      - Does heavier mean faster?
      - Is the lighter one always slower?
      - Does mass make any difference?
      - Would two things always land together if there was no air resistance?
      - Without air resistance, does everything fall at the same rate?
      - Do heavier objects hit the ground sooner?
      - Does a heavier object have a bigger acceleration?
      - Do all objects fall at the same rate?
      - Does everything fall at the same speed?
      - What decides how fast something falls?
      - What determines which of two objects lands first?
      - What makes one thing fall faster than another?
      - Does every object take the same time to fall?
      - What affects how quickly things fall?
      - Do all things land at the same time?
      - Why do some things fall faster than others?
      - What's your rule for which thing lands first?
      - How can you predict which object will hit the ground first?
      - What factors affect the speed of a fall?
      - What two things affect how fast something falls?
      - So is it the weight or the air that decides it?
      - Is it because it's heavier?
      - Did the brick win because it weighs more?
      - So heavier always wins?
      - Does a heavy ball fall faster than a light one when there is air?
      - Why would the heavier one get there first?
      - Why do you think heavy things fall quicker?
      - Is it always the heavier object that lands first?
      - What if one was much heavier than the other?
      - Does the weight of the ball change how fast it drops?
      - Is that because of the weight?
      - Two identical balls, but one is filled with sand. Which lands first?
      - Two boxes look the same, but one is heavier. Which lands first?
      - Which lands first, the heavier one or the lighter one?
      - Which falls faster, a heavy object or a light object?
    stances:
      - {of: [heavier-falls-faster], says: "It goes by weight. The more a thing weighs, the sooner it gets down.", working: "There's more pulling it to the ground.", draws: "I'd draw a heavy ball near the ground, and a light one still high up."}
      - {says: "Weight itself doesn't matter. Things fall the same, unless the air holds one back.", working: "We dropped a big stone and a little one, and there was just one thud.", draws: "I'd draw a heavy ball and a light one, level with each other all the way down."}
  - ask: How do things fall where there is no air?
    phrasings:
      - How do things fall in a vacuum?
      - Is there gravity in a vacuum?
      - Does gravity need air?
      - Would things still fall if there were no air?
      - Does mass matter in a vacuum?
      - Does everything fall at the same rate without air?
      - If you drop two things in a vacuum, which one lands first?
      - What happens to a dropped object if you take the air away?
      - Would anything fall if you took all the air out of the room?
      - Do heavier things fall faster when there is no air?
      - Can there be gravity without air?
      - Why do things fall at the same rate in a vacuum?
      - Do all things fall at the same speed on the Moon?
      - Does mass matter when you drop things on the Moon?
      - Would everything float if the Earth had no atmosphere?
      - Does shape matter in a vacuum?
      - Does gravity still work when the air is pumped out?
      - If I let go of something in a room with no air, does it fall or float?
      - Do you need an atmosphere for things to fall?
      - What would happen to falling things if the Earth lost its atmosphere?
      - With no air, do two things land together or does one win?
      - Would it still fall with no air?
      - What happens in a vacuum?
      - Do things float in a vacuum?
      - In a vacuum, does weight make a difference?
      - Does an object still have weight in a vacuum?
      - What would a scale read in a vacuum?
      - Is a brick weightless if you pump the air out?
      - Would you weigh anything with no air?
      - Does taking the air away change what something weighs?
      - Does a rock weigh the same in a vacuum chamber?
      - If I put a book on a scale and remove the air, what happens to the reading?
      - Do things lose their weight without air?
      - Do you need air for gravity to work?
      - If there's no air, is there still gravity?
      - What would happen without air?
      - Would things fall on a world with no atmosphere?
      - On the Moon there's no air, so do heavy things still fall faster?
      - Why would they float in a vacuum?
      - Does a vacuum mean no gravity?
      - Would gravity switch off without air?
    stances:
      - {of: [heavier-falls-faster], says: "There's still gravity without air. Things weigh the same and still fall, and the heavy ones get there first.", working: "Taking the air out doesn't change what they weigh.", draws: "I'd draw a jar with no air, and a big rock further down than a little one."}
      - {of: [gravity-needs-air], says: "Without air there's no gravity. Things don't weigh anything, so they don't fall. They just float.", working: "It's like space in there, with nothing pressing them down.", draws: "I'd draw a jar with no air, and things hanging in the middle of it."}
      - {says: "There's still gravity without air. Things weigh the same, and they all fall together, whatever their mass or shape.", working: "There's nothing in the way to hold the fluttery things back.", draws: "I'd draw a jar with no air, and a rock and a feather level with each other on the way down."}
  - ask: Is there gravity on the Moon?
    phrasings:
      - Do things fall on the Moon?
      - Would things float away on the Moon?
      - Do objects fall faster on the Moon or on Earth?
      - Is the Moon's gravity the same as Earth's?
      - Would a hammer fall slower on the Moon than on Earth?
      - Why did the astronauts not float off the Moon?
      - Would you weigh less on the Moon?
      - The Moon has no air. Does it have gravity?
      - Does the Moon pull things down?
      - If you dropped something on the Moon, what would happen?
      - Is falling on the Moon different from falling on Earth?
      - The Moon has no air, so is there any gravity there?
      - Why do things fall more slowly on the Moon?
      - Does the same ball take longer to land on the Moon than here?
      - Is the Moon's gravity 1/6 of ours?
      - But there's no air on the Moon, so what pulls it down?
      - Why would it float on the Moon?
      - How did astronauts walk on the Moon, then?
      - Is gravity stronger on Earth or on the Moon?
      - Do things fall at the same speed on the Moon as on Earth?
      - Would it fall faster or slower on the Moon?
    stances:
      - {of: [gravity-needs-air], says: "There's no gravity there. Things float unless they're fixed down.", working: "It hasn't got an atmosphere.", draws: "I'd draw an astronaut with a hammer floating next to her."}
      - {says: "It has gravity, but weaker than ours, because it's smaller. Things weigh less, and a dropped stone falls more slowly.", working: "It has a lot less mass than the Earth.", draws: "I'd draw an astronaut with a hammer dropping slowly to her feet."}
  - ask: What happens to an object's speed as it falls?
    phrasings:
      - Does a falling ball speed up or stay at the same speed?
      - Do things fall at a constant speed?
      - Does a dropped stone get faster on the way down?
      - Is a ball moving faster just before it lands than just after you drop it?
      - Do falling objects accelerate?
      - Does a falling rock keep to one speed or get quicker?
      - Does it fall faster in the second second than in the first?
      - Is the speed the same the whole way down?
      - Does it keep getting faster as it falls?
      - Is a falling stone going faster after 2 seconds than after 1?
      - When is a falling ball moving fastest?
      - Is it going at the same speed halfway down as at the bottom?
      - Does the speed change during the fall?
      - How fast is it going at the moment you let go?
      - Describe the motion of a ball after I release it.
      - Does it reach its full speed straight away?
      - Why does a falling ball get faster?
      - Does a stone slow down as it falls?
      - I drop an apple off a roof. Is it moving faster at the top or at the bottom?
      - Once you let go, does its speed change?
      - Does it speed up?
      - Does it get faster as it goes?
      - Is its speed steady?
      - Does it go at one speed, or does it pick up speed?
      - Is it going faster in the second half of the fall than in the first half?
      - Does the speed of a falling object increase?
      - Does the ball start off slow and then get quicker?
      - Do falling objects keep a steady speed?
      - Does its velocity increase with time as it drops?
      - What happens to the speed of something as it falls?
      - Does a falling object gain speed?
      - Does a falling ball go the same distance in each second?
      - Does a ball cover more distance in each second as it falls?
      - Does it fall further in the second second than in the first?
      - If I photograph a falling ball every tenth of a second, are the gaps equal?
      - What would a strobe photo of a falling ball look like?
      - What does the speed-time graph of a falling stone look like?
      - Would the dots on a ticker tape be evenly spaced for a falling weight?
      - Does the first half of the drop take as long as the second half?
      - Sketch a graph of a dropped ball's speed.
      - Does it fall as far in the third second as in the first?
      - Does a falling object cover equal distances in equal times?
      - Draw what a ball does as it falls.
      - Draw where the ball is after each second.
      - What happens to the speed of the rock on the way down?
      - Is the brick going the same speed at the top as at the bottom?
      - Is it accelerating?
      - What would a slow-motion film of a falling ball show?
      - If you filmed a stone falling, what would you see frame by frame?
      - Do you get faster on the way down when you jump off a diving board?
    stances:
      - {of: [falls-at-steady-speed], says: "It gets its speed as soon as you let go, and keeps it all the way down. So it goes just as far in each second.", working: "Gravity pulls the same the whole time, so the speed is the same the whole time.", draws: "I'd draw dots going down with even gaps. A graph of its speed would be flat."}
      - {says: "It starts from nothing, and gets faster and faster on the way down. So it goes further in each second.", working: "Gravity keeps pulling, so it keeps adding speed.", draws: "I'd draw dots going down with wider and wider gaps. A graph of its speed would slope up."}
  - ask: Does a ball dropped from higher up hit the ground faster?
    phrasings:
      - Does the height you drop it from matter?
      - Does it take longer to fall from higher up?
      - How does the height change the speed it lands with?
      - Would it be different from a greater height?
      - Does a longer drop mean a faster landing?
      - Why does it hurt more to fall from a roof than from a chair?
      - Does it matter how high I drop it from?
      - If I drop it from higher, is it moving faster when it lands?
      - Would a ball from a higher window hit harder?
      - Why is it worse to fall off a tall building than off a low wall?
      - Does height matter?
      - What if you drop it from higher up?
      - Would you rather fall off a chair or off a roof, and why?
    stances:
      - {of: [falls-at-steady-speed], says: "From higher up it takes longer, but it lands at the same speed.", working: "It's just got further to go."}
      - {says: "From higher up it takes longer, and it's going faster when it lands.", working: "It has more time to pick up speed."}
  - ask: Why does a feather fall slowly?
    phrasings:
      - Why does a sheet of paper take so long to land?
      - Why does a hammer land before a feather?
      - What makes a leaf drift down slowly?
      - Is the feather slower because it is lighter?
      - Is it the air or its weight that makes a feather slow?
      - Why does the rock hit the ground first and not the feather?
      - What slows a feather down?
      - What holds a sheet of paper up as it falls?
      - If gravity is the same for everything, why does a leaf take longer to land?
      - What makes the feather different from the brick?
      - What is it about the paper that makes it slow?
      - Why did the leaf lose?
      - Why do leaves take so long to fall?
      - Why does the tissue float down?
      - Why did the brick land first?
      - Why was the paper slower than the hammer?
      - What stopped the feather falling as fast?
      - Why does the leaf drift about?
    stances:
      - {of: [heavier-falls-faster], says: "It hardly weighs anything.", working: "There isn't much there to pull down."}
      - {says: "Air resistance holds it back.", working: "It has a lot of surface for such a tiny weight."}
  - ask: Does an object's shape affect how it falls?
    phrasings:
      - Does surface area matter when something falls?
      - Does crumpling a sheet of paper change how fast it falls?
      - Do two things with the same mass always land at the same time?
      - Does size change how fast something falls?
      - Why does crumpled paper land first?
      - Two balls weigh the same, but one is bigger. Which lands first?
      - Does a bigger object fall faster than a smaller one of the same weight?
      - If I fold the paper, does it fall differently?
      - Does the shape matter, or only the weight?
      - Is it the size or the weight that matters?
      - Do bigger things fall faster?
      - Would a streamlined shape fall quicker than a wide one?
      - The paper weighs the same after I crumple it, so why does it fall faster?
      - Does a skydiver fall slower with arms spread out?
      - Two things have the same mass, but one is flat and one is round. Do they land together?
      - Does shape matter?
      - Does size matter?
      - Is it about the surface area?
      - Do two objects with the same weight always fall at the same speed?
      - I fold one sheet of paper in half and leave the other flat. Which of the two falls faster?
      - What if they weighed the same?
      - What if both had the same mass but different shapes?
      - A big ball and a small ball have the same weight. Do they land together?
      - Which falls faster, a kilo of feathers or a kilo of lead?
      - Would the paper fall faster if I screwed it up?
      - I drop one book flat and another on its edge. Which lands first?
    stances:
      - {of: [heavier-falls-faster], says: "Only the weight counts. The same weight falls the same, whatever its size or shape.", working: "Changing the shape doesn't add anything to it."}
      - {says: "In air, size and shape matter. For the same weight, something spread out, like flat paper, meets more air and is slower than something compact.", working: "It has more air to push out of the way."}
  - ask: What does air resistance do to a falling object?
    phrasings:
      - What is air resistance?
      - Does the air slow things down?
      - Does air affect how things fall?
      - What does air do to things as they fall?
      - Which things does air resistance affect most?
      - What job does the air do when something falls?
      - What is drag?
      - Which way does air resistance act?
      - Does air resistance act on heavy things too?
      - Does air resistance get bigger as you go faster?
      - Do two objects feel the same air resistance, or does one feel more?
      - Does the air have any effect on a falling brick?
      - Does the air matter?
      - What about air resistance?
      - What part does the air play?
      - Does the air push up or down on a falling object?
      - Is air resistance a force?
      - Is anything slowing it down on the way?
    stances:
      - {of: [heavier-falls-faster], says: "Air pushes back on things as they fall, more when they're fast. It's the light things that it slows down.", working: "It sort of holds things up, so it's as if they weigh less."}
      - {says: "Air pushes back on anything that falls, more when it's fast or spread out. It slows light, wide things the most.", working: "You can feel it if you wave a piece of card about."}
  - ask: Does gravity pull harder on heavier objects?
    phrasings:
      - Is the force of gravity the same on everything?
      - Is there more force on a heavy object than on a light one?
      - Does the pull of gravity depend on mass?
      - Which feels more gravity, something heavy or something light?
      - Is gravity stronger on heavy things?
      - Does gravity pull on light things too?
      - Does gravity act on all objects equally?
      - Does more mass mean more gravitational force?
      - Is gravity the same for every object?
      - Does gravity pull on a feather?
      - Is gravity acting on a sheet of paper too?
      - Does gravity pull everything with the same force?
    stances:
      - {says: "Gravity pulls on everything here, even a feather, and it pulls harder on the heavier one.", working: "That's why it's harder to lift."}
  - ask: Why do things fall?
    phrasings:
      - What is gravity?
      - What makes a ball fall when you let go?
      - What force pulls things down?
      - Which way does gravity act?
      - Why does a ball drop when I let go of it?
      - What is pulling it down?
      - What causes gravity to make things fall?
      - What makes things fall in the first place?
      - Why do things fall down and not up?
      - Where does gravity come from?
      - Tell me what you know about gravity.
      - What is pulling the ball down?
      - What forces act on a falling object?
      - Name the forces on a ball as it falls.
      - What is acting on a stone after I let go?
      - Is gravity the only force on a falling object?
      - Draw the forces on a falling apple.
      - Which forces act on a feather on the way down?
      - How many forces are there on something that is dropped?
      - What would a free-body diagram of a falling ball show?
      - What keeps us on the ground?
      - What stops us floating away?
      - What is making it fall?
      - Why does it fall at all?
    stances:
      - {of: [gravity-needs-air], says: "Gravity pulls things down towards the Earth, and air resistance pushes back on them a bit as they fall.", working: "It works all through the atmosphere, right up to where the air runs out.", draws: "I'd draw a ball with a big arrow down and a small arrow up."}
      - {says: "Gravity pulls things down towards the Earth, and air resistance pushes back on them a bit as they fall.", working: "The Earth is huge, and it attracts everything.", draws: "I'd draw a ball with a big arrow down and a small arrow up."}
  - ask: What is the difference between mass and weight?
    phrasings:
      - What is mass?
      - What does weight mean?
      - Are mass and weight the same thing?
      - What units is mass measured in?
      - Is weight a force?
      - How is weight different from mass?
      - What do we measure weight in?
      - Can you define mass and weight?
      - Does your mass change on the Moon?
      - Is your mass the same on the Moon as on Earth?
    stances:
      - {says: "Mass is how much stuff there is, in kilograms, and it's the same wherever you go. Weight is gravity's pull on it, in newtons.", working: "We copied that down in class."}
  - ask: What is a vacuum?
    phrasings:
      - What does vacuum mean?
      - Is there air on the Moon?
      - Does the Moon have an atmosphere?
      - What's inside a vacuum chamber?
      - Do you know what a vacuum is?
      - Is there any air in a vacuum?
      - Is the Moon a vacuum?
      - Can you define a vacuum?
      - What do we mean by a vacuum?
      - What's a vacuum?
    stances:
      - {says: "A vacuum is somewhere with no air. The Moon has no air either.", working: "That's why astronauts need suits."}
  - ask: What does a parachute do?
    phrasings:
      - How does a parachute work?
      - Two skydivers jump and one opens a parachute. Who falls faster?
      - Two skydivers weigh the same, and one opens a parachute. Who lands first?
      - Why does a skydiver slow down when the parachute opens?
      - Two identical toys are dropped, one with a parachute and one without. Which lands first?
      - Does a bigger parachute make you fall more slowly?
      - Does opening a parachute change your weight?
      - Why do people need parachutes?
      - Who reaches the ground first, someone with a parachute open or closed?
    stances:
      - {of: [heavier-falls-faster], says: "The one without a parachute lands first. A parachute catches the air and takes some of your weight, so you're slower.", working: "It holds you up, so it's as if you weigh less."}
      - {says: "The one without a parachute lands first. A parachute catches the air and adds lots of air resistance, so you're slower.", working: "You weigh the same, but there's much more air to push out of the way."}
  - ask: Would a parachute work where there is no air?
    phrasings:
      - Would a parachute work on the Moon?
      - Does a parachute slow you down in a vacuum?
      - What happens if you open a parachute with no air?
      - Could astronauts land on the Moon by parachute?
      - Two skydivers fall in a vacuum, and one opens a parachute. Who lands first?
      - Is a parachute any use without an atmosphere?
      - With no air, does the one with the parachute land later?
      - Why didn't they use parachutes to land on the Moon?
    stances:
      - {of: [gravity-needs-air], says: "You wouldn't need one. With no air you don't fall, you just float.", working: "There's nothing pressing you down."}
      - {says: "It wouldn't slow you at all. With no air to catch, you'd just fall.", working: "It only works by catching air."}
  - ask: Is there a top speed for something that is falling?
    phrasings:
      - What is terminal velocity?
      - Does a falling object keep speeding up forever?
      - Does a skydiver keep getting faster all the way down?
      - Why do raindrops not hit us at a huge speed?
      - Is there a limit to how fast something can fall?
      - Will a falling rock ever stop accelerating?
      - Why does a skydiver reach a maximum speed?
      - When does something reach terminal velocity?
      - Do falling objects ever stop accelerating?
      - Does something that is falling ever reach a constant speed?
      - What happens when air resistance equals the weight?
      - What happens when the forces on a skydiver balance?
      - What happens to a skydiver's speed before she opens her parachute?
      - Does a skydiver keep speeding up until the parachute opens?
    stances:
      - {of: [falls-at-steady-speed], says: "Each thing has its top speed, and it's at that speed as soon as it's dropped.", working: "The pull doesn't change, so the speed doesn't."}
      - {of: [heavier-falls-faster], says: "It speeds up until the air stops it getting any faster. That's its top speed.", working: "The more it weighs, the faster it gets to go."}
      - {says: "It speeds up until the air stops it getting any faster. That's its top speed.", working: "The air ends up pushing back as hard as gravity pulls."}
  - ask: Do things fall faster when they are tied together?
    phrasings:
      - If I tie two bricks together, do they fall faster than one brick?
      - Tie a heavy stone to a light one. Does the pair fall faster or slower?
      - Two coins taped together and a single coin are dropped. Which lands first?
      - Does gluing two balls together change how they fall?
      - If I join a small rock to a big rock, does it slow the big one down?
      - Would three books strapped together land before one book?
      - What happens if you drop two identical weights stuck together?
      - Does attaching an extra weight make it drop quicker?
      - If I stick two marbles together, will the pair fall twice as fast as one?
      - Do two things glued together drop 2 times as quickly?
    stances:
      - {of: [heavier-falls-faster], says: "Joined together, they land before either would alone.", working: "Their weights add up."}
      - {says: "Joining them makes no real difference. They land at the same time as one would alone.", working: "They'd fall side by side anyway, so the join isn't doing anything."}
  - ask: Why do astronauts float in space?
    phrasings:
      - Is there gravity in space?
      - Why do astronauts float on the space station?
      - What happens if you let go of a ball in orbit?
      - Are astronauts really weightless?
      - What keeps a satellite in orbit instead of floating off?
      - Does gravity reach beyond the atmosphere into space?
      - Why doesn't the Moon fall out of its orbit?
      - If you drop a hammer on the ISS, does it fall?
      - Would a ball fall in outer space?
    stances:
      - {of: [gravity-needs-air], says: "There's no gravity in space, so everything just floats.", working: "Once you're above the air, nothing presses you down."}
      - {says: "There's still gravity in space. Things in orbit seem to float because they're falling round the Earth.", working: "We saw a video about it. They go sideways so fast that they keep missing."}
  - ask: Do things fall the same way on other planets?
    phrasings:
      - Would a ball fall faster on Jupiter?
      - Is there gravity on Mars?
      - Would a rock drop more slowly on Mars than on Earth?
      - Is gravity the same on every planet?
      - Would I weigh more on Jupiter?
      - What happens if you drop something on another planet?
      - Do things fall faster on a bigger planet?
      - Would you weigh less on Mars?
    stances:
      - {of: [gravity-needs-air], says: "It depends on the planet. Things weigh more and fall faster on Jupiter, and weigh less and fall slower on Mars.", working: "Jupiter has loads of atmosphere, and Mars has hardly any."}
      - {says: "It depends on the planet. Things weigh more and fall faster on Jupiter, and weigh less and fall slower on Mars.", working: "Jupiter has far more mass than the Earth, and Mars has less."}
  - ask: Does a ball thrown sideways land at the same time as a dropped one?
    phrasings:
      - A ball is thrown sideways and another is dropped. Which lands first?
      - If I fire a bullet horizontally and drop one, which hits the ground first?
      - Does moving forwards change how long something takes to fall?
      - One marble rolls off the table as another is dropped. Which lands first?
      - Does throwing a stone horizontally keep it up for longer?
      - "Two identical coins: one is flicked sideways and one is dropped. Which hits the floor first?"
      - Does horizontal speed affect the fall?
      - I throw one ball straight forward and let go of another. Do they land together?
    stances:
      - {says: "If they're alike and start level, they land at about the same time. Going sideways doesn't change the falling.", working: "We flicked one coin off the desk and dropped another, and there was one click."}
  - ask: What happens to a ball that is thrown straight up?
    phrasings:
      - If I throw a ball up, why does it come back down?
      - Is gravity acting on a ball at the top of a throw?
      - What happens to the speed of a ball that is tossed upwards?
      - What force acts on a ball after you throw it up?
      - Does a ball stop at the highest point when it is thrown up?
      - I toss a coin into the air. Describe its motion.
      - Does gravity pull on a ball while it goes up?
      - Why must what goes up come down?
    stances:
      - {of: [falls-at-steady-speed], says: "Gravity pulls on it the whole time. It goes up, stops for an instant, and then comes down at one steady speed.", working: "Once the throw is used up, it just goes at falling speed."}
      - {says: "Gravity pulls on it the whole time. It slows on the way up, stops for an instant, and speeds up on the way down.", working: "The pull takes speed away going up, and adds it coming down."}
  - ask: If gravity pulls harder on a heavy ball, why doesn't it land first?
    phrasings:
      - Why do heavy and light objects land at the same time?
      - There is more force on the heavy one, so shouldn't it fall faster?
      - How can a bigger weight give the same acceleration?
      - Why doesn't mass matter when things fall?
      - How come two balls with different masses hit the ground together?
      - Explain why a heavier object doesn't fall faster.
      - Why does inertia matter when a heavy thing falls?
      - If a 10 kg ball has more force on it than a 1 kg ball, why do they land together?
      - Gravity pulls harder on a brick, so why doesn't it fall faster than a coin?
    stances:
      - {of: [heavier-falls-faster], says: "I think the heavy one does land first. More pull has to make it go faster.", working: "If they seem to land together, the drop was too short to see the gap."}
      - {says: "The heavy one is pulled harder, but it's harder to get moving too. That cancels out, so they land together.", working: "It's like pushing a full trolley and an empty one."}
  - ask: What did Galileo find out about falling?
    phrasings:
      - What happened at the Leaning Tower of Pisa?
      - Have you heard of Galileo's experiment?
      - Was Galileo right about falling objects?
      - Who was right, Aristotle or Galileo?
      - What did Galileo show by dropping two balls?
      - Galileo said that everything falls at the same rate. Do you agree?
      - What did Galileo discover?
      - Why is the Pisa experiment famous?
    stances:
      - {of: [heavier-falls-faster], says: "The story is that Galileo dropped two balls off a tower. I think the heavier one must have landed first.", working: "It had more weight pulling it down."}
      - {says: "The story is that Galileo dropped a heavy ball and a light one off a tower, and they landed together. I think that's right.", working: "The air makes hardly any difference to solid balls."}
  - ask: Does a heavier object hit the ground harder?
    phrasings:
      - Why does a heavy thing hurt more when it lands on your foot?
      - Which makes a bigger dent, a heavy ball or a light one?
      - Does a heavier rock do more damage when it lands?
      - Does the heavy one land with more energy?
      - Would a heavy ball make a deeper crater in sand?
      - Does mass change the force of the impact?
      - Does the heavier object have more momentum when it hits?
      - If a brick hits harder, does that mean it was going faster?
    stances:
      - {of: [heavier-falls-faster], says: "The heavy one hits harder. There's more of it, and it's going faster too.", working: "More weight pulls it down quicker."}
      - {says: "The heavy one hits harder. There's more of it to stop, even at the same speed.", working: "Think of catching a bowling ball and a tennis ball."}
  - ask: Is it the air that holds things down?
    phrasings:
      - Does air pressure cause gravity?
      - Does the air push things down?
      - Does gravity come from the atmosphere?
      - Does air have anything to do with gravity?
      - Is it air or gravity that makes things fall?
      - Does gravity depend on air?
      - How are air and gravity connected?
      - Is gravity a push from the air or a pull from the Earth?
      - Does air make things fall?
      - Is it the air that pushes things to the ground?
      - Is air what causes gravity?
      - Why would you need air for things to fall?
      - What has air got to do with falling down?
      - Is it the atmosphere that holds us down?
    stances:
      - {of: [gravity-needs-air], says: "Gravity works through the air. It's the air that lets it press things down.", working: "In space there's no air, and everything floats."}
      - {says: "Gravity comes from the Earth's mass, and has nothing to do with the air. Air only gets in the way.", working: "It's gravity that holds the air down, not the other way round."}
  - ask: What do acceleration, free fall and g mean?
    phrasings:
      - What is acceleration?
      - What does free fall mean?
      - What is the difference between speed and acceleration?
      - Can you define acceleration?
      - Is velocity the same thing as acceleration?
      - What is free fall?
      - What does it mean to accelerate?
      - What do we mean by acceleration?
      - What is the value of g on Earth?
      - What is the acceleration due to gravity?
      - How strong is gravity on Earth?
      - What is g?
      - What number do we use for g?
      - What is the gravitational field strength on Earth?
      - What does 9.8 mean?
      - Is g 9.8 or 10?
      - What do acceleration and free fall mean?
    stances:
      - {says: "Acceleration is how quickly your speed changes, and free fall is when gravity is the only force on you. The number for gravity here, g, is about 9.8.", working: "We copied that down in class."}
  - ask: Does the pull of gravity change while something falls?
    phrasings:
      - Does gravity get stronger as a ball gets closer to the ground?
      - Is the force on a falling stone the same all the way down?
      - Does gravity act on a book that is sitting on a table?
      - Is gravity still pulling on the ball while I am holding it?
      - Does gravity stop when it hits the ground?
      - Is gravity weaker at the top of a building?
      - Does an object get heavier as it falls?
      - Does gravity only act on things that are falling?
      - Does gravity keep acting on the ball the whole way down?
    stances:
      - {says: "Gravity pulls on it just about the same the whole time: before you let go, on the way down and after it lands.", working: "It weighs the same upstairs as downstairs."}
  - ask: How do things fall through water?
    phrasings:
      - Does a stone fall more slowly in water than in air?
      - What happens if you drop a marble in honey?
      - Is there gravity under water?
      - Why do things sink slowly in a swimming pool?
      - Would a coin fall at the same speed in water?
      - Does a liquid slow a falling object down?
      - What if I dropped it in oil instead?
      - Why does a rock take longer to fall through water?
    stances:
      - {says: "Things that sink are still pulled down, but they go much more slowly than in air. A liquid pushes back a lot more.", working: "It's hard work even walking in a swimming pool."}
  - ask: Why does a helium balloon go up?
    phrasings:
      - Does gravity pull on a helium balloon?
      - Why doesn't a helium balloon fall?
      - What makes a hot-air balloon rise?
      - If everything falls, why do some balloons float up?
      - What happens when you let go of a helium balloon?
      - Why does smoke go up instead of down?
      - Does a helium balloon have weight?
      - How can a balloon float if gravity pulls everything down?
    stances:
      - {says: "Gravity still pulls on it, but it's lighter than the same amount of air, so it floats up.", working: "It's like a cork in water."}
  - ask: How could you test what makes things fall faster?
    phrasings:
      - How would you test whether heavy things fall faster?
      - Design an experiment to see if mass affects falling.
      - How could we make the drop a fair test?
      - What experiment would check your idea?
      - How could we find out if weight matters?
      - Which variables would you keep the same when you drop them?
      - What evidence would convince you about falling objects?
      - How would you investigate falling with two balls?
      - How could we check whether mass matters?
    stances:
      - {says: "I'd take two balls of the same size with different masses, drop them together from the same height, and film them landing.", working: "You only change one thing, so it's a fair test."}
  - ask: Does what an object is made of change how it falls?
    phrasings:
      - Does the material matter when something is dropped?
      - Do denser objects fall faster?
      - Do metal things fall faster than wooden things?
      - Does a hollow ball fall like a solid one?
      - Does density affect how quickly something lands?
      - Does colour affect how fast something falls?
      - Would it fall faster if it were made of lead?
      - Two balls are the same size but made of different materials. Do they land together?
      - Does it matter what it's made of?
      - Does density matter?
      - Is the material important?
    stances:
      - {of: [heavier-falls-faster], says: "That only matters if it changes the weight. Whichever weighs more lands first.", working: "There's more pulling it to the ground."}
      - {says: "That makes no real difference, unless one is so light for its size that the air holds it back.", working: "A wooden ball keeps up with a steel one, but a beach ball doesn't."}
