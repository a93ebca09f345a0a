"""Beliefs about collecting like terms."""

from collections.abc import Callable
from fractions import Fraction
from math import prod

from core.maths.algebra import Sum, Term, term, total
from core.maths.mind import rule
from core.maths.steps.expressions import Collect


def _groups(step: Collect) -> list[list[Term]]:
    kinds = dict.fromkeys(each.letters for each in step.terms)
    return [[each for each in step.terms if each.letters == kind] for kind in kinds]


def _count(terms: list[Term]) -> Fraction:
    return sum((each.coefficient for each in terms), Fraction(0))


def _each_kind(step: Collect, joined: Callable[[list[Term]], Term]) -> Sum | None:
    """Collects each set of like letter terms in the holder's way, and the rest soundly."""
    groups = _groups(step)
    found = total(
        *(joined(each) if each[0].letters and len(each) > 1 else term(_count(each), each[0].letters) for each in groups)
    ).collected
    return None if found == Sum(step.terms).collected else found


def _apart(step: Collect) -> tuple[list[Term], list[Term]]:
    """The letter terms and the plain numbers, after like terms are collected."""
    terms = Sum(step.terms).collected.terms
    return [each for each in terms if each.degree], [each for each in terms if not each.degree]


@rule("number-joins-letter-term", Collect)
def number_joins_letter_term(step: Collect) -> Term | None:
    lettered, plain = _apart(step)
    if len(lettered) != 1 or not plain:
        return None
    return term(_count(lettered + plain), lettered[0].letters)


@rule("different-letters-join", Collect)
def different_letters_join(step: Collect) -> list[Sum] | None:
    lettered, plain = _apart(step)
    if len(lettered) < 2 or len(Sum(step.terms).unknowns) < 2:
        return None
    letters = dict(sorted(pair for each in lettered for pair in each.letters))
    bare = all(each.coefficient == 1 for each in lettered)
    joined = [term(count, letters) for count in [_count(lettered), *[Fraction(1)] * bare]]
    # Some write a letter once for each term that had it.
    joined.append(term(_count(lettered), prod(step.terms, start=term(1)).letters))
    return [total(each, *plain) for each in dict.fromkeys(joined)]


@rule("different-powers-are-alike", Collect)
def different_powers_are_alike(step: Collect) -> list[Sum] | None:
    lettered, plain = _apart(step)
    if len(lettered) < 2 or len(letters := Sum(step.terms).unknowns) != 1:
        return None
    indices = [each.degree for each in lettered]
    return [total(term(_count(lettered), {letters[0]: n}), *plain) for n in (max(indices), sum(indices), min(indices))]


@rule("adding-terms-raises-power", Collect)
def adding_terms_raises_power(step: Collect) -> Sum | None:
    def joined(alike: list[Term]) -> Term:
        count = 1 if all(each.coefficient == 1 for each in alike) else _count(alike)
        return term(count, {letter: index * len(alike) for letter, index in alike[0].letters})

    return _each_kind(step, joined)


@rule("collecting-multiplies-terms", Collect, broad=True)
def collecting_multiplies_terms(step: Collect) -> list[Sum | None] | None:
    if any(each.coefficient < 0 for each in step.terms):
        return None
    return [
        _each_kind(step, lambda alike: term(prod(alike, start=term(1)).coefficient, alike[0].letters)),
        _each_kind(step, lambda alike: prod(alike, start=term(1))),
    ]


@rule("lone-letter-counts-as-none", Collect)
def lone_letter_counts_as_none(step: Collect) -> Sum | None:
    def joined(alike: list[Term]) -> Term:
        numbered = [each for each in alike if abs(each.coefficient) != 1]
        return term(_count(numbered) if numbered else alike[0].coefficient, alike[0].letters)

    return _each_kind(step, joined)


@rule("subtracting-removes-letter", Collect)
def subtracting_removes_letter(step: Collect) -> Sum | None:
    def joined(alike: list[Term]) -> Term:
        if len(alike) > 2 or not alike[0].coefficient > 0 > alike[1].coefficient:
            return term(_count(alike), alike[0].letters)
        return term(alike[0].coefficient if alike[1].coefficient == -1 else _count(alike))

    return _each_kind(step, joined)
