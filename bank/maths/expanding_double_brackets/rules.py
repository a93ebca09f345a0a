"""Beliefs about expanding double brackets and squares."""

from core.maths.algebra import Sum, Term, term, total
from core.maths.mind import rule
from core.maths.steps.expressions import ExpandPair, RaiseBracket


def _four(step: ExpandPair) -> tuple[Term, Term, Term, Term] | None:
    """a, b, c and d of (a + b)(c + d)."""
    first, second = step.first.terms, step.second.terms
    return (first[0], first[1], second[0], second[1]) if len(first) == len(second) == 2 else None


def _with_numbers(step: ExpandPair) -> tuple[Term, Term, Term, Term] | None:
    """The same, where each bracket is a like letter term and then a number."""
    found = _four(step)
    fits = (
        found
        and found[0].degree
        and found[0].letters == found[2].letters
        and not (found[1].letters or found[3].letters)
    )
    return found if fits else None


@rule("square-distributes-over-sum", RaiseBracket)
def square_distributes_over_sum(step: RaiseBracket) -> list[Sum] | None:
    if step.index < 2:
        return None
    terms, index = step.base.terms, step.index
    signs_copied = (-((-each) ** index) if each.coefficient < 0 else each**index for each in terms)
    return list(dict.fromkeys([total(*(each**index for each in terms)), total(*signs_copied)]))


@rule("squaring-bracket-doubles-it", RaiseBracket)
def squaring_bracket_doubles_it(step: RaiseBracket) -> list[Sum] | None:
    if step.index < 2:
        return None
    numbers_only = total(*(each**step.index if each.degree else each * term(step.index) for each in step.base.terms))
    return [step.base * total(step.index), numbers_only]


@rule("firsts-and-lasts-only", ExpandPair)
def firsts_and_lasts_only(step: ExpandPair) -> Sum | None:
    if len(step.first.terms) != len(step.second.terms):
        return None
    return total(*(a * b for a, b in zip(step.first.terms, step.second.terms, strict=True))).collected


@rule("one-cross-product-is-enough", ExpandPair)
def one_cross_product_is_enough(step: ExpandPair) -> list[Sum] | None:
    if not (found := _four(step)):
        return None
    a, b, c, d = found
    return [total(a * c, middle, b * d).collected for middle in (a * d, b * c)]


@rule("last-terms-are-added", ExpandPair)
def last_terms_are_added(step: ExpandPair) -> list[Sum] | None:
    if not (found := _with_numbers(step)):
        return None
    a, b, c, d = found
    # Some add the sizes, and give that the sign of the product.
    signed = term((abs(b.coefficient) + abs(d.coefficient)) * (1 if (b * d).coefficient > 0 else -1))
    rows = [total(a * c, a * d, b * c, b, d), total(a * c, b, d), total(a * c, a * d, b * c, signed)]
    return list(dict.fromkeys(each.collected for each in rows))


@rule("middle-term-is-a-product", ExpandPair)
def middle_term_is_a_product(step: ExpandPair) -> list[Sum] | None:
    if not (found := _with_numbers(step)):
        return None
    a, b, c, d = found
    middle = term((a * b * c * d).coefficient, a.letters)
    return [total(a * c, middle, b * d), total(a * c, middle, b, d).collected]


@rule("two-brackets-are-added", ExpandPair, broad=True)
def two_brackets_are_added(step: ExpandPair) -> Sum:
    return total(step.first, step.second).collected


@rule("middle-term-ignores-coefficients", ExpandPair)
def middle_term_ignores_coefficients(step: ExpandPair) -> Sum | None:
    if not (found := _with_numbers(step)):
        return None
    a, b, c, d = found
    if a.coefficient == c.coefficient == 1:
        return None
    return total(a * c, term(b.coefficient + d.coefficient, a.letters), b * d).collected
