"""Beliefs about area and perimeter."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.steps.applying import Formula


def _sides(step: Formula, measure: str) -> tuple[Fraction, Fraction] | None:
    return (step.values[0], step.values[-1]) if step.name in (f"rectangle {measure}", f"square {measure}") else None


@rule("perimeter-for-area", Formula)
def perimeter_for_area(step: Formula) -> Fraction | None:
    if step.name == "square side":
        return step.values[0] / 4
    if step.name == "other side" and step.values[0] > 2 * step.values[1]:
        return step.values[0] / 2 - step.values[1]
    sides = step.values if step.name == "parallelogram area" else _sides(step, "area")
    return 2 * (sides[0] + sides[1]) if sides else None


@rule("area-for-perimeter", Formula)
def area_for_perimeter(step: Formula) -> Fraction | None:
    if step.name == "other side by perimeter":
        return step.values[0] / step.values[1]
    return sides[0] * sides[1] if (sides := _sides(step, "perimeter")) else None


@rule("perimeter-of-the-marked-sides", Formula)
def perimeter_of_the_marked_sides(step: Formula) -> Fraction | None:
    if step.name == "square side by perimeter":
        return step.values[0] / 2
    if step.name == "other side by perimeter":
        return step.values[0] - step.values[1]
    return sides[0] + sides[1] if (sides := _sides(step, "perimeter")) else None


@rule("add-the-lengths-for-area-or-volume", Formula)
def add_the_lengths_for_area_or_volume(step: Formula) -> Fraction | None:
    if step.name in ("triangle area", "parallelogram area", "trapezium area", "cuboid volume"):
        return sum(step.values, Fraction(0))
    return sides[0] + sides[1] if (sides := _sides(step, "area")) else None


@rule("every-area-is-halved", Formula)
def every_area_is_halved(step: Formula) -> Fraction | None:
    sides = step.values if step.name == "parallelogram area" else _sides(step, "area")
    return sides[0] * sides[1] / 2 if sides else None


@rule("double-one-side-only", Formula)
def double_one_side_only(step: Formula) -> list[Fraction] | None:
    if step.name != "rectangle perimeter":
        return None
    a, b = step.values
    return [2 * a + b, a + 2 * b]
