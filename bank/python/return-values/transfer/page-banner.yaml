title: Page banner
prompt: |
  A newsletter puts stars around each heading: `stars` of them, a space, the heading, a space, and the same stars again.
  Write `banner(heading, stars)`, whose answer is that text, for the layout program to place on the page.
solution: |
  def banner(heading, stars):
      edge = "*" * stars
      line = edge + " " + heading + " " + edge
      return line
mistake: |
  def banner(heading, stars):
      edge = "*" * stars
      line = edge + " " + heading + " " + edge
      print(line)
values:
  heading: {pick: [Sport, Weather, Letters, Puzzles, Music]}
  stars: {between: [1, 6]}
tests:
  - {call: 'banner("News", 2)', expect: '"** News **"'}
  - {call: "banner($heading, $stars)"}
  - {call: 'banner("Hi", 0)', expect: '" Hi "', hidden: true}
  - {call: 'banner(banner("A", 1), 2)', expect: '"** * A * **"', hidden: true}
  - {call: "banner($heading, $stars)", hidden: true, times: 3}
