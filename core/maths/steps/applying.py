"""Steps in percent, ratio, shape and data. Each is a named formula on a few numbers."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from statistics import mean, median
from typing import Any

from core.maths.algebra import Sum, term, total
from core.maths.answers import Answer, Several
from core.maths.mind import Mind, Step, as_number
from core.maths.numbers import Number, Unread, in_lowest_terms, like, number, percent
from core.maths.steps.arithmetic import Root
from core.maths.units import Unit

CHANGES = {"increase": 1, "decrease": -1}


def in_ratio(*parts: Fraction | int) -> Several:
    return Several(tuple(map(number, parts)), ratio=True)


def _simplest(*parts: Fraction) -> Several:
    whole = [each * math.lcm(*(part.denominator for part in parts)) for each in parts]
    return in_ratio(*(each / math.gcd(*map(int, whole)) for each in whole))


def _mode(*data: Fraction) -> Fraction:
    (first, most), *rest = Counter(data).most_common()
    if rest and rest[0][1] == most:
        raise Unread("That list does not have just one mode.")
    return first


def _whole(numbers: tuple[Fraction, ...]) -> list[int]:
    if len(numbers) < 2 or any(each.denominator > 1 or each < 1 for each in numbers):
        raise Unread("Give two or more positive whole numbers.")
    return list(map(int, numbers))


def times_pi(size: Fraction | int) -> Sum:
    return total(term(size, {"π": 1}))


# Each formula's line of working, in which {0}, {1}… are its numbers and {all} is every one, and what it comes to.
FORMULAS: dict[str, tuple[str, Callable[..., Any]]] = {
    "increase": ("{0} increased by {1}", lambda amount, by: amount * (1 + by)),
    "decrease": ("{0} decreased by {1}", lambda amount, by: amount * (1 - by)),
    "percent change": ("The change from {0} to {1}", lambda old, new: percent(abs(new - old) / old * 100)),
    "as a percent": ("{0} as a percentage of {1}", lambda part, whole: percent(part / whole * 100)),
    "fraction": ("{0} as a fraction of {1}", lambda part, whole: in_lowest_terms(part / whole)),
    "reciprocal": ("The reciprocal of {0}", lambda it: in_lowest_terms(1 / it)),
    "opposite": ("The opposite of {0}", lambda it: -it),
    "whole from part": ("The whole, if {0} of it is {1}", lambda share, part: part / share),
    "before an increase": ("What became {0} by rising {1}", lambda now, by: now / (1 + by)),
    "before a decrease": ("What became {0} by falling {1}", lambda now, by: now / (1 - by)),
    "share": (
        "{0} shared in the ratio {ratio}",
        lambda amount, *parts: Several(tuple(number(amount * each / sum(parts)) for each in parts)),
    ),
    "simplest ratio": ("{0} : {ratio}", _simplest),
    "proportion": ("If {0} goes with {1}, what goes with {2}", lambda a, b, c: b * c / a),
    "rectangle area": ("The area of a {0} by {1} rectangle", lambda a, b: a * b),
    "rectangle perimeter": ("The perimeter of a {0} by {1} rectangle", lambda a, b: 2 * (a + b)),
    "square area": ("The area of a square of side {0}", lambda side: side * side),
    "square perimeter": ("The perimeter of a square of side {0}", lambda side: 4 * side),
    "triangle area": ("The area of a triangle of base {0} and height {1}", lambda base, height: base * height / 2),
    "parallelogram area": (
        "The area of a parallelogram of base {0} and height {1}",
        lambda base, height: base * height,
    ),
    "trapezium area": (
        "The area of a trapezium of sides {0} and {1}, height {2}",
        lambda a, b, height: (a + b) * height / 2,
    ),
    "circle area": ("The area of a circle of radius {0}", lambda radius: times_pi(radius * radius)),
    "circle area by diameter": ("The area of a circle of diameter {0}", lambda across: times_pi(across * across / 4)),
    "circumference": ("The circumference for a radius of {0}", lambda radius: times_pi(2 * radius)),
    "circumference by diameter": ("The circumference for a diameter of {0}", times_pi),
    "cuboid volume": ("The volume of a {0} by {1} by {2} cuboid", lambda a, b, c: a * b * c),
    "hypotenuse": ("The hypotenuse for legs {0} and {1}", lambda a, b: Root(number(a * a + b * b), 2).sound(Mind())),
    "slope": ("The slope from ({0}, {1}) to ({2}, {3})", lambda x, y, u, v: in_lowest_terms((v - y) / (u - x))),
    "slope of a line": ("The slope of y = {0}x + {1}", lambda slope, intercept: slope),
    "intercept of a line": ("The intercept of y = {0}x + {1}", lambda slope, intercept: intercept),
    "slope of by = mx + c": ("The slope of {0}y = {1}x + {2}", lambda b, m, c: in_lowest_terms(m / b)),
    "intercept of by = mx + c": ("The intercept of {0}y = {1}x + {2}", lambda b, m, c: in_lowest_terms(c / b)),
    "slope of ax + by = c": ("The slope of {1}x + {0}y = {2}", lambda b, a, c: in_lowest_terms(-a / b)),
    "intercept of ax + by = c": ("The intercept of {1}x + {0}y = {2}", lambda b, a, c: in_lowest_terms(c / b)),
    "common factor": ("The highest common factor of {all}", lambda *each: number(math.gcd(*_whole(each)))),
    "common multiple": ("The lowest common multiple of {all}", lambda *each: number(math.lcm(*_whole(each)))),
    "mean": ("The mean of {all}", lambda *data: mean(data)),
    "median": ("The median of {all}", lambda *data: median(data)),
    "mode": ("The mode of {all}", _mode),
    "range": ("The range of {all}", lambda *data: max(data) - min(data)),
}


@dataclass(frozen=True)
class Formula(Step[Answer]):
    name: str
    numbers: tuple[Number, ...]

    @property
    def values(self) -> tuple[Fraction, ...]:
        """A percentage is its share: 15% is 3/20."""
        return tuple(each.value for each in self.numbers)

    def sound(self, mind: Mind) -> Answer:
        result: Answer | Fraction = FORMULAS[self.name][1](*self.values)
        return like(result, *self.numbers) if isinstance(result, Fraction) else result

    def __str__(self) -> str:
        every, ratio = ", ".join(map(str, self.numbers)), " : ".join(map(str, self.numbers[1:]))
        return FORMULAS[self.name][0].format(*self.numbers, all=every, ratio=ratio)


@dataclass(frozen=True)
class ChangeUnit(Step[Number]):
    amount: Number
    old: Unit
    new: Unit
    power: int = 1
    """2 for an area and 3 for a volume."""

    @property
    def factor(self) -> Fraction:
        """How many of the new unit make one of the old, before any power."""
        return self.old.size / self.new.size

    def sound(self, mind: Mind) -> Number:
        return like(self.amount.value * self.factor**self.power, self.amount)

    def __str__(self) -> str:
        return f"{self.old.of(self.amount, self.power)} in {self.new.of('', self.power).strip()}"


TWO_CHANGES = {f"{first} then {second}": (first, second) for first in CHANGES for second in CHANGES}


@dataclass(frozen=True)
class TwoChanges(Formula):
    """An amount and two percentages. The second change acts on what the first one left."""

    def sound(self, mind: Mind) -> Answer:
        amount, *shares = self.numbers
        for way, by in zip(TWO_CHANGES[self.name], shares, strict=True):
            amount = as_number(mind.take(Formula(way, (amount, by))))
        return amount

    def __str__(self) -> str:
        return "{2} {0}d by {3}, then {1}d by {4}".format(*TWO_CHANGES[self.name], *self.numbers)
