"""Beliefs about comparing fractions."""

from core.maths.mind import rule
from core.maths.steps.arithmetic import Compare, comparison


def _plain_fractions(step: Compare) -> bool:
    return step.a.form == step.b.form == "fraction" and min(step.a.value, step.b.value) > 0


@rule("bigger-denominator-bigger-fraction", Compare)
def bigger_denominator_bigger_fraction(step: Compare) -> str | None:
    a, b = step.a, step.b
    return comparison(a.bottom, b.bottom) if _plain_fractions(step) and a.bottom != b.bottom else None


@rule("smaller-denominator-always-bigger", Compare)
def smaller_denominator_always_bigger(step: Compare) -> str | None:
    a, b = step.a, step.b
    return comparison(b.bottom, a.bottom) if _plain_fractions(step) and a.bottom != b.bottom else None


@rule("compare-only-the-tops", Compare)
def compare_only_the_tops(step: Compare) -> str | None:
    return comparison(step.a.top, step.b.top) if _plain_fractions(step) else None


@rule("compare-the-gaps", Compare)
def compare_the_gaps(step: Compare) -> str | None:
    a, b = step.a, step.b
    return comparison(b.bottom - b.top, a.bottom - a.top) if _plain_fractions(step) else None
