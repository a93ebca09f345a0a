title: League points
prompt: |
  A team's season is a piece of text with one letter for each match: `W` is a win worth 3 points, `D` is a draw worth 1, and `L` is a loss worth nothing.
  Write `standing(season)`, which returns text such as `"7 pts"`. A team that has not played has 0 points.
  Use a `for` or `while` loop.
uses: [loop]
solution: |
  def standing(season):
      points = 0
      for match in season:
          if match == "W":
              points += 3
          elif match == "D":
              points += 1
      return str(points) + " pts"
mistake: |
  def standing(season):
      for match in season:
          points = 0
          if match == "W":
              points += 3
          elif match == "D":
              points += 1
      return str(points) + " pts"
values:
  season: {pick: [WWDLW, DDLWL, LWLDDW, WLLWWDD, DWWWWL, LDLDW]}
tests:
  - {call: 'standing("WLDW")', expect: '"7 pts"'}
  - {call: "standing($season)"}
  - {call: 'standing("")', expect: '"0 pts"', hidden: true}
  - {call: 'standing("WL")', expect: '"3 pts"', hidden: true}
  - {call: 'standing("LL")', expect: '"0 pts"', hidden: true}
  - {call: 'standing("DWWWWD")', expect: '"14 pts"', hidden: true}
  - {call: "standing($season)", hidden: true, times: 3}
