"""Beliefs about powers and roots of decimals, fractions and negative numbers."""

from fractions import Fraction

from core.maths.algebra import exact_root
from core.maths.mind import rule
from core.maths.numbers import Number, fraction, like, mixed
from core.maths.steps.arithmetic import Power, Root


def _times(step: Power) -> int:
    """The index, if it is a small whole number from 2 up, and otherwise 0."""
    return step.index.top if step.index.form == "whole" and 2 <= step.index.top <= 9 else 0


@rule("power-of-each-part", Power)
def power_of_each_part(step: Power) -> Fraction | Number | None:
    base, times = step.base, _times(step)
    if not times or base.value < 1:
        return None
    if base.form == "mixed":
        return mixed(base.whole**times, base.top**times, base.bottom**times)
    tail = str((base.digits % 10**base.places) ** times).zfill(base.places)
    return Fraction(f"{base.whole**times}.{tail}") if base.form == "decimal" else None


@rule("power-leaves-the-zeros", Power, Root)
def power_leaves_the_zeros(step: Power | Root) -> Fraction | None:
    it = step.base if isinstance(step, Power) else step.of
    if it.form not in ("whole", "decimal") or it.value <= 0 or (figures := int(str(it.digits).rstrip("0"))) == 1:
        return None
    if isinstance(step, Root) and not it.places:
        return None
    found = figures ** _times(step) if isinstance(step, Power) else exact_root(Fraction(figures), step.index)
    if not found or (isinstance(step, Power) and not _times(step)) or (it.places and it.value > 1):
        return None
    return Fraction(found) * it.value / figures


@rule("every-power-is-positive", Power)
def every_power_is_positive(step: Power) -> Number | None:
    return like(abs(step.base.value) ** _times(step), step.base) if step.base.value < 0 and _times(step) else None


@rule("power-of-the-bottom-only", Power)
def power_of_the_bottom_only(step: Power) -> Number | None:
    if not _times(step) or step.base.form != "fraction":
        return None
    return fraction(step.base.top, step.base.bottom ** _times(step))


@rule("root-of-one-part", Root)
def root_of_one_part(step: Root) -> list[Number] | None:
    it = step.of
    top, bottom = (exact_root(Fraction(each), step.index) for each in (it.top, it.bottom))
    if it.form != "fraction" or not (top and bottom):
        return None
    return [fraction(int(top), it.bottom), fraction(it.top, int(bottom))]


@rule("root-ignores-the-point", Root)
def root_ignores_the_point(step: Root) -> Fraction | None:
    return exact_root(Fraction(step.of.digits), step.index) if step.of.places and step.of.value > 0 else None
