title: Low bridges
prompt: |
  A route passes under bridges whose heights are in the list `bridges`. A lorry fits under a bridge only if the bridge is higher than the lorry.
  Write `route_advice(bridges, lorry)`, which returns `"clear"` if the lorry fits under every bridge, and `"blocked"` if not. A route with no bridges is clear.
  Use a `for` or `while` loop.
uses: [loop]
solution: |
  def route_advice(bridges, lorry):
      for bridge in bridges:
          if bridge <= lorry:
              return "blocked"
      return "clear"
mistake: |
  def route_advice(bridges, lorry):
      for bridge in bridges:
          if bridge <= lorry:
              return "blocked"
          else:
              return "clear"
values:
  bridges: {between: [330, 520], count: [3, 6]}
  lorry: {between: [320, 400]}
tests:
  - {call: "route_advice([450, 380, 500], 400)", expect: '"blocked"'}
  - {call: "route_advice([450, 420], 400)", expect: '"clear"'}
  - {call: "route_advice($bridges, $lorry)"}
  - {call: "route_advice([], 300)", expect: '"clear"', hidden: true}
  - {call: "route_advice([500, 410, 390], 390)", expect: '"blocked"', hidden: true}
  - {call: "route_advice([301, 302], 300)", expect: '"clear"', hidden: true}
  - {call: "route_advice([299, 500], 300)", expect: '"blocked"', hidden: true}
  - {call: "route_advice($bridges, $lorry)", hidden: true, times: 4}
