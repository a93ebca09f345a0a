"""Beliefs about products and powers of terms and brackets."""

from core.maths.algebra import Sum, Term, term, total
from core.maths.mind import rule
from core.maths.numbers import Number
from core.maths.steps.arithmetic import Order
from core.maths.steps.expressions import DivideTerms, ExpandPair, MultiplyTerms, RaiseBracket, RaiseTerm
from core.maths.trees import Applied, Chain, Operation, Tree


@rule("numbers-and-indices-swap-rules", MultiplyTerms, DivideTerms, RaiseTerm)
def numbers_and_indices_swap_rules(step: MultiplyTerms | DivideTerms | RaiseTerm) -> Term | None:
    if isinstance(step, RaiseTerm):
        base, n = step.base, step.index
        if n < 2 or base.coefficient <= 1 or base.degree < 2:
            return None
        return term(base.coefficient * n, {x: n if index == 1 else index + n for x, index in base.letters})
    a, b, first, second = step.a.coefficient, step.b.coefficient, dict(step.a.letters), dict(step.b.letters)
    shared = [x for x in total(step.a).unknowns if x in second]
    if min(a, b) <= 1 or all(first[x] == second[x] == 1 for x in shared):
        return None
    if isinstance(step, MultiplyTerms):
        return term(a + b, first | second | {x: first[x] * second[x] for x in shared})
    if a <= b or any(first[x] % second[x] for x in shared):
        return None
    return term(a - b, dict((step.a / step.b).letters) | {x: first[x] // second[x] for x in shared})


@rule("product-splits-into-a-sum", MultiplyTerms)
def product_splits_into_a_sum(step: MultiplyTerms) -> Sum | None:
    right = step.a * step.b
    if not right.degree or 1 in (abs(step.a.coefficient), abs(step.b.coefficient)):
        return None
    return total(right.coefficient, term(1, right.letters))


@rule("power-multiplies-the-term", RaiseTerm)
def power_multiplies_the_term(step: RaiseTerm) -> Term | None:
    return step.base * term(step.index) if step.index > 1 and step.base.degree else None


@rule("power-skips-the-letter", RaiseTerm)
def power_skips_the_letter(step: RaiseTerm) -> Term | None:
    if step.index < 2 or not step.base.degree or step.base.coefficient == 1:
        return None
    return term(step.base.coefficient**step.index, step.base.letters)


@rule("squared-bracket-skips-coefficient", RaiseBracket)
def squared_bracket_skips_coefficient(step: RaiseBracket) -> list[Sum] | None:
    """With the middle term, or without it."""
    if step.index != 2 or len(step.base.terms) != 2:
        return None
    a, b = sorted(step.base.terms, key=lambda each: -each.degree)
    if abs(a.coefficient) == 1 or not a.degree:
        return None
    first = term(a.coefficient, (a * a).letters)
    return [total(first, a * b * term(2), b * b), total(first, b * b)]


@rule("last-term-is-always-positive", ExpandPair)
def last_term_is_always_positive(step: ExpandPair) -> Sum | None:
    *rest, last = (a * b for a in step.first.terms for b in step.second.terms)
    return total(*rest, -last).collected if last.coefficient < 0 and not last.letters else None


@rule("number-before-bracket-is-added-first", Order)
def number_before_bracket_is_added_first(step: Order) -> Tree | None:
    match step.chain:
        case Chain(
            [Number() as first, Operation("", Number() as front, Applied("()") as bracket)], ["+" | "−" as sign]
        ):
            return Operation("", Applied("()", Chain((first, front), (sign,))), bracket)
    return None
