title: The way home
prompt: |
  `stops` lists the places that a walker passed on the way out, in order.
  Write `way_home(stops)`, which returns directions for the way back: the places in the opposite order, each followed by `" > "`, and then `"home"`.
  You may change the list.
  Use the list method `reverse`.
uses: [reverse()]
solution: |
  def way_home(stops):
      stops.reverse()
      directions = ""
      for stop in stops:
          directions += stop + " > "
      return directions + "home"
mistake: |
  def way_home(stops):
      stops = stops.reverse()
      directions = ""
      for stop in stops:
          directions += stop + " > "
      return directions + "home"
values:
  stops: {pick: [mill, pond, gate, barn, oak, ford], count: [3, 5], distinct: true}
tests:
  - {call: 'way_home(["bridge", "farm"])', expect: '"farm > bridge > home"'}
  - {call: "way_home($stops)"}
  - {call: "way_home([])", expect: '"home"', hidden: true}
  - {call: 'way_home(["inn"])', expect: '"inn > home"', hidden: true}
  - {call: 'way_home(["oak", "inn", "well", "inn"])', expect: '"inn > well > inn > oak > home"', hidden: true}
  - {call: "way_home($stops)", hidden: true, times: 3}
