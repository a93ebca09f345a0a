"""Runs inside WebAssembly: compiles a teacher's files, once for a whole class."""

import ast
import base64
import builtins
import doctest
import marshal
import re
from collections.abc import Collection, Iterator
from types import CodeType
from typing import Any

from core.sandbox.guest.referee import watched

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
STARTS_A_RUNNER = re.compile(r"\b(?:unittest\.main|pytest\.main|TextTestRunner)\(")
ASSERTING = {"AssertionError", "raises"}


def _compiled(body: list[ast.stmt], name: str) -> CodeType:
    return compile(watched(ast.Module(body, [])), f"/work/{name}", "exec", dont_inherit=True)


def _parsed(text: str, name: str) -> ast.Module:
    """Her files are in no package here, so `from .grades import` reads as `from grades import`."""
    tree = ast.parse(text, name)
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module:
            node.level = 0
    return tree


def _is_main_block(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test)


def _without_its_runner(tree: ast.Module) -> Iterator[ast.stmt]:
    """A file that runs itself would do so, and exit, while its tests were still being collected."""
    running = False
    for each in tree.body:
        if not isinstance(each, DEFINITIONS) and not _is_main_block(each):
            running = running or bool(STARTS_A_RUNNER.search(ast.unparse(each)))
        if isinstance(each, DEFINITIONS) or not running:
            yield each


def _asserts(statement: ast.AST, checkers: Collection[str]) -> bool:
    return any(
        isinstance(node, ast.Assert) or getattr(node, "id", getattr(node, "attr", "")) in checkers
        for node in ast.walk(statement)
    )


def _let_failures_through(tree: ast.Module, checkers: Collection[str]) -> None:
    """A script that catches its own failed assert, to print FAIL and go on, has still seen a failure."""
    for node in (each for each in ast.walk(tree) if isinstance(each, ast.Try)):
        # `assert False` after a call is how a script says that the call should have raised.
        checks = (each for each in node.body if not isinstance(getattr(each, "test", None), ast.Constant))
        if any(_asserts(each, checkers) for each in checks):
            for handler in node.handlers:
                if not handler.type or re.search(r"\b(?:AssertionError|Exception)\b", ast.unparse(handler.type)):
                    handler.body.append(ast.Raise())


def _statements(tree: ast.Module, file: str) -> list[tuple[str, CodeType]]:
    flat = [inner for each in tree.body for inner in (each.body if _is_main_block(each) else [each])]  # type: ignore[attr-defined]
    defined = [each for each in flat if isinstance(each, ast.FunctionDef | ast.ClassDef)]
    checkers = set(ASSERTING)
    while more := {each.name for each in defined if _asserts(each, checkers)} - checkers:
        checkers |= more
    _let_failures_through(tree, checkers - ASSERTING)
    found = []
    for each in flat:
        is_test = each not in defined and _asserts(each, checkers)
        name = f"line {each.lineno}: {ast.unparse(each).splitlines()[0][:80]}" * is_test
        found.append((name, _compiled([each], file)))
    return found


def _doctests(text: str, file: str) -> dict[str, Any]:
    if not file.endswith(".py"):
        # The fence that closes a Markdown block is no part of the result above it.
        return {"docstrings": [(0, re.sub(r"(?m)^[ \t]*```\w*$", "", text))], "preamble": [], "flags": 0}
    tree = _parsed(text, file)
    strings = (node.value for node in ast.walk(tree) if isinstance(node, ast.Expr))
    flags = {doctest.OPTIONFLAGS_BY_NAME.get(getattr(node, "attr", ""), 0) for node in ast.walk(tree)}
    preamble = (each for each in tree.body if isinstance(each, ast.Import | ast.ImportFrom | ast.Assign))
    return {
        "docstrings": sorted(
            (each.lineno - 1, each.value)
            for each in strings
            if isinstance(each, ast.Constant) and isinstance(each.value, str)
        ),
        "preamble": [_compiled([each], file) for each in preamble if "doctest" not in ast.unparse(each)],
        "flags": sum(flags) & doctest.COMPARISON_FLAGS,
    }


def _unbound(tree: ast.Module) -> set[str]:
    """The names that only a `*` import, or the program itself, can supply."""
    used, bound = set[str](), set(vars(builtins))
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            (used if isinstance(node.ctx, ast.Load) else bound).add(node.id)
        bound |= {getattr(node, field, None) or "" for field in ("name", "asname", "arg")}
    return {name for name in used - bound if not name.startswith("_")}


def _used_on_import(node: ast.AST) -> Iterator[str]:
    """Every name and text outside the bodies of functions."""
    if isinstance(node, ast.Name | ast.Constant):
        yield node.id if isinstance(node, ast.Name) else str(node.value)
    inner = getattr(node, "body", []) if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) else []
    for child in ast.iter_child_nodes(node):
        yield from () if child in inner else _used_on_import(child)


def _keeps_the_program(tree: ast.Module, module: str) -> bool:
    """Whether importing her file makes something out of the program, such as an instance or a test's parameters."""
    names = _unbound(tree) | {module, f"{module}.py"}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names |= {
                each.asname or each.name for each in node.names if module in (each.name, getattr(node, "module", ""))
            }
    return not names.isdisjoint(_used_on_import(tree))


def prepare(request: dict[str, Any]) -> dict[str, Any]:
    file, runner = request["file"], request["runner"]
    prepared: dict[str, Any] = {"file": file, "runner": runner, "modules": {}, "unbound": set()}
    prepared["keeps"] = runner in ("asserts", "doctest")  # These import the program as they run.
    try:
        for name, text in request["sources"].items():
            if name == file and runner == "doctest":
                prepared |= _doctests(text, name)
            elif name == file and runner == "asserts":
                prepared["statements"] = _statements(_parsed(text, name), name)
            else:
                tree = _parsed(text, name)
                prepared["unbound"] |= _unbound(tree)
                prepared["keeps"] |= _keeps_the_program(tree, request["module"])
                prepared["modules"][name.removesuffix(".py")] = _compiled(list(_without_its_runner(tree)), name)
    except (SyntaxError, ValueError, RecursionError) as error:
        return {"error": f"{name} is not Python that can be read: {error}."}
    prepared["wildcards"] = any("ANY" in text for text in request["sources"].values())
    return {"prepared": base64.b64encode(marshal.dumps(prepared)).decode()}
