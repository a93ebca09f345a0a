"""Proving a problem or a whole concept by running it."""

import ast
from collections.abc import Iterator, Sequence
from itertools import combinations

from core.catalog.misconceptions import misconceptions
from core.transfer.diagnosis.experiments import assess
from core.transfer.hints.guard import objection
from core.transfer.mutants import check_mutants
from core.transfer.problems.concepts import Concept
from core.transfer.problems.grading import judge
from core.transfer.problems.messages import explain
from core.transfer.problems.problem import Problem, draw
from core.transfer.problems.programs import parse
from core.transfer.problems.unseen import flaws
from core.values import Refused

SEEDS = range(4)


def _unsound(drawn: Problem) -> Iterator[str]:
    shown = tuple(test.model_copy(update={"hidden": False}) for test in drawn.tests)
    if not (verdict := judge(drawn.model_copy(update={"tests": shown}), drawn.solution)).passed:
        yield f"The solution fails its own tests. {explain(drawn.solution, verdict)}"
    elif judge(drawn, drawn.headings).passed:
        yield "A program that does nothing passes its tests."


def sound(drawn: Problem) -> Problem:
    if fault := next(_unsound(drawn), None):
        raise Refused(f"“{drawn.title}” cannot be used. {fault}")
    return drawn


def proved(problem: Problem) -> Problem:
    """Drawn, and fit to mark other people's work with."""
    return sound(draw(problem))


def _unsaid(problem: Problem) -> Iterator[str]:
    for name in problem.uses:
        if name.removesuffix("()") not in problem.prompt:
            yield f"It asks for {name}, so its prompt must say so."


def check_problem(problem: Problem) -> Iterator[str]:
    drawn = draw(problem)
    if faults := list(_unsound(drawn)):
        yield from faults
    else:
        yield from check_mutants(problem)
    yield from _unsaid(problem)
    if drawn.starter and judge(drawn, drawn.starter).passed:
        yield "The starter already passes."
    if not drawn.examples:
        yield "At least one test must be visible."
    for hint in drawn.hints:
        if reason := objection(hint, drawn, drawn.starting_code):
            yield f"The hint “{hint}” cannot be shown: {reason}."


def check_transfer(problem: Problem, practice: Sequence[Problem]) -> Iterator[str]:
    yield from check_problem(problem)
    drawings = [draw(problem, seed) for seed in SEEDS]
    for flaw in dict.fromkeys(
        flaw for drawn in drawings for flaw in flaws(drawn, [each.solution for each in practice])
    ):
        yield f"It proves nothing: {flaw}."


def _check_practice(problem: Problem, concept: Concept) -> Iterator[str]:
    yield from check_problem(problem)
    if len(problem.hints) != 3:
        yield "It needs three hints."
    drawn = draw(problem)
    feedback = assess(drawn, problem.mistake)
    diagnosis = feedback.diagnosis
    if (diagnosis.kind, diagnosis.misconception) != ("confirmed", concept.misconception):
        yield f"Its mistake should be confirmed as {concept.misconception}, but gets: {feedback.message}"
    elif feedback.verdict.first_failure and feedback.verdict.first_failure.test.hidden:
        yield "Its mistake should fail a visible test."
    for hint in misconceptions()[concept.misconception].hints:
        if reason := objection(hint.replace("{line}", str(diagnosis.line)), drawn, problem.mistake):
            yield f"The misconception's hint “{hint}” cannot be shown: {reason}."


def same_shape(*problems: Problem) -> bool:
    """Their solutions are alike once names and constants are left out."""
    return len({tuple(map(type, ast.walk(parse(each.solution) or ast.Pass()))) for each in problems}) == 1


def check_concept(concept: Concept) -> Iterator[str]:
    if concept.misconception not in misconceptions():
        yield f"{concept.misconception} is not in the catalog."
        return
    if not concept.is_demo and (len(concept.practice) < 2 or len(concept.transfer) < 5):
        yield "A concept needs 2 practice problems and at least 5 transfer problems."
    for first, second in combinations((*concept.practice, *concept.transfer), 2):
        if first.id == second.id:
            yield f"Two problems have the id {first.id}."
        elif same_shape(first, second):
            yield f"{first.id} and {second.id} differ only in their names and constants."
    for problem in (*concept.practice, *concept.transfer):
        practice = problem in concept.practice
        try:
            found = list(_check_practice(problem, concept) if practice else check_transfer(problem, concept.practice))
        except Refused as refusal:
            found = [str(refusal)]
        if not practice and not problem.values:
            found.append("It needs values that vary.")
        yield from (f"{problem.id}: {each}" for each in found)
