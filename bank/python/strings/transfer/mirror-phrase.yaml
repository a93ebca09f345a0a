title: Mirror phrase
prompt: |
  A palindrome reads the same in both directions once spaces and capitals are ignored.
  Write `is_palindrome(phrase)`, which returns `True` or `False`. An empty phrase counts as a palindrome.
solution: |
  def is_palindrome(phrase):
      phrase = phrase.lower().replace(" ", "")
      for index in range(len(phrase)):
          if phrase[index] != phrase[-1 - index]:
              return False
      return True
mistake: |
  def is_palindrome(phrase):
      phrase.lower().replace(" ", "")
      for index in range(len(phrase)):
          if phrase[index] != phrase[-1 - index]:
              return False
      return True
values:
  phrase: {pick: [Top spot, Taco cat, Step on no pets, Red rose, Not a ton, Open door]}
tests:
  - {call: 'is_palindrome("Never odd or even")', expect: "True"}
  - {call: 'is_palindrome("Hello")', expect: "False"}
  - {call: "is_palindrome($phrase)"}
  - {call: 'is_palindrome("")', expect: "True", hidden: true}
  - {call: 'is_palindrome("Noon")', expect: "True", hidden: true}
  - {call: 'is_palindrome("my gym")', expect: "True", hidden: true}
  - {call: 'is_palindrome("abca")', expect: "False", hidden: true}
  - {call: 'is_palindrome("abb")', expect: "False", hidden: true}
  - {call: 'is_palindrome("ab")', expect: "False", hidden: true}
  - {call: 'is_palindrome("abcxba")', expect: "False", hidden: true}
  - {call: "is_palindrome($phrase)", hidden: true, times: 3}
