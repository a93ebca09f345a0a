title: Current in a circuit
subject: physics
age: 13
misconception: bulb-uses-up-current
beliefs:
  - {id: current-goes-round, label: "One current goes round the loop, and the whole circuit sets its size"}
  - {id: bulb-uses-up-current, label: "Each bulb uses up some current, and passes on what is left"}
  - {id: battery-gives-fixed-current, label: "A battery gives the same current, whatever is connected to it"}
  - {id: currents-clash, label: "Current leaves both ends of the battery, and meets in the bulb"}
sound: current-goes-round
opening_working: More volts means a stronger battery, so the bulb gets more.
understands: Try the current on each side of a bulb, adding or unscrewing bulbs in series or in parallel, two batteries or resistors, or a question about what current does.
examples:
  - Two bulbs are in series. Which is brighter?
  - I add a second bulb in parallel. What happens?
  - Which way does the current flow?
transfer: A torch has a switch, a bulb and a resistor in one loop. Does their order matter? Say what changes, and where, if the resistor is made bigger.
openings:
  - {kind: batteries, one: "{1.5|3|4.5} V", other: "{6|9|12} V"}
  - {kind: batteries, one: "{6|9|12} V", other: "{1.5|3|4.5} V"}
probes:
  - {kind: through, before: "{0.2|0.3|0.4|0.6} A"}
  - {kind: total, current: "{0.4|0.6|0.8} A", count: "2", layout: "{in series|in parallel}"}
  - {kind: rank, count: "{2|3}"}
checks:
  - {kind: through, part: motor, before: "{n=2|3|4} A", choices: [No current], say: "In a toy car, {n} A flows from the battery into the motor. What is the current in the motor's other wire?"}
  - {kind: through, part: buzzer, before: "{n=20|30|50} mA", choices: [No current], say: "A doorbell's battery sends {n} mA along one wire into a buzzer. What is the current in the buzzer's other wire?"}
  - {kind: rank, count: "{n=6|10|12}", choices: [The last is brightest, The middle ones are brightest], say: "A string of {n} identical fairy lights is one loop with a battery. How does their brightness compare?"}
  - {kind: total, current: "{n=2|3|4} A", count: "2", layout: in parallel, choices: ["1 A", "12 A"], say: "One headlamp takes {n} A from a car's battery. An identical one is switched on in parallel. What current does the battery give now?"}
  - {kind: add, part: resistor, choices: [The current goes up], say: "A resistor is put into a torch, in series with its bulb. What happens to the current from the battery?"}
  - {kind: unscrew, layout: in parallel, choices: [Goes out, Gets dimmer], say: "A caravan's two lamps are in parallel on one battery. One is switched off. What does the other do?"}
lexicons:
  component:
    role: subject
    entries:
      bulb: {weak: true, also: [lamp, light bulb, lightbulb, globe, a third bulb, a third lamp, a fourth bulb, bulb 1, bulb 2, bulb 3]}
      resistor: []
      motor: [fan]
      buzzer: [bell]
      heater: []
  # Named so that their numbers are not taken for sizes.
  share:
    entries:
      half the current: [half of the current, half as bright, half as much, half each]
      zero: []
  meter:
    entries:
      ammeter 1: [ammeter 2, meter 1, meter 2]
  layout:
    role: setting
    entries:
      in series: {weak: true, also: [series, in a row, in a line, one after the other, one after another, same loop, single loop]}
      in parallel: [parallel, side by side, own branch, separate branches, another branch, second branch]
kinds:
  through:
    title: The current on each side of a bulb
    by_cues: true
    slots:
      part: {type: component, default: bulb, label: Component}
      before: {type: current, default: "", label: Current before it, cues: [before, into, in, enter, first, from, positive, battery]}
      after: {type: current, default: "", label: Or current after it, cues: [after, back, return]}
      voltage: {type: voltage, default: "", label: Battery}
    says: "A {part} is in a loop with a[[ {voltage}]] battery.[[ The current before it is {before}.]][[ The current after it is {after}.]] How does the current compare in its two wires?"
    wordings:
      all:
        - A bulb is in a loop with a battery. The current before it is 0.4 A. How does the current compare in its two wires?
        - An ammeter before the bulb reads 2 A. What does one after the bulb read?
        - 0.5 A goes into a lamp. How much comes out?
        - Is the current the same before and after the bulb?
        - If 3 amps leave the battery, how many amps come back?
        - Is there more current going into the motor or coming out of it?
        - The current after a resistor is 0.2 A. What was it before?
        - I put an ammeter on each side of the bulb. Which reads higher?
        - What is the current in the return wire if it is 300 mA in the first wire?
        - Is there less current after the buzzer?
        - I measure 1 A on one side of the lamp. What will I get on the other side?
        - Compare the current in the two wires.
        - Ammeter 1 reads 0.6 A. What does ammeter 2 read, past the lamp?
        - Is the current zero after the bulb?
        - Is the current the same in both wires?
        - Which wire has more current in it?
        - Is there any current after the bulb?
        - Will the two ammeters agree?
        - Is the current different on the far side of the lamp?
        - How much current is left once it has been through the bulb?
        - Does any current go back to the battery?
        - How much current returns to the battery?
        - Is there current in the wire going back?
        - Does the same current come back as went out?
        - What is in the return wire?
        - Does all the electricity get back to the cell?
        - Does current flow through the battery?
        - Is the current the same all the way round a series circuit?
        - Where in the circuit is the current biggest?
        - Does it matter where I put the ammeter?
        - Is the current the same everywhere?
        - Does the current get weaker as it goes round?
        - Would ammeters at different points in the loop read the same?
        - Is the current equal at every point in the circuit?
        - Is the current bigger near the battery?
        - How does the current at the positive terminal compare with the current at the negative terminal?
        - Is the current leaving the battery bigger than the current going back in?
        - Ammeter A is before the lamp and ammeter B is after it. What do they show?
        - Does the same amount of current come out of the bulb as goes in?
  rank:
    title: Which bulb is brightest
    slots:
      part: {type: component, default: bulb, label: Component}
      voltage: {type: voltage, default: "", label: Battery}
      count: {type: number, default: "2", label: Bulbs}
      layout: {type: layout, default: in series, label: Connected}
    says: "{count} identical {part}s are {layout} with a[[ {voltage}]] battery. How do they compare?"
    wordings:
      all:
        - 3 identical bulbs are in series with a battery. How do they compare?
        - Two bulbs are in series. Which is brighter?
        - Are two lamps in parallel equally bright?
        - With 4 bulbs in a row, is the last one dimmer than the first?
        - Does the bulb nearest the battery shine brightest?
        - Which bulb gets more current, the first or the second?
        - Will all three bulbs be the same brightness on a 6 V battery?
        - Is the second bulb as bright as the first one?
        - Two identical resistors in series. Does the same current go through each?
        - Which of five lamps in a line is the dimmest?
        - Does each bulb get the same amount of current in series?
        - Zoe says the bulb furthest from the battery is dimmer. Is she right?
        - Two identical lamps are connected in series. Will one be dimmer?
        - Does the last bulb in the chain get less electricity than the others?
        - I wire up two bulbs one after the other. Is one brighter than the other?
        - What if the bulbs are in parallel?
        - How bright are three lamps in series compared with each other?
        - Is bulb 1 brighter than bulb 2?
        - Mia says the first bulb uses some current, so the second is dimmer. Do you agree?
        - Do the two bulbs share the current equally?
        - In a parallel circuit, does each bulb get half the current?
        - Do both bulbs glow the same?
        - What is the current like in each of two bulbs in series?
        - Does the first bulb get more than the second?
  add:
    title: Add a bulb or a resistor
    slots:
      part: {type: component, default: bulb, label: Add a}
      layout: {type: layout, default: in series, label: Connected}
      voltage: {type: voltage, default: "", label: Battery}
    says: A bulb is lit by a[[ {voltage}]] battery. An extra {part} is added {layout}. What happens to the current and the brightness?
    wordings:
      all:
        - A bulb is lit by a battery. An extra bulb is added in series. What happens to the current and the brightness?
        - Has the current from the battery changed now that it is there?
        - I add a second bulb in parallel. What happens?
        - What happens to the current if you add another lamp?
        - Does the bulb get dimmer when I put a resistor in the circuit?
        - If we add more bulbs in series, does the ammeter reading change?
        - Does the battery supply more current when another bulb is connected in parallel?
        - What does adding an extra bulb do to the brightness?
        - Is the current from the battery the same with one bulb as with two?
        - Are two bulbs in parallel as bright as a single bulb on its own?
        - Which takes more current from the battery, one bulb or two in series?
        - If I add a resistor after the bulb, does its brightness change?
        - I put a resistor in before the lamp. What happens?
        - Will the battery give out more current if I add a bulb?
        - What happens to the total current when you add another branch?
        - Does the first bulb change when a second one is connected?
        - "More bulbs in the circuit: does the current go up, go down or stay the same?"
        - If I connect another bulb in parallel, does the first one get dimmer?
        - Are bulbs in parallel dimmer than a single bulb?
        - Would adding a third bulb change the current?
        - What if I put in one more lamp?
        - Do more bulbs make each one dimmer?
        - Would the bulb be half as bright with another in series?
        - What if I add a motor to the circuit?
  total:
    title: The current with more bulbs
    slots:
      part: {type: component, default: bulb, label: Component}
      current: {type: current, label: Current with one}
      voltage: {type: voltage, default: "", label: Battery}
      count: {type: number, default: "2", label: How many now, cues: [bulbs]}
      layout: {type: layout, default: in series, label: Connected}
    says: A single {part} takes {current} from a[[ {voltage}]] battery. What current does the battery give with {count} of them {layout}?
    wordings:
      all:
        - A single bulb takes 0.6 A from a battery. What current does the battery give with 3 of them in series?
        - With one lamp the ammeter reads 0.4 A. I add a second in parallel. What does it read now?
        - One bulb draws 2 amps. How much do two bulbs in series draw?
        - The current is 1 A. If I add another identical resistor, what is the new current?
        - A battery supplies 0.3 A to a bulb. What is the total current for 4 bulbs in parallel?
        - One lamp gives a reading of 0.5 A. What about two lamps in series?
        - The ammeter shows 0.2 A with a single bulb. What will it show with three bulbs?
        - If one bulb takes 1 A, how much leaves the battery with two in parallel?
        - A circuit with one bulb has a current of 3 A. Now I add another bulb. What is the current?
  unscrew:
    title: Unscrew one bulb
    slots:
      voltage: {type: voltage, default: "", label: Battery}
      count: {type: number, default: "2", label: Bulbs}
      layout: {type: layout, default: in series, label: Connected}
    says: "{count} bulbs are {layout}[[ on {voltage}]], and one is unscrewed. What happens to the rest?"
    wordings:
      all:
        - 2 bulbs are in parallel, and one is unscrewed. What happens to the rest?
        - If one bulb blows in a series circuit, what happens to the other?
        - I take out one of the lamps. Does the other stay on?
        - Three bulbs in parallel and one breaks. Do the others get brighter?
        - What if I remove a bulb?
        - What happens to the first bulb if the second one burns out?
        - Two lamps are in parallel and I switch one off. Does the other change?
        - One of the bulbs in series is unscrewed. Does the rest of the circuit work?
  batteries:
    title: Compare two batteries
    slots:
      one: {type: voltage, label: One battery}
      other: {type: voltage, label: The other}
    says: "Which makes the same bulb brighter: a battery of {one} or one of {other}?"
    wordings:
      all:
        - "Which makes the same bulb brighter: a battery of 3 V or one of 6 V?"
        - I swap a 1.5 V cell for a 9 V battery. What happens to the lamp?
        - Which gives more current, 12 volts or 6 volts?
        - Is the bulb dimmer on 3 V than on 4.5 V?
        - 2 V or 4 V?
        - What happens to the current if the voltage goes from 6 V to 12 V?
  resistors:
    slots:
      one: resistance
      other: resistance
      part: {type: component, default: resistor}
      voltage: {type: voltage, default: "", label: Battery}
      layout: {type: layout, default: ""}
    says: Resistors of {one} and {other} are tried[[ together {layout}]] on the same[[ {voltage}]] battery. Which has more current?
    wordings:
      all:
        - Resistors of 10 ohms and 20 ohms are tried on the same battery. Which has more current?
        - A 2 ohm and an 8 ohm resistor are in series. Do they carry the same current?
        - I replace a 5 ohm resistor with a 10 ohm one. What happens to the current?
        - A 2 ohm and a 6 ohm resistor are in series. Which carries more current?
        - Which gets the bigger current in parallel, 100 ohms or 50 ohms?
        - Does a 9 V battery give the same current through 3 ohms as through 30 ohms?
  ohm:
    slots: {voltage: voltage, resistance: resistance, part: {type: component, default: resistor}}
    says: "A {part} of {resistance} is connected to {voltage}. What is the current?"
    wordings:
      all:
        - A resistor of 3 ohms is connected to 6 V. What is the current?
        - How many amps does a 12 V battery push through a 4 ohm lamp?
        - Calculate the current for 9 volts and 18 ohms.
        - With 10 volts across 5 ohms, how many amps flow?
        - What current flows in a 100 ohm resistor on a 5 V supply?
unread:
  - What is the total resistance of 4 ohms and 6 ohms in series?
  - What is the current when 2 ohms and 4 ohms are in series on 12 V?
  - What is the resistance if 6 V gives 2 A?
  - What voltage pushes 2 A through 5 ohms?
  - What is the power of a 12 V bulb taking 2 A?
  - Two bulbs in series take 0.3 A. What would just one take?
  - What is the voltage across each bulb?
  - Which is brighter, a 40 W bulb or a 60 W bulb?
  - What is alternating current?
  - How does a motor work?
  - Who invented the light bulb?
  - What does a fuse do?
  - Is electricity dangerous?
  - What is static electricity?
  - Is that less than before?
  - Is it more or less now?
ideas:
  - ask: Does a bulb use up current?
    phrasings: ["Is current used up in a circuit?", "What happens to the current when it goes through the bulb?", "Does the lamp consume electricity?", "Does a resistor take some of the current?", "What does the bulb use up?", "Does any current get lost on the way round?", "Do electrons get used up?", "Where does the current go when it reaches the bulb?", "What happens when the electricity reaches the bulb?", "What does the bulb do to the current?", "Is some of the current turned into light?", "Does the bulb eat up the charge?", "Ali says that bulbs use up the electricity. Do you agree?", "What gets used up in a circuit?", "Does the bulb use electricity?", "Is any charge lost in the lamp?", "Does the bulb keep some of the current?", "Do components use up the current?", "What does the bulb take from the circuit?", "Is the current weaker because the bulb has used some?", "Do bulbs absorb current?"]
    stances:
      - {of: [bulb-uses-up-current], says: "Some of the current gets used, and the rest carries on.", working: "The light and heat have to be made out of something."}
      - {of: [currents-clash], says: "The current from each side runs into the other one there, and that's as far as they go.", working: "The crash is what makes it work."}
      - {says: "It takes energy, but all of the current carries on.", working: "It's like a bike chain. None of the chain disappears."}
  - ask: Which way does the current flow?
    phrasings: ["Which end of the battery does the current come out of?", "Does current come out of both ends of the battery?", "Describe the path of the current.", "What direction is the current in each wire?", "Does the electricity go round in one direction?", "How does the current get to the bulb?", "Does it flow from positive to negative?", "Does current flow towards the bulb in both wires?", "What comes out of the negative terminal?", "Is the current clockwise or anticlockwise?", "Which way do the electrons move?", "Show me with arrows where the current goes.", "Where does the current go after the bulb?", "Can you draw the current?", "Trace the route that the current takes.", "Where does the electricity start and where does it end up?", "Does the current go round in a loop?", "Do the currents in the two wires go in opposite directions?", "Does electricity leave from both terminals or just one?", "Explain how a circuit works.", "Do both wires carry current to the bulb?"]
    stances:
      - {of: [currents-clash], says: "It comes out of both ends of the battery, and goes along both wires to the bulb.", working: "There's a plus kind and a minus kind.", draws: "I'd draw two arrows, one from each end, meeting at the bulb."}
      - {says: "It goes one way round, out of the plus end, through the bulb and back into the minus end.", working: "That's why it's called a circuit.", draws: "I'd draw arrows all going the same way round the loop."}
  - ask: Why does a bulb need two wires?
    phrasings: ["Will a bulb light with only one wire?", "What is the second wire for?", "Is one wire enough?", "Why do you need a complete circuit?", "What if I connect the bulb to just the positive end?", "Why must you connect both ends of the battery?", "What do you need to make a bulb light?", "Would it work if I only connected one end of the battery?", "Do you really need both wires?", "Does the circuit have to be a complete loop?", "How many wires does a bulb need?", "Do you need a wire going back to the battery?", "Could you leave out the return wire?"]
    stances:
      - {of: [currents-clash], says: "It needs a wire from each end, one to bring the plus current and one to bring the minus.", working: "With only one, there's nothing for it to meet."}
      - {says: "It needs a wire from each end, one to bring the current and one to take it back.", working: "It won't flow unless it can get all the way round."}
  - ask: What makes a bulb light up?
    phrasings: ["Why does the bulb glow?", "What happens inside the bulb?", "Where does the light come from?", "How does a lamp work?", "Why does the filament get hot?", "Do two currents meet in the bulb?", "Do the positive and negative currents collide?", "How does the electricity make light?", "Do the currents from each end crash together in the lamp?", "Someone says that two currents clash in the bulb. What do you think?"]
    stances:
      - {of: [currents-clash], says: "The plus and minus currents crash together in the thin wire, and it glows.", working: "It's like a spark."}
      - {of: [bulb-uses-up-current], says: "The thin wire turns some of the current into light.", working: "It's like burning fuel."}
      - {says: "Current going through the thin wire heats it until it glows.", working: "It carries energy there from the battery."}
  - ask: Does a battery always give the same current?
    phrasings: ["What decides how much current flows?", "Does the current from a battery depend on the circuit?", "Is a battery a source of constant current?", "What stays the same about a battery, its voltage or its current?", "Can the same battery give different currents?", "Does the battery's current change with what you connect?", "How could you change the current?", "Does the battery always push out the same amount of current?", "Is the amount of current from a cell fixed?", "Would this battery give the same current in any circuit?", "Does the battery know how many bulbs there are?", "Can the battery give out more current?", "Does the battery decide the current, or do the bulbs?", "What controls the size of the current?"]
    stances:
      - {of: [battery-gives-fixed-current], says: "Each battery has its own amount of current. To get a different amount, you change the battery.", working: "It can't know what you've connected to it."}
      - {says: "The battery's voltage stays the same, but the current depends on what you connect.", working: "Some circuits are harder to get through."}
  - ask: What does more resistance do to the current?
    phrasings: ["What happens if I increase the resistance?", "If you double the resistance, what happens to the current?", "What does a resistor do?", "What if I use a bigger resistor?", "Does less resistance mean more current?", "What is resistance?", "How does a dimmer work?", "If I put in a bigger resistor, what happens to the current?", "Does the resistance affect the current from the battery?", "What if I swap the resistor for a smaller one?", "Does a longer, thinner wire change the current?", "What is the job of a resistor?", "Does the current change if I change the bulb for a different one?", "What is a resistor for?", "Does a resistor slow the current down?", "How could I make the bulb dimmer?"]
    stances:
      - {of: [battery-gives-fixed-current], says: "Resistance makes it harder to get through, but the battery still sends the same current, so a bulb is just as bright.", working: "The current comes from the battery, and that hasn't changed."}
      - {of: [bulb-uses-up-current], says: "More resistance means less current, especially after it, so a bulb there is dimmer.", working: "It holds it back, and it soaks some up too."}
      - {says: "More resistance means less current all round the loop, so a bulb is dimmer.", working: "It holds up the whole flow."}
  - ask: Does it matter whether a resistor comes before or after the bulb?
    phrasings: ["Does the order of the components matter?", "What if I swap the bulb and the resistor round?", "What if I move the resistor to the other side of the lamp?", "What happens if the two bulbs change places?", "If you swap the bulbs around, does anything change?", "Does the position of the bulb in the circuit matter?", "Is the lamp brighter if it is closer to the battery?", "Should the resistor go before the bulb to dim it?"]
    stances:
      - {of: [bulb-uses-up-current], says: "A bulb is brighter when it comes first.", working: "Then it gets the current before anything else has had some."}
      - {says: "The order makes no difference.", working: "It's the same things in the same loop."}
  - ask: What happens if you add another battery?
    phrasings: ["What if I use two batteries?", "Does a second cell make the bulb brighter?", "What happens to the current with more cells in series?", "What does a higher voltage do?", "If I double the voltage, what happens to the current?", "How can you make the bulb brighter?", "What if the battery was stronger?", "If the voltage goes up, what happens to the current?", "If I use a bigger battery, will the bulb be brighter?", "Does more voltage mean more current?", "What would a weaker battery do to the lamp?", "What if I turn up the power supply?", "Two cells instead of one. Is the bulb brighter?", "How does the voltage affect the brightness?"]
    stances:
      - {says: "More cells in a row means more volts, so there's more current and the bulb is brighter.", working: "We tried it with two and nearly blew the bulb."}
  - ask: What does a battery do, and why does it go flat?
    phrasings: ["Why does a battery go flat?", "What runs out in a battery?", "Does a battery run out of current?", "What is stored in a battery?", "What does the battery do?", "Why do batteries die?", "Where does the current come from?", "What is the job of the cell in a circuit?", "Does a battery store current?", "Is a battery full of electricity?", "What is inside a battery?", "Does the battery make the charge or just push it?", "What does a battery provide?"]
    stances:
      - {of: [bulb-uses-up-current, currents-clash], says: "It's full of current, and it sends that out until there's none left.", working: "It doesn't get back what it sends out."}
      - {of: [battery-gives-fixed-current], says: "It keeps a set current going round, until its energy runs out.", working: "The chemicals get used."}
      - {says: "It pushes the charge in the wires round, until its energy runs out.", working: "The chemicals get used."}
  - ask: Does a battery run down sooner with more bulbs in parallel?
    phrasings: ["Which battery lasts longer, with one bulb or two in parallel?", "Does series or parallel drain the battery faster?", "Will the battery go flat quicker if I add lamps in parallel?", "Does the number of bulbs change how long the battery lasts?"]
    stances:
      - {of: [battery-gives-fixed-current], says: "It lasts just as long however you connect them.", working: "It's giving out the same amount every second."}
      - {says: "It runs down soonest with more bulbs in parallel.", working: "It has to supply every branch."}
  - ask: What happens when there is a gap in the circuit?
    phrasings: ["What does a switch do?", "What happens if I open the switch?", "If I cut the wire after the bulb, does it stay lit?", "Does it matter which side of the bulb the switch is on?", "Is there any current when the circuit is broken?", "What if I disconnect the return wire?", "Does it matter if the switch comes before or after the lamp?", "The switch is after the bulb and it is open. Is the bulb on?", "What if one of the wires is broken?", "What if I take one wire away?"]
    stances:
      - {of: [currents-clash], says: "A gap on either side puts the bulb out.", working: "One of the two currents can't get there."}
      - {says: "A gap on either side puts the bulb out.", working: "It can't get all the way round, so it stops."}
  - ask: What is current?
    phrasings: ["What is electricity?", "What flows in the wires?", "Explain electric current in your own words.", "What does an ammeter measure?", "What is an amp?", "What is moving in a circuit?"]
    stances:
      - {says: "Current is electric charge flowing in the wires. An ammeter measures it in amps.", working: "We wrote it in our books."}
  - ask: What is voltage?
    phrasings: ["What is the difference between current and voltage?", "What does the number of volts tell you?", "What is potential difference?", "Are voltage and current the same thing?", "What does a voltmeter measure?"]
    stances:
      - {of: [battery-gives-fixed-current], says: "The volts tell you how much current that battery gives.", working: "A bigger number is a bigger current."}
      - {says: "Voltage is how hard the battery pushes, and current is how much flows.", working: "It's like a pump and the water."}
  - ask: Is current the same thing as energy?
    phrasings: ["What is the difference between current and energy?", "Is it energy or current that the bulb takes?", "How does energy get to the bulb?", "What happens to the energy in a circuit?", "Are charge and energy different?"]
    stances:
      - {of: [bulb-uses-up-current, currents-clash], says: "Current and energy are really the same stuff, and the bulb turns it into light.", working: "They're both just electricity."}
      - {says: "The current carries energy to the bulb. The energy leaves as light and heat, and the current goes on round.", working: "It's like lorries dropping off a load."}
  - ask: What is the difference between series and parallel?
    phrasings: ["What is a series circuit?", "What does parallel mean?", "What is a circuit?", "How are the lights in a house wired?", "How can you tell if bulbs are in parallel?"]
    stances:
      - {says: "A circuit is a loop with a battery. In series everything is in one loop, and in parallel each thing has its own branch, like the lights at home.", working: "We built both."}
  - ask: Are bulbs brighter in series or in parallel?
    phrasings: ["Which is brighter, two bulbs in series or two in parallel?", "Does the battery give more current in series or in parallel?", "What changes if I rewire the lamps from series to parallel?", "Which circuit draws more current, series or parallel?"]
    stances:
      - {of: [battery-gives-fixed-current], says: "The battery gives the same current either way, so they're brighter in series.", working: "In parallel they only get half each."}
      - {says: "The battery gives more current in parallel, and they're brighter that way.", working: "Each one gets the battery's full push."}
  - ask: What happens to the current at a junction?
    phrasings: ["Does the current split in a parallel circuit?", "How is current shared between branches?", "Do the branch currents add up to the total?", "What does the current do when the wire divides?"]
    stances:
      - {says: "It splits between the branches, and the parts add up to what went in.", working: "It's like a river going round an island."}
  - ask: Which bulb lights first when you switch on?
    phrasings: ["Do the bulbs come on at the same time?", "Does the current reach the nearest bulb sooner?", "Is there a delay before the last lamp lights?", "Do they all light up at once?", "Which bulb gets the current first?", "Which lamp comes on first?"]
    stances:
      - {of: [bulb-uses-up-current], says: "The first one comes on a tiny bit sooner.", working: "The current gets to it first."}
      - {says: "They all come on together.", working: "I've never seen one beat the others."}
  - ask: What happens if you turn the battery round?
    phrasings: ["What if I reverse the battery?", "Does the bulb still light if I swap the terminals?", "Does it matter which way round the cell goes?", "What happens to the current if the battery is flipped?"]
    stances:
      - {of: [currents-clash], says: "The bulb still lights. The two currents just swap wires.", working: "They still meet in the same place."}
      - {says: "The bulb still lights. The current just goes round the other way.", working: "The plus end is on the other side now."}
  - ask: What is a short circuit?
    phrasings: ["What happens in a short circuit?", "What if I join the two ends of the battery with just a wire?", "What happens if you short out the bulb?", "Why is a short circuit dangerous?"]
    stances:
      - {of: [battery-gives-fixed-current], says: "The battery's usual current takes the short cut through the wire, so no bulb lights.", working: "It goes the easiest way."}
      - {of: [currents-clash], says: "The two currents meet in the wire instead, so the wire gets hot and no bulb lights.", working: "They find a short cut to each other."}
      - {says: "A huge current takes the short cut through the wire, so the wire gets hot and no bulb lights.", working: "There's hardly any resistance."}
  - ask: What are conductors and insulators?
    phrasings: ["Which materials let current through?", "Why are wires made of metal?", "Would the bulb light with plastic in the gap?", "Does wood conduct electricity?", "What is an insulator?"]
    stances:
      - {says: "Metals are conductors, so current gets through. Plastic, wood and rubber are insulators, and it doesn't.", working: "We tested them with a bulb."}
