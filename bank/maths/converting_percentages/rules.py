"""Beliefs about converting to and from percentages."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.numbers import Number, in_lowest_terms, number, percent
from core.maths.steps.arithmetic import Convert, Of


def _from_percent(step: Convert) -> bool:
    return step.of.form == "percent" and step.to in ("decimal", "fraction", "lowest")


def _fraction_to_percent(step: Convert) -> bool:
    return step.to == "percent" and step.of.form == "fraction" and step.of.value > 0


def _as_if_out_of(step: Convert, whole: int) -> Number | None:
    if _from_percent(step):
        value = step.of.value * 100 / whole
        return number(value) if step.to == "decimal" else in_lowest_terms(value)
    return percent(step.of.value * whole) if step.to == "percent" and step.of.form != "percent" else None


@rule("percent-sign-is-only-a-label", Convert)
def percent_sign_is_only_a_label(step: Convert) -> Number | None:
    return _as_if_out_of(step, 1)


@rule("percent-is-out-of-ten", Convert)
def percent_is_out_of_ten(step: Convert) -> Number | None:
    return _as_if_out_of(step, 10)


@rule("percent-moves-three-places", Convert, Of)
def percent_moves_three_places(step: Convert | Of) -> Number | None:
    if isinstance(step, Of):
        return number(step.a.value * step.b.value / 10) if step.a.form == "percent" != step.b.form else None
    return _as_if_out_of(step, 1000)


@rule("percent-is-the-digits-after-the-point", Convert)
def percent_is_the_digits_after_the_point(step: Convert) -> Number | None:
    it, hundredths = step.of, step.of.value * 100
    if _from_percent(step) and step.to == "decimal" and hundredths > 0:
        return number(Fraction(f"0.{number(hundredths).digits}"))
    return percent(it.digits) if step.to == "percent" and it.form == "decimal" and it.value > 0 else None


@rule("top-is-the-percentage", Convert)
def top_is_the_percentage(step: Convert) -> Number | None:
    return percent(step.of.top) if _fraction_to_percent(step) else None


@rule("bottom-is-the-percentage", Convert)
def bottom_is_the_percentage(step: Convert) -> Number | None:
    if _from_percent(step) and step.to != "decimal":
        return in_lowest_terms(1 / (step.of.value * 100))
    return percent(step.of.bottom) if _fraction_to_percent(step) else None


@rule("percentage-joins-top-and-bottom", Convert)
def percentage_joins_top_and_bottom(step: Convert) -> Number | None:
    return percent(int(f"{step.of.top}{step.of.bottom}")) if _fraction_to_percent(step) else None


@rule("percent-moves-the-wrong-way", Convert)
def percent_moves_the_wrong_way(step: Convert) -> Number | None:
    if _from_percent(step):
        return number(step.of.value * 10_000) if step.to == "decimal" else None
    return percent(step.of.value / 100) if step.to == "percent" and step.of.form == "decimal" else None
