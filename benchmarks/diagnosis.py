"""Verdicts and diagnoses on outside submissions: how often they are right, and how long they take.

The rules were developed on each problem's even-numbered programs (counting from 0); the odd ones were held out,
but answer the same problems.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from benchmarks.measuring import share, spread, timed
from core.sandbox.python import warm_up
from core.transfer.diagnosis.experiments import assess
from core.transfer.diagnosis.feedback import Feedback
from core.transfer.problems.problem import Problem, draw
from tests.support.outside import rows

HALVES = ("development", "held-out")
# McMiner's label, and the catalog entries that state its belief or a part of it. The pairing is model-labelled.
BELIEFS = {
    1: {"range-starts-at-one", "range-includes-stop"},
    3: {"recursion-moves-by-itself"},
    5: {"result-is-stored-for-you"},
    6: {"string-methods-mutate"},
    11: {"print-is-return"},
    12: {"locals-visible-outside"},
    13: {"assignment-copies"},
    15: {"index-starts-at-one"},
    16: {"equals-compares"},
    17: {"colon-assigns"},
    18: {"or-shares-comparison"},
    19: {"code-after-return-runs"},
    22: {"square-brackets-call"},
    25: {"loop-variable-steers"},
    28: {"def-is-optional"},
    29: {"keyword-as-name"},
    30: {"parameters-need-values"},
    32: {"code-after-return-runs"},
    33: {"separate-ifs-exclude"},
    36: {"sorted-in-place"},
    37: {"in-place-method-returns"},
    38: {"while-ends-by-itself"},
    42: {"init-returns-the-object"},
    51: {"return-propagates"},
    52: {"chain-runs-backwards"},
    60: {"index-starts-at-minus-one"},
    61: {"repeated-rows-are-separate"},
    62: {"pop-takes-a-value"},
    63: {"plus-before-times"},
}


@dataclass(frozen=True)
class Assessed:
    program: dict[str, Any]
    half: str
    feedback: Feedback
    milliseconds: float


def assessed(name: str) -> Iterator[Assessed]:
    warm_up()
    for row in rows(f"submissions/{name}.jsonl"):
        problem = draw(Problem(**row["problem"]))
        for index, program in enumerate(row["programs"]):
            yield Assessed(program, HALVES[index % 2], *timed(assess, problem, program["code"]))


def _speed(failing: list[Assessed]) -> str:
    return f"Verdict and diagnosis of a failing one: {spread([each.milliseconds for each in failing])}"


def real_submissions() -> Iterator[str]:
    results = list(assessed("refactory"))
    failing = [each for each in results if not each.feedback.verdict.passed]
    agree = sum(each.program["passes"] == each.feedback.verdict.passed for each in results)
    yield f"Refactory verdicts that agree with the record: {share(agree, len(results))}"
    for half in HALVES:
        diagnoses = [each.feedback.diagnosis for each in failing if each.half == half]
        kinds = Counter(diagnosis.kind for diagnosis in diagnoses)
        partial = sum(diagnosis.kind == "slip" and diagnosis.fixed < diagnosis.failing for diagnosis in diagnoses)
        found = len(diagnoses) - kinds["none"]
        yield f"Failing ones named or located, {half} half: {share(found, len(diagnoses))}, {dict(kinds)}"
        yield f"  without slips whose edit fixes only some failing tests: {share(found - partial, len(diagnoses))}"
    yield _speed(failing)


def injected_beliefs() -> Iterator[str]:
    failing = [each for each in assessed("mcminer") if not each.feedback.verdict.passed]
    for half in HALVES:
        cases = [each for each in failing if each.half == half]
        for kind in ("confirmed", "likely"):
            named = [each for each in cases if each.feedback.diagnosis.kind == kind]
            right = sum(each.feedback.diagnosis.misconception in BELIEFS[each.program["label"]] for each in named)
            wrong = share(len(named) - right, len(cases))
            yield f"McMiner failures, {half} half, {kind}: right {share(right, len(cases))}, wrong {wrong}"
    yield _speed(failing)


def run() -> Iterator[str]:
    yield from real_submissions()
    yield from injected_beliefs()
