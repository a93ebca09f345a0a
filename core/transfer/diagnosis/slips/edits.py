"""The small edits that might undo a slip in a program that parses."""

import ast
import builtins
import re
from collections.abc import Iterator
from difflib import get_close_matches

from core.transfer.diagnosis.case import Case, Edit, Lead
from core.transfer.diagnosis.trees import (
    called,
    changed,
    loops,
    loops_around,
    name_of,
    parameters,
    read,
    scope_of,
    stored,
)

COMPARISONS: dict[type, tuple[str, ...]] = {
    ast.Lt: ("<=", ">", ">=", "=="),
    ast.LtE: ("<", ">=", ">", "=="),
    ast.Gt: (">=", "<", "<=", "=="),
    ast.GtE: (">", "<=", "<", "=="),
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
OPPOSITES |= {"pop": "remove", "index": "count", "int": "float", "len": "sum", "startswith": "endswith"}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}


def operators(case: Case) -> Iterator[Edit]:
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
    for assign in case.every(ast.Assign):
        if loops_around(case, assign) and not isinstance(assign.targets[0], ast.Tuple):
            yield assign, f"{text(assign.targets[0])} += {text(assign.value)}"
    for either in case.every(ast.BoolOp):
        yield (
            either,
            f"({ast.unparse(ast.BoolOp(ast.Or() if isinstance(either.op, ast.And) else ast.And(), either.values))})",
        )
        yield from ((either, f"({text(part)})") for part in either.values)
    yield from ((node, f"({text(node.operand)})") for node in case.every(ast.UnaryOp))


def values(case: Case) -> Iterator[Edit]:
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
    sequences: list[ast.Tuple | ast.List] = [*case.every(ast.Tuple), *case.every(ast.List)]
    for empty in sequences:
        inside = ", ".join(map(case.text, empty.elts))
        if len(empty.elts) < 2:
            yield empty, f"[{inside}]" if isinstance(empty, ast.Tuple) else f"({inside}{',' * len(empty.elts)})"
    for update in case.every(ast.AugAssign):
        yield update.value, f"[{case.text(update.value)}]"
    branches: list[ast.If | ast.While] = [*case.every(ast.If), *case.every(ast.While)]
    for branch in branches:
        yield branch.test, f"not ({case.text(branch.test)})"


def results(case: Case) -> Iterator[Edit]:
    for back in case.every(ast.Return):
        given = parameters(scope_of(case, back))
        if isinstance(back.value, ast.Name | ast.Call | ast.Subscript | ast.BinOp):
            value = case.text(back.value)
            yield from ((back, f"return {form.format(value)}") for form in ("list({})", "tuple({})", "({})[::-1]"))
            yield from ((back, f"return ({value})[:{name}]") for name in given[1:])
        if back.value and (bare := re.sub(r"""(["'])(True|False|None)\1""", r"\2", case.text(back))) != case.text(back):
            yield back, bare
        if not back.value or len(case.text(back.value)) < 12:
            yield from ((back, f"return {other}") for other in ("0", "[]", *given, *(f"len({name})" for name in given)))


def omissions(case: Case) -> Iterator[Edit]:
    """Something left off: a position after a name, a parameter in place of a fixed number, or the final return."""
    for compare in case.every(ast.Compare):
        left, right = compare.left, compare.comparators[0]
        between = case.code[case.span(left)[1] : case.span(right)[0]]
        for at in ("[0]", "[1]") if name_of(left) or name_of(right) else ():
            yield from (case.after(side, at) for side in (left, right) if name_of(side))
            yield (case.span(left)[1], case.span(right)[1]), f"{at}{between}{case.text(right)}{at}"
    for constant in case.every(ast.Constant):
        if type(constant.value) is int and constant.value > 1:
            yield from ((constant, name) for name in parameters(scope_of(case, constant)))
    for function in case.every(ast.FunctionDef) if case.gave_none else ():
        last = function.body[-1]
        if isinstance(last, ast.Expr | ast.Assign | ast.AugAssign):
            yield from (case.after(last, f"; return {name}") for name in sorted(changed(last)))


def starts(case: Case) -> Iterator[Edit]:
    for assign in case.every(ast.Assign):
        if isinstance(assign.value, ast.Name | ast.Subscript | ast.Constant | ast.Dict):
            yield from ((assign.value, other) for other in ("[]", "0", f"[{case.text(assign.value)}]"))


def emptiness(case: Case) -> Iterator[Edit]:
    """Conditions that overlook an empty collection, or test for only one kind of it."""
    for compare in case.every(ast.Compare):
        if case.text(compare.comparators[0]).replace(" ", "") in ("[]", "()", "''", '""', "None", "False", "0"):
            negation = "bool" if isinstance(compare.ops[0], ast.NotEq) else "not "
            for subject in (case.text(compare.left), *parameters(scope_of(case, compare))):
                yield compare, f"({negation}({subject}))"
    for branch in case.every(ast.If) + case.every(ast.While):
        if case.raised("IndexError", line=branch.lineno) or case.raised("ValueError", line=branch.lineno):
            test = case.text(branch.test)
            for name in sorted(read(branch.test) & set(parameters(scope_of(case, branch)))):
                yield from ((branch.test, f"{guard} ({test})") for guard in (f"not {name} or", f"{name} and"))
    for single in case.every(ast.List) + case.every(ast.Tuple):
        if len(single.elts) == 1 and case.raised("IndexError", line=single.lineno):
            yield single, "[]" if isinstance(single, ast.List) else "()"


def calls(case: Case) -> Iterator[Edit]:
    for call in case.every(ast.Call):
        function, given = case.text(call.func), [case.text(each) for each in call.args]
        named = [ast.unparse(each) for each in call.keywords]
        others = [given[:at] + given[at + 1 :] + named for at in range(len(given)) if len(given) > 1]
        others += [given + named[:at] + named[at + 1 :] for at in range(len(named))]
        others += [given[::-1] + named] if len(given) == 2 else []
        others += [[*given, *named, "reverse=True"]] if function.endswith(("sort", "sorted")) else []
        if function.endswith(("sort", "sorted", "min", "max")):
            others += [
                [*given, *named, f"key=lambda item: item[{at}]"] for at in (0, 1) if "key=" not in "".join(named)
            ]
            others += [[*given[:-1], f"key={given[-1]}", *named]] if given and given[-1].startswith("lambda") else []
        yield from ((call, f"{function}({', '.join(listed)})") for listed in others)
        if called(call) and len(given) == 1:
            yield call, f"({given[0]})"
        elif isinstance(call.func, ast.Attribute):
            yield call, case.text(call.func.value)
            if case.raised("AttributeError", line=call.lineno):
                yield call, f"{call.func.attr}({', '.join([case.text(call.func.value), *given, *named])})"
        if case.raised("TypeError", "not callable", call.lineno) and len(given) == 1:
            yield from ((call, form.format(function, given[0])) for form in ("{}[{}]", "{} * ({})"))
    for loop in case.every(ast.For):
        items = case.text(loop.iter)
        yield from ((loop.iter, form.format(items)) for form in ("range(len({}))", "enumerate({})", "list({})[::-1]"))
    for part in case.every(ast.Slice):
        for end in filter(None, (part.lower, part.upper)):
            yield from ((end, f"({case.text(end)}) {step}") for step in ("+ 1", "- 1"))
        yield part, f"{case.text(part.upper) if part.upper else ''}:{case.text(part.lower) if part.lower else ''}"


def names(case: Case) -> Iterator[Edit]:
    assigned = [node.id for node in case.every(ast.Name) if isinstance(node.ctx, ast.Store)]
    own = list(dict.fromkeys([*(node.arg for node in case.every(ast.arg)), *assigned]))
    known = [*own, *(node.name for node in case.every(ast.FunctionDef)), *vars(builtins)]
    for attribute in case.every(ast.Attribute):
        misspelt = case.raised("AttributeError", repr(attribute.attr))
        near = get_close_matches(attribute.attr, dir(list) + dir(str) + dir(dict), 2) if misspelt else []
        for other in {*near, OPPOSITES.get(attribute.attr)} - {None}:
            yield attribute, f"{case.text(attribute.value)}.{other}"
    loaded = [node for node in case.every(ast.Name) if isinstance(node.ctx, ast.Load)]
    for name in sorted(loaded, key=lambda node: node.id in known):
        if name.id not in known:
            yield from ((name, other) for other in dict.fromkeys([*get_close_matches(name.id, known, 2), *own]))
        elif name.id in own:
            nearby = stored(scope := scope_of(case, name)) | set(parameters(scope))
            yield from ((name, other) for other in own if other != name.id and other in nearby)
        elif name.id in case.functions:
            yield from ((name, other) for other in case.functions if other != name.id)
        elif name.id in OPPOSITES:
            yield name, OPPOSITES[name.id]


def statements(case: Case) -> Iterator[Lead]:
    simple = (ast.Return, ast.Assign, ast.AugAssign, ast.Expr, ast.Break, ast.Continue)
    for statement in (node for kind in simple for node in case.every(kind)):
        line, text, outer = statement.lineno, case.lines[statement.lineno - 1], list(case.around(statement))
        yield Lead(line, case.edited((statement, "pass")))
        if isinstance(statement, ast.Break | ast.Continue):
            yield Lead(line, case.edited((statement, "break" if isinstance(statement, ast.Continue) else "continue")))
        if isinstance(statement, ast.Expr):
            yield Lead(line, case.edited((statement, f"return {case.text(statement)}")))
        filled = [above for above in case.lines[: line - 1] if above.strip()]
        depths = {case.indent(node) for node in outer if isinstance(node, ast.stmt)} - {""}
        depths |= {above[: len(above) - len(above.lstrip())] for above in filled[-1:]}
        for depth in sorted(depths - {case.indent(statement)}):
            yield Lead(line, case.with_lines(line, line, [depth + text.lstrip()]))


def boundaries(case: Case) -> Iterator[Edit]:
    """`>` for `>=` and the like: each by itself, and then all that one condition holds."""
    other: dict[type, str] = {ast.Lt: "<=", ast.LtE: "<", ast.Gt: ">=", ast.GtE: ">"}

    def swapped(node: ast.expr) -> str:
        if isinstance(node, ast.Compare) and len(node.ops) == 1 and type(node.ops[0]) in other:
            return f"({case.text(node.left)}) {other[type(node.ops[0])]} ({case.text(node.comparators[0])})"
        return f"({case.text(node)})"

    for compare in case.every(ast.Compare):
        if type(compare.ops[0]) in other:
            yield compare, swapped(compare)
    for either in case.every(ast.BoolOp):
        if any(isinstance(part, ast.Compare) and type(part.ops[0]) in other for part in either.values):
            yield either, (" and " if isinstance(either.op, ast.And) else " or ").join(map(swapped, either.values))


def moves(case: Case) -> Iterator[Lead]:
    """An assignment in a loop's body, one statement sooner or later, or at either end of that body."""
    for loop in loops(case):
        for at, statement in enumerate(loop.body):
            if isinstance(statement, ast.Assign | ast.AugAssign):
                text, gone, line = case.text(statement), (statement, "pass"), statement.lineno
                for other in dict.fromkeys([*loop.body[:at][:1], *loop.body[:at][-1:]]):
                    yield case.lead(case.above(other, text), gone, line=line)
                for other in dict.fromkeys([*loop.body[at + 1 :][:1], *loop.body[at + 1 :][-1:]]):
                    yield case.lead(gone, case.after(other, f"\n{case.indent(statement)}{text}"), line=line)
