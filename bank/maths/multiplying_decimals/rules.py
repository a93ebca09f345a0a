"""Beliefs about multiplying decimals."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.numbers import Number, number
from core.maths.steps.arithmetic import Multiply, Power


def _digits(step: Multiply) -> int:
    """The product without points or signs. It is 0 unless there is a decimal to multiply."""
    forms = {step.a.form, step.b.form}
    return step.a.digits * step.b.digits if "decimal" in forms and forms <= {"whole", "decimal"} else 0


def _placed(step: Multiply, digits: int, places: int) -> Fraction:
    return digits / Fraction(10) ** places * (-1 if step.a.value * step.b.value < 0 else 1)


def _places(step: Multiply) -> int:
    return step.a.places + step.b.places


def _tail(it: Number) -> str:
    return str(it).partition(".")[2]


def _front_zeros(it: Number) -> int:
    return it.places - len(_tail(it).lstrip("0")) if it.value.denominator > 1 else 0


@rule("places-of-one-factor-only", Multiply, Power)
def places_of_one_factor_only(step: Multiply | Power) -> list[Fraction] | None:
    if isinstance(step, Power):
        repeated = step.base.places and step.index.value in (2, 3)
        return [step.base.value**step.index.top * 10 ** (step.base.places * (step.index.top - 1))] if repeated else None
    if not (_digits(step) and step.a.places and step.b.places):
        return None
    return [_placed(step, _digits(step), each) for each in sorted({step.a.places, step.b.places}, reverse=True)]


@rule("end-zero-dropped-before-the-point", Multiply)
def end_zero_dropped_before_the_point(step: Multiply) -> Fraction | None:
    return _placed(step, int(str(_digits(step)).rstrip("0")), _places(step)) if _digits(step) else None


@rule("product-loses-its-point", Multiply)
def product_loses_its_point(step: Multiply) -> Fraction | None:
    return _placed(step, _digits(step), 0) if _digits(step) else None


@rule("multiply-each-side-of-the-point", Multiply)
def multiply_each_side_of_the_point(step: Multiply) -> Fraction | None:
    a, b = step.a, step.b
    if not _digits(step) or min(a.value, b.value) < 0:
        return None
    tail = int(_tail(a) or a.whole) * int(_tail(b) or b.whole)
    return Fraction(f"{a.whole * b.whole}.{str(tail).zfill(max(a.places, b.places))}")


@rule("front-zeros-are-copied", Multiply)
def front_zeros_are_copied(step: Multiply) -> Fraction | None:
    small = [each for each in (step.a, step.b) if abs(each.value) < 1]
    if not (_digits(step) and small):
        return None
    return _placed(step, _digits(step), sum(map(_front_zeros, small)) + len(str(_digits(step))))


@rule("zeros-are-not-decimal-places", Multiply)
def zeros_are_not_decimal_places(step: Multiply) -> Fraction | None:
    if not _digits(step):
        return None
    return _placed(step, _digits(step), _places(step) - _front_zeros(step.a) - _front_zeros(step.b))


@rule("point-counted-from-the-left", Multiply)
def point_counted_from_the_left(step: Multiply) -> Fraction | None:
    after = len(str(_digits(step))) - _places(step)
    return _placed(step, _digits(step), after) if _digits(step) and after > 0 else None


@rule("part-products-keep-their-zero", Multiply)
def part_products_keep_their_zero(step: Multiply) -> list[Fraction] | None:
    small, by = sorted((step.a, step.b), key=lambda it: it.value)
    if not (_digits(step) and 0 < small.value < 1 and _front_zeros(small) and by.form == "whole"):
        return None
    tens, ones = (small.digits * each for each in divmod(by.whole, 10))
    tail = str(ones).zfill(small.places)
    return [Fraction(f"0.{tens}{tail}"), Fraction(f"{tens}.{tail}")] if tens and ones else None


@rule("times-ten-adds-a-zero", Multiply)
def times_ten_adds_a_zero(step: Multiply) -> list[Number] | None:
    """On the very end, or on the end of the whole part."""
    it, by = (step.a, step.b) if step.a.places else (step.b, step.a)
    if not (_digits(step) and by.value >= 10 and str(by).rstrip("0") == "1"):
        return None
    return [number(it.value, it.places + len(str(by)) - 1), number(it.value + it.whole * (by.value - 1))]
