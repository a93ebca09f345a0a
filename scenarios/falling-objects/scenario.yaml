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
    needs: ['heav|light|mass|weigh', 'fall|drop|land|ground|accelerat']
    unless: 'vacuum|moon|no air|without air|same (mass|weight)|weigh the same|^(does|is|which).*(pull|force)|shape|parachut|thr[oe]w|roll|ramp|water|mars|space|tied?\b|hits? .*harder|feather|paper|leaf'
    phrasings: [Do heavier things always fall faster?, Does weight matter when something is dropped?, Does the heavier one always land first?, Why do heavy objects fall faster than light ones?, Does the time to fall depend on the mass?, "If two objects have different masses, do they hit the ground at the same time?", Can a lighter object ever land first?, "If gravity pulls harder on a heavy ball, why doesn't it land first?", Does one object fall faster than another because of its weight?, "Can something light ever fall as fast as something heavy?", "Does how heavy something is change the time it takes to land?", "Would adding weight make it fall quicker?", "Do light things take longer to reach the ground?", "Does a more massive object accelerate faster?", "If I drop two things of different weights, what happens?"]
    stances:
      - {of: [heavier-falls-faster], says: "The more it weighs, the sooner it gets down.", working: "There's more pulling it to the ground."}
      - {says: "Mass itself doesn't matter. They fall the same, unless the air holds one back.", working: "We dropped a big stone and a little one, and there was just one thud."}
  - ask: How do things fall where there is no air?
    needs: ['^(?=.*moon).*(all (things|objects)|everything|heav|light|mass|1st)|vacuum|(no|without)( any| an| the)? (air|atmosphere)|airless|air (\w+ ){0,2}(out|away|removed)|need air|(remov\w+|away) (all )?the air']
    unless: 'what is a vacuum|what does .*mean|sound|breath|thr[oe]w|speed up|parachut'
    phrasings: [How do things fall in a vacuum?, Is there gravity in a vacuum?, Does gravity need air?, Would things still fall if there were no air?, Does mass matter in a vacuum?, Does everything fall at the same rate without air?, "If you drop two things in a vacuum, which one lands first?", What happens to a dropped object if you take the air away?, "Would anything fall if you took all the air out of the room?", "Do heavier things fall faster when there is no air?", "Can there be gravity without air?", "Why do things fall at the same rate in a vacuum?", "Do all things fall at the same speed on the Moon?", "Does mass matter when you drop things on the Moon?", "Would everything float if the Earth had no atmosphere?"]
    stances:
      - {of: [heavier-falls-faster], says: "There's still gravity without air. Things fall, and the heavy ones get there first.", working: "Taking the air out doesn't change what they weigh."}
      - {of: [gravity-needs-air], says: "They don't fall. They just float.", working: "It's like space in there, with nothing pressing them down."}
      - {says: "There's still gravity without air. Everything falls the same, and lands together.", working: "There's nothing in the way to hold the fluttery things back."}
  - ask: Is there gravity on the Moon?
    needs: ['moon', 'gravit|fall|float|drop|pull|jump|weigh']
    unless: 'orbit|tide|moon (fall|stay)|all (things|objects)|everything|heav|light|mass|1st'
    phrasings: [Do things fall on the Moon?, Would things float away on the Moon?, Do objects fall faster on the Moon or on Earth?, Is the Moon's gravity the same as Earth's?, Would a hammer fall slower on the Moon than on Earth?, Why did the astronauts not float off the Moon?, Would you weigh less on the Moon?, "The Moon has no air. Does it have gravity?", "Does the Moon pull things down?", "If you dropped something on the Moon, what would happen?", "Is falling on the Moon different from falling on Earth?", "The Moon has no air, so is there any gravity there?"]
    stances:
      - {of: [gravity-needs-air], says: "There's no gravity there. Things float unless they're fixed down.", working: "It hasn't got an atmosphere."}
      - {says: "It has gravity, but weaker than ours. Things weigh less, and fall more slowly.", working: "It has a lot less mass than the Earth."}
  - ask: What happens to an object's speed as it falls?
    needs: ['speed|fast|quick|accelerat|velocity|slow|distance', 'fall|drop|way down|2nd|seconds?\b|halfway|bottom']
    unless: 'heav|light|mass|weigh|moon|shape|size|feather|paper|parachut|terminal|thr[oe]w|(all|every)\w* (objects|things|fall)|everything|air (resistance|slow)|which|what (decides|determines|affects|makes)|higher|height'
    phrasings: [Does a falling ball speed up or stay at the same speed?, Do things fall at a constant speed?, Does a dropped stone get faster on the way down?, Is a ball moving faster just before it lands than just after you drop it?, Do falling objects accelerate?, Does a falling rock keep to one speed or get quicker?, Does a ball cover more distance in each second as it falls?, Does it fall faster in the second second than in the first?, "Is the speed the same the whole way down?", "Does it keep getting faster as it falls?", "How fast is a dropped ball going after 1 second, 2 seconds and 3 seconds?", "Is a falling stone going faster after 2 seconds than after 1?", "When is a falling ball moving fastest?", "Is it going at the same speed halfway down as at the bottom?", "Does the speed change during the fall?"]
    stances:
      - {of: [falls-at-steady-speed], says: "It stays the same all the way down.", working: "Gravity pulls the same the whole time, so the speed is the same the whole time."}
      - {says: "It speeds up, getting faster and faster on the way down.", working: "Gravity keeps pulling, so it keeps adding speed."}
  - ask: Does a ball dropped from higher up hit the ground faster?
    needs: ['higher|height|taller|longer drop', 'fall|drop|hit|land|matter|differen']
    unless: 'heav|light|mass|weigh|same height|bounce|thr[oe]w'
    phrasings: [Does the height you drop it from matter?, Does it take longer to fall from higher up?, How does the height change the speed it lands with?, "Would it be different from a greater height?", "Does a longer drop mean a faster landing?"]
    stances:
      - {of: [falls-at-steady-speed], says: "From higher up it takes longer, but it lands at the same speed.", working: "It's just got further to go."}
      - {says: "From higher up it takes longer, and it's going faster when it lands.", working: "It has more time to pick up speed."}
  - ask: Why does a feather fall slowly?
    needs: ['feather|leaf|leaves|paper|tissue', 'why|makes|how come|explain|because|air|what (slows|holds|stops|keeps)']
    unless: 'vacuum|moon|no air|without|crumpl|scrunch|same time'
    phrasings: [Why does a sheet of paper take so long to land?, Why does a hammer land before a feather?, What makes a leaf drift down slowly?, Is the feather slower because it is lighter?, Is it the air or its weight that makes a feather slow?, Why does the rock hit the ground first and not the feather?, "What slows a feather down?", "What holds a sheet of paper up as it falls?", "If gravity is the same for everything, why does a leaf take longer to land?"]
    stances:
      - {of: [heavier-falls-faster], says: "It hardly weighs anything.", working: "There isn't much there to pull down."}
      - {says: "Air resistance holds it back.", working: "It has a lot of surface for such a tiny weight."}
  - ask: Does an object's shape affect how it falls?
    needs: ['shape|surface|crumpl|scrunch|flat|size|spread|same (mass|weight)|weigh the same']
    unless: 'vacuum|moon|no air|water|heav|different (mass|weight)'
    phrasings: [Does surface area matter when something falls?, Does crumpling a sheet of paper change how fast it falls?, Do two things with the same mass always land at the same time?, Does size change how fast something falls?, Why does crumpled paper land first?, "Two skydivers weigh the same, and one opens a parachute. Who falls faster?", "Two balls weigh the same, but one is bigger. Which lands first?", "Does a bigger object fall faster than a smaller one of the same weight?", "If I fold the paper, does it fall differently?", "Does the shape matter, or only the weight?", "Is it the size or the weight that matters?"]
    stances:
      - {of: [heavier-falls-faster], says: "Only the weight counts. The same weight falls the same, whatever its shape.", working: "Changing the shape doesn't add anything to it."}
      - {says: "In air, shape matters. Something spread out, like flat paper or an open parachute, is slower than something compact.", working: "They have more air to push out of the way."}
  - ask: What does air resistance do to a falling object?
    needs: ['\bair\b|drag|parachut|terminal']
    unless: 'weigh the same|same (mass|weight)|feather|vacuum|moon|no air|without (any )?air\b|need air|ignor|made of|cause gravity'
    phrasings: [What is air resistance?, Does the air slow things down?, How does a parachute work?, Does air affect how things fall?, What does air do to things as they fall?, "Two skydivers jump and one opens a parachute. Who falls faster?", Why does a skydiver slow down when the parachute opens?, "What is terminal velocity?", "Which things does air resistance affect most?", "What job does the air do when something falls?"]
    stances:
      - {of: [heavier-falls-faster], says: "Air pushes back on things and slows them down, so there's a top speed. A parachute catches lots of it.", working: "It sort of holds things up, so it's as if they weigh less."}
      - {says: "Air pushes back on things and slows them down, so there's a top speed. A parachute catches lots of it.", working: "You can feel it if you wave a piece of card about."}
  - ask: Do all objects fall at the same rate?
    needs: ['all (objects|things)|everything|every object|any 2|what (decides|determines|affects|controls|makes)|depend', 'rate|speed|fast|time|accelerat|quick|1st|first']
    unless: 'vacuum|moon|no air|without air|mass|weigh|heav|shape|height'
    phrasings: [Does everything fall at the same speed?, What decides how fast something falls?, What determines which of two objects lands first?, What makes one thing fall faster than another?, "Does every object take the same time to fall?", "What affects how quickly things fall?", "Do all things land at the same time?"]
    stances:
      - {of: [heavier-falls-faster], says: "They're all different. It goes by what they weigh.", working: "Think of a brick and a feather."}
      - {says: "Solid things all fall about the same. It's air resistance that slows some down.", working: "A coin keeps up with a brick, but a feather doesn't."}
  - ask: Does gravity pull harder on heavier objects?
    needs: ['pull|force|gravity', 'heav|light|mass|weigh|everything|all (objects|things)']
    unless: 'vacuum|moon|no air|faster|1st|same time|difference between|space|accelerat'
    phrasings: [Is the force of gravity the same on everything?, Is there more force on a heavy object than on a light one?, Does the pull of gravity depend on mass?]
    stances:
      - {says: "Gravity pulls harder on the heavier one.", working: "That's why it's harder to lift."}
  - ask: Why do things fall?
    needs: ['gravity|fall|pulls?\b|drop', 'why|what (is|makes|causes|force|pulls)|which (force|way|direction)|explain|what does']
    unless: 'fast|slow|speed|heav|light|moon|vacuum|air|feather|1st|same|space|accelerat|value|time|paper|mars'
    phrasings: [What is gravity?, What makes a ball fall when you let go?, What force pulls things down?, Which way does gravity act?, "Why does a ball drop when I let go of it?", "What is pulling it down?", "What causes gravity to make things fall?"]
    stances:
      - {of: [gravity-needs-air], says: "Gravity pulls things down towards the Earth.", working: "It works all through the atmosphere, right up to where the air runs out."}
      - {says: "Gravity pulls things down towards the Earth.", working: "The Earth is huge, and it attracts everything."}
  - ask: What is the difference between mass and weight?
    needs: ['mass|weight', 'differen|what is|what''s|same (thing|as)|mean|unit|measure']
    unless: 'fall|drop|land|moon|vacuum|of (a|an|the) '
    phrasings: [What is mass?, What does weight mean?, Are mass and weight the same thing?, What units is mass measured in?]
    stances:
      - {says: "Mass is how much stuff there is, in kilograms. Weight is gravity's pull on it, in newtons.", working: "We copied that down in class."}
  - ask: What is the value of g on Earth?
    needs: ['\bg\b|acceleration (due to|of) gravity|gravitational (field|accel)|how strong']
    unless: 'moon|mars|heav|mass|vacuum'
    phrasings: [What is the acceleration due to gravity?, How strong is gravity on Earth?, What is g?]
    stances:
      - {says: "It's about 9.8.", working: "It's on the formula sheet."}
  - ask: What is a vacuum?
    needs: ['vacuum|moon', 'what is a vacuum|what''s a vacuum|mean|is there (any )?air|have (any )?(air|an atmosphere)']
    phrasings: [What does vacuum mean?, Is there air on the Moon?, Does the Moon have an atmosphere?]
    stances:
      - {says: "A vacuum is somewhere with no air. The Moon has no air either.", working: "That's why astronauts need suits."}
