numbers:
  - '{truck}[ -]?kg (?:\w+ )?(?:truck|lorry|bus|van|suv)\D*{car}[ -]?kg'
  - '{car}[ -]?kg (?:\w+ )?car\D*{truck}[ -]?kg'
  - '(?:truck|lorry|bus|van)\D{0,12}{truck} ?kg\D*{car} ?kg'
  - '{truck}[ -]?kg (?:truck|lorry|bus|van|suv)'
topics:
  - Newton's third law
  - forces in a collision
  - action and reaction forces are equal and opposite
  - bug on a windshield, which feels more force?
  - third law force pairs
  - a heavy player tackles a light one, who exerts more force?
  - every action has an equal and opposite reaction
  - The car gets crushed and the truck is barely scratched, so how can the forces be the same?
phrasings:
  - Students say the truck hits the car harder than the car hits the truck
  - A 4000 kg lorry crashes into a 1000 kg car and they think the car feels four times the force
  - Kids believe the bigger object exerts the bigger force when two things collide
  - My class says the small car is more damaged in the crash so the force on it must be larger
  - They think the moving object pushes harder than the one it bumps into
  - In a head-on crash between an SUV and a small car they always draw a bigger arrow from the SUV
  - They can state the third law, but don't believe it when one object is much more massive
  - An adult and a child on skates push off each other, and they think the adult pushes more
  - The bat hits the ball harder than the ball hits the bat, they tell me
  - Whoever is bigger or faster wins the force contest, in their minds
  - A mosquito meets a speeding train and nobody accepts that the train is pushed just as much
  - The hammer must push on the nail more than the nail pushes on the hammer, they argue
  - When a sumo wrestler barges into a child, they say that only the child gets a shove
  - They think the winner of a smash is the one that delivered the greater force
