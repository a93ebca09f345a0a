title: One fence, many pens
sentence: My students think that rectangles with the same perimeter must have the same area.
misconception: same-perimeter-same-area
standard: 3.MD.D.8
picture: A rectangular pen filled with metre squares, a dashed outline of the first pen, and the fence laid out straight below.
height: 306
controls:
  width: {label: Width of the pen, range: [1, 10, 1], start: 1, unit: m}
  perimeter: {label: Length of the fence, range: [12, 40, 2], start: 24, unit: m}
predict:
  ask: A rectangular pen 1 m wide has {perimeter} m of fence. You make it {width} m wide, with the same fence. What is its area now?
  at: {perimeter: 24, width: 4}
  number: shown('area')
  unit: m²
  options:
    - {say: Less than before, when: "shown('area') < shown('first-area')"}
    - {say: The same as before, when: "shown('area') == shown('first-area')"}
    - {say: More than before, when: "shown('area') > shown('first-area')"}
  do: With {perimeter} m of fence, drag the corner until the pen is {width} m wide.
  why: Both pens use the same fence. Which squares were lost, and which were gained?
  because: Perimeter is the length of the fence, and area is the number of squares inside it. A long, thin pen uses a lot of fence to go round few squares. The nearer its shape is to a square, the more squares the same fence holds.
challenges:
  - {ask: "With 24 m of fence, make a pen with an area of 20 m².", goal: perimeter == 24 and width * (12 - width) == 20}
  - {ask: Make the largest area that you can with 20 m of fence., goal: perimeter == 20 and width == 5}
  - {ask: "Make an area of 36 m² with more than 24 m of fence.", goal: perimeter > 24 and width * (perimeter / 2 - width) == 36}
probe:
  belief: shown('area') == shown('first-area')
  invariants:
    # A remix may add lengths of fence, but a shorter one cannot make the prediction's pen, 4 m wide, any bigger.
    - {bounded: shown('perimeter'), between: [12, 1000]}
    - {exact: shown('perimeter'), equals: perimeter}
    - {exact: shown('area'), equals: width * (perimeter - 2 * width) / 2, when: 2 * width < perimeter}
    - {exact: shown('first-area'), equals: (perimeter - 2) / 2}
    - {bounded: shown('area'), between: [1, (perimeter / 4) ** 2]}
    - {exact: area('pen') / height('first') ** 2, equals: shown('area')}
    - {exact: length('fence') / height('first'), equals: perimeter}
    - {exact: length('pen'), equals: length('first')}
    - {constant: width('straight')}
