"""Runs inside WebAssembly: proving that a `while` loop will never end, without waiting for its limit.

The variables that steer a loop are those in its conditions, and whatever those are worked out from. If they are plain
data, and one whole turn leaves them as they were, then every later turn goes the same way.
"""

import ast
import builtins
from types import FrameType

from core.sandbox.guest.values import Stopped, plain

PURE = frozenset(
    [
        "abs",
        "all",
        "any",
        "bool",
        "chr",
        "dict",
        "divmod",
        "enumerate",
        "float",
        "int",
        "isinstance",
        "len",
        "list",
        "max",
        "min",
        "ord",
        "pow",
        "print",
        "range",
        "reversed",
        "round",
        "set",
        "sorted",
        "str",
        "sum",
        "tuple",
        "type",
        "zip",
    ]
)
OPAQUE = ast.Try | ast.With | ast.Yield | ast.YieldFrom | ast.Await | ast.FunctionDef | ast.Lambda | ast.Match


def _names(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


def _changed(statement: ast.AST) -> set[str]:
    """What it stores to, or calls a method of."""
    changed = set()
    for part in ast.walk(statement):
        if isinstance(part, ast.Attribute) or isinstance(getattr(part, "ctx", None), ast.Store | ast.Del):
            changed |= _names(part.value if isinstance(part, ast.Subscript) else part)
    return changed


def steering(source: str, line: int) -> tuple[set[str], set[str]] | None:
    """The names that steer the `while` loop on this line, and all the names in it. None if it is not that simple."""
    loop = next((n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.While) and n.test.lineno == line), None)
    parts = list(ast.walk(loop)) if loop else []
    if not loop or any(isinstance(part, OPAQUE) for part in parts):
        return None
    tests = [getattr(part, field, None) for part in parts for field in ("test", "iter")]
    names = {name for test in filter(None, tests) for name in _names(test)}
    simple = [part for part in parts if isinstance(part, ast.stmt) and not hasattr(part, "body")]
    while more := {name for each in simple if _changed(each) & names for name in _names(each)} - names:
        names |= more
    return names, _names(loop)


def state(frame: FrameType, steers: set[str], used: set[str]) -> str | None:
    """None if the loop holds anything with a state that cannot be seen, such as a function, an iterator or a file."""
    seen, values = [], frame.f_builtins | frame.f_globals | dict(frame.f_locals)
    for name in sorted(used & values.keys()):
        value = values[name]
        if name in PURE and value is getattr(builtins, name):
            continue
        try:
            if "'other'" in repr(plain(value, [50_000])):
                return None
        except Stopped:
            return None
        seen += [repr(value)] * (name in steers)
    return repr(seen)
