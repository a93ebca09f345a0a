title: Ratio and rate
grades: 6-8
explanation: >-
  A ratio stays the same when both of its parts are multiplied or divided by the same number. With a rate, find the
  amount for one, then multiply by how many you need. Keep the parts in the same order throughout.
practice:
  - "{a=2..4} : {a*2+1} = {a*3} : ?"
  - "{a=4|6} : {10|14|18} = {a*2.5} : ?"
  - "Simplify {6|12|18} : {8|20|28}"
  - "Simplify {9|15|21} : {6|12|24}"
  - "The scale factor from {a=4|6} : {b=10|14|18} to {a*3.5} : {b*3.5}"
check:
  - problem: "{a=4|6} : {b=10|14|18} = {c=a*2.5} : ?"
    say: A paint mix uses {a} cups of blue for every {b} cups of white. How many cups of white go with {c} cups of blue? Give just the number.
  - problem: "Simplify {a=6|12|18} : {b=8|20|28}"
    say: A shelter has {a} cats and {b} dogs. Write the ratio of cats to dogs in its simplest form.
