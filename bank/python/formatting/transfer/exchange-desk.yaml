title: Exchange desk
prompt: |
  Two numbers are typed, one on each line, and either may have a decimal point: the dollars that one euro buys, and then an amount in euros.
  Print that rate with exactly four digits after the point. Then print the euros, and the dollars that they buy, each with exactly two.
  For `1.1` and `25`, print exactly:

  `Rate: 1.1000`

  `25.00 EUR = 27.50 USD`
starter: |
  # Read what is typed, and then print the answer.
solution: |
  rate = float(input())
  euros = float(input())
  print(f"Rate: {rate:.4f}")
  print(f"{euros:.2f} EUR = {euros * rate:.2f} USD")
mistake: |
  rate = float(input())
  euros = float(input())
  print("Rate:", round(rate, 4))
  print(round(euros, 2), "EUR =", round(euros * rate, 2), "USD")
values:
  rate: {pick: [0.98, 1.05, 1.08, 1.2, 1.17]}
  euros: {between: [5, 400]}
tests:
  - {stdin: "1.1\n25", stdout: "Rate: 1.1000\n25.00 EUR = 27.50 USD"}
  - {stdin: "1.0837\n12.5", stdout: "Rate: 1.0837\n12.50 EUR = 13.55 USD", hidden: true}
  - {stdin: "1\n3", stdout: "Rate: 1.0000\n3.00 EUR = 3.00 USD", hidden: true}
  - {stdin: "$rate\n$euros", hidden: true, times: 3}
