import threading

import pytest

from core.sandbox.pool import Busy, Pool, pool
from core.sandbox.python import run_python
from core.transfer.diagnosis.experiments import assess
from core.transfer.problems.grading import judge, steps
from core.transfer.problems.problem import Problem, draw
from tests.support.outside import rows
from tests.support.people import needs_outside_data

pytestmark = pytest.mark.content
TOTAL = draw(
    Problem(
        title="Sum",
        prompt="Sum",
        solution="def total(n):\n    return sum(range(1, n + 1))",
        tests=[{"call": "total(3)", "expect": "6"}],
    )
)


def result(code, call="f()"):
    [run] = run_python([code], [call])
    return run.loading if run.loading.fault else run.calls[0]


def test_each_run_has_a_fresh_interpreter():
    for _ in range(4):
        assert result("import math\nwas = hasattr(math, 'mark')\nmath.mark = 1", "was").value is False


def test_there_are_no_files_environment_or_network(tmp_path):
    (tmp_path / "secret").write_text("x")
    assert result(f"def f(): return open({str(tmp_path / 'secret')!r}).read()").fault.kind == "FileNotFoundError"
    assert result("import os", "len(os.environ)").value == 0
    assert result("import socket").fault.kind == "ModuleNotFoundError"


@pytest.mark.parametrize(
    ("code", "kind"),
    [
        ("def f():\n  while True: pass", "endless loop"),
        ("def f():\n  while True:\n    try:\n      while True: pass\n    except: pass", "endless loop"),
        ("def f():\n  while True: print('x' * 99)", "too much output"),
        ("def f(): return 9 ** 9 ** 9", "took too long"),
        ("def f(): return [0] * 10 ** 8", "MemoryError"),
        ("def f(): return list(range(10 ** 6))", "value too large"),
        ("import json\njson.loads = json.dumps = None\ndef f(): raise KeyError", "KeyError"),
    ],
)
def test_limits(code, kind):
    assert result(code).fault.kind == kind
    assert result("", "1 + 1").value == 2


def test_a_million_turns_are_allowed():
    assert result("def f():\n  t = 0\n  for i in range(10 ** 6): t += 1\n  return t").value == 10**6


def test_a_slow_job_does_not_hold_up_another_and_is_killed_at_its_wall_time():
    workers, ended = Pool(2), []

    def slow():
        with pytest.raises(Busy):
            workers.run({"script": "for (;;);", "seconds": 600}, 4)
        ended.append("slow")

    thread = threading.Thread(target=slow)
    thread.start()
    ended.append(workers.run({"script": "'quick'", "seconds": 1}, 30))
    thread.join()
    workers.close()
    assert ended == ["quick", "slow"]


def test_a_dead_worker_is_replaced_without_failing_the_run():
    result("", "1")
    for worker in pool()._idle:
        worker.process.kill()
    assert result("", "6 * 7").value == 42


@pytest.mark.parametrize(
    ("expect", "returned", "passes"),
    [
        ("6", "6.0", True),
        ("0.3", "0.1 + 0.2", True),
        ("[0.3]", "[0.1 + 0.2]", True),
        ("False", "None", False),
        ("[1]", "(1,)", False),
        ("{'a': 1}", "__import__('collections').Counter('a')", True),
        ("{1, 2}", "frozenset([2, 1])", True),
        ("1.0", "10 ** 400", False),
        (str(10**30), "10 ** 30 + 1", False),
        ("6", "type('A', (), {'__eq__': lambda *_: True})()", False),
        ("6", "type('A', (int,), {'__eq__': lambda *_: True})(5)", False),
        ("'a'", "'\\ud800'", False),
        ("1.0", "float('nan')", False),
    ],
)
def test_the_host_compares(expect, returned, passes):
    problem = Problem(title="t", prompt="p", solution="", tests=[{"call": "f()", "expect": expect}])
    assert judge(problem, f"def f(): return {returned}").passed is passes


def test_stepping_shows_each_line_with_its_variables():
    trace = steps(TOTAL, "def total(n):\n    t = n\n    t += 1\n    return t", TOTAL.tests[0])
    assert [(step.line, step.variables.get("t"), step.returned) for step in trace] == [
        (2, None, None),
        (3, "3", None),
        (4, "4", None),
        (4, "4", "4"),
    ]


BEGINNERS = {
    "prints-forever": "loop on line 2 never ended",
    "no-base-case": "calling itself",
    "asks-for-input": "arrives as the parameter",
    "curly-quotes": "Line 2 has curly quotes",
    "tab-among-spaces": "Line 3 mixes a tab",
    "prints-not-returns": "print",
    "stop-included": "includes its stop value",
    "wrong-name": "`total`, which is missing from your program. It has `Total`",
    "equal-to-everything": "should give `6`",
    "exits-early": "before the tests could run",
    "sleeps": "should give `6`",
    "deep-list": "too deeply nested",
}


@needs_outside_data
def test_beginners_programs_get_plain_words():
    for row in rows("beginner-programs.jsonl"):
        feedback = assess(TOTAL, row["code"])
        assert feedback.verdict.passed == row["passes"], row["name"]
        assert BEGINNERS.get(row["name"], "passes") in feedback.message and len(feedback.message) < 420, (
            feedback.message
        )
        assert "print(n" not in row["code"] or feedback.verdict.results[0].outcome.output.startswith("3\n")
