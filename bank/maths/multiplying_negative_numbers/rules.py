"""Beliefs about the sign of a product or a quotient."""

from core.maths.mind import rule
from core.maths.numbers import Number, like
from core.maths.steps.arithmetic import Divide, Multiply, Pair


def _negatives(step: Pair) -> int:
    return (step.a.value < 0) + (step.b.value < 0)


def _with_sign(step: Pair, *, negative: bool) -> Number:
    size = abs(step.a.value / step.b.value if isinstance(step, Divide) else step.a.value * step.b.value)
    return like(-size if negative else size, step.a, step.b)


@rule("negative-times-negative-is-negative", Multiply, Divide)
def negative_times_negative_is_negative(step: Pair) -> Number | None:
    return _with_sign(step, negative=True) if _negatives(step) == 2 else None


@rule("product-is-always-positive", Multiply, Divide)
def product_is_always_positive(step: Pair) -> Number | None:
    return _with_sign(step, negative=False) if _negatives(step) == 1 else None


@rule("bigger-factor-gives-the-sign", Multiply, Divide)
def bigger_factor_gives_the_sign(step: Pair) -> Number | None:
    return _with_sign(step, negative=max(step.a.value, step.b.value, key=abs) < 0) if _negatives(step) else None


@rule("first-factor-gives-the-sign", Multiply, Divide)
def first_factor_gives_the_sign(step: Pair) -> Number | None:
    return _with_sign(step, negative=step.a.value < 0) if _negatives(step) else None


@rule("negative-factor-means-take-away", Multiply, Divide)
def negative_factor_means_take_away(step: Pair) -> Number | None:
    return like(step.a.value + step.b.value, step.a, step.b) if step.b.value < 0 else None


@rule("sizes-add-under-the-sign-rule", Multiply, broad=True)
def sizes_add_under_the_sign_rule(step: Multiply) -> Number | None:
    size = abs(step.a.value) + abs(step.b.value)
    return like(-size if _negatives(step) == 1 else size, step.a, step.b) if _negatives(step) else None
