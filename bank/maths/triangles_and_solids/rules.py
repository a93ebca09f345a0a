"""Beliefs about triangles, trapeziums and cuboids."""

from fractions import Fraction

from core.maths.algebra import Sum
from core.maths.mind import Mind, rule
from core.maths.numbers import Number, number
from core.maths.steps.applying import Formula
from core.maths.steps.arithmetic import Root


@rule("area-without-the-half", Formula)
def area_without_the_half(step: Formula) -> Fraction | None:
    if step.name not in ("triangle area", "trapezium area"):
        return None
    *bases, height = step.values
    return sum(bases) * height


@rule("trapezium-multiplies-every-length", Formula)
def trapezium_multiplies_every_length(step: Formula) -> list[Fraction] | None:
    if step.name != "trapezium area":
        return None
    a, b, height = step.values
    return [a * b * height, a * b * height / 2]


@rule("volume-is-one-face", Formula)
def volume_is_one_face(step: Formula) -> list[Fraction] | None:
    if step.name != "cuboid volume":
        return None
    a, b, c = step.values
    return [a * b, b * c, a * c]


@rule("surface-area-for-volume", Formula)
def surface_area_for_volume(step: Formula) -> Fraction | None:
    if step.name != "cuboid volume":
        return None
    a, b, c = step.values
    return 2 * (a * b + b * c + a * c)


@rule("hypotenuse-is-sum-of-legs", Formula)
def hypotenuse_is_sum_of_legs(step: Formula) -> Fraction | None:
    return step.values[0] + step.values[1] if step.name == "hypotenuse" else None


@rule("hypotenuse-without-the-root", Formula)
def hypotenuse_without_the_root(step: Formula) -> Fraction | None:
    return step.values[0] ** 2 + step.values[1] ** 2 if step.name == "hypotenuse" else None


@rule("hypotenuse-by-subtracting", Formula)
def hypotenuse_by_subtracting(step: Formula) -> Number | Sum | None:
    if step.name != "hypotenuse":
        return None
    return Root(number(abs(step.values[0] ** 2 - step.values[1] ** 2)), 2).sound(Mind())
