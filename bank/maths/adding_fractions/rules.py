"""Beliefs about adding and subtracting fractions."""

import math

from core.maths.mind import rule
from core.maths.numbers import Number, fraction, mixed
from core.maths.steps.arithmetic import (
    Add,
    Pair,
    Subtract,
)
from core.maths.steps.relating import Relation


def _plain_fractions(step: Pair) -> bool:
    return step.a.form == step.b.form == "fraction"


def _unlike(step: Pair) -> bool:
    return _plain_fractions(step) and step.a.bottom != step.b.bottom


def _combined(step: Pair, a: int, b: int) -> int:
    return a + b if isinstance(step, Add) else a - b


def _mixed_sum(step: Pair) -> bool:
    both = step.a, step.b
    has_wholes = any(each.form == "mixed" for each in both)
    return isinstance(step, Add) and has_wholes and all(each.is_fraction and each.value > 0 for each in both)


def _bottoms_differ(step: Pair) -> bool:
    return _unlike(step) or (_mixed_sum(step) and step.a.bottom != step.b.bottom)


def _tops_over(step: Pair, bottom: int) -> Number:
    """The wholes of mixed numbers are added by themselves, and in each row the smaller is taken from the larger."""
    top = _combined(step, step.a.top, step.b.top)
    if isinstance(step, Subtract) and step.a.value > step.b.value > 0:
        top, bottom = abs(top), abs(bottom)
    wholes = sum(each.whole for each in (step.a, step.b) if each.form == "mixed")
    return mixed(wholes, top, bottom) if wholes else fraction(top, bottom)


def _renaming(step: Relation) -> bool:
    return step.name == "rename" and step.numbers[0].form == "fraction"


@rule("add-tops-and-bottoms", Add, Subtract)
def add_tops_and_bottoms(step: Pair) -> Number | None:
    if {step.a.form, step.b.form} not in ({"fraction"}, {"fraction", "whole"}) and not _mixed_sum(step):
        return None
    return _tops_over(step, _combined(step, step.a.bottom, step.b.bottom))


@rule("keep-the-bigger-denominator", Add, Subtract)
def keep_the_bigger_denominator(step: Pair) -> Number | None:
    if not _bottoms_differ(step):
        return None
    return _tops_over(step, max(step.a.bottom, step.b.bottom))


@rule("common-denominator-same-tops", Add, Subtract, Relation)
def common_denominator_same_tops(step: Pair | Relation) -> Number | None:
    if isinstance(step, Relation):
        return fraction(step.numbers[0].top, step.numbers[1].top) if _renaming(step) else None
    if not _bottoms_differ(step):
        return None
    return _tops_over(step, math.lcm(step.a.bottom, step.b.bottom))


@rule("add-tops-multiply-bottoms", Add, Subtract)
def add_tops_multiply_bottoms(step: Pair) -> Number | None:
    if not _plain_fractions(step):
        return None
    return fraction(_combined(step, step.a.top, step.b.top), step.a.bottom * step.b.bottom)


@rule("whole-number-joins-the-top", Add, Subtract)
def whole_number_joins_the_top(step: Pair) -> Number | None:
    if {step.a.form, step.b.form} != {"whole", "fraction"}:
        return None
    return fraction(_combined(step, step.a.top, step.b.top), max(step.a.bottom, step.b.bottom))


@rule("multiply-tops-to-add", Add)
def multiply_tops_to_add(step: Add) -> Number | None:
    if not _plain_fractions(step) or step.a.bottom != step.b.bottom:
        return None
    return fraction(step.a.top * step.b.top, step.a.bottom)


@rule("match-bottoms-by-adding", Add, Subtract, Relation)
def match_bottoms_by_adding(step: Pair | Relation) -> Number | None:
    if isinstance(step, Relation):
        old, new = step.numbers[0], step.numbers[-1].top
        return fraction(old.top + new - old.bottom, new) if _renaming(step) and new > old.bottom else None
    if not _unlike(step) or min(step.a.top, step.b.top) < 0:
        return None
    common = math.lcm(step.a.bottom, step.b.bottom)
    first, second = (each.top + common - each.bottom for each in (step.a, step.b))
    return fraction(_combined(step, first, second), common)
