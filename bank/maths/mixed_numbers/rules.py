"""Beliefs about mixed numbers and improper fractions."""

from core.maths.mind import rule
from core.maths.numbers import Number, fraction, mixed
from core.maths.steps.arithmetic import Convert


def _to_improper(step: Convert) -> tuple[int, int, int] | None:
    if step.to in ("improper", "fraction") and step.of.form == "mixed" and step.of.value > 0:
        return step.of.whole, step.of.top, step.of.bottom
    return None


def _to_mixed(step: Convert) -> tuple[int, int, int] | None:
    """The quotient, the remainder and the bottom."""
    if step.to == "mixed" and step.of.form == "fraction" and step.of.value > 1 and step.of.top % step.of.bottom:
        return *divmod(step.of.top, step.of.bottom), step.of.bottom
    return None


@rule("improper-by-adding-the-whole", Convert)
def improper_by_adding_the_whole(step: Convert) -> list[Number] | None:
    if not (found := _to_improper(step)):
        return None
    whole, top, bottom = found
    return [fraction(whole + top, bottom), fraction(whole + bottom + top, bottom)]


@rule("improper-without-the-top", Convert)
def improper_without_the_top(step: Convert) -> Number | None:
    if not (found := _to_improper(step)):
        return None
    whole, _, bottom = found
    return fraction(whole * bottom, bottom)


@rule("improper-by-multiplying-the-top", Convert)
def improper_by_multiplying_the_top(step: Convert) -> list[Number] | None:
    if not (found := _to_improper(step)):
        return None
    whole, top, bottom = found
    return [fraction(whole * top, bottom), fraction(whole * top + bottom, bottom)]


@rule("wholes-are-the-tens-of-the-top", Convert)
def wholes_are_the_tens_of_the_top(step: Convert) -> Number | None:
    if found := _to_improper(step):
        whole, top, bottom = found
        return fraction(int(f"{whole}{top}"), bottom)
    if _to_mixed(step) and step.of.top > 10 and step.of.top % 10:
        return mixed(*divmod(step.of.top, 10), step.of.bottom)
    return None


@rule("swap-wholes-and-remainder", Convert)
def swap_wholes_and_remainder(step: Convert) -> Number | None:
    if not (found := _to_mixed(step)):
        return None
    whole, left, bottom = found
    return mixed(left, whole, bottom)


@rule("remainder-over-the-wrong-number", Convert)
def remainder_over_the_wrong_number(step: Convert) -> list[Number] | None:
    if not (found := _to_mixed(step)):
        return None
    whole, left, _ = found
    return [mixed(whole, left, step.of.top), mixed(whole, left, whole)]
