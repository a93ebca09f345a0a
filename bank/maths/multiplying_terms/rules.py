"""Beliefs about multiplying terms."""

from collections.abc import Callable

from core.maths.algebra import Sum, Term, term, total
from core.maths.mind import rule
from core.maths.steps.expressions import MultiplyTerms


def _shared(step: MultiplyTerms, index: Callable[[int, int], int]) -> Term | None:
    """The product, with the holder's index on each letter that both terms have."""
    a, b, right = dict(step.a.letters), dict(step.b.letters), step.a * step.b
    both = {letter: index(a[letter], b[letter]) for letter in total(step.a).unknowns if letter in b}
    found = term(right.coefficient, dict(right.letters) | both)
    return None if found == right else found


@rule("multiplying-terms-adds-coefficients", MultiplyTerms)
def multiplying_terms_adds_coefficients(step: MultiplyTerms) -> Term | None:
    right = step.a * step.b
    if not right.degree or 1 in (abs(step.a.coefficient), abs(step.b.coefficient)):
        return None
    size = abs(step.a.coefficient) + abs(step.b.coefficient)
    return term(size if right.coefficient > 0 else -size, right.letters)


@rule("multiplying-terms-multiplies-indices", MultiplyTerms)
def multiplying_terms_multiplies_indices(step: MultiplyTerms) -> Term | None:
    return _shared(step, lambda a, b: a * b if max(a, b) > 1 or min(a, b) < 0 else a + b)


@rule("letter-times-itself-stays", MultiplyTerms)
def letter_times_itself_stays(step: MultiplyTerms) -> Term | None:
    return _shared(step, lambda a, b: a * b if 1 in (a, b) else a + b)


@rule("repeated-factor-becomes-coefficient", MultiplyTerms)
def repeated_factor_becomes_coefficient(step: MultiplyTerms) -> Term | None:
    right = step.a * step.b
    if len(right.letters) != 1 or min(step.a.degree, step.b.degree) < 1:
        return None
    return term(right.coefficient * right.degree, {right.letters[0][0]: 1})


@rule("multiplying-terms-collects-them", MultiplyTerms, broad=True)
def multiplying_terms_collects_them(step: MultiplyTerms) -> list[Sum] | None:
    a, b = step.a, step.b
    if not (a.degree and b.degree):
        return None
    found = [total(a, b).collected]
    if a.letters != b.letters and set(total(a).unknowns) & set(total(b).unknowns):
        # Sorted, so each letter keeps its larger index.
        found.append(total(term(a.coefficient + b.coefficient, dict(sorted(a.letters + b.letters)))))
    return found


@rule("hidden-ones-add-when-multiplying", MultiplyTerms)
def hidden_ones_add_when_multiplying(step: MultiplyTerms) -> Term | None:
    a, b = step.a, step.b
    if not (a.degree and b.degree) or 1 not in (a.coefficient, b.coefficient) or min(a.coefficient, b.coefficient) < 0:
        return None
    return term(a.coefficient + b.coefficient, (a * b).letters)
