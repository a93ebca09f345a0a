"""Beliefs about solving quadratic equations."""

from fractions import Fraction

from core.maths.algebra import Sum, factorised, total
from core.maths.answers import Solution
from core.maths.mind import rule
from core.maths.numbers import in_lowest_terms
from core.maths.steps.equations import Zeros


def _solved(step: Zeros, *values: Fraction) -> Solution:
    return Solution(step.of.unknowns[0], "=", tuple(map(in_lowest_terms, sorted(set(values)))))


def _factors(row: Sum) -> list[tuple[Fraction, Fraction]]:
    """m and p of each factor mx + p. There are none unless it is a quadratic that has two."""
    if not row.quadratic:
        return []
    outside, *brackets = factorised(row).factors
    found = [(Fraction(1), Fraction(0))] * outside.terms[0].degree
    found += [(each.coefficient(1), each.coefficient(0)) for each in brackets if not each.quadratic]
    return found if len(found) == 2 else []


def _square(step: Zeros) -> Fraction | None:
    """k, if the equation comes to x² = k."""
    found = step.of.quadratic
    return -found[3] / found[1] if found and not found[2] else None


@rule("solutions-are-the-bracket-numbers", Zeros)
def solutions_are_the_bracket_numbers(step: Zeros) -> list[Solution] | None:
    if not (factors := _factors(step.of)):
        return None
    return list(dict.fromkeys([_solved(step, *(p / m for m, p in factors)), _solved(step, *(p for _, p in factors))]))


@rule("solutions-are-never-negative", Zeros)
def solutions_are_never_negative(step: Zeros) -> list[Solution] | None:
    """A negative one is left out, or loses its sign."""
    zeros = [-p / m for m, p in _factors(step.of)]
    if not zeros or min(zeros) >= 0:
        return None
    kept = [[each for each in zeros if each >= 0], [abs(each) for each in zeros]]
    return list(dict.fromkeys(_solved(step, *each) for each in kept if each))


@rule("solution-ignores-the-coefficient", Zeros)
def solution_ignores_the_coefficient(step: Zeros) -> Solution | None:
    return _solved(step, *(-p for _, p in factors)) if (factors := _factors(step.of)) else None


@rule("square-is-undone-by-halving", Zeros)
def square_is_undone_by_halving(step: Zeros) -> list[Solution] | None:
    return [_solved(step, k / 2), _solved(step, k / 2, -k / 2)] if (k := _square(step)) else None


@rule("square-is-never-undone", Zeros)
def square_is_never_undone(step: Zeros) -> list[Solution] | None:
    return [_solved(step, k), _solved(step, k, -k)] if (k := _square(step)) else None


@rule("other-side-need-not-be-zero", Zeros)
def other_side_need_not_be_zero(step: Zeros) -> list[Solution] | None:
    """Each factor is put equal to the other side, or to 0."""
    if not step.right or step.right.unknowns or not (other := step.right.coefficient(0)):
        return None
    if _square(step) or not (factors := _factors(total(step.of, other).collected)):
        return None
    return [_solved(step, *((each - p) / m for m, p in factors)) for each in (other, 0)]


@rule("zero-is-not-a-solution", Zeros)
def zero_is_not_a_solution(step: Zeros) -> Solution | None:
    zeros = {-p / m for m, p in _factors(step.of)}
    return _solved(step, *zeros - {0}) if len(zeros) == 2 and 0 in zeros else None
