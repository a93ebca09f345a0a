title: The nth letter
prompt: |
  Write `nth_letter(word, n)`, which returns the letter that a person would call the `n`th: the 2nd letter of "python" is "y".
  `n` is between 1 and the length of the word.
solution: |
  def nth_letter(word, n):
      return word[n - 1]
mistake: |
  def nth_letter(word, n):
      return word[n]
values:
  word: {pick: [planet, marble, forest, guitar, window]}
  n: {between: [1, 6]}
tests:
  - {call: 'nth_letter("python", 2)', expect: '"y"'}
  - {call: 'nth_letter("cat", 1)', expect: '"c"'}
  - {call: 'nth_letter("dog", 3)', expect: '"g"'}
  - {call: "nth_letter($word, $n)", hidden: true, times: 4}
hints:
  - How does a person number the letters of "cat", and how does Python number them?
  - For `nth_letter("python", 2)`, where is the letter that your program gives, compared with the expected one?
  - Run `print("pqr"[1], "pqr"[2])`. Which letters would a person call the 1st and the 2nd, and which ones appear?
