"""Beliefs about adding in columns. Those about lining up apply to subtracting too."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.numbers import leading_place
from core.maths.steps.arithmetic import Add, Pair, Subtract


def _written(step: Pair) -> bool:
    plain = all(each.form in ("whole", "decimal") and each.value > 0 for each in (step.a, step.b))
    return plain and (isinstance(step, Add) or step.a.value > step.b.value)


def _whole(step: Pair) -> bool:
    return _written(step) and step.a.form == step.b.form == "whole"


def _combined(step: Pair, a: Fraction | int, b: Fraction | int) -> Fraction | int | None:
    return a + b if isinstance(step, Add) else a - b if a >= b else None


def _totals(step: Pair) -> tuple[list[int], int]:
    """Each column's total from the left, and what the digits are divided by to put the point back."""
    places = max(step.a.places, step.b.places)
    rows = [str(int(each.value * 10**places)) for each in (step.a, step.b)]
    top, bottom = (each.zfill(max(places + 1, *map(len, rows))) for each in rows)
    return [int(a) + int(b) for a, b in zip(top, bottom, strict=True)], 10**places


def _read(digits: list[int]) -> int:
    return int("".join(map(str, digits)))


@rule("carry-is-dropped", Add)
def carry_is_dropped(step: Add) -> list[Fraction] | None:
    if not _written(step):
        return None
    (first, *rest), scale = _totals(step)
    kept = [each % 10 for each in rest]
    return [Fraction(_read([lead, *kept]), scale) for lead in dict.fromkeys((first, first % 10))] if rest else None


@rule("column-totals-side-by-side", Add)
def column_totals_side_by_side(step: Add) -> int | None:
    return _read(_totals(step)[0]) if _whole(step) else None


@rule("line-up-from-the-left", Add, Subtract)
def line_up_from_the_left(step: Pair) -> Fraction | int | None:
    if not _whole(step):
        return None
    rows = str(step.a), str(step.b)
    return _combined(step, *(int(each.ljust(max(map(len, rows)), "0")) for each in rows))


@rule("carry-the-ones-digit", Add)
def carry_the_ones_digit(step: Add) -> int | None:
    if not _whole(step):
        return None
    (first, *rest), carry, digits = _totals(step)[0], 0, list[int]()
    for column in reversed(rest):
        digit, carry = divmod(column + carry, 10) if column + carry > 9 else (column + carry, 0)
        digits.insert(0, digit)
    return _read([first + carry, *digits])


@rule("one-digit-used-in-every-column", Add, Subtract)
def one_digit_used_in_every_column(step: Pair) -> Fraction | int | None:
    a, b = step.a, step.b
    if not (_written(step) and b.digits < 10 <= a.digits and bool(a.places) == bool(b.places)):
        return None
    digits = str(a.digits)[-a.places :]
    if isinstance(step, Subtract) and int(min(digits)) < b.digits:
        return None
    return _combined(step, a.value, Fraction(int(str(b.digits) * len(digits)), 10**a.places))


@rule("add-all-the-digits", Add)
def add_all_the_digits(step: Add) -> int | None:
    return sum(_totals(step)[0]) if _whole(step) else None


@rule("power-of-ten-in-the-wrong-column", Add, Subtract)
def power_of_ten_in_the_wrong_column(step: Pair) -> list[Fraction | int | None] | None:
    a, b = step.a.value, step.b.value
    if not (_written(step) and b >= 10 and b == 10 ** leading_place(b) and a > b and a > 100):
        return None
    return [_combined(step, a, each) for each in (b / 10, b * 10) if each < a]
