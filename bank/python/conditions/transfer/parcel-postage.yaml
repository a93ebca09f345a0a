title: Parcel postage
prompt: |
  Postage is 3 coins for a parcel of up to 2 kg, 6 coins for a heavier one of up to 10 kg, and 15 coins above that.
  Write `postage(kg, parcels)`, which returns the cost of sending `parcels` parcels that each weigh `kg`.
  Use `elif`.
uses: [elif]
solution: |
  def postage(kg, parcels):
      if kg <= 2:
          each = 3
      elif kg <= 10:
          each = 6
      else:
          each = 15
      return each * parcels
mistake: |
  def postage(kg, parcels):
      if kg <= 2:
          each = 3
      if kg <= 10:
          each = 6
      else:
          each = 15
      return each * parcels
values:
  kg: {between: [1, 16]}
  parcels: {between: [2, 9]}
tests:
  - {call: "postage(1, 4)", expect: "12"}
  - {call: "postage($kg, $parcels)"}
  - {call: "postage(2, 1)", expect: "3", hidden: true}
  - {call: "postage(2.5, 1)", expect: "6", hidden: true}
  - {call: "postage(10, 2)", expect: "12", hidden: true}
  - {call: "postage(11, 1)", expect: "15", hidden: true}
  - {call: "postage(0.5, 2)", expect: "6", hidden: true}
  - {call: "postage(10.5, 3)", expect: "45", hidden: true}
  - {call: "postage($kg, $parcels)", hidden: true, times: 3}
