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
understands: Drop two objects or masses in air, in a vacuum or on the Moon, ask how long a fall takes, or ask about gravity, weight and air.
examples:
  - A 1 kg ball and a 5 kg ball are dropped together. Which lands first?
  - What happens if you let go of a hammer on the Moon?
  - Which lands first, a stone or a leaf?
transfer: Two skydivers of equal mass jump together, and only one opens a parachute. Explain who lands first, and what would change on a world with no air.
ideas:
  - ask: Does an object's mass affect how fast it falls?
    phrasings: ["Do heavier things always fall faster?", "Does weight matter when something is dropped?", "Does the heavier one always land first?", "Why do heavy objects fall faster than light ones?", "Does the time to fall depend on the mass?", "If two objects have different masses, do they hit the ground at the same time?", "Can a lighter object ever land first?", "Does one object fall faster than another because of its weight?", "Can something light ever fall as fast as something heavy?", "Does how heavy something is change the time it takes to land?", "Would adding weight make it fall quicker?", "Do light things take longer to reach the ground?", "Does a more massive object accelerate faster?", "If I drop two things of different weights, what happens?", "My friend says heavy things fall faster. Do you agree?", "True or false: the heavier an object is, the quicker it drops.", "Ignoring air resistance, does mass matter when things fall?", "If I make a ball heavier, will it reach the floor sooner?", "Does weight have anything to do with how quickly something falls?", "Two balls, one heavy and one light, are dropped. Does the weight matter?", "Is it the weight that decides which one wins?", "Do light things ever beat heavy things?", "Does weight matter?", "Does heavier mean faster?", "Is the lighter one always slower?", "Does mass make any difference?", "If one thing is twice as heavy, is it 2 times as fast?", "Would two things always land together if there was no air resistance?", "Without air resistance, does everything fall at the same rate?", "Do heavier objects hit the ground sooner?", "Would something half as heavy fall half as fast?", "Does a heavier object have a bigger acceleration?"]
    stances:
      - {of: [heavier-falls-faster], says: "The more it weighs, the sooner it gets down.", working: "There's more pulling it to the ground."}
      - {says: "Mass itself doesn't matter. They fall the same, unless the air holds one back.", working: "We dropped a big stone and a little one, and there was just one thud."}
  - ask: How do things fall where there is no air?
    phrasings: ["How do things fall in a vacuum?", "Is there gravity in a vacuum?", "Does gravity need air?", "Would things still fall if there were no air?", "Does mass matter in a vacuum?", "Does everything fall at the same rate without air?", "If you drop two things in a vacuum, which one lands first?", "What happens to a dropped object if you take the air away?", "Would anything fall if you took all the air out of the room?", "Do heavier things fall faster when there is no air?", "Can there be gravity without air?", "Why do things fall at the same rate in a vacuum?", "Do all things fall at the same speed on the Moon?", "Does mass matter when you drop things on the Moon?", "Would everything float if the Earth had no atmosphere?", "Does shape matter in a vacuum?", "Does gravity still work when the air is pumped out?", "If I let go of something in a room with no air, does it fall or float?", "Do you need an atmosphere for things to fall?", "What would happen to falling things if the Earth lost its atmosphere?", "With no air, do two things land together or does one win?", "Would it still fall with no air?", "What happens in a vacuum?", "Do things float in a vacuum?", "In a vacuum, does weight make a difference?"]
    stances:
      - {of: [heavier-falls-faster], says: "There's still gravity without air. Things fall, and the heavy ones get there first.", working: "Taking the air out doesn't change what they weigh."}
      - {of: [gravity-needs-air], says: "Without air there's no gravity. Things don't fall. They just float.", working: "It's like space in there, with nothing pressing them down."}
      - {says: "There's still gravity without air. Everything falls the same, whatever its mass or shape, and lands together.", working: "There's nothing in the way to hold the fluttery things back."}
  - ask: Is there gravity on the Moon?
    phrasings: ["Do things fall on the Moon?", "Would things float away on the Moon?", "Do objects fall faster on the Moon or on Earth?", "Is the Moon's gravity the same as Earth's?", "Would a hammer fall slower on the Moon than on Earth?", "Why did the astronauts not float off the Moon?", "Would you weigh less on the Moon?", "The Moon has no air. Does it have gravity?", "Does the Moon pull things down?", "If you dropped something on the Moon, what would happen?", "Is falling on the Moon different from falling on Earth?", "The Moon has no air, so is there any gravity there?", "What happens when an astronaut jumps on the Moon?", "Why do things fall more slowly on the Moon?", "Does the same ball take longer to land on the Moon than here?", "Is the Moon's gravity 1/6 of ours?"]
    stances:
      - {of: [gravity-needs-air], says: "There's no gravity there. Things float unless they're fixed down.", working: "It hasn't got an atmosphere."}
      - {says: "It has gravity, but weaker than ours, because it's smaller. Things weigh less, and a dropped stone falls more slowly.", working: "It has a lot less mass than the Earth."}
  - ask: What happens to an object's speed as it falls?
    phrasings: ["Does a falling ball speed up or stay at the same speed?", "Do things fall at a constant speed?", "Does a dropped stone get faster on the way down?", "Is a ball moving faster just before it lands than just after you drop it?", "Do falling objects accelerate?", "Does a falling rock keep to one speed or get quicker?", "Does it fall faster in the second second than in the first?", "Is the speed the same the whole way down?", "Does it keep getting faster as it falls?", "How fast is a dropped ball going after 1 second, 2 seconds and 3 seconds?", "Is a falling stone going faster after 2 seconds than after 1?", "When is a falling ball moving fastest?", "Is it going at the same speed halfway down as at the bottom?", "Does the speed change during the fall?", "How fast is it going at the moment you let go?", "Describe the motion of a ball after I release it.", "Does it reach its full speed straight away?", "Why does a falling ball get faster?", "Does a stone slow down as it falls?", "I drop an apple off a roof. Is it moving faster at the top or at the bottom?", "Once you let go, does its speed change?", "Does it speed up?", "Does it get faster as it goes?", "Is its speed steady?", "Does it go at one speed, or does it pick up speed?", "Is it going faster in the second half of the fall than in the first half?", "Does the speed of a falling object increase?", "Does the ball start off slow and then get quicker?", "Do falling objects keep a steady speed?", "Does its velocity increase with time as it drops?", "What happens to the speed of something as it falls?", "Does a falling object gain speed?"]
    stances:
      - {of: [falls-at-steady-speed], says: "It gets its speed as soon as you let go, and that stays the same all the way down.", working: "Gravity pulls the same the whole time, so the speed is the same the whole time."}
      - {says: "It starts from nothing, and gravity makes it faster and faster on the way down.", working: "Gravity keeps pulling, so it keeps adding speed."}
  - ask: Does a ball dropped from higher up hit the ground faster?
    phrasings: ["Does the height you drop it from matter?", "Does it take longer to fall from higher up?", "How does the height change the speed it lands with?", "Would it be different from a greater height?", "Does a longer drop mean a faster landing?", "Why does it hurt more to fall from a roof than from a chair?", "Does it matter how high I drop it from?", "If I drop it from higher, is it moving faster when it lands?", "Would a ball from a higher window hit harder?", "One ball falls from a roof and one from a table. Which of the two is going faster when it lands?", "Why is it worse to fall off a tall building than off a low wall?", "Does height matter?", "What if you drop it from higher up?", "Which hurts more, a coin dropped from 1 m or from 100 m?"]
    stances:
      - {of: [falls-at-steady-speed], says: "From higher up it takes longer, but it lands at the same speed.", working: "It's just got further to go."}
      - {says: "From higher up it takes longer, and it's going faster when it lands.", working: "It has more time to pick up speed."}
  - ask: Why does a feather fall slowly?
    phrasings: ["Why does a sheet of paper take so long to land?", "Why does a hammer land before a feather?", "What makes a leaf drift down slowly?", "Is the feather slower because it is lighter?", "Is it the air or its weight that makes a feather slow?", "Why does the rock hit the ground first and not the feather?", "What slows a feather down?", "What holds a sheet of paper up as it falls?", "If gravity is the same for everything, why does a leaf take longer to land?", "What makes the feather different from the brick?", "What is it about the paper that makes it slow?", "Why did the leaf lose?"]
    stances:
      - {of: [heavier-falls-faster], says: "It hardly weighs anything.", working: "There isn't much there to pull down."}
      - {says: "Air resistance holds it back.", working: "It has a lot of surface for such a tiny weight."}
  - ask: Does an object's shape affect how it falls?
    phrasings: ["Does surface area matter when something falls?", "Does crumpling a sheet of paper change how fast it falls?", "Do two things with the same mass always land at the same time?", "Does size change how fast something falls?", "Why does crumpled paper land first?", "Two balls weigh the same, but one is bigger. Which lands first?", "Does a bigger object fall faster than a smaller one of the same weight?", "If I fold the paper, does it fall differently?", "Does the shape matter, or only the weight?", "Is it the size or the weight that matters?", "Do bigger things fall faster?", "Would a streamlined shape fall quicker than a wide one?", "The paper weighs the same after I crumple it, so why does it fall faster?", "Does a skydiver fall slower with arms spread out?", "Both weigh 1 kg, but one is a ball and the other is a flat board. Which lands first?", "Two things have the same mass, but one is flat and one is round. Do they land together?", "Does shape matter?", "Does size matter?", "Is it about the surface area?", "Do two objects with the same weight always fall at the same speed?", "I fold one sheet of paper in half and leave the other flat. Which of the two falls faster?"]
    stances:
      - {of: [heavier-falls-faster], says: "Only the weight counts. The same weight falls the same, whatever its size or shape.", working: "Changing the shape doesn't add anything to it."}
      - {says: "In air, size and shape matter. For the same weight, something spread out, like flat paper, meets more air and is slower than something compact.", working: "It has more air to push out of the way."}
  - ask: What does air resistance do to a falling object?
    phrasings: ["What is air resistance?", "Does the air slow things down?", "Does air affect how things fall?", "What does air do to things as they fall?", "Which things does air resistance affect most?", "What job does the air do when something falls?", "What is drag?", "Which way does air resistance act?", "Does air resistance act on heavy things too?", "Does air resistance get bigger as you go faster?", "Do two objects feel the same air resistance, or does one feel more?", "Does the air have any effect on a falling brick?", "Does the air matter?", "What about air resistance?", "What part does the air play?", "Does the air push up or down on a falling object?"]
    stances:
      - {of: [heavier-falls-faster], says: "Air pushes back on things as they fall, more when they're fast. It's the light things that it slows down.", working: "It sort of holds things up, so it's as if they weigh less."}
      - {says: "Air pushes back on anything that falls, more when it's fast or spread out. It slows light, wide things the most.", working: "You can feel it if you wave a piece of card about."}
  - ask: Do all objects fall at the same rate?
    phrasings: ["Does everything fall at the same speed?", "What decides how fast something falls?", "What determines which of two objects lands first?", "What makes one thing fall faster than another?", "Does every object take the same time to fall?", "What affects how quickly things fall?", "Do all things land at the same time?", "Why do some things fall faster than others?", "What's your rule for which thing lands first?", "How can you predict which object will hit the ground first?", "What factors affect the speed of a fall?", "What two things affect how fast something falls?", "Name one thing that changes how fast an object falls.", "What does the falling speed depend on?", "Why do some things take longer to fall than others?", "Why don't all things land together?"]
    stances:
      - {of: [heavier-falls-faster], says: "They're all different. It goes by what they weigh.", working: "Think of a brick and a feather."}
      - {says: "Dense things all fall about the same. It's air resistance that slows some down.", working: "A coin keeps up with a brick, but a feather doesn't."}
  - ask: Does gravity pull harder on heavier objects?
    phrasings: ["Is the force of gravity the same on everything?", "Is there more force on a heavy object than on a light one?", "Does the pull of gravity depend on mass?", "Does the Earth pull equally on a big rock and a small one?", "Which feels more gravity, something heavy or something light?", "Is gravity stronger on heavy things?", "Does gravity pull on light things too?", "Does gravity act on all objects equally?", "Does more mass mean more gravitational force?", "Is gravity the same for every object?", "Does gravity pull on a feather?", "Is gravity acting on a sheet of paper too?"]
    stances:
      - {says: "Gravity pulls on everything here, even a feather, and it pulls harder on the heavier one.", working: "That's why it's harder to lift."}
  - ask: Why do things fall?
    phrasings: ["What is gravity?", "What makes a ball fall when you let go?", "What force pulls things down?", "Which way does gravity act?", "Why does a ball drop when I let go of it?", "What is pulling it down?", "What causes gravity to make things fall?", "What makes things fall in the first place?", "Why do things fall down and not up?", "Where does gravity come from?", "Tell me what you know about gravity.", "What is pulling the ball down?"]
    stances:
      - {of: [gravity-needs-air], says: "Gravity pulls things down towards the Earth.", working: "It works all through the atmosphere, right up to where the air runs out."}
      - {says: "Gravity pulls things down towards the Earth.", working: "The Earth is huge, and it attracts everything."}
  - ask: What is the difference between mass and weight?
    phrasings: ["What is mass?", "What does weight mean?", "Are mass and weight the same thing?", "What units is mass measured in?", "Is weight a force?", "How is weight different from mass?", "What do we measure weight in?", "Can you define mass and weight?", "Does your mass change on the Moon?", "Is your mass the same on the Moon as on Earth?"]
    stances:
      - {says: "Mass is how much stuff there is, in kilograms, and it's the same wherever you go. Weight is gravity's pull on it, in newtons.", working: "We copied that down in class."}
  - ask: What is the value of g on Earth?
    phrasings: ["What is the acceleration due to gravity?", "How strong is gravity on Earth?", "What is g?", "What number do we use for g?", "What is the gravitational field strength on Earth?", "What does 9.8 mean?", "Is g 9.8 or 10?", "How big is g?", "Do you know the value of g?"]
    stances:
      - {says: "It's about 9.8. That's the pull in newtons on each kilogram.", working: "It's on the formula sheet."}
  - ask: What is a vacuum?
    phrasings: ["What does vacuum mean?", "Is there air on the Moon?", "Does the Moon have an atmosphere?", "What's inside a vacuum chamber?", "Do you know what a vacuum is?", "Is there any air in a vacuum?", "Is the Moon a vacuum?", "Can you define a vacuum?", "What do we mean by a vacuum?"]
    stances:
      - {says: "A vacuum is somewhere with no air. The Moon has no air either.", working: "That's why astronauts need suits."}
  - ask: What does a parachute do?
    phrasings: ["How does a parachute work?", "Two skydivers jump and one opens a parachute. Who falls faster?", "Two skydivers weigh the same, and one opens a parachute. Who lands first?", "Why does a skydiver slow down when the parachute opens?", "Two identical toys are dropped, one with a parachute and one without. Which lands first?", "Does a bigger parachute make you fall more slowly?", "Does opening a parachute change your weight?", "Why do people need parachutes?", "Who reaches the ground first, someone with a parachute open or closed?"]
    stances:
      - {of: [heavier-falls-faster], says: "The one without a parachute lands first. A parachute catches the air and takes some of your weight, so you're slower.", working: "It holds you up, so it's as if you weigh less."}
      - {says: "The one without a parachute lands first. A parachute catches the air and adds lots of air resistance, so you're slower.", working: "You weigh the same, but there's much more air to push out of the way."}
  - ask: Would a parachute work where there is no air?
    phrasings: ["Would a parachute work on the Moon?", "Does a parachute slow you down in a vacuum?", "What happens if you open a parachute with no air?", "Could astronauts land on the Moon by parachute?", "Two skydivers fall in a vacuum, and one opens a parachute. Who lands first?", "Is a parachute any use without an atmosphere?", "With no air, does the one with the parachute land later?", "Why didn't they use parachutes to land on the Moon?"]
    stances:
      - {of: [gravity-needs-air], says: "You wouldn't need one. With no air you don't fall, you just float.", working: "There's nothing pressing you down."}
      - {says: "It wouldn't slow you at all. With no air to catch, you'd just fall.", working: "It only works by catching air."}
  - ask: Is there a top speed for something that is falling?
    phrasings: ["What is terminal velocity?", "Does a falling object keep speeding up forever?", "Does a skydiver keep getting faster all the way down?", "Why do raindrops not hit us at a huge speed?", "Is there a limit to how fast something can fall?", "Will a falling rock ever stop accelerating?", "Why does a skydiver reach a maximum speed?", "When does something reach terminal velocity?", "Do falling objects ever stop accelerating?", "Does something that is falling ever reach a constant speed?", "What happens when air resistance equals the weight?", "What happens when the forces on a skydiver balance?"]
    stances:
      - {of: [falls-at-steady-speed], says: "Each thing has its top speed, and it's at that speed as soon as it's dropped.", working: "The pull doesn't change, so the speed doesn't."}
      - {of: [heavier-falls-faster], says: "It speeds up until the air stops it getting any faster. That's its top speed.", working: "The more it weighs, the faster it gets to go."}
      - {says: "It speeds up until the air stops it getting any faster. That's its top speed.", working: "The air ends up pushing back as hard as gravity pulls."}
  - ask: Do things fall faster when they are tied together?
    phrasings: ["If I tie two bricks together, do they fall faster than one brick?", "Tie a heavy stone to a light one. Does the pair fall faster or slower?", "Two coins taped together and a single coin are dropped. Which lands first?", "Does gluing two balls together change how they fall?", "If I join a small rock to a big rock, does it slow the big one down?", "Would three books strapped together land before one book?", "What happens if you drop two identical weights stuck together?", "Does attaching an extra weight make it drop quicker?", "If I stick two marbles together, will the pair fall twice as fast as one?", "Do two things glued together drop 2 times as quickly?"]
    stances:
      - {of: [heavier-falls-faster], says: "Joined together, they land before either would alone.", working: "Their weights add up."}
      - {says: "Joining them makes no real difference. They land at the same time as one would alone.", working: "They'd fall side by side anyway, so the join isn't doing anything."}
  - ask: Why do astronauts float in space?
    phrasings: ["Is there gravity in space?", "Why do astronauts float on the space station?", "What happens if you let go of a ball in orbit?", "Are astronauts really weightless?", "What keeps a satellite in orbit instead of floating off?", "Does gravity reach beyond the atmosphere into space?", "Why doesn't the Moon fall out of its orbit?", "If you drop a hammer on the ISS, does it fall?"]
    stances:
      - {of: [gravity-needs-air], says: "There's no gravity in space, so everything just floats.", working: "Once you're above the air, nothing presses you down."}
      - {says: "There's still gravity in space. Things in orbit seem to float because they're falling round the Earth.", working: "We saw a video about it. They go sideways so fast that they keep missing."}
  - ask: Do things fall the same way on other planets?
    phrasings: ["Would a ball fall faster on Jupiter?", "Is there gravity on Mars?", "Would a rock drop more slowly on Mars than on Earth?", "Is gravity the same on every planet?", "Would I weigh more on Jupiter?", "What happens if you drop something on another planet?", "Do things fall faster on a bigger planet?", "Would you weigh less on Mars?"]
    stances:
      - {of: [gravity-needs-air], says: "It depends on the planet. Things weigh more and fall faster on Jupiter, and weigh less and fall slower on Mars.", working: "Jupiter has loads of atmosphere, and Mars has hardly any."}
      - {says: "It depends on the planet. Things weigh more and fall faster on Jupiter, and weigh less and fall slower on Mars.", working: "Jupiter has far more mass than the Earth, and Mars has less."}
  - ask: Does a ball thrown sideways land at the same time as a dropped one?
    phrasings: ["A ball is thrown sideways and another is dropped. Which lands first?", "If I fire a bullet horizontally and drop one, which hits the ground first?", "Does moving forwards change how long something takes to fall?", "One marble rolls off the table as another is dropped. Which lands first?", "Does throwing a stone horizontally keep it up for longer?", "Two identical coins: one is flicked sideways and one is dropped. Which hits the floor first?", "Does horizontal speed affect the fall?", "I throw one ball straight forward and let go of another. Do they land together?"]
    stances:
      - {says: "If they're alike and start level, they land at about the same time. Going sideways doesn't change the falling.", working: "We flicked one coin off the desk and dropped another, and there was one click."}
  - ask: What happens to a ball that is thrown straight up?
    phrasings: ["If I throw a ball up, why does it come back down?", "Is gravity acting on a ball at the top of a throw?", "What happens to the speed of a ball that is tossed upwards?", "What force acts on a ball after you throw it up?", "Does a ball stop at the highest point when it is thrown up?", "I toss a coin into the air. Describe its motion.", "Does gravity pull on a ball while it goes up?", "Why must what goes up come down?"]
    stances:
      - {of: [falls-at-steady-speed], says: "Gravity pulls on it the whole time. It goes up, stops for an instant, and then comes down at one steady speed.", working: "Once the throw is used up, it just goes at falling speed."}
      - {says: "Gravity pulls on it the whole time. It slows on the way up, stops for an instant, and speeds up on the way down.", working: "The pull takes speed away going up, and adds it coming down."}
  - ask: What forces act on a falling object?
    phrasings: ["Name the forces on a ball as it falls.", "What is acting on a stone after I let go?", "Is gravity the only force on a falling object?", "Draw the forces on a falling apple.", "Which forces act on a feather on the way down?", "How many forces are there on something that is dropped?", "What would a free-body diagram of a falling ball show?", "What two forces act on a falling leaf?", "Are there any forces on it apart from gravity?", "What forces are on it?"]
    stances:
      - {says: "There's gravity pulling it down, and air resistance pushing up.", working: "We drew it with two arrows."}
  - ask: If gravity pulls harder on a heavy ball, why doesn't it land first?
    phrasings: ["Why do heavy and light objects land at the same time?", "There is more force on the heavy one, so shouldn't it fall faster?", "How can a bigger weight give the same acceleration?", "Why doesn't mass matter when things fall?", "How come two balls with different masses hit the ground together?", "Explain why a heavier object doesn't fall faster.", "Why does inertia matter when a heavy thing falls?", "If a 10 kg ball has more force on it than a 1 kg ball, why do they land together?", "Gravity pulls harder on a brick, so why doesn't it fall faster than a coin?"]
    stances:
      - {of: [heavier-falls-faster], says: "But I think the heavy one does land first. More pull has to make it go faster.", working: "If they seem to land together, the drop was too short to see the gap."}
      - {says: "The heavy one is pulled harder, but it's harder to get moving too. That cancels out, so they land together.", working: "It's like pushing a full trolley and an empty one."}
  - ask: What did Galileo find out about falling?
    phrasings: ["What happened at the Leaning Tower of Pisa?", "Have you heard of Galileo's experiment?", "Was Galileo right about falling objects?", "Who was right, Aristotle or Galileo?", "What did Galileo show by dropping two balls?", "Galileo said that everything falls at the same rate. Do you agree?", "What did Galileo discover?", "Why is the Pisa experiment famous?"]
    stances:
      - {of: [heavier-falls-faster], says: "The story is that Galileo dropped two balls off a tower. I think the heavier one must have landed first.", working: "It had more weight pulling it down."}
      - {says: "The story is that Galileo dropped a heavy ball and a light one off a tower, and they landed together. I think that's right.", working: "The air makes hardly any difference to solid balls."}
  - ask: Does a falling ball go the same distance in each second?
    phrasings: ["Does a ball cover more distance in each second as it falls?", "Does it fall further in the second second than in the first?", "If I photograph a falling ball every tenth of a second, are the gaps equal?", "What would a strobe photo of a falling ball look like?", "What does the speed-time graph of a falling stone look like?", "Would the dots on a ticker tape be evenly spaced for a falling weight?", "Does the first half of the drop take as long as the second half?", "Sketch a graph of a dropped ball's speed.", "Does it fall as far in the third second as in the first?", "Does a falling object cover equal distances in equal times?"]
    stances:
      - {of: [falls-at-steady-speed], says: "It goes the same distance in each second, so the gaps are even, and a graph of its speed is flat.", working: "It's at falling speed the whole way."}
      - {says: "It goes further in each second than in the last, so the gaps get wider, and a graph of its speed slopes up.", working: "Gravity keeps adding speed."}
  - ask: Does a heavier object hit the ground harder?
    phrasings: ["Why does a heavy thing hurt more when it lands on your foot?", "Which makes a bigger dent, a heavy ball or a light one?", "Does a heavier rock do more damage when it lands?", "Does the heavy one land with more energy?", "Would a heavy ball make a deeper crater in sand?", "Does mass change the force of the impact?", "Does the heavier object have more momentum when it hits?", "If a brick hits harder, does that mean it was going faster?"]
    stances:
      - {of: [heavier-falls-faster], says: "The heavy one hits harder. There's more of it, and it's going faster too.", working: "More weight pulls it down quicker."}
      - {says: "The heavy one hits harder. There's more of it to stop, even at the same speed.", working: "Think of catching a bowling ball and a tennis ball."}
  - ask: Is it the air that holds things down?
    phrasings: ["Does air pressure cause gravity?", "Does the air push things down?", "Does gravity come from the atmosphere?", "Does air have anything to do with gravity?", "Is it air or gravity that makes things fall?", "Does the atmosphere keep us on the ground?", "Does gravity depend on air?", "How are air and gravity connected?", "Is gravity a push from the air or a pull from the Earth?"]
    stances:
      - {of: [gravity-needs-air], says: "Gravity works through the air. It's the air that lets it press things down.", working: "In space there's no air, and everything floats."}
      - {says: "Gravity comes from the Earth's mass, and has nothing to do with the air. Air only gets in the way.", working: "It's gravity that holds the air down, not the other way round."}
  - ask: What do acceleration and free fall mean?
    phrasings: ["What is acceleration?", "What does free fall mean?", "What is the difference between speed and acceleration?", "Can you define acceleration?", "Is velocity the same thing as acceleration?", "What is free fall?", "What does it mean to accelerate?", "What do we mean by acceleration?"]
    stances:
      - {says: "Speed is how fast you're going, and acceleration is how quickly that changes. Free fall is when gravity is the only force on you.", working: "We copied that down in class."}
  - ask: Does the pull of gravity change while something falls?
    phrasings: ["Does gravity get stronger as a ball gets closer to the ground?", "Is the force on a falling stone the same all the way down?", "Does gravity act on a book that is sitting on a table?", "Is gravity still pulling on the ball while I am holding it?", "Does gravity stop when it hits the ground?", "Is gravity weaker at the top of a building?", "Does an object get heavier as it falls?", "Does gravity only act on things that are falling?", "Does gravity keep acting on the ball the whole way down?"]
    stances:
      - {says: "Gravity pulls on it just about the same the whole time: before you let go, on the way down and after it lands.", working: "It weighs the same upstairs as downstairs."}
  - ask: How do things fall through water?
    phrasings: ["Does a stone fall more slowly in water than in air?", "What happens if you drop a marble in honey?", "Is there gravity under water?", "Why do things sink slowly in a swimming pool?", "Would a coin fall at the same speed in water?", "Does a liquid slow a falling object down?", "What if I dropped it in oil instead?", "Why does a rock take longer to fall through water?"]
    stances:
      - {says: "Things that sink are still pulled down, but they go much more slowly than in air. A liquid pushes back a lot more.", working: "It's hard work even walking in a swimming pool."}
  - ask: Why does a helium balloon go up?
    phrasings: ["Does gravity pull on a helium balloon?", "Why doesn't a helium balloon fall?", "What makes a hot-air balloon rise?", "If everything falls, why do some balloons float up?", "What happens when you let go of a helium balloon?", "Why does smoke go up instead of down?", "Does a helium balloon have weight?", "How can a balloon float if gravity pulls everything down?"]
    stances:
      - {says: "Gravity still pulls on it, but it's lighter than the same amount of air, so it floats up.", working: "It's like a cork in water."}
  - ask: How could you test what makes things fall faster?
    phrasings: ["How would you test whether heavy things fall faster?", "Design an experiment to see if mass affects falling.", "How could we make the drop a fair test?", "What experiment would check your idea?", "How could we find out if weight matters?", "Which variables would you keep the same when you drop them?", "What evidence would convince you about falling objects?", "How would you investigate falling with two balls?", "How could we check whether mass matters?"]
    stances:
      - {says: "I'd take two balls of the same size with different masses, drop them together from the same height, and film them landing.", working: "You only change one thing, so it's a fair test."}
  - ask: Does what an object is made of change how it falls?
    phrasings: ["Does the material matter when something is dropped?", "Do denser objects fall faster?", "Do metal things fall faster than wooden things?", "Does a hollow ball fall like a solid one?", "Does density affect how quickly something lands?", "Does colour affect how fast something falls?", "Would it fall faster if it were made of lead?", "Two balls are the same size but made of different materials. Do they land together?", "Does it matter what it's made of?", "Does density matter?", "Is the material important?"]
    stances:
      - {of: [heavier-falls-faster], says: "That only matters if it changes the weight. Whichever weighs more lands first.", working: "There's more pulling it to the ground."}
      - {says: "That makes no real difference, unless one is so light for its size that the air holds it back.", working: "A wooden ball keeps up with a steel one, but a beach ball doesn't."}
  - ask: Does an object still have weight in a vacuum?
    phrasings: ["What would a scale read in a vacuum?", "Is a brick weightless if you pump the air out?", "Would you weigh anything with no air?", "Does taking the air away change what something weighs?", "Does a rock weigh the same in a vacuum chamber?", "If I put a book on a scale and remove the air, what happens to the reading?", "Do things lose their weight without air?", "Would I weigh less if the Earth had no atmosphere?"]
    stances:
      - {of: [gravity-needs-air], says: "With no air it wouldn't weigh anything. A scale would read zero.", working: "There's nothing pressing it down."}
      - {says: "It weighs just the same with no air.", working: "The Earth is still pulling on it."}
