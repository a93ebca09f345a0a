- id: any-line-is-proportional
  subject: mathematics
  grades: 6-8
  title: Any straight line is proportional
  belief: any straight line graph shows a proportional relationship, even if it misses the origin
  sound: In a proportional relationship y ÷ x is the same at every point, so its graph is a straight line through the origin. A line that starts anywhere else has a steady rate, but no steady ratio.
  reteach: Graph a taxi fare with a starting fee and one without. For each, work out fare ÷ distance at three points, and check whether double the distance costs double.
  says: The graph is a straight line, so it is proportional.
  standards: [7.RP.A.2a]
