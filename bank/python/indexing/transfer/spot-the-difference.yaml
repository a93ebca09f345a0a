title: Spot the difference
prompt: |
  A pupil copies a word, and the copy has the same length as the original.
  Write `first_slip(original, copy)`, which returns text such as `"letter 3"` for the first place where they differ,
  counting as a person would, or `"perfect"` if they are the same.
  Use square brackets to pick the letters.
uses: [square brackets]
solution: |
  def first_slip(original, copy):
      for index in range(len(original)):
          if original[index] != copy[index]:
              return "letter " + str(index + 1)
      return "perfect"
mistake: |
  def first_slip(original, copy):
      for index in range(1, len(original) + 1):
          if original[index] != copy[index]:
              return "letter " + str(index)
      return "perfect"
values:
  copy: {pick: [separate, seperate, ceparate, separete, separatt, sepurete, saparate]}
tests:
  - {call: 'first_slip("receive", "recieve")', expect: '"letter 4"'}
  - {call: 'first_slip("separate", $copy)'}
  - {call: 'first_slip("cat", "kat")', expect: '"letter 1"', hidden: true}
  - {call: 'first_slip("cat", "cap")', expect: '"letter 3"', hidden: true}
  - {call: 'first_slip("a", "a")', expect: '"perfect"', hidden: true}
  - {call: 'first_slip("banana", "banena")', expect: '"letter 4"', hidden: true}
  - {call: 'first_slip("noon", "noon")', expect: '"perfect"', hidden: true}
  - {call: 'first_slip("separate", $copy)', hidden: true, times: 3}
