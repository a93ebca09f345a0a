"""Beliefs about changing units."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.numbers import Number
from core.maths.steps.applying import ChangeUnit


def _with_parts(step: ChangeUnit, parts: int) -> Fraction:
    """As if the larger unit were that many of the smaller."""
    return step.amount.value * Fraction(parts) ** (step.power if step.factor > 1 else -step.power)


@rule("units-can-be-ignored", ChangeUnit)
def units_can_be_ignored(step: ChangeUnit) -> Number:
    return step.amount


@rule("unit-change-goes-the-wrong-way", ChangeUnit)
def unit_change_goes_the_wrong_way(step: ChangeUnit) -> Fraction:
    return step.amount.value / step.factor**step.power


@rule("every-unit-has-a-hundred-parts", ChangeUnit)
def every_unit_has_a_hundred_parts(step: ChangeUnit) -> Fraction:
    return _with_parts(step, 100)


@rule("every-unit-has-ten-parts", ChangeUnit)
def every_unit_has_ten_parts(step: ChangeUnit) -> Fraction:
    return _with_parts(step, 10)


@rule("decimal-part-counts-small-units", ChangeUnit)
def decimal_part_counts_small_units(step: ChangeUnit) -> list[Fraction] | None:
    """The digits are read as they stand, or as hundredths."""
    it = step.amount
    if not it.places or step.factor <= 1 or step.power > 1:
        return None
    parts = dict.fromkeys([Fraction(it.digits % 10**it.places), it.value % 1 * 100])
    return [it.whole * step.factor + each for each in parts]


@rule("area-units-scale-like-lengths", ChangeUnit)
def area_units_scale_like_lengths(step: ChangeUnit) -> Fraction:
    return step.amount.value * step.factor
