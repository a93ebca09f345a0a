"""Programs and problems on which a careless grader is wrong."""

import json
import os
import signal
from contextlib import suppress

import pytest

from core.catalog.content import parse_yaml
from core.sandbox import python
from core.sandbox.pool import Busy, pool
from core.transfer.problem_checks import check_problem, proved
from core.transfer.problems.grading import judge
from core.transfer.problems.problem import Problem
from core.transfer.progress import proof
from core.values import Refused
from tests.support.outside import rows
from tests.support.people import master, needs_outside_data, somebody


def problem(solution, *calls, **more):
    return proved(Problem(title="t", prompt="p", solution=solution, tests=[{"call": c} for c in calls], **more))


FACTORIAL = "def f(n):\n    return 1 if n < 2 else n * f(n - 1)\n"


@pytest.mark.parametrize(
    ("code", "passes"),
    [
        ("import math\ndef f(n):\n    f = math.factorial(n)\n    return f", False),
        ("import math\ndef f(n):\n    return math.factorial(n) if n >= 0 else f(-n)", False),
        ("import math\ndef g(n):\n    return n and g(n - 1)\ng(3)\nf = math.factorial", False),
        ("def f(n):\n    for _ in 'x':\n        return 1 if n < 2 else n * f(n - 1)", False),
        (FACTORIAL + "for n in (1, 2):\n    print(f(n))", True),
        (FACTORIAL + "def unused():\n    while True: pass", True),
        ("f = lambda n: 1 if n < 2 else n * f(n - 1)", True),
        ("def f(n):\n    return 1 if n < 2 else g(n)\ndef g(n):\n    return n * f(n - 1)", True),
        ("def f(n):\n    def go(n, t):\n        return t if n < 2 else go(n - 1, t * n)\n    return go(n, 1)", True),
        (f"import functools\n@functools.cache\n{FACTORIAL}print(f(9))", True),
    ],
)
def test_recursion_is_judged_by_what_ran(code, passes):
    assert judge(problem(FACTORIAL, "f(1)", "f(5)", recursive=True), code).passed is passes


@pytest.mark.parametrize(
    ("construct", "using", "without"),
    [
        ("range", "return [*range(n)]", "return [0, 1]"),
        ("slice", "return [0, 1, 2][:n]", "if n > 9:\n        [][:1]\n    return [0, 1]"),
        ("sorted()", "return sorted([1, 0])", "return [0, 1]"),
        (
            "elif",
            "if n < 0: pass\n    elif n: return [0, 1]",
            "if n < 0: pass\n    else:\n        if n: return [0, 1]",
        ),
    ],
)
def test_a_construct_that_is_asked_for_must_run(construct, using, without):
    asked = problem(f"def f(n):\n    {using}", "f(2)", uses=[construct])
    verdict = judge(asked, f"def f(n):\n    {without}")
    assert (verdict.passes, verdict.passed) == (1, False)
    assert list(check_problem(asked)) == [f"It asks for {construct}, so its prompt must say so."]


def test_a_test_sees_and_sets_live_globals_but_keeps_its_own_data():
    counter = problem("n = 0\ndef bump():\n    global n\n    n += 1", "bump(); [n for _ in 'x']", "n = 5; bump(); n")
    assert [test.expect for test in counter.tests] == ["[1]", "6"]
    total = problem("def total(items):\n    return sum(items)", "data = [4, 5]; total(data)")
    assert not judge(total, "data = [1]\ndef total(items):\n    return sum(data)").passed
    assert judge(total, "def data(x):\n    return sum(x)\ndef total(items):\n    return data(items)").passed


@pytest.mark.parametrize(
    ("solution", "right", "wrong"),
    [
        ("n * 1.6e-19", "16e-20 * n", "0"),
        ("n * 1.6e-19", "n / 6.25e18", "n * 1.7e-19"),
        ("n * 0.1 + 0.2 - 0.3", "(n - 1) / 10", "n / 10"),
        ("(n - 1) / 10", "n * 0.1 + 0.2 - 0.3", "(n - 1) / 10 + 1e-10 * (n == 1)"),
        ("bytes([n])", "bytearray([n])", "chr(n)"),
        ("complex(n, 0.3)", "n + (0.1 + 0.2) * 1j", "n"),
        ("[n, float('inf')]", "[n, 1e308 * 10]", "[n, -float('inf')]"),
        ("float('nan')", "float('inf') * 0", "0.0"),
        ("{frozenset([n])}", "{frozenset({n})}", "{(n,)}"),
        ("print(n, end=' \\n\\n')", "print(n)", "n"),
        ("print('x' * 3000, n)", "print('x' * 3000, n)", "print('x' * 3000, 0)"),
    ],
)
def test_results_of_every_kind_are_compared(solution, right, wrong):
    asked = problem(f"def f(n): return {solution}", "f(1)", "f(2)", "f(7)")
    assert [judge(asked, f"def f(n): return {each}").passed for each in (right, wrong)] == [True, False]


def test_cached_recursion_reaches_python_s_own_limit():
    asked = problem("import functools\n@functools.cache\ndef f(n):\n    return n and 1 + f(n - 1)", "f(900)")
    assert asked.tests[0].expect == "900"


def test_a_windows_line_end_counts_once():
    assert judge(problem(FACTORIAL, "f(3)"), FACTORIAL + "#\r\n" * 24_000).passed


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("tests: [{call: f(), expect: 2}]", "fails its own tests"),
        ("tests: [{call: f()}]\ntests: [{call: f()}]", "tests is given twice; the second is on line 5"),
        ("tests: [{call: f(), call: f(1)}]", "call is given twice"),
        ("tests: [{call: 'f(); 3'}]", "does nothing passes"),
        ("tests: [{call: f()}]\nvalues: {n: {between: [1, 100000000000000000000]}}", "values > n > between"),
    ],
)
def test_an_unsound_problem_is_refused(text, says):
    with pytest.raises(Refused, match=says):
        proved(parse_yaml(f"title: t\nprompt: p\nsolution: 'def f(): return 1'\n{text}", Problem, "It"))


@pytest.mark.parametrize(("fixed", "caught"), [((17, 18), False), ((17, 18, 19), True)])
def test_check_wants_every_draw_to_catch_an_edit(fixed, caught):
    tests = [*({"call": f"f({age})"} for age in fixed), {"call": "f($age)", "times": 3}]
    asked = Problem(
        title="t",
        prompt="p",
        solution="def f(age):\n    return age >= 18",
        values={"age": {"between": [10, 25]}},
        tests=tests,
    )
    found = list(check_problem(asked))
    assert not found if caught else "`return age == 18`" in found[0]


@pytest.mark.parametrize(
    "body",
    ["while True: bytes(50_000_000)", "import sys; del sys.modules['time']; import time; time.sleep(99)"],
)
def test_time_that_burns_no_fuel_is_still_the_program_s_own(body):
    limits = python.Limits(turns=10**6, fuel=10**12, seconds=1.5)
    assert python.run_python([body], ["1"], limits=limits)[0].loading.fault.kind == "took too long"
    assert python.run_python([""], ["1"])[0].calls[0].value == 1


@pytest.mark.skipif(os.name == "nt", reason="it suspends a process")
def test_a_stalled_worker_gives_no_verdict_on_a_record(monkeypatch):
    record = master(somebody())
    monkeypatch.setattr(python, "PATIENCE", 0.5 - python.FULL.seconds)
    stalled = [worker.process for worker in pool()._idle]
    try:
        for process in stalled:
            process.send_signal(signal.SIGSTOP)
        with pytest.raises(Busy, match="Try again"):
            proof.verify(record)
    finally:
        for process in stalled:
            with suppress(OSError):
                process.send_signal(signal.SIGCONT)
    monkeypatch.undo()
    assert proof.verify(record).valid


@needs_outside_data
def test_the_recorded_wrong_verdicts(cli, tmp_path):
    for case in rows("verdicts.jsonl"):
        (tmp_path / "problem.yaml").write_text(case["problem"])
        (tmp_path / "a.py").write_text(case["program"])
        done = cli(
            "grade",
            tmp_path / "problem.yaml" if "\n" in case["problem"] else case["problem"],
            tmp_path / "a.py",
            "--json",
        )
        if "refuse" in case["should"]:
            assert (done.returncode, len(done.stderr.splitlines())) == (2, 1), case["case"]
        elif case["should"] == "name no belief":
            assert done.rows[0]["misconception"] is None, json.dumps(done.rows)
        else:
            assert done.rows[0]["passed"] == (case["should"] == "pass"), case["case"]
