"""Beliefs about the median and the range."""

from fractions import Fraction
from statistics import mean, median

from core.maths.mind import rule
from core.maths.steps.applying import Formula


@rule("median-without-ordering", Formula)
def median_without_ordering(step: Formula) -> Fraction | None:
    data = step.values
    return (data[(len(data) - 1) // 2] + data[len(data) // 2]) / 2 if step.name == "median" else None


@rule("median-is-one-of-the-middle-two", Formula)
def median_is_one_of_the_middle_two(step: Formula) -> list[Fraction] | None:
    half, odd = divmod(len(step.values), 2)
    return sorted(step.values)[half - 1 : half + 1] if step.name == "median" and not odd else None


@rule("every-average-is-the-mean", Formula)
def every_average_is_the_mean(step: Formula) -> Fraction | None:
    return mean(step.values) if step.name in ("median", "mode") else None


@rule("range-from-first-and-last", Formula)
def range_from_first_and_last(step: Formula) -> Fraction | None:
    return abs(step.values[-1] - step.values[0]) if step.name == "range" else None


@rule("range-is-the-biggest", Formula)
def range_is_the_biggest(step: Formula) -> Fraction | None:
    return max(step.values) if step.name == "range" else None


@rule("range-is-an-average", Formula)
def range_is_an_average(step: Formula) -> list[Fraction] | None:
    return [median(step.values), mean(step.values)] if step.name == "range" else None


@rule("average-is-the-range", Formula)
def average_is_the_range(step: Formula) -> Fraction | None:
    return max(step.values) - min(step.values) if step.name in ("mean", "median") else None
