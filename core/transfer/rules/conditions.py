"""Beliefs about how a condition is read."""

import ast
from collections.abc import Iterator

from core.transfer.case import Case, Lead
from core.transfer.rules import rule
from core.transfer.rules.trees import assignments, called, name_of, number


def _is_value(case: Case, node: ast.expr) -> bool:
    """Plainly a number or a piece of text, and so not a question with a yes or no answer."""
    if isinstance(node, ast.Constant):
        return not isinstance(node.value, bool)
    name = name_of(node)
    given = [assign.value for assign, target in assignments(case) if target == name]
    operands = [side for compare in case.every(ast.Compare) for side in (compare.left, *compare.comparators)]
    return (
        number(node) is not None
        or any(called(value) in ("str", "int", "len") or isinstance(value, ast.BinOp) for value in given)
        or bool(name and name in map(name_of, operands))
    )


def _spread(joiner: ast.boolop, parts: list[ast.expr]) -> str:
    return f"({ast.unparse(ast.BoolOp(joiner, parts))})"


@rule("or-shares-comparison")
def or_shares_comparison(case: Case) -> Iterator[Lead]:
    for either in case.every(ast.BoolOp):
        parent, parts = case.parents[either], either.values
        bare = [part for part in parts if not isinstance(part, ast.Compare | ast.BoolOp) and not _is_not(part)]
        compares = [part for part in parts if isinstance(part, ast.Compare)]
        inside = isinstance(parent, ast.Compare) and not compares
        model = parent if inside else compares[0] if compares else None
        if not (bare and isinstance(model, ast.Compare)):
            continue
        place = model if inside else either
        leading = model.left is either or (parts[0] in bare and not inside)
        # `seq and x < seq[0]` is an idiom, so a bare name in front says little.
        telling = inside or any(_is_value(case, part) and (not leading or not name_of(part)) for part in bare)
        denied = isinstance(model.ops[0], ast.NotEq | ast.NotIn)
        for subject in (leading, not leading):
            shared = [
                ast.Compare(part if subject else model.left, model.ops[:1], [model.comparators[0] if subject else part])
                if part in bare
                else part
                for part in parts
            ]
            for joiner in (ast.And(), ast.Or()) if denied else (either.op,):
                yield case.lead((place, _spread(joiner, shared)), telling=telling)


def _is_not(node: ast.expr) -> bool:
    return isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
