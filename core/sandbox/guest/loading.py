"""Runs inside WebAssembly: loading a program for its functions, past whatever its writer left at the top level."""

import ast
from types import CodeType
from typing import Any

from core.sandbox.guest.surroundings import Surroundings, compiled, nested
from core.sandbox.guest.values import FILE

MAX_SKIPPED = 30


def _top_line(error: BaseException) -> int:
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename != FILE:
        trace = trace.tb_next
    return trace.tb_lineno if trace else 0


def load(
    around: Surroundings, code: CodeType, names: dict[str, Any], skipped: list[dict[str, Any]], watch: Any = None
) -> None:
    """A top-level statement that fails is noted in `skipped`, and loading goes on after it. The tests then show whether
    anything needed it. A definition that fails is raised."""
    turns, rest = around.turns, None
    try:
        while True:
            if watch:
                watch(list(nested(code)))
            try:
                exec(code, names)
                return
            except BaseException as error:
                rest = ast.parse(around.source).body if rest is None else rest
                line = _top_line(error)
                at = next((i for i, each in enumerate(rest) if line <= (each.end_lineno or 0)), None)
                # As in `def plot(x=np.pi)`, after `import numpy as np` was skipped.
                follows_on = isinstance(error, NameError) and bool(skipped)
                is_definition = at is not None and isinstance(rest[at], ast.FunctionDef | ast.ClassDef)
                if at is None or (is_definition and not follows_on) or len(skipped) == MAX_SKIPPED:
                    raise
                skipped.append({"line": rest[at].lineno, "fault": around.failed(error)})
            around.count_afresh()
            around.screen.size = min(around.screen.size, around.screen.kept)
            rest = rest[at + 1 :]
            code = compiled(ast.Module(rest, []))
    finally:
        around.turns = turns
