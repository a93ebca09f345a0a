"""Beliefs about equations with fractions."""

from fractions import Fraction

from core.maths.algebra import total
from core.maths.answers import Equation
from core.maths.mind import rule
from core.maths.steps.equations import ClearFraction


def _by_a_number(step: ClearFraction) -> Fraction | None:
    """The bottom, if it is a positive number."""
    size = step.bottom.coefficient(0)
    return size if size > 0 and not step.bottom.unknowns else None


@rule("dividing-is-undone-by-dividing", ClearFraction, broad=True)
def dividing_is_undone_by_dividing(step: ClearFraction) -> Equation | None:
    by = _by_a_number(step)
    return Equation(step.top, step.sign, step.other * total(1 / by)) if by else None


@rule("dividing-is-undone-by-adding", ClearFraction, broad=True)
def dividing_is_undone_by_adding(step: ClearFraction) -> list[Equation] | None:
    by = _by_a_number(step)
    return [Equation(step.top, step.sign, total(step.other, each).collected) for each in (by, -by)] if by else None


@rule("denominator-is-dropped", ClearFraction, broad=True)
def denominator_is_dropped(step: ClearFraction) -> Equation | None:
    return Equation(step.top, step.sign, step.other) if _by_a_number(step) else None


@rule("top-is-undone-before-dividing", ClearFraction)
def top_is_undone_before_dividing(step: ClearFraction) -> Equation | None:
    if not _by_a_number(step) or not (added := step.top.coefficient(0)):
        return None
    return Equation(total(step.top, -added).collected, step.sign, total(step.other, -added) * step.bottom)


@rule("letter-below-is-treated-as-above", ClearFraction)
def letter_below_is_treated_as_above(step: ClearFraction) -> list[Equation] | None:
    if step.top.unknowns or step.other.unknowns or not step.bottom.unknowns:
        return None
    return [
        Equation(step.bottom, step.sign, step.other * step.top),
        Equation(step.bottom * step.top, step.sign, step.other),
    ]


@rule("clearing-multiplies-one-term", ClearFraction)
def clearing_multiplies_one_term(step: ClearFraction) -> Equation | None:
    first, *rest = step.other.terms
    if step.bottom.unknowns and not rest:
        lead, *others = step.bottom.terms
        return Equation(step.top, step.sign, total(first * lead, *others)) if others else None
    return Equation(step.top, step.sign, total(total(first) * step.bottom, *rest)) if rest else None
