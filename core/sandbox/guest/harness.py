"""Runs inside WebAssembly: executes programs, makes calls on them, and reports what happened as plain data.

It never sees an expected value, so a program that tampers with it gains nothing.
"""

import ast
import builtins
import importlib
import io
import json
import random
import sys
import time
from collections.abc import Callable, Iterator
from decimal import Decimal
from fractions import Fraction
from functools import partial
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from core.sandbox.guest.constructs import Witness

# Only what is imported while the component is built exists when it runs.
MODULES = """abc array bisect calendar cmath collections collections.abc contextlib copy csv dataclasses datetime
    decimal enum fractions functools heapq itertools json keyword math numbers operator pprint random re statistics
    string textwrap time traceback typing unicodedata warnings __future__ _strptime encodings.ascii encodings.latin_1"""
for _module in MODULES.split():
    importlib.import_module(_module)

FILE = "<your code>"
MAX_OUTPUT = 100_000
MAX_PARTS = 20_000
MAX_DEPTH = 30
MAX_STEPS = 200

monitoring: Any = sys.monitoring  # type: ignore[attr-defined,unused-ignore]


class Stopped(BaseException):
    """A limit was reached. Not an `Exception`, so that a learner's handler seldom swallows it."""


class Watch(io.TextIOBase):
    """Counts one call's loop turns and collects its output."""

    def __init__(self, turns: int, kept: int) -> None:
        self.turns_left, self.kept = turns, kept
        self.printed: list[str] = []
        self.size = 0

    def write(self, text: str) -> int:
        if self.size < self.kept:
            self.printed.append(text[: self.kept])
        self.size += len(text)
        if self.size > MAX_OUTPUT:
            raise Stopped("too much output")
        return len(text)

    def jump(self, code: CodeType, source: int, target: int) -> Any:
        if target > source:
            return monitoring.DISABLE
        self.turns_left -= 1
        if self.turns_left < 0:
            raise Stopped("endless loop")
        return None


def _no_input(prompt: object = "") -> str:
    raise Stopped("asked for input")


def _exit(code: object = None) -> None:
    raise SystemExit(code)


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)


def shown(value: object, limit: int = 300) -> str:
    try:
        text = repr(value)
    except Exception:
        text = f"<{type(value).__name__}>"
    return text if len(text) <= limit else text[: limit - 1] + "…"


def plain(value: Any, budget: list[int], depth: int = 0) -> Any:
    """JSON for a value made of built-in data. Anything else is `other`, which equals nothing."""
    budget[0] -= 1 + (len(value) // 10 if isinstance(value, str) else 0)
    if budget[0] < 0 or depth > MAX_DEPTH:
        raise Stopped("value too large")
    if value is None or isinstance(value, bool | float | str):
        return value
    if isinstance(value, int):
        budget[0] -= value.bit_length() // 40
        return value if value.bit_length() < 64 else {"int": hex(value)} if budget[0] > 0 else plain(0, budget)
    if isinstance(value, Fraction | Decimal):
        return float(value)
    if isinstance(value, complex):
        return {"complex": [value.real, value.imag]}
    if isinstance(value, bytes | bytearray):
        return {"bytes": plain(value.hex(), budget)}
    if isinstance(value, dict):
        return {"dict": [[plain(part, budget, depth + 1) for part in pair] for pair in dict.items(value)]}
    for kind in (list, tuple, set, frozenset):
        if isinstance(value, kind):
            return {kind.__name__: [plain(part, budget, depth + 1) for part in value]}
    return {"other": type(value).__name__}


def fault(error: BaseException) -> dict[str, Any]:
    line, trace = None, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE:
            line = trace.tb_lineno
        trace = trace.tb_next
    if isinstance(error, Stopped):
        return {"kind": error.args[0], "message": "", "line": line}
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"kind": type(error).__name__, "message": error.msg, "line": error.lineno, "syntax": True}
    try:
        message = str(error)[:300]
    except Exception:
        message = ""
    return {"kind": type(error).__name__, "message": message, "line": line}


def attempt(action: Callable[[], dict[str, Any]], request: dict[str, Any]) -> dict[str, Any]:
    watch = sys.stdout = sys.stderr = Watch(request["turns"], request["printed"])
    monitoring.register_callback(monitoring.PROFILER_ID, monitoring.events.JUMP, watch.jump)
    try:
        result = action()
    except BaseException as error:
        result = {"fault": fault(error)}
    finally:
        sys.settrace(None)
    return {**result, "output": "".join(watch.printed)[: watch.kept]}


def tracer(steps: list[dict[str, Any]]) -> Callable[[FrameType, str, Any], Any]:
    def step(frame: FrameType, event: str, result: Any) -> Any:
        if frame.f_code.co_filename != FILE or len(steps) >= MAX_STEPS:
            return None
        raised = bool(steps) and steps[-1]["event"] == "exception"
        if event != "call" and not (event == "return" and raised):
            variables = {
                name: shown(vars(value) if name == "self" and hasattr(value, "__dict__") else value, 80)
                for name, value in list(frame.f_locals.items())[:20]
                if name.isidentifier() and not isinstance(value, FunctionType | ModuleType | type)
            }
            steps.append(
                {"event": event, "line": frame.f_lineno, "function": frame.f_code.co_name, "variables": variables}
                | ({"returned": shown(result, 80)} if event == "return" else {})
            )
        return step

    return step


class Call:
    """A test's code. It may be several statements; the last is the expression whose value counts."""

    def __init__(self, source: str) -> None:
        self.before: CodeType | None = None
        self.handed_over: set[str] = set()
        if "\n" not in source and ";" not in source:
            self.last = compile(source, "<test>", "eval")
            return
        tree = ast.parse(source)
        *before, last = tree.body
        assert isinstance(last, ast.Expr)
        self.before = compile(ast.Module(before, []), "<test>", "exec")
        self.last = compile(ast.Expression(last.value), "<test>", "eval")
        calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
        self.handed_over = {part.id for call in calls for part in ast.walk(call) if isinstance(part, ast.Name)}


class Scope(dict[str, Any]):
    """A test reads the program's globals as they are now, and may set one: `count = 5; bump(); count`.

    A variable that it hands to a call is its own, so that a program cannot pass by reading the test's data by name.
    """

    def __init__(self, program: dict[str, Any], own: set[str]) -> None:
        self.program, self.own = program, own

    def __missing__(self, name: str) -> Any:
        return self.program[name]

    def __setitem__(self, name: str, value: Any) -> None:
        if name in self.program and name not in self.own and not callable(self.program[name]):
            self.program[name] = value
        else:
            super().__setitem__(name, value)


def run_program(source: str, request: dict[str, Any], calls: list[Call]) -> dict[str, Any]:
    # Not `__main__`: a program's own main block is for the learner's terminal, and often waits for input.
    module = sys.modules["solution"] = ModuleType("solution")
    names = vars(module)
    steps: list[dict[str, Any]] = []
    witness = Witness(request["calls"])

    def load() -> dict[str, Any]:
        if request["setup"]:
            exec(request["setup"], names)
        parts = list(_nested(compile(source, FILE, "exec")))
        for part in parts:
            monitoring.set_local_events(monitoring.PROFILER_ID, part, monitoring.events.JUMP)
        if request["witness"]:
            witness.watch(source, parts)
        exec(parts[0], names)
        witness.loaded()
        return {}

    def make(call: Call, traced: bool) -> dict[str, Any]:
        scope = Scope(names, call.handed_over)
        sys.settrace(tracer(steps) if traced else None)
        if call.before:
            exec(call.before, scope)
        value = eval(call.last, scope)
        sys.settrace(None)
        return {"value": plain(value, [MAX_PARTS]), "shown": shown(value, request["shown"])}

    loading = attempt(load, request)
    results: list[dict[str, Any]] = []
    for index, call in enumerate([] if "fault" in loading else calls):
        results.append(attempt(partial(make, call, index == request["trace"]), request))
        if results[-1].get("fault", {}).get("kind") in ("endless loop", "too much output", "MemoryError"):
            break
    return {"loading": loading, "calls": results, "steps": steps, "constructs": witness.constructs()}


class WitWorld:
    def run(self, request: str) -> str:
        job, dumps = json.loads(request), json.dumps
        random.seed(0)
        calls = [Call(source) for source in job["calls"]]
        reply = dumps([run_program(source, job, calls) for source in job["programs"]], ensure_ascii=False)
        return reply.encode(errors="replace").decode()


if sys.platform == "wasi":
    monitoring.use_tool_id(monitoring.PROFILER_ID, "chalkproof")
    vars(builtins).update(input=_no_input, exit=_exit, quit=_exit)
    vars(time).update(sleep=lambda seconds: None)
    # Whatever runs once here is already warm in every interpreter that starts from the snapshot.
    _warm = {"setup": "", "programs": ["def f(x):\n for i in x: print(i)\n return x"], "calls": ["f([1])", "1;f(2)"]}
    WitWorld().run(json.dumps({**_warm, "turns": 9, "printed": 9, "witness": True, "trace": 0, "shown": 9}))
