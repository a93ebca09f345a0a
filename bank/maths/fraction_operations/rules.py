"""Beliefs that mix up the methods for adding, multiplying and dividing fractions."""

import math
from fractions import Fraction

from core.maths.mind import rule
from core.maths.numbers import Number, fraction, in_lowest_terms, mixed
from core.maths.steps.arithmetic import Add, Divide, Multiply, Of, Pair, Subtract


def _plain_fractions(step: Pair) -> bool:
    return step.a.form == step.b.form == "fraction"


def _combined(step: Pair, a: Fraction | int, b: Fraction | int) -> int:
    return int(a + b if isinstance(step, Add) else a - b)


@rule("common-bottoms-are-added-too", Add, Subtract)
def common_bottoms_are_added_too(step: Pair) -> Number | None:
    common = math.lcm(step.a.bottom, step.b.bottom)
    if not _plain_fractions(step) or (isinstance(step, Add) and step.a.bottom == step.b.bottom):
        return None
    return fraction(_combined(step, step.a.value * common, step.b.value * common), 2 * common)


@rule("only-one-top-is-scaled", Add, Subtract)
def only_one_top_is_scaled(step: Pair) -> list[Number] | None:
    a, b, common = step.a, step.b, math.lcm(step.a.bottom, step.b.bottom)
    if not _plain_fractions(step) or common in (a.bottom, b.bottom):
        return None
    tops = _combined(step, a.value * common, b.top), _combined(step, a.top, b.value * common)
    return [fraction(each, common) for each in tops]


@rule("add-tops-to-multiply", Multiply)
def add_tops_to_multiply(step: Multiply) -> Number | None:
    return fraction(step.a.top + step.b.top, step.a.bottom * step.b.bottom) if _plain_fractions(step) else None


@rule("whole-factor-is-added-to-the-top", Multiply)
def whole_factor_is_added_to_the_top(step: Multiply) -> Number | None:
    if isinstance(step, Of) or {step.a.form, step.b.form} != {"whole", "fraction"}:
        return None
    return fraction(step.a.top + step.b.top, step.a.bottom * step.b.bottom)


@rule("divide-by-one-part-of-the-fraction", Divide)
def divide_by_one_part_of_the_fraction(step: Divide) -> list[Number] | None:
    a, b = step.a, step.b
    if a.form != "whole" or b.form != "fraction":
        return None
    found = [a.value * b.bottom, a.value / b.top, a.value / b.bottom]
    return [in_lowest_terms(each) for each in found if each not in (a.value / b.value, a.value)]


@rule("take-a-whole-and-keep-the-fraction", Subtract)
def take_a_whole_and_keep_the_fraction(step: Subtract) -> Number | None:
    a, b = step.a, step.b
    if a.form != "whole" or not b.is_fraction or not a.value > b.value > 0 or b.value.denominator == 1:
        return None
    whole, top = a.whole - b.whole - 1, b.top % b.bottom
    return mixed(whole, top, b.bottom) if whole else fraction(top, b.bottom)
