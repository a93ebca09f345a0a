title: Photo negative
prompt: |
  A grey picture is a list of rows, and each row is a list of brightnesses from 0 to 255.
  Write `invert(picture)`, which changes the caller's picture so that each brightness becomes 255 minus what it was. It does not need to return anything.
solution: |
  def invert(picture):
      for row in picture:
          for column in range(len(row)):
              row[column] = 255 - row[column]
mistake: |
  def invert(picture):
      for row in picture:
          for pixel in row:
              pixel = 255 - pixel
values:
  row: {between: [0, 255], count: [3, 3]}
tests:
  - {call: "photo = [[0, 255], [100, 55]]; invert(photo); photo", expect: "[[255, 0], [155, 200]]"}
  - {call: "photo = [$row, $row]; invert(photo); photo"}
  - {call: "photo = []; invert(photo); photo", expect: "[]", hidden: true}
  - {call: "photo = [[5]]; invert(photo); photo", expect: "[[250]]", hidden: true}
  - {call: "photo = [[1, 254, 7], [9, 9, 128]]; invert(photo); photo", expect: "[[254, 1, 248], [246, 246, 127]]", hidden: true}
  - {call: "photo = [$row, $row, $row]; invert(photo); photo", hidden: true, times: 3}
