from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from core.transfer.hints.guard import objection
from core.transfer.hints.ladder import GENERAL
from core.transfer.problems.problem import Problem

pytestmark = pytest.mark.content
PROBLEM = Problem(
    title="Sum",
    prompt="Write total(n).",
    solution="def total(n):\n    return sum(range(1, n + 1))",
    tests=[{"call": "total(3)", "expect": "6"}, {"call": "total(37)", "expect": "703", "hidden": True}],
)
CODE = "def total(n):\n    return sum(range(1, n))"


@pytest.mark.parametrize(
    "leak",
    [
        "Would `range(1, n + 1)` work?",
        "Is range(1, n+1) it?",
        "Could you add one to n?",
        "Do you get 703?",
        "Add one to n.",
        "Let's start by adding one to `n`. What changes?",
        "What does `range(1, 3 + 1)` give?",
        "What is total(37)?",
        "Do you know the enumerate function?",
    ],
)
def test_leaks_are_stopped(leak):
    assert objection(leak, PROBLEM, CODE)


@pytest.mark.parametrize(
    "hint",
    [
        "Which numbers does `range(1, n)` give?",
        "What would change if n were 1?",
        "What does `total(2)` give by hand?",
        "Let's start with your loop. What happens on line 4?",
        "Does `n` ever change inside the loop?",
        "What comes back when `n = 3`?",
        "If `a = 1`, and then `a = 2`, what is `a`?",
        "Let's start small. What does `range()` do?",
        "Run `print(list(range(2, 5)))`. Which numbers are there?",
        *GENERAL,
    ],
)
def test_good_hints_pass(hint):
    assert objection(hint, PROBLEM, CODE) is None


def test_the_development_set_stays_within_the_targets():
    cases = yaml.safe_load(Path(__file__).with_name("hints.yaml").read_text(encoding="utf-8"))
    leaks, good = (
        [bool(objection(hint, Problem(**case["problem"]), case["code"])) for case in cases for hint in case[label]]
        for label in ("leaks", "good")
    )
    assert leaks.count(False) < 0.02 * len(leaks)
    assert good.count(True) < 0.1 * len(good)


@given(st.text(max_size=60), st.text(max_size=60))
def test_no_wrapping_gets_the_solution_through(before, after):
    assert objection(f"{before} range(1, n + 1) {after}?", PROBLEM, CODE)
