"""Beliefs about subtracting across zero and below it."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.numbers import Number, like
from core.maths.steps.arithmetic import Subtract


def _crosses(step: Subtract) -> bool:
    return 0 < step.a.value < step.b.value


def _whole(step: Subtract) -> bool:
    return step.a.form == step.b.form == "whole"


@rule("counts-the-starting-number", Subtract)
def counts_the_starting_number(step: Subtract) -> Fraction | None:
    """Only a short move that ends below zero is still counted out at this age."""
    counted = _whole(step) and 1 < step.b.value <= 12 and step.a.value < step.b.value
    return step.a.value - step.b.value + 1 if counted else None


@rule("below-zero-adds-the-sizes", Subtract)
def below_zero_adds_the_sizes(step: Subtract) -> Number | None:
    return like(-step.a.value - step.b.value, step.a, step.b) if _crosses(step) else None


@rule("subtraction-stops-at-zero", Subtract)
def subtraction_stops_at_zero(step: Subtract) -> int | None:
    return 0 if _crosses(step) else None


@rule("columns-work-below-zero", Subtract)
def columns_work_below_zero(step: Subtract) -> int | None:
    if not (_whole(step) and _crosses(step)):
        return None
    columns = zip(str(step.a).zfill(len(str(step.b))), str(step.b), strict=True)
    return -int("".join(str(abs(int(top) - int(bottom))) for top, bottom in columns))


@rule("two-minuses-give-one-on-the-answer", Subtract)
def two_minuses_give_one_on_the_answer(step: Subtract) -> Number | None:
    return like(-abs(step.a.value + step.b.value), step.a, step.b) if step.b.value < 0 < step.a.value else None
