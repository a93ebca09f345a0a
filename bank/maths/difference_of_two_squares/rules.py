"""Beliefs about the difference of two squares."""

from core.maths.algebra import Product, Term, common_factor, exact_root, product, term, total
from core.maths.mind import rule
from core.maths.steps.expressions import Factorise


def _root(square: Term) -> Term | None:
    size = exact_root(square.coefficient)
    if size is None or any(index % 2 for _, index in square.letters):
        return None
    return term(size, {letter: index // 2 for letter, index in square.letters})


def _outside(step: Factorise) -> Term:
    """A common factor that has to come out before the squares show."""
    shared = common_factor(step.of.terms)
    return term(1) if _root(shared) else shared


def _roots(step: Factorise) -> tuple[Term, Term] | None:
    """a and b of a² − b², or of k(a² − b²)."""
    if len(step.of.terms) != 2:
        return None
    taken, kept = sorted(step.of.terms, key=lambda each: each.coefficient)
    a, b = _root(kept / _outside(step)), _root(-taken / _outside(step))
    return (a, b) if a and b else None


def _plus_and_minus(step: Factorise, a: Term, b: Term) -> Product:
    return product(_outside(step), total(a, b), total(a, -b))


@rule("two-squares-same-signs", Factorise)
def two_squares_same_signs(step: Factorise) -> list[Product] | None:
    if not (found := _roots(step)):
        return None
    a, b = found
    return [product(_outside(step), total(a, each), total(a, each)) for each in (-b, b)]


@rule("two-squares-number-halved", Factorise)
def two_squares_number_halved(step: Factorise) -> list[Product] | None:
    if not (found := _roots(step)):
        return None
    halved = [each if each.coefficient == 1 else term(each.coefficient**2 / 2, each.letters) for each in found]
    number_only = [right if right.letters else wrong for right, wrong in zip(found, halved, strict=True)]
    return [_plus_and_minus(step, *halved), _plus_and_minus(step, *number_only)]


@rule("two-squares-number-not-rooted", Factorise)
def two_squares_number_not_rooted(step: Factorise) -> Product | None:
    if not (found := _roots(step)):
        return None
    return _plus_and_minus(step, *(each if each.letters else each**2 for each in found))


@rule("two-squares-coefficient-not-rooted", Factorise)
def two_squares_coefficient_not_rooted(step: Factorise) -> list[Product] | None:
    if not (found := _roots(step)) or all(each.coefficient == 1 for each in found if each.letters):
        return None
    a, b = (term(each.coefficient**2, each.letters) if each.letters else each for each in found)
    # Some put it in one bracket only, which at least gives the first term.
    once = [product(_outside(step), total(a, each), total(term(1, a.letters), -each)) for each in (b, -b)]
    return [_plus_and_minus(step, a, b), *once * bool(a.letters and not b.letters)]


@rule("two-squares-any-factor-pair", Factorise)
def two_squares_any_factor_pair(step: Factorise) -> list[Product] | None:
    if not (found := _roots(step)) or found[1].letters or found[1].coefficient.denominator > 1:
        return None
    a, root = found[0], int(found[1].coefficient)
    smaller = [n for n in range(min(root, 100) - 1, 0, -1) if root**2 % n == 0]
    pairs = [(sign * root**2 // n, -sign * n) for n in smaller for sign in (1, -1)]
    return [product(_outside(step), total(a, p), total(a, q)) for p, q in pairs[:4]]


@rule("two-squares-letter-goes-first", Factorise)
def two_squares_letter_goes_first(step: Factorise) -> Product | None:
    if not (found := _roots(step)) or found[0].letters:
        return None
    return _plus_and_minus(step, found[1], found[0])


@rule("sum-of-squares-factorises", Factorise)
def sum_of_squares_factorises(step: Factorise) -> list[Product] | None:
    if len(step.of.terms) != 2:
        return None
    shared = common_factor(step.of.terms)
    a, b = (_root(each / shared) for each in step.of.terms)
    return [product(shared, total(a, b), total(a, each)) for each in (b, -b)] if a and b else None
