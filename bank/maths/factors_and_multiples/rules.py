"""Beliefs about highest common factors and lowest common multiples."""

import math

from core.maths.mind import rule
from core.maths.steps.applying import Formula


def _numbers(step: Formula, name: str) -> list[int]:
    return list(map(int, step.values)) if step.name == name else []


def _least_factor(whole: int) -> int:
    return next((each for each in range(2, min(whole, 1000)) if whole % each == 0), whole)


@rule("factors-and-multiples-swapped", Formula)
def factors_and_multiples_swapped(step: Formula) -> int | None:
    if numbers := _numbers(step, "common factor"):
        return math.lcm(*numbers)
    return math.gcd(*numbers) if (numbers := _numbers(step, "common multiple")) else None


@rule("common-multiple-is-the-product", Formula)
def common_multiple_is_the_product(step: Formula) -> int | None:
    return math.prod(numbers) if (numbers := _numbers(step, "common multiple")) else None


@rule("any-common-factor-is-the-highest", Formula)
def any_common_factor_is_the_highest(step: Formula) -> list[int] | None:
    if not (numbers := _numbers(step, "common factor")):
        return None
    highest = math.gcd(*numbers)
    least = _least_factor(highest)
    return list(dict.fromkeys([least, highest // least])) if least < highest else None


@rule("number-is-not-its-own-factor", Formula)
def number_is_not_its_own_factor(step: Formula) -> int | None:
    if (numbers := _numbers(step, "common factor")) and math.gcd(*numbers) in numbers:
        return min(numbers) // _least_factor(min(numbers))
    numbers = _numbers(step, "common multiple")
    return 2 * max(numbers) if numbers and math.lcm(*numbers) in numbers else None
