title: Which ball lands first?
sentence: My students think that heavier objects fall faster.
misconception: heavier-falls-faster
standard: HS-PS2-1
picture: Two balls of different masses dropped side by side from 19.6 metres, each leaving a trail of dots.
height: 342
controls:
  time: {label: Time, range: [0, 2, 0.2], start: 0, unit: s, play: true}
  first: {label: Mass of ball A, values: [0.1, 0.5, 1, 2, 5, 10, 20, 50, 100], start: 10, unit: kg}
  second: {label: Mass of ball B, values: [0.1, 0.5, 1, 2, 5, 10, 20, 50, 100], start: 1, unit: kg}
predict:
  ask: Two balls are dropped together, with no air. Which has fallen further {time} s later?
  at: {first: 10, second: 1, time: 2}
  options:
    - {say: "Ball A ({first} kg)", when: "shown('b') > shown('c')"}
    - {say: "Ball B ({second} kg)", when: "shown('b') < shown('c')"}
    - {say: "Neither: they are level", when: "shown('b') == shown('c')"}
  do: With A at {first} kg and B at {second} kg, press Play or drag ball A down until the time is {time} s.
  why: Divide each ball's weight by its mass. How does that explain the way they fell?
challenges:
  - {ask: Make ball B the heavier one and let both land., goal: second > first and time == 2}
  - {ask: Make one ball 1000 times as heavy as the other and let both land., goal: "max(first, second) == 1000 * min(first, second) and time == 2"}
  - {ask: Give ball A a weight of 49 N and pause it exactly a quarter of the way down., goal: first == 5 and time == 1}
probe:
  belief: first == second or time == 0 or shown('b') != shown('c')
  invariants:
    - {exact: shown('b'), equals: 4.9 * time * time, within: 0.051}
    - {exact: shown('c'), equals: shown('b')}
    - {exact: shown('speed-b'), equals: 9.8 * time, within: 0.051}
    - {exact: shown('weight-c'), equals: 9.8 * second}
    - {exact: bottom('b'), equals: bottom('c')}
    - {exact: top('ground') - bottom('b'), equals: 49 * (4 - time * time)}
matching:
  needs:
    - '\bfall|\bfell\b|drop|\bland|\b(?:ground|floor)\b|let(?:ting|s)? go|releas|galileo|pisa|feather|due to gravity|\b(?:tower|roof|balcony|window)\b|\bdown\b|plummet|pavement|\boff (?:an?|the)\b|gravity|\bg\b|9\.8|(?:hit|arriv)\w* (?:together|1st|first)'
    - 'heav|light|mass|weigh|kg\b|kilo|gram|\d ?(?:g|lbs?)\b|pound|free.?fall|galileo|pisa|feather|bowling|vacuum|big|larg|same (?:rate|acceleration|time|speed)|falling (?:object|bod|thing)|due to gravity|fast|quick|first|before|beat|sooner|together|\b1st\b|\brace|\bwins?\b|slow|earl|later|hammer|\btie\b|\bbets?\b|ahead|brick|\brock|stone'
    - '^(?!.*(?:\biss\b|space station|orbit))'
  numbers:
    - '{first}[ -]?(?:kg|kilo\w*)\b.*?(?!(?P=first)\b){second}[ -]?(?:kg|kilo)'
    - '{first} and {second}[ -]?(?:kg|kilo)'
  phrasings:
    - free fall
    - heavier things fall faster
    - Students say a 10 kg ball hits the ground before a 1 kg ball
    - Galileo's experiment at the Leaning Tower of Pisa
    - hammer and feather dropped on the Moon
    - Does mass affect how fast something falls?
    - They think a bowling ball lands before a tennis ball
    - Show that all objects fall at the same rate without air resistance
    - acceleration due to gravity is the same for every mass
    - My class believes twice the weight means half the time to fall
    - falling objects in a vacuum
    - Gravity pulls harder on the heavy one so kids are sure it must land first
    - drop a 5 kg and a 2 kg rock from the same height
    - Year 9 expect light objects to take longer to reach the floor
    - why g does not depend on mass in free fall
    - Ethan bets that the shot put will reach the floor before the golf ball
    - We dropped a textbook and a pencil from the balcony and they still say the heavy one wins
    - Let them pick two masses and release them together
    - A watermelon and a grape are let go from a roof, and everyone backs the watermelon
    - Ten times the mass should fall ten times as fast, they reason
    - They saw the demonstration and decided that I cheated, because weight has to matter when things drop
    - Aristotle versus Galileo on falling bodies
    - With the air pumped out, does a coin beat a feather?
    - a race to the ground between a heavy ball and a light ball
    - A 15 pound weight lands before a 3 pound weight, says Grace
    - everything accelerates at 9.8 m/s² when dropped
    - They think bigger things drop quicker
    - An anvil and an apple fall off a cliff at the same moment
    - A full can and an empty can hit the ground together and they cannot explain it
    - The astronaut's video on the Moon did not convince them that weight makes no difference to falling
    - They all predict that the melon lands first when it is dropped with a plum
    - "a stone and a boulder: which one gets to the bottom sooner?"
    - I stand on a chair with a dictionary in one hand and a rubber in the other, and they all back the dictionary
    - They can recite that g is the same for everything and still pick the rock over the marble
    - "An elephant and a mouse step off a diving board: who splashes first?"
    - A full bottle beats an empty one down the stairwell, they predict
    - The 8 kg ball should take a quarter of the time of the 2 kg ball, says Jo
    - A steel ball and a wooden ball of the same size are released side by side
    - More weight means more pull, so it has to arrive earlier
    - Do fat and thin things come down together if we ignore the air?
    - mass independence of gravitational acceleration
    - They think a coconut leaves an acorn behind on the way down
    - Taping two coins together should make them drop quicker, they say
    - Their instinct says that the heavy one lands first, whatever the formula says
    - We leaned out of the top floor window with a cabbage and a sprout. They watched both arrive at once and went on insisting that the cabbage had got there a bit earlier.
    - My top set can do all the calculations, but hold up a mallet and a cork and ask for a bet, and they go with the mallet every time.
