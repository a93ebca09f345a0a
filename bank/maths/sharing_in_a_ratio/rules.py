"""Beliefs about sharing in a ratio."""

from collections.abc import Callable
from fractions import Fraction

from core.maths.answers import Several
from core.maths.mind import rule
from core.maths.numbers import number
from core.maths.steps.applying import Formula


def _shares(step: Formula, share: Callable[[Fraction, Fraction, list[Fraction]], Fraction]) -> Several | None:
    """`share` is given the amount, one number of the ratio, and all of them."""
    if step.name != "share":
        return None
    amount, *parts = step.values
    return Several(tuple(number(share(amount, each, parts)) for each in parts))


@rule("divide-by-each-part-of-the-ratio", Formula)
def divide_by_each_part_of_the_ratio(step: Formula) -> Several | None:
    return _shares(step, lambda amount, each, _: amount / each)


@rule("sharing-is-always-equal", Formula)
def sharing_is_always_equal(step: Formula) -> Several | None:
    return _shares(step, lambda amount, _, parts: amount / len(parts))


@rule("each-share-is-one-part", Formula)
def each_share_is_one_part(step: Formula) -> Several | None:
    return _shares(step, lambda amount, _, parts: amount / sum(parts))


@rule("multiply-the-total-by-each-part", Formula)
def multiply_the_total_by_each_part(step: Formula) -> Several | None:
    return _shares(step, lambda amount, each, _: amount * each)


@rule("ratio-is-a-fraction-of-the-total", Formula)
def ratio_is_a_fraction_of_the_total(step: Formula) -> Several | None:
    if step.name != "share" or len(step.values) != 3 or step.values[1] == step.values[2]:
        return None
    amount, a, b = step.values
    first = amount * a / b if a < b else amount - amount * b / a
    return Several((number(first), number(amount - first)))
