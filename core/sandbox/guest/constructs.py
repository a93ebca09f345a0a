"""Runs inside WebAssembly: which of Python's constructs a program really ran while it was tested."""

import ast
import re
import sys
from collections.abc import Iterator, Sequence
from types import CodeType
from typing import Any

monitoring: Any = sys.monitoring  # type: ignore[attr-defined,unused-ignore]
TOOL = 1


def _named(node: ast.AST) -> Iterator[tuple[str, int]]:
    """A node goes by its class's name, a call also by `name()`, and each comes with the line that shows that it ran."""
    if isinstance(node, ast.stmt | ast.expr):
        yield type(node).__name__, node.lineno
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            yield f"{name}()", node.lineno
        case ast.BinOp(op=operator) | ast.AugAssign(op=operator) | ast.BoolOp(op=operator):
            yield type(operator).__name__, node.lineno
        case ast.If(orelse=[ast.If() as branch]) if branch.col_offset == node.col_offset:
            yield "elif", branch.lineno


class Witness:
    """What runs while a program loads is the learner's own trying out, and does not count.

    The exception is a tested function that calls itself then: with a cache, it need not do so again.
    """

    def __init__(self, source: str, calls: Sequence[str]) -> None:
        self.source, self.calls = source, calls
        self.parts: Sequence[CodeType] = ()
        self.lines: set[int] = set()
        self.recursed = self.testing = False

    def _listen(self) -> None:
        events = monitoring.events.PY_START | monitoring.events.LINE * self.testing
        for part in self.parts:
            monitoring.set_local_events(TOOL, part, events)

    def watch(self, parts: Sequence[CodeType]) -> None:
        self.parts = [*self.parts, *parts]
        monitoring.register_callback(TOOL, monitoring.events.PY_START, self._started)
        monitoring.register_callback(TOOL, monitoring.events.LINE, self._reached)
        self._listen()

    def start_testing(self) -> None:
        self.testing = True
        self._listen()

    def _started(self, code: CodeType, offset: int) -> Any:
        if not self.testing and code.co_name not in re.findall(r"\w+", " ".join(self.calls)):
            return None
        frame = sys._getframe(1).f_back
        while frame and not self.recursed:
            self.recursed, frame = frame.f_code is code, frame.f_back
        return monitoring.DISABLE if self.recursed else None

    def _reached(self, code: CodeType, line: int) -> Any:
        self.lines.add(line)
        return monitoring.DISABLE

    def constructs(self) -> list[str]:
        nodes = ast.walk(ast.parse(self.source)) if self.lines else ()
        ran = {name for node in nodes for name, line in _named(node) if line in self.lines}
        return sorted(ran) + ["recursion"] * self.recursed


if sys.platform == "wasi":
    monitoring.use_tool_id(TOOL, "constructs")
