title: Repeating with while
order: 11
misconception: if-repeats
explanation: |
  `if` tests its condition once, and runs its lines once or not at all.
  `while` goes back to test its condition after every turn, and carries on until the condition is false.
  It suits a job where you know when to stop, but not how many turns that will take.
  Something inside the loop must bring the end closer, or the loop never finishes.
