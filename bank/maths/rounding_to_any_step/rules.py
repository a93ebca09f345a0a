"""Beliefs about which numbers can be rounded to."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.numbers import leading_place, rounded
from core.maths.steps.arithmetic import Round, RoundToMultiple


def _unit(step: Round) -> Fraction:
    return Fraction(10) ** -step.places


@rule("rounding-must-change-the-number", Round)
def rounding_must_change_the_number(step: Round) -> list[Fraction] | None:
    value = step.of.value
    return None if value % _unit(step) or step.figures else [value + _unit(step), value - _unit(step)]


@rule("every-step-is-a-place", RoundToMultiple)
def every_step_is_a_place(step: RoundToMultiple) -> list[Fraction]:
    below = max(1, leading_place(Fraction(step.size)))
    return [rounded(step.of.value, -each) for each in (below, below + 1)]


@rule("halfway-marks-are-round", Round)
def halfway_marks_are_round(step: Round) -> list[Fraction] | None:
    """Halfway between the named places, or between the next larger ones."""
    if step.figures or step.places > 0:
        return None
    halves = [rounded(step.of.value * 2, each) / 2 for each in (step.places, step.places - 1)]
    return [each for at, each in enumerate(halves) if each % (_unit(step) * 10**at)]


@rule("carry-and-raise-again", Round)
def carry_and_raise_again(step: Round) -> Fraction | None:
    right = rounded(step.of.value, step.places)
    return right + _unit(step) if right > step.of.value > 0 and not right % (_unit(step) * 10) else None


@rule("rounding-drops-the-front-digits", Round)
def rounding_drops_the_front_digits(step: Round) -> Fraction | None:
    if step.figures or step.places >= 0 or step.of.value < 0:
        return None
    return rounded(step.of.value % (_unit(step) * 10), step.places) or None


@rule("only-the-last-digit-becomes-zero", Round)
def only_the_last_digit_becomes_zero(step: Round) -> int | None:
    return step.of.whole // 10 * 10 if step.places < -1 and step.of.form == "whole" and step.of.value > 0 else None
