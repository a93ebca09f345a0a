title: Dividing fractions
grades: 6-8
explanation: >-
  Dividing asks how many of the second number fit into the first. Four quarters fit into each whole, so dividing by
  1/4 is the same as multiplying by 4. In the same way, to divide by any fraction, turn that fraction over and
  multiply.
practice:
  - "{2..4}/{5|7} ÷ {1|3}/{4|8}"
  - "{3..9} ÷ {1|2}/{3|5}"
  - "{4|8}/{10|14|18} ÷ {2}"
  - "{6|9}/{12|15|21} ÷ 3"
  - "{4|8}/{n=9|11|15} ÷ 2/{n}"
  - "{2..4}/{5|7} ÷ {3..6}"
  - "{2..5} ÷ {7|9|11}"
check:
  - problem: "{a=4|6|8} ÷ {b=1|2}/{c=3|5}"
    say: A rope is {a} metres long. How many pieces, each {b}/{c} of a metre long, can be cut from it?
  - problem: "{a=6|9}/{b=12|15|21} ÷ 3"
    say: Three friends share {a}/{b} of a cake equally. What fraction of the whole cake does each get?
  - problem: "{a=4|8}/{n=9|11|15} ÷ 2/{n}"
    say: A jug holds {a}/{n} of a litre. How many cups of 2/{n} of a litre does it fill?
