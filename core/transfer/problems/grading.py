"""Running a program against a problem's tests."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from core.sandbox.python import SHOWN_OUTPUT, Fault, Limits, Outcome, Run, Step, run_python
from core.transfer.problems.constructs import unmet
from core.transfer.problems.literals import literal, noise_among, printed_lines, rebuilt, same
from core.transfer.problems.problem import Problem, Test
from core.transfer.problems.programs import tidy
from core.values import Value


class Result(Value):
    test: Test
    outcome: Outcome | None
    """None if an earlier fault kept this test from running."""
    passed: bool


class Verdict(Value):
    loading: Outcome
    results: tuple[Result, ...]
    unmet: tuple[str, ...] = ()
    """What the problem asks a program to use, and this one did without. Said only once its results are right."""

    @property
    def passed(self) -> bool:
        return not self.unmet and all(result.passed for result in self.results)

    @property
    def passes(self) -> int:
        return sum(result.passed for result in self.results)

    @property
    def first_failure(self) -> Result | None:
        """A visible one if there is any."""
        failures = (result for result in self.results if not result.passed)
        return min(failures, key=lambda result: (result.outcome is None, result.test.hidden), default=None)

    @property
    def fault(self) -> Fault | None:
        failure = self.first_failure
        return self.loading.fault or (failure.outcome.fault if failure and failure.outcome else None)

    @property
    def unreadable(self) -> bool:
        return bool(self.loading.fault and self.loading.fault.syntax)


def _meets(test: Test, outcome: Outcome, noise: float) -> bool:
    return (
        not outcome.fault
        and (test.expect is None or same(literal(test.expect), rebuilt(outcome.value), noise))
        and (test.stdout is None or printed_lines(test.stdout) == printed_lines(outcome.output))
    )


def _marked(
    problem: Problem, programs: Sequence[str], tests: Sequence[Test], **how: Any
) -> list[tuple[Run, list[bool]]]:
    noise = noise_among(literal(test.expect) for test in problem.tests if test.expect is not None)
    printed = SHOWN_OUTPUT + 2 * max((len(test.stdout or "") for test in tests), default=0)
    runs = run_python(programs, [test.call for test in tests], setup=problem.setup, printed=printed, **how)
    return [
        (run, [i < len(run.calls) and _meets(test, run.calls[i], noise) for i, test in enumerate(tests)])
        for run in runs
    ]


def judge(problem: Problem, code: str) -> Verdict:
    """`problem` must have been drawn."""
    [(run, marks)] = _marked(problem, [tidy(code)], problem.tests, witness=bool(problem.recursive or problem.uses))
    results = zip_longest(problem.tests, run.calls[: len(marks)], marks)
    return Verdict(
        loading=run.loading,
        unmet=tuple(unmet(problem.uses, problem.recursive, run.constructs)) if all(marks) else (),
        results=tuple(Result(test=test, outcome=outcome, passed=passed) for test, outcome, passed in results),
    )


def trial(problem: Problem, programs: Sequence[str], tests: Sequence[Test], limits: Limits) -> list[list[bool]]:
    """Which tests each variation of one learner's program passes."""
    return [marks for _, marks in _marked(problem, programs, tests, limits=limits, shown=1)] if programs else []


def steps(problem: Problem, code: str, test: Test) -> tuple[Step, ...]:
    """One test, line by line. The tests before it run first, as they did for the verdict."""
    index = problem.tests.index(test)
    calls = [each.call for each in problem.tests[:index] if not each.hidden] + [test.call]
    return run_python([tidy(code)], calls, setup=problem.setup, trace=len(calls) - 1)[0].steps
