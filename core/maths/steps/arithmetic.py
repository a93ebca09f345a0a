"""Steps on numbers."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import ClassVar

from core.maths import numbers
from core.maths.algebra import Sum, bracketed, exact_root, term, total
from core.maths.mind import Mind, Step
from core.maths.numbers import Number, Unread, leading_place, like, number, rounded
from core.maths.trees import Chain, Tree


@dataclass(frozen=True)
class Order(Step[Tree]):
    """Deciding what comes first. A bracket is one of the chain's parts."""

    chain: Chain

    def sound(self, mind: Mind) -> Tree:
        return self.chain.grouped(["of"], ["×", "÷"], ["+", "−"])


@dataclass(frozen=True)
class Pair(Step[Number]):
    a: Number
    b: Number
    sign: ClassVar[str]

    def __str__(self) -> str:
        return f"{self.a} {self.sign} {bracketed(self.b)}"

    def by_way_of(self) -> str:
        both = self.a, self.b
        if self.sign not in "+−" or self.a.bottom == self.b.bottom or not all(each.is_fraction for each in both):
            return ""
        bottom = math.lcm(self.a.bottom, self.b.bottom)
        return str(type(self)(*(numbers.fraction(int(each.value * bottom), bottom) for each in both)))


class Add(Pair):
    sign = "+"

    def sound(self, mind: Mind) -> Number:
        return like(self.a.value + self.b.value, self.a, self.b)


class Subtract(Pair):
    sign = "−"

    def sound(self, mind: Mind) -> Number:
        return like(self.a.value - self.b.value, self.a, self.b)


class Multiply(Pair):
    sign = "×"

    def sound(self, mind: Mind) -> Number:
        return like(self.a.value * self.b.value, self.a, self.b)


class Divide(Pair):
    sign = "÷"

    def sound(self, mind: Mind) -> Number:
        return like(self.a.value / self.b.value, self.a, self.b)


class Of(Multiply):
    """A fraction or a percentage of an amount. A rule for `Multiply` meets it too."""

    sign = "of"


def _root(value: Fraction, index: int) -> Number | Sum:
    if (found := exact_root(value, index)) is not None:
        return number(found)
    if index != 2 or value < 0:
        raise Unread("That root is not one that can be worked out exactly.")
    return total(term(Fraction(1, value.denominator), {f"√{value.numerator * value.denominator}": 1}))


@dataclass(frozen=True)
class Power(Step[Number | Sum]):
    base: Number
    index: Number

    def sound(self, mind: Mind) -> Number | Sum:
        base, index = self.base.value, self.index.value
        size = base.numerator.bit_length() + base.denominator.bit_length() - 2
        if size * abs(index.numerator) > numbers.MAX_BITS or max(abs(index.numerator), index.denominator) > 1_000:
            raise Unread("That power is too large to work with.")
        raised = base**index.numerator
        if index.denominator > 1:
            return _root(raised, index.denominator)
        return replace(numbers.in_lowest_terms(raised) if index < 0 else like(raised, self.base), power=(base, index))

    def __str__(self) -> str:
        base, index = (f"({each})" if each.is_fraction else bracketed(each) for each in (self.base, self.index))
        return f"{base}^{index}"


@dataclass(frozen=True)
class NegatedPower(Step[Number | Sum]):
    """`−3^2`, with no brackets."""

    base: Number
    index: Number

    def sound(self, mind: Mind) -> Number | Sum:
        raised = mind.take(Power(self.base, self.index))
        return numbers.negated(raised) if isinstance(raised, Number) else -raised

    def __str__(self) -> str:
        return f"−{Power(self.base, self.index)}"


@dataclass(frozen=True)
class Root(Step[Number | Sum]):
    of: Number
    index: int
    parts: tuple[Number, ...] = ()
    """What was added under the sign, if anything was. Those taken away are negative."""

    def sound(self, mind: Mind) -> Number | Sum:
        return _root(self.of.value, self.index)

    def __str__(self) -> str:
        return f"{'√' if self.index == 2 else '∛'}{f'({total(*self.parts)})' if self.parts else self.of}"


@dataclass(frozen=True)
class Absolute(Step[Number]):
    of: Number

    def sound(self, mind: Mind) -> Number:
        return like(abs(self.of.value), self.of)

    def __str__(self) -> str:
        return f"|{self.of}|"


@dataclass(frozen=True)
class Round(Step[Number]):
    of: Number
    places: int
    """Decimal places. -1 is the nearest ten."""
    figures: int | None = None
    """If significant figures were asked for; `places` is then what they come to."""

    @classmethod
    def to_figures(cls, of: Number, figures: int) -> "Round":
        return cls(of, figures - 1 - leading_place(of.value), figures)

    def sound(self, mind: Mind) -> Number:
        result = rounded(self.of.value, self.places)
        grew = bool(self.figures) and leading_place(result) > leading_place(self.of.value)
        return number(result, max(0, self.places - grew))

    def __str__(self) -> str:
        to = (
            f"{self.figures} s.f."
            if self.figures
            else f"{self.places} d.p."
            if self.places > 0
            else f"the nearest {10**-self.places}"
        )
        return f"{self.of} to {to}"


@dataclass(frozen=True)
class RoundToMultiple(Step[Number]):
    """To the nearest 5 or 50, say, which is no place of the number."""

    of: Number
    size: int

    def sound(self, mind: Mind) -> Number:
        times = mind.take(Round(number(self.of.value / self.size), 0))
        return number(times.value * self.size)

    def __str__(self) -> str:
        return f"{self.of} to the nearest {self.size}"


@dataclass(frozen=True)
class Compare(Step[str]):
    """It gives `<`, `>` or `=`."""

    a: Number
    b: Number
    joined_by = ": "

    def sound(self, mind: Mind) -> str:
        return comparison(self.a.value, self.b.value)

    def __str__(self) -> str:
        return f"{self.a} against {self.b}"


def comparison(a: Fraction | int, b: Fraction | int) -> str:
    return "<" if a < b else ">" if a > b else "="


@dataclass(frozen=True)
class Convert(Step[Number]):
    """To `decimal`, `percent`, `fraction`, `mixed`, `improper` or `lowest` terms."""

    of: Number
    to: str

    def sound(self, mind: Mind) -> Number:
        value = self.of.value
        if self.to in ("decimal", "percent"):
            return number(value) if self.to == "decimal" else numbers.percent(value * 100)
        stays_mixed = self.to == "lowest" and self.of.form == "mixed"
        if (self.to == "mixed" or stays_mixed) and abs(value) > 1 and value.denominator > 1:
            return numbers.mixed(math.trunc(value), abs(value.numerator) % value.denominator, value.denominator)
        return numbers.in_lowest_terms(value)

    def __str__(self) -> str:
        return str(self.of)
