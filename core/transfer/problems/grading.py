"""Running a program against a problem's tests."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from core.sandbox.python import SHOWN_OUTPUT, Fault, Limits, Outcome, Run, Skip, Step, run_job, run_python
from core.transfer.problems.constructs import unmet
from core.transfer.problems.literals import literal, noise_among, printed_lines, rebuilt, same
from core.transfer.problems.parts import Suite, Test
from core.transfer.problems.problem import Problem
from core.transfer.problems.programs import tidy
from core.values import Value


class Result(Value):
    test: Test
    outcome: Outcome | None
    """None if an earlier fault kept this test from running."""
    passed: bool

    @property
    def got(self) -> str:
        test, outcome = self.test, self.outcome
        if not outcome:
            return "(not run)"
        if test.name and (self.passed or outcome.wanted):
            return outcome.shown
        printed = [] if test.stdout is None else ["prints:"] * bool(test.call) + printed_lines(outcome.output)
        if fault := outcome.fault:
            return "\n".join([*printed, f"({fault.kind})" if fault.is_limit else f"raises {fault.kind}"])
        return "\n".join(
            [outcome.shown] * bool(test.call and (test.stdout is None or test.expect is not None)) + printed
        )

    @property
    def row(self) -> tuple[str, ...]:
        expected = self.test.expected or (self.outcome.wanted if self.outcome else "")
        return "✓ pass" if self.passed else "✗ fail", self.test.label, expected[:600], self.got[:600]


class Verdict(Value):
    loading: Outcome
    results: tuple[Result, ...]
    skipped: tuple[Skip, ...] = ()
    unmet: tuple[str, ...] = ()
    """What the problem asks a program to use, and this one did without. Said only once its results are right."""

    @property
    def passed(self) -> bool:
        return not self.unmet and all(result.passed for result in self.results)

    @property
    def passes(self) -> int:
        return sum(result.passed for result in self.results)

    @property
    def score(self) -> float:
        """Right results without what the problem asks for earn nothing."""
        return 0 if self.unmet else sum(result.test.points for result in self.results if result.passed)

    @property
    def first_failure(self) -> Result | None:
        """A visible one if there is any."""
        failures = (result for result in self.results if not result.passed)
        return min(failures, key=lambda result: (result.outcome is None, result.test.hidden), default=None)

    @property
    def fault(self) -> Fault | None:
        failure = self.first_failure
        fault = self.loading.fault or (failure.outcome.fault if failure and failure.outcome else None)
        # A name that a skipped line would have set is missing because of that line.
        missing = fault and fault.kind in ("NameError", "ImportError") and self.skipped
        causes = (each.fault for each in self.skipped if each.fault.kind not in ("asked for input", "SystemExit"))
        return next(causes, fault) if missing else fault

    @property
    def unreadable(self) -> bool:
        return bool(self.loading.fault and self.loading.fault.syntax)


def _meets(test: Test, outcome: Outcome, noise: float) -> bool:
    fault = outcome.fault
    as_expected = fault and test.raises and test.raises.rpartition(".")[2] in (fault.kind, *fault.bases)
    return (
        bool(as_expected if test.raises else not fault)
        and (test.expect is None or same(literal(test.expect), rebuilt(outcome.value), noise))
        and (test.stdout is None or printed_lines(test.stdout) == printed_lines(outcome.output))
    )


def _run(problem: Problem, programs: Sequence[str], tests: Sequence[Test], limits: Limits, **how: Any) -> list[Run]:
    around: dict[str, Any] = {"files": problem.files, "limits": limits}
    if problem.suite:
        return run_suite(problem.suite, programs, [test.name for test in tests], **around)
    printed = SHOWN_OUTPUT + 2 * max((len(test.stdout or "") for test in tests), default=0)
    return run_python(programs, tests, setup=problem.setup, printed=printed, **around, **how)


def run_suite(suite: Suite, programs: Sequence[str | None], tests: Sequence[str], **around: Any) -> list[Run]:
    request = suite.model_dump(include={"module", "unimported", "prepared"})
    return run_job(request | {"job": "suite", "tests": tests}, programs, **around)


def _marks(problem: Problem, runs: Sequence[Run], tests: Sequence[Test]) -> list[list[bool]]:
    noise = noise_among(literal(test.expect) for test in problem.tests if test.expect is not None)
    return [[i < len(run.calls) and _meets(test, run.calls[i], noise) for i, test in enumerate(tests)] for run in runs]


def judge(problem: Problem, code: str, limits: Limits | None = None) -> Verdict:
    """`problem` must have been drawn."""
    [run] = _run(
        problem, [tidy(code)], problem.tests, limits or problem.limits, witness=bool(problem.recursive or problem.uses)
    )
    [marks] = _marks(problem, [run], problem.tests)
    results = zip_longest(problem.tests, run.calls[: len(marks)], marks)
    return Verdict(
        loading=run.loading,
        skipped=run.skipped,
        unmet=tuple(unmet(problem.uses, problem.recursive, run.constructs)) if all(marks) else (),
        results=tuple(Result(test=test, outcome=outcome, passed=passed) for test, outcome, passed in results),
    )


def trial(problem: Problem, programs: Sequence[str], tests: Sequence[Test], limits: Limits) -> list[list[bool]]:
    """Which tests each variation of one learner's program passes."""
    return _marks(problem, _run(problem, programs, tests, limits, shown=1), tests) if programs else []


def steps(problem: Problem, code: str, test: Test) -> tuple[Step, ...]:
    """One test, line by line. The tests before it run first, as they did for the verdict."""
    tests = [*(each for each in problem.tests[: problem.tests.index(test)] if not each.hidden), test]
    return _run(problem, [tidy(code)], tests, problem.limits, trace=len(tests) - 1)[0].steps


def try_out(problem: Problem, code: str, typed: str) -> Outcome:
    """The program as a script, on a learner's own input, as a terminal would show it."""
    [run] = _run(problem, [tidy(code)], [Test(stdin=typed)], problem.limits, echo=True)
    return run.calls[0] if run.calls else run.loading
