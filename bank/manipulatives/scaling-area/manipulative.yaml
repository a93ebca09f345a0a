title: Scale a rectangle
sentence: My students think that doubling the sides of a shape doubles its area.
misconception: doubling-sides-doubles-area
standard: 7.G.A.1
picture: A rectangle that grows from one corner and is tiled with copies of the first rectangle. A dashed outline marks the first area multiplied by the scale factor.
height: 284
controls:
  scale: {label: Multiply each side by, values: [0.5, 1, 1.5, 2, 2.5, 3, 4], start: 1}
  length: {label: First length, range: [1, 10, 1], start: 4}
  width: {label: First width, range: [1, 10, 1], start: 3}
predict:
  ask: A rectangle measures {length} by {width}. You multiply every side by {scale}. What is its area multiplied by?
  at: {scale: 2, length: 4, width: 3}
  number: shown('copies')
  options:
    - {say: "Less than {scale}", when: "shown('copies') < scale"}
    - {say: "Exactly {scale}", when: "shown('copies') == scale"}
    - {say: "More than {scale}", when: "shown('copies') > scale"}
  do: Start from {length} by {width}, and drag the corner until each side is multiplied by {scale}.
  why: Count the copies across and the copies down. How does the area depend on the scale factor?
  because: Scaling changes the rectangle in two directions. It becomes {scale} times as long and also {scale} times as wide, so its area is multiplied by {scale} × {scale}. Multiplying the area by {scale} only once would stretch it in just one direction.
challenges:
  - {ask: Make exactly 9 copies of the first rectangle fit., goal: scale == 3}
  - {ask: Make the new area a quarter of the first area., goal: scale == 0.5}
  - {ask: Turn a first area of 8 into a new area of 50., goal: length * width == 8 and scale == 2.5}
probe:
  belief: shown('copies') == scale
  invariants:
    - {exact: shown('area'), equals: length * width * scale ** 2}
    - {exact: shown('copies'), equals: scale ** 2}
    - {exact: area('scaled') / area('first'), equals: shown('area') / shown('first-area')}
    - {exact: length('scaled') / length('first'), equals: scale}
    - {exact: area('guess') / area('first'), equals: scale}
    - {exact: width('scaled') / height('scaled'), equals: length / width}
