title: Recursion
order: 19
misconception: return-propagates
explanation: |
  A recursive function solves a problem by calling itself on a smaller one.
  It needs a base case, a problem so small that it is answered without another call.
  Each call is separate, and `return` hands a value back just one step, to the call that made it.
  A call that ends without a `return` of its own gives `None`, whatever the calls below it found.
