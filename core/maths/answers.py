"""What a step or a task can come to, and whether two such things are equal."""

import math
from dataclasses import dataclass
from fractions import Fraction
from zlib import crc32

from core.maths.algebra import Product, Quotient, Size, Sum
from core.maths.numbers import Number

FLIPPED = {"<": ">", ">": "<", "≤": "≥", "≥": "≤", "=": "="}
Quantity = Number | Sum | Product | Quotient


@dataclass(frozen=True, slots=True)
class Solution:
    letter: str
    sign: str
    values: tuple[Quantity, ...]

    def allows(self, value: Number) -> bool:
        """Of an inequality: whether that number is one of its solutions."""
        end = size(self.values[0])
        return self.sign in ("≤≥" if value.value == end else "<≤" if value.value < end else ">≥")

    def __str__(self) -> str:
        return " or ".join(f"{self.letter} {self.sign} {each}" for each in self.values)


@dataclass(frozen=True, slots=True)
class Bounds:
    """Two inequalities that hold at once."""

    ends: tuple[Solution, ...]

    def __str__(self) -> str:
        low, high = sorted(self.ends, key=lambda each: each.sign in "<≤")
        if low.sign in ">≥" and high.sign in "<≤":
            return f"{low.values[0]} {FLIPPED[low.sign]} {high}"
        return f"{low} and {high}"


@dataclass(frozen=True, slots=True)
class Several:
    """A list in order, or with `ratio` the parts of one."""

    parts: tuple[Number, ...]
    ratio: bool = False
    exact: bool = False
    """These very parts were asked for, so an equivalent ratio is another answer."""

    def __str__(self) -> str:
        return (" : " if self.ratio else ", ").join(map(str, self.parts))


@dataclass(frozen=True, slots=True)
class Equation:
    left: Sum
    sign: str
    right: Sum

    def __str__(self) -> str:
        return f"{self.left} {self.sign} {self.right}"


class Verdict(str):
    """How the sides of a sentence compare. It was asked only whether they are equal, so `<` and `>` are one answer."""

    __slots__ = ()


Answer = Quantity | Solution | Bounds | Several | str
"""A text is one of `<`, `>` and `=`."""


class _Point(dict[str, Fraction]):
    """A value for every letter, such that two school expressions which agree there agree everywhere."""

    def __missing__(self, letter: str) -> Fraction:
        return self.setdefault(letter, Fraction(1009 + crc32(letter.encode()) % 90_001, 10_007))


_POINT = _Point()


def size(it: Quantity) -> Size:
    return it.value if isinstance(it, Number) else it.at(_POINT)


def key(answer: Answer) -> object:
    """The same for any two forms of one answer."""
    match answer:
        case Verdict():
            return "true" if answer == "=" else "false"
        case str():
            return answer
        case Solution():
            return answer.sign, frozenset(map(key, answer.values))
        case Bounds():
            return frozenset(map(key, answer.ends))
        case Several():
            first = next((each.value for each in answer.parts if each.value and answer.ratio and not answer.exact), 1)
            return tuple(each.value / first for each in answer.parts)
    found = size(answer)
    return found if isinstance(found, Fraction) else f"{found:.11g}" if math.isfinite(found) else None
