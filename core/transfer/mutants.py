"""Testing a problem's tests: every draw must catch each small edit to the solution that changes a result."""

from collections.abc import Iterator, Sequence
from itertools import compress

from core.sandbox.python import Limits
from core.transfer.diagnosis.case import Case
from core.transfer.diagnosis.slips import edits
from core.transfer.problems.grading import judge, trial
from core.transfer.problems.parts import Test
from core.transfer.problems.problem import MAX_TESTS, Problem, draw
from core.transfer.problems.programs import parse

LIMITS = Limits(turns=5_000, fuel=3_000_000_000, seconds=3, hasty=True)


def mutants(problem: Problem) -> list[str]:
    """The same edits that locate a learner's slip, and each `elif` as a separate `if`."""
    case = Case(problem, problem.solution, judge(problem, problem.solution))
    made = [
        case.edited(edit) for kind in (edits.operators, edits.values, edits.calls, edits.names) for edit in kind(case)
    ]
    made += [lead.rewrite or "" for lead in edits.statements(case)]
    made += [
        case.with_lines(number, number, [line.replace("elif", "if", 1)])
        for number, line in enumerate(case.lines, 1)
        if line.lstrip().startswith("elif ")
    ]
    return [each for each in dict.fromkeys(made) if parse(each)]


def _passes(problem: Problem, programs: Sequence[str], tests: Sequence[Test]) -> list[list[bool]]:
    """One runaway program fails its whole batch. The solution goes along to show that, and the batch is halved."""
    control, *marks = trial(problem, [problem.solution, *programs], tests, LIMITS)
    if all(control) or len(programs) < 2:
        return marks
    middle = len(programs) // 2
    return _passes(problem, programs[:middle], tests) + _passes(problem, programs[middle:], tests)


def survivors(problem: Problem) -> dict[str, str | None]:
    """Each edited solution that a draw can let through, with a call that shows it wrong if one was found.

    A drawn test can be relied on only if it catches the edit whichever values it gets.
    """
    drawn = draw(problem)
    templates = [test for test in problem.tests for _ in range(test.times)]
    varying = {test for test, was in zip(templates, drawn.tests, strict=True) if test.label != was.label}
    fixed = [test for test, template in zip(drawn.tests, templates, strict=True) if template not in varying]
    alive = mutants(drawn)
    found: dict[str, str | None] = dict.fromkeys(compress(alive, map(all, _passes(drawn, alive, fixed))))
    for template in (test for test in dict.fromkeys(templates) if test in varying):
        many = draw(problem.model_copy(update={"tests": (template.model_copy(update={"times": MAX_TESTS}),)}))
        tests = list(dict.fromkeys(many.tests))
        for program, marks in zip(list(found), _passes(many, list(found), tests), strict=True):
            if not any(marks):
                del found[program]
            elif not all(marks):
                found[program] = tests[marks.index(False)].label.replace("\n", " ")
    return found


def check_mutants(problem: Problem) -> Iterator[str]:
    original = problem.solution.split("\n")
    for program, call in survivors(problem).items() if problem.values else ():
        if call:
            pairs = enumerate(zip(original, program.split("\n"), strict=False), 1)
            number, line = next((number, new) for number, (old, new) in pairs if old != new)
            yield f"Some draws pass with line {number} as `{line.strip()}`, which {call} shows to be wrong."
