title: Undo a stroke
prompt: |
  A drawing program keeps a picture as a list of strokes.
  Write `paint(picture, stroke)`, which adds `stroke` to the end of the caller's list,
  and returns a list of the strokes as they were before, for the Undo button.
solution: |
  def paint(picture, stroke):
      before = list(picture)
      picture.append(stroke)
      return before
mistake: |
  def paint(picture, stroke):
      before = picture
      picture.append(stroke)
      return before
values:
  picture: {pick: [line, dot, arc, box, star], count: [1, 4]}
  stroke: {pick: [ring, wave, cross]}
tests:
  - {call: 'art = ["dot"]; paint(art, "arc")', expect: '["dot"]'}
  - {call: "art = $picture; undo = paint(art, $stroke); (undo, art)"}
  - {call: 'art = []; undo = paint(art, "dot"); (undo, art)', expect: '([], ["dot"])', hidden: true}
  - {call: 'art = ["box"]; first = paint(art, "arc"); second = paint(art, "dot"); (first, second, art)', expect: '(["box"], ["box", "arc"], ["box", "arc", "dot"])', hidden: true}
  - {call: "art = $picture; undo = paint(art, $stroke); (undo, art)", hidden: true, times: 3}
