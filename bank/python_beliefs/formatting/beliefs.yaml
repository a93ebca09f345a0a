- id: round-keeps-zeros
  practice: formatting
  subject: python
  grades: 9-12
  title: Round keeps trailing zeros
  belief: '`round` sets how many decimal places are shown'
  sound: '`round` gives a number, and a number is printed without spare zeros; a format such as `.2f` makes text with a fixed number of places.'
  reteach: Ask whether 2.5 and 2.50 are different numbers, then print round(2.5, 2) beside the same value formatted with .2f.
  hints:
    - How many digits follow the point in the expected output, and how many in yours?
    - Does line {line} give a number or a piece of text, and which of those can remember a zero at its end?
    - Run `print(round(6.1, 4))`. How many digits follow the point?
  examples:
    tests:
      - {stdin: "5", stdout: "2.50"}
      - {stdin: "8", stdout: "4.00"}
    line: 2
    has: |
      cost = int(input())
      print(round(cost / 2, 2))
    near: {"cost / 2": "cost / 3"}

- id: formatting-changes-the-variable
  practice: formatting
  subject: python
  grades: 9-12
  title: Formatting changes the variable
  belief: formatting a variable changes how it is printed from then on
  sound: Formatting makes a new piece of text and leaves the variable as it was; the text is lost unless it is printed or stored.
  reteach: Print a variable before and after a line that only formats it, and then print the formatted text itself.
  hints:
    - At which point does your number stop looking the way that you expect?
    - Where does the text made on line {line} go?
    - Run `z = 0.98765; print(f"{z:.1f}"); print(z)`. What does the variable hold at the end?
  examples:
    tests:
      - {stdin: "2.5", stdout: "2.50"}
      - {stdin: "4", stdout: "4.00"}
    line: 2
    has: |
      price = float(input())
      f"{price:.2f}"
      print(price)
    near: {"f\"{price:.2f}\"": "price = f\"{price:.1f}\""}

- id: precision-counts-decimal-places
  practice: formatting
  subject: python
  grades: 9-12
  title: A precision alone counts decimal places
  belief: a format such as `.2` means two decimal places
  sound: With no letter after it, the precision counts significant digits; with `f` it counts the digits after the point.
  reteach: Format 3.14159 and 314.159 with .2 and with .2f, and have learners say what the 2 counted each time.
  hints:
    - How many digits does your output have in all, and how many of them follow the point?
    - What is the number in the format on line {line} counting?
    - Run `print(f"{1.23456:.4}", f"{123.456:.4}")`. What is there four of in each result?
  examples:
    tests:
      - {stdin: "3.14159", stdout: "3.14"}
      - {stdin: "12.5", stdout: "12.50"}
    line: 2
    has: |
      length = float(input())
      print(f"{length:.2}")
    near: {":.2}": ":.3f}"}

- id: percent-format-only-adds-a-sign
  practice: formatting
  subject: python
  grades: 9-12
  title: The percent format only adds a sign
  belief: the `%` format only puts a percent sign after the number
  sound: The `%` format multiplies by 100 as well as adding the sign, so it is given the fraction.
  reteach: Have learners predict 0.25 and 25 in the .0% format, and then run both.
  hints:
    - How many times too big is the number that you print?
    - What is the value on line {line} before it is formatted, and what is shown afterwards?
    - Run `print(7, f"{7:.0%}")`. What has happened to the second 7?
  examples:
    tests:
      - {stdin: "1\n4", stdout: "25.0%"}
      - {stdin: "3\n5", stdout: "60.0%"}
    line: 3
    has: |
      right = int(input())
      asked = int(input())
      print(f"{right / asked * 100:.1%}")
    near: {"right / asked * 100": "asked / right"}
