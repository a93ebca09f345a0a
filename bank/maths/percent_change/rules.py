"""Beliefs about percentage change."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.numbers import Number, number, percent
from core.maths.steps.applying import CHANGES, TWO_CHANGES, Formula, TwoChanges


def _change(step: Formula) -> tuple[Fraction, Fraction] | None:
    """The amount and the share that it changes by, which is negative for a decrease."""
    if step.name not in ("increase", "decrease"):
        return None
    amount, by = step.values
    return amount, by if step.name == "increase" else -by


@rule("percent-change-by-its-number", Formula)
def percent_change_by_its_number(step: Formula) -> Fraction | None:
    return found[0] + found[1] * 100 if (found := _change(step)) else None


@rule("change-is-the-new-amount", Formula)
def change_is_the_new_amount(step: Formula) -> Fraction | None:
    return found[0] * abs(found[1]) if (found := _change(step)) else None


@rule("multiplier-from-the-digits", Formula)
def multiplier_from_the_digits(step: Formula) -> Fraction | None:
    if not (found := _change(step)):
        return None
    amount, by = found
    share = Fraction(f"0.{number(abs(by) * 100).digits}")
    return amount * (1 + share if by > 0 else 1 - share)


@rule("decrease-by-dividing", Formula)
def decrease_by_dividing(step: Formula) -> Fraction | None:
    return step.values[0] / (1 + step.values[1]) if step.name == "decrease" else None


@rule("change-over-the-new-amount", Formula)
def change_over_the_new_amount(step: Formula) -> Number | None:
    if step.name != "percent change":
        return None
    old, new = step.values
    return percent(abs(new - old) / new * 100)


@rule("difference-is-the-percentage", Formula)
def difference_is_the_percentage(step: Formula) -> Number | None:
    return percent(abs(step.values[1] - step.values[0])) if step.name == "percent change" else None


@rule("new-over-old-is-the-change", Formula)
def new_over_old_is_the_change(step: Formula) -> Number | None:
    return percent(step.values[1] / step.values[0] * 100) if step.name == "percent change" else None


@rule("percent-changes-cancel", TwoChanges)
def percent_changes_cancel(step: TwoChanges) -> Fraction:
    """Both percentages are taken of the starting amount."""
    amount, *shares = step.values
    return amount * (1 + sum(CHANGES[way] * by for way, by in zip(TWO_CHANGES[step.name], shares, strict=True)))
