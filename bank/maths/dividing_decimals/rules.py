"""Beliefs about dividing decimals, and about powers of ten."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.numbers import Number, decimal_places
from core.maths.steps.arithmetic import Divide, Multiply, Pair


def _plain(step: Pair) -> bool:
    return {step.a.form, step.b.form} <= {"whole", "decimal"}


def _moved(step: Divide, places: int) -> Fraction | None:
    """The quotient, with its digits that many places to the left."""
    return step.a.value / step.b.value * Fraction(10) ** places if _plain(step) else None


def _tens(it: Number) -> int:
    """Its zeros, if it is 10, 100, 1000 and so on."""
    return len(str(it)) - 1 if str(it).rstrip("0") == "1" else 0


@rule("quotient-ignores-the-points", Divide)
def quotient_ignores_the_points(step: Divide) -> Fraction | None:
    return _moved(step, step.a.places - step.b.places)


@rule("only-the-divisor-is-scaled", Divide)
def only_the_divisor_is_scaled(step: Divide) -> Fraction | None:
    return _moved(step, -step.b.places)


@rule("quotient-counts-the-decimal-places", Divide)
def quotient_counts_the_decimal_places(step: Divide) -> Fraction | None:
    if not _plain(step):
        return None
    size = Fraction(step.a.digits, step.b.digits) / Fraction(10) ** (step.a.places + step.b.places)
    return size if step.a.value * step.b.value > 0 else -size


@rule("quotient-is-scaled-up-again", Divide)
def quotient_is_scaled_up_again(step: Divide) -> Fraction | None:
    return _moved(step, step.b.places)


@rule("divide-each-side-of-the-point", Divide)
def divide_each_side_of_the_point(step: Divide) -> Fraction | None:
    a, b = step.a, step.b
    if not (_plain(step) and a.places and a.value > 0 and b.value > 1):
        return None
    tail, by = (int(str(each).rpartition(".")[2]) for each in (a, b))
    return None if a.whole % b.whole or tail % by else Fraction(f"{a.whole // b.whole}.{tail // by}")


@rule("extra-digits-push-the-point", Divide)
def extra_digits_push_the_point(step: Divide) -> Fraction | None:
    if not (step.a.form == "decimal" and step.b.form == "whole") or _tens(step.b):
        return None
    return _moved(step, -(decimal_places(step.a.digits / step.b.value) or 0))


@rule("dividing-by-ten-removes-a-zero", Divide)
def dividing_by_ten_removes_a_zero(step: Divide) -> Fraction | None:
    text, zeros = str(step.a), _tens(step.b)
    if not (_plain(step) and step.a.value > 0 and zeros and "0" in text[1:]):
        return None
    return Fraction("0" + text[::-1].replace("0", "", zeros)[::-1] + "0" * ("." in text))


@rule("power-of-ten-places-miscounted", Multiply, Divide)
def power_of_ten_places_miscounted(step: Pair) -> list[Fraction] | None:
    """One move for each digit of it, or one move whatever it is."""
    it, by = (step.b, step.a) if isinstance(step, Multiply) and not _tens(step.b) else (step.a, step.b)
    if not (_plain(step) and (zeros := _tens(by))):
        return None
    way = 1 if isinstance(step, Multiply) else -1
    return [it.value * Fraction(10) ** (way * moves) for moves in (zeros + 1, 1)]
