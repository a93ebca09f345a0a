"""Doing another operation, or the right one the other way round, with any kind of number."""

from collections.abc import Callable
from fractions import Fraction
from operator import mul, sub

from core.maths.mind import rule
from core.maths.numbers import Number, like, number
from core.maths.steps.arithmetic import Add, Divide, Multiply, Of, Pair, Subtract


def _as(step: Pair, value: Fraction) -> Number:
    return like(value, step.a, step.b)


def _positive(step: Pair) -> bool:
    return step.a.value > 0 and step.b.value > 0


def _instead(step: Pair, operation: Callable[[Fraction, Fraction], Fraction]) -> list[Number]:
    """With decimals, some work on the digits alone and leave the point where it was."""
    a, b = step.a, step.b
    results = [operation(a.value, b.value)]
    if _positive(step) and {a.form, b.form} <= {"whole", "decimal"}:
        on_digits = operation(Fraction(a.digits), Fraction(b.digits)) / Fraction(10) ** max(a.places, b.places)
        results += [on_digits] * (on_digits > 0)
    return [_as(step, each) for each in dict.fromkeys(results)]


@rule("adds-instead-of-subtracting", Subtract, broad=True)
def adds_instead_of_subtracting(step: Subtract) -> Number:
    return _as(step, step.a.value + step.b.value)


@rule("subtracts-instead-of-adding", Add, broad=True)
def subtracts_instead_of_adding(step: Add) -> Number:
    gap = step.a.value - step.b.value
    return _as(step, abs(gap) if _positive(step) else gap)


@rule("adds-instead-of-multiplying", Multiply, broad=True)
def adds_instead_of_multiplying(step: Multiply) -> list[Number] | None:
    """With two decimals, some add the digits and still count the places."""
    a, b = step.a, step.b
    on_digits = [number(Fraction(a.digits + b.digits, 10 ** (a.places + b.places)))]
    both = bool(a.places and b.places and _positive(step))
    return None if isinstance(step, Of) else [_as(step, a.value + b.value), *on_digits * both]


@rule("multiplies-instead-of-adding", Add, broad=True)
def multiplies_instead_of_adding(step: Add) -> Number:
    return _as(step, step.a.value * step.b.value)


@rule("multiplies-instead-of-dividing", Divide, broad=True)
def multiplies_instead_of_dividing(step: Divide) -> list[Number]:
    return _instead(step, mul)


@rule("divides-instead-of-multiplying", Multiply, broad=True)
def divides_instead_of_multiplying(step: Multiply) -> Number | None:
    return None if isinstance(step, Of) else _as(step, step.a.value / step.b.value)


@rule("subtracts-instead-of-dividing", Divide, broad=True)
def subtracts_instead_of_dividing(step: Divide) -> list[Number]:
    return _instead(step, sub)


@rule("subtract-smaller-from-bigger", Subtract, broad=True)
def subtract_smaller_from_bigger(step: Subtract) -> Number | None:
    return _as(step, step.b.value - step.a.value) if step.a.value < step.b.value else None


@rule("divide-bigger-by-smaller", Divide, broad=True)
def divide_bigger_by_smaller(step: Divide) -> Number | None:
    return _as(step, step.b.value / step.a.value) if abs(step.a.value) < abs(step.b.value) else None


@rule("first-number-goes-into-second", Divide, broad=True)
def first_number_goes_into_second(step: Divide) -> Number:
    return _as(step, step.b.value / step.a.value)
