"""Beliefs about factorising by a common factor."""

from fractions import Fraction

from core.maths.algebra import Product, Term, common_factor, linear, product, term, total
from core.maths.mind import rule
from core.maths.steps.expressions import Factorise


def _split(step: Factorise) -> tuple[Term, list[Term]] | None:
    """The common factor and what belongs in the bracket, if there is such a factor."""
    shared = common_factor(terms := step.of.terms)
    return None if len(terms) < 2 or shared == term(1) else (shared, [each / shared for each in terms])


@rule("factor-taken-from-one-term", Factorise)
def factor_taken_from_one_term(step: Factorise) -> list[Product] | None:
    first, *rest = step.of.terms
    if found := _split(step):
        shared, inside = found
        numbers_left = [term(each.coefficient, right.letters) for each, right in zip(rest, inside[1:], strict=True)]
        rows = [total(inside[0], *rest), total(first, *inside[1:]), total(inside[0], *numbers_left)]
        return [product(shared, each) for each in dict.fromkeys(rows) if each != total(*inside)]
    if not rest or first.degree < 2:
        return None
    letter = term(1, {total(first).unknowns[0]: 1})
    return [
        product(
            letter,
            total(*(each / letter if letter.letters[0][0] in dict(each.letters) else each for each in step.of.terms)),
        )
    ]


@rule("factor-is-subtracted", Factorise)
def factor_is_subtracted(step: Factorise) -> list[Product] | None:
    if not (found := _split(step)) or (size := found[0].coefficient) == 1:
        return None
    shared, inside = found
    less = [
        term(((abs(each.coefficient) - 1) * size or 1) * (1 if each.coefficient > 0 else -1), each.letters)
        for each in inside
    ]
    numbers_only = [right if right.letters else wrong for right, wrong in zip(inside, less, strict=True)]
    return [product(shared, total(*each)) for each in (less, numbers_only) if each != inside]


@rule("whole-term-factor-leaves-nothing", Factorise)
def whole_term_factor_leaves_nothing(step: Factorise) -> Product | None:
    if not (found := _split(step)):
        return None
    kept = [each for each in found[1] if each not in (term(1), term(-1))]
    return product(found[0], total(*kept)) if 0 < len(kept) < len(found[1]) else None


@rule("factored-letter-stays-inside", Factorise)
def factored_letter_stays_inside(step: Factorise) -> list[Product] | None:
    if not (found := _split(step)) or not found[0].letters:
        return None
    shared, inside = found
    letters = term(1, shared.letters)
    where_none_is_left = (each if each.letters else each * letters for each in inside)
    return [product(shared, total(*inside) * total(letters)), product(shared, total(*where_none_is_left))]


@rule("factorising-drops-minus", Factorise)
def factorising_drops_minus(step: Factorise) -> Product | None:
    if not (found := _split(step)) or all(each.coefficient > 0 for each in found[1]):
        return None
    return product(found[0], total(*(term(abs(each.coefficient), each.letters) for each in found[1])))


@rule("unshared-letter-is-taken-out", Factorise)
def unshared_letter_is_taken_out(step: Factorise) -> Product | None:
    if not (found := _split(step)) or len(found[1]) != 2:
        return None
    shared, inside = found
    extra = max(inside, key=lambda each: each.degree).letters
    return product(
        shared * term(1, extra),
        total(*(term(each.coefficient, () if each.letters == extra else each.letters) for each in inside)),
    )


@rule("square-always-needs-two-brackets", Factorise)
def square_always_needs_two_brackets(step: Factorise) -> list[Product] | None:
    if not (found := step.of.quadratic):
        return None
    x, a, b, c = found
    if a != 1 or c or not b or b.denominator > 1:
        return None
    nearest = max(n for n in range(1, min(abs(int(b)), 100) + 1) if b % n == 0 and n * n <= abs(b))
    pairs = [(Fraction(nearest), b / nearest), (Fraction(1), b), (b // 2 + Fraction(0), b - b // 2)]
    pairs += [(Fraction(-nearest), -abs(b) / nearest)] * (b < 0)
    return [product(linear(1, x, p), linear(1, x, q)) for p, q in dict.fromkeys(pairs) if p and q]
