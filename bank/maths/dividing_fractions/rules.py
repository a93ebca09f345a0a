"""Beliefs about dividing fractions."""

from core.maths.mind import Mind, rule
from core.maths.numbers import Number, fraction, in_lowest_terms, like
from core.maths.steps.arithmetic import Divide


def _with_a_fraction(step: Divide) -> bool:
    return (step.a.is_fraction or step.b.is_fraction) and {step.a.form, step.b.form} <= {"whole", "fraction", "mixed"}


def _by_a_whole(step: Divide) -> bool:
    return step.a.form == "fraction" and step.b.form == "whole"


@rule("flip-the-first-number", Divide)
def flip_the_first_number(step: Divide) -> list[Number] | None:
    """Flipping is taught for dividing by a fraction. Only some also do it to share among a whole number."""
    if not _with_a_fraction(step):
        return None
    flipped = in_lowest_terms(step.b.value / step.a.value)
    return [flipped] if step.b.is_fraction else [step.sound(Mind()), flipped]


@rule("dividing-makes-smaller", Divide)
def dividing_makes_smaller(step: Divide) -> Number | None:
    return like(step.a.value * step.b.value, step.a, step.b) if 0 < step.b.value < 1 and step.a.value > 0 else None


@rule("flip-both-fractions", Divide)
def flip_both_fractions(step: Divide) -> Number | None:
    return in_lowest_terms(1 / (step.a.value * step.b.value)) if _with_a_fraction(step) else None


@rule("whole-divisor-changes-top-and-bottom", Divide)
def whole_divisor_changes_top_and_bottom(step: Divide) -> Number | None:
    if not _by_a_whole(step):
        return None
    top, bottom, by = step.a.top, step.a.bottom, step.b.top
    return fraction(top * by, bottom * by) if top % by or bottom % by else fraction(top // by, bottom // by)


@rule("whole-divisor-divides-the-bottom", Divide)
def whole_divisor_divides_the_bottom(step: Divide) -> Number | None:
    if not _by_a_whole(step) or step.a.bottom % step.b.top:
        return None
    return fraction(step.a.top, step.a.bottom // step.b.top)


@rule("whole-divisor-multiplies-the-top", Divide)
def whole_divisor_multiplies_the_top(step: Divide) -> Number | None:
    return fraction(step.a.top * step.b.top, step.a.bottom) if _by_a_whole(step) else None


@rule("divide-the-top-and-multiply-the-bottom", Divide)
def divide_the_top_and_multiply_the_bottom(step: Divide) -> Number | None:
    if not _by_a_whole(step) or step.a.top % step.b.top:
        return None
    return fraction(step.a.top // step.b.top, step.a.bottom * step.b.top)


@rule("divide-tops-keep-common-bottom", Divide)
def divide_tops_keep_common_bottom(step: Divide) -> Number | None:
    a, b = step.a, step.b
    if not a.form == b.form == "fraction" or a.bottom != b.bottom or a.top % b.top:
        return None
    return fraction(a.top // b.top, a.bottom)
