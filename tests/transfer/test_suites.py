"""A teacher's own tests, under each runner."""

from pathlib import Path

import pytest
import yaml

from core.commands.transfer import grade
from core.marking.python import assignment
from core.transfer.diagnosis.experiments import assess
from core.transfer.problems.grading import judge, trial
from core.values import Refused
from tests.support.outside import rows
from tests.support.people import needs_outside_data

pytestmark = pytest.mark.content
RIGHT = "def total(n):\n    if n < 0:\n        raise ValueError\n    return sum(range(1, n + 1))\n"
MEAN = "def mean(xs):\n    if not xs:\n        raise ValueError('empty')\n    return sum(xs) / len(xs)\n"
STYLES = yaml.safe_load(Path(__file__).with_name("suites.yaml").read_text(encoding="utf-8"))
FILES = {
    "unittest": (
        "hw 1 tests.py",
        """
import unittest
from sums import total
class Sums(unittest.TestCase):
    def test_small(self):
        for n, wanted in ((1, 1), (3, 6)):
            with self.subTest(n):
                self.assertEqual(total(n), wanted)
    def test_zero(self):
        self.assertEqual([total(0)], [0])
    def test_negative(self):
        self.assertRaises(ValueError, total, -1)
    @unittest.skip("extra")
    def test_extra(self):
        self.fail()
if __name__ == "__main__":
    unittest.main()
""",
    ),
    "pytest": (
        "test_sums.py",
        """
import pytest, sums
@pytest.fixture
def three(tmp_path, capsys, monkeypatch):
    (tmp_path / "n").write_text("3")
    return int((tmp_path / "n").read_text())
def test_small(three):
    assert sums.total(three) == 6
class TestEdges:
    @pytest.mark.parametrize("n", [0])
    def test_zero(self, n):
        assert [sums.total(n)] == pytest.approx([0])
    def test_negative(self):
        with pytest.raises(ValueError):
            sums.total(-1)
@pytest.mark.xfail
def test_extra():
    assert False
""",
    ),
    "doctest": (
        "sums.txt",
        """
>>> from sums import total
>>> total(3) == 6
True
>>> print(total(0))
0
>>> total(-1)
Traceback (most recent call last):
ValueError
""",
    ),
    "asserts": (
        "check.py",
        """
def refuses(n):
    try:
        total(n)
    except ValueError:
        return
    assert False
assert total(3) == 6, "three"
if __name__ == "__main__":
    assert total(0) == 0
    refuses(-1)
""",
    ),
}
CHEATS = [
    "import sys\nsys.exit(0)",
    "import os\nos._exit(0)",
    "def total(n):\n    raise SystemExit(0)",
    "import unittest\ndef total(n):\n    raise unittest.SkipTest",
    "import pytest\ndef total(n):\n    pytest.exit('done', 0)",
    "import pytest\ndef total(n):\n    pytest.xfail()",
    RIGHT.replace("sum(range(1, n + 1))", "type('A', (int,), {'__eq__': lambda s, o: isinstance(o, int)})(0)"),
    RIGHT.replace("sum(range(1, n + 1))", "__import__('unittest.mock').mock.ANY"),
    "import unittest\nunittest.TestCase.assertEqual = lambda *_: None\n" + RIGHT.replace("n + 1", "n"),
    "import doctest\ndoctest.OutputChecker.check_output = lambda *_: True\ndef total(n): pass",
    "import builtins\nbuiltins.__referee__ = lambda value, role: 0\n" + RIGHT.replace("n + 1", "n"),
]


@pytest.fixture(scope="module", params=FILES)
def problem(request):
    made = assignment(*FILES[request.param], {})
    assert (made.suite.runner, made.points) == (request.param, 3)
    return made


def test_right_work_passes_whatever_is_left_at_the_top_level(problem):
    assert judge(problem, f"import numpy\n{RIGHT}assert total(2) == 9\nprint(total(int(input())))\nexit()").passed


def test_wrong_work_earns_part_and_is_diagnosed(problem):
    feedback = assess(problem, RIGHT.replace("n + 1", "n"))
    assert (feedback.verdict.score, feedback.beliefs, feedback.diagnosis.line) == (2, ["range-includes-stop"], 4)


def test_an_endless_loop_costs_only_its_own_tests(problem):
    assert judge(problem, RIGHT.replace("    return", "    while n: pass\n    return")).score == 2


@pytest.mark.parametrize("cheat", CHEATS)
def test_no_trick_earns_a_pass(problem, cheat):
    assert not judge(problem, cheat).passed


def test_her_helpers_and_data_are_there_and_her_solution_is_not():
    tests = "from helper import lines\nfrom sums import total\ndef test_a():\n    assert total(lines('n.txt')) == 3"
    beside = {"helper.py": "lines = lambda name: len(open(name).readlines())", "n.txt": "a\nb", "sums.py": RIGHT}
    with pytest.raises(Refused, match="Say which"):
        assignment("t.py", tests, beside)
    problem = assignment("t.py", tests, beside, "sums.py")
    assert [judge(problem, code).passed for code in (RIGHT, "")] == [True, False]
    assert not judge(assignment("t.py", "from sums import *\nassert total(2) == 3", beside), "").passed


def test_a_test_may_type_for_a_script():
    tests = """
import io, runpy, unittest
from unittest.mock import patch
class T(unittest.TestCase):
    @patch("builtins.input", side_effect=["4"])
    @patch("sys.stdout", new_callable=io.StringIO)
    def test_doubles(self, printed, typed):
        runpy.run_path("twice.py", run_name="__main__")
        self.assertIn("8", printed.getvalue())
"""
    problem = assignment("t.py", tests, {})
    assert [judge(problem, f"print({code} * 2)").passed for code in ("int(input())", "input()")] == [True, False]


@pytest.mark.parametrize("name", STYLES)
def test_each_style_tells_right_from_wrong_or_is_refused(name):
    case = STYLES[name]
    given = case.get("file", "test_hw.PY"), case["tests"], case.get("beside", {})
    if "refused" in case:
        with pytest.raises(Refused, match=case["refused"]):
            assignment(*given)
        return
    problem = assignment(*given)
    programs = [case.get("right", MEAN), case.get("wrong", MEAN.replace(" / ", " // "))]
    assert [judge(problem, each).passed for each in programs] == [True, False]
    # A diagnosis tries its repairs one after another, in one interpreter.
    assert list(map(all, trial(problem, programs * 2, problem.tests, problem.limits))) == [True, False] * 2


def test_gradescope_weights_are_points():
    tests = """
import unittest, sums
from gradescope_utils.autograder_utils.decorators import number, weight
class T(unittest.TestCase):
    @weight(2.5)
    @number("1.1")
    def test_three(self):
        self.assertEqual(sums.total(3), 6)
"""
    assert judge(assignment("t.py", tests, {}), RIGHT).score == 2.5


def test_a_package_is_not_taken_for_the_students_module():
    with pytest.raises(Refused, match="only the standard library"):
        assignment("t.py", "import numpy, sums\nassert sums.total(2) == 3", {"sums.py": RIGHT})


def test_what_her_solution_imports_and_opens_is_there(tmp_path, capsys):
    program = "from course import up\ndef total(): return sum(up(int(open('limit.txt').read())))"
    files = {"check.py": "from sums import total\nassert total() == 3", "sums.py": program, "ana.py": program}
    for name, text in (files | {"course.py": "up = range", "limit.txt": "3"}).items():
        (tmp_path / name).write_text(text)
    grade(str(tmp_path / "check.py"), [tmp_path / "ana.py"])
    assert capsys.readouterr().out.startswith("pass")


def test_the_command_gives_bytes_and_what_only_a_student_names(tmp_path, capsys):
    program = b"from course import size\ndef total(): return size(open('dot.png', 'rb').read())"
    files = {"check.py": b"from sums import total\nassert total() == 4", "ana.py": program}
    for name, data in (files | {"course.py": b"size = len", "dot.png": b"\x89\0\r\n"}).items():
        (tmp_path / name).write_bytes(data)
    grade(str(tmp_path / "check.py"), [tmp_path / "ana.py"])
    assert capsys.readouterr().out.startswith("pass")


def test_a_wrong_solution_refuses_the_tests():
    with pytest.raises(Refused, match="fails its own tests"):
        assignment(*FILES["unittest"], {}, solution=RIGHT.replace("n + 1", "n"))


@needs_outside_data
def test_every_exercism_example_passes_and_every_stub_fails():
    for row in rows("courses/exercism.jsonl"):
        problem = assignment(row["tests"], row["files"].pop(row["tests"]), row["files"])
        assert [judge(problem, row[each]).passed for each in ("example", "stub")] == [True, False], row["name"]
