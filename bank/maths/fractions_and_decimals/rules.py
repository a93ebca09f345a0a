"""Beliefs about converting between fractions and decimals."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.numbers import Number, fraction, number, percent
from core.maths.steps.arithmetic import Convert


def _to_decimal(step: Convert) -> bool:
    """Also on the way to a percentage."""
    return step.to in ("decimal", "percent") and step.of.is_fraction and step.of.value > 0


def _to_fraction(step: Convert) -> bool:
    return step.to in ("fraction", "lowest", "mixed") and step.of.form == "decimal" and step.of.value > 0


def _after_the_point(step: Convert, digits: object) -> Number:
    value = Fraction(f"{step.of.whole if step.of.form == 'mixed' else 0}.{digits}")
    return percent(value * 100) if step.to == "percent" else number(value)


def _as_tenths_or_hundredths(step: Convert, digits: int) -> list[Number] | None:
    if not _to_decimal(step):
        return None
    hundredths = [f"0{digits}"] * (digits < 10 and step.to == "decimal")
    found = [_after_the_point(step, each) for each in (digits, *hundredths)]
    return found[:1] + [each for each in found[1:] if each.value != step.of.value]


@rule("top-goes-after-the-point", Convert)
def top_goes_after_the_point(step: Convert) -> list[Number] | None:
    return _as_tenths_or_hundredths(step, step.of.top)


@rule("bottom-goes-after-the-point", Convert)
def bottom_goes_after_the_point(step: Convert) -> list[Number] | None:
    if _to_fraction(step) and step.of.value < 1:
        return [fraction(1, step.of.digits)]
    return _as_tenths_or_hundredths(step, step.of.bottom)


@rule("fraction-bar-is-a-point", Convert)
def fraction_bar_is_a_point(step: Convert) -> Number | None:
    it = step.of
    if _to_fraction(step) and it.value > 1:
        return fraction(it.whole, it.digits % 10**it.places)
    if not _to_decimal(step) or it.form != "fraction":
        return None
    return (percent if step.to == "percent" else number)(Fraction(f"{it.top}.{it.bottom}"))


@rule("both-numbers-go-after-the-point", Convert)
def both_numbers_go_after_the_point(step: Convert) -> Number | None:
    it = step.of
    if _to_fraction(step) and it.places == 2 and 10 < it.digits < 100:
        return fraction(*divmod(it.digits, 10))
    return _after_the_point(step, f"{it.top}{it.bottom}") if _to_decimal(step) and step.to == "decimal" else None


@rule("divide-the-bottom-by-the-top", Convert)
def divide_the_bottom_by_the_top(step: Convert) -> Number | None:
    if step.of.form != "fraction" or step.to not in ("decimal", "percent"):
        return None
    return number(1 / step.of.value) if step.to == "decimal" else percent(100 / step.of.value)


@rule("one-bottom-for-every-decimal", Convert)
def one_bottom_for_every_decimal(step: Convert) -> list[Number] | None:
    if not _to_fraction(step):
        return None
    return [fraction(step.of.digits, 10), fraction(step.of.digits, 100)]
