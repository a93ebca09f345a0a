- id: no-acceleration-at-the-top
  subject: physics
  grades: 9-12
  title: No acceleration at the top of a throw
  belief: a ball thrown straight up has no acceleration at its highest point
  sound: At the top the velocity is zero for an instant but is still changing. Gravity acts throughout, so with no air the acceleration is always 9.8 m/s² downwards.
  reteach: List the velocity a tenth of a second before the top, at the top and a tenth after. Ask what a ball with no velocity and no acceleration would do next.
  standards: [HS-PS2-1]
