"""Beliefs about comparing and enlarging areas and perimeters."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.steps.arithmetic import comparison
from core.maths.steps.relating import Relation


def _area_of_strip(perimeter: Fraction, width: int) -> Fraction:
    """Where the perimeter is too short for that width, it is so many tenths of the length and width together."""
    across = Fraction(width) if perimeter > 4 * width else perimeter * width / 20
    return across * (perimeter / 2 - across)


def _enlarged(step: Relation, area_factor: Fraction) -> Fraction | None:
    return {"area factor": area_factor, "enlarged area": step.values[0] * area_factor}.get(step.name)


@rule("same-perimeter-same-area", Relation)
def same_perimeter_same_area(step: Relation) -> str | Fraction | None:
    match step.name, step.values:
        case "compare areas", [a, b, c, d]:
            return comparison(a + b, c + d)
        case "biggest area", [perimeter]:
            return _area_of_strip(perimeter, 2)  # Any rectangle will do, so it is an easy one.
    return None


@rule("longer-shape-more-area", Relation)
def longer_shape_more_area(step: Relation) -> str | Fraction | None:
    match step.name, step.values:
        case "compare areas", [a, b, c, d] if max(a, b) != max(c, d):
            return comparison(max(a, b), max(c, d))
        case "biggest area", [perimeter]:
            return _area_of_strip(perimeter, 1)
    return None


@rule("area-scales-like-length", Relation)
def area_scales_like_length(step: Relation) -> Fraction | None:
    return _enlarged(step, step.values[-1])


@rule("area-factor-is-twice-the-scale", Relation)
def area_factor_is_twice_the_scale(step: Relation) -> Fraction | None:
    return _enlarged(step, 2 * step.values[-1]) if step.values[-1] > 1 else None


@rule("more-area-more-perimeter", Relation)
def more_area_more_perimeter(step: Relation) -> str | Fraction | None:
    match step.name, step.values:
        case "compare perimeters", [a, b, c, d]:
            return comparison(a * b, c * d)
        case "perimeter factor", [by]:
            return by * by
    return None


@rule("perimeter-factor-counts-the-sides", Relation)
def perimeter_factor_counts_the_sides(step: Relation) -> Fraction | None:
    return 4 * step.values[0] if step.name == "perimeter factor" and step.values[0] > 1 else None


@rule("any-stretch-squares-the-area", Relation)
def any_stretch_squares_the_area(step: Relation) -> Fraction | None:
    return step.values[0] ** 2 if step.name == "area factor of a stretch" else None
