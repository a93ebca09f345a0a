"""Beliefs about which operation comes first."""

from core.maths.mind import rule
from core.maths.numbers import Number
from core.maths.steps.arithmetic import Order
from core.maths.trees import Applied, Chain, Operation, Tree, unbracketed, unknowns


def _opened(chain: Chain) -> Chain:
    """Without the brackets round any of its parts."""
    parts, signs = list[Tree](), list[str]()
    for sign, part in zip(("", *chain.signs), chain.parts, strict=True):
        inside = unbracketed(part)
        row = _opened(inside) if isinstance(inside, Chain) else Chain((part,), ())
        match inside:
            case Operation("^", Applied("()", Chain() as base), index):
                row = Chain((*base.parts[:-1], Operation("^", base.parts[-1], index)), base.signs)
            case Operation("", Number() as front, Applied("()", Chain() as rest)):
                row = Chain((front, *rest.parts), ("×", *rest.signs))
        parts += row.parts
        signs += (sign, *row.signs)
    return Chain(tuple(parts), tuple(signs[1:]))


@rule("works-left-to-right", Order)
def works_left_to_right(step: Order) -> Tree:
    return step.chain.grouped()


@rule("adding-comes-before-subtracting", Order)
def adding_comes_before_subtracting(step: Order) -> Tree:
    return step.chain.grouped(["of"], ["×", "÷"], ["+"], ["−"])


@rule("multiplying-comes-before-dividing", Order)
def multiplying_comes_before_dividing(step: Order) -> Tree:
    return step.chain.grouped(["of"], ["×"], ["÷"], ["+", "−"])


@rule("adding-comes-before-multiplying", Order)
def adding_comes_before_multiplying(step: Order) -> Tree:
    return step.chain.grouped(["+", "−"])


@rule("works-right-to-left", Order)
def works_right_to_left(step: Order) -> Tree | None:
    if unknowns(step.chain):
        return None
    *earlier, tree = step.chain.parts
    for part, sign in zip(reversed(earlier), reversed(step.chain.signs), strict=True):
        tree = Operation(sign, part, tree)
    return tree


@rule("brackets-are-ignored", Order)
def brackets_are_ignored(step: Order) -> Tree | None:
    if unknowns(step.chain) or (chain := _opened(step.chain)) == step.chain:
        return None
    return chain


@rule("power-is-done-last", Order)
def power_is_done_last(step: Order) -> Tree | None:
    *earlier, last = step.chain.parts
    if unknowns(step.chain) or not (isinstance(last, Operation) and last.sign == "^"):
        return None
    if any(isinstance(each, Operation) and each.sign == "^" for each in earlier):
        return None
    return Operation("^", Applied("()", Chain((*earlier, last.left), step.chain.signs)), last.right)


@rule("stops-after-one-operation", Order, broad=True)
def stops_after_one_operation(step: Order) -> Tree | None:
    parts, signs = step.chain.parts, step.chain.signs
    if unknowns(step.chain):
        return None
    if inner := [each for each in parts if not isinstance(unbracketed(each), Number)]:
        return inner[0] if len(inner) == 1 else None
    at = next((at for at, sign in enumerate(signs) if sign not in ("+", "−")), 0)
    return Operation(signs[at], parts[at], parts[at + 1])
