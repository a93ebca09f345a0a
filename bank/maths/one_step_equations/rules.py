"""Beliefs about one-step equations."""

from core.maths.algebra import Sum, total
from core.maths.answers import Equation, Solution
from core.maths.mind import rule
from core.maths.numbers import like
from core.maths.steps.equations import Isolate, Move


def _moved(step: Move, right: Sum) -> Equation:
    """The term has gone from the left, and this is the holder's right side."""
    return Equation(total(step.equation.left, -step.term).collected, step.equation.sign, right.collected)


@rule("number-crosses-with-same-sign", Move)
def number_crosses_with_same_sign(step: Move) -> Equation | None:
    return None if step.term.letters else _moved(step, total(step.equation.right, step.term))


@rule("moved-number-subtracts-backwards", Move, broad=True)
def moved_number_subtracts_backwards(step: Move) -> Equation | None:
    if step.term.letters or step.term.coefficient < 0 or step.equation.right.unknowns:
        return None
    return _moved(step, total(step.term, -step.equation.right))


@rule("adding-is-undone-by-scaling", Move, broad=True)
def adding_is_undone_by_scaling(step: Move) -> list[Equation] | None:
    if step.term.letters or (size := abs(step.term.coefficient)) == 1 or step.equation.left.coefficient(1) != 1:
        return None
    # Only a take-away is undone by multiplying, because both that and adding make a number bigger.
    scales = (1 / size, size) if step.term.coefficient < 0 else (1 / size,)
    return [_moved(step, step.equation.right * total(by)) for by in scales]


@rule("coefficient-is-undone-by-multiplying", Isolate, broad=True)
def coefficient_is_undone_by_multiplying(step: Isolate) -> Solution:
    return step.giving(like(step.value.value * step.coefficient.value, step.value))


@rule("coefficient-is-subtracted", Isolate, broad=True)
def coefficient_is_subtracted(step: Isolate) -> Solution:
    return step.giving(like(step.value.value - step.coefficient.value, step.value), step.sign)


@rule("coefficient-divided-by-other-side", Isolate, broad=True)
def coefficient_divided_by_other_side(step: Isolate) -> Solution:
    return step.giving(like(step.coefficient.value / step.value.value, step.value))
