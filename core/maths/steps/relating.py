"""Steps that set one ratio or shape against another, work back to a side, or rename a number."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from core.maths.answers import Answer, Several
from core.maths.mind import Mind, Step
from core.maths.numbers import Number, Unread, fraction, like, number
from core.maths.steps.applying import TWO_CHANGES, Formula, TwoChanges
from core.maths.steps.arithmetic import Add, Root, comparison


def scaled_to(*parts: Fraction) -> Several:
    return Several(tuple(map(number, parts)), ratio=True, exact=True)


def _scale_factor(a: Fraction, b: Fraction, c: Fraction, d: Fraction) -> Fraction:
    if a * d != b * c:
        raise Unread("Those ratios are not equivalent, so there is no scale factor.")
    return c / a


def _other_side(perimeter: Fraction, side: Fraction) -> Fraction:
    if 2 * side >= perimeter:
        raise Unread("A side of a rectangle is less than half of its perimeter.")
    return perimeter / 2 - side


def digit_value(digit: Number, within: Number) -> Number:
    whole, _, tail = str(within).partition(".")
    if within.form not in ("whole", "decimal") or within.value < 0:
        raise Unread("Give a whole number or a decimal that is not negative.")
    if len(str(digit)) > 1 or (whole + tail).count(str(digit)) != 1:
        raise Unread("The digit has to be in the number just once.")
    return number(digit.value * Fraction(10) ** (len(whole) - 1 - (whole + tail).index(str(digit))))


def _common_denominator(*fractions: Number) -> Number:
    if len(fractions) < 2 or not all(each.is_fraction for each in fractions):
        raise Unread("A common denominator needs two fractions or more.")
    return number(math.lcm(*(each.bottom for each in fractions)))


def _renamed(it: Number, bottom: Number) -> Number:
    if bottom.form != "whole" or bottom.value < 1 or (top := it.value * bottom.value).denominator > 1:
        raise Unread(f"{it} cannot be written with a whole number over {bottom}.")
    return fraction(int(top), bottom.top)


class Kind(NamedTuple):
    asks: str
    """{0}, {1}… are its numbers, and {all} is every one."""
    by_way_of: str
    result: Callable[..., Any]
    """What it comes to, or the step that it comes down to."""


# These take sizes, which are all above zero.
ON_SIZES = {
    "compare ratios": Kind(
        "Compare the ratios {0} : {1} and {2} : {3}",
        "{0} ÷ {1} against {2} ÷ {3}",
        lambda a, b, c, d: comparison(a / b, c / d),
    ),
    "scale a ratio": Kind(
        "The ratio {0} : {1} scaled by {2}", "({0} × {2}) : ({1} × {2})", lambda a, b, by: scaled_to(a * by, b * by)
    ),
    "scale factor": Kind("The scale factor from {0} : {1} to {2} : {3}", "{2} ÷ {0}", _scale_factor),
    "compare areas": Kind(
        "Compare the areas of {0} by {1} and {2} by {3}",
        "{0} × {1} against {2} × {3}",
        lambda a, b, c, d: comparison(a * b, c * d),
    ),
    "compare perimeters": Kind(
        "Compare the perimeters of {0} by {1} and {2} by {3}",
        "2 × ({0} + {1}) against 2 × ({2} + {3})",
        lambda a, b, c, d: comparison(a + b, c + d),
    ),
    "area factor": Kind("The area factor when every side is multiplied by {0}", "{0} × {0}", lambda by: by * by),
    "area factor of a stretch": Kind("The area factor when one side is multiplied by {0}", "{0} × 1", lambda by: by),
    "perimeter factor": Kind("The perimeter factor when every side is multiplied by {0}", "", lambda by: by),
    "enlarged area": Kind(
        "The area of a shape of area {0} enlarged by {1}", "{0} × {1} × {1}", lambda area, by: area * by * by
    ),
    "biggest area": Kind(
        "The biggest area for a perimeter of {0}", "({0} ÷ 4) × ({0} ÷ 4)", lambda around: (around / 4) ** 2
    ),
    # The next four give a length. A name with "area" in it has its answer read in square units.
    "square side": Kind("The side of a square of area {0}", "", lambda area: Root(number(area), 2)),
    "square side by perimeter": Kind("The side of a square of perimeter {0}", "{0} ÷ 4", lambda around: around / 4),
    "other side": Kind(
        "The other side of a rectangle of area {0} and side {1}", "{0} ÷ {1}", lambda area, side: area / side
    ),
    "other side by perimeter": Kind(
        "The other side of a rectangle of perimeter {0} and side {1}", "{0} ÷ 2 − {1}", _other_side
    ),
}
# These take numbers as they were written.
ON_NUMBERS = {
    "digit value": Kind("The value of the digit {0} in {1}", "", digit_value),
    "common denominator": Kind("The lowest common denominator of {all}", "", _common_denominator),
    "rename": Kind("Write {0} with denominator {1}", "", _renamed),
    "count on": Kind("Count on from {0} by {1}", "", Add),
}
KINDS = ON_SIZES | ON_NUMBERS


@dataclass(frozen=True)
class Relation(Formula):
    @property
    def joined_by(self) -> str:  # type: ignore[override]
        return " = " if KINDS[self.name].asks.startswith("The") else ": "

    def sound(self, mind: Mind) -> Answer:
        if self.name in ON_SIZES and min(self.values) <= 0:
            raise Unread("Every number in that has to be more than zero.")
        found = KINDS[self.name].result(*(self.values if self.name in ON_SIZES else self.numbers))
        result: Answer | Fraction = mind.take(found) if isinstance(found, Step) else found
        return like(result, *self.numbers) if isinstance(result, Fraction) else result

    def by_way_of(self) -> str:
        return KINDS[self.name].by_way_of.format(*(f"({it})" if it.is_fraction else it for it in self.numbers))

    def __str__(self) -> str:
        return KINDS[self.name].asks.format(*self.numbers, all=", ".join(map(str, self.numbers)))


def named_step(name: str, numbers: tuple[Number, ...]) -> Formula:
    return (Relation if name in KINDS else TwoChanges if name in TWO_CHANGES else Formula)(name, numbers)
