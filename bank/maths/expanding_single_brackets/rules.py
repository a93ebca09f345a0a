"""Beliefs about expanding single brackets."""

from core.maths.algebra import Sum, Term, term, total
from core.maths.mind import rule
from core.maths.steps.expressions import Expand


def _times(outside: Term, terms: tuple[Term, ...]) -> Sum:
    return total(*(outside * each for each in terms))


@rule("distribute-to-first-term-only", Expand)
def distribute_to_first_term_only(step: Expand) -> Sum:
    first, *rest = step.inside.terms
    return total(step.outside * first, *rest)


@rule("distribute-to-last-term-only", Expand)
def distribute_to_last_term_only(step: Expand) -> Sum:
    *rest, last = step.inside.terms
    return total(*rest, step.outside * last)


@rule("expanding-adds-the-outside", Expand)
def expanding_adds_the_outside(step: Expand) -> list[Sum] | None:
    outside, terms = step.outside, step.inside.terms
    if outside == term(-1):
        return None

    def added(each: Term) -> Term:
        if not each.letters:
            return term(outside.coefficient + each.coefficient, outside.letters)
        if abs(each.coefficient) == 1:
            return outside * each
        size = outside.coefficient + abs(each.coefficient)
        return term(size if each.coefficient > 0 else -size, (outside * each).letters)

    numbers_only = total(*(outside * each if each.letters else total(outside, each) for each in terms)).collected
    found = [numbers_only, total(*map(added, terms))]
    if min(each.coefficient for each in (outside, *terms)) < 0 and abs(outside.coefficient) > 1:
        # Some add the sizes, and then give the term the sign that the product has.
        sizes = [term(abs(outside.coefficient) + abs(each.coefficient), (outside * each).letters) for each in terms]
        signed = [size if (outside * each).coefficient > 0 else -size for size, each in zip(sizes, terms, strict=True)]
        rows = list(zip(terms, signed, strict=True))
        found += [
            total(*(outside * each if each.letters else size for each, size in rows)),
            total(*(outside * each if each.letters and abs(each.coefficient) == 1 else size for each, size in rows)),
        ]
        # Some add as it stands, and still copy the minus.
        copied = (-each if not each.letters and each.coefficient > 0 else each for each in numbers_only.terms)
        found += [total(*copied)] * (terms[-1].coefficient < 0 < outside.coefficient)
    return list(dict.fromkeys(found))


@rule("bracket-is-added-to-outside", Expand, broad=True)
def bracket_is_added_to_outside(step: Expand) -> Sum | None:
    return None if step.outside == term(-1) else total(step.inside, step.outside).collected


@rule("outside-minus-reaches-first-term-only", Expand)
def outside_minus_reaches_first_term_only(step: Expand) -> Sum | None:
    if step.outside.coefficient > 0:
        return None
    return total(step.outside * step.inside.terms[0], _times(-step.outside, step.inside.terms[1:]))


@rule("outside-minus-is-ignored", Expand)
def outside_minus_is_ignored(step: Expand) -> list[Sum] | None:
    """For the whole bracket, or for its first term."""
    first, *rest = _times(-step.outside, step.inside.terms).terms
    return [total(first, *rest), total(first, -total(*rest))] if step.outside.coefficient < 0 and rest else None


@rule("outside-letter-used-once", Expand)
def outside_letter_used_once(step: Expand) -> Sum | None:
    if not step.outside.degree:
        return None
    return total(step.outside * step.inside.terms[0], _times(term(step.outside.coefficient), step.inside.terms[1:]))


@rule("letter-term-leads-subtraction", Expand)
def letter_term_leads_subtraction(step: Expand) -> Sum | None:
    first, *rest = step.inside.terms
    if len(rest) != 1 or first.degree or not rest[0].coefficient < 0 < min(first.coefficient, step.outside.coefficient):
        return None
    return _times(-step.outside, (rest[0], first))
