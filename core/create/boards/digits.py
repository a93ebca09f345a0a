"""What the boards for whole numbers and decimals share: reading a plain sum, ruling a line, and naming a place."""

import math
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import count
from typing import Any

from core.create.boards.case import Case
from core.maths.numbers import Number, decimal_places, leading_place, negated, number
from core.maths.trees import Applied, Chain, Operation, Tree, unbracketed

TEN = Fraction(10)
LINE_WIDTH = 296
"""Of the ruled part of `ruled_line`."""
LONGEST_GHOST = 14
MOST_PLACES = 4
"""A label with more is taken by the gates for a number that was never rounded."""
WHOLE_PLACES = ("one", "ten", "hundred", "thousand", "ten thousand", "hundred thousand", "million")


def plain(tree: Tree) -> Number | None:
    """A whole number or a decimal, with any brackets and minus sign."""
    match unbracketed(tree):
        case Number(form="whole" | "decimal") as it:
            return it
        case Applied("−", inside) if isinstance(inside, Number) and (size := plain(inside)):
            return negated(size)
    return None


def plain_values(trees: Sequence[Tree]) -> list[Fraction]:
    """Empty unless every one is plain, and short enough for a label."""
    found = [each.value for each in map(plain, trees) if each and fits_a_label(each.value)]
    return found if len(found) == len(trees) else []


def two_numbers(case: Case) -> tuple[Fraction, Fraction] | None:
    """The right answer and the wrong one, if they are different amounts in the problem's own unit."""
    right, wrong = case.right, case.wrong
    if not (isinstance(right, Number) and isinstance(wrong, Number)) or case.task.changes:
        return None
    return (right.value, wrong.value) if right.value != wrong.value and len(str(wrong)) <= LONGEST_GHOST else None


def plain_sum(case: Case) -> tuple[list[Fraction], str]:
    """The numbers and signs of a calculation that has nothing else in it."""
    match unbracketed(case.task.trees[0]) if case.task.verb == "calculate" else None:
        case Chain(parts, signs) if numbers := plain_values(parts):
            return numbers, "".join(signs)
        case Operation(sign, left, right) if numbers := plain_values((left, right)):
            return numbers, sign or "×"
    return [], ""


def places_of(*values: Fraction) -> int:
    """The most decimal places that any of them has. One that recurs has too many for any board."""
    return max(99 if (places := decimal_places(each)) is None else places for each in values)


def fits_a_label(value: Fraction) -> bool:
    return places_of(value) <= MOST_PLACES and abs(value) < 10**8


def written(value: Number | Fraction | int) -> str:
    """With a long decimal's digits in groups of three."""
    whole, point, tail = str(value if isinstance(value, Number) else number(value)).partition(".")
    groups = [tail[i : i + 3] for i in range(0, len(tail), 3)] if len(tail) > MOST_PLACES else [tail]
    return whole + point + "\N{NARROW NO-BREAK SPACE}".join(groups)


def ghost_words(case: Case) -> str:
    """With the wrong answer as it was written, end zeros and all."""
    assert isinstance(case.wrong, Number)
    return f"Not {written(case.wrong)}"


def in_brackets(value: Fraction) -> str:
    return f"({written(value)})" if value < 0 else written(value)


def place_name(power: int) -> str:
    """In the singular: "hundred", "one", "tenth"."""
    if abs(power) >= len(WHOLE_PLACES):
        return written(TEN**power)
    return WHOLE_PLACES[power] if power >= 0 else WHOLE_PLACES[-power].replace(" ", "-") + "th"


def digit_at(value: Fraction, power: int) -> int:
    return int(abs(value) / TEN**power) % 10


def round_step(least: Fraction, of: Fraction | None = None) -> Fraction:
    """The first of 1, 2, 5, 10, 20… at any scale that is at least `least`, and a multiple of `of`."""
    steps = (size * TEN**power for power in count(leading_place(least)) for size in (1, 2, 5))
    return next(step for step in steps if step >= least and not (of and step % of))


def ruling(values: Sequence[Fraction], ghost: Fraction | None = None) -> list[Fraction]:
    """For `ruled_line`: a line that holds the values, and the ghost too unless that would squeeze them."""
    low, high = min(values), max(values)
    if ghost is not None and max(high, ghost) - min(low, ghost) <= 2 * (high - low):
        low, high = min(low, ghost), max(high, ghost)
    tick = round_step(max((high - low) / 32, TEN ** -places_of(*values)))
    low, high = math.floor(low / tick) * tick, math.ceil(high / tick) * tick
    room = 8 * max(len(written(each)) for each in (low, low + tick, high, high - tick)) + 14
    return [low, high, tick, round_step((high - low) * room / LINE_WIDTH, tick)]


def stops_around(wanted: Sequence[Fraction], low: Fraction, high: Fraction, step: Fraction) -> list[Fraction]:
    """Round numbers for a control, without any that would crowd a wanted one under a finger."""
    steps = (step * i for i in range(math.ceil(low / step), math.floor(high / step) + 1))
    return sorted({*wanted, *(each for each in steps if all(abs(each - it) >= step / 2 for it in wanted))})


def control(label: str, stops: Iterable[Fraction], start: Fraction | int, **more: object) -> dict[str, Any]:
    return {"label": label, "values": [str(number(each)) for each in stops], "start": str(number(start)), **more}


def by_hand(label: str, most: int) -> dict[str, Any]:
    return {"label": label, "range": [0, most, 1], "start": 0, "by_hand": True}


def one_of(name: str, stops: Iterable[Fraction | int], meets: Callable[[Any], bool]) -> str:
    """A goal that lists the values which meet it."""
    return " or ".join(f"{name} == {each}" for each in stops if meets(each))


def number_prediction(case: Case, at: dict[str, Any], shown: str, right: Fraction, **words: str) -> dict[str, Any]:
    """The student types the number that the screen will show under that name."""
    assert isinstance(case.wrong, Number)
    reads, stated = f"shown('{shown}')", {name: str(number(each)) for name, each in at.items()}
    return case.prediction(
        stated, right=f"{reads} == {right}", wrong=f"{reads} == {case.wrong.value}", number=reads, **words
    )
