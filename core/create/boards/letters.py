"""An expression as a board needs it: its value, its print, and a formula for the probe."""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

from core.create.boards.case import Case
from core.maths.algebra import RAISED, Sum, Term
from core.maths.answers import Quantity, key
from core.maths.mind import Mind
from core.maths.notation import expression
from core.maths.numbers import Number, Unread, in_lowest_terms, number
from core.maths.spelling import spelled
from core.maths.trees import Applied, Chain, Letter, Operation, Tree, unbracketed
from core.maths.working import Worker, written_term

SCALING = ("of", "×", "÷")
IN_PYTHON = {"+": "+", "−": "-", "÷": "/", "/": "/", "^": "**"}


def tree_of(it: Quantity) -> Tree:
    return expression(spelled(str(it)))


def wrong_as_written(case: Case, wrong: Quantity) -> Tree:
    """With its brackets, and its terms in the student's order."""
    with suppress(Unread, ArithmeticError):
        if key(Worker(Mind()).value(tree := expression(spelled(case.typed)))) == key(wrong):
            return tree
    return tree_of(wrong)


def reworded(predict: dict[str, Any], words: Mapping[str, str]) -> dict[str, Any]:
    """A prediction with other words for some of its options."""
    return predict | {"options": [each | {"say": words.get(each["say"], each["say"])} for each in predict["options"]]}


def value_at(tree: Tree, values: Mapping[str, Fraction]) -> Fraction | None:
    """None where it has no value, or no rational one."""
    try:
        found = Worker(Mind(), tuple((letter, number(each)) for letter, each in values.items())).value(tree)
    except (ArithmeticError, Unread):
        return None
    return found.value if isinstance(found, Number) else None


def formula(tree: Tree, letters: Mapping[str, object]) -> str:
    """`letters` gives each one's control or number."""
    match tree:
        case Number():
            return f"({tree.value})"
        case Letter(name) if name in letters:
            return f"({letters[name]})"
        case Chain():
            return formula(tree.grouped(SCALING), letters)
        case Applied("()" | "−" | "||" | "√" as sign, inside):
            return {"()": "{}", "−": "(-{})", "||": "abs({})", "√": "sqrt({})"}[sign].format(formula(inside, letters))
        case Operation(sign, left, right):
            return f"({formula(left, letters)}{IN_PYTHON.get(sign, '*')}{formula(right, letters)})"
    raise Unread("That cannot be drawn.")


def spell(value: Fraction, decimals: bool = False) -> str:
    return str(number(value) if decimals else in_lowest_terms(value))


def operand(text: str) -> str:
    return f"({text})" if text.startswith("−") or "/" in text else text


def printed(tree: Tree, letters: Mapping[str, str] | None = None) -> str:
    """With raised indices, and with what `letters` gives in place of each letter."""
    match tree:
        case Letter(name) if letters and name in letters:
            return operand(letters[name])
        case Chain():
            return printed(tree.grouped(), letters)
        case Applied(sign, inside):
            return f"{sign[0]}{printed(inside, letters)}{sign[1:]}"
        case Operation("^", base, index) if (
            (digits := str(unbracketed(index)).replace("−", "-")).lstrip("-").isdecimal()
        ):
            return printed(base, letters) + digits.translate(RAISED)
        case Operation(sign, left, right):
            first, second = printed(left, letters), printed(right, letters)
            if sign in ("/", "÷") and letters and isinstance(right, Operation) and not right.sign:
                second = f"({second})"
            if not sign:
                first = operand(first) if isinstance(left, Number) and left.is_fraction else first
                return first + " × " * (second[0].isdigit() or (second[0] == "(" and str(right)[0] != "(")) + second
            return f"{first}{sign}{second}" if sign in "/^" else f"{first} {sign} {second}"
    return str(tree)


def plain_sum(tree: Tree) -> Sum | None:
    """Its terms in the order written, if it has no bracket and nothing to multiply out."""
    parts, signs = (tree.parts, ("+", *tree.signs)) if isinstance(tree, Chain) else ((tree,), ("+",))
    terms: list[Term] = []
    for sign, part in zip(signs, parts, strict=True):
        size = part.inside if isinstance(part, Applied) and part.sign == "−" else part
        if sign not in ("+", "−") or not (found := written_term(size)):
            return None
        terms.append(-found if (sign == "−") != (size is not part) else found)
    return Sum(tuple(terms))
