"""Beliefs about roots of numbers."""

from fractions import Fraction

from core.maths.algebra import Sum, exact_root, square_free, term, total
from core.maths.mind import rule
from core.maths.numbers import Number, like
from core.maths.steps.arithmetic import Root


@rule("root-divides-by-its-order", Root)
def root_divides_by_its_order(step: Root) -> list[Number] | None:
    return [like(step.of.value / by, step.of) for by in ((2, 4) if step.index == 2 else (3,))]


@rule("root-is-the-power", Root)
def root_is_the_power(step: Root) -> Number | None:
    return like(step.of.value**step.index, step.of)


@rule("root-multiplies-by-its-order", Root)
def root_multiplies_by_its_order(step: Root) -> Number | None:
    return like(step.of.value * step.index, step.of)


@rule("every-root-is-a-square-root", Root)
def every_root_is_a_square_root(step: Root) -> Fraction | None:
    return exact_root(step.of.value) if step.index == 3 else None


@rule("root-of-each-term", Root)
def root_of_each_term(step: Root) -> Fraction | None:
    roots = [exact_root(abs(each.value), step.index) for each in step.parts]
    if not roots or None in roots:
        return None
    return sum(
        (root if part.value > 0 else -root for root, part in zip(roots, step.parts, strict=True) if root), Fraction(0)
    )


@rule("square-factor-comes-out-whole", Root)
def square_factor_comes_out_whole(step: Root) -> Sum | None:
    if step.index != 2 or step.of.form != "whole" or not 1 < step.of.top < 10**6:
        return None
    outside, under = square_free(step.of.top)
    return total(term(outside**2, {f"√{under}": 1})) if outside > 1 and under > 1 else None


@rule("root-sign-changes-nothing", Root, broad=True)
def root_sign_changes_nothing(step: Root) -> Number:
    return step.of
