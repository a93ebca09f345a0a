"""Beliefs about percentages of an amount."""

from collections.abc import Callable
from fractions import Fraction

from core.maths.mind import rule
from core.maths.steps.applying import CHANGES, Formula
from core.maths.steps.arithmetic import Multiply, Of


def _percent_of(step: Multiply) -> tuple[Fraction, Fraction] | None:
    """The number before the percent sign, and the amount."""
    return (step.a.value * 100, step.b.value) if step.a.form == "percent" != step.b.form else None


def _with_part(step: Multiply | Formula, parts: Callable[[Fraction, Fraction], list[Fraction]]) -> list[Fraction]:
    """A part that is found wrongly is still added on in an increase, and taken off in a decrease."""
    if isinstance(step, Multiply):
        return parts(*found) if (found := _percent_of(step)) else []
    if step.name not in CHANGES:
        return []
    amount, by = step.values
    return [amount + CHANGES[step.name] * each for each in parts(by * 100, amount)]


@rule("divide-by-the-percentage", Multiply, Formula)
def divide_by_the_percentage(step: Multiply | Formula) -> list[Fraction]:
    return _with_part(step, lambda hundredths, amount: [amount / hundredths])


@rule("stop-at-ten-or-one-percent", Multiply, Formula)
def stop_at_ten_or_one_percent(step: Multiply | Formula) -> list[Fraction]:
    return _with_part(step, lambda hundredths, amount: [] if hundredths in (1, 10) else [amount / 10, amount / 100])


@rule("percent-of-in-tenths", Multiply)
def percent_of_in_tenths(step: Multiply) -> Fraction | None:
    return found[0] * found[1] / 10 if (found := _percent_of(step)) else None


@rule("percent-of-without-the-hundred", Multiply)
def percent_of_without_the_hundred(step: Multiply) -> Fraction | None:
    return found[0] * found[1] if (found := _percent_of(step)) else None


@rule("percentage-is-the-amount", Of)
def percentage_is_the_amount(step: Of) -> Fraction | None:
    return found[0] if (found := _percent_of(step)) else None


@rule("percent-of-by-adding-or-taking", Of)
def percent_of_by_adding_or_taking(step: Of) -> list[Fraction] | None:
    if not (found := _percent_of(step)):
        return None
    hundredths, amount = found
    return [each for each in (amount + hundredths, amount - hundredths) if each > 0]


@rule("percent-of-gives-what-is-left", Of)
def percent_of_gives_what_is_left(step: Of) -> Fraction | None:
    return step.b.value * (1 - step.a.value) if _percent_of(step) and step.a.value < 1 else None
