title: Phrase book
prompt: |
  Two lines are typed: the name of a file, and then an English phrase that is in the file once.
  Each line of the file has an English phrase, a comma and its translation. Print the translation in the sentence shown below.
  Get the lines with `readlines`.
  The file `french.txt` holds:

  `good,bon`

  `thank you,merci`

  `good night,bonne nuit`

  `goodbye,au revoir`

  For `french.txt` and `thank you`, print exactly:

  `Say merci for thank you`
uses: [readlines()]
starter: |
  # Read the name of the file, and then open it.
solution: |
  filename = input()
  wanted = input()
  with open(filename) as file:
      for line in file.readlines():
          english, translation = line.strip().split(",")
          if english == wanted:
              print("Say", translation, "for", english)
mistake: |
  filename = input()
  wanted = input()
  with open(filename) as file:
      for line in file.readlines():
          english, translation = line.split(",")
          if english == wanted:
              print("Say", translation, "for", english)
files:
  french.txt: |
    good,bon
    thank you,merci
    good night,bonne nuit
    goodbye,au revoir
  spanish.txt: |
    good night,buenas noches
    good,bueno
    goodbye,hasta luego
    thank you,gracias
  italian.txt: |
    thank you,grazie
    goodbye,arrivederci
    good night,buona notte
    good,buono
values:
  file: {pick: ["french.txt", "spanish.txt", "italian.txt"]}
  phrase: {pick: ["good", "good night", "thank you", "goodbye"]}
tests:
  - {stdin: "french.txt\nthank you", stdout: "Say merci for thank you"}
  - {stdin: "spanish.txt\ngood", stdout: "Say bueno for good", hidden: true}
  - {stdin: "italian.txt\ngood night", stdout: "Say buona notte for good night", hidden: true}
  - {stdin: "$file\n$phrase", hidden: true, times: 3}
