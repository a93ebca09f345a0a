"""Beliefs about finding the whole or the percentage."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.numbers import Number, number, percent
from core.maths.steps.applying import Formula

_BEFORE = {"before an increase": 1, "before a decrease": -1}


@rule("undo-with-the-same-percentage", Formula)
def undo_with_the_same_percentage(step: Formula) -> Fraction | None:
    return step.values[0] * (1 - _BEFORE[step.name] * step.values[1]) if step.name in _BEFORE else None


@rule("apply-the-change-again", Formula)
def apply_the_change_again(step: Formula) -> Fraction | None:
    return step.values[0] * (1 + _BEFORE[step.name] * step.values[1]) if step.name in _BEFORE else None


@rule("every-percent-problem-multiplies", Formula)
def every_percent_problem_multiplies(step: Formula) -> Number | None:
    if step.name == "as a percent":
        return percent(step.values[0] * step.values[1] / 100)
    return number(step.values[0] * step.values[1]) if step.name == "whole from part" else None


@rule("whole-over-part", Formula)
def whole_over_part(step: Formula) -> list[Number] | None:
    if step.name != "as a percent":
        return None
    part, whole = step.values
    return [percent(whole / part * 100), percent(whole / part)]


@rule("part-is-the-percentage", Formula)
def part_is_the_percentage(step: Formula) -> Number | None:
    return percent(step.values[0]) if step.name == "as a percent" else None


@rule("share-is-already-a-percentage", Formula)
def share_is_already_a_percentage(step: Formula) -> Number | None:
    return percent(step.values[0] / step.values[1]) if step.name == "as a percent" else None
