"""Beliefs about cancelling algebraic fractions."""

from core.maths.algebra import Quotient, Sum, Term, cancelled, common_factor, factorised, term, total
from core.maths.answers import Quantity
from core.maths.mind import Mind, rule
from core.maths.steps.expressions import Cancel, DivideTerms


def _over(top: Sum, bottom: Sum) -> Quantity:
    return top if bottom == total(1) else Quotient(top, bottom)


def _divided(row: Sum, by: Term) -> Sum:
    return total(*(each / by for each in row.terms))


@rule("cancel-with-one-term-only", Cancel)
def cancel_with_one_term_only(step: Cancel) -> list[Quantity]:
    tops, bottoms = step.top.terms, step.bottom.terms
    whole = [(i, j, common_factor([a, b])) for i, a in enumerate(tops) for j, b in enumerate(bottoms)]
    numbers_only = [(i, j, term(shared.coefficient)) for i, j, shared in whole]
    found: list[Quantity] = []
    for i, j, shared in dict.fromkeys(whole[:1] + numbers_only[:1] + whole + numbers_only):
        top = total(*tops[:i], tops[i] / shared, *tops[i + 1 :])
        bottom = total(*bottoms[:j], bottoms[j] / shared, *bottoms[j + 1 :])
        if shared != term(1) and bottom.collected != total(0):
            found.append(_over(top, bottom))
    return found[:3]


@rule("matching-terms-cross-out", Cancel)
def matching_terms_cross_out(step: Cancel) -> list[Quantity]:
    """Some do not look at the signs."""
    below, found = set(step.bottom.terms), list[Quantity]()
    for matching in (below, below | {-each for each in below}):
        if shared := set(step.top.terms) & matching:
            gone = shared | {-each for each in shared}
            top, bottom = ([it for it in row.terms if it not in gone] or [term(1)] for row in (step.top, step.bottom))
            found.append(_over(total(*top), total(*bottom)))
    return list(dict.fromkeys(found))


@rule("terms-divide-in-pairs", Cancel)
def terms_divide_in_pairs(step: Cancel) -> Sum | None:
    tops, bottoms = step.top.terms, step.bottom.terms
    if len(tops) < 2 or len(bottoms) != 2:
        return None
    # A term in front with nothing to pair with is left alone.
    return total(*tops[:-2], tops[-2] / bottoms[0], tops[-1] / bottoms[1]).collected


@rule("cancel-by-different-factors", Cancel)
def cancel_by_different_factors(step: Cancel) -> list[Quantity]:
    """By each row's own number, or by its own letters as well."""
    shared = [common_factor(row.terms) for row in (step.top, step.bottom)]
    return [
        _over(_divided(step.top, above), _divided(step.bottom, below))
        for above, below in dict.fromkeys([tuple(term(each.coefficient) for each in shared), tuple(shared)])
        if above != below and term(1) not in (above, below)
    ]


@rule("reversed-subtractions-cancel-to-one", Cancel)
def reversed_subtractions_cancel_to_one(step: Cancel) -> Quantity | None:
    (above, *tops), (below, *bottoms) = factorised(step.top).factors, factorised(step.bottom).factors
    opposite = above.terms[0].coefficient * below.terms[0].coefficient < 0
    if not (opposite and any(each in bottoms and each.terms[-1].coefficient < 0 for each in tops)):
        return None
    return cancelled(-step.top, step.bottom)


@rule("cancelled-top-disappears", Cancel, DivideTerms)
def cancelled_top_disappears(step: Cancel | DivideTerms) -> list[Sum] | None:
    right = step.sound(Mind())
    had = step.top if isinstance(step, Cancel) else total(step.a)
    if had == total(1):
        return None
    if isinstance(right, Quotient) and right.top == total(1) and right.bottom.unknowns:
        return [right.bottom, total(0)]
    return [total(0)] if right == total(1) else None


@rule("cancelled-bracket-is-the-answer", Cancel)
def cancelled_bracket_is_the_answer(step: Cancel) -> list[Quantity] | None:
    tops, bottoms = factorised(step.top).factors[1:], factorised(step.bottom).factors[1:]
    if not (shared := next((each for each in tops if each in bottoms), None)):
        return None
    found, right = list[Quantity]([shared]), cancelled(step.top, step.bottom)
    if isinstance(right, Quotient) and len(bottoms) > 1:
        # It takes the place of the bracket that should be left, below or above.
        found += [Quotient(right.top, shared), *[Quotient(shared, right.bottom)] * (len(tops) > 1)]
    return found


@rule("remaining-bracket-copies-sign", Cancel)
def remaining_bracket_copies_sign(step: Cancel) -> Sum | None:
    right = cancelled(step.top, step.bottom)
    if not (step.top.quadratic and isinstance(right, Sum) and len(right.terms) == 2 and step.bottom.coefficient(0) < 0):
        return None
    return total(*(each if each.letters else -each for each in right.terms))


@rule("letter-below-just-goes", Cancel)
def letter_below_just_goes(step: Cancel) -> list[Sum] | None:
    """Some cross it out of the term that looks like it."""
    by, *others = step.bottom.terms
    if others or not by.degree:
        return None
    number_only = _divided(step.top, term(by.coefficient))
    crossed = total(*(term(each.coefficient) if each.letters == by.letters else each for each in number_only.terms))
    return list(dict.fromkeys([number_only, crossed]))
