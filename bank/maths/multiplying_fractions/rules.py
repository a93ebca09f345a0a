"""Beliefs about multiplying fractions."""

import math

from core.maths.mind import rule
from core.maths.numbers import Number, fraction, like
from core.maths.steps.arithmetic import (
    Multiply,
    Of,
    Pair,
)


def _plain_fractions(step: Pair) -> bool:
    return step.a.form == step.b.form == "fraction"


def _whole_and_fraction(step: Pair) -> tuple[int, Number] | None:
    for whole, part in ((step.a, step.b), (step.b, step.a)):
        if whole.form == "whole" and part.form == "fraction":
            return whole.top, part
    return None


@rule("multiply-top-and-bottom", Multiply)
def multiply_top_and_bottom(step: Multiply) -> Number | None:
    if not (found := _whole_and_fraction(step)):
        return None
    whole, part = found
    return fraction(part.top * whole, part.bottom * whole)


@rule("whole-number-multiplies-the-bottom", Multiply)
def whole_number_multiplies_the_bottom(step: Multiply) -> Number | None:
    if not (found := _whole_and_fraction(step)):
        return None
    whole, part = found
    return fraction(part.top, part.bottom * whole)


@rule("multiplying-makes-bigger", Multiply, broad=True)
def multiplying_makes_bigger(step: Multiply) -> Number | None:
    factor, amount = sorted((step.a, step.b), key=lambda each: each.value)
    if isinstance(step, Of) or not 0 < factor.value < 1 <= amount.value:
        return None
    if factor.form == "decimal" and factor.digits > 1:
        return like(amount.value * factor.digits, amount)
    return like(amount.value / factor.value, amount, factor)


@rule("multiply-tops-add-bottoms", Multiply)
def multiply_tops_add_bottoms(step: Multiply) -> Number | None:
    return fraction(step.a.top * step.b.top, step.a.bottom + step.b.bottom) if _plain_fractions(step) else None


@rule("add-across-to-multiply", Multiply)
def add_across_to_multiply(step: Multiply) -> Number | None:
    return fraction(step.a.top + step.b.top, step.a.bottom + step.b.bottom) if _plain_fractions(step) else None


@rule("multiply-tops-keep-common-bottom", Multiply)
def multiply_tops_keep_common_bottom(step: Multiply) -> Number | None:
    if not _plain_fractions(step):
        return None
    common = math.lcm(step.a.bottom, step.b.bottom)
    return fraction(int(step.a.value * common) * int(step.b.value * common), common)


@rule("cross-multiply-to-multiply", Multiply)
def cross_multiply_to_multiply(step: Multiply) -> list[Number] | None:
    if not _plain_fractions(step):
        return None
    down, up = step.a.top * step.b.bottom, step.a.bottom * step.b.top
    return [fraction(down, up), fraction(up, down)]


@rule("fractions-make-smaller", Multiply)
def fractions_make_smaller(step: Multiply) -> Number | None:
    """A fraction above 1 is used the other way up, so that it takes only a part."""
    amount, factor = (step.b, step.a) if isinstance(step, Of) or not step.b.is_fraction else (step.a, step.b)
    if not (factor.is_fraction and factor.value > 1 and amount.value > 0) or amount.value == 1:
        return None
    return like(amount.value / factor.value, factor)
