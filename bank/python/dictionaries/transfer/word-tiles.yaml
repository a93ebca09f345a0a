title: Word tiles
prompt: |
  In a tile game, the dictionary `bonuses` lists only the letters that earn bonus points. Every letter of a word scores 1, plus its bonus if it has one.
  Write `word_score(word, bonuses)`, which returns the score of the word. An empty word scores 0.
solution: |
  def word_score(word, bonuses):
      score = 0
      for letter in word:
          score += 1 + bonuses.get(letter, 0)
      return score
mistake: |
  def word_score(word, bonuses):
      score = 0
      for letter in word:
          score += 1 + bonuses[letter]
      return score
values:
  word: {pick: [jazz, quartz, jinx, maze, equal, object]}
  bonus: {between: [3, 9]}
tests:
  - {call: 'word_score("zoo", {"z": 9})', expect: "12"}
  - {call: 'word_score($word, {"j": $bonus, "q": $bonus, "z": $bonus})'}
  - {call: 'word_score("", {"a": 2})', expect: "0", hidden: true}
  - {call: 'word_score("cat", {})', expect: "3", hidden: true}
  - {call: 'word_score("jazz", {"z": 5, "j": 2, "q": 9})', expect: "16", hidden: true}
  - {call: 'word_score($word, {"j": $bonus, "q": $bonus, "z": $bonus})', hidden: true, times: 3}
