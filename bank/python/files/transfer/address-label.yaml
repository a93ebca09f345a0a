title: Address label
prompt: |
  The name of a file is typed. It has three lines: a person, a street and a town.
  Print them as one line, with a comma and a space between them. Get each line with `readline`.
  The file `ada.txt` holds:

  `Ada Okafor`

  `12 Mill Lane`

  `Leeds`

  For `ada.txt`, print exactly:

  `Ada Okafor, 12 Mill Lane, Leeds`
uses: [readline()]
starter: |
  # Read the name of the file, and then open it.
solution: |
  with open(input()) as file:
      person = file.readline().strip()
      street = file.readline().strip()
      town = file.readline().strip()
  print(f"{person}, {street}, {town}")
mistake: |
  with open(input()) as file:
      person = file.readline()
      street = file.readline()
      town = file.readline()
  print(f"{person}, {street}, {town}")
files:
  ada.txt: |
    Ada Okafor
    12 Mill Lane
    Leeds
  kenji.txt: |
    Kenji Mori
    3 Harbour Road
    St Ives
  freya.txt: |
    Freya Lund
    80 Park Street
    Bath
  mateo.txt: |
    Mateo Ruiz
    5 Orchard Close
    York
values:
  file: {pick: ["ada.txt", "kenji.txt", "freya.txt", "mateo.txt"]}
tests:
  - {stdin: "ada.txt", stdout: "Ada Okafor, 12 Mill Lane, Leeds"}
  - {stdin: "kenji.txt", stdout: "Kenji Mori, 3 Harbour Road, St Ives", hidden: true}
  - {stdin: "$file", hidden: true, times: 3}
