"""Beliefs about the mean and the mode."""

from collections import Counter
from fractions import Fraction
from statistics import mean, median

from core.maths.mind import rule
from core.maths.steps.applying import Formula


def _commonest(data: tuple[Fraction, ...]) -> tuple[Fraction, int] | None:
    (value, count), *rest = Counter(data).most_common()
    return None if rest and rest[0][1] == count else (value, count)


@rule("mean-is-the-middle-value", Formula)
def mean_is_the_middle_value(step: Formula) -> Fraction | None:
    return median(step.values) if step.name == "mean" else None


@rule("mean-is-the-total", Formula)
def mean_is_the_total(step: Formula) -> Fraction | None:
    return sum(step.values, Fraction(0)) if step.name == "mean" else None


@rule("average-is-the-commonest", Formula)
def average_is_the_commonest(step: Formula) -> Fraction | None:
    return found[0] if step.name in ("mean", "median") and (found := _commonest(step.values)) else None


@rule("mean-always-divides-by-two", Formula)
def mean_always_divides_by_two(step: Formula) -> list[Fraction] | None:
    if step.name != "mean" or len(step.values) < 3:
        return None
    return [sum(step.values, Fraction(0)) / 2, (min(step.values) + max(step.values)) / 2]


@rule("zeros-do-not-count", Formula)
def zeros_do_not_count(step: Formula) -> Fraction | None:
    counted = [each for each in step.values if each]
    return mean(counted) if step.name == "mean" and 0 < len(counted) < len(step.values) else None


@rule("only-the-last-value-is-divided", Formula)
def only_the_last_value_is_divided(step: Formula) -> Fraction | None:
    return sum(step.values[:-1]) + step.values[-1] / len(step.values) if step.name == "mean" else None


@rule("mode-is-how-often", Formula)
def mode_is_how_often(step: Formula) -> int | None:
    return found[1] if step.name == "mode" and (found := _commonest(step.values)) else None


@rule("mode-is-the-biggest", Formula)
def mode_is_the_biggest(step: Formula) -> Fraction | None:
    return max(step.values) if step.name == "mode" else None
