"""Steps on letters."""

from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

from core.maths.algebra import Product, Quotient, Sum, Term, bracketed, cancelled, factorised, total
from core.maths.answers import Quantity
from core.maths.mind import Mind, Step, as_number
from core.maths.numbers import Number, in_lowest_terms, number
from core.maths.steps.arithmetic import Multiply, Power


@dataclass(frozen=True)
class Collect(Step[Sum]):
    """A whole row of terms at once."""

    terms: tuple[Term, ...]

    def sound(self, mind: Mind) -> Sum:
        return Sum(self.terms).collected

    def __str__(self) -> str:
        return str(Sum(self.terms))


@dataclass(frozen=True)
class MultiplyTerms(Step[Sum]):
    a: Term
    b: Term

    def sound(self, mind: Mind) -> Sum:
        return total(self.a * self.b)

    def __str__(self) -> str:
        return f"{self.a} × {bracketed(self.b)}"


@dataclass(frozen=True)
class DivideTerms(Step[Quantity]):
    a: Term
    b: Term

    def sound(self, mind: Mind) -> Quantity:
        return cancelled(total(self.a), total(self.b))

    def __str__(self) -> str:
        return f"{self.a} ÷ {bracketed(self.b)}"


@dataclass(frozen=True)
class RaiseTerm(Step[Quantity]):
    """`(2x^3)^2`. A plain `x^2` is no step, but `x^0` and `x^-2` are."""

    base: Term
    index: int

    def sound(self, mind: Mind) -> Quantity:
        return total(self.base**self.index)

    def __str__(self) -> str:
        return f"({self.base})^{self.index}"


def _row(mind: Mind, pairs: list[tuple[Term, Term]]) -> Sum:
    return total(*(mind.take(MultiplyTerms(a, b)) for a, b in pairs))


@dataclass(frozen=True)
class Expand(Step[Sum]):
    """A minus before a bracket is an `outside` of −1."""

    outside: Term
    inside: Sum

    def sound(self, mind: Mind) -> Sum:
        return _row(mind, [(self.outside, each) for each in self.inside.terms])

    def __str__(self) -> str:
        return str(Product((total(self.outside), self.inside)))


@dataclass(frozen=True)
class ExpandPair(Step[Sum]):
    first: Sum
    second: Sum

    def sound(self, mind: Mind) -> Sum:
        self.first * self.second  # It refuses what would be too long.
        row = _row(mind, [(a, b) for a in self.first.terms for b in self.second.terms])
        return mind.take(Collect(row.terms))

    def __str__(self) -> str:
        return f"({self.first})({self.second})"


@dataclass(frozen=True)
class RaiseBracket(Step[Sum]):
    base: Sum
    index: int

    def sound(self, mind: Mind) -> Sum:
        result = self.base
        for _ in range(self.index - 1):
            result = total(mind.take(ExpandPair(result, self.base)))
        return result

    def __str__(self) -> str:
        return f"({self.base})^{self.index}"


@dataclass(frozen=True)
class Cancel(Step[Quantity]):
    """A fraction with more than one term on its top or its bottom."""

    top: Sum
    bottom: Sum

    def sound(self, mind: Mind) -> Quantity:
        return cancelled(self.top, self.bottom)

    def __str__(self) -> str:
        return str(Quotient(self.top, self.bottom))


@dataclass(frozen=True)
class CombineFractions(Step[Quantity]):
    """Two algebraic fractions and one of `+ − × ÷`. One that is whole has a bottom of 1."""

    a: Quotient
    sign: str
    b: Quotient

    def sound(self, mind: Mind) -> Quantity:
        a, b = self.a, Quotient(self.b.bottom, self.b.top) if self.sign == "÷" else self.b
        if self.sign in "×÷":
            return cancelled(a.top * b.top, a.bottom * b.bottom)
        other = b.top * a.bottom
        return cancelled(total(a.top * b.bottom, other if self.sign == "+" else -other), a.bottom * b.bottom)

    def __str__(self) -> str:
        return f"{self.a} {self.sign} {self.b}"


@dataclass(frozen=True)
class Factorise(Step[Quantity]):
    of: Sum

    def sound(self, mind: Mind) -> Quantity:
        return factorised(self.of)

    def __str__(self) -> str:
        return str(self.of)


def plain(value: Fraction) -> Number:
    return number(value) if value.denominator % 10 == 0 else in_lowest_terms(value)


@dataclass(frozen=True)
class Substitute(Step[Number]):
    """Into one term, such as `3x²` or `ab`, which comes without its sign."""

    into: Term
    values: tuple[tuple[str, Number], ...]

    def sound(self, mind: Mind) -> Number:
        values = dict(self.values)
        factors = [plain(self.into.coefficient)] * (self.into.coefficient != 1)
        for letter, index in self.into.letters:
            raised = values[letter] if index == 1 else mind.take(Power(values[letter], number(index)))
            factors.append(as_number(raised))
        return reduce(lambda a, b: mind.take(Multiply(a, b)), factors)

    def __str__(self) -> str:
        used = dict(self.into.letters)
        return f"{self.into} with " + " and ".join(
            f"{letter} as {value}" for letter, value in self.values if letter in used
        )
