title: File sizes
prompt: |
  A file browser shows a size in the largest unit that fits, rounded down: `MB` from 1000000 bytes, `kB` from 1000 bytes, and `B` below that.
  Write `size_label(size)`, which takes a number of bytes and returns text such as `"3 kB"`.
  Use `elif`.
uses: [elif]
solution: |
  def size_label(size):
      label = str(size) + " B"
      if size >= 1000000:
          label = str(size // 1000000) + " MB"
      elif size >= 1000:
          label = str(size // 1000) + " kB"
      return label
mistake: |
  def size_label(size):
      label = str(size) + " B"
      if size >= 1000000:
          label = str(size // 1000000) + " MB"
      if size >= 1000:
          label = str(size // 1000) + " kB"
      return label
values:
  large: {between: [1000001, 90000000]}
  medium: {between: [1001, 999999]}
  small: {between: [1, 999]}
tests:
  - {call: "size_label(3500)", expect: '"3 kB"'}
  - {call: "size_label($large)"}
  - {call: "size_label($small)"}
  - {call: "size_label(1000000)", expect: '"1 MB"', hidden: true}
  - {call: "size_label(1000)", expect: '"1 kB"', hidden: true}
  - {call: "size_label(0)", expect: '"0 B"', hidden: true}
  - {call: "size_label(999)", expect: '"999 B"', hidden: true}
  - {call: "size_label(1999)", expect: '"1 kB"', hidden: true}
  - {call: "size_label(999999)", expect: '"999 kB"', hidden: true}
  - {call: "size_label(1999999)", expect: '"1 MB"', hidden: true}
  - {call: "size_label(2500000000)", expect: '"2500 MB"', hidden: true}
  - {call: "size_label($large)", hidden: true}
  - {call: "size_label($medium)", hidden: true, times: 2}
