"""Mounting the script that ships in a headless engine, and operating its controls."""

import json
import math
from collections.abc import Sequence
from itertools import product
from random import Random
from typing import Any

from core.create.compiler.screen import Grip, Piece, Screen, Shape
from core.create.compiler.script import Compiled
from core.create.manipulative import Failure, Manipulative, State
from core.sandbox.pool import Stopped, run_script

MAX_STATES = 1_000
SECONDS = 3

# Most shapes recur from state to state, so each is sent once and then referred to by number.
SWEEP = """
const known = new Map(), number_of = (shape) => {
  const key = JSON.stringify(shape);
  return known.get(key) ?? known.set(key, known.size).get(key);
};
const views = input.map((state) => {
  state.forEach((position, i) => model.set(i, position));
  try { const view = model.view(); return { ...view, shapes: view.shapes.map(number_of) }; }
  catch (error) { return error.message; }
});
return `[[${[...known.keys()]}],${JSON.stringify(views)}]`;
"""
REACH = """
const found = new Map([[`${model.state()}`, model.state()]]);
for (const state of found.values()) {
  if (found.size > input.most) break;
  const slid = input.sizes.flatMap((size, i) =>
    [-1, 1].map((by) => state.with(i, state[i] + by)).filter((to) => to[i] >= 0 && to[i] < size));
  let moved = [];
  try { moved = model.view(state).pieces.flatMap((piece) => piece.moves.map((move) => move.to)); } catch {}
  for (const to of [...moved, ...slid]) found.set(`${to}`, found.get(`${to}`) ?? to);
}
return JSON.stringify([...found.values()]);
"""
DRAG = """
return JSON.stringify(input.map(([state, grip, x, y]) => {
  state.forEach((position, i) => model.set(i, position));
  model.grab(grip)(x, y);
  return model.view().handles[grip];
}));
"""


def page_data(item: Manipulative, compiled: Compiled) -> dict[str, Any]:
    """What the script is given to work with, by the page and by the gates alike."""
    controls = [
        {
            "id": name,
            "values": list(map(float, each.stops)),
            "labels": list(map(each.reading, each.stops)),
            "start": start,
            **each.model_dump(include={"seconds", "chance", "by_hand"}),
        }
        for (name, each), start in zip(item.controls.items(), item.state(), strict=True)
    ]
    target = zip(item.controls, item.state(item.predict.at), strict=True)
    at = [position if name in item.predict.at else None for name, position in target]
    return {"controls": controls, "strings": compiled.strings, "height": item.height, "at": at, "by_hand": item.by_hand}


def drive(item: Manipulative, compiled: Compiled, action: str, given: object) -> str:
    arguments = f"machine({json.dumps(page_data(item, compiled))}, program), {json.dumps(given)}"
    try:
        return run_script(f"{compiled.script}\nwork = 0;\n((model, input) => {{{action}}})({arguments})", SECONDS)
    except Stopped as stop:
        why = {
            "took too long": f"it needed more than {SECONDS} s",
            "value too large": "it draws too much over all its states, so narrow a range or draw less",
        }
        raise Failure(f"The scene could not be run: {why.get(str(stop), str(stop).splitlines()[0])}.") from None


def state_count(item: Manipulative) -> int:
    return math.prod(len(control.stops) for control in item.controls.values())


def _reachable(item: Manipulative, compiled: Compiled) -> list[State]:
    """One that cannot be drawn is among them, and the sweep reports it."""
    sizes = [0 if control.by_hand else len(control.stops) for control in item.controls.values()]
    states = list(map(tuple, json.loads(drive(item, compiled, REACH, {"sizes": sizes, "most": MAX_STATES}))))
    if len(states) > MAX_STATES:
        raise Failure(f"Its pieces can be put in more than {MAX_STATES:,} ways, so they cannot all be checked.")
    return states


def states_to_check(item: Manipulative, compiled: Compiled) -> list[State]:
    """Every state; or, past `MAX_STATES`, every corner, each control's full sweep, and a seeded sample."""
    if item.by_hand:
        return _reachable(item, compiled)
    sizes = [len(control.stops) for control in item.controls.values()]
    named = [item.state(), item.state(item.predict.at), *(item.state(each.at) for each in item.challenges)]
    if state_count(item) <= MAX_STATES:
        return list(dict.fromkeys([*named, *product(*map(range, sizes))]))
    sweeps = [(*base[:i], n, *base[i + 1 :]) for base in named[:2] for i, size in enumerate(sizes) for n in range(size)]
    chosen = dict.fromkeys([*named, *product(*((0, size - 1) for size in sizes)), *sweeps])
    random = Random(0)
    while len(chosen) < MAX_STATES:
        # Pictures break most often at the edges, so each control is at one of its ends a third of the time.
        chosen[tuple(random.choice([0, size - 1, *random.choices(range(size), k=4)]) for size in sizes)] = None
    return list(chosen)


def sweep(item: Manipulative, compiled: Compiled, states: Sequence[State]) -> list[Screen]:
    table, views = json.loads(drive(item, compiled, SWEEP, states))
    shapes = [Shape(*fields) for fields in table]
    screens = []
    for state, view in zip(states, views, strict=True):
        if isinstance(view, str):
            raise Failure(f"The scene cannot be drawn: {view}.", state)
        grips = [Grip(**grip) for grip in view["handles"]]
        pieces = [
            Piece(each["called"], each["box"], [(move["zone"], tuple(move["to"])) for move in each["moves"]])
            for each in view["pieces"]
        ]
        zones = [each["name"] for each in view["zones"]]
        screens.append(
            Screen(
                state,
                [shapes[i] for i in view["shapes"]],
                view["readouts"],
                grips,
                view["goals"],
                pieces,
                zones,
                view["tone"],
            )
        )
    return screens


def drag(item: Manipulative, compiled: Compiled, moves: Sequence[tuple[State, int, float, float]]) -> list[Grip]:
    """Where each grip ends up when it is dragged from a state to a point."""
    return [Grip(**grip) for grip in json.loads(drive(item, compiled, DRAG, moves))]


def markup(item: Manipulative, compiled: Compiled, state: State) -> str:
    return drive(item, compiled, "return markup(model.view(input));", state)
