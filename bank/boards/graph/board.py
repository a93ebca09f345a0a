"""A straight line to walk along, one step across at a time."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from core.create.boards.case import Case, Setup, value_of
from core.create.boards.letters import operand, printed, spell, value_at
from core.create.boards.stops import challenges, round_step
from core.maths.algebra import Sum, linear, term
from core.maths.notation import expression
from core.maths.numbers import Unread
from core.maths.spelling import spelled

MOST_STEPS = 24


@dataclass(frozen=True)
class Walk:
    """Along the line through (x, y), from `start` to `end`."""

    name: str
    x: Fraction
    y: Fraction
    slope: Fraction
    start: Fraction
    end: Fraction

    def height(self, x: Fraction) -> Fraction:
        return self.y + self.slope * (x - self.x)


def _walk(how: str, numbers: list[Fraction]) -> Walk | None:
    asked, _, form = how.partition(" of ")
    match form, numbers:
        case "", [x, y, u, v] if asked == "slope":
            name = f"the line through ({spell(x, True)}, {spell(y, True)}) and ({spell(u, True)}, {spell(v, True)})"
            (x, y), (u, v) = sorted([(x, y), (u, v)])
            return Walk(name, x, y, (v - y) / (u - x), x, u)
        case "a line", [m, c]:
            name, b = f"y = {linear(m, 'x', c)}", Fraction(1)
        case "by = mx + c", [b, m, c]:
            name = f"{term(b, {'y': 1})} = {linear(m, 'x', c)}"
        case "ax + by = c", [b, a, c]:
            name, m = f"{Sum((term(a, {'x': 1}), term(b, {'y': 1})))} = {spell(c, True)}", -a
        case _:
            return None
    start, end = (0, max(3, min(6, (m / b).denominator))) if asked == "slope" else (3, 0)
    return Walk(name, Fraction(0), c / b, m / b, Fraction(start), Fraction(end))


def _as_written(walk: Walk, problem: str) -> str:
    """The order of an equation's terms is often the very trap, as in y = 4 − x."""
    if found := re.search(r".*\b(?:of|line) ([^=]+)=([^=]+)", problem.lower().rstrip("?. ")):
        with suppress(Unread):
            sides = [expression(spelled(each)) for each in found.groups()]
            points = ({"x": x, "y": walk.height(x)} for x in (walk.start, walk.end))
            if all(a is not None and a == b for a, b in ([value_at(each, at) for each in sides] for at in points)):
                return " = ".join(map(printed, sides))
    return walk.name


def _axis(values: list[Fraction], lines: int) -> list[Fraction]:
    low, high = min(Fraction(0), *values), max(Fraction(0), *values)
    step = round_step(max(Fraction(1), Fraction(high - low, lines)))
    return [(math.ceil(low / step) - 1) * step, (math.floor(high / step) + 1) * step, step]


def fit(case: Case) -> Setup | None:
    numbers, right, wrong = [value_at(each, {}) for each in case.task.trees], value_of(case.right), value_of(case.wrong)
    if case.task.verb != "formula" or right is None or wrong is None:
        return None
    if not (walk := _walk(case.task.how, [each for each in numbers if each is not None])):
        return None
    name = _as_written(walk, case.problem)
    is_slope, run = case.task.how.startswith("slope"), walk.end - walk.start
    if max(each.denominator for each in (walk.y, walk.slope, wrong)) > 100:
        return None
    step = Fraction(1) if run.denominator == 1 and run <= MOST_STEPS else run / 5
    low, high = sorted((walk.start, walk.end))
    stops = [low + step * i for i in range(-2, int((high - low) / step) + 3)]
    heights = [walk.height(x) for x in stops]
    marked = walk.y + wrong * run if is_slope else wrong
    # A ghost far off the scale leaves the picture, rather than flatten the line.
    near = abs(marked - walk.y) <= 2 * max(max(heights) - min(heights), abs(walk.y), Fraction(5))
    decimals = any("." in str(each) for each in case.task.trees)
    start, one, rise = (spell(each, decimals) for each in (walk.y, walk.slope, walk.slope * run))
    if is_slope:
        across = spell(run, decimals)
        do = "Drag the point to x = {x}. Watch how y changes with each step across."
        why = f"Why does the dashed line, with slope {case.wrong}, go somewhere else?"
        because = (
            f"Slope is the change in y for each 1 across. Here y changes by {rise} while x changes by {across}, so "
            f"the slope is {one}. With slope {case.wrong}, y would change by {spell(wrong * run, decimals)}."
        )
    else:
        do = "Drag the point to x = {x}, where the line crosses the y-axis."
        why = f"Why does the line cross at {start}, and not at {case.wrong}?"
        because = (
            f"The y-intercept is the value of y on the y-axis, where x is 0. Put 0 for x in {name}, and y is "
            f"{start}. The slope, {one}, is something else: how much y changes for each 1 across."
        )
    offered = [
        (f"Move to the point where y is {spell(heights[-1], decimals)}.", stops[-1:] if walk.slope else []),
        (
            f"Find the point where y is {spell(abs(2 * step * walk.slope), decimals)} "
            f"{'less' if walk.slope > 0 else 'more'} than {start}.",
            stops[:1] if walk.slope else [],
        ),
        ("Find where the line crosses the x-axis.", [x for x in stops if not walk.height(x)]),
        *(
            (f"Move to where x is {spell(x - walk.x, decimals)} more than {spell(walk.x, decimals)}.", [x])
            for x in stops[3:]
            if not walk.slope
        ),
        *(
            (
                f"Find the point where y is {spell(abs(walk.height(x) - walk.y), decimals)} "
                f"{'more' if walk.slope > 0 else 'less'} than {start}.",
                [x],
            )
            for x in stops[-2:2:-1]
            if walk.slope
        ),
    ]
    shown = "shown('slope')" if is_slope else "shown('y')"
    moved = f"x != {walk.x}"
    invariants = [
        {"exact": "shown('y')", "equals": f"{walk.y} + {walk.slope} * (x - {operand(str(walk.x))})"},
        {"exact": "dy('rise') / dy('unit')", "equals": f"shown('y') - {walk.y}"},
        *[{"exact": shown, "equals": str(right), "when": moved}] * is_slope,
    ]
    asked = "slope" if is_slope else "y-intercept"
    fields = {
        "title": f"The {asked} of {name}",
        "picture": "A straight line on a grid, with a point that moves along it and a staircase of equal steps.",
        "height": 290,
        "controls": {
            "x": {
                "label": "Value of x",
                "values": stops,
                "start": walk.start,
                "show": "decimal" if decimals else "fraction",
            }
        },
        "predict": case.prediction(
            {"x": walk.end}, do, why, f"{shown} == {right}", f"{shown} == {wrong}", number=shown, because=because
        )
        | {"ask": f"What is the {asked} of {name}?"},
        "challenges": challenges("x", stops, offered),
        "probe": {"belief": f"x != {walk.end} or {shown} == {wrong}", "invariants": invariants},
    }
    constants = {
        "FROM": [walk.x, walk.y],
        "SLOPE": walk.slope,
        "STEP": step,
        "END": walk.end,
        "IS_SLOPE": is_slope,
        "WRONG": wrong,
        "SAID": str(case.wrong),
        "DECIMALS": decimals,
        "ACROSS": _axis(stops, 10),
        "UP": _axis(heights + [marked] * near, 10),
    }
    return Setup("scene", constants, fields)
