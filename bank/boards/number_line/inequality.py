"""A linear inequality, by testing values along a line."""

import math
from fractions import Fraction
from typing import Any
from zlib import crc32

from core.create.boards import digits
from core.create.boards.case import Case, Setup
from core.create.boards.digits import (
    LINE_WIDTH,
    control,
    places_of,
    written,
)
from core.maths.answers import FLIPPED, Solution
from core.maths.mind import Mind
from core.maths.numbers import Number, number
from core.maths.trees import unknowns
from core.maths.working import Worker, as_sum


def _meets(sign: str) -> list[int]:
    """Whether less, equal and greater each satisfy the sign."""
    return [int(sign in "<≤"), int(sign in "≤=≥"), int(sign in ">≥")]


def fit(case: Case) -> Setup | None:
    task, right, wrong = case.task, case.right, case.wrong
    if task.how not in ("<", ">", "≤", "≥") or not (isinstance(right, Solution) and isinstance(wrong, Solution)):
        return None
    side, other = task.trees if unknowns(task.trees[0]) else task.trees[::-1]
    sign = task.how if unknowns(task.trees[0]) else FLIPPED[task.how]
    row = Worker(Mind()).value(side)
    edges = [each.value for each in (*right.values, *wrong.values) if isinstance(each, Number)]
    limits = digits.plain_values([other])
    if not limits or len(edges) != 2 or any(each.degree > 1 for each in as_sum(row).terms) or len(str(task)) > 30:
        return None
    (edge, ghost), rate, base = edges, as_sum(row).coefficient(1), as_sum(row).coefficient(0)
    step = digits.round_step(max(Fraction(1), abs(ghost - edge) / 6)) if abs(ghost - edge) <= 300 else Fraction(1)
    step *= rate.denominator if places_of(rate) > 2 else 1
    before = 7 if ghost < edge else 3 if ghost > edge else 4 + crc32(str(task).encode()) % 3
    stops = [edge + step * (i - before) for i in range(11)]
    if not all(digits.fits_a_label(each) for stop in stops for each in (stop, rate * stop + base)):
        return None

    def allows(answer: Solution, at: Fraction, each: Fraction) -> int:
        return _meets(answer.sign)[1 + (each > at) - (each < at)]

    misses = [each for each in stops if allows(right, edge, each) != allows(wrong, ghost, each)]
    if not misses:
        return None
    letter, asked = right.letter, f"{task.trees[0]} {task.how} {task.trees[1]}"
    tried = min(misses, key=lambda each: (each == edge, abs(each - edge)))
    partly = wrong.sign == "=" and allows(right, edge, ghost)
    ends = [rate * each + base for each in (stops[0], stops[-1])]
    constants = {
        **{"RATE": rate, "BASE": base, "LIMIT": limits[0], "STOPS": stops, "EDGE_AT": before, "ENDS": ends},
        **{"SIGNS": _meets(sign), "RIGHT_SIGNS": _meets(right.sign), "WRONG_SIGNS": _meets(wrong.sign), "WRONG": ghost},
        **{"SIDE": str(side), "LETTER": letter, "ASKED": asked, "RIGHT": str(right)},
        "GHOST": f"Not {'just ' * partly}{letter} {wrong.sign} {written(ghost)}",
        "EVERY": math.ceil((8 * max(len(written(each)) for each in stops) + 8) / 29.6),
    }
    verdict = "true" if allows(right, edge, tried) else "false"
    fields: dict[str, Any] = {
        "title": f"Which values make {asked} true?",
        "picture": f"Each value of {letter} on a lower line is joined to the value of {side} on an upper line.",
        "height": 236,
        "controls": {"x": control(f"The value of {letter}", stops, stops[0])},
        "predict": case.prediction(
            {"x": str(number(stops[-1]))},
            f"Drag {letter} slowly all the way to {{x}}, and watch which values work.",
            "Find a value that the dashed answer gets wrong. How can you tell?",
            right=f"count('true') == {sum(allows(right, edge, each) for each in stops)}",
            wrong="count('miss') == 0",
            because=f"The two sides are equal when {letter} is {written(edge)}. As {letter} goes up, {side} goes "
            f"{'up too' if rate > 0 else 'down'}, so the answer is {right}. "
            f"Test it: when {letter} is {written(tried)}, "
            f"{side} is {written(rate * tried + base)}, and {asked} is {verdict}.",
        ),
        "challenges": [
            {"ask": "Make the two sides equal.", "goal": f"x == {edge}"},
            {
                "ask": f"Find a value that makes {asked} true.",
                "goal": digits.one_of("x", stops, lambda each: bool(allows(right, edge, each))),
            },
            {
                "ask": f"Find a value that shows that {wrong} is not the {'whole ' * partly}answer.",
                "goal": digits.one_of("x", stops, misses.__contains__),
            },
        ],
        "probe": {
            "belief": f"x != {stops[-1]} or count('miss') == 0",
            "invariants": [
                {"exact": "shown('worth')", "equals": f"{rate} * x + {base}"},
                {
                    "exact": "x('worth')",
                    "equals": f"32 + (shown('worth') - {min(ends)}) * {LINE_WIDTH / abs(ends[1] - ends[0])}",
                },
            ],
        },
    }
    return Setup("scene_inequality", constants, fields)
