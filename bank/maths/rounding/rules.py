"""Beliefs about rounding to any place."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.numbers import Number, leading_place, number, rounded
from core.maths.steps.arithmetic import Round


def _parts(step: Round) -> tuple[int, Fraction]:
    """How many whole units of the named place it has, and what part of one more."""
    return divmod(abs(step.of.value) * Fraction(10) ** step.places, 1)


def _units(step: Round, count: Fraction | int) -> Number:
    return number(count / Fraction(10) ** step.places * (-1 if step.of.value < 0 else 1), max(0, step.places))


def _to(step: Round, places: int) -> Number | None:
    result = rounded(step.of.value, places)
    return number(result, max(0, places)) if result else None


@rule("rounding-always-goes-down", Round)
def rounding_always_goes_down(step: Round) -> Number:
    return _units(step, _parts(step)[0])


@rule("rounding-always-goes-up", Round)
def rounding_always_goes_up(step: Round) -> Number | None:
    kept, rest = _parts(step)
    return _units(step, kept + 1) if rest else None


@rule("five-rounds-down", Round)
def five_rounds_down(step: Round) -> Number | None:
    kept, rest = _parts(step)
    return _units(step, kept) if int(rest * 10) == 5 else None


@rule("rounding-down-lowers-the-digit", Round)
def rounding_down_lowers_the_digit(step: Round) -> Number | None:
    kept, rest = _parts(step)
    return _units(step, kept - 1) if kept % 10 and 0 < rest < Fraction(1, 2) else None


@rule("later-digits-are-kept", Round)
def later_digits_are_kept(step: Round) -> list[Number] | None:
    """Some turn the deciding digit into a zero."""
    kept, rest = _parts(step)
    if step.of.is_fraction:
        return None
    kept += rest >= Fraction(1, 2)
    return [_units(step, kept + each) for each in dict.fromkeys((rest, rest % Fraction(1, 10)))]


@rule("rounds-to-a-bigger-place", Round)
def rounds_to_a_bigger_place(step: Round) -> list[Number | None]:
    bigger = [step.places - 1] if step.figures else [step.places - 1, step.places - 2]
    return [_to(step, each) for each in bigger if each >= -leading_place(step.of.value) or not step.figures]


@rule("rounds-to-a-smaller-place", Round)
def rounds_to_a_smaller_place(step: Round) -> list[Number | None]:
    further = [_to(step, step.places + 2)] if step.places + 2 < step.of.places else []
    return [_to(step, step.places + 1), *further]


@rule("rounded-nine-does-not-carry", Round)
def rounded_nine_does_not_carry(step: Round) -> list[Number] | None:
    """The nine becomes 0, or 10 is squeezed into its place."""
    kept, rest = _parts(step)
    if kept % 10 != 9 or rest < Fraction(1, 2):
        return None
    squeezed = kept - 9 + 1 if step.places > 0 else (kept - 9) * 10 + 10
    return [_units(step, kept - 9), _units(step, squeezed)]
