"""Runs inside WebAssembly: a problem's tests, each a call on the program or a run of it as a script.

It never sees an expected value, so a program that tampers with it gains nothing.
"""

import ast
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from core.sandbox.guest.constructs import Witness
from core.sandbox.guest.loading import load
from core.sandbox.guest.surroundings import LIMITS, Surroundings, compiled, lay_out, nested
from core.sandbox.guest.values import FILE, MAX_PARTS, plain, shown

MAX_STEPS = 200


def tracer(steps: list[dict[str, Any]]) -> Callable[[FrameType, str, Any], Any]:
    def step(frame: FrameType, event: str, result: Any) -> Any:
        if frame.f_code.co_filename != FILE or len(steps) >= MAX_STEPS:
            return None
        raised = bool(steps) and steps[-1]["event"] == "exception"
        if event != "call" and not (event == "return" and raised):
            variables = {
                name: shown(vars(value) if name == "self" and hasattr(value, "__dict__") else value, 80)
                for name, value in list(frame.f_locals.items())[:20]
                if name.isidentifier()
                and not name.startswith("__")
                and not isinstance(value, FunctionType | ModuleType | type)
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


class Program:
    def __init__(self, source: str, request: dict[str, Any]) -> None:
        self.request, self.around = request, Surroundings(source, request)
        self.witness = Witness(source, [test["call"] for test in request["tests"]])
        self.watch = self.witness.watch if request["witness"] else None
        written = " ".join([source, request["setup"], *(test["call"] for test in request["tests"])])
        self.may_write = "open" in written or "import" in written
        self.steps: list[dict[str, Any]] = []
        self.skipped: list[dict[str, Any]] = []

    def _module(self, name: str) -> dict[str, Any]:
        sys.modules[name] = ModuleType(name)
        names = vars(sys.modules[name])
        names["__file__"] = "/work/solution.py"
        if self.request["setup"]:
            exec(self.request["setup"], names)
        return names

    def _load(self, calls: list[Call | None]) -> dict[str, Any]:
        self.code = compiled(self.around.source)
        if any(calls):
            # Not `__main__`: a program's own main block is for the learner's terminal, and often waits for input.
            self.names = self._module("solution")
            load(self.around, self.code, self.names, self.skipped, self.watch)
        elif self.watch:
            self.watch(list(nested(self.code)))
        self.witness.start_testing()
        return {}

    def _script(self, traced: bool) -> dict[str, Any]:
        names = self._module("__main__")
        sys.settrace(tracer(self.steps) if traced else None)
        with suppress(SystemExit):
            exec(self.code, names)
        return {}

    def _call(self, call: Call, traced: bool) -> dict[str, Any]:
        scope = Scope(self.names, call.handed_over)
        sys.settrace(tracer(self.steps) if traced else None)
        if call.before:
            exec(call.before, scope)
        value = eval(call.last, scope)
        sys.settrace(None)
        return {"value": plain(value, [MAX_PARTS]), "shown": shown(value, self.request["shown"])}

    def _lay_out(self) -> None:
        # Looking at the folder before each test would be most of the time of a program that never uses it.
        if self.request["files"] or (self.may_write and not self.request["hasty"]):
            lay_out(self.request["files"])

    def run(self, calls: list[Call | None]) -> dict[str, Any]:
        request = self.request
        self._lay_out()
        loading = self.around.attempt(partial(self._load, calls))
        results: list[dict[str, Any]] = []
        for index, call in enumerate([] if "fault" in loading else calls):
            self._lay_out()
            traced = index == request["trace"]
            action = partial(self._call, call, traced) if call else partial(self._script, traced)
            results.append(self.around.attempt(action, request["tests"][index]["stdin"]))
            if request["hasty"] and results[-1].get("fault", {}).get("kind") in LIMITS:
                break
        constructs = self.witness.constructs()
        return {
            "loading": loading,
            "calls": results,
            "steps": self.steps,
            "skipped": self.skipped,
            "constructs": constructs,
        }


def run_calls(request: dict[str, Any]) -> list[dict[str, Any]]:
    calls = [Call(test["call"]) if test["call"] else None for test in request["tests"]]
    return [Program(source, request).run(calls) for source in request["programs"]]
