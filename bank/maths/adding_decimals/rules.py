"""Beliefs about adding and subtracting decimals."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.numbers import Number
from core.maths.steps.arithmetic import Add, Pair, Subtract


def _decimals(step: Pair) -> bool:
    forms = {step.a.form, step.b.form}
    ordered = isinstance(step, Add) or step.a.value > step.b.value
    return "decimal" in forms and forms <= {"whole", "decimal"} and min(step.a.value, step.b.value) > 0 and ordered


def _combined(step: Pair, a: Fraction | int, b: Fraction | int) -> Fraction:
    return Fraction(a + b if isinstance(step, Add) else a - b)


def _tail(it: Number) -> str:
    return str(it).partition(".")[2]


def _scale(step: Pair) -> Fraction:
    return Fraction(10) ** max(step.a.places, step.b.places)


@rule("line-up-the-last-digits", Add, Subtract)
def line_up_the_last_digits(step: Pair) -> list[Fraction] | None:
    """The point is copied from either number."""
    if not _decimals(step) or step.a.places == step.b.places:
        return None
    digits = abs(_combined(step, step.a.digits, step.b.digits))
    return [digits / Fraction(10) ** each for each in sorted({step.a.places, step.b.places} - {0}, reverse=True)]


@rule("point-separates-two-sums", Add, Subtract)
def point_separates_two_sums(step: Pair) -> Fraction | None:
    a, b = step.a, step.b
    if not (_decimals(step) and a.places and b.places):
        return None
    tail = str(abs(_combined(step, int(_tail(a)), int(_tail(b))))).zfill(min(a.places, b.places))
    return Fraction(f"{_combined(step, a.whole, b.whole)}.{tail}")


@rule("spare-decimal-digits-come-down", Subtract)
def spare_decimal_digits_come_down(step: Subtract) -> Fraction | None:
    if not _decimals(step):
        return None
    spare = step.b.value % Fraction(10) ** -step.a.places
    return step.a.value - (step.b.value - spare) + spare


@rule("decimal-digits-are-joined", Add)
def decimal_digits_are_joined(step: Add) -> list[Fraction] | None:
    if not (_decimals(step) and 0 < min(step.a.places, step.b.places) < max(step.a.places, step.b.places)):
        return None
    short, long = sorted((_tail(step.a), _tail(step.b)), key=len)
    tails = dict.fromkeys((long + short, _tail(step.a) + _tail(step.b)))
    return [Fraction(f"{step.a.whole + step.b.whole}.{each}") for each in tails]


@rule("sum-counts-the-decimal-places", Add, Subtract)
def sum_counts_the_decimal_places(step: Pair) -> Fraction | None:
    if not _decimals(step):
        return None
    return _combined(step, step.a.value, step.b.value) / Fraction(10) ** min(step.a.places, step.b.places)


@rule("sum-loses-its-point", Add, Subtract)
def sum_loses_its_point(step: Pair) -> Fraction | None:
    return _combined(step, step.a.value, step.b.value) * _scale(step) if _decimals(step) else None


@rule("sum-skips-placeholder-zeros", Add, Subtract)
def sum_skips_placeholder_zeros(step: Pair) -> Fraction | None:
    if not _decimals(step):
        return None
    result = _combined(step, *(Fraction(f"{each.whole}.{_tail(each).lstrip('0')}0") for each in (step.a, step.b)))
    return result if result >= 0 else None
