"""Beliefs about ratio and rate."""

from fractions import Fraction

from core.maths.answers import Several
from core.maths.mind import Mind, rule
from core.maths.steps.applying import Formula, in_ratio


def _simplest(step: Formula) -> list[int]:
    """The parts of the simplest ratio, or none if that is not what is asked for."""
    found = step.sound(Mind()) if step.name == "simplest ratio" else None
    return [each.top for each in found.parts] if isinstance(found, Several) else []


@rule("ratio-by-adding", Formula)
def ratio_by_adding(step: Formula) -> Fraction | Several | None:
    if step.name == "proportion":
        a, b, c = step.values
        return b + c - a
    if step.name == "simplest ratio" and min(step.values) > 1:
        return in_ratio(*(each - min(step.values) + 1 for each in step.values))
    return None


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
def ratio_in_either_order(step: Formula) -> Several | None:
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
