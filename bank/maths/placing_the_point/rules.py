"""Beliefs about where the point goes in a product or a quotient."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.numbers import Number, decimal_places, leading_place, number
from core.maths.steps.arithmetic import Divide, Multiply, Pair, Power


def _plain(step: Pair) -> bool:
    return {step.a.form, step.b.form} <= {"whole", "decimal"} and min(step.a.value, step.b.value) > 0


def _scaling(step: Pair) -> tuple[Number, Fraction] | None:
    """The number, and the power of ten that it is in effect multiplied by."""
    for it, by in [(step.a, step.b), (step.b, step.a)][: 1 + isinstance(step, Multiply)]:
        if _plain(step) and by.value != 1 and by.value == Fraction(10) ** leading_place(by.value):
            return it, by.value if isinstance(step, Multiply) else 1 / by.value
    return None


def _without_inner_zeros(value: Fraction) -> Fraction:
    text = str(number(value))
    inner = text.strip("0.")
    return Fraction(text.replace(inner, inner.replace("0", ""), 1))


@rule("decimal-places-become-zeros", Multiply)
def decimal_places_become_zeros(step: Multiply) -> Fraction | None:
    if not (_plain(step) and (places := step.a.places + step.b.places)) or min(step.a.value, step.b.value) >= 1:
        return None
    return Fraction(f"0.{'0' * places}{step.a.digits * step.b.digits}")


@rule("ones-digit-counts-as-a-place", Multiply, Power, broad=True)
def ones_digit_counts_as_a_place(step: Multiply | Power) -> Fraction | None:
    if isinstance(step, Power):
        return step.base.value**2 / 10 if step.base.places and step.index.value == 2 else None
    return step.a.value * step.b.value / 10 if _plain(step) and step.a.places + step.b.places else None


@rule("inner-zeros-drop-out", Multiply, Divide)
def inner_zeros_drop_out(step: Pair) -> list[Fraction] | None:
    """Before the move, or after it, or along with every other zero after the point."""
    if not (found := _scaling(step)) or "0" not in str(found[0].digits).rstrip("0"):
        return None
    it, by = found
    whole, _, tail = str(number(it.value * by)).partition(".")
    bare = Fraction(f"{whole}.{tail.replace('0', '')}0")
    results = [_without_inner_zeros(it.value) * by, _without_inner_zeros(it.value * by), bare]
    return [each for each in dict.fromkeys(results) if each != it.value * by]


@rule("each-side-of-the-point-moves-alone", Multiply, Divide)
def each_side_of_the_point_moves_alone(step: Pair) -> list[Fraction] | None:
    if not (found := _scaling(step)) or not (found[0].whole and found[0].places):
        return None
    (it, by), apart = found, max(found[1], 1 / found[1])
    pushed_left, pushed_right = it.whole * apart + it.value % 1, it.whole + it.value % 1 / apart
    if by > 1 and step.b.value > 1:
        return [pushed_left]
    # With 0.1 or 0.01, some also take the wrong direction.
    return [pushed_right, pushed_left] if step.b.value < 1 else [pushed_right]


@rule("only-the-dividend-is-scaled", Divide)
def only_the_dividend_is_scaled(step: Divide) -> Fraction | None:
    return step.a.digits / step.b.value if _plain(step) and step.a.places and step.b.places else None


@rule("quotient-digits-out-of-line", Divide, broad=True)
def quotient_digits_out_of_line(step: Divide) -> list[Fraction] | None:
    right = step.a.value / step.b.value
    if not _plain(step) or not (step.a.places or step.b.places or decimal_places(right)):
        return None
    return [right * 10, right / 10]
