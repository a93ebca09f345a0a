"""Beliefs about which digits take part in rounding, and about decimal places."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.numbers import leading_place, rounded
from core.maths.steps.arithmetic import Round


def _digit(step: Round, place: int) -> int:
    return int(abs(step.of.value) * Fraction(10) ** place) % 10


def _cut(step: Round) -> Fraction:
    return int(step.of.value * Fraction(10) ** step.places) / Fraction(10) ** step.places


def _one(step: Round, place: int) -> Fraction:
    """One in that place, away from zero."""
    return Fraction(10) ** -place * (-1 if step.of.value < 0 else 1)


@rule("rounds-in-a-chain", Round)
def rounds_in_a_chain(step: Round) -> Fraction:
    value = step.of.value
    for place in range(max(step.of.places, step.places), step.places - 1, -1):
        value = rounded(value, place)
    return value


@rule("rounds-every-digit", Round)
def rounds_every_digit(step: Round) -> list[Fraction] | None:
    """Each digit goes by its own neighbour, or they all go up together."""
    first = -leading_place(step.of.value)
    places = range(max(first, 1) if step.places > 1 else first, step.places + 1)
    if len(places) < 2 or _digit(step, step.places + 1) < 5:
        return None
    by_neighbour = [each for each in places if _digit(step, each + 1) >= 5]
    wholes_too = [each for each in range(first, step.places + 1) if _digit(step, each + 1) >= 5]
    chosen = dict.fromkeys(map(tuple, (by_neighbour, places, wholes_too)))
    return [_cut(step) + sum(_one(step, each) for each in raised) for raised in chosen]


@rule("wrong-digit-decides", Round)
def wrong_digit_decides(step: Round) -> list[Fraction] | None:
    if step.of.is_fraction or _cut(step) == step.of.value:
        return None
    deciding = step.of.digits % 10, _digit(step, step.places)
    return [_cut(step) + _one(step, step.places) * (each >= 5) for each in deciding]


@rule("rounds-as-far-as-possible", Round)
def rounds_as_far_as_possible(step: Round) -> Fraction | None:
    return rounded(step.of.value, 0 if step.places > 0 else -leading_place(step.of.value)) or None


@rule("tenths-are-tens", Round)
def tenths_are_tens(step: Round) -> Fraction | None:
    if step.figures or step.of.places < -step.places or not step.of.places:
        return None
    return rounded(step.of.value, -step.places) or None


@rule("decimal-places-count-every-digit", Round)
def decimal_places_count_every_digit(step: Round) -> Fraction | None:
    if step.figures or step.places < 1:
        return None
    return rounded(step.of.value, Round.to_figures(step.of, step.places).places)


@rule("rounding-moves-the-point", Round)
def rounding_moves_the_point(step: Round) -> list[Fraction] | None:
    """By that many places, or until that many are left."""
    if step.figures or not 0 < step.places < step.of.places:
        return None
    return [step.of.value * Fraction(10) ** each for each in dict.fromkeys((step.places, step.of.places - step.places))]
