title: Spoiler filter
prompt: |
  Write `hide(review, spoilers)`, which returns the review with every appearance of each word in the list `spoilers` replaced by `"***"`.
  Capitals must match exactly, and spoilers never overlap each other or sit inside longer words.
solution: |
  def hide(review, spoilers):
      for word in spoilers:
          review = review.replace(word, "***")
      return review
mistake: |
  def hide(review, spoilers):
      for word in spoilers:
          review.replace(word, "***")
      return review
values:
  review: {pick: [the ghost stole the key, a twin hid the key, the ghost was a twin]}
  spoilers: {pick: [ghost, key, twin], count: [2, 3], distinct: true}
tests:
  - {call: 'hide("the butler did it", ["butler"])', expect: '"the *** did it"'}
  - {call: "hide($review, $spoilers)"}
  - {call: 'hide("no secrets", [])', expect: '"no secrets"', hidden: true}
  - {call: 'hide("cat eats cat food", ["cat", "food"])', expect: '"*** eats *** ***"', hidden: true}
  - {call: 'hide("Ghost? A ghost, a twin.", ["ghost", "twin"])', expect: '"Ghost? A ***, a ***."', hidden: true}
  - {call: "hide($review, $spoilers)", hidden: true, times: 3}
