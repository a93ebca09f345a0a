"""Beliefs about calculating with mixed numbers."""

import math
from fractions import Fraction

from core.maths.mind import Mind, rule
from core.maths.numbers import Number, in_lowest_terms, mixed
from core.maths.steps.arithmetic import (
    Add,
    Convert,
    Divide,
    Multiply,
    Pair,
    Subtract,
)


def _with_mixed(step: Pair) -> bool:
    forms = {step.a.form, step.b.form}
    return "mixed" in forms and forms <= {"mixed", "whole", "fraction"} and min(step.a.value, step.b.value) > 0


def _short_of_pieces(step: Subtract) -> bool:
    forms = {step.a.form, step.b.form}
    written = step.a.form in ("mixed", "whole") and step.b.is_fraction and "decimal" not in forms
    return written and step.a.value > step.b.value > 0 and step.a.value % 1 < step.b.value % 1


def _as_mixed(value: Fraction) -> Number:
    return Convert(in_lowest_terms(value), "mixed").sound(Mind())


@rule("smaller-fraction-from-larger", Subtract)
def smaller_fraction_from_larger(step: Subtract) -> Number | None:
    if not _short_of_pieces(step):
        return None
    return _as_mixed(step.a.whole - step.b.whole + step.b.value % 1 - step.a.value % 1)


@rule("borrow-ten-pieces", Subtract)
def borrow_ten_pieces(step: Subtract) -> Number | None:
    if not _short_of_pieces(step):
        return None
    common = math.lcm(step.a.bottom, step.b.bottom)
    return _as_mixed(step.a.value - 1 + Fraction(10, common) - step.b.value)


@rule("borrow-and-keep-the-whole", Subtract)
def borrow_and_keep_the_whole(step: Subtract) -> Number | None:
    return _as_mixed(step.a.value + 1 - step.b.value) if _short_of_pieces(step) else None


@rule("mixed-numbers-column-by-column", Add, Subtract)
def mixed_numbers_column_by_column(step: Pair) -> Number | None:
    a, b = step.a, step.b
    if not _with_mixed(step) or not (a.is_fraction and b.is_fraction):
        return None
    first, second = (each.whole if each.form == "mixed" else 0 for each in (a, b))
    if isinstance(step, Add):
        return mixed(first + second, a.top + b.top, a.bottom + b.bottom)
    return mixed(first - second, abs(a.top - b.top), abs(a.bottom - b.bottom))


@rule("wholes-with-wholes-parts-with-parts", Multiply, Divide)
def wholes_with_wholes_parts_with_parts(step: Pair) -> Number | None:
    a, b = step.a, step.b
    if not _with_mixed(step) or not a.form == b.form == "mixed":
        return None
    if isinstance(step, Multiply):
        return _as_mixed(a.whole * b.whole + (a.value % 1) * (b.value % 1))
    return _as_mixed(Fraction(a.whole, b.whole) + (a.value % 1) / (b.value % 1))


@rule("scale-one-part-of-a-mixed-number", Multiply, Divide)
def scale_one_part_of_a_mixed_number(step: Pair) -> list[Number] | None:
    times = isinstance(step, Multiply)
    amount, by = (step.b, step.a) if times and step.b.form == "mixed" else (step.a, step.b)
    if not _with_mixed(step) or amount.form != "mixed" or by.form == "mixed":
        return None
    factor, part = by.value if times else 1 / by.value, amount.value % 1
    return [_as_mixed(amount.whole * factor + part), _as_mixed(amount.whole + part * factor)]
