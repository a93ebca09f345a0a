title: A or an
prompt: |
  A word game puts "an" before a word that begins with a, e, i, o or u, and "a" before any other word.
  Write `with_article(initial, word)`, which returns text such as `"an owl"`. `initial` is the word's first letter, in lower case.
  Use `or`.
uses: [or]
solution: |
  def with_article(initial, word):
      if initial == "a" or initial == "e" or initial == "i" or initial == "o" or initial == "u":
          return "an " + word
      return "a " + word
mistake: |
  def with_article(initial, word):
      if initial == "a" or "e" or "i" or "o" or "u":
          return "an " + word
      return "a " + word
values:
  b: {pick: [bat, bear, boat, bell]}
  e: {pick: [egg, eel, elk, engine]}
  t: {pick: [tiger, tent, toad, train]}
tests:
  - {call: 'with_article("o", "owl")', expect: '"an owl"'}
  - {call: 'with_article("b", $b)'}
  - {call: 'with_article("a", "ant")', expect: '"an ant"', hidden: true}
  - {call: 'with_article("i", "inn")', expect: '"an inn"', hidden: true}
  - {call: 'with_article("u", "urn")', expect: '"an urn"', hidden: true}
  - {call: 'with_article("y", "yak")', expect: '"a yak"', hidden: true}
  - {call: 'with_article("h", "hat")', expect: '"a hat"', hidden: true}
  - {call: 'with_article("e", $e)', hidden: true}
  - {call: 'with_article("t", $t)', hidden: true, times: 2}
