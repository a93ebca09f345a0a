- id: names-stay-linked
  subject: python
  grades: 9-12
  title: Two names for a list stay linked
  belief: after `b = a`, giving either name a new list gives it to the other as well
  sound: Assigning to a name moves only that name. Two names show the same changes only while they refer to the same list.
  reteach: Draw names as arrows to a list, and have learners show how `b.append(3)` changes the list while `b = [3]` moves one arrow.
  hints:
    - Which list does each of your names refer to, just before line {line}?
    - Does line {line} change a list, or give a name a different list?
    - Run `q = [1]; z = q; z = [2]; print(q)`. Did `q` follow `z`?
