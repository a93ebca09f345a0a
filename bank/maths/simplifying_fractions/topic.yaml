title: Equivalent fractions and simplifying
grades: 3-5
explanation: >-
  Simplifying gives the same amount a name with fewer, bigger pieces. Divide the top and the bottom by the same
  number, and keep going until only 1 goes into both.
practice:
  - "Simplify {4|8|16}/{18|20|28}"
  - "Simplify {6|9|15}/{21|24|36}"
  - "Simplify {12|14|16}/{24|26|36}"
  - "Simplify {2|4|6} {2|4}/{6|10}"
  - "{2..4}/{b=5|7} = ?/{b*3}"
  - "{a=2..4}/{5|7} = {a*4}/?"
check:
  - problem: "{a=2..4}/{b=5|7} = ?/{c=b*3}"
    say: Two bars are the same size. You cut one into {b} equal pieces and eat {a}. A friend cuts the other into {c} equal pieces. How many pieces must your friend eat to have as much as you?
  - problem: "Simplify {a=6|9|15}/{b=21|24|36}"
    say: There are {b} beads, and {a} of them are red. What fraction is red, in its simplest form?
  - problem: "Simplify {a=12|14|16}/{b=24|26|36}"
    say: A team played {b} games and won {a}. What fraction did it win, in its simplest form?
  - problem: "Simplify {a=2|4|6} {b=2|4}/{c=6|10}"
    say: A rope measures {a} {b}/{c} metres. Write that as a mixed number in its simplest form.
