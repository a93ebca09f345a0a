"""A teacher's own unittest, pytest, doctest or plain `assert` file, as a problem."""

import ast
import doctest
import json
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import PurePath

from core.sandbox.python import FULL, Limits, Run, ask
from core.transfer.problems.grading import run_suite
from core.transfer.problems.messages import explain_fault
from core.transfer.problems.parts import Suite, Test
from core.transfer.problems.problem import SCALES, Problem, with_room
from core.transfer.problems.programs import parse
from core.values import Refused

MAX_TESTS = 2_000
MAX_BESIDE = 2_000_000
PROVIDED = {*sys.stdlib_module_names, "pytest", "_pytest"}
LOADERS = ("import_module", "run_module", "run_path", "__import__", "importorskip", "spec_from_file_location")


def _examples(text: str) -> str:
    try:
        return "".join(each.source for each in doctest.DocTestParser().get_examples(text))
    except ValueError as error:
        raise Refused(f"A doctest cannot be read: {str(error)[:200]}") from None


def _runner(name: str, text: str) -> str | None:
    """By its words, since it may be written for a later Python than this one."""
    if not name.endswith(".py"):
        return "doctest" if re.search(r"(?m)^\s*>>> ", text) else None
    methods, cases = re.search(r"(?m)^\s+(?:async )?def test", text), re.search(r"TestCase\b", text)
    needs_pytest = re.search(r"(?m)^def test|@pytest\.(?:fixture|mark\.(?:parametrize|skip|xfail|usefixtures))", text)
    if needs_pytest or (methods and (not cases or re.search(r"(?m)^class Test\w*(?:\(\))?:", text))):
        return "pytest"
    if methods:
        return "unittest"
    if re.search(r"(?m)^\s*>>> ", text):
        return "doctest"
    return "asserts" if re.search(r"(?m)^\s*assert\b", text) else None


def is_test_file(name: str, text: str) -> bool:
    return _runner(name, text) is not None


def _imported(code: str) -> Iterator[str]:
    tree = parse(code)
    if not tree:
        yield from re.findall(r"(?m)^\s*(?:from|import) (\w+)", code)
    for node in ast.walk(tree or ast.Pass()):
        match node:
            case ast.Import(names=names):
                yield from (each.name.partition(".")[0] for each in names)
            case ast.ImportFrom(module=str(module), level=0):
                yield module.partition(".")[0]
            case ast.Call(func=ast.Attribute(attr=name) | ast.Name(id=name), args=[ast.Constant(value=str(first)), *_]):
                yield from [PurePath(first).stem] * (name in LOADERS)


def _hers(code: str, beside: Mapping[str, str], module: str) -> tuple[dict[str, str], set[str]]:
    """The files beside the tests that they import, and the imports that nothing provides."""
    sources = {name: text for name, text in beside.items() if name == "conftest.py"}
    todo, absent = [code, *sources.values()], set()
    while todo:
        for name in set(_imported(todo.pop())) - (PROVIDED - {module}):
            if name == module or f"{name}.py" not in beside:
                absent.add(name)
            elif f"{name}.py" not in sources:
                todo.append(sources.setdefault(f"{name}.py", beside[f"{name}.py"]))
    return sources, absent


def _stand_in(file: str, code: str, beside: Mapping[str, str], module: str) -> tuple[str, dict[str, str], bool]:
    """The module that a submission replaces, her other sources, and whether the tests never import it."""
    sources, absent = _hers(code, beside, module)
    if module:
        if others := sorted(absent - {module}):
            raise Refused(f"The tests import {others[0]}, which is neither in the standard library nor beside them.")
        return module, sources, module not in absent
    if len(absent) > 1:
        raise Refused(f"The tests import {' and '.join(sorted(absent))}. Say which one the students write (--as NAME).")
    if absent:
        return absent.pop(), sources, False
    if direct := [name for name in dict.fromkeys(_imported(code)) if f"{name}.py" in sources]:
        # Her solution is most likely beside her tests. To run it would give every student full marks.
        if len(direct) > 1:
            raise Refused(f"The tests import {' and '.join(direct)}. Say which one the students write (--as NAME).")
        return _stand_in(file, code, beside, direct[0])
    named = re.sub(r"^tests?_?|_?tests?$", "", PurePath(file).stem)
    return _stand_in(file, code, beside, named) if named in _imported(code) else ("solution", sources, True)


def _prepared(file: str, text: str, beside: Mapping[str, str], module: str) -> tuple[Suite, dict[str, str]]:
    if not (runner := _runner(file, text)):
        raise Refused(f"{file} holds no unittest, pytest, doctest or assert.")
    module, sources, unimported = _stand_in(file, _examples(text) if runner == "doctest" else text, beside, module)
    # Its own name may be no name that Python can import, or the very one that it tests.
    own = f"test_{re.sub(r'[^A-Za-z0-9]', '_', PurePath(file).stem)}_{PurePath(file).suffix}"
    reply = json.loads(ask({"job": "prepare suite", "file": own, "runner": runner, "sources": sources | {own: text}}))
    if "error" in reply:
        raise Refused(reply["error"].replace(own, file))
    fields = {"file": own, "runner": runner, "module": module, "unimported": unimported, "prepared": reply["prepared"]}
    # Data is laid out only if it is named, since her folder may hold the answers, or other people's work.
    mentioned = "\n".join([text, *sources.values()])
    data = {
        name: body for name, body in beside.items() if not name.endswith(".py") and PurePath(name).stem in mentioned
    }
    if sum(map(len, data.values())) > MAX_BESIDE:
        raise Refused(f"The files that the tests use can be at most {MAX_BESIDE // 10**6} MB together.")
    return Suite.model_validate(fields | {"names": set(re.findall(r"\w+", text))}), data


def _tests_in(run: Run, file: str) -> list[str]:
    if fault := run.loading.fault:
        raise Refused(f"{file} could not be loaded: {fault.kind} {fault.message}".strip())
    skipped = {
        name for name, each in zip(run.found, run.calls, strict=True) if each.fault and each.fault.kind == "skipped"
    }
    tests = [name for name in run.found if name not in skipped]
    if not 0 < len(tests) <= MAX_TESTS:
        raise Refused(f"{file} has {len(tests):,} tests that run. It needs from 1 to {MAX_TESTS:,}.")
    return tests


def from_test_file(file: str, text: str, beside: Mapping[str, str], module: str = "", solution: str = "") -> Problem:
    """With no solution to measure, a submission gets the greatest limits."""
    suite, data = _prepared(file, text, beside, module)

    def sat(limits: Limits, program: str | None = solution) -> Run:
        return run_suite(suite, [program], [], files=data, limits=limits)[0]

    run, scale = with_room(sat) if solution else (sat(FULL.model_copy(update={"hasty": True}), None), SCALES[-1])
    if solution and run.loading.fault:
        raise Refused(f"The solution does not load. {explain_fault(solution, run.loading.fault)}")
    tests = tuple(Test(name=name) for name in _tests_in(run, file))
    return Problem.model_construct(
        title=file, prompt=file, solution=solution, files=data, tests=tests, scale=scale, suite=suite
    )
