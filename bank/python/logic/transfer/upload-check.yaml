title: Upload check
prompt: |
  A website accepts a file only if its `kind` is `"png"` or `"jpg"` and its `size` is at most 500.
  Write `upload(kind, size)`, which returns `"accepted"` or `"refused"`.
  Use `or`.
uses: [or]
solution: |
  def upload(kind, size):
      if (kind == "png" or kind == "jpg") and size <= 500:
          return "accepted"
      return "refused"
mistake: |
  def upload(kind, size):
      if (kind == "png" or "jpg") and size <= 500:
          return "accepted"
      return "refused"
values:
  kind: {pick: [png, jpg, gif, pdf]}
  other: {pick: [gif, pdf, txt, zip]}
  size: {between: [1, 900]}
  small: {between: [1, 499]}
tests:
  - {call: 'upload("jpg", 120)', expect: '"accepted"'}
  - {call: "upload($other, $small)"}
  - {call: 'upload("png", 500)', expect: '"accepted"', hidden: true}
  - {call: 'upload("png", 501)', expect: '"refused"', hidden: true}
  - {call: 'upload("jpg", 700)', expect: '"refused"', hidden: true}
  - {call: 'upload("doc", 10)', expect: '"refused"', hidden: true}
  - {call: 'upload("zip", 10)', expect: '"refused"', hidden: true}
  - {call: 'upload("pdf", 900)', expect: '"refused"', hidden: true}
  - {call: 'upload("jpg", 500)', expect: '"accepted"', hidden: true}
  - {call: 'upload("jpg", 501)', expect: '"refused"', hidden: true}
  - {call: 'upload("png", 1)', expect: '"accepted"', hidden: true}
  - {call: "upload($kind, $size)", hidden: true, times: 3}
