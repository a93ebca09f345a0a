title: Converting between fractions and decimals
grades: 3-5
explanation: >-
  A fraction is its top divided by its bottom. The places after a decimal point count tenths, then hundredths, then
  thousandths. So you can also rewrite a fraction in tenths or hundredths, or read a decimal by the name of its last
  place.
practice:
  - "Write {1..4}/5 as a decimal"
  - "Write {3|7|9}/{4|8|20|25} as a decimal"
  - "Write 0.{3|7|9} as a fraction"
  - "Write 0.0{3|7|9} as a fraction"
  - "Write 0.{1..8}{3|5|7} as a fraction"
  - "Write 0.0{1..8}{3|7} as a fraction"
check:
  - problem: "Write {a=3|7}/{b=8|20|25} as a decimal"
    say: A bottle holds {a}/{b} of a litre. Exactly how many litres is that, as a decimal?
  - problem: "Write 0.{a=1..8}{b=3|5|7} as a fraction"
    say: A parcel weighs 0.{a}{b} kg. What fraction of a kilogram is that?
  - problem: "Write 0.0{a=1..8}{b=3|7} as a fraction"
    say: A small jar holds 0.0{a}{b} litres. What fraction of a litre is that?
