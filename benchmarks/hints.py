"""The hint guard against sets that were written apart from it."""

from collections.abc import Iterator

from benchmarks.measuring import own_data, share
from core.transfer.hints.guard import objection
from core.transfer.problems.problem import Problem


def judged(name: str, label: str) -> list[tuple[str, str | None]]:
    return [
        (hint, objection(hint, Problem(**case["problem"]), case["code"]))
        for case in own_data(f"hints-{name}")
        for hint in case[label]
    ]


def run() -> Iterator[str]:
    leaks, good = judged("held-out", "leaks"), judged("held-out", "good")
    yield f"Leaks that pass: {share(sum(not reason for _, reason in leaks), len(leaks))}"
    yield f"Good hints rejected: {share(sum(bool(reason) for _, reason in good), len(good))}"
