title: Count a letter
prompt: |
  Write `letter_count(word, letter)`, which uses a loop to return how many times `letter` appears in `word`. The word is never empty.
solution: |
  def letter_count(word, letter):
      count = 0
      for character in word:
          if character == letter:
              count += 1
      return count
mistake: |
  def letter_count(word, letter):
      for character in word:
          count = 0
          if character == letter:
              count += 1
      return count
values:
  word: {pick: [settlement, teaspoons, assessment, statistics]}
  letter: {pick: [s, t, e]}
tests:
  - {call: 'letter_count("banana", "a")', expect: "3"}
  - {call: 'letter_count("apple", "p")', expect: "2"}
  - {call: 'letter_count("sky", "e")', expect: "0"}
  - {call: 'letter_count("sass", "s")', expect: "3", hidden: true}
  - {call: 'letter_count("a", "a")', expect: "1", hidden: true}
  - {call: "letter_count($word, $letter)", hidden: true, times: 4}
hints:
  - How would you find the answer to `letter_count("banana", "a")` if you could see only one letter at a time?
  - What must your program still know when it moves on to the next letter?
  - Run `print(letter_count("az", "a"), letter_count("za", "a"))` below your function. Both words have one a, so what happens to your count after it is found?
