title: Record board
prompt: |
  Finish the class `RecordBoard`. A new board has a record of 0.
  `enter(score)` returns `"new record"` if the score is higher than the record, which it then becomes. Otherwise it returns text such as `"record is 40"`.
starter: |
  class RecordBoard:
      def __init__(self):
          pass

      def enter(self, score):
          pass
solution: |
  class RecordBoard:
      def __init__(self):
          self.best = 0

      def enter(self, score):
          if score > self.best:
              self.best = score
              return "new record"
          return "record is " + str(self.best)
mistake: |
  class RecordBoard:
      def __init__(self):
          self.best = 0

      def enter(self, score):
          if score > self.best:
              best = score
              return "new record"
          return "record is " + str(self.best)
values:
  score: {between: [1, 99]}
tests:
  - {call: "board = RecordBoard(); (board.enter(40), board.enter(25))", expect: '("new record", "record is 40")'}
  - {call: "board = RecordBoard(); (board.enter($score), board.enter($score), board.enter($score))"}
  - {call: "RecordBoard().enter(0)", expect: '"record is 0"', hidden: true}
  - {call: "board = RecordBoard(); board.enter(7); board.enter(7)", expect: '"record is 7"', hidden: true}
  - {call: "a = RecordBoard(); b = RecordBoard(); a.enter(9); b.enter(2)", expect: '"new record"', hidden: true}
  - {call: "board = RecordBoard(); [board.enter(n) for n in (1, 9, 4, 8, 10)]", expect: '["new record", "new record", "record is 9", "record is 9", "new record"]', hidden: true}
  - {call: "board = RecordBoard(); (board.enter($score), board.enter($score), board.enter($score))", hidden: true, times: 3}
