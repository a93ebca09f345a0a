"""Locating a slip: trying small edits to one line at a time, to find one that makes failing tests pass."""

import ast
import builtins
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice

from core.sandbox.python import Limits
from core.transfer.case import Case, Lead
from core.transfer.grading import trial

SEARCH = Limits(turns=600, fuel=1_500_000_000, seconds=3)
# Both bounds keep the search to a few hundredths of a second, however long the program is.
MAX_EDITS = 240
MAX_CHARACTERS = 90_000
MAX_FINALISTS = 24

COMPARISONS: dict[type, tuple[str, ...]] = {
    ast.Lt: ("<=", ">", ">="),
    ast.LtE: ("<", ">=", ">"),
    ast.Gt: (">=", "<", "<="),
    ast.GtE: (">", "<=", "<"),
    ast.Eq: ("!=", "<=", ">="),
    ast.NotEq: ("==", "<", ">"),
    ast.In: ("not in",),
    ast.NotIn: ("in",),
}
ARITHMETIC: dict[type, tuple[str, ...]] = {
    ast.Add: ("-", "*"),
    ast.Sub: ("+",),
    ast.Mult: ("+", "**", "/"),
    ast.Div: ("*", "//"),
    ast.FloorDiv: ("/", "%"),
    ast.Mod: ("//",),
    ast.Pow: ("*",),
}
OPPOSITES = {"min": "max", "any": "all", "upper": "lower", "append": "extend", "keys": "values", "list": "tuple"}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}


def _operators(case: Case) -> Iterator[tuple[ast.expr | ast.stmt, str]]:
    text = case.text
    for compare in case.every(ast.Compare):
        parts = [compare.left, *compare.comparators]
        for index, operator in enumerate(compare.ops):
            for symbol in COMPARISONS.get(type(operator), ()):
                changed = type(ast.parse(f"a {symbol} b", mode="eval").body.ops[0])()  # type: ignore[attr-defined]
                ops = [*compare.ops[:index], changed, *compare.ops[index + 1 :]]
                yield compare, ast.unparse(ast.Compare(parts[0], ops, parts[1:]))
    for sum_ in case.every(ast.BinOp):
        left, right = text(sum_.left), text(sum_.right)
        yield from ((sum_, f"(({left}) {symbol} ({right}))") for symbol in ARITHMETIC.get(type(sum_.op), ()))
        yield sum_, f"({left})"
        yield sum_, ast.unparse(ast.BinOp(sum_.right, sum_.op, sum_.left))
    for update in case.every(ast.AugAssign):
        for symbol in ("", *ARITHMETIC.get(type(update.op), ())):
            yield update, f"{text(update.target)} {symbol}= {text(update.value)}"
    for either in case.every(ast.BoolOp):
        yield (
            either,
            f"({ast.unparse(ast.BoolOp(ast.Or() if isinstance(either.op, ast.And) else ast.And(), either.values))})",
        )
        yield from ((either, f"({text(part)})") for part in either.values)
    yield from ((node, f"({text(node.operand)})") for node in case.every(ast.UnaryOp))


def _values(case: Case) -> Iterator[tuple[ast.expr | ast.stmt, str]]:
    for constant in case.every(ast.Constant):
        if isinstance(constant.value, bool):
            yield constant, str(not constant.value)
        elif isinstance(constant.value, int):
            yield from ((constant, f"({constant.value + step})") for step in (1, -1))
    counted = [
        *(node.value for node in case.every(ast.Return) if node.value),
        *(node.slice for node in case.every(ast.Subscript) if not isinstance(node.slice, ast.Slice)),
        *(node for node in case.every(ast.Call) if case.text(node.func) == "len"),
    ]
    for node in counted:
        if not isinstance(node, ast.Constant):
            yield from ((node, f"({case.text(node)} {step})") for step in ("+ 1", "- 1"))
    for empty in [*case.every(ast.Tuple), *case.every(ast.List)]:
        inside = ", ".join(map(case.text, empty.elts))
        if len(empty.elts) < 2:
            yield empty, f"[{inside}]" if isinstance(empty, ast.Tuple) else f"({inside}{',' * len(empty.elts)})"
    for update in case.every(ast.AugAssign):
        yield update.value, f"[{case.text(update.value)}]"
    for back in case.every(ast.Return):
        if back.value:
            yield back.value, f"list({case.text(back.value)})"
    for branch in [*case.every(ast.If), *case.every(ast.While)]:
        yield branch.test, f"not ({case.text(branch.test)})"


def _names(case: Case) -> Iterator[tuple[ast.expr | ast.stmt, str]]:
    stored = [node.id for node in case.every(ast.Name) if isinstance(node.ctx, ast.Store)]
    own = list(dict.fromkeys([*(node.arg for node in case.every(ast.arg)), *stored]))
    known = [*own, *(node.name for node in case.every(ast.FunctionDef)), *vars(builtins)]
    for attribute in case.every(ast.Attribute):
        misspelt = case.raised("AttributeError", repr(attribute.attr))
        near = get_close_matches(attribute.attr, dir(list) + dir(str) + dir(dict), 2) if misspelt else []
        for other in {*near, OPPOSITES.get(attribute.attr)} - {None}:
            yield attribute, f"{case.text(attribute.value)}.{other}"
    read = [node for node in case.every(ast.Name) if isinstance(node.ctx, ast.Load)]
    for name in sorted(read, key=lambda node: node.id in known):
        if name.id not in known:
            yield from ((name, other) for other in dict.fromkeys([*get_close_matches(name.id, known, 2), *own]))
        elif name.id in own:
            yield from ((name, other) for other in own if other != name.id)
        elif name.id in OPPOSITES:
            yield name, OPPOSITES[name.id]


def _statements(case: Case) -> Iterator[Lead]:
    simple = (ast.Return, ast.Assign, ast.AugAssign, ast.Expr, ast.Break, ast.Continue)
    for statement in (node for kind in simple for node in case.every(kind)):
        line, text, outer = statement.lineno, case.lines[statement.lineno - 1], list(case.around(statement))
        yield Lead(line, case.edited((statement, "pass")))
        if isinstance(statement, ast.Break | ast.Continue):
            yield Lead(line, case.edited((statement, "break" if isinstance(statement, ast.Continue) else "continue")))
        if isinstance(statement, ast.Expr):
            yield Lead(line, case.edited((statement, f"return {case.text(statement)}")))
        depths = {case.indent(node) for node in outer if isinstance(node, ast.stmt)} - {""}
        depths |= {above[: len(above) - len(above.lstrip())] for above in case.lines[max(0, line - 2) : line - 1]}
        for depth in sorted(depths - {case.indent(statement)}):
            yield Lead(line, case.with_lines(line, line, [depth + text.lstrip()]))


def _edits(case: Case) -> Iterator[Lead]:
    yield from (Lead(node.lineno, case.edited((node, text))) for node, text in _operators(case))
    yield from _statements(case)
    for source in (_values, _names):
        yield from (Lead(node.lineno, case.edited((node, text))) for node, text in source(case))


def candidates(case: Case) -> list[Lead]:
    """The edits that make the first failing test pass, which are worth running on every test."""
    failure = case.verdict.first_failure
    if not failure:
        return []
    limit = min(MAX_EDITS, MAX_CHARACTERS // max(1, len(case.code)))
    edits = list({lead.rewrite: lead for lead in islice(_edits(case), limit)}.values())
    marks = trial(case.problem, [lead.rewrite or "" for lead in edits], [failure.test], SEARCH)
    return [lead for lead, [passed] in zip(edits, marks, strict=True) if passed][:MAX_FINALISTS]
