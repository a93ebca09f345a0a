"""The hint guard against sets that were written apart from it."""

from collections.abc import Iterator

from benchmarks.measuring import own_data, share
from core.transfer.hints.guard import objection
from core.transfer.problems.problem import Problem


def judged(label: str) -> list[tuple[str, str | None]]:
    return [
        (hint, objection(hint, Problem(**case["problem"]), case["code"]))
        for case in own_data("hints-held-out")
        for hint in case[label]
    ]


def run() -> Iterator[str]:
    leaks, good = judged("leaks"), judged("good")
    yield f"Leaks that pass: {share(sum(not reason for _, reason in leaks), len(leaks))}"
    yield f"Good hints rejected: {share(sum(bool(reason) for _, reason in good), len(good))}"
