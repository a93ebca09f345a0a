"""Beliefs about subtracting in columns, with whole numbers or decimals."""

from collections.abc import Callable
from fractions import Fraction

from core.maths.mind import rule
from core.maths.steps.arithmetic import Subtract


def _columns(step: Subtract) -> list[tuple[int, int]]:
    """From the right. There are none unless it can be set out in columns."""
    a, b = step.a, step.b
    if not ({a.form, b.form} <= {"whole", "decimal"} and a.value > b.value > 0):
        return []
    top, bottom = (str(int(each.value * 10 ** max(a.places, b.places))) for each in (a, b))
    return [(int(over), int(under)) for over, under in zip(top, bottom.zfill(len(top)), strict=True)][::-1]


def _read(step: Subtract, digits: list[int]) -> Fraction | None:
    if not digits or not all(0 <= each <= 9 for each in digits):
        return None
    return Fraction(int("".join(map(str, reversed(digits)))), 10 ** max(step.a.places, step.b.places))


def _borrowing(step: Subtract, pays: Callable[[int, int], bool]) -> Fraction | None:
    """`pays` says whether a column goes down by one, from its top digit and how many borrows came before."""
    digits, owed, borrows = [], False, 0
    for top, bottom in _columns(step):
        left = top - (owed and pays(top, borrows)) - bottom
        borrows += owed
        owed = left < 0
        digits.append(left % 10)
    return _read(step, digits)


@rule("smaller-digit-from-larger", Subtract)
def smaller_digit_from_larger(step: Subtract) -> Fraction | None:
    return _read(step, [abs(top - bottom) for top, bottom in _columns(step)])


@rule("borrow-without-paying", Subtract)
def borrow_without_paying(step: Subtract) -> list[Fraction | None]:
    never, only_later = _borrowing(step, lambda *_: False), _borrowing(step, lambda _, before: before > 0)
    return list(dict.fromkeys((never, only_later)))


@rule("borrowing-skips-the-zero", Subtract)
def borrowing_skips_the_zero(step: Subtract) -> Fraction | None:
    digits, owed = [], False
    for top, bottom in _columns(step):
        skipped = owed and not top
        left = top - (owed and not skipped) - bottom
        owed = skipped or left < 0
        digits.append(left % 10)
    return _read(step, digits)


@rule("zero-turns-to-nine-for-free", Subtract)
def zero_turns_to_nine_for_free(step: Subtract) -> Fraction | None:
    digits, owed = [], False
    for top, bottom in _columns(step):
        left = (top - owed) % 10 - bottom
        owed = left < 0
        digits.append(left % 10)
    return _read(step, digits)


@rule("too-few-leaves-zero", Subtract)
def too_few_leaves_zero(step: Subtract) -> Fraction | None:
    return _read(step, [max(0, top - bottom) for top, bottom in _columns(step)])


@rule("lone-digits-are-left-out", Subtract)
def lone_digits_are_left_out(step: Subtract) -> Fraction | None:
    if not (_columns(step) and step.a.form == step.b.form == "whole" and step.a.value > 20):
        return None
    return (step.a.value - step.b.value) % Fraction(10) ** len(str(step.b))


@rule("adjusts-the-wrong-way", Subtract)
def adjusts_the_wrong_way(step: Subtract) -> Fraction | None:
    extra = -step.b.value % 10
    if not (_columns(step) and step.b.form == "whole" and extra in (1, 2) and step.b.value > 10):
        return None
    left = step.a.value - (step.b.value + extra) - extra
    return left if left >= 0 else None
