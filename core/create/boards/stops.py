"""Choosing the values that a control stops at, and the challenges that can be set on them."""

from collections.abc import Collection, Iterable
from fractions import Fraction
from itertools import count

from core.maths.numbers import leading_place


def round_step(least: Fraction) -> Fraction:
    """The first of …, 0.5, 1, 2, 5, 10, … that is at least so large."""
    steps = (digit * Fraction(10) ** place for place in count(leading_place(least)) for digit in (1, 2, 5))
    return next(each for each in steps if each >= least)


def challenges(
    control: str, stops: Collection[Fraction | int], offered: Iterable[tuple[str, Collection[Fraction | int]]]
) -> list[dict[str, str]]:
    """The first three that some stops meet and others do not. Each comes with every stop that meets its words."""
    asks: dict[frozenset[Fraction | int], str] = {}
    for ask, meeting in offered:
        if 0 < len(met := frozenset(meeting).intersection(stops)) < len(stops):
            asks.setdefault(met, ask)
    return [
        {"ask": ask, "goal": " or ".join(f"{control} == {each}" for each in sorted(met))} for met, ask in asks.items()
    ][:3]
