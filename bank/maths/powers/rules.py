"""Beliefs about powers of numbers."""

from fractions import Fraction

from core.maths.algebra import exact_root
from core.maths.mind import rule
from core.maths.numbers import Number, fraction, like, number
from core.maths.steps.arithmetic import NegatedPower, Power


def _times(step: Power) -> int:
    """The index, if it is a whole number from 2 up, and otherwise 0."""
    return step.index.top if step.index.form == "whole" and 2 <= step.index.top <= 20 else 0


@rule("power-multiplies-by-the-index", Power)
def power_multiplies_by_the_index(step: Power) -> list[Number] | None:
    base, index = step.base, step.index
    both = (
        [fraction(base.top * _times(step), base.bottom * _times(step))]
        if base.form == "fraction" and _times(step)
        else []
    )
    # Some go on to use what they know about the sign of a power, or about its decimal places.
    signed = [like(-base.value * index.value, base)] if base.value < 0 and _times(step) in (2, 4) else []
    placed = base.value * index.value / Fraction(10) ** (base.places * (_times(step) - 1))
    small = [number(placed)] if base.places and abs(base.value) < 1 and _times(step) else []
    return [like(base.value * index.value, base), *both, *signed, *small]


@rule("power-adds-the-index", Power)
def power_adds_the_index(step: Power) -> Number | None:
    return like(step.base.value + _times(step), step.base) if _times(step) else None


@rule("index-is-another-digit", Power)
def index_is_another_digit(step: Power) -> list[int] | None:
    if not _times(step) or step.base.form != "whole" or step.base.value < 1:
        return None
    repeated = [int(str(step.base) * 2)] if _times(step) == 2 else []
    return [int(f"{step.base}{step.index}"), *repeated]


@rule("squares-and-cubes-swapped", Power)
def squares_and_cubes_swapped(step: Power) -> Number | None:
    return like(step.base.value ** (5 - _times(step)), step.base) if _times(step) in (2, 3) else None


@rule("base-and-index-swapped", Power, broad=True)
def base_and_index_swapped(step: Power) -> int | None:
    if not _times(step) or step.base.form != "whole" or not 1 <= step.base.top <= 10:
        return None
    return int(_times(step) ** step.base.top)


@rule("index-counts-zeros", Power)
def index_counts_zeros(step: Power) -> Fraction | None:
    if step.index.form != "whole" or not 1 <= abs(step.index.top) <= 12 or step.base.is_fraction:
        return None
    return step.base.value * Fraction(10) ** step.index.top


@rule("power-of-the-top-only", Power)
def power_of_the_top_only(step: Power) -> Number | None:
    if not _times(step) or step.base.form != "fraction":
        return None
    return fraction(step.base.top ** _times(step), step.base.bottom)


@rule("power-divides-by-the-index", Power)
def power_divides_by_the_index(step: Power) -> list[Number] | None:
    if not _times(step) or step.base.form != "whole":
        return None
    root = exact_root(step.base.value, _times(step))
    return [number(each) for each in (step.base.value / _times(step), root) if each and each.denominator == 1]


@rule("minus-in-front-is-raised-too", NegatedPower)
def minus_in_front_is_raised_too(step: NegatedPower) -> Number | None:
    return like((-step.base.value) ** step.index.top, step.base) if _times(Power(step.base, step.index)) else None


@rule("power-keeps-the-minus", Power)
def power_keeps_the_minus(step: Power) -> Number | None:
    return like(-(abs(step.base.value) ** _times(step)), step.base) if step.base.value < 0 and _times(step) else None
