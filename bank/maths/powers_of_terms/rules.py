"""Beliefs about powers of terms."""

from collections.abc import Callable

from core.maths.algebra import Term, term
from core.maths.mind import rule
from core.maths.steps.expressions import RaiseTerm


def _with_indices(step: RaiseTerm, index: Callable[[int], int]) -> Term | None:
    """For a power of a power: the holder's index on each letter that already has one."""
    if step.index in (0, 1) or not step.base.degree or all(n == 1 for _, n in step.base.letters):
        return None
    return term(
        step.base.coefficient**step.index, {x: step.index if n == 1 else index(n) for x, n in step.base.letters}
    )


@rule("power-skips-coefficient", RaiseTerm)
def power_skips_coefficient(step: RaiseTerm) -> Term | None:
    if step.base.coefficient == 1 or not step.base.degree:
        return None
    return term(step.base.coefficient, (step.base**step.index).letters)


@rule("power-multiplies-coefficient", RaiseTerm)
def power_multiplies_coefficient(step: RaiseTerm) -> Term | None:
    if abs(step.base.coefficient) == 1 or step.index < 2 or not step.base.degree:
        return None
    return term(step.base.coefficient * step.index, (step.base**step.index).letters)


@rule("bracketed-letter-indices-add", RaiseTerm)
def bracketed_letter_indices_add(step: RaiseTerm) -> Term | None:
    return _with_indices(step, lambda index: index + step.index)


@rule("bracketed-letter-index-is-raised", RaiseTerm)
def bracketed_letter_index_is_raised(step: RaiseTerm) -> Term | None:
    if step.index < 2 or any(abs(index) ** step.index > 200 for _, index in step.base.letters):
        return None
    return _with_indices(step, lambda index: int(index**step.index))


@rule("letter-to-zero-is-zero", RaiseTerm)
def letter_to_zero_is_zero(step: RaiseTerm) -> Term | None:
    return term(0) if step.index == 0 else None


@rule("letter-to-negative-is-negative", RaiseTerm)
def letter_to_negative_is_negative(step: RaiseTerm) -> list[Term] | None:
    if step.index >= 0:
        return None
    return [-(step.base**-step.index), step.base * term(step.index), -(step.base**step.index)]
