"""Beliefs about which kind of factorising an expression calls for."""

import math

from core.maths.algebra import Product, Sum, common_factor, exact_root, linear, product, term, total
from core.maths.mind import rule
from core.maths.steps.expressions import Factorise


@rule("first-coefficient-is-the-factor", Factorise)
def first_coefficient_is_the_factor(step: Factorise) -> list[Product] | None:
    """The other number is left with the difference, or left alone."""
    terms, shared = step.of.terms, common_factor(step.of.terms)
    if len(terms) != 2 or shared.coefficient == 1 or terms[0].coefficient <= shared.coefficient:
        return None
    outside = term(terms[0].coefficient, shared.letters)
    size, letters = terms[1].coefficient, (terms[1] / shared).letters
    gap = abs(abs(size) - outside.coefficient) * (1 if size > 0 else -1)
    return [product(outside, total(terms[0] / outside, term(each, letters))) for each in (gap, size) if each]


@rule("common-letter-is-thrown-away", Factorise)
def common_letter_is_thrown_away(step: Factorise) -> Product | None:
    shared = common_factor(terms := step.of.terms)
    if len(terms) < 2 or not shared.letters:
        return None
    return product(shared.coefficient, total(*(each / shared for each in terms)))


@rule("square-roots-share-one-bracket", Factorise)
def square_roots_share_one_bracket(step: Factorise) -> Product | None:
    if not (found := step.of.quadratic) or len(step.of.terms) != 2:
        return None
    x, a, b, c = found
    first, last = exact_root(a), exact_root(-b - c)
    return product(term(first, {x: 1}), linear(first, x, -last)) if first and last else None


@rule("any-difference-is-two-squares", Factorise)
def any_difference_is_two_squares(step: Factorise) -> list[Product | Sum] | None:
    """A number that is not a square is left under a root, or the square below it is used."""
    if not (found := step.of.quadratic) or found[3] or not (first := exact_root(found[1])):
        return None
    x, size = found[0], -found[2]
    if size.denominator > 1 or not 1 <= size < 10**6:
        return None
    root = math.isqrt(int(size))
    brackets = product(linear(first, x, root), linear(first, x, -root))
    # Brackets with roots in are given multiplied out, since only then is their value exact.
    return [brackets] if root * root == size else [brackets, total(term(found[1], {x: 2}), -size)]


@rule("perfect-square-copies-a-number", Factorise)
def perfect_square_copies_a_number(step: Factorise) -> list[Product] | None:
    if not (found := step.of.quadratic) or not (first := exact_root(found[1])):
        return None
    x, a, b, c = found
    if not c or b * b != 4 * a * c:
        return None
    copied = dict.fromkeys([c if b > 0 else -c, b, b / 2])
    return [product(*[linear(first, x, each)] * 2) for each in copied if each * first * 2 != b]
