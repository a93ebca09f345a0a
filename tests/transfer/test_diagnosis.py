from pathlib import Path
from textwrap import indent

import pytest
import yaml

from core.commands.checks import check
from core.transfer.diagnosis.experiments import assess
from core.transfer.problems.problem import Problem

pytestmark = pytest.mark.content
SLIPS = yaml.safe_load(Path(__file__).with_name("slips.yaml").read_text(encoding="utf-8"))
ENTRY = """
- id: percent-is-a-share
  subject: python
  grades: 9-12
  title: The percent sign takes a share
  belief: the percent sign takes a percentage
  sound: It gives a remainder.
  reteach: Try it on small numbers.
  hints: ["What did you expect?", "What does line {line} give?", "What is left over?"]
  examples:
    tests: {"tip(200)": 30}
    line: 2
    has: "def tip(bill):\\n    return 15 % bill"
    near: {"%": "+"}
"""
RULES = """
import ast
from core.transfer.diagnosis.beliefs import rule

@rule("percent-is-a-share")
def share(case):
    for node in case.every(ast.BinOp):
        if isinstance(node.op, ast.Mod):
            yield case.lead((node, f"{case.text(node.left)} * {case.text(node.right)} / 100"))
"""


def problem_of(tests):
    tests = [{"call": call, "expect": repr(expect)} for call, expect in tests.items()]
    return Problem(title="A case", prompt="A case", solution="", tests=tests)


@pytest.mark.parametrize(
    ("entry", "rules", "says"),
    [
        (ENTRY, RULES, None),
        (ENTRY * 2, RULES, "has 2 and 1"),
        (ENTRY, RULES + RULES.replace("def share", "def again"), "has 1 and 2"),
        (ENTRY, "", "has 1 and 0"),
        (*(text.replace("percent-is-a-share", "caret-is-power") for text in (ENTRY, RULES)), "already in the catalog"),
        (ENTRY, RULES.replace("/ 100", "/ 10"), "should be confirmed"),
        (ENTRY.replace('"+"', '" %"'), RULES, "near miss should fail"),
        (ENTRY.replace("What is left over?", "Is it `bill / 100`?"), RULES, "cannot be shown"),
        (ENTRY.partition("  examples")[0], RULES, "examples > tests"),
    ],
    ids=range(9),
)
def test_a_new_belief_is_proved_in_its_own_folder(tmp_path, entry, rules, says):
    (tmp_path / "beliefs.yaml").write_text(entry)
    (tmp_path / "rules.py").write_text(rules)
    problems = check(tmp_path / "beliefs.yaml").problems
    assert says in problems[0] if says else not problems


@pytest.mark.parametrize("name", SLIPS)
def test_a_slip_is_located_and_names_no_belief(name):
    case = SLIPS[name]
    diagnosis = assess(problem_of(case["tests"]), case["has"]).diagnosis
    assert (diagnosis.kind, diagnosis.misconception, diagnosis.line) == ("slip", None, case["line"])


SEARCH = {"f(5, [1, 5, 9])": 1, "f(7, [1, 5, 9])": 2, "f(0, [1])": 0, "f(9, [1, 5])": 2, "f(1, [])": 0}


@pytest.mark.parametrize(
    ("tests", "body"),
    [
        ({"f(12, 6)": 2, "f(17, 6)": 2}, "n = x / seq\nreturn round(n)"),
        (SEARCH, "for i in range(len(seq)):\n if x <= len[i]: return i"),
        (SEARCH, "for i in seq:\n if x <= i: return seq.index(i) - 1"),
        (SEARCH, "for i in range(len(seq) - 1):\n if x <= seq[i + 1]: return i\nreturn len(seq)"),
        (SEARCH, "i = 0\nwhile i < len(seq) and x < seq[i]:\n i += 1\nseq.insert(i, x)\nreturn seq"),
        (SEARCH, "for i in range(len(seq)):\n if x <= seq[i]:\n  return i\n else:\n  i = i + 1"),
    ],
)
def test_no_belief_comes_of_a_harmless_line_or_of_a_guessed_repair(tests, body):
    feedback = assess(problem_of(tests), f"def f(x, seq):\n{indent(body, ' ')}")
    assert not any(each.misconception for each in (feedback.diagnosis, *feedback.others))
