- id: bigger-is-better-buy
  subject: mathematics
  grades: 6-8
  title: The bigger box is always the better buy
  belief: the bigger package is always the better buy, so there is no need to work out the unit price
  sound: Value depends on price and amount together. Divide each price by its amount, and compare what one unit costs. Either size can be cheaper.
  reteach: Bring shelf labels for two sizes of one product where the smaller is cheaper for each unit. Take a vote, then share each price among the units.
  says: The big one has more in it, so it is the better deal.
  standards: [6.RP.A.2, 6.RP.A.3b]
