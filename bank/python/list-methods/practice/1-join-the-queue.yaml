title: Join the queue
prompt: |
  Write `join_queue(queue, name)`, which adds `name` to the end of the list `queue` and returns the list.
solution: |
  def join_queue(queue, name):
      queue.append(name)
      return queue
mistake: |
  def join_queue(queue, name):
      return queue.append(name)
values:
  queue: {pick: [Imani, Kenji, Noor, Rosa], count: [1, 4], distinct: true}
  name: {pick: [Uma, Wen, Zed]}
tests:
  - {call: 'join_queue(["Ada"], "Bo")', expect: '["Ada", "Bo"]'}
  - {call: 'join_queue([], "Cy")', expect: '["Cy"]'}
  - {call: 'join_queue(["Cy", "Ada"], "Ada")', expect: '["Cy", "Ada", "Ada"]', hidden: true}
  - {call: 'line = ["Di"]; join_queue(line, "Ed"); line', expect: '["Di", "Ed"]', hidden: true}
  - {call: "join_queue($queue, $name)", hidden: true, times: 4}
hints:
  - Which two jobs does the function have to do?
  - What does your function give for the first example, and where does that value come from?
  - Run `q = ["Al"]; print(join_queue(q, "Jo")); print(q)` below your function. Which print shows the longer queue, and what does the other one show?
