"""Sustained verdicts on every outside submission, side by side with a plain `python -I` subprocess for each."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from benchmarks.measuring import timed
from core.sandbox.pool import pool
from core.transfer.problems.grading import judge
from core.transfer.problems.problem import Problem, draw
from tests.support.outside import rows

Case = tuple[Problem, str]


def _plainly(problem: Problem, code: str) -> None:
    tests = "".join(f"\nassert ({test.call}) == {test.expect}" for test in problem.tests)
    script = f"{problem.setup}\n{code}{tests}"
    subprocess.run([sys.executable, "-I", "-c", script], stdin=subprocess.DEVNULL, capture_output=True, check=False)


def _ends(problem: Problem, code: str) -> bool:
    """How long an endless one takes natively is only the choice of a timeout, so those are left out."""
    verdict = judge(problem, code)
    outcomes = [verdict.loading, *(result.outcome for result in verdict.results)]
    return not any(
        each and each.fault and (each.fault.kind.islower() or each.fault.kind == "MemoryError") for each in outcomes
    )


def _a_second(grade: Callable[[Problem, str], object], cases: Sequence[Case]) -> float:
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        _, milliseconds = timed(lambda: list(threads.map(grade, *zip(*cases, strict=True))))
    return len(cases) / milliseconds * 1000


def run() -> Iterator[str]:
    sets = [row for name in ("refactory", "mcminer") for row in rows(f"submissions/{name}.jsonl")]
    every = [
        (problem, each["code"])
        for row in sets
        for problem in [draw(Problem(**row["problem"]))]
        for each in row["programs"]
    ]
    cases = [case for case in every if _ends(*case)]
    pool().close()  # Starting the workers counts, and so does each fresh interpreter.
    ours, plain = _a_second(judge, cases), _a_second(_plainly, cases)
    yield f"{len(cases):,} of {len(every):,} submissions to {len(sets)} problems, on every core"
    yield f"Sandbox {ours:.0f} a second; python -I {plain:.0f} a second; {ours / plain:.1f} times as many"
