"""Marking a class's Python, on every core."""

import os
import re
import time
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice

from core.catalog.content import parse_yaml
from core.marking.downloads import Handin
from core.marking.leftovers import Work, cleared, is_no_worse
from core.marking.marks import Evidence, Mark
from core.marking.programs import Program, program_in
from core.marking.supplies import Supplies
from core.sandbox.pool import Busy
from core.settings import settings
from core.transfer.diagnosis.experiments import EXPERIMENT, assess
from core.transfer.diagnosis.feedback import Diagnosis, Feedback
from core.transfer.problem_checks import proved, sound
from core.transfer.problems.beside import Beside, laid_out
from core.transfer.problems.grading import Verdict, judge
from core.transfer.problems.problem import Problem
from core.transfer.problems.programs import respaced, tidy
from core.transfer.problems.suites import from_test_file, students_module
from core.values import Refused, storable

CLASSMATES, LOOKED_THROUGH = 3, 12
SHOWN_RESULTS = 60
AROUND = 3
MAX_LEFTOVERS = 6


@dataclass(frozen=True)
class Marked:
    mark: Mark
    diagnosis: Diagnosis
    message: str
    """With the diagnosis, as its writer would be told."""
    milliseconds: float


def _with_her_files(problem: Problem, files: Mapping[str, str]) -> Problem:
    """Those that the problem lists come first."""
    tests = (f"{test.call} {(test.stdin or '').splitlines()}" for test in problem.tests)
    picks = (repr(each.pick) for each in problem.values.values())
    code = f"{problem.setup}\n{problem.solution}"
    beside = Beside(files, "\n".join([code, *tests, *picks]))
    return problem.model_copy(update={"beside": beside, "files": laid_out(beside, code, problem.files) | problem.files})


def assignment(name: str, text: str, beside: Mapping[str, str], module: str = "", solution: str = "") -> Problem:
    """A problem file, or her own tests."""
    if name.lower().endswith((".yaml", ".yml", ".json")) or re.match(r"(?ms)\s*\{|.*?^tests:", text):
        return proved(_with_her_files(parse_yaml(text, Problem, name), beside))
    text, module = respaced(text) if name.lower().endswith(".py") else text, module.strip().removesuffix(".py")
    if solution:
        return sound(from_test_file(name, text, beside, module, respaced(tidy(solution))))
    # The file that the tests import may be her solution, or only the stub that students were given.
    if hers := beside.get(f"{students_module(name, text, beside, module)}.py"):
        with suppress(Refused):
            return sound(from_test_file(name, text, beside, module, tidy(hers)))
    return from_test_file(name, text, beside, module)


def _failure(verdict: Verdict) -> str:
    failure, fault = verdict.first_failure, verdict.fault
    if not failure:
        return "Right results, without what the problem asks for" if verdict.unmet else ""
    if verdict.unreadable:
        return "Python cannot read the program"
    if (
        fault
        and fault.kind in ("NameError", "ImportError", "AttributeError")
        and not fault.line
        and "NoneType" not in fault.message
    ):
        return "Something that the tests need is missing, or named differently"
    if fault and fault.is_limit:
        return f"Stopped: {fault.kind}"
    if fault and fault.line and not failure.test.raises:
        return f"Stops with {fault.kind}"
    return f"First fails `{' '.join(failure.test.label.split())}`"


def _evidence(code: str, feedback: Feedback) -> Iterator[Evidence]:
    lines = {each.misconception: each.line or 1 for each in reversed((feedback.diagnosis, *feedback.others))}
    for belief in feedback.beliefs:
        start = max(0, lines[belief] - 1 - AROUND)
        excerpt = "\n".join(code.split("\n")[start : lines[belief] + AROUND - 1])
        yield Evidence(belief=belief, excerpt=excerpt, line=lines[belief] - start)


def _openly(problem: Problem) -> Problem:
    """Nothing is hidden from the teacher."""
    return problem.model_copy(
        update={"tests": tuple(test.model_copy(update={"hidden": False}) for test in problem.tests)}
    )


def mark_class(problem: Problem, handins: Sequence[Handin], *, diagnosing: bool = True) -> Iterator[Marked]:
    """In order. Only a few students are in hand at a time."""
    problem, supplies = _openly(problem), Supplies(problem)

    @cache
    def classmates() -> tuple[str, ...]:
        """From the top of the list, so that a diagnosis never depends on which thread was quickest."""
        passing: list[str] = []
        for handin in handins[:LOOKED_THROUGH] if len(handins) > 1 else ():
            with suppress(Refused):
                code = program_in(handin, problem).code
                passing += [code] * (len(passing) < CLASSMATES and judge(problem, code, EXPERIMENT).passed)
        return tuple(passing)

    def tried(work: Work) -> Feedback:
        own = problem.model_copy(update={"files": dict(work.files)})
        try:
            return assess(own, work.code, None if diagnosing else (), classmates)
        except Busy:
            return assess(own, work.code, None if diagnosing else (), classmates)

    @lru_cache(maxsize=64)
    def assessed(work: Work) -> tuple[Feedback, tuple[str, ...]]:
        feedback = tried(work)
        for _ in range(MAX_LEFTOVERS):
            further = not feedback.verdict.passed and cleared(problem, work, feedback.verdict)
            if not further or not is_no_worse((after := tried(further)).verdict, feedback.verdict):
                break
            work, feedback = further, after
        return feedback, work.notes

    def score(program: Program) -> float:
        files, _ = supplies.for_program(program.code, program.beside)
        return judge(problem.model_copy(update={"files": files}), program.code).score

    def marked(handin: Handin) -> Marked:
        started, first = time.perf_counter(), next(iter(handin.files.values()))
        fields = {
            "student": storable(handin.student)[:80],
            "ids": handin.ids,
            "late": handin.late,
            "points": problem.points,
        }
        try:
            program = program_in(handin, problem, score)
            code, first = tidy(program.code), program.file
            files, lacking = supplies.for_program(code, program.beside)
            feedback, skipped = assessed(Work(code, tuple(files.items())))
        except Refused as refusal:
            diagnosis, message = Diagnosis(kind="none"), storable(str(refusal))
            fields["message"] = message
        else:
            verdict, diagnosis = feedback.verdict, feedback.diagnosis
            note = storable(" ".join(filter(None, [program.note, lacking, *skipped])))
            message = f"{feedback.message} {note}".strip()
            fields |= {
                "score": verdict.score,
                "passed": verdict.passed,
                "message": feedback.happened,
                "note": f"{note} {feedback.note}".strip(),
                "failure": _failure(verdict),
                "beliefs": tuple(_evidence(code, feedback)),
                "work": code,
                "line": diagnosis.line,
                "results": [each.row for each in sorted(verdict.results, key=lambda each: each.passed)[:SHOWN_RESULTS]],
            }
        mark = Mark.model_validate(fields | {"file": storable(first.given or str(first.path))})
        return Marked(mark, diagnosis, message, (time.perf_counter() - started) * 1000)

    # Half of the workers stay free for learners, and one more than the cores keeps each core busy between jobs.
    size = max(2, min((os.cpu_count() or 1) + 1, settings().workers // 2))
    with ThreadPoolExecutor(size) as threads:
        waiting = (threads.submit(marked, each) for each in handins)
        ahead: deque[Future[Marked]] = deque(islice(waiting, 8 * size))
        try:
            while ahead:
                yield ahead.popleft().result()
                ahead.extend(islice(waiting, 1))
        finally:
            threads.shutdown(cancel_futures=True)
