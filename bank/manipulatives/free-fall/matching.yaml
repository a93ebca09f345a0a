numbers:
  - '{first}[ -]?(?:kg|kilo\w*)\b.*?(?!(?P=first)\b){second}[ -]?(?:kg|kilo)'
  - '{first} and {second}[ -]?(?:kg|kilo)'
topics:
  - free fall
  - Galileo's experiment at the Leaning Tower of Pisa
  - Does mass affect how fast something falls?
  - Show that all objects fall at the same rate without air resistance
  - falling objects in a vacuum
  - drop a 5 kg and a 2 kg rock from the same height
  - With the air pumped out, does a coin beat a feather?
phrasings:
  - heavier things fall faster
  - Students say a 10 kg ball hits the ground before a 1 kg ball
  - They think a bowling ball lands before a tennis ball
  - My class believes twice the weight means half the time to fall
  - Gravity pulls harder on the heavy one so kids are sure it must land first
  - Year 9 expect light objects to take longer to reach the floor
  - Ethan bets that the shot put will reach the floor before the golf ball
  - A watermelon and a grape are let go from a roof, and everyone backs the watermelon
  - Ten times the mass should fall ten times as fast, they reason
  - A 15 pound weight lands before a 3 pound weight, says Grace
  - They think bigger things drop quicker
  - They all predict that the melon lands first when it is dropped with a plum
  - More weight means more pull, so it has to arrive earlier
  - Their instinct says that the heavy one lands first, whatever the formula says
  - They think a hammer would beat a feather to the ground on the Moon
  - Even in a vacuum a feather falls slower than a hammer, they say
  - Ignoring air resistance, they say that more mass means more acceleration
