"""A number as it was written, since `0.50`, `1/2` and `2/4` draw different mistakes."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from core.values import Refused

MAX_BITS = 400
Form = Literal["whole", "decimal", "fraction", "mixed", "percent"]


class Unread(Refused):
    """It cannot be read, or could mean two things. That is never the same as wrong."""


def decimal_places(value: Fraction) -> int | None:
    """None if it recurs."""
    rest, places = value.denominator, 0
    while (shared := math.gcd(rest, 10)) > 1:
        rest, places = rest // shared, places + 1
    return places if rest == 1 else None


def rounded(value: Fraction, places: int) -> Fraction:
    """Halves go away from zero, as in school. Negative places are tens, hundreds and so on."""
    top, bottom = value.as_integer_ratio()
    finer, coarser = 10 ** max(places, 0), 10 ** max(-places, 0)
    units = (2 * abs(top) * finer + bottom * coarser) // (2 * bottom * coarser)
    return Fraction(units * coarser * (-1 if top < 0 else 1), finer)


def leading_place(value: Fraction) -> int:
    """The power of ten of its first digit that is not zero."""
    guess = len(str(abs(value.numerator))) - len(str(value.denominator))
    return guess - (abs(value) < Fraction(10) ** guess) if value else 0


def _digits(value: Fraction, places: int) -> str:
    top, bottom = value.as_integer_ratio()
    digits = str(abs(top) * 10**places // bottom).rjust(places + 1, "0")
    return "−" * (top < 0) + (f"{digits[:-places]}.{digits[-places:]}" if places else digits)


@dataclass(frozen=True, slots=True)
class Number:
    value: Fraction
    form: Form
    top: int
    """With `bottom`, the fraction as written. A mixed number's leaves out its whole part, and has no sign."""
    bottom: int
    places: int = 0
    power: tuple[Fraction, Fraction] | None = None
    """Its base and index, if it was written as a power."""

    @property
    def whole(self) -> int:
        return int(self.value)

    @property
    def is_fraction(self) -> bool:
        return self.form in ("fraction", "mixed")

    @property
    def digits(self) -> int:
        """What is left of a decimal without its point and sign: 25 for 0.25, and 250 for 2.50."""
        return abs(self.value.numerator) * int(10**self.places) // self.value.denominator

    def __str__(self) -> str:
        if self.form == "percent":
            return f"{number(self.value * 100)}%"
        if self.form == "mixed":
            whole = abs(self.value) - Fraction(self.top, self.bottom)
            return f"{'−' * (self.value < 0)}{whole} {self.top}/{self.bottom}"
        if self.form == "fraction":
            return f"{self.top}/{self.bottom}".replace("-", "−")
        return _digits(self.value, self.places)


def exact(value: Fraction | int) -> Fraction:
    """Refuses one that is too large."""
    # Making a Fraction is slow, even from another.
    value = value if type(value) is Fraction else Fraction(value)
    if value.numerator.bit_length() + value.denominator.bit_length() > MAX_BITS:
        raise Unread("A number in that is too large to work with.")
    return value


def number(value: Fraction | int, places: int = 0) -> Number:
    """A whole number, a decimal with at least those places, or a fraction if it would recur."""
    return _number(*value.as_integer_ratio(), places)


@lru_cache(maxsize=8192)
def _number(top: int, bottom: int, places: int) -> Number:
    value = exact(Fraction(top, bottom))
    needed = 0 if bottom == 1 else decimal_places(value)
    form: Form = "fraction" if needed is None else "decimal" if needed or places else "whole"
    return Number(value, form, top, bottom, 0 if needed is None else max(needed, places))


def fraction(top: int, bottom: int) -> Number:
    """Left as it is, not cancelled."""
    return Number(Fraction(top, bottom), "fraction", top * (1 if bottom > 0 else -1), abs(bottom))


def in_lowest_terms(value: Fraction) -> Number:
    return number(value) if value.denominator == 1 else fraction(value.numerator, value.denominator)


def mixed(whole: int, top: int, bottom: int) -> Number:
    return Number((abs(whole) + Fraction(top, bottom)) * (-1 if whole < 0 else 1), "mixed", top, bottom)


def percent(hundredths: Fraction | int) -> Number:
    value = Fraction(hundredths) / 100
    return Number(value, "percent", value.numerator, value.denominator)


def negated(it: Number) -> Number:
    return Number(-it.value, it.form, it.top if it.form == "mixed" else -it.top, it.bottom, it.places)


def like(value: Fraction, *sources: Number) -> Number:
    """In the form that the numbers which it came from call for."""
    return in_lowest_terms(value) if any(each.is_fraction for each in sources) else number(value)
