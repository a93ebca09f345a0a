title: First letters
prompt: |
  Write `opening(word, count)`, which returns the first `count` letters of `word`. `count` is between 1 and the length of the word.
solution: |
  def opening(word, count):
      return word[0:count]
mistake: |
  def opening(word, count):
      return word[0:count - 1]
values:
  word: {pick: [planets, marbles, forests, guitars, windows]}
  count: {between: [2, 7]}
tests:
  - {call: 'opening("python", 3)', expect: '"pyt"'}
  - {call: 'opening("cat", 1)', expect: '"c"'}
  - {call: 'opening("dog", 3)', expect: '"dog"'}
  - {call: "opening($word, $count)", hidden: true, times: 4}
hints:
  - Which indexes do the letters in the answer to `opening("python", 3)` have?
  - How many letters does your program give for that example, and how many are expected?
  - Run `print(opening("012345", 4))` below your function. Each digit there is its own index. Which digits appear, and how does the last compare with the index where your slice stops?
