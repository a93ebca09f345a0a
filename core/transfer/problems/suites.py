"""A teacher's own unittest, pytest, doctest or plain `assert` file, as a problem."""

import ast
import json
import re
import sys
from collections import ChainMap
from collections.abc import Iterator, Mapping
from pathlib import PurePath

from core.sandbox.python import FULL, Limits, Run, ask
from core.transfer.problems.beside import Beside, imported, laid_out
from core.transfer.problems.grading import judge, run_suite
from core.transfer.problems.messages import explain_fault
from core.transfer.problems.parts import Suite, Test
from core.transfer.problems.problem import SCALES, Problem, with_room
from core.transfer.problems.programs import parse
from core.values import Refused

MAX_TESTS = 2_000
PROVIDED = {*sys.stdlib_module_names, "pytest", "_pytest"}
PACKAGES = {"numpy", "pandas", "scipy", "matplotlib", "requests", "hypothesis", "mock", "nose", "colorama", "rich"}
"""Absent like the students' module, but never it."""
GRADESCOPE = {
    "gradescope_utils.autograder_utils.decorators.py": (
        "weight = number = visibility = tags = hide_errors = lambda *given, **named: lambda test: test"
    )
}
UNSUPPORTED = re.compile(r"FixtureLookupError|OSError: \[Errno 58\]|PermissionError: \[Errno 2\]")


def _examples(text: str) -> str:
    """With the file's own imports, unless it is her solution and they are that solution's."""
    imports = [] if re.search(r"(?m)^(?:def|class) ", text) else re.findall(r"(?m)^(?:from \S+ )?import .*", text)
    return "\n".join([*imports, *re.findall(r"(?m)^\s*(?:>>>|\.\.\.) (.*)", text)])


def _runner(name: str, text: str) -> str | None:
    """By its words, since it may be written for a later Python than this one."""
    if not name.lower().endswith(".py"):
        return "doctest" if re.search(r"(?m)^\s*>>> ", text) else None
    methods, cases = re.search(r"(?m)^[ \t]+(?:async )?def test", text), re.search(r"TestCase\b", text)
    functions = re.findall(r"(?m)^def (test\w*)", text)
    # A script calls its own functions, unguarded or with arguments. pytest would take those for fixtures.
    script = functions and all(re.search(rf"(?m)^{each}\(|^[ \t]+{each}\([^)]", text) for each in functions)
    plain = set(re.findall(r"(?m)^class (Test\w*)(?:\((?:object)?\))?:", text))
    mixins = set(re.findall(r"\w+", " ".join(re.findall(r"(?m)^class \w+\((.*TestCase.*)\)", text))))
    marked = re.search(r"@pytest\.(?:fixture|mark\.(?:parametrize|skip|xfail|usefixtures))", text)
    if marked or (functions and not script) or (methods and (not cases or plain - mixins)):
        return "pytest"
    if methods or (cases and re.search(r"setattr\(.*test", text)):
        return "unittest"
    if re.search(r"(?m)^\s*>>> ", text):
        return "doctest"
    return "asserts" if re.search(r"(?m)^\s*(?:assert|raise AssertionError)\b", text) else None


def is_test_file(name: str, text: str) -> bool:
    return _runner(name, text) is not None


def _optional(code: str) -> set[str]:
    """What the tests can do without: imports that are tried and then let go, and second choices."""
    found: set[str] = set()
    for node in ast.walk(parse(code) or ast.Pass()):
        if isinstance(node, ast.Try):
            seconds = {name for each in node.handlers for line in each.body for name in imported(ast.unparse(line))}
            tried = {name for line in node.body for name in imported(ast.unparse(line))}
            found |= seconds or tried
    return found


def _hers(code: str, beside: Mapping[str, str], module: str) -> tuple[dict[str, str], set[str]]:
    """The files beside the tests that they import, and the imports that nothing provides."""
    sources = {name: beside[name] for name in ["conftest.py"] if name in beside}
    todo, absent = [code, *sources.values()], set()
    while todo:
        for name in set(imported(todo.pop())):
            if name == module or f"{name}.py" not in beside:
                absent |= {name} if name == module or name.partition(".")[0] not in PROVIDED else set()
            elif f"{name}.py" not in sources:
                todo.append(sources.setdefault(f"{name}.py", beside[f"{name}.py"]))
    return sources, absent


def _stand_in(file: str, code: str, beside: Mapping[str, str], module: str) -> tuple[str, dict[str, str], bool]:
    """The module that a submission replaces, her other sources, and whether the tests never import it."""
    sources, absent = _hers(code, beside, module)
    optional = _optional(code)
    packages = {name for name in absent - {module} if name.partition(".")[0] in PACKAGES}
    if needed := sorted(packages - optional):
        raise Refused(f"The tests import {needed[0]}. The sandbox has only the standard library and pytest.")
    absent -= packages
    if module:
        if others := sorted(absent - optional - {module}):
            raise Refused(f"The tests import {others[0]}, which is neither in the standard library nor beside them.")
        return module, sources, module not in absent
    absent = absent - optional or absent
    if len(absent) > 1:
        raise Refused(f"The tests import {' and '.join(sorted(absent))}. Say which one the students write (--as NAME).")
    if absent:
        return absent.pop(), sources, False
    if direct := [name for name in dict.fromkeys(imported(code)) if f"{name}.py" in sources.keys() - GRADESCOPE]:
        # Her solution is most likely beside her tests. To run it would give every student full marks.
        if len(direct) > 1:
            raise Refused(f"The tests import {' and '.join(direct)}. Say which one the students write (--as NAME).")
        return _stand_in(file, code, beside, direct[0])
    named = re.sub(r"^tests?_?|_?tests?$", "", PurePath(file).stem)
    return _stand_in(file, code, beside, named) if named in imported(code) else ("solution", sources, True)


def _read(file: str, text: str, beside: Mapping[str, str], module: str) -> tuple[str, str, dict[str, str], bool]:
    if not (runner := _runner(file, text)):
        raise Refused(f"{file} holds no unittest, pytest, doctest or assert.")
    code = _examples(text) if runner == "doctest" else text
    return runner, *_stand_in(file, code, ChainMap(GRADESCOPE, beside), module)  # type: ignore[arg-type]


def students_module(file: str, text: str, beside: Mapping[str, str], module: str) -> str:
    return _read(file, text, beside, module)[1]


def _prepared(file: str, text: str, beside: Mapping[str, str], module: str) -> tuple[Suite, list[str]]:
    """With the text of each of her files that it holds."""
    runner, module, sources, unimported = _read(file, text, beside, module)
    # Its own name may be no name that Python can import, or the very one that it tests.
    own = f"test_{re.sub(r'[^A-Za-z0-9]', '_', PurePath(file).stem)}_{PurePath(file).suffix.lower()}"
    request = {"file": own, "runner": runner, "module": module}
    reply = json.loads(ask(request | {"job": "prepare suite", "sources": sources | {own: text}}))
    if "error" in reply:
        raise Refused(reply["error"].replace(own, file))
    fields = request | {"unimported": unimported, "prepared": reply["prepared"]}
    return Suite.model_validate(fields | {"names": set(re.findall(r"\w+", text))}), [text, *sources.values()]


def _tests_in(run: Run, file: str) -> list[str]:
    if fault := run.loading.fault:
        raise Refused(
            f"{file} could not be loaded: {f'{fault.kind} {fault.message}'.strip()}. If that comes of the students' "
            "module, name it (--as NAME) or put your solution beside the tests."
        )
    for name, each in zip(run.found, run.calls, strict=True):
        if each.fault and UNSUPPORTED.match(said := f"{each.fault.kind}: {each.fault.message}"):
            raise Refused(f"{name} needs what the sandbox lacks, such as a process, a socket or a plugin: {said}")
    skipped = {
        name for name, each in zip(run.found, run.calls, strict=True) if each.fault and each.fault.kind == "skipped"
    }
    tests = [name for name in run.found if name not in skipped]
    if not 0 < len(tests) <= MAX_TESTS:
        raise Refused(f"{file} has {len(tests):,} tests that run. It needs from 1 to {MAX_TESTS:,}.")
    return tests


def _weights(text: str) -> Iterator[tuple[str, float]]:
    """What Gradescope's `@weight` makes a test worth."""
    for group in (each for each in ast.walk(parse(text) or ast.Pass()) if isinstance(each, ast.ClassDef)):
        for test in (each for each in group.body if isinstance(each, ast.FunctionDef)):
            for each in test.decorator_list:
                if weight := re.fullmatch(r"weight\((\d{1,3}(?:\.\d+)?)\)", ast.unparse(each)):
                    yield f"{group.name}.{test.name}", float(weight[1])


def from_test_file(file: str, text: str, beside: Mapping[str, str], module: str = "", solution: str = "") -> Problem:
    """With no solution to measure, a submission gets the greatest limits."""
    suite, sources = _prepared(file, text, beside, module)
    hers = solution or beside.get(f"{suite.module}.py", "")
    folder = Beside(beside, "\n".join([*sources, hers]))
    data = laid_out(folder, hers, {f"{suite.module}.py", "conftest.py"})

    def sat(limits: Limits, program: str | None = solution) -> Run:
        return run_suite(suite, [program], [], files=data, limits=limits)[0]

    run, scale = with_room(sat) if solution else (sat(FULL.model_copy(update={"hasty": True}), None), SCALES[-1])
    if solution and run.loading.fault:
        raise Refused(f"The solution does not load. {explain_fault(solution, run.loading.fault)}")
    weights = dict(_weights(text))
    tests = tuple(Test(name=name, points=weights.get(name, 1)) for name in _tests_in(run, file))
    problem = Problem.model_construct(
        title=file, prompt=file, solution=solution, files=data, tests=tests, scale=scale, suite=suite, beside=folder
    )
    if not any(each.fault and each.fault.kind != "skipped" for each in run.calls) and judge(problem, "").passed:
        raise Refused(
            f"An empty program passes every test in {file}. If the file holds your solution, take that out. "
            "If the students' module is named like a standard one, say so (--as NAME)."
        )
    return problem
