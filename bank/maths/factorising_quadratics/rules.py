"""Beliefs about factorising quadratics."""

from fractions import Fraction

from core.maths.algebra import Product, Quotient, Sum, cancelled, factorised, linear, product, total
from core.maths.answers import Quantity
from core.maths.mind import rule
from core.maths.steps.expressions import Cancel, Factorise

MOST_PAIRS = 8
"""Someone who thinks that any pair will do may pick any, and no slip of one digit gives such a pair."""


def _trinomial(step: Factorise) -> tuple[str, int, int, int] | None:
    found = step.of.quadratic
    if not found or not all(each and each.denominator == 1 for each in found[1:]) or found[1] < 0:
        return None
    return found[0], int(found[1]), int(found[2]), int(found[3])


def _pairs(making: int) -> list[tuple[int, int]]:
    """Whole numbers with that product, the smaller in size first."""
    sizes = [n for n in range(1, min(abs(making), 100) + 1) if making % n == 0 and n * n <= abs(making)]
    return [(n, making // n) for size in sizes for n in (size, -size)]


def _brackets(x: str, p: Fraction | int, q: Fraction | int, m: Fraction | int = 1, n: Fraction | int = 1) -> Product:
    return product(linear(m, x, p), linear(n, x, q))


def _right(step: Factorise) -> tuple[Sum, str, Fraction, Fraction, Fraction, Fraction] | None:
    """k, x, p, q, m and n of the right answer, k(mx + p)(nx + q)."""
    if not (found := _trinomial(step)) or len(factors := factorised(step.of).factors) != 3:
        return None
    k, one, other = factors
    return k, found[0], one.coefficient(0), other.coefficient(0), one.coefficient(1), other.coefficient(1)


@rule("any-pair-with-the-product", Factorise)
def any_pair_with_the_product(step: Factorise) -> list[Product] | None:
    if not (found := _trinomial(step)):
        return None
    x, a, b, c = found
    fronts = [(m, n) for m, n in _pairs(a) if m > 0]
    tried = [(*pair, m, n) for m, n in fronts for p, q in _pairs(c) for pair in [(p, q), (q, p)][: 1 + (m != n)]]
    # A pair that shows the middle number is the most tempting, and then those that come nearest to giving it.
    others = [(p, q, m, n) for p, q, m, n in tried if abs(p * n + q * m) != abs(b)]
    others.sort(key=lambda it: (b not in it[:2], abs(it[0] * it[3] + it[1] * it[2] - b)))
    return [_brackets(x, *each) for each in others[:MOST_PAIRS]]


@rule("any-pair-with-the-sum", Factorise)
def any_pair_with_the_sum(step: Factorise) -> list[Product] | None:
    if not (found := _trinomial(step)) or found[1] != 1:
        return None
    x, _a, b, c = found
    # Factors of the last number with its sign overlooked, an even split, or 1 and the rest.
    tempting = [p for p, q in _pairs(-c) if p + q == b] + [b // 2, 1 if b > 0 else -1]
    tempting += [size if b > 0 else -size for size in (2, 3, 4, 5, -1, -2) if size < abs(b) and size * c > 0]
    pairs = dict.fromkeys(tuple(sorted((p, b - p))) for p in tempting if p * (b - p) not in (0, c))
    return [_brackets(x, p, q) for p, q in pairs][:MOST_PAIRS]


@rule("sum-and-product-swapped", Factorise)
def sum_and_product_swapped(step: Factorise) -> list[Product] | None:
    if not (found := _trinomial(step)) or found[1] != 1:
        return None
    x, _a, b, c = found
    both = [(p, q) for p, q in _pairs(b) if p + q == c]
    either = [pair for pair in _pairs(b) if pair[0] > 0][-1:] + [(c // 2, c - c // 2)] * (abs(c) > 1)
    either += [(b, c - b), (c // 2 - 1, c - c // 2 + 1)] * (c > b > 0 and c > 3)
    return [_brackets(x, p, q) for p, q in both or dict.fromkeys(either) if (p + q, p * q) != (b, c)]


def _other_sign(row: Sum) -> Sum:
    return total(*(each if each.letters else -each for each in row.terms)) if len(row.terms) == 2 else row


@rule("bracket-signs-do-not-matter", Factorise, Cancel)
def bracket_signs_do_not_matter(step: Factorise | Cancel) -> list[Quantity] | None:
    if isinstance(step, Cancel):
        right = cancelled(step.top, step.bottom)
        if isinstance(right, Sum) and step.bottom.coefficient(0) < 0:
            return None  # Copying the top's sign is the more particular reason.
        top, bottom = (right.top, right.bottom) if isinstance(right, Quotient) else (right, total(1))
        # Only a bracket that came of factorising a quadratic can have the wrong sign.
        above, below = (
            [left, _other_sign(left)] if was.quadratic and not left.quadratic else [left]
            for was, left in ((step.top, top), (step.bottom, bottom))
        )
        pairs = list(dict.fromkeys((one, other) for one in above for other in below))[1:]
        return [one if other == total(1) else Quotient(one, other) for one, other in pairs]
    if not (found := _right(step)):
        return None
    k, x, p, q, m, n = found
    return [product(k, *_brackets(x, one, other, m, n).factors) for one, other in ((-p, -q), (-p, q), (p, -q))]


@rule("coefficients-go-in-brackets", Factorise)
def coefficients_go_in_brackets(step: Factorise) -> Product | None:
    if not (found := _trinomial(step)):
        return None
    x, a, b, c = found
    return _brackets(x, b, c, a)


@rule("leading-coefficient-in-both-brackets", Factorise)
def leading_coefficient_in_both_brackets(step: Factorise) -> list[Product] | None:
    if not (found := _right(step)):
        return None
    k, x, p, q, m, n = found
    if (a := m * n) == 1:
        return None
    return [product(k, *_brackets(x, one, other, a, a).factors) for one, other in ((p, q), (p * n, q * m))]


@rule("numbers-fit-either-bracket", Factorise)
def numbers_fit_either_bracket(step: Factorise) -> Product | None:
    if not (found := _right(step)):
        return None
    k, x, p, q, m, n = found
    return None if m == n or p == q else product(k, *_brackets(x, q, p, m, n).factors)


@rule("leading-coefficient-is-left-out", Factorise)
def leading_coefficient_is_left_out(step: Factorise) -> list[Product] | None:
    if not (found := _right(step)):
        return None
    k, x, p, q, m, n = found
    return None if k == total(1) and m == n == 1 else [_brackets(x, p * n, q * m), _brackets(x, p, q)]
