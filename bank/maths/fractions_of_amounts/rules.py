"""Beliefs about fractions of an amount."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.steps.arithmetic import Of


def _of_an_amount(step: Of) -> bool:
    return step.a.form == "fraction" and step.b.form in ("whole", "decimal")


@rule("stop-at-one-part", Of)
def stop_at_one_part(step: Of) -> Fraction | None:
    return step.b.value / step.a.bottom if _of_an_amount(step) else None


@rule("divide-by-top-multiply-by-bottom", Of)
def divide_by_top_multiply_by_bottom(step: Of) -> Fraction | None:
    return step.b.value / step.a.top * step.a.bottom if _of_an_amount(step) else None


@rule("fraction-of-means-take-away", Of)
def fraction_of_means_take_away(step: Of) -> list[Fraction] | None:
    if not _of_an_amount(step) or step.a.value >= 1 or step.b.value <= step.a.bottom:
        return None
    return [step.b.value * (1 - step.a.value), step.b.value - step.a.bottom]


@rule("multiply-by-the-top-only", Of)
def multiply_by_the_top_only(step: Of) -> Fraction | None:
    return step.b.value * step.a.top if _of_an_amount(step) and step.a.top > 1 else None


@rule("share-by-the-top", Of)
def share_by_the_top(step: Of) -> Fraction | None:
    return step.b.value / step.a.top if _of_an_amount(step) and step.a.top > 1 else None


@rule("multiply-by-the-bottom", Of)
def multiply_by_the_bottom(step: Of) -> list[Fraction] | None:
    if not _of_an_amount(step):
        return None
    return [step.b.value * step.a.bottom * step.a.top, step.b.value * step.a.bottom]
