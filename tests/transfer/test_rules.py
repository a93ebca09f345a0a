"""Every Python misconception is confirmed in a program that has it, and not named in a near miss."""

from pathlib import Path

import pytest
import yaml

from core.catalog.content import BANK, read_yaml
from core.catalog.misconceptions import Misconception, misconceptions
from core.transfer.diagnosis.experiments import assess
from core.transfer.hints.guard import objection
from core.transfer.problems.problem import Problem
from core.transfer.rules import rules

pytestmark = pytest.mark.content
FOLDER = Path(__file__).parent / "rule_cases"
FILES = {path.stem: yaml.safe_load(path.read_text(encoding="utf-8")) for path in sorted(FOLDER.glob("*.yaml"))}
SLIPS = FILES.pop("slips")
CASES = {name: case for cases in FILES.values() for name, case in cases.items()}


def problem_of(case):
    tests = [{"call": call, "expect": repr(expect)} for call, expect in case["tests"].items()]
    return Problem(title="A case", prompt="A case", solution="", tests=tests)


def test_rules_catalog_and_cases_match_one_to_one():
    catalog = {
        entry.id for path in BANK.glob("catalog/python-*.yaml") for entry in read_yaml(path, list[Misconception])
    }
    assert set(rules()) == catalog == set(CASES)


@pytest.mark.parametrize("name", CASES)
def test_a_program_that_has_the_belief_is_confirmed_and_can_be_given_its_hints(name):
    case = CASES[name]
    diagnosis = assess(problem_of(case), case["has"]).diagnosis
    assert (diagnosis.kind, diagnosis.misconception, diagnosis.line) == ("confirmed", name, case["line"])
    hints = [hint.replace("{line}", str(case["line"])) for hint in misconceptions()[name].hints]
    assert [objection(hint, problem_of(case), case["has"]) for hint in hints] == [None] * 3


@pytest.mark.parametrize("name", CASES)
def test_a_near_miss_that_fails_for_another_reason_is_not_given_the_belief(name):
    """`near` holds the replacements that turn the program into its near miss."""
    case = CASES[name]
    code = case["has"]
    for old, new in case["near"].items():
        assert old in code
        code = code.replace(old, new)
    feedback = assess(problem_of(case), code)
    assert not feedback.verdict.passed
    assert feedback.diagnosis.misconception != name


@pytest.mark.parametrize("name", SLIPS)
def test_a_slip_is_located_and_names_no_belief(name):
    case = SLIPS[name]
    diagnosis = assess(problem_of(case), case["has"]).diagnosis
    assert (diagnosis.kind, diagnosis.misconception, diagnosis.line) == ("slip", None, case["line"])
