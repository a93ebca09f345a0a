title: Undo a stroke
prompt: |
  A drawing program keeps a picture as a list of strokes.
  Write `erase(picture, stroke)`, which takes the first `stroke` out of the caller's list,
  and returns a list of the strokes as they were before, for the Undo button. The picture always holds that stroke.
solution: |
  def erase(picture, stroke):
      before = list(picture)
      picture.remove(stroke)
      return before
mistake: |
  def erase(picture, stroke):
      before = picture
      picture.remove(stroke)
      return before
values:
  some: {pick: [line, dot, arc, box, star], count: [1, 2]}
  stroke: {pick: [ring, wave, cross]}
tests:
  - {call: 'art = ["dot", "arc"]; erase(art, "dot")', expect: '["dot", "arc"]'}
  - {call: 'art = [$stroke, "box", $stroke]; undo = erase(art, "box"); (undo, art)'}
  - {call: 'art = ["dot"]; undo = erase(art, "dot"); (undo, art)', expect: '(["dot"], [])', hidden: true}
  - {call: 'art = ["box", "arc", "dot", "arc"]; first = erase(art, "arc"); second = erase(art, "arc"); (first, second, art)', expect: '(["box", "arc", "dot", "arc"], ["box", "dot", "arc"], ["box", "dot"])', hidden: true}
  - {call: "stroke = $stroke; art = $some + [stroke] + $some; undo = erase(art, stroke); (undo, art)", hidden: true, times: 3}
