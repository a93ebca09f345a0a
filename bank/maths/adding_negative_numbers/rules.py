"""Beliefs about adding and subtracting negative numbers."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.numbers import Number, like
from core.maths.steps.arithmetic import Add, Pair, Subtract


def _move(step: Pair) -> Fraction:
    return step.b.value if isinstance(step, Add) else -step.b.value


def _signed(step: Pair) -> bool:
    return min(step.a.value, step.b.value) < 0


def _as(step: Pair, value: Fraction) -> Number:
    return like(value, step.a, step.b)


def _unsigned(step: Pair) -> Fraction:
    a, b = abs(step.a.value), abs(step.b.value)
    return a + b if isinstance(step, Add) else abs(a - b)


@rule("two-negatives-make-positive", Add, Subtract)
def two_negatives_make_positive(step: Pair) -> Number | None:
    return _as(step, -step.a.value - _move(step)) if step.a.value < 0 and _move(step) < 0 else None


@rule("subtracting-makes-smaller", Subtract)
def subtracting_makes_smaller(step: Subtract) -> Number | None:
    return _as(step, step.a.value + step.b.value) if step.b.value < 0 else None


@rule("adding-always-goes-up", Add)
def adding_always_goes_up(step: Add) -> Number | None:
    return _as(step, step.a.value - step.b.value) if step.b.value < 0 else None


@rule("number-signs-are-ignored", Add, Subtract)
def number_signs_are_ignored(step: Pair) -> Number | None:
    return _as(step, _unsigned(step)) if _signed(step) else None


@rule("minus-is-put-back-in-front", Add, Subtract)
def minus_is_put_back_in_front(step: Pair) -> Number | None:
    return _as(step, -abs(-step.a.value + _move(step))) if step.a.value < 0 else None


@rule("answers-are-never-negative", Add, Subtract)
def answers_are_never_negative(step: Pair) -> Number | None:
    return _as(step, abs(step.a.value + _move(step))) if _signed(step) else None


@rule("any-minus-makes-it-negative", Add, Subtract)
def any_minus_makes_it_negative(step: Pair) -> Number | None:
    return _as(step, -abs(step.a.value + _move(step))) if _signed(step) else None


@rule("two-negatives-cancel-out", Add, Subtract)
def two_negatives_cancel_out(step: Pair) -> list[Number] | None:
    if not (step.a.value < 0 and _move(step) < 0):
        return None
    gap = abs(step.a.value - _move(step))
    return [_as(step, gap), _as(step, -gap)]


@rule("every-minus-turns-to-plus", Subtract)
def every_minus_turns_to_plus(step: Subtract) -> Number | None:
    return _as(step, -step.a.value - step.b.value) if max(step.a.value, step.b.value) < 0 else None
