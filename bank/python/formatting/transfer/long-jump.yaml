title: Long jump
prompt: |
  Two jumps are typed in whole centimetres, one on each line: the winner's, and then the runner-up's. A metre is 100 centimetres.
  Print the winning jump and the gap between the two in metres, each with exactly two digits after the point.
  For `640` and `615`, print exactly:

  `Winner: 6.40 m`

  `Margin: 0.25 m`
starter: |
  # Read what is typed, and then print the answer.
solution: |
  best = int(input()) / 100
  second = int(input()) / 100
  print(f"Winner: {best:.2f} m")
  print(f"Margin: {best - second:.2f} m")
mistake: |
  best = int(input()) / 100
  second = int(input()) / 100
  print("Winner:", round(best, 2), "m")
  print("Margin:", round(best - second, 2), "m")
values:
  best: {between: [601, 750]}
  second: {between: [480, 600]}
tests:
  - {stdin: "640\n615", stdout: "Winner: 6.40 m\nMargin: 0.25 m"}
  - {stdin: "700\n600", stdout: "Winner: 7.00 m\nMargin: 1.00 m", hidden: true}
  - {stdin: "583\n573", stdout: "Winner: 5.83 m\nMargin: 0.10 m", hidden: true}
  - {stdin: "$best\n$second", hidden: true, times: 3}
