"""Beliefs about equations with several steps."""

from core.maths.algebra import linear, total
from core.maths.answers import Equation, Solution
from core.maths.mind import rule
from core.maths.numbers import like
from core.maths.steps.equations import Isolate, Move


def _number_off_left(step: Move) -> bool:
    """The equation is mx + c = a, and c is to go."""
    return not (step.term.letters or step.equation.right.unknowns)


@rule("coefficient-is-left-in-answer", Isolate, broad=True)
def coefficient_is_left_in_answer(step: Isolate) -> Solution:
    return step.giving(step.value, step.sign)


@rule("term-leaves-one-side-only", Move, broad=True)
def term_leaves_one_side_only(step: Move) -> Equation:
    left, sign, right = step.equation.left, step.equation.sign, step.equation.right
    if step.term.letters:
        return Equation(left, sign, total(right, -step.term).collected)
    return Equation(total(left, -step.term).collected, sign, right)


@rule("letter-term-crosses-with-same-sign", Move)
def letter_term_crosses_with_same_sign(step: Move) -> Equation | None:
    if not step.term.letters:
        return None
    was = step.equation
    return Equation(total(was.left, step.term).collected, was.sign, total(was.right, -step.term).collected)


@rule("undoing-in-the-same-order", Move)
def undoing_in_the_same_order(step: Move) -> Equation | None:
    was, front = step.equation, step.equation.left.coefficient(1)
    if not _number_off_left(step) or front in (0, 1) or (front < 0 and was.sign != "="):
        return None
    return Equation(
        linear(1, was.left.unknowns[0], 0), was.sign, total(was.right.coefficient(0) / front, -step.term).collected
    )


@rule("other-side-is-put-in", Move, broad=True)
def other_side_is_put_in(step: Move) -> Equation | None:
    was = step.equation
    if not _number_off_left(step) or was.left.coefficient(1) in (0, 1):
        return None
    result = was.left.coefficient(1) * was.right.coefficient(0) + step.term.coefficient
    return Equation(linear(1, was.left.unknowns[0], 0), was.sign, total(result))


@rule("coefficient-loses-its-minus", Isolate)
def coefficient_loses_its_minus(step: Isolate) -> Solution | None:
    if step.coefficient.value > 0:
        return None
    return step.giving(like(step.value.value / -step.coefficient.value, step.value), step.sign)
