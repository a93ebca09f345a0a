title: Sticker album
prompt: |
  An album holds `per_page` stickers on each page, and is filled in order from page 1. You have already stuck in `stuck` stickers.
  Write `next_page(stuck, per_page)`, which returns the page that your next sticker goes on, as a whole number. `per_page` is at least 1.
  Use division.
uses: [division]
starter: |
  def next_page(stuck, per_page):
      answer = 0  # Put your calculation in place of the 0.
      return answer
solution: |
  def next_page(stuck, per_page):
      answer = stuck // per_page + 1
      return answer
mistake: |
  def next_page(stuck, per_page):
      answer = stuck / per_page + 1
      return answer
values:
  stuck: {between: [20, 150]}
  per_page: {between: [4, 12]}
tests:
  - {call: "next_page(10, 4)", expect: "3"}
  - {call: "next_page($stuck, $per_page)"}
  - {call: "next_page(0, 6)", expect: "1", hidden: true}
  - {call: "next_page(5, 6)", expect: "1", hidden: true}
  - {call: "next_page(6, 6)", expect: "2", hidden: true}
  - {call: "str(next_page(8, 4))", expect: '"3"', hidden: true}
  - {call: "next_page($stuck, $per_page)", hidden: true, times: 3}
