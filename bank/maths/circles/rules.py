"""Beliefs about the area and circumference of circles."""

from fractions import Fraction

from core.maths.algebra import Sum, term, total
from core.maths.mind import rule
from core.maths.steps.applying import Formula, times_pi


def _radius(step: Formula, measure: str) -> Fraction | None:
    if not step.name.startswith(measure):
        return None
    return step.values[0] / 2 if step.name.endswith("diameter") else step.values[0]


@rule("radius-and-diameter-swapped", Formula)
def radius_and_diameter_swapped(step: Formula) -> Sum | None:
    if radius := _radius(step, "circle area"):
        return times_pi((2 * radius) ** 2)
    if radius := _radius(step, "circumference"):
        return times_pi(radius * (4 if step.name.endswith("diameter") else 1))
    return None


@rule("circumference-for-area", Formula)
def circumference_for_area(step: Formula) -> Sum | None:
    return times_pi(2 * radius) if (radius := _radius(step, "circle area")) else None


@rule("area-for-circumference", Formula)
def area_for_circumference(step: Formula) -> Sum | None:
    return times_pi(radius**2) if (radius := _radius(step, "circumference")) else None


@rule("pi-is-squared-too", Formula)
def pi_is_squared_too(step: Formula) -> Sum | None:
    return total(term(radius**2, {"π": 2})) if (radius := _radius(step, "circle area")) else None


@rule("circle-area-without-the-square", Formula)
def circle_area_without_the_square(step: Formula) -> Sum | None:
    return times_pi(radius) if (radius := _radius(step, "circle area")) else None
