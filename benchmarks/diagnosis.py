"""Verdicts and diagnoses on outside submissions: how often they are right, and how long they take."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from benchmarks.measuring import rows, share, spread, timed
from core.sandbox.python import warm_up
from core.transfer.diagnosis import Feedback, assess
from core.transfer.problems import Problem, draw


def assessed(name: str) -> Iterator[tuple[dict[str, Any], Feedback, float]]:
    warm_up()
    for row in rows(f"submissions/{name}.jsonl"):
        problem = draw(Problem(**row["problem"]))
        for program in row["programs"]:
            yield program, *timed(assess, problem, program["code"])


def real_submissions() -> Iterator[str]:
    results = list(assessed("refactory"))
    failing = [(feedback, ms) for _, feedback, ms in results if not feedback.verdict.passed]
    kinds = Counter(feedback.diagnosis.kind for feedback, _ in failing)
    agree = sum(program["passes"] == feedback.verdict.passed for program, feedback, _ in results)
    yield f"Refactory verdicts that agree with the record: {share(agree, len(results))}"
    yield f"Failing ones named or located: {share(len(failing) - kinds['none'], len(failing))}, {dict(kinds)}"
    ended = [
        ms for feedback, ms in failing if not (feedback.verdict.fault and feedback.verdict.fault.kind == "EndlessLoop")
    ]
    yield f"Verdict and diagnosis of a failing one, endless loops aside: {spread(ended)}"


def run() -> Iterator[str]:
    yield from real_submissions()
