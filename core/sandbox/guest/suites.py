"""Runs inside WebAssembly: a teacher's own test file, with a submission standing in for the module that it tests."""

import base64
import importlib
import linecache
import marshal
import sys
from collections.abc import Iterator
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any
from unittest.mock import MagicMock

from core.sandbox.guest import surroundings
from core.sandbox.guest.loading import load
from core.sandbox.guest.preparing import prepare
from core.sandbox.guest.referee import Referee
from core.sandbox.guest.runners import RUNNERS, STAND_IN, Mismatch, Pytest, Runner, Skipped
from core.sandbox.guest.surroundings import LIMITS, Nobody, Surroundings, compiled, lay_out
from core.sandbox.guest.values import FILE, Stopped, shown


class _Anything(type):
    def __getattr__(cls, name: str) -> Any:
        if (name.startswith("_") and name != "__members__") or name in ("pytestmark", "load_tests"):
            raise AttributeError(name)
        # An enum member's name often names a case, and pytest wants text for that.
        return STAND_IN if name == "name" else _Anything(name, (Exception,), {})

    def __call__(cls, *given: Any, **named: Any) -> Any:
        if Sitting.testing:
            raise NotImplementedError
        return MagicMock(name=STAND_IN)

    def __repr__(cls) -> str:
        return STAND_IN

    def __add__(cls, other: Any) -> Any:
        return cls

    __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __floordiv__ = __add__
    __rtruediv__ = __mod__ = __pow__ = __or__ = __and__ = __getitem__ = __add__

    def __neg__(cls) -> Any:
        return cls

    def __bool__(cls) -> bool:
        return True

    def __len__(cls) -> int:
        """Only pytest keeps a test that has no cases. Another runner would lose it without a word."""
        if not Sitting.has_cases:
            raise TypeError("the tests are made from something in the students' module")
        return 0

    __index__ = __len__

    def __iter__(cls) -> Iterator[Any]:
        return iter([None] * len(cls))

    __reversed__ = __iter__

    def __contains__(cls, item: Any) -> bool:
        return False


class Sitting:
    """Programs, one after another, under one suite. It is also the importer of the program and of her files."""

    testing = has_cases = False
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
        if any(each.startswith(f"{name}.") for each in (self.name, *self.suite["modules"])):
            return ModuleSpec(name, None, is_package=True)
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
            names.update(__getattr__=_absent, __all__=sorted(self.suite["unbound"]))
        elif Sitting.testing and self.suite["runner"] in ("unittest", "pytest"):
            self._run_as_a_script(self.code, names)
        else:
            load(self.around, self.code, names, self.skipped)
            self.referee.inspect()
        self.program = names if module.__name__ == self.name else self.program

    def _run_as_a_script(self, code: CodeType, names: dict[str, Any]) -> None:
        """A test that imports the program is testing its top level, unless that waits for input which never comes."""
        try:
            exec(code, names)
        except Stopped as stop:
            if stop.args != ("asked for input",) or not any(map(callable, names.values())):
                raise
            load(self.around, code, names, self.skipped)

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
        stdin, stdout, screen = sys.stdin, sys.stdout, self.around.screen
        self.around.begin()
        # A stream that she put in place lasts from one test to the next.
        sys.stdin = sys.stdin if isinstance(stdin, Nobody) or stdin is sys.__stdin__ else stdin
        sys.stdout = sys.stdout if stdout is screen or stdout is sys.__stdout__ else stdout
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
        linecache.cache[FILE] = (0, None, (source or "").splitlines(keepends=True), FILE)
        if self.found is not None and not self.suite["keeps"]:
            self._swap()
            return {}
        for name in (self.name, *self.suite["modules"]):
            sys.modules.pop(name, None)
        self.given.clear()
        if self.request["unimported"] and self.code:
            self.given.update((k, v) for k, v in vars(importlib.import_module(self.name)).items() if k[:2] != "__")
        elif self.request["unimported"]:
            self.given.update((name, _absent(name)) for name in self.suite["unbound"])
        self.found = self.runner.collect()
        return {}

    def sit(self, source: str | None) -> dict[str, Any]:
        """With no program, something that has every name stands in, to find which tests there are."""
        self.around, self.skipped = Surroundings(source or "", self.request), list[dict[str, Any]]()
        self.current, self.result, self.outside = "", {}, {}
        self.results = {}
        Sitting.testing, Sitting.has_cases = False, isinstance(self.runner, Pytest)
        # pytest wants to find her files, but a program that reads them finds nothing.
        empty = dict.fromkeys([self.suite["file"], *(f"{name}.py" for name in self.suite["modules"])], "")
        if self.found is None or self.request["files"] or self.suite["keeps"]:
            text = f"from {self.name} import *\nfrom {self.name} import __getattr__" if source is None else source
            lay_out(self.request["files"] | empty | {f"{self.name}.py": text})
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
        prepared = prepare(
            {"file": "test_warm.py", "runner": runner, "module": "warm", "sources": {"test_warm.py": tests}}
        )
        [run] = run_suite(request | prepared | {"module": "warm", "tests": [], "unimported": False})
        assert run["calls"][0]["shown"] == "[1]", run
        del sys.meta_path[0], sys.modules["warm"], sys.modules["test_warm"]
    Pytest.configure(surroundings.FOLDER)
