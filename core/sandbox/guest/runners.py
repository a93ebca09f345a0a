"""Runs inside WebAssembly: unittest, pytest, doctest and plain asserts, each behind the same two steps.

A runner collects a file's tests, and runs some of them, telling a `Report` as each begins and if it fails.
"""

import ast
import doctest
import importlib
import logging
import os
import unittest
from collections import Counter
from collections.abc import Collection, Iterator, Sized
from contextlib import suppress
from copy import copy
from pathlib import Path
from types import CodeType
from typing import Any, Protocol

import pytest
from _pytest import logging as logs
from _pytest.config import _prepareconfig
from _pytest.runner import runtestprotocol

from core.sandbox.guest.referee import watched
from core.sandbox.guest.values import fault

UNNEEDED = "cacheprovider faulthandler logging unraisableexception threadexception stepwise junitxml pastebin doctest"
STAND_IN = "<stand-in>"
NO_CASES = "got empty parameter set"


class Report(Protocol):
    code: CodeType | None
    """None while a stand-in takes the place of a program."""

    def begin(self, test: str) -> None: ...
    def fail(self, error: BaseException) -> None: ...


class Skipped(Exception):
    """A test that does not run earns nothing."""


class Runner:
    def __init__(self, suite: dict[str, Any], report: Report, given: dict[str, Any]) -> None:
        """`given` is the program's names, for tests that use them without importing them."""
        self.suite, self.report, self.given = suite, report, given

    def collect(self) -> list[str]:
        raise NotImplementedError

    def run(self, wanted: Collection[str]) -> None:
        raise NotImplementedError


def _cases(suite: Any) -> Iterator[unittest.TestCase]:
    for each in suite:
        yield from _cases(each) if isinstance(each, unittest.TestSuite) else [each]


class _Result(unittest.TestResult):
    def __init__(self, runner: "Unittest") -> None:
        super().__init__()
        self.report = runner.report

    def startTest(self, test: unittest.TestCase) -> None:
        self.report.begin(test.id().partition(".")[2])

    def addError(self, test: unittest.TestCase, err: Any) -> None:
        if not isinstance(test, unittest.TestCase):  # A class or a module could not be set up.
            self.report.begin("")
        self.report.fail(err[1])

    addFailure = addError

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
        if err:
            self.report.fail(err[1])

    def addSkip(self, test: unittest.TestCase, reason: Any = "") -> None:
        self.addError(test, (None, Skipped(), None))

    addExpectedFailure = addUnexpectedSuccess = addSkip  # type: ignore[assignment]


class Unittest(Runner):
    def collect(self) -> list[str]:
        self.module = importlib.import_module(Path(self.suite["file"]).stem)
        self.tests = self._tests()
        return list(self.tests)

    def _tests(self) -> dict[str, unittest.TestCase]:
        found = _cases(unittest.TestLoader().loadTestsFromModule(self.module))
        return {test.id().partition(".")[2]: test for test in found}

    def run(self, wanted: Collection[str]) -> None:
        unittest.TestSuite(copy(test) for name, test in self.tests.items() if name in wanted).run(_Result(self))


class Pytest(Runner):
    """pytest is configured once, while the interpreter is built. That is most of what a run of it costs."""

    config: Any

    @classmethod
    def configure(cls, folder: str) -> None:
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        options = [f"-pno:{name}" for name in UNNEEDED.split()]
        cls.config = _prepareconfig([*options, "--capture=no", "--assert=plain", "--basetemp=/tmp/pytest", folder])
        cls.config._do_configure()
        cls.config.pluginmanager.unregister(name="terminalreporter")
        os.environ.clear()

    def __init__(self, *given: Any) -> None:
        super().__init__(*given)
        self.error: BaseException | None = None
        self.further: Collection[Any] = ()

    @pytest.fixture
    def caplog(self, request: Any) -> Iterator[Any]:
        """The plugin that has it would slow every test, for the few that use it."""
        handler = logs.LogCaptureHandler()
        handler.setFormatter(logging.Formatter(logs.DEFAULT_LOG_FORMAT))
        request.node.stash[logs.caplog_handler_key] = handler
        request.node.stash[logs.caplog_records_key] = {"call": handler.records}
        fixture = logs.LogCaptureFixture(request.node, _ispytest=True)
        with logs.catching_logs(handler):
            yield fixture
        fixture._finalize()

    @pytest.fixture
    def capfd(self, capsys: Any) -> Any:
        return capsys

    @pytest.hookimpl(tryfirst=True)
    def pytest_generate_tests(self, metafunc: Any) -> None:
        """A stand-in has no members, so her names for them would be too many."""
        for mark in metafunc.definition.iter_markers("parametrize") if self.report.code is None else ():
            if any(isinstance(cases, Sized) and not len(cases) for cases in mark.args[1:2]):
                mark.kwargs.pop("ids", None)

    def pytest_exception_interact(self, call: Any) -> None:
        if call.when == "collect":
            self.error = call.excinfo.value.__cause__ or call.excinfo.value

    def pytest_runtest_makereport(self, item: Any, call: Any) -> Any:
        """pytest's own report would spend longer formatting a traceback than the test took."""
        if error := call.excinfo and call.excinfo.value:
            skipped = isinstance(error, pytest.skip.Exception | pytest.xfail.Exception)
            skipped = skipped or bool(item.get_closest_marker("xfail"))
            if not (skipped and item in self.further):
                self.report.fail(Skipped() if skipped else error)
        return pytest.TestReport(item.nodeid, ("", 0, ""), {}, "failed" if error else "passed", None, call.when)

    def collect(self) -> list[str]:
        config, plugins = self.config, self.config.pluginmanager
        if not plugins.has_plugin("report"):
            config._rootpath = plugins._confcutdir = Path.cwd()
            plugins.register(self, "report")
            self.session = pytest.Session.from_config(config)
            config.hook.pytest_sessionstart(session=self.session)
        self.error = None
        try:
            items = self.session.perform_collect([str(Path.cwd() / self.suite["file"])])
        except pytest.UsageError:
            items = []
        if self.error:
            raise self.error
        self.items: dict[Any, tuple[str, str, str]] = {}
        cases, found = Counter[str](), []
        for item in items:
            name = item.nodeid.partition("::")[2].replace("::", ".")
            cases[function := name.partition("[")[0]] += 1
            numbered = f"{function}[case {cases[function]}]"
            self.items[item] = name, numbered, function
            # pytest names a case by its parameters, which is no use if they come from the program.
            given = repr(item.callspec.params) if self.report.code is None and hasattr(item, "callspec") else ""
            empty = [each for each in item.own_markers if NO_CASES in str(each.kwargs.get("reason"))]
            if empty and self.report.code is None and self.suite["keeps"]:
                # Its cases are the program's, such as the members of an enum. Together they make one test.
                item.own_markers = [each for each in item.own_markers if each not in empty]
                found += [function] * (function not in found)
            else:
                found.append(numbered if STAND_IN in given + name else name)
        return found

    def run(self, wanted: Collection[str]) -> None:
        """A case that only this program gives rise to counts towards one of the same function's that is wanted."""
        named = {item: each for item, names in self.items.items() for each in reversed(names) if each in wanted}
        hosts = {self.items[item][2]: name for item, name in named.items()} if self.suite["keeps"] else {}
        further = {item: hosts[own[2]] for item, own in self.items.items() if item not in named and own[2] in hosts}
        self.further = further.keys()
        tests: dict[str, list[Any]] = {}
        for item, name in (named | further).items():
            tests.setdefault(name, []).append(item)
        chosen = [(name, item) for name, items in tests.items() for item in items]
        for (name, item), (_, following) in zip(chosen, [*chosen[1:], ("", None)], strict=False):
            if item is tests[name][0]:
                self.report.begin(name)
            vars(item).pop("_instance", None)
            vars(item).pop("_excinfo", None)
            runtestprotocol(item, log=False, nextitem=following)


class Asserts(Runner):
    """Each top-level statement that asserts is one test, so one failure does not hide the rest."""

    def collect(self) -> list[str]:
        return [name for name, _ in self.suite["statements"] if name]

    def run(self, wanted: Collection[str]) -> None:
        names = {**self.given, "__name__": "__main__", "__file__": self.suite["file"]}
        broken = None
        for name, code in self.suite["statements"]:
            self.report.begin(name if name in wanted else "")
            try:
                exec(code, names)
            except BaseException as error:
                if isinstance(error, SystemExit) and not error.code and not fault(error)["line"]:
                    continue  # Her own `sys.exit(main())`, and not the program's.
                # A later failure is most likely the effect of a line that was no test, such as the import.
                self.report.fail(broken or error)
                broken = broken or (None if name else error)


class Mismatch(AssertionError):
    pass


class _Examples(doctest.DocTestRunner):
    report: Report
    names: dict[int, str]

    def report_start(self, out: Any, test: doctest.DocTest, example: doctest.Example) -> None:
        self.report.begin(self.names[id(example)])

    def report_success(self, *_: Any) -> None:
        pass

    def report_failure(self, out: Any, test: doctest.DocTest, example: doctest.Example, got: str) -> None:
        self.report.fail(
            Mismatch(got.strip().splitlines()[-1] if example.exc_msg else got.strip(), example.want.strip())
        )

    def report_unexpected_exception(
        self, out: Any, test: doctest.DocTest, example: doctest.Example, exc_info: Any
    ) -> None:
        self.report.fail(exc_info[1])


class Doctest(Runner):
    """Each example that shows a result is one test."""

    def collect(self) -> list[str]:
        parser = doctest.DocTestParser()
        self.tests = [parser.get_doctest(text, {}, "", None, line) for line, text in self.suite["docstrings"]]
        self.names = {}
        for test in self.tests:
            for each in test.examples:
                name = f"line {(test.lineno or 0) + each.lineno + 1}: {each.source.splitlines()[0][:80]}"
                counts = (each.want or each.source.startswith("assert")) and not each.options.get(doctest.SKIP)
                self.names[id(each)] = name if counts else ""
                if any(sign in each.source for sign in ("==", "!=", " in ", "assert")):
                    each.source = ast.unparse(watched(ast.parse(each.source))) + "\n"
        return list(filter(None, self.names.values()))

    def run(self, wanted: Collection[str]) -> None:
        runner = _Examples(verbose=False, optionflags=self.suite["flags"])
        hers = dict(self.given)
        for code in self.suite["preamble"]:
            with suppress(Exception):  # It may serve only her own solution.
                exec(code, hers)
        runner.report, runner.names = self.report, self.names
        for test in self.tests:
            if any(self.names[id(each)] in wanted for each in test.examples):
                test.globs = {**hers, **self.given, "__name__": "__main__"}
                runner.run(test)


RUNNERS: dict[str, type[Runner]] = {"unittest": Unittest, "pytest": Pytest, "doctest": Doctest, "asserts": Asserts}
