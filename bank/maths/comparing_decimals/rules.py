"""Beliefs about which decimal is larger."""

from collections.abc import Callable
from fractions import Fraction

from core.maths.mind import rule
from core.maths.numbers import Number, number
from core.maths.steps.arithmetic import Compare, comparison
from core.maths.steps.relating import Relation, digit_value


def _tail(it: Number) -> str:
    return str(it).partition(".")[2]


def _by(step: Compare, *keys: Callable[[Number], Fraction | int]) -> str | None:
    """The first key on which they differ decides."""
    forms = {step.a.form, step.b.form}
    if "decimal" not in forms or forms - {"whole", "decimal"} or min(step.a.value, step.b.value) < 0:
        return None
    return next((sign for key in keys if (sign := comparison(key(step.a), key(step.b))) != "="), "=")


def _whole(it: Number) -> int:
    return it.whole


def _value(it: Number) -> Fraction:
    return it.value


def _has_a_part(it: Number) -> bool:
    return it.value.denominator > 1


def _counted_on(start: Number, by: Number) -> Number | None:
    """What follows the point is counted like a whole number, so 0.10 comes after 0.9."""
    if not (start.places == by.places > 0 and min(start.value, by.value) > 0):
        return None
    tail = str(int(_tail(start)) + int(_tail(by))).zfill(start.places)
    return number(Fraction(f"{start.whole + by.whole}.{tail}"), len(tail))


def _without_zeros(it: Number) -> Number:
    return number(Fraction(f"{it.whole}.{_tail(it).replace('0', '')}0"))


@rule("longer-decimal-is-larger", Compare, Relation)
def longer_decimal_is_larger(step: Compare | Relation) -> str | Number | None:
    if isinstance(step, Relation):
        return _counted_on(*step.numbers) if step.name == "count on" else None
    return _by(step, _whole, lambda it: it.places, _value)


@rule("shorter-decimal-is-larger", Compare)
def shorter_decimal_is_larger(step: Compare) -> str | None:
    return _by(step, _whole, _has_a_part, lambda it: -it.places, _value)


@rule("decimal-zeros-do-nothing", Compare, Relation)
def decimal_zeros_do_nothing(step: Compare | Relation) -> str | Number | None:
    if isinstance(step, Relation):
        asked = step.name == "digit value" and step.values[0]
        return digit_value(step.numbers[0], _without_zeros(step.numbers[1])) if asked else None
    return _by(step, lambda it: _without_zeros(it).value)


@rule("compare-without-the-point", Compare)
def compare_without_the_point(step: Compare) -> str | None:
    return _by(step, lambda it: it.digits)


@rule("decimal-digits-are-denominators", Compare)
def decimal_digits_are_denominators(step: Compare) -> str | None:
    return _by(step, _whole, _has_a_part, lambda it: -int(_tail(it) or 0))


@rule("only-two-places-count", Compare)
def only_two_places_count(step: Compare) -> str | None:
    return _by(step, lambda it: int(it.value * 100))


@rule("decimals-are-below-zero", Compare)
def decimals_are_below_zero(step: Compare) -> str | None:
    return _by(step, _whole, lambda it: not it.value, _value)
