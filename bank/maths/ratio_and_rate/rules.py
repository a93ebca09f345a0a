"""Beliefs about ratio and rate."""

import math
from collections.abc import Callable
from fractions import Fraction

from core.maths.answers import Several
from core.maths.mind import Mind, rule
from core.maths.numbers import number
from core.maths.steps.applying import Formula, in_ratio
from core.maths.steps.arithmetic import comparison
from core.maths.steps.relating import scaled_to

Scaling = Callable[[Fraction, Fraction, Fraction], Fraction]
"""Given two amounts that go together and a new first amount, the new second one."""


def _simplest(step: Formula) -> list[int]:
    """The parts of the simplest ratio, or none if that is not what is asked for."""
    found = step.sound(Mind()) if step.name == "simplest ratio" else None
    return [each.top for each in found.parts] if isinstance(found, Several) else []


def _scaling(step: Formula, partner: Scaling, factor: Callable[[Fraction, Fraction], Fraction]) -> object:
    """What follows from one way of scaling. `factor` is what its holder says takes one amount to another."""
    match step.name, step.values:
        case "proportion", [a, b, c]:
            return partner(a, b, c)
        case "compare ratios", [a, b, c, d]:
            # The smaller mix is built up until the first parts match. Less of the second is then the greater ratio.
            return comparison(d, partner(a, b, c)) if a <= c else comparison(partner(c, d, a), b)
        case "scale a ratio", [a, b, by] if partner(a, b, a * by) > 0:
            return scaled_to(a * by, partner(a, b, a * by))
        case "scale factor", [a, b, c, d] if partner(a, b, c) != d:
            return factor(a, c)
    return None


def _shared(step: Formula, batches: int) -> Several | None:
    """That many whole batches, with what is over or short spread equally."""
    amount, *parts = step.values
    shares = [each * batches + (amount - sum(parts) * batches) / len(parts) for each in parts]
    return Several(tuple(map(number, shares))) if min(shares) > 0 else None


@rule("ratio-by-adding", Formula)
def ratio_by_adding(step: Formula) -> object:
    if step.name == "share":
        return _shared(step, 1)
    if step.name == "simplest ratio" and min(step.values) > 1:
        return in_ratio(*(each - min(step.values) + 1 for each in step.values))
    found = _scaling(step, lambda a, b, c: b + c - a, lambda a, c: abs(c - a))
    if step.name == "scale a ratio" and (by := step.values[2]) > 1:
        return [scaled_to(step.values[0] + by, step.values[1] + by), found]
    return found


@rule("proportion-scaled-backwards", Formula)
def proportion_scaled_backwards(step: Formula) -> list[Fraction] | None:
    if step.name != "proportion":
        return None
    a, b, c = step.values
    return [a * b / c, a * c / b]


@rule("rate-given-is-for-one", Formula)
def rate_given_is_for_one(step: Formula) -> Fraction | None:
    return step.values[1] * step.values[2] if step.name == "proportion" else None


@rule("stop-at-the-unit-rate", Formula)
def stop_at_the_unit_rate(step: Formula) -> list[Fraction] | None:
    if step.name != "proportion":
        return None
    a, b, c = step.values
    return [b / a, c / a]


@rule("ratio-in-either-order", Formula)
def ratio_in_either_order(step: Formula) -> Several | str | None:
    if step.name == "compare ratios":
        a, b, c, d = step.values
        return "=" if a * c == b * d else None
    if step.name == "share" and isinstance(shares := step.sound(Mind()), Several):
        return Several(shares.parts[::-1])
    return in_ratio(*reversed(parts)) if (parts := _simplest(step)) else None


@rule("simplify-one-side-of-a-ratio", Formula)
def simplify_one_side_of_a_ratio(step: Formula) -> list[Several] | None:
    if len(parts := _simplest(step)) != 2 or any(each.form != "whole" for each in step.numbers):
        return None
    return [in_ratio(parts[0], step.values[1]), in_ratio(step.values[0], parts[1])]


@rule("ratio-is-part-to-total", Formula)
def ratio_is_part_to_total(step: Formula) -> Several | None:
    return in_ratio(parts[0], sum(parts)) if len(parts := _simplest(step)) == 2 else None


def _twice_or_half(old: Fraction, new: Fraction) -> Fraction:
    return Fraction(2) ** ((new > old) - (new < old))


@rule("scaling-is-doubling", Formula)
def scaling_is_doubling(step: Formula) -> object:
    match step.name, step.values:
        case "share", [amount, *parts]:
            return Several(tuple(number(each * _twice_or_half(sum(parts, Fraction(0)), amount)) for each in parts))
        case "scale a ratio", [a, b, by]:
            return scaled_to(*(each * _twice_or_half(Fraction(1), by) for each in (a, b)))
        case "simplest ratio", parts if all(each.form == "whole" for each in step.numbers):
            common = math.gcd(*map(int, parts))
            return in_ratio(*(each / (common & -common) for each in parts))
    return _scaling(step, lambda a, b, c: b * _twice_or_half(a, c), _twice_or_half)


def _goes_exactly(old: Fraction, new: Fraction) -> bool:
    return not (new % old and old % new)


def _built_up(a: Fraction, b: Fraction, c: Fraction) -> Fraction:
    batches = max(c // a, 1)
    return b * c / a if _goes_exactly(a, c) else b * batches + c - a * batches


@rule("build-up-then-add", Formula)
def build_up_then_add(step: Formula) -> object:
    if step.name == "share":
        amount, batch = step.values[0], sum(step.values[1:], Fraction(0))
        return None if _goes_exactly(batch, amount) else _shared(step, max(amount // batch, 1))
    return _scaling(step, _built_up, lambda a, c: Fraction(c // a) if c > 2 * a else abs(c - a))
