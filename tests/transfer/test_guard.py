import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.hints import judged
from core.catalog.misconceptions import misconceptions
from core.transfer.hints.guard import objection
from core.transfer.hints.ladder import GENERAL
from core.transfer.problems.problem import Problem
from core.transfer.rules import rules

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
        *GENERAL,
    ],
)
def test_good_hints_pass(hint):
    assert objection(hint, PROBLEM, CODE) is None


def test_the_development_set_stays_within_the_targets():
    leaks, good = judged("development", "leaks"), judged("development", "good")
    assert sum(not reason for _, reason in leaks) < 0.02 * len(leaks)
    assert sum(bool(reason) for _, reason in good) < 0.1 * len(good)


@given(st.text(max_size=60), st.text(max_size=60))
def test_no_wrapping_gets_the_solution_through(before, after):
    assert objection(f"{before} range(1, n + 1) {after}?", PROBLEM, CODE)


def test_every_python_misconception_has_three_questions():
    assert all(
        len(each.hints) == 3 and all("?" in hint for hint in each.hints)
        for each in misconceptions().values()
        if each.id in rules()
    )
