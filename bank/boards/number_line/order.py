"""Comparing and ordering, by dropping cards on a line that zooms."""

import math
from fractions import Fraction
from itertools import pairwise

from core.create.boards import digits
from core.create.boards.case import Case, Setup
from core.create.boards.digits import (
    LINE_WIDTH,
    TEN,
    place_name,
    places_of,
    written,
)
from core.maths.answers import Several, Verdict
from core.maths.numbers import Number, leading_place, number

MOST_CARDS, MOST_TICKS = 6, 60
PAIRED = {
    "compare": "Compare {} and {}. Which is true?",
    "judge": "Is {} equal to {}?",
    "larger": "Which is larger, {} or {}?",
    "smaller": "Which is smaller, {} or {}?",
}


def _window(values: list[Fraction], power: int) -> list[Fraction]:
    """Ticks of that place, from one mark of the place above to another."""
    mark = TEN ** (power + 1)
    low = math.floor(min(values) / mark) * mark
    high = max(low + mark, math.ceil(max(values) / mark) * mark)
    room = 8 * max(len(str(number(each, max(0, -power)))) for each in (low, high)) + 12
    return [low, high, TEN**power, digits.round_step((high - low) * room / LINE_WIDTH, TEN**power)]


def _zooms(numbers: list[Number]) -> tuple[list[list[Fraction]], int]:
    """Ever closer views, and which is the closest that holds every number. Any after it part the closest pair."""
    values = [each.value for each in numbers]
    powers = range(max(0, leading_place(max(map(abs, values)))) + 1, -max(each.places for each in numbers) - 1, -1)
    views = [view for view in (_window(values, power) for power in powers) if view[1] - view[0] <= MOST_TICKS * view[2]]
    views = views[-3 if len(values) == 2 else -2 :]
    best = len(views) - 1
    pair = list(min(pairwise(sorted(set(values))), key=lambda two: two[1] - two[0], default=()))
    while pair and (pair[1] - pair[0]) * 40 < views[-1][1] - views[-1][0] and views[-1][2] > TEN ** -places_of(*pair):
        views.append(_window(pair, leading_place(views[-1][2]) - 1))
    # Each zoom multiplies the states that the gates visit, and many cards make many already.
    return (views[best:][:2], 0) if len(values) > 3 and best + 1 < len(views) else (views[: best + 3], best)


def _claims(case: Case, numbers: list[Number], answer: object) -> list[tuple[int, str, int]]:
    """What an answer says of pairs of the numbers. Empty if it is not about them."""
    values, verb = [each.value for each in numbers], case.task.verb
    if isinstance(answer, Verdict):
        return [(0, "==" if answer == "=" else "!=", 1)]
    if isinstance(answer, str):
        return [(0, answer.replace("=", "=="), 1)] if len(values) == 2 else []
    if isinstance(answer, Number) and answer.value in values and verb in ("larger", "smaller"):
        own = min(range(len(values)), key=lambda i: (values[i] != answer.value, numbers[i] != answer))
        return [(own, ">" if verb == "larger" else "<", i) for i in range(len(values)) if i != own]
    if isinstance(answer, Several) and sorted(each.value for each in answer.parts) == sorted(values):
        order = [values.index(each.value) for each in answer.parts]
        return [(a, "<" if verb == "ascending" else ">", b) for a, b in pairwise(order) if a != b]
    return []


def _said(numbers: list[Number], answer: object) -> str:
    if isinstance(answer, Verdict):
        return "Yes, they are equal" if answer == "=" else "No, they are different"
    if answer == "=":
        return "They are equal"
    return f"{numbers[0]} {answer} {numbers[1]}" if isinstance(answer, str) else str(answer)


def _spares(values: list[Fraction], view: list[Fraction]) -> list[Fraction]:
    """Two more cards for the challenges, as far as they can be from the others."""
    spares = list[Fraction]()
    free = [view[0] + view[2] * i for i in range(1, int((view[1] - view[0]) / view[2]))]
    for _ in range(2 if len(values) == 2 else 1):
        spares.append(max(free, key=lambda each: min(abs(each - it) for it in (*values, *spares))))
    return spares


def fit(case: Case) -> Setup | None:
    values = digits.plain_values(case.task.trees)
    numbers = [each for each in map(digits.plain, case.task.trees) if each]
    if not 2 <= len(values) <= MOST_CARDS or max(each.places for each in numbers) > digits.MOST_PLACES:
        return None
    right, wrong = (_claims(case, numbers, each) for each in (case.right, case.wrong))
    tests = {"<": (-1,), ">": (1,), "==": (0,), "!=": (-1, 1)}
    false = [
        (a, sign, b) for a, sign, b in wrong if (values[a] > values[b]) - (values[a] < values[b]) not in tests[sign]
    ]
    if not right or not false:
        return None
    views, best = _zooms(numbers)
    spares = _spares(values, views[best])
    every, words = values + spares, [*map(str, numbers), *map(written, spares)]
    wide = max(44, 8 * max(map(len, words)) + 8)
    if (wide + 4) * len(every) > 360 or len(views) < 2:
        return None
    (a, sign, b), own, places = false[0], len(values), max(each.places for each in numbers)
    line = 68 + 30 * len(every)

    def borne_out(claims: list[tuple[int, str, int]]) -> str:
        return " and ".join(f"x('pin{i}') {sign} x('pin{j}')" for i, sign, j in claims)

    def only(ask: str, kept: list[bool]) -> dict[str, str]:
        bits = sum(2**i for i, keep in enumerate(kept) if keep)
        return {"ask": ask, "goal": f"placed == {bits % 2**own} and spare == {bits >> own}"}

    rising = sorted(range(len(every)), key=every.__getitem__)
    low, high = sorted((numbers[a], numbers[b]), key=lambda each: each.value)
    alike = f"Written to the same place, they are {number(low.value, places)} and {number(high.value, places)}. "
    because = (
        f"{low} and {high} land on the same point, so they are equal. "
        "A zero on the end of a decimal only cuts the same amount into smaller parts."
        if low.value == high.value
        else f"Numbers grow from left to right, and {low} is to the left of {high}, so it is less. "
        + alike * (low.places != high.places)
        + "Below zero, the further a number is from 0, the less it is." * (low.value < 0)
        + " Zoom in to part cards that are close together." * (best + 1 < len(views))
    )
    listed = f"{', '.join(words[: own - 1])} and {words[own - 1]}"
    zooming = best > 0 and places > 0
    unit = place_name(leading_place(views[best][2]))
    predict = case.prediction(
        {"placed": 2**own - 1, "zoom": best},
        f"Drag {listed} onto the line." + (f" Zoom in to {unit}s." if zooming else f" Keep the zoom on {unit}s."),
        "Where did the cards land? What does that tell you?",
        right=borne_out(right),
        wrong=borne_out(wrong),
        because=" ".join(because.split()),
        ask=PAIRED[case.task.verb].format(*numbers) if own == 2 and case.task.verb in PAIRED else case.question,
    )
    saying = {borne_out(right): case.right, borne_out(wrong): case.wrong}
    predict["options"] = [
        {**each, "say": _said(numbers, saying[each["when"]])} if each["when"] in saying else each
        for each in predict["options"][: 2 if case.task.verb == "judge" else 3]
    ]
    least, greatest = every[rising[0]], every[rising[-1]]
    pivot = max(each for each in every if each < greatest)
    constants = {
        **{"VALUES": every, "WORDS": words, "RISING": rising, "OWN": own, "WIDE": wide, "LINE": line, "BEST": best},
        **{"RULINGS": views, "PLACES": [places_of(view[2]) for view in views]},
        **{"BESIDE": b, "SIDE": {"<": -1, "==": 0}.get(sign, 1), "GHOST": f"{numbers[a]} is not here"},
    }
    fields = {
        "title": "Where do they land?",
        "picture": "Number cards to drop onto a number line that zooms in.",
        "height": line + 82,
        "controls": {
            "placed": digits.by_hand("The problem's cards on the line", 2**own - 1),
            "spare": digits.by_hand("Other cards on the line", 2 ** len(spares) - 1),
            "zoom": {
                "label": "Zoom",
                "choices": [f"{place_name(leading_place(view[2]))}s" for view in views],
                "start": best - zooming,
            },
        },
        "predict": predict,
        "challenges": [
            only("Of all the cards, have only the greatest on the line.", [each == greatest for each in every]),
            only(f"Have just the cards less than {written(pivot)} on the line.", [each < pivot for each in every]),
            only(
                f"Have just the cards greater than {written(least)} and less than {written(greatest)} on the line.",
                [least < each < greatest for each in every],
            ),
        ],
        "probe": {
            "belief": f"placed != {2**own - 1} or zoom != {best} or ({borne_out(wrong)})",
            "invariants": [
                {"exact": "shown('order')", "equals": str(values[0]), "when": "placed == 1 and spare == 0"},
                *(
                    {
                        "exact": f"x('pin{i}')",
                        "equals": str(32 + LINE_WIDTH * (each - view[0]) / (view[1] - view[0])),
                        "when": f"zoom == {zoom} and (placed + {2**own} * spare) // {2**i} % 2 == 1",
                    }
                    for zoom, view in enumerate(views)
                    for i, each in enumerate(every)
                    if view[0] <= each <= view[1] and (i < own or zoom == best)
                ),
            ],
        },
    }
    return Setup("scene_order", constants, fields)
