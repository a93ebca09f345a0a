"""Beliefs about solving inequalities."""

from core.maths.answers import FLIPPED, Equation, Solution
from core.maths.mind import Mind, rule
from core.maths.steps.equations import ClearFraction, Isolate, Move, TurnRound

Last = Move | Isolate | ClearFraction | TurnRound


def _ending_with(step: Last, signs: dict[str, str]) -> Equation | Solution | None:
    """At the step that leaves the letter alone, the sound result with its sign exchanged."""
    right = step.sound(Mind())
    if right.sign == "=" or right.sign not in signs:
        return None
    if isinstance(right, Solution):
        return Solution(right.letter, signs[right.sign], right.values)
    alone = len(right.left.terms) == 1 and right.left.coefficient(1) == 1 and not right.right.unknowns
    return Equation(right.left, signs[right.sign], right.right) if alone else None


@rule("inequality-never-turns", Isolate, ClearFraction)
def inequality_never_turns(step: Isolate | ClearFraction) -> Solution | Equation | None:
    right = step.sound(Mind())
    if right.sign == step.sign:
        return None
    if isinstance(right, Solution):
        return Solution(right.letter, step.sign, right.values)
    return Equation(right.left, step.sign, right.right)


@rule("any-negative-turns-inequality", Isolate)
def any_negative_turns_inequality(step: Isolate) -> Equation | Solution | None:
    return _ending_with(step, FLIPPED) if step.value.value < 0 < step.coefficient.value else None


@rule("subtracting-turns-inequality", Move)
def subtracting_turns_inequality(step: Move) -> Equation | None:
    if step.equation.sign == "=" or step.term.coefficient < 0 or step.term.letters:
        return None
    right = step.sound(Mind())
    return Equation(right.left, FLIPPED[right.sign], right.right)


@rule("swapping-sides-keeps-inequality", TurnRound)
def swapping_sides_keeps_inequality(step: TurnRound) -> Equation | None:
    was = step.equation
    return None if was.sign == "=" else Equation(was.right, was.sign, was.left)


@rule("inequality-signs-mixed-up", Move, Isolate, ClearFraction, TurnRound, broad=True)
def inequality_signs_mixed_up(step: Last) -> Equation | Solution | None:
    return _ending_with(step, FLIPPED)


@rule("inequality-has-one-answer", Move, Isolate, ClearFraction, TurnRound)
def inequality_has_one_answer(step: Last) -> Equation | Solution | None:
    return _ending_with(step, dict.fromkeys("<>≤≥", "="))


@rule("or-equal-makes-no-difference", Move, Isolate, ClearFraction, TurnRound)
def or_equal_makes_no_difference(step: Last) -> Equation | Solution | None:
    return _ending_with(step, {"<": "≤", "≤": "<", ">": "≥", "≥": ">"})
