"""Running a program against a problem's tests."""

from collections.abc import Sequence

from core.sandbox.python import Fault, Limits, Outcome, Run, Step, run_python
from core.transfer.problems.literals import literal, rebuilt, same
from core.transfer.problems.problem import Problem, Test
from core.transfer.problems.programs import recurses_without_loops, tidy
from core.values import Value


class Result(Value):
    test: Test
    outcome: Outcome | None
    """None if an earlier fault kept this test from running."""
    passed: bool


class Verdict(Value):
    loading: Outcome
    results: tuple[Result, ...]
    as_asked: bool = True
    """False if the problem asks for recursion and the program does without."""

    @property
    def passed(self) -> bool:
        return self.as_asked and all(result.passed for result in self.results)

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


def _passed(run: Run, tests: Sequence[Test]) -> list[bool]:
    marks = [
        not outcome.fault and same(literal(test.expect or ""), rebuilt(outcome.value))
        for test, outcome in zip(tests, run.calls, strict=False)
    ]
    return marks + [False] * (len(tests) - len(marks))


def judge(problem: Problem, code: str) -> Verdict:
    """`problem` must have been drawn."""
    [run] = run_python([tidy(code)], [test.call for test in problem.tests], setup=problem.setup)
    outcomes = [*run.calls, *[None] * len(problem.tests)]
    results = zip(problem.tests, outcomes, _passed(run, problem.tests), strict=False)
    return Verdict(
        loading=run.loading,
        as_asked=not problem.recursive or recurses_without_loops(tidy(code)),
        results=tuple(Result(test=test, outcome=outcome, passed=passed) for test, outcome, passed in results),
    )


def trial(problem: Problem, programs: Sequence[str], tests: Sequence[Test], limits: Limits) -> list[list[bool]]:
    """Which tests each variation of one learner's program passes."""
    if not programs:
        return []
    runs = run_python(programs, [test.call for test in tests], setup=problem.setup, limits=limits, shown=1)
    return [_passed(run, tests) for run in runs]


def steps(problem: Problem, code: str, test: Test) -> tuple[Step, ...]:
    """One test, line by line. The tests before it run first, as they did for the verdict."""
    index = problem.tests.index(test)
    calls = [each.call for each in problem.tests[:index] if not each.hidden] + [test.call]
    return run_python([tidy(code)], calls, setup=problem.setup, trace=len(calls) - 1)[0].steps
