title: Missing letter
prompt: |
  A spelling quiz hides one letter of a word behind an underscore.
  Write `with_gap(word, index)`, which returns the word with the letter at `index` replaced by `"_"`. The index exists and is not negative.
  Use slices.
uses: [slice]
solution: |
  def with_gap(word, index):
      return word[:index] + "_" + word[index + 1:]
mistake: |
  def with_gap(word, index):
      return word[:index - 1] + "_" + word[index + 1:]
values:
  word: {pick: [balloon, rhythm, island, castle, autumn]}
  index: {between: [1, 5]}
tests:
  - {call: 'with_gap("school", 2)', expect: '"sc_ool"'}
  - {call: "with_gap($word, $index)"}
  - {call: 'with_gap("knee", 0)', expect: '"_nee"', hidden: true}
  - {call: 'with_gap("lamb", 3)', expect: '"lam_"', hidden: true}
  - {call: 'with_gap("a", 0)', expect: '"_"', hidden: true}
  - {call: 'with_gap("banana", 3)', expect: '"ban_na"', hidden: true}
  - {call: "with_gap($word, $index)", hidden: true, times: 3}
