"""Beliefs about combining powers of one number."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.steps.arithmetic import Divide, Multiply, Pair, Power

LARGEST = 60


def _raised(base: Fraction, index: Fraction) -> Fraction | None:
    return base ** int(index) if index.denominator == 1 and abs(index) <= LARGEST else None


def _one_base(step: Pair) -> tuple[Fraction, Fraction, Fraction] | None:
    """The base and both indices, if the two numbers were written as powers of it."""
    a, b = step.a.power, step.b.power
    return (a[0], a[1], b[1]) if a and b and a[0] == b[0] else None


@rule("product-of-powers-multiplies-indices", Multiply)
def product_of_powers_multiplies_indices(step: Multiply) -> Fraction | None:
    return _raised(it[0], it[1] * it[2]) if (it := _one_base(step)) else None


@rule("product-of-powers-multiplies-bases", Multiply)
def product_of_powers_multiplies_bases(step: Multiply) -> list[Fraction | None] | None:
    if not ((a := step.a.power) and (b := step.b.power)):
        return None
    return [_raised(a[0] * b[0], a[1] + b[1]), _raised(a[0] * b[0], a[1] * b[1])]


@rule("quotient-of-powers-divides-indices", Divide)
def quotient_of_powers_divides_indices(step: Divide) -> Fraction | None:
    return _raised(it[0], it[1] / it[2]) if (it := _one_base(step)) else None


@rule("quotient-of-powers-cancels-the-base", Divide)
def quotient_of_powers_cancels_the_base(step: Divide) -> int | None:
    return 1 if _one_base(step) else None


@rule("power-of-a-power-adds-number-indices", Power)
def power_of_a_power_adds_number_indices(step: Power) -> Fraction | None:
    return _raised(inner[0], inner[1] + step.index.value) if (inner := step.base.power) else None
