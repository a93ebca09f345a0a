"""Questions about a syntax tree that many rules ask."""

import ast
import re
from collections.abc import Iterator

from core.transfer.diagnosis.case import Case, Edit, Located

Loop = ast.For | ast.While
IN_PLACE = {"sort", "reverse", "append", "extend", "insert", "remove", "clear", "update", "add", "discard"}
CHANGERS = IN_PLACE | {"pop", "popitem", "setdefault"}


def name_of(node: ast.AST | None) -> str:
    return node.id if isinstance(node, ast.Name) else ""


def called(node: ast.AST | None) -> str:
    """The plain function that this node calls, if it is such a call."""
    return name_of(node.func) if isinstance(node, ast.Call) else ""


def calls(case: Case, *functions: str) -> list[ast.Call]:
    return [call for call in case.every(ast.Call) if called(call) in functions]


def method_calls(case: Case, *methods: str) -> Iterator[tuple[ast.Call, ast.expr, str]]:
    """Each call of a built-in type's method, with what it was called on and the method's name."""
    for call in case.every(ast.Call):
        if isinstance(call.func, ast.Attribute) and call.func.attr in methods and call.func.attr not in case.functions:
            yield call, call.func.value, call.func.attr


def arguments(case: Case, call: ast.Call) -> str:
    return case.code[case.span(call.func)[1] : case.span(call)[1]].partition("(")[2][:-1]


def number(node: ast.AST | None) -> int | None:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub) and (size := number(node.operand)):
        return -size
    return node.value if isinstance(node, ast.Constant) and type(node.value) is int else None


def uses(*nodes: ast.AST, context: type = ast.Load) -> list[ast.Name]:
    found = (part for node in nodes for part in ast.walk(node))
    return [part for part in found if isinstance(part, ast.Name) and isinstance(part.ctx, context)]


def read(*nodes: ast.AST) -> set[str]:
    return {name.id for name in uses(*nodes)}


def stored(*nodes: ast.AST) -> set[str]:
    return {name.id for name in uses(*nodes, context=ast.Store)}


def root(node: ast.AST) -> ast.AST:
    """The start of a chain of calls, attributes and subscripts."""
    while isinstance(node, ast.Call | ast.Attribute | ast.Subscript):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node


def mutations(*nodes: ast.AST) -> Iterator[tuple[str, Located]]:
    """Each name whose object is changed in place, and where."""
    for part in (part for node in nodes for part in ast.walk(node)):
        changes = isinstance(part, ast.Subscript | ast.Attribute) and not isinstance(part.ctx, ast.Load)
        if isinstance(part, ast.expr) and (changes or (isinstance(part, ast.Attribute) and part.attr in CHANGERS)):
            yield name_of(root(part)), part


def changed(*nodes: ast.AST) -> set[str]:
    return stored(*nodes) | {name for name, _ in mutations(*nodes)}


def assignments(case: Case) -> Iterator[tuple[ast.Assign, str]]:
    """Those that store in one plain name."""
    for assign in case.every(ast.Assign):
        if len(assign.targets) == 1 and (name := name_of(assign.targets[0])):
            yield assign, name


def parameters(function: ast.AST) -> list[str]:
    return [each.arg for each in function.args.args] if isinstance(function, ast.FunctionDef) else []


def scope_of(case: Case, node: ast.AST) -> ast.FunctionDef | ast.Module:
    return next((outer for outer in case.around(node) if isinstance(outer, ast.FunctionDef)), case.tree)


def statement_of(case: Case, node: ast.AST) -> ast.stmt:
    return next(outer for outer in (node, *case.around(node)) if isinstance(outer, ast.stmt))


def loops(case: Case) -> list[Loop]:
    return [*case.every(ast.For), *case.every(ast.While)]


def loops_around(case: Case, node: ast.AST) -> list[Loop]:
    """From the innermost outwards, within the node's own function."""
    scope = scope_of(case, node)
    return [outer for outer in case.around(node) if isinstance(outer, Loop) and scope_of(case, outer) is scope]


def following(case: Case, statement: ast.stmt) -> list[ast.stmt]:
    """The rest of the statement's block."""
    for field in ("body", "orelse", "finalbody"):
        block: list[ast.stmt] = getattr(case.parents[statement], field, [])
        if statement in block:
            return block[block.index(statement) + 1 :]
    return []


def reads_after(case: Case, node: Located, name: str) -> list[ast.Name]:
    end = node.end_lineno or 0
    return [use for use in uses(scope_of(case, node)) if use.id == name and use.lineno > end]


def is_last(case: Case, statement: ast.stmt) -> bool:
    """Nothing in its function comes after it."""
    for node in (statement, *case.around(statement)):
        if isinstance(node, ast.FunctionDef):
            return True
        if isinstance(node, ast.stmt) and following(case, node):
            return False
    return False


def returns(case: Case, function: ast.AST) -> list[ast.Return]:
    """The function's own returns that give a value."""
    return [back for back in case.every(ast.Return) if back.value and scope_of(case, back) is function]


def callee(case: Case, node: ast.AST) -> ast.FunctionDef | None:
    """The learner's own function or method that this node calls."""
    if not isinstance(node, ast.Call):
        return None
    dotted = isinstance(node.func, ast.Attribute)
    function = case.functions.get(node.func.attr if isinstance(node.func, ast.Attribute) else name_of(node.func))
    # `text.count(…)` is not the learner's own `def count`, unless that is a method.
    return function if function and (not dotted or isinstance(case.parents[function], ast.ClassDef)) else None


def discarded(case: Case, node: ast.AST) -> bool:
    return isinstance(case.parents[node], ast.Expr)


def branches(choice: ast.If) -> list[ast.If]:
    """An `if` and each of its `elif`s."""
    rest = choice.orelse
    return [choice, *(branches(rest[0]) if len(rest) == 1 and isinstance(rest[0], ast.If) else [])]


def wrapped(case: Case, node: ast.expr, opening: str, closing: str = ")") -> list[Edit]:
    """Insertions on both sides, which leave room for other edits inside the node."""
    return [case.before(node, opening), case.after(node, closing)]


def preamble(definition: str) -> Edit:
    """Code for a rewrite to call, where what the learner meant depends on a value's type."""
    return (0, 0), f"{definition}\n"


def unparsed(case: Case, pattern: str) -> list[re.Match[str]]:
    """Matches outside strings and comments, in a program that Python could not read."""
    return list(re.finditer(pattern, case.masked, re.M)) if case.verdict.unreadable else []
