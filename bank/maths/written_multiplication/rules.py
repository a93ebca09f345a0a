"""Beliefs about multiplying whole numbers."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.steps.arithmetic import Multiply


def _factors(step: Multiply) -> tuple[int, int]:
    """The larger first. Both are 0 unless they are positive whole numbers."""
    if not all(each.form == "whole" and each.value > 0 for each in (step.a, step.b)):
        return 0, 0
    return max(step.a.whole, step.b.whole), min(step.a.whole, step.b.whole)


def _short(step: Multiply) -> tuple[list[int], int] | None:
    """The digits of a longer number, and the one digit that multiplies it. Table facts are recalled instead."""
    long, by = _factors(step)
    return ([int(each) for each in str(long)], by) if 1 < by < 10 and long > 12 else None


def _read(digits: list[int]) -> int:
    return int("".join(map(str, digits)))


def _zeros(whole: int) -> int:
    return len(str(whole)) - len(str(whole).rstrip("0"))


@rule("no-placeholder-zero", Multiply)
def no_placeholder_zero(step: Multiply) -> list[int] | None:
    long, short = _factors(step)
    if short < 10:
        return None
    layouts = [(long, short), (short, long)] if len(str(long)) == len(str(short)) else [(long, short)]
    return [top * sum(map(int, str(bottom))) for top, bottom in layouts]


@rule("multiply-matching-columns", Multiply)
def multiply_matching_columns(step: Multiply) -> list[int] | None:
    long, short = _factors(step)
    if not (short > 10 and long < 100 and long % 10 and short % 10):
        return None
    tens, ones = (long // 10) * (short // 10), (long % 10) * (short % 10)
    return [100 * tens + ones, 10 * tens + ones]


@rule("times-carry-is-dropped", Multiply)
def times_carry_is_dropped(step: Multiply) -> int | None:
    if not (found := _short(step)):
        return None
    (first, *rest), by = found
    return _read([first * by, *(each * by % 10 for each in rest)])


@rule("carry-added-before-multiplying", Multiply)
def carry_added_before_multiplying(step: Multiply) -> int | None:
    if not (found := _short(step)):
        return None
    ((first, *rest), by), carry, digits = found, 0, list[int]()
    for each in reversed(rest):
        carry, digit = divmod((each + carry) * by, 10)
        digits.insert(0, digit)
    return _read([(first + carry) * by, *digits])


@rule("products-side-by-side", Multiply)
def products_side_by_side(step: Multiply) -> int | None:
    return _read([each * found[1] for each in found[0]]) if (found := _short(step)) else None


@rule("only-one-part-is-multiplied", Multiply)
def only_one_part_is_multiplied(step: Multiply) -> list[int] | None:
    long, by = _factors(step)
    if 10 < by < 100 and by % 10:
        return [long * (by - by % 10) + by % 10]
    if not (_short(step) and (ones := long % 10)):
        return None
    return [long - ones + ones * by, (long - ones) * by + ones]


@rule("product-zero-counts-as-placeholder", Multiply)
def product_zero_counts_as_placeholder(step: Multiply) -> int | None:
    a, b = _factors(step)
    if not (a and (zeros := _zeros(a) + _zeros(b))):
        return None
    fact = a * b // 10**zeros
    return int(str(fact) + "0" * (zeros - _zeros(fact)))


@rule("zeros-of-one-factor-only", Multiply)
def zeros_of_one_factor_only(step: Multiply) -> Fraction | None:
    a, b = _factors(step)
    return Fraction(a * b, 10 ** min(_zeros(a), _zeros(b))) if a else None


@rule("times-zero-changes-nothing", Multiply)
def times_zero_changes_nothing(step: Multiply) -> Fraction | int | None:
    if not (step.a.value and step.b.value):
        return step.a.value or step.b.value
    if not (found := _short(step)):
        return None
    digits, by = found
    return _read([each or 1 for each in digits]) * by if digits[-1] else None
