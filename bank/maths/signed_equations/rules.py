"""Beliefs about negative numbers and fractions in equations."""

from fractions import Fraction

from core.maths.algebra import total
from core.maths.answers import Equation, Solution
from core.maths.mind import Mind, rule
from core.maths.numbers import in_lowest_terms, like
from core.maths.steps.equations import ClearFraction, Isolate, Move


def _last(step: Move) -> Fraction | None:
    """The solution, if this move leaves the letter alone."""
    now = step.sound(Mind())
    alone = now.sign == "=" and len(now.left.terms) == 1 and now.left.coefficient(1) == 1 and not now.right.unknowns
    return now.right.coefficient(0) if alone else None


def _leaving(step: Move, right: Fraction) -> Equation:
    return Equation(total(step.equation.left, -step.term).collected, step.equation.sign, total(right))


@rule("other-side-loses-its-minus", Move)
def other_side_loses_its_minus(step: Move) -> Equation | None:
    right = step.equation.right
    if step.term.letters or right.unknowns or right.coefficient(0) >= 0:
        return None
    return _leaving(step, -right.coefficient(0) - step.term.coefficient)


@rule("solution-is-never-negative", Move, Isolate, broad=True)
def solution_is_never_negative(step: Move | Isolate) -> Equation | Solution | None:
    if isinstance(step, Isolate):
        return step.giving(like(abs(step.value.value / step.coefficient.value), step.value))
    return _leaving(step, -value) if (value := _last(step)) and value < 0 else None


@rule("minus-is-carried-to-the-answer", Move, broad=True)
def minus_is_carried_to_the_answer(step: Move) -> Equation | None:
    return _leaving(step, -value) if (value := _last(step)) and value > 0 > step.term.coefficient else None


@rule("coefficient-is-added", Isolate, broad=True)
def coefficient_is_added(step: Isolate) -> Solution:
    return step.giving(like(step.value.value + step.coefficient.value, step.value), step.sign)


@rule("fraction-coefficient-half-undone", Isolate, ClearFraction)
def fraction_coefficient_half_undone(step: Isolate | ClearFraction) -> list[Solution] | Equation | None:
    if isinstance(step, ClearFraction):
        simple = len(step.top.terms) == 1 and step.top.coefficient(1) > 1 and not step.bottom.unknowns
        return Equation(step.top, step.sign, step.other) if simple else None
    by, value = step.coefficient, step.value.value
    if by.form != "fraction" or abs(by.top) == 1:
        return None
    return [step.giving(in_lowest_terms(each)) for each in (value * by.bottom, value / by.top)]


@rule("divisor-is-divided-by-other-side", ClearFraction, broad=True)
def divisor_is_divided_by_other_side(step: ClearFraction) -> Equation | None:
    if step.bottom.unknowns or step.other.unknowns or len(step.top.terms) > 1:
        return None
    return Equation(step.top, step.sign, total(step.bottom.coefficient(0) / step.other.coefficient(0)))
