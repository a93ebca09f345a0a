"""Gate 2: the subset of Python that a manipulative may use, as an allowlist over its syntax tree.

With no imports, attributes, dictionaries or function values, a source can name only what it defines itself and
what the runtime offers. With no `while` and no recursion, it always ends.
"""

import ast
import re
from functools import cache
from pathlib import Path

from core.create.manipulative import Failure
from core.syntax import parse_or_raise

RUNTIME = Path(__file__).parent.parent / "runtime"
MAX_SOURCE = 8_000
MAX_NODES = 3_000
MAX_DEPTH = 30

# Each built-in, with the fewest and the most values that it takes.
BUILTINS = {"abs": (1, 1), "int": (1, 1), "len": (1, 1), "sum": (1, 1), "sorted": (1, 1)}
BUILTINS |= {"min": (1, 9), "max": (1, 9), "round": (1, 2), "range": (1, 3)}
ALLOWED = (
    *(ast.FunctionDef, ast.arguments, ast.arg, ast.Return, ast.Assign, ast.AugAssign, ast.For, ast.If, ast.Expr),
    *(ast.Pass, ast.Break, ast.Continue, ast.Call, ast.keyword, ast.Name, ast.Constant, ast.Load, ast.Store),
    *(ast.List, ast.Tuple, ast.ListComp, ast.comprehension, ast.Subscript, ast.JoinedStr, ast.FormattedValue),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow, ast.UnaryOp, ast.USub, ast.Not),
    *(ast.BoolOp, ast.And, ast.Or, ast.IfExp, ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE),
)


@cache
def runtime_functions(file: str) -> dict[str, ast.FunctionDef]:
    tree = parse_or_raise((RUNTIME / file).read_text(encoding="utf-8"))
    return {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}


def offered() -> dict[str, ast.FunctionDef]:
    return runtime_functions("primitives.pyi") | runtime_functions("pieces.py")


def refuse(node: ast.AST, why: str) -> Failure:
    return Failure(f"Line {node.lineno}: {why}." if hasattr(node, "lineno") else f"{why}.")


def parsed(source: str, what: str) -> ast.Module:
    if len(source) > MAX_SOURCE:
        raise Failure(f"{what} has {len(source):,} characters; the limit is {MAX_SOURCE:,}.")
    try:
        tree = parse_or_raise(source)
    except SyntaxError as error:
        raise Failure(
            f"{what} is not valid Python{f' on line {error.lineno}' if error.lineno else ''}: {error.msg}."
        ) from None
    level: list[ast.AST] = [tree]
    count = 0
    for _ in range(MAX_DEPTH):
        level = [
            child for node in level for child in ast.iter_child_nodes(node) if not isinstance(child, ast.expr_context)
        ]
        count += len(level)
    if level or count > MAX_NODES:
        raise Failure(f"{what} is too large: the limits are {MAX_NODES:,} parts, nested {MAX_DEPTH} deep.")
    return tree


def is_append(node: ast.AST) -> bool:
    match node:
        case ast.Call(func=ast.Attribute(value=ast.Name(), attr="append"), args=[_], keywords=[]):
            return True
    return False


def _is_target(node: ast.AST) -> bool:
    parts = node.elts if isinstance(node, ast.Tuple) else [node]
    return isinstance(node, ast.Name) or (len(parts) > 1 and all(isinstance(part, ast.Name) for part in parts))


def _unsupported(node: ast.AST) -> str | None:
    match node:
        case ast.Constant(value=constant) if not isinstance(constant, str | int | float):
            return f"the constant {constant!r} is not allowed"
        case ast.Constant(value=int() | float() as number) if abs(number) > 1e15:
            return "that number is too large"
        case ast.Name(id=name) | ast.arg(arg=name) | ast.FunctionDef(name=name) if not re.fullmatch(
            r"[A-Za-z_][A-Za-z0-9_]*", name
        ):
            return f"the name {name} must be plain letters and digits"
        case ast.Assign(targets=targets) if len(targets) > 1 or not _is_target(targets[0]):
            return "assign to one name, or to a flat tuple of names"
        case ast.For(target=target) | ast.comprehension(target=target) | ast.AugAssign(target=target) if not _is_target(
            target
        ):
            return "the target must be a name, or a flat tuple of names"
        case ast.For(orelse=[_, *_]) | ast.comprehension(is_async=1):
            return "only plain for loops are allowed"
        case ast.FormattedValue(conversion=conversion, format_spec=spec):
            if conversion != -1 or (spec and not re.fullmatch(r"f'\.[0-6]f'", ast.unparse(spec))):
                return "the only format is a number of places, as in {x:.2f}"
        case ast.Compare(ops=[_, _, *_], comparators=[*middle, _]):
            if any(isinstance(part, ast.Call) for each in middle for part in ast.walk(each)):
                return "give the middle of a chained comparison a name first"
    return None if isinstance(node, ALLOWED) else f"{type(node).__name__} is not part of the allowed subset"


def stored(node: ast.AST) -> set[str]:
    """The names that a function or statement binds, apart from those private to a comprehension."""
    if isinstance(node, ast.ListComp):
        return set()
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        return {node.id}
    return (
        {node.arg}
        if isinstance(node, ast.arg)
        else {name for child in ast.iter_child_nodes(node) for name in stored(child)}
    )


def _check(node: ast.AST, values: set[str], functions: set[str], line: ast.AST, in_loop: bool = False) -> None:
    line = node if hasattr(node, "lineno") else line
    if why := _unsupported(node):
        raise refuse(line, why)
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Call(func=ast.Attribute(value=owner), args=args) if is_append(node):
            children = [owner, *args]
        case ast.Call(func=ast.Name(id=name)):
            if name not in functions or name in values:
                raise refuse(line, f"{name} is not a function that the runtime offers or that is defined above")
            children = children[1:]
        case ast.Call(func=callee):
            raise refuse(line, f"{ast.unparse(callee)[:40]} cannot be called")
        case ast.Name(id=name, ctx=ast.Load()) if name not in values:
            raise refuse(line, f"{name} has no value here")
        case ast.FunctionDef():
            raise refuse(line, "functions cannot be nested")
        case ast.Break() | ast.Continue() if not in_loop:
            raise refuse(line, "this is outside any loop")
        case ast.ListComp(generators=loops):
            values = values | {name for loop in loops for name in stored(loop.target)}
    for child in children:
        _check(child, values, functions, line, in_loop or isinstance(node, ast.For))


def _check_function(node: ast.FunctionDef, values: set[str], functions: set[str]) -> None:
    given = node.args
    if node.decorator_list or given.vararg or given.kwarg or given.kwonlyargs or given.posonlyargs:
        raise refuse(node, "a function takes plain parameters, and no decorator")
    if node.name in functions | values or _unsupported(node) or len(stored(given)) < len(given.args):
        raise refuse(node, f"the name {node.name}, or one of its parameters, is taken or not allowed")
    if node.returns or any(arg.annotation for arg in given.args) or getattr(node, "type_params", None):
        raise refuse(node, "annotations are not part of the allowed subset")
    _check(given, set(), set(), node)
    for statement in node.body:
        _check(statement, values | stored(node), functions, node)


def check_source(source: str, controls: list[str]) -> ast.Module:
    tree = parsed(source, "The source")
    values, functions = {"pi"}, {*BUILTINS, *offered()}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            _check_function(node, values, functions)
            functions.add(node.name)
        elif isinstance(node, ast.Assign):
            _check(node, values, set(BUILTINS), node)
            values |= stored(node)
        elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
            raise refuse(node, f"only constants and functions may stand at the top level, not {type(node).__name__}")
    defined = {
        node.name: [arg.arg for arg in node.args.args] for node in tree.body if isinstance(node, ast.FunctionDef)
    }
    if "model" not in defined or defined.get("scene") != controls:
        raise Failure(f"The source must define model(…) and scene({', '.join(controls)}).")
    return tree


def check_goal(goal: str, controls: list[str]) -> ast.expr:
    match parsed(goal.strip(), "A challenge's goal").body:
        case [ast.Expr(value=condition)]:
            _check(
                condition,
                {"pi", *controls},
                {*BUILTINS, "sqrt", "sin", "cos", "floor", "ceil", "gcd", "near"},
                condition,
            )
            return condition
    raise Failure(f"The goal {goal} must be one condition on the controls.")
