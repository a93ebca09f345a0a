"""Beliefs about terms with minus signs."""

from collections.abc import Callable
from fractions import Fraction

from core.maths.algebra import Sum, Term, term, total
from core.maths.mind import rule
from core.maths.steps.expressions import Collect, MultiplyTerms


def _each_kind(step: Collect, counted: Callable[[list[Fraction]], Fraction]) -> Sum | None:
    """Counts each set of like terms in the holder's way."""
    kinds = {
        one.letters: [each.coefficient for each in step.terms if each.letters == one.letters] for one in step.terms
    }
    found = total(
        *(term(counted(sizes) if len(sizes) > 1 else sizes[0], kind) for kind, sizes in kinds.items())
    ).collected
    return None if found == Sum(step.terms).collected else found


def _added(sizes: list[Fraction]) -> Fraction:
    return sum(sizes, Fraction(0))


@rule("negative-terms-add-to-positive", Collect)
def negative_terms_add_to_positive(step: Collect) -> Sum | None:
    return _each_kind(step, lambda sizes: -_added(sizes) if max(sizes) < 0 else _added(sizes))


@rule("collecting-ignores-minus", Collect, broad=True)
def collecting_ignores_minus(step: Collect) -> Sum | None:
    return _each_kind(step, lambda sizes: _added([abs(each) for each in sizes]))


@rule("first-minus-covers-like-terms", Collect)
def first_minus_covers_like_terms(step: Collect) -> Sum | None:
    return _each_kind(step, lambda sizes: sizes[0] - _added(sizes[1:]) if sizes[0] < 0 else _added(sizes))


@rule("smaller-term-from-larger", Collect)
def smaller_term_from_larger(step: Collect) -> Sum | None:
    return _each_kind(step, lambda sizes: abs(_added(sizes)) if max(sizes) > 0 else _added(sizes))


@rule("sign-belongs-to-term-before", Collect)
def sign_belongs_to_term_before(step: Collect) -> Sum | None:
    first, *rest = step.terms
    if (
        len(rest) < 2
        or len(Sum(step.terms).collected.terms) > len(rest)
        or min(each.coefficient for each in rest[1:]) > 0
    ):
        return None
    negative = [each.coefficient < 0 for each in rest[1:]] + [False]
    signed = (
        term(abs(each.coefficient) * (-1 if minus else 1), each.letters)
        for each, minus in zip(rest, negative, strict=True)
    )
    return total(first, *signed).collected


@rule("negative-terms-multiply-to-negative", MultiplyTerms)
def negative_terms_multiply_to_negative(step: MultiplyTerms) -> Term | None:
    return -(step.a * step.b) if step.a.coefficient < 0 and step.b.coefficient < 0 else None


@rule("mixed-sign-terms-multiply-to-positive", MultiplyTerms)
def mixed_sign_terms_multiply_to_positive(step: MultiplyTerms) -> Term | None:
    result = step.a * step.b
    return -result if result.coefficient < 0 else None
