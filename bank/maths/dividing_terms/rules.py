"""Beliefs about dividing terms."""

from collections.abc import Callable

from core.maths.algebra import Sum, Term, common_factor, term, total
from core.maths.mind import rule
from core.maths.steps.expressions import Cancel, DivideTerms


def _shared(step: DivideTerms, index: Callable[[int, int], int | None]) -> Term | None:
    """The quotient, with the holder's index on each letter that both terms have."""
    a, b, right = dict(step.a.letters), dict(step.b.letters), step.a / step.b
    both = {x: n for x in total(step.a).unknowns if x in b and (n := index(a[x], b[x])) is not None}
    found = term(right.coefficient, dict(right.letters) | both)
    return None if found == right else found


@rule("dividing-terms-divides-indices", DivideTerms)
def dividing_terms_divides_indices(step: DivideTerms) -> Term | None:
    return _shared(step, lambda a, b: None if a % b else a // b)


@rule("dividing-terms-subtracts-coefficients", DivideTerms)
def dividing_terms_subtracts_coefficients(step: DivideTerms) -> Term | None:
    if not step.a.coefficient > step.b.coefficient > 1:
        return None
    return term(step.a.coefficient - step.b.coefficient, (step.a / step.b).letters)


@rule("dividing-terms-adds-indices", DivideTerms)
def dividing_terms_adds_indices(step: DivideTerms) -> Term | None:
    return _shared(step, lambda a, b: a + b)


@rule("shared-letter-cancels-whole-power", DivideTerms)
def shared_letter_cancels_whole_power(step: DivideTerms) -> Term | None:
    return _shared(step, lambda a, b: 0)


@rule("dividing-keeps-the-letter", DivideTerms)
def dividing_keeps_the_letter(step: DivideTerms) -> Term | None:
    return _shared(step, lambda a, b: a)


@rule("leftover-letters-go-on-top", DivideTerms)
def leftover_letters_go_on_top(step: DivideTerms) -> Term | None:
    return _shared(step, lambda a, b: abs(a - b))


@rule("dividing-takes-the-bottom-away", Cancel)
def dividing_takes_the_bottom_away(step: Cancel) -> list[Sum] | None:
    """All at once; or the letters are divided and only the numbers taken away."""
    tops, bottoms = step.top.terms, step.bottom.terms
    if len(bottoms) == 1 and common_factor((*tops, *bottoms)) == term(1):
        return None  # Nothing invites simplifying.
    alike = {each.letters for each in bottoms} <= {each.letters for each in tops}
    found = [total(step.top, -step.bottom).collected] if alike else []
    if len(bottoms) == 1:
        by = bottoms[0]
        found.append(total(*(term(each.coefficient - by.coefficient or 1, (each / by).letters) for each in tops)))
    return found


@rule("dividing-terms-multiplies-coefficients", DivideTerms, broad=True)
def dividing_terms_multiplies_coefficients(step: DivideTerms) -> Term | None:
    if not (step.a.degree and step.b.degree):
        return None
    return term(step.a.coefficient * step.b.coefficient, (step.a / step.b).letters)
