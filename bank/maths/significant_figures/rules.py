"""Beliefs about significant figures."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.numbers import leading_place, rounded
from core.maths.steps.arithmetic import Round


@rule("leading-zeros-are-significant", Round)
def leading_zeros_are_significant(step: Round) -> list[Fraction] | None:
    """With the zero before the point, or without it."""
    if not step.figures or abs(step.of.value) >= 1:
        return None
    return [rounded(step.of.value, each) for each in (step.figures - 1, step.figures)]


@rule("figures-are-decimal-places", Round)
def figures_are_decimal_places(step: Round) -> Fraction | None:
    return rounded(step.of.value, step.figures) if step.figures and step.of.places else None


@rule("rounding-drops-the-end-zeros", Round)
def rounding_drops_the_end_zeros(step: Round) -> Fraction | None:
    return rounded(step.of.value * Fraction(10) ** step.places, 0) if step.places < 0 else None


@rule("rounding-drops-the-front-zeros", Round)
def rounding_drops_the_front_zeros(step: Round) -> list[Fraction] | None:
    """Some keep the point, and some write the bare figures."""
    if not step.figures or leading_place(step.of.value) > -2:
        return None
    figures = rounded(step.of.value * Fraction(10) ** step.places, 0)
    return [figures / Fraction(10) ** step.figures, figures]


@rule("inner-zeros-are-not-significant", Round)
def inner_zeros_are_not_significant(step: Round) -> Fraction | None:
    if not step.figures or step.of.is_fraction:
        return None
    counted = [at for at, digit in enumerate(str(step.of.digits)) if digit != "0"]
    if len(counted) < step.figures:
        return step.of.value
    return rounded(step.of.value, counted[step.figures - 1] - leading_place(step.of.value))


@rule("figures-count-the-digits-removed", Round, broad=True)
def figures_count_the_digits_removed(step: Round) -> Fraction | None:
    if not step.figures or step.of.is_fraction:
        return None
    return rounded(step.of.value, step.of.places - step.figures) or None


@rule("whole-part-is-never-rounded", Round)
def whole_part_is_never_rounded(step: Round) -> Fraction | None:
    return rounded(step.of.value, 0) if step.figures and step.places < 0 and step.of.places else None
