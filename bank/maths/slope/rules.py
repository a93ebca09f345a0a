"""Beliefs about slope and intercept."""

from fractions import Fraction

from core.maths.mind import Mind, rule
from core.maths.numbers import Number, in_lowest_terms, like
from core.maths.steps.applying import Formula


def _rise_and_run(step: Formula) -> tuple[Fraction, Fraction] | None:
    if step.name != "slope":
        return None
    x, y, u, v = step.values
    return v - y, u - x


_OF_A_LINE = ("slope of a line", "intercept of a line")


@rule("slope-is-run-over-rise", Formula)
def slope_is_run_over_rise(step: Formula) -> Number | None:
    return in_lowest_terms(found[1] / found[0]) if (found := _rise_and_run(step)) else None


@rule("slope-is-the-rise", Formula)
def slope_is_the_rise(step: Formula) -> Fraction | None:
    return found[0] if (found := _rise_and_run(step)) else None


@rule("slope-subtracts-in-opposite-orders", Formula)
def slope_subtracts_in_opposite_orders(step: Formula) -> Number | None:
    return in_lowest_terms(-found[0] / found[1]) if (found := _rise_and_run(step)) else None


@rule("slope-from-one-point", Formula)
def slope_from_one_point(step: Formula) -> list[Number] | None:
    if step.name != "slope":
        return None
    x, y, u, v = step.values
    return [in_lowest_terms(up / across) for across, up in ((u, v), (x, y)) if across]


@rule("slope-adds-the-coordinates", Formula)
def slope_adds_the_coordinates(step: Formula) -> Number | None:
    if step.name != "slope":
        return None
    x, y, u, v = step.values
    return in_lowest_terms((y + v) / (x + u))


@rule("slope-and-intercept-swapped", Formula)
def slope_and_intercept_swapped(step: Formula) -> Number | None:
    if step.name.endswith("by = mx + c"):
        b, m, c = step.values
        return in_lowest_terms((c if step.name.startswith("slope") else m) / b)
    return step.numbers[1 - _OF_A_LINE.index(step.name)] if step.name in _OF_A_LINE else None


@rule("slope-and-intercept-have-no-sign", Formula)
def slope_and_intercept_have_no_sign(step: Formula) -> Number | None:
    if not step.name.startswith(("slope", "intercept")):
        return None
    found = step.sound(Mind())
    return like(abs(found.value), found) if isinstance(found, Number) else None


@rule("intercept-is-on-the-x-axis", Formula)
def intercept_is_on_the_x_axis(step: Formula) -> Number | None:
    return in_lowest_terms(-step.values[1] / step.values[0]) if step.name == "intercept of a line" else None


@rule("line-is-read-without-rearranging", Formula)
def line_is_read_without_rearranging(step: Formula) -> Number | None:
    if not step.name.endswith(("by = mx + c", "ax + by = c")):
        return None
    return step.numbers[1 if step.name.startswith("slope") else 2]
