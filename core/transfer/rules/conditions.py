"""Beliefs about how a condition is read."""

import ast
from collections.abc import Iterator

from core.transfer.case import Case, Lead, Pattern
from core.transfer.rules import rule
from core.transfer.rules.trees import assignments, called, name_of, number, unparsed


def _is_value(case: Case, node: ast.expr) -> bool:
    """Plainly a number or a piece of text, and so not a question with a yes or no answer."""
    if isinstance(node, ast.Constant):
        return not isinstance(node.value, bool)
    if isinstance(node, ast.List | ast.Tuple):
        return True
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
    for match in unparsed(
        case, r"(?<![\w.\[\]])([\w.\[\]]+) *(?:[<>]=?|[=!]=) *[^:\n]{1,60}? (?:and|or) +(?=[<>]|[=!]=)"
    ):
        yield case.lead(((match.end(), match.end()), f"{match[1]} "), telling=True)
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
            shared, nearest = [], model
            for part in parts:
                nearest = part if isinstance(part, ast.Compare) else nearest
                left, right = (part, nearest.comparators[0]) if subject else (nearest.left, part)
                shared.append(ast.Compare(left, nearest.ops[:1], [right]) if part in bare else part)
            for joiner in (ast.And(), ast.Or()) if denied else (either.op,):
                yield case.lead((place, _spread(joiner, shared)), telling=telling)


def _is_not(node: ast.expr) -> bool:
    return isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)


@rule("and-or-as-in-speech")
def and_or_as_in_speech(case: Case) -> Iterator[Lead]:
    for either in case.every(ast.BoolOp):
        compares = [part for part in either.values if isinstance(part, ast.Compare)]
        if len(compares) < len(either.values) or len({case.text(part.left) for part in compares}) > 1:
            continue
        both = isinstance(either.op, ast.And)
        # One thing cannot equal two different values, and cannot fail to differ from one of them.
        settled = all(isinstance(part.ops[0], ast.Eq if both else ast.NotEq) for part in compares)
        swapped = _spread(ast.Or() if both else ast.And(), either.values)
        yield case.lead((either, swapped), pattern=Pattern.ODD if settled else Pattern.PLAIN)


@rule("logic-reads-left-to-right")
def logic_reads_left_to_right(case: Case) -> Iterator[Lead]:
    for either in case.every(ast.BoolOp):
        *earlier, last = either.values
        if (
            isinstance(either.op, ast.Or)
            and isinstance(last, ast.BoolOp)
            and case.text(either).endswith(case.text(last))
        ):
            grouped = ast.BoolOp(ast.Or(), [*earlier, last.values[0]])
            yield case.lead((either, _spread(ast.And(), [grouped, *last.values[1:]])))


@rule("is-compares-values")
def is_compares_values(case: Case) -> Iterator[Lead]:
    for compare in case.every(ast.Compare):
        left, right = case.text(compare.left), case.text(compare.comparators[0])
        if isinstance(compare.ops[0], ast.Is | ast.IsNot) and right not in ("None", "True", "False"):
            sign = "==" if isinstance(compare.ops[0], ast.Is) else "!="
            yield case.lead((compare, f"({left}) {sign} ({right})"), pattern=Pattern.ODD)
