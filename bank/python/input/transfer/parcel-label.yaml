title: Parcel label
prompt: |
  Three lines are typed: a parcel's code, the weight of its box, and the weight of what is inside, both in whole grams.
  Print the code exactly as it was typed, with any zeros at its front, and then the total weight.
  For `0042`, `150` and `600`, print exactly:

  `Parcel 0042 weighs 750 grams`
starter: |
  # Read what is typed, and then print the answer.
solution: |
  code = input()
  box = int(input())
  contents = int(input())
  print("Parcel", code, "weighs", box + contents, "grams")
mistake: |
  code = input()
  box = input()
  contents = input()
  print("Parcel", code, "weighs", box + contents, "grams")
values:
  code: {pick: ["0007", "0315", "0980", "5126"]}
  box: {between: [50, 300]}
  contents: {between: [301, 2000]}
tests:
  - {stdin: "0042\n150\n600", stdout: "Parcel 0042 weighs 750 grams"}
  - {stdin: "7100\n80\n0", stdout: "Parcel 7100 weighs 80 grams", hidden: true}
  - {stdin: "$code\n$box\n$contents", hidden: true, times: 3}
