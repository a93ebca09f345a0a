"""Beliefs about zero, negative and fractional powers."""

from fractions import Fraction

from core.maths.algebra import exact_root
from core.maths.mind import Mind, rule
from core.maths.numbers import Number, in_lowest_terms
from core.maths.steps.arithmetic import (
    Power,
)


def _raised(step: Power, index: Fraction) -> Fraction | None:
    found = Power(step.base, in_lowest_terms(index)).sound(Mind())
    return found.value if isinstance(found, Number) else None


@rule("zero-power-is-zero", Power)
def zero_power_is_zero(step: Power) -> int | None:
    return 0 if step.index.value == 0 else None


@rule("zero-power-changes-nothing", Power)
def zero_power_changes_nothing(step: Power) -> Number | None:
    return step.base if step.index.value == 0 else None


@rule("negative-power-is-negative", Power)
def negative_power_is_negative(step: Power) -> list[Number] | None:
    if step.index.value >= 0 or not (raised := _raised(step, -step.index.value)):
        return None
    return [in_lowest_terms(-raised), in_lowest_terms(-1 / raised)]


@rule("negative-power-is-one-over-the-product", Power)
def negative_power_is_one_over_the_product(step: Power) -> Number | None:
    return in_lowest_terms(-1 / (step.base.value * step.index.value)) if step.index.value < -1 else None


@rule("minus-in-the-index-is-ignored", Power)
def minus_in_the_index_is_ignored(step: Power) -> Fraction | None:
    return _raised(step, -step.index.value) if step.index.value < 0 else None


@rule("fractional-power-is-a-reciprocal", Power)
def fractional_power_is_a_reciprocal(step: Power) -> Number | None:
    index = step.index.value
    if index <= 0 or not 1 < index.denominator <= 5:
        return None
    return in_lowest_terms(index.numerator / step.base.value**index.denominator)


@rule("fractional-index-half-used", Power)
def fractional_index_half_used(step: Power) -> list[Fraction | None] | None:
    top, bottom = step.index.value.as_integer_ratio()
    if bottom == 1 or not 1 < top <= 5:
        return None
    return [exact_root(step.base.value, bottom), step.base.value**top]
