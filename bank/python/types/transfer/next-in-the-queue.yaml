title: Next in the queue
prompt: |
  A pharmacy's display holds the number being served as text, such as `"41"`.
  Write `next_display(showing)`, which returns the text to show for the next customer, whose number is one higher.
starter: |
  def next_display(showing):
      # Your lines go here.
      return answer
solution: |
  def next_display(showing):
      answer = str(int(showing) + 1)
      return answer
mistake: |
  def next_display(showing):
      answer = showing + 1
      return answer
values:
  showing: {pick: ["7", "18", "29", "56", "73", "109", "240", "388"]}
tests:
  - {call: 'next_display("41")', expect: '"42"'}
  - {call: "next_display($showing)"}
  - {call: 'next_display("0")', expect: '"1"', hidden: true}
  - {call: 'next_display("99")', expect: '"100"', hidden: true}
  - {call: "next_display($showing)", hidden: true, times: 3}
