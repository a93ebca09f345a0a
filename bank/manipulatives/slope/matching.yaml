numbers:
  - 'rises? (?:of |is |= ?)?{rise}\D+runs? (?:of |is |= ?)?{run}'
  - 'runs? (?:of |is |= ?)?{run}\D+rises? (?:of |is |= ?)?{rise}'
  - '{rise} up\D+{run} (?:across|along|right)'
  - '{run} (?:across|along|right)\D+{rise} up'
  - 'up {rise}\D+(?:across|along|over|right|every) {run}'
  - '(?:across|along|over|right) {run}\D+up {rise}'
topics:
  - slope
  - finding the gradient of a straight line
  - Why is the slope the same between any two points on a line?
  - Similar slope triangles give the same ratio
  - steepness as a ratio
  - comparing gradients
phrasings:
  - They pick the longer line when I ask which is steeper
  - Students think the line that goes higher has the greater slope
  - A rise of 6 and a run of 8 must be steeper than a rise of 4 and a run of 2, they say
  - My class thinks that extending a line changes its gradient
  - Hassan says a line that climbs 10 over 20 is steeper than one that climbs 3 over 1
  - They think a short segment cannot be as steep as a long one
  - A taller hill is always a steeper hill to them
  - Two segments lie on the same line and they give the longer one a bigger gradient
  - They confuse the height of a line with its steepness
  - A big slope triangle gives a bigger slope than a small one, says Wren
  - I drew more of the same line and they said it had got steeper
  - A long escalator must be steeper than a short stepladder
  - They choose the path that ends higher as the steeper one
