- id: gamblers-fallacy
  subject: mathematics
  grades: 6-8
  title: After a run, the other result is due
  belief: after a run of one result, the other result is more likely next, to even things out
  sound: Independent trials have no memory, so the chance on the next one is what it always was. Shares settle in the long run because later trials swamp an early run, not because they make up for it.
  reteach: Have everyone flip until they get three heads in a row, then flip once more. Tally that last flip for the whole class.
  says: It has been heads four times, so tails is due.
  standards: [7.SP.C.7]
