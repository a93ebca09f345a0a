"""Beliefs about calculating with algebraic fractions."""

from core.maths.algebra import Quotient, Sum, cancelled, total
from core.maths.answers import Equation, Quantity
from core.maths.mind import Mind, rule
from core.maths.steps.equations import Move
from core.maths.steps.expressions import CombineFractions


def _joined(step: CombineFractions, a: Sum, b: Sum) -> Sum:
    return total(a, b if step.sign == "+" else -b).collected


def _wholes(step: CombineFractions) -> int:
    return [step.a.bottom, step.b.bottom].count(total(1))


@rule("algebraic-tops-and-bottoms-add", CombineFractions)
def algebraic_tops_and_bottoms_add(step: CombineFractions) -> Quantity | None:
    if step.sign not in "+−" or _wholes(step) or (bottom := _joined(step, step.a.bottom, step.b.bottom)) == total(0):
        return None
    return Quotient(_joined(step, step.a.top, step.b.top), bottom)


@rule("algebraic-tops-are-not-scaled", CombineFractions)
def algebraic_tops_are_not_scaled(step: CombineFractions) -> Quantity | None:
    if step.sign not in "+−" or _wholes(step):
        return None
    return Quotient(_joined(step, step.a.top, step.b.top), step.a.bottom * step.b.bottom)


@rule("whole-term-skips-the-denominator", CombineFractions, Move)
def whole_term_skips_the_denominator(step: CombineFractions | Move) -> Quantity | Equation | None:
    if isinstance(step, Move):
        now, bottom = step.equation, total(step.equation.left.coefficient(1).denominator)
        if step.term.letters or bottom == total(1):
            return None
        rest = total(now.left, -step.term).collected
        return Equation(rest * bottom, now.sign, total(now.right * bottom, -step.term).collected)
    if step.sign not in "+−" or _wholes(step) != 1:
        return None
    return Quotient(_joined(step, step.a.top, step.b.top), step.a.bottom * step.b.bottom)


@rule("fraction-minus-reaches-first-term-only", CombineFractions)
def fraction_minus_reaches_first_term_only(step: CombineFractions) -> Quantity | None:
    first, *rest = step.b.top.terms
    if step.sign != "−" or not rest or step.b.bottom == total(1):
        return None
    return CombineFractions(step.a, "+", Quotient(total(-first, *rest), step.b.bottom)).sound(Mind())


@rule("algebraic-product-cross-multiplies", CombineFractions)
def algebraic_product_cross_multiplies(step: CombineFractions) -> list[Quantity] | None:
    if step.sign != "×" or _wholes(step):
        return None
    one, other = step.a.top * step.b.bottom, step.a.bottom * step.b.top
    return [cancelled(one, other), cancelled(other, one)]


@rule("algebraic-division-does-not-flip", CombineFractions)
def algebraic_division_does_not_flip(step: CombineFractions) -> Quantity | None:
    return cancelled(step.a.top * step.b.top, step.a.bottom * step.b.bottom) if step.sign == "÷" else None


@rule("algebraic-division-flips-first", CombineFractions)
def algebraic_division_flips_first(step: CombineFractions) -> list[Quantity] | None:
    if step.sign != "÷":
        return None
    a, b = step.a, step.b
    return [cancelled(a.bottom * b.top, a.top * b.bottom), cancelled(a.bottom * b.bottom, a.top * b.top)]


@rule("whole-term-multiplies-the-bottom", CombineFractions)
def whole_term_multiplies_the_bottom(step: CombineFractions) -> list[Quantity] | None:
    if step.sign != "×" or _wholes(step) != 1:
        return None
    whole, part = (step.a.top, step.b) if step.a.bottom == total(1) else (step.b.top, step.a)
    return [Quotient(part.top * whole, part.bottom * whole), Quotient(part.top, part.bottom * whole)]
