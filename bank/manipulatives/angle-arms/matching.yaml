numbers:
  - '{opening} ?(?:°|-?deg)'
  - 'angles? of {opening}'
topics:
  - the size of an angle
  - angles as an amount of turn
  - Does the length of the sides change an angle?
  - comparing angles with different arm lengths
  - An angle is how far open the rays are, not how long they are
  - measuring angles
  - Extending the legs of an angle does not make it wider
  - angle size does not depend on ray length
phrasings:
  - Longer arms make a bigger angle
  - Kids pick the angle drawn with longer lines as the larger one
  - They say a 30 degree angle with long rays is bigger than one with short rays
  - My class will not extend the arms to reach the protractor scale in case the angle changes
  - Two 45° angles look different to them because one is drawn larger
  - They think a small right angle is less than a big right angle
  - Year 4 believe that zooming in on an angle makes it more degrees
  - "The hands of Big Ben and of a wristwatch at three o'clock: they say the clock tower has the larger angle"
  - They think a corner drawn large has more degrees than the same corner drawn small
  - He chose a long skinny 20° angle over a short stubby 70° one
  - They judge an angle by the size of the arc or the space that it takes up on the page
  - I drew the same corner twice, once tiny and once across the whole board, and they voted for the big drawing
  - Big scissors and little scissors are open equally wide, but they say that the big pair is more open
