"""Scripts, data files, exceptions and points, and what is said when they fail."""

import pytest

from core.marking.python import assignment
from core.transfer.authoring import Draft
from core.transfer.diagnosis.experiments import assess
from core.transfer.problems.grading import judge, try_out

pytestmark = pytest.mark.content
BILL = """
title: Bill
prompt: Add the tip.
solution: |
  rate = float(open("rate.txt").read())
  amount = int(input("Amount? "))
  if amount < 0:
      raise ValueError
  open("rate.txt", "w").close()
  print("Bill")
  print(f"Total: ${amount * (1 + rate):.2f}")
files: {rate.txt: "0.2"}
tests:
  - {stdin: 50, stdout: "Bill\\nTotal: $60.00  \\n\\n", points: 2}
  - {stdin: "10\\n"}
  - {stdin: -1, raises: Exception, points: 0.5}
"""


@pytest.mark.parametrize(
    ("old", "new", "score", "says"),
    [
        ("Amount? ", "How much: ", 3.5, "All 3 tests pass"),
        (":.2f", "", 0.5, "Given `50`, your program printed `Total: $60.0` on line 2 of its output"),
        ("raise ValueError", "exit()", 3, "Given `-1`, your program ran to its end, but should raise"),
        ('print("Bill")', "input()", 0.5, "more input than the test types"),
        ("rate.txt", "rates.txt", 0.5, "`rates.txt`, and there is no such file"),
        ("if amount < 0:", "if 0: pass\nelse if amount < 0:", 0, "which Python spells `elif`"),
        ('print("Bill")', "for n in range(99999): print(n)", 0.5, "printed more than a test allows"),
    ],
)
def test_a_script(old, new, score, says):
    problem = assignment("bill.yaml", BILL, {})
    feedback = assess(problem, problem.solution.replace(old, new))
    assert feedback.verdict.score == score and says in feedback.happened


def test_a_learner_s_own_input_reads_like_a_terminal():
    problem = assignment("bill.yaml", BILL, {})
    assert try_out(problem, problem.solution, "5").output == "Amount? 5\nBill\nTotal: $6.00\n"


def test_the_form_holds_the_same_things():
    draft = Draft(
        title="t",
        prompt="p",
        solution="def f(x):\n    return 1 / x\nif __name__ == '__main__':\n"
        "    print(input(), input(), open('a.txt').read())",
        examples="input: a \\| b | 2 [2.5 points]\nf(0) raises ZeroDivisionError",
        hidden="f(2)",
        files="--- a.txt\nhello\n",
    )
    problem = draft.problem("p")
    assert [test.expected for test in problem.tests] == ["a | b 2 hello", "raises ZeroDivisionError", "0.5"]
    assert problem.points == 4.5 and Draft.of(problem) == draft


def test_limits_grow_with_the_solution():
    code = "def f():\n    t = 0\n    for _ in range(1_300_000):\n        t += 1\n    return t"
    problem = Draft(title="t", prompt="p", solution=code, examples="f()").problem("p")
    assert judge(problem, code).passed and not judge(problem.model_copy(update={"scale": 1}), code).passed


@pytest.mark.parametrize(
    ("calls", "solution", "code"),
    [
        ("f(23, 6)\nf(12, 6)", "def f(a, b):\n    return a // b", "def f(a, b):\n    return round(a / b)"),
        (
            "f(3, 3, 1)\nf(1, 2, 3)\nf(3, 1, 2)\nf(1, 3, 2)",
            "def f(a, b, c):\n    return max(a, b, c)",
            "def f(a, b, c):\n    if a > b and a > c:\n        return a\n"
            "    if b > a and b > c:\n        return b\n    return c",
        ),
    ],
)
def test_a_repair_that_happens_to_pass_is_no_belief(calls, solution, code):
    feedback = assess(Draft(title="t", prompt="p", solution=solution, examples=calls).problem("p"), code)
    assert not feedback.verdict.passed and feedback.diagnosis.misconception is None
