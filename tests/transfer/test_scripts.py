"""Scripts, data files, exceptions and points, and what is said when they fail."""

import pytest

from core.marking.python import assignment
from core.transfer.authoring import Draft
from core.transfer.diagnosis.experiments import assess
from core.transfer.problems.grading import judge, try_out
from core.values import Refused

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


@pytest.mark.parametrize(
    "typed", ["010", "1.50", "yes", "Off", "true", "1_000", "12:30", "0x1F", "+5", "2024-01-05", "~"]
)
def test_yaml_keeps_what_she_typed(typed):
    text = f"""
title: {typed}
prompt: Say it again.
solution: print(input())
files:
  n.txt: {typed}
tests:
  - stdin: {typed}
    stdout: {typed}
  - stdin:
      - {typed}
      - 2
"""
    problem = assignment("p.yaml", text, {})
    assert [test.stdin for test in problem.tests] == [typed, f"{typed}\n2"]
    assert problem.title == problem.files["n.txt"] == problem.tests[0].stdout == typed


def test_a_picked_word_stays_a_word_and_a_number_a_number():
    text = """
{title: t, prompt: p, solution: "def f(*x): return list(x)", tests: [{call: "f($a, $b, $c, $d)"}],
 values: {a: {pick: [no]}, b: {pick: [12:30]}, c: {pick: [1.50]}, d: {pick: [true]}}}
"""
    assert assignment("p.yaml", text, {}).tests[0].call == "f('no', '12:30', 1.5, True)"


SHARE = 'b = float(input("Bill? "))\nn = int(input("People? "))\nprint(f"Each pays {b / n:.2f}")'


@pytest.mark.parametrize("line", ["Input: 50 | 4 [2 Points]", "INPUT : 50|4 [2 pts]", "stdin: 50 | 4 [2points]"])
def test_the_form_is_not_fussy(line):
    [test] = Draft(title="t", prompt="p", solution=SHARE, examples=line).problem("p").tests
    assert (test.stdin, test.stdout, test.points) == ("50\n4\n", "Each pays 12.50\n", 2)


@pytest.mark.parametrize(
    ("line", "typed"),
    [("50 | 4", "50 | 4"), ("50", "50"), ("Ada King | 4", "Ada King | 4"), ("input 5 | 4", "5 | 4"), ("Input(5)", "5")],
)
def test_the_form_shows_how_to_type_for_a_script(line, typed):
    with pytest.raises(Refused) as refusal:
        Draft(title="t", prompt="p", solution=SHARE, examples=line).problem("p")
    assert f"`input: {typed}`" in str(refusal.value)


def test_quoted_text_in_a_call_types_nothing():
    draft = Draft(title="t", prompt="p", solution="def f(x): return x\nN = 3", examples='f("an Input: 3")\nN')
    assert [test.expected for test in draft.problem("p").tests] == ["'an Input: 3'", "3"]


@pytest.mark.parametrize(
    ("rest", "named"),
    [
        ("print(b / n)", True),
        ("print('Each owes', b / n)", True),
        ("each = b / n\nprint('It is ' + each)", True),
        ("print(len(b, n))", False),
        ("print(len(b, n), b / n)", False),
    ],
)
def test_a_crash_is_explained_though_the_output_is_wrong_too(rest, named):
    problem = Draft(title="t", prompt="p", solution=SHARE, examples="input: 50 | 4\ninput: 9.5 | 3").problem("p")
    assert ("input-gives-a-number" in assess(problem, f"b = input()\nn = input()\n{rest}").beliefs) == named
