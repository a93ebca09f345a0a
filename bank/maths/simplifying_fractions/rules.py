"""Beliefs about equivalent fractions and simplifying."""

import math
from fractions import Fraction

from core.maths.algebra import term, total
from core.maths.answers import Equation
from core.maths.mind import rule
from core.maths.numbers import Number, fraction, mixed
from core.maths.steps.arithmetic import (
    Convert,
)
from core.maths.steps.equations import ClearFraction


def _simplifying(step: Convert) -> tuple[int, int, int] | None:
    """The top, the bottom and their highest common factor."""
    if step.to == "lowest" and step.of.form == "fraction" and step.of.top > 0:
        return step.of.top, step.of.bottom, math.gcd(step.of.top, step.of.bottom)
    return None


def _least_factor(whole: int) -> int:
    return next((each for each in (2, 3, 5, 7) if whole % each == 0), 1)


@rule("simplify-one-part-only", Convert)
def simplify_one_part_only(step: Convert) -> list[Number] | None:
    if not (found := _simplifying(step)):
        return None
    top, bottom, shared = found
    return [
        fraction(top // shared, bottom),
        fraction(top, bottom // shared),
        fraction(top // _least_factor(shared), bottom),
    ]


@rule("simplify-by-different-numbers", Convert)
def simplify_by_different_numbers(step: Convert) -> list[Number] | None:
    if not (found := _simplifying(step)):
        return None
    top, bottom, shared = found
    least = _least_factor(shared)
    tried = [
        fraction(top // _least_factor(top), bottom // _least_factor(bottom)),
        fraction(top // shared, bottom // least),
        fraction(top // least, bottom // shared),
    ]
    return [each for each in tried if each.value != step.of.value]


@rule("simplify-by-subtracting", Convert)
def simplify_by_subtracting(step: Convert) -> list[Number] | None:
    if not (found := _simplifying(step)):
        return None
    top, bottom, shared = found
    least = min(top, bottom)
    return [fraction(top - each, bottom - each) for each in dict.fromkeys((shared, least - 1)) if 0 < each < least]


@rule("cross-out-matching-digits", Convert)
def cross_out_matching_digits(step: Convert) -> Number | None:
    if not _simplifying(step):
        return None
    top, bottom = str(step.of.top), str(step.of.bottom)
    digit = next((each for each in top if each in bottom and each != "0"), None)
    if not digit or min(len(top), len(bottom)) < 2:
        return None
    return fraction(int(top.replace(digit, "", 1)), int(bottom.replace(digit, "", 1)))


@rule("equivalent-fractions-by-adding", ClearFraction)
def equivalent_fractions_by_adding(step: ClearFraction) -> Equation | None:
    known = step.other.coefficient(0)
    if step.sign != "=" or step.other.unknowns or known <= 0 or known.denominator == 1:
        return None
    gap = known.denominator - known.numerator
    for missing, given, change in ((step.top, step.bottom, -gap), (step.bottom, step.top, gap)):
        if not given.unknowns and [missing] == [total(term(1, {letter: 1})) for letter in missing.unknowns]:
            return Equation(missing, "=", total(given.coefficient(0) + change))
    return None


@rule("simplify-the-wholes-too", Convert)
def simplify_the_wholes_too(step: Convert) -> Number | None:
    it = step.of
    shared = math.gcd(it.whole, it.top, it.bottom)
    if step.to != "lowest" or it.form != "mixed" or shared == 1:
        return None
    return mixed(it.whole // shared, *Fraction(it.top, it.bottom).as_integer_ratio())
