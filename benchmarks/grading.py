"""An isolated verdict, side by side with running the same submission in a plain `python -I` subprocess."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress

from benchmarks.measuring import percentile, spread, timed
from core.sandbox.python import warm_up
from core.transfer.problems.grading import judge
from core.transfer.problems.problem import Problem
from tests.support.outside import rows

EVERY = 8


def _plainly(problem: Problem, code: str) -> None:
    tests = "".join(f"\nassert ({test.call}) == {test.expect}" for test in problem.tests)
    with suppress(subprocess.TimeoutExpired):
        subprocess.run(
            [sys.executable, "-I", "-c", f"{problem.setup}\n{code}{tests}"],
            capture_output=True,
            timeout=1,
            check=False,
        )


def run() -> Iterator[str]:
    warm_up()
    cases = [
        (Problem(**row["problem"]), program["code"])
        for row in rows("submissions/refactory.jsonl")
        for program in row["programs"][::EVERY]
    ]
    ours, plain = zip(*((timed(judge, *case)[1], timed(_plainly, *case)[1]) for case in cases), strict=True)
    yield f"{len(cases)} submissions in the sandbox: {spread(ours)}"
    yield (
        f"The same in python -I: {spread(plain)}; {percentile(plain, 0.5) / percentile(ours, 0.5):.1f} times as long "
        "at the median"
    )
