title: Paying off a loan
prompt: |
  Each month a debt grows by a tenth, rounded down to a whole number, and then `payment` is paid, or all that is owed if that is less.
  Write `last_payment(debt, payment)`, which returns the size of the payment that clears the debt.
  `debt` is at least 1, and `payment` is always more than a tenth of it.
  Use a `while` loop.
uses: [while]
solution: |
  def last_payment(debt, payment):
      debt += debt // 10
      while debt > payment:
          debt -= payment
          debt += debt // 10
      return debt
mistake: |
  def last_payment(debt, payment):
      debt += debt // 10
      if debt > payment:
          debt -= payment
          debt += debt // 10
      return debt
values:
  debt: {between: [150, 300]}
  payment: {between: [45, 70]}
tests:
  - {call: "last_payment(100, 50)", expect: "17"}
  - {call: "last_payment($debt, $payment)"}
  - {call: "last_payment(20, 50)", expect: "22", hidden: true}
  - {call: "last_payment(50, 55)", expect: "55", hidden: true}
  - {call: "last_payment(9, 2)", expect: "1", hidden: true}
  - {call: "last_payment(50, 54)", expect: "1", hidden: true}
  - {call: "last_payment($debt, $payment)", hidden: true, times: 3}
