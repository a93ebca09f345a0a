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


def test_there_are_no_outside_files_environment_or_network(tmp_path):
    (tmp_path / "secret").write_text("x")
    assert result(f"def f(): return open({str(tmp_path / 'secret')!r}).read()").fault.kind == "FileNotFoundError"
    assert result("import os", "len(os.environ)").value == 0
    assert "OSError" in str(result("import socket", "socket.socket().bind(('127.0.0.1', 0))").fault)


@pytest.mark.parametrize(
    ("code", "kind"),
    [
        ("def f():\n  while True: pass", "endless loop"),
        ("def f():\n  while True:\n    try:\n      while True: pass\n    except: pass", "endless loop"),
        ("def f(n=1):\n  while n: n += 1", "too many turns"),
        ("def f(i=0, t=0):\n  while i < 3: t += 1", "endless loop"),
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
    "prints-forever": "loop on line 2 never ends",
    "no-base-case": "calling itself",
    "asks-for-input": "arrives as the parameter",
    "curly-quotes": "Line 2 has curly quotes",
    "tab-among-spaces": "Line 3 mixes a tab",
    "prints-not-returns": "print",
    "stop-included": "includes its stop value",
    "wrong-name": "`total`, which is missing from your program. It has `Total`",
    "equal-to-everything": "should give `6`",
    "exits-early": "line 2 (ends the program)",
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


@pytest.mark.parametrize(
    "body",
    [
        "i = t = 0\n  while i < 1:\n    t += 1\n    i = t // 5000",
        "xs = ys = [0]\n  while len(xs) < 5000: ys.append(0)",
        "left = iter(range(5000, -1, -1))\n  while next(left): pass",
        "for _ in range(3000):\n    i = 0\n    while i < 2: i += 1",
        "import random\n  while random.random() > 0.0002: pass",
        "t = 0\n  while True:\n    t += 1\n    if t > 5000: break",
    ],
)
def test_a_loop_that_ends_is_never_taken_for_stuck(body):
    assert result(f"def f():\n  {body}").fault is None


def test_the_scratch_folder_is_private_limited_and_gone_afterwards():
    assert result("import os, tempfile\nopen('a', 'w').close()\ntempfile.mkdtemp()", "os.listdir()").value == {
        "list": []
    }
    for _ in range(3):
        assert result("import os", "os.listdir('/tmp') + os.listdir()").value == {"list": []}
    for hog in (
        "for n in range(9999): open(f'{n}', 'w').write('x' * 10**6)",
        "while True: os.mkdir('a'); os.chdir('a')",
    ):
        assert result(f"import os\ndef f():\n  {hog}").fault.kind == "wrote too much"
    assert result("", "1").value == 1 and all(len(list(w.scratch.rglob("*"))) <= 2 for w in pool()._idle)


def test_the_standard_library_is_there():
    names = "argparse base64 dataclasses email.message hashlib html.parser logging pathlib pickle queue secrets struct"
    imports = "".join(f"import {name}\n" for name in (*names.split(), "unittest.mock", "uuid", "xml.etree.ElementTree"))
    [run] = run_python([imports], ["hashlib.sha256('é'.encode('cp1252')).hexdigest()[:2]"])
    assert not run.skipped and len(run.calls[0].value) == 2
