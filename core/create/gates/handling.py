"""Operating a manipulative as a student does: seeded runs of drops, cuts, slides and undos, Play, chance and sound."""

import json
from collections.abc import Sequence

from core.create.compiler.headless import drive
from core.create.compiler.screen import WIDTH, Screen
from core.create.compiler.script import Compiled
from core.create.manipulative import Failure, Manipulative

RUNS, MOVES = 6, 20
SMALLEST_PIECE = 14
AUDIBLE = (80, 2000)
# It returns the first fault with its state, or null. A piece is dropped by where the finger is, as on the page.
HANDLE = """
const start = model.state(), fault = (why) => JSON.stringify([why, model.state()]);
for (let run = 0; run < input.runs; run++) {
  let draws = 0;
  const pick = (items) => items[Math.floor(k_rand(run, draws++) * items.length)];
  for (let turn = 0; turn < input.moves; turn++) {
    const before = model.state(), view = model.view();
    const moves = view.pieces.flatMap((piece, i) => piece.moves.map((move) => [i, move]));
    const choice = pick([...moves, ...input.sliders]);
    if (choice === undefined) break;
    if (Array.isArray(choice)) {
      const [i, move] = choice, box = view.zones.find((zone) => zone.name === move.zone)?.box;
      model.drop(i, -50, -50);
      if (`${model.state()}` !== `${before}`) return fault("A piece dropped outside every zone does not go back.");
      if (box) model.drop(i, box[0] + box[2] * pick([0.1, 0.5, 0.9]), box[1] + box[3] * pick([0.1, 0.5, 0.9]));
      else model.make(move);
      if (`${model.state()}` !== `${move.to}`) return fault(`“${move.zone}” overlaps another zone.`);
    } else {
      const { at, size, play } = choice;
      model.mark();
      model.set(at, Math.floor(k_rand(run, draws++) * size));
      const now = model.state();
      const half = play && now[at] + 1 < size && between(model.view(), model.view(now.with(at, now[at] + 1)), 0.5);
      if (half && /NaN|undefined/.test(markup(half))) return fault("Play cannot draw the moment after this one.");
    }
    const after = model.state();
    if (`${after}` !== `${before}` && pick([true, false, false])) {
      model.undo();
      if (`${model.state()}` !== `${before}`) return fault("Undo does not bring back the state before.");
    }
  }
  while (model.undoable()) model.undo();
  if (`${model.state()}` !== `${start}`) return fault("Undoing every move does not lead back to the start.");
}
return "null";
"""


def _check_screen(item: Manipulative, screen: Screen) -> None:
    for piece in (each for each in screen.pieces if each.moves):
        if min(piece.box[2:]) < SMALLEST_PIECE or piece.box[2] > WIDTH:
            raise Failure(f"“{piece.called}” is under {SMALLEST_PIECE} across, too small to pick up.", screen.state)
    if screen.pieces and not item.by_hand:
        raise Failure("Pieces need a control that is `by_hand`.", screen.state)
    if screen.tone and not (AUDIBLE[0] <= screen.tone[0] <= AUDIBLE[1] and 0 <= screen.tone[1] <= 1):
        raise Failure(f"A tone is from {AUDIBLE[0]} to {AUDIBLE[1]} Hz, with a loudness from 0 to 1.", screen.state)


def check_handling(item: Manipulative, compiled: Compiled, screens: Sequence[Screen]) -> None:
    for screen in screens:
        _check_screen(item, screen)
    if item.state(item.predict.at) not in {screen.state for screen in screens}:
        raise Failure("No run of moves reaches the state that the prediction is about.")
    for at, control in enumerate(item.controls.values()):
        if control.by_hand and len({screen.state[at] for screen in screens}) == 1:
            raise Failure(f"No piece changes “{control.label}”.")
    sliders = [
        {"at": at, "size": len(control.stops), "play": control.play}
        for at, control in enumerate(item.controls.values())
        if not control.by_hand
    ]
    if item.by_hand or any(each["play"] for each in sliders):
        given = {"runs": RUNS, "moves": MOVES, "sliders": sliders}
        if fault := json.loads(drive(item, compiled, HANDLE, given)):
            raise Failure(fault[0], tuple(fault[1]))
