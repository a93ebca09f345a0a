"""Beliefs about what the arithmetic operators do."""

import ast
from collections.abc import Iterator
from itertools import combinations

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Edit, Lead, Pattern
from core.transfer.diagnosis.trees import assignments, read

LOOSE: dict[type, str] = {ast.Add: "+", ast.Sub: "-"}
SYMBOLS: dict[type, str] = {**LOOSE, ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%", ast.Pow: "**"}
MAX_TERMS = 8


def _continues(case: Case, node: ast.AST) -> bool:
    """Whether the node is arithmetic that runs on into its parent's, with no brackets between."""
    parent = case.parents[node]
    if not (isinstance(node, ast.BinOp) and isinstance(parent, ast.BinOp)):
        return False
    between = case.code[case.span(parent.left)[1] : case.span(parent.right)[0]]
    known = type(node.op) in SYMBOLS and type(parent.op) in SYMBOLS
    return known and (")" if node is parent.left else "(") not in between


def _flat(case: Case, sum_: ast.BinOp) -> list[str]:
    """Terms and operators in turn."""
    left, right = (
        _flat(case, side) if isinstance(side, ast.BinOp) and _continues(case, side) else [f"({case.text(side)})"]
        for side in (sum_.left, sum_.right)
    )
    return [*left, SYMBOLS[type(sum_.op)], *right]


@rule("plus-before-times")
def plus_before_times(case: Case) -> Iterator[Lead]:
    for sum_ in case.every(ast.BinOp):
        if type(sum_.op) not in LOOSE or _continues(case, sum_):
            continue
        parts = _flat(case, sum_)
        tight = set(parts[1::2]) - {"+", "-"}
        if not tight or len(parts) > 2 * MAX_TERMS:
            continue
        sums_first = "".join(f"){part}(" if part in tight else part for part in parts)
        yield case.lead((sum_, f"(({sums_first}))"))
        for first, last in combinations(range(0, len(parts), 2), 2):
            inside, beside = parts[first : last + 1], {*parts[max(0, first - 1) : first], *parts[last + 1 : last + 2]}
            if beside & tight and {"+", "-"} & set(inside):
                yield case.lead((sum_, "".join([*parts[:first], "(", *inside, ")", *parts[last + 1 :]])))


ROUNDING = ("round", "int", "floor", "ceil", "trunc")


def _with_operator(case: Case, old: type, symbol: str, new: str) -> Iterator[tuple[int, Edit]]:
    sides = [(node.left, node.right) for node in case.every(ast.BinOp) if isinstance(node.op, old)]
    sides += [(node.target, node.value) for node in case.every(ast.AugAssign) if isinstance(node.op, old)]
    for left, right in sides:
        if (start := case.code.find(symbol, case.span(left)[1], case.span(right)[0])) >= 0:
            yield left.lineno, ((start, start + len(symbol)), new)


@rule("slash-gives-whole-number")
def slash_gives_whole_number(case: Case) -> Iterator[Lead]:
    refused = case.raised("TypeError", "'float' object cannot be interpreted") or case.raised("TypeError", "indices")
    rounded = [call for call in case.every(ast.Call) if case.text(call.func).removeprefix("math.") in ROUNDING]
    for line, edit in _with_operator(case, ast.Div, "/", "//"):
        # Whoever rounds a quotient knows that it is not whole yet.
        kept = {name for each, name in assignments(case) if each.lineno == line}
        if any((call.lineno == line and "/" in case.text(call)) or kept & read(call) for call in rounded):
            continue
        telling = refused and case.raised("TypeError", "float", line)
        yield case.lead(edit, telling=telling, pattern=Pattern.ODD if refused else Pattern.PLAIN)


@rule("double-slash-keeps-fraction")
def double_slash_keeps_fraction(case: Case) -> Iterator[Lead]:
    yield from (case.lead(edit) for _, edit in _with_operator(case, ast.FloorDiv, "//", "/"))


@rule("caret-is-power")
def caret_is_power(case: Case) -> Iterator[Lead]:
    for line, edit in _with_operator(case, ast.BitXor, "^", "**"):
        yield case.lead(edit, telling=case.raised("TypeError", "for ^: 'float'", line))
