title: The area and circumference of circles
grades: 6-8
explanation: >-
  The radius goes from the centre to the edge, and the diameter is twice as long. The circumference is π times the
  diameter. The area is π times the square of the radius.
practice:
  - "Area of a circle with radius {3|5|6|7|9}"
  - "Area of a circle with diameter {6|10|12|14}"
  - "Circumference of a circle with radius {3|5|6|7|9}"
  - "Circumference of a circle with diameter {6|10|12|14}"
check:
  - problem: "Area of a circle with diameter {a=6|10|12|14}"
    say: A round pond is {a} m across. What is its area in square metres? Leave π in your answer.
  - problem: "Circumference of a circle with radius {a=3|5|6|7}"
    say: A horse walks in a circle, {a} m from a post. How many metres is one lap? Leave π in your answer.
