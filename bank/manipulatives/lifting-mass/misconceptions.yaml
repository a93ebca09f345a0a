- id: potential-energy-ignores-mass
  subject: physics
  grades: 6-8
  title: Potential energy depends on height alone
  belief: gravitational potential energy depends only on how high an object is, whatever its mass
  says: They're at the same height, so they have the same potential energy.
  sound: Gravitational potential energy is mass times gravity times height. At the same height, twice the mass stores twice the energy.
  reteach: Drop a light ball and a heavy ball of the same size from one height into sand. Compare the craters, and ask which took more work to lift.
  standards: [MS-PS3-2, HS-PS3-1]
