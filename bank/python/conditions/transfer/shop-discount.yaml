title: Shop discount
prompt: |
  A shop takes 20 coins off a bill of 100 or more, and 5 coins off a bill from 50 to 99. It adds 8 coins for delivery to a bill below 50.
  Write `to_pay(bill)`, which returns what the customer pays. `bill` is a whole number.
  Use `elif`.
uses: [elif]
solution: |
  def to_pay(bill):
      if bill >= 100:
          bill = bill - 20
      elif bill >= 50:
          bill = bill - 5
      else:
          bill = bill + 8
      return bill
mistake: |
  def to_pay(bill):
      if bill >= 100:
          bill = bill - 20
      if bill >= 50:
          bill = bill - 5
      if bill < 50:
          bill = bill + 8
      return bill
values:
  big: {between: [101, 300]}
  small: {between: [1, 99]}
tests:
  - {call: "to_pay(60)", expect: "55"}
  - {call: "to_pay(30)", expect: "38"}
  - {call: "to_pay($big)"}
  - {call: "to_pay(100)", expect: "80", hidden: true}
  - {call: "to_pay(50)", expect: "45", hidden: true}
  - {call: "to_pay(49)", expect: "57", hidden: true}
  - {call: "to_pay(99)", expect: "94", hidden: true}
  - {call: "to_pay($big)", hidden: true, times: 2}
  - {call: "to_pay($small)", hidden: true, times: 2}
