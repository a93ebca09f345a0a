"""Runs inside WebAssembly: a teacher's own test file, with a submission standing in for the module that it tests."""

import ast
import base64
import importlib
import marshal
import sys
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any
from unittest.mock import MagicMock

from core.sandbox.guest import surroundings
from core.sandbox.guest.loading import load
from core.sandbox.guest.referee import Referee, watched
from core.sandbox.guest.runners import RUNNERS, Mismatch, Pytest, Runner, Skipped, statements
from core.sandbox.guest.surroundings import LIMITS, Surroundings, compiled, lay_out
from core.sandbox.guest.values import shown


def _docstrings(name: str, text: str) -> list[tuple[int, str]]:
    if not name.endswith(".py"):
        return [(0, text)]
    strings = (node.value for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Expr))
    return sorted(
        (each.lineno - 1, each.value)
        for each in strings
        if isinstance(each, ast.Constant) and isinstance(each.value, str)
    )


def prepare(request: dict[str, Any]) -> dict[str, Any]:
    """Her files are compiled once for a whole class."""
    file, runner = request["file"], request["runner"]
    prepared: dict[str, Any] = {"file": file, "runner": runner, "modules": {}}
    try:
        for name, text in request["sources"].items():
            if name == file and runner == "doctest":
                prepared["docstrings"] = _docstrings(name, text)
            elif name == file and runner == "asserts":
                prepared["statements"] = statements(ast.parse(text, name), f"/work/{name}")
            else:
                code = compile(watched(ast.parse(text, name)), f"/work/{name}", "exec", dont_inherit=True)
                prepared["modules"][name.removesuffix(".py")] = code
    except (SyntaxError, ValueError, RecursionError) as error:
        return {"error": f"{name} is not Python that can be read: {error}."}
    prepared["wildcards"] = any("ANY" in text for text in request["sources"].values())
    return {"prepared": base64.b64encode(marshal.dumps(prepared)).decode()}


class _Anything(type):
    def __getattr__(cls, name: str) -> Any:
        if name.startswith("_") or name in ("pytestmark", "load_tests"):
            raise AttributeError(name)
        return _Anything(name, (Exception,), {})

    def __call__(cls, *given: Any, **named: Any) -> Any:
        if Sitting.testing:
            raise NotImplementedError
        return MagicMock()


class Sitting:
    """Programs, one after another, under one suite. It is also the importer of the program and of her files."""

    testing = False
    current: str
    result: dict[str, Any]
    outside: dict[str, Any]
    """The first failure that belongs to no test, such as a class that could not be set up."""
    results: dict[str, dict[str, Any]]

    def __init__(self, request: dict[str, Any]) -> None:
        self.request, self.name = request, request["module"]
        self.suite = marshal.loads(base64.b64decode(request["prepared"]))
        self.referee, self.given = Referee(self.suite["wildcards"], request["hasty"]), dict[str, Any]()
        self.runner: Runner = RUNNERS[self.suite["runner"]](self.suite, self, self.given)
        self.found: list[str] | None = None
        self.code: CodeType | None = None
        self.program: dict[str, Any] = {}
        sys.meta_path.insert(0, self)
        for name in (self.name, *self.suite["modules"]):
            sys.modules.pop(name, None)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name != self.name and name not in self.suite["modules"]:
            return None
        spec = ModuleSpec(name, self, origin=f"{surroundings.FOLDER}/{name}.py")  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def get_code(self, name: str) -> CodeType | None:
        """For a test that runs the program as a script, through `runpy`."""
        return self.code if name == self.name else self.suite["modules"][name]

    def exec_module(self, module: ModuleType) -> None:
        names = vars(module)
        if module.__name__ != self.name:
            names.update(self.given)
            exec(self.suite["modules"][module.__name__], names)
            self.referee.watch_tests(module)
        elif not self.code:
            names["__getattr__"] = _absent
        elif Sitting.testing and self.suite["runner"] in ("unittest", "pytest"):
            exec(self.code, names)  # A test that imports it is testing its top level.
        else:
            load(self.around, self.code, names, self.skipped)
            self.referee.inspect()
        self.program = names if module.__name__ == self.name else self.program

    def _end(self) -> None:
        self.referee.inspect()
        if self.current:
            self.results[self.current] = self.around.outcome(self.result)
        elif "fault" in self.result:
            self.outside = self.outside or self.result
        self.current, self.result = "", {}

    def begin(self, test: str) -> None:
        self._end()
        self.current = test
        stdout = sys.stdout
        self.around.begin()
        if self.suite["runner"] == "doctest":
            sys.stdout = stdout
        self.referee.begin()

    def fail(self, error: BaseException) -> None:
        if self.result:
            return
        seen = self.referee.seen
        self.result = {"fault": {"kind": "skipped"} if isinstance(error, Skipped) else self.around.failed(error)}
        if isinstance(error, Mismatch):
            self.result |= {"shown": error.args[0][:300] or "nothing", "wanted": error.args[1][:300]}
        elif isinstance(error, AssertionError) and len(seen) > 1 and not self.result["fault"]["line"]:
            self.result |= {"shown": shown(seen[0]), "wanted": shown(seen[1])}
        if self.request["hasty"] and self.result["fault"]["kind"] in LIMITS:
            self.around.turns = 0

    def _swap(self) -> None:
        """Gives the tests that are already collected the next program's functions."""
        old = {id(each): name for name, each in self.program.items() if callable(each)}
        kept = list(self.program.values())
        if module := sys.modules.get(self.name):
            for name in [name for name in vars(module) if not name.startswith("__")]:
                delattr(module, name)
            self.exec_module(module)
        for names in [self.given, *(vars(sys.modules[each]) for each in self.suite["modules"] if each in sys.modules)]:
            names.update({key: self.program.get(old[id(each)]) for key, each in names.items() if id(each) in old})
        kept.clear()

    def _collect(self, source: str | None) -> dict[str, Any]:
        self.code = None if source is None else compiled(source)
        if self.found is not None:
            self._swap()
            return {}
        for name in (self.name, *self.suite["modules"]):
            sys.modules.pop(name, None)
        if self.request["unimported"] and self.code:
            self.given.update((k, v) for k, v in vars(importlib.import_module(self.name)).items() if k[:2] != "__")
        self.found = self.runner.collect()
        return {}

    def sit(self, source: str | None) -> dict[str, Any]:
        """With no program, something that has every name stands in, to find which tests there are."""
        self.around, self.skipped = Surroundings(source or "", self.request), list[dict[str, Any]]()
        self.current, self.result, self.outside = "", {}, {}
        self.results = {}
        Sitting.testing = False
        # pytest wants to find her files, but a program that reads them finds nothing.
        empty = dict.fromkeys([self.suite["file"], *(f"{name}.py" for name in self.suite["modules"])], "")
        if self.found is None or self.request["files"]:
            lay_out(self.request["files"] | empty | {f"{self.name}.py": source or ""})
        loading = self.around.attempt(lambda: self._collect(source))
        wanted = self.request["tests"] or self.found or []
        if "fault" not in loading:
            Sitting.testing = True
            self.around.begin()
            try:
                self.runner.run(set(wanted))
            except BaseException as error:
                self.fail(error)
            self._end()
        if self.referee.tampered:
            loading, self.results = {"fault": {"kind": "changed the tests"}}, {}
        missing = self.outside or {"fault": {"kind": "not reached"}}
        calls = [] if "fault" in loading else [self.results.get(test, missing) for test in wanted]
        return {"loading": loading, "calls": calls, "skipped": self.skipped, "found": self.found or []}


def _absent(name: str) -> Any:
    return getattr(_Anything("Anything", (), {}), name)


def run_suite(request: dict[str, Any]) -> list[dict[str, Any]]:
    sitting = Sitting(request)
    return [sitting.sit(source) for source in request["programs"]]


def warm_up(request: dict[str, Any]) -> None:
    tests = "import unittest, warm\nclass T(unittest.TestCase):\n def test_f(self): self.assertEqual(warm.f([1]), [2])"
    for runner in ("unittest", "pytest"):
        if runner == "pytest":
            Pytest.configure(surroundings.FOLDER)
        prepared = prepare({"file": "test_warm.py", "runner": runner, "sources": {"test_warm.py": tests}})
        [run] = run_suite(request | prepared | {"module": "warm", "tests": [], "unimported": False})
        assert run["calls"][0]["shown"] == "[1]", run
        del sys.meta_path[0], sys.modules["warm"], sys.modules["test_warm"]
    Pytest.configure(surroundings.FOLDER)
