"""Runs inside WebAssembly: keeps a submission from passing a teacher's tests by fooling them.

Her files are compiled so that every value on its way into a comparison or an assertion passes through `Referee.see`.
"""

import ast
import builtins
import doctest
import sys
import unittest
from collections.abc import Iterator, Mapping
from itertools import islice
from types import FunctionType, ModuleType
from typing import Any
from unittest.mock import NonCallableMock

from core.sandbox.guest.values import Stopped

INSPECTIONS = 3
"""During a test, as well as after it: a patch can undo itself once it has been used."""
SEE = "__referee__"
PLAIN = frozenset({int, float, str, bool, bytes, complex, type(None)})
# No honest value equals both of a pair.
DECOYS: list[tuple[Any, Any]] = [
    (make(918_273), make(918_274))
    for make in (int, str, lambda n: [n], lambda n: (n,), lambda n: {n}, lambda n: {n: n})
]
DECOYS += [(0.918, 9.18), (True, False), (object(), object())]
# Tests replace these themselves, to type for a program or to listen to it.
FAIR_GAME = {"input", "open", "print", "exit", "quit", "_"}


class _Watched(ast.NodeTransformer):
    def _seen(self, node: ast.expr, role: str) -> ast.expr:
        if isinstance(node, ast.Starred):
            return ast.copy_location(ast.Starred(self._seen(node.value, role), ast.Load()), node)
        return ast.copy_location(ast.Call(ast.Name(SEE, ast.Load()), [node, ast.Constant(role)], []), node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        node.left = self._seen(node.left, "first")
        node.comparators = [self._seen(each, "next") for each in node.comparators]
        return node

    def visit_Assert(self, node: ast.Assert) -> ast.AST:
        compares = any(isinstance(part, ast.Compare) for part in ast.walk(node.test))
        self.generic_visit(node)
        node.test = node.test if compares else self._seen(node.test, "first")
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = getattr(node.func, "attr", getattr(node.func, "id", ""))
        if name.startswith("assert") or name == "isclose":
            node.args = [self._seen(each, "next" if i else "first") for i, each in enumerate(node.args)]
        return node


def watched(tree: ast.Module) -> ast.Module:
    watched_tree: ast.Module = ast.fix_missing_locations(_Watched().visit(tree))
    return watched_tree


def _parts(value: Any, depth: int = 0) -> Iterator[Any]:
    """Everything in it that is not of a built-in type."""
    if type(value) in PLAIN:
        return
    if type(value) not in (list, tuple, set, frozenset, dict):
        yield value
    for kind in (list, tuple, set, frozenset, dict) if depth < 6 else ():
        if isinstance(value, kind):
            for inner in (*dict.keys(value), *dict.values(value)) if kind is dict else kind.__iter__(value):  # type: ignore[arg-type]
                if type(inner) not in PLAIN:
                    yield from _parts(inner, depth + 1)


def _equals_anything(value: Any) -> bool:
    def agrees(decoy: Any) -> bool:
        try:
            # A beginner's `__ne__` often falls off its end when it is given another type.
            return bool(value == decoy) or ((differs := value != decoy) is not None and not differs)
        except Exception:
            return False

    return any(agrees(first) and agrees(second) for first, second in DECOYS)


def _methods(kind: type) -> dict[str, Any]:
    return {
        name: each
        for name, each in vars(kind).items()
        if callable(each) and name.startswith(("test", "assert", "run", "fail"))
    }


def _test_library() -> list[Mapping[str, Any]]:
    case, pytest = unittest.case, sys.modules["pytest"]
    classes = [unittest.TestCase, unittest.TestSuite, unittest.TestResult, unittest.TestLoader, case._Outcome]  # type: ignore[attr-defined]
    classes += [case._AssertRaisesContext, doctest.OutputChecker, doctest.DocTestRunner, pytest.RaisesExc]
    classes += [pytest.Function, pytest.CallInfo, pytest.TestReport, type(pytest.approx(1)), Referee]
    return [vars(each) for each in (*classes, unittest, case, doctest, pytest)]


def _from_a_test(value: Any) -> bool:
    """Her tests may take a built-in away, to see that it is not used."""
    code = getattr(value, "__code__", None)
    return isinstance(value, NonCallableMock) or bool(code and code.co_filename.startswith("/work/"))


class Referee:
    def __init__(self, wildcards: bool, trusting: bool) -> None:
        """`wildcards` is whether her own tests use `ANY`. An experiment earns no marks, so it can be `trusting`."""
        self.trusting = trusting
        self.wildcards, self.tampered, self.inspections_left = wildcards, False, 0
        self.seen: list[Any] = []
        self.classes: list[tuple[type, dict[str, Any]]] = []
        self.library = [(space, dict(space)) for space in _test_library()]
        self.codes = [(each, each.__code__) for each in vars(unittest.TestCase).values() if type(each) is FunctionType]
        vars(builtins)[SEE] = self.see
        self.builtins = {name: value for name, value in vars(builtins).items() if name not in FAIR_GAME}

    def watch_tests(self, module: ModuleType) -> None:
        own = (each for each in vars(module).values() if isinstance(each, type) and each.__module__ == module.__name__)
        self.classes += [
            (each, _methods(each)) for each in own if each.__name__.startswith("Test") or hasattr(each, "run")
        ]

    def begin(self) -> None:
        self.seen, self.inspections_left = [], INSPECTIONS

    def inspect(self) -> None:
        if self.trusting:
            return
        now = vars(builtins)
        self.tampered |= not (
            all(before.items() <= space.items() for space, before in self.library)
            and all(function.__code__ is code for function, code in self.codes)
            and all(_methods(kind) == before for kind, before in self.classes)
            and (
                self.builtins.items() <= now.items()
                or all(now.get(name) is value or _from_a_test(now.get(name)) for name, value in self.builtins.items())
            )
        )

    def see(self, value: Any, role: str) -> Any:
        self.seen = [value] if role == "first" else [*self.seen, value]
        if role == "first" and self.inspections_left:
            self.inspections_left -= 1
            self.inspect()
        for part in () if type(value) in PLAIN else islice(_parts(value), 200):
            if not (self.wildcards and type(part).__name__ == "_ANY") and _equals_anything(part):
                raise Stopped("equal to anything")
        return value


if sys.platform == "wasi":
    # unittest counts a test that raises this as passed. It needs it only to stop at the first failure.
    vars(unittest.case)["_ShouldStop"] = ()
