"""Locating a slip: trying small edits to one line at a time, to find one that makes failing tests pass."""

import ast
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from core.sandbox.python import Limits
from core.transfer.diagnosis.case import Case, Lead, Pattern
from core.transfer.diagnosis.slips import edits
from core.transfer.diagnosis.slips.borrowing import borrowed
from core.transfer.diagnosis.slips.retyping import readable
from core.transfer.problems.grading import trial

SEARCH = Limits(turns=600, fuel=1_500_000_000, seconds=3, hasty=True)
# These bounds keep the search to a few hundredths of a second, however long the program is.
MAX_CONSIDERED = 600
MAX_EDITS = 240
MAX_EDITS_IN_A_SUITE = 80
MAX_CHARACTERS = 70_000
MAX_FINALISTS = 24


def _edits(case: Case) -> Iterator[Lead]:
    if case.verdict.unreadable:
        yield from readable(case)
    for source in (edits.emptiness, edits.operators):
        yield from map(case.lead, source(case))
    yield from edits.statements(case)
    yield from edits.moves(case)
    for source in (edits.values, edits.names):
        yield from map(case.lead, source(case))
    # These change so much that they can pass a test or two by luck.
    for source in (edits.results, edits.calls, edits.omissions, edits.starts):
        yield from (case.lead(edit, pattern=Pattern.ORDINARY) for edit in source(case))


def _idle(case: Case, call: str) -> list[ast.FunctionDef]:
    """The top-level functions that this call cannot reach."""
    idle = [node for node in case.tree.body if isinstance(node, ast.FunctionDef) and call]
    reached = " ".join([call, *(case.text(node) for node in case.tree.body if node not in idle)])
    while named := [function for function in idle if re.search(rf"\b{function.name}\b", reached)]:
        reached = " ".join(map(case.text, named))
        idle = [function for function in idle if function not in named]
    return idle


def _without(case: Case, functions: list[ast.FunctionDef], program: str) -> str:
    """Compiling is most of what an edit costs, so code that will not run is left out."""
    for function in functions:
        program = program.replace(case.text(function), f"def {function.name}(): pass")
    return program


def _promising(case: Case, leads: Callable[[list[ast.FunctionDef]], Iterable[Lead]]) -> list[Lead]:
    """The edits that make the first failing test pass, which are worth running on every test."""
    failure, fault = case.verdict.first_failure, case.verdict.fault
    if not failure:
        return []
    idle = _idle(case, failure.test.call)
    considered: dict[str, Lead] = {}
    for lead in islice(leads(idle), MAX_CONSIDERED):
        if lead.rewrite and not any(each.lineno <= lead.line <= (each.end_lineno or 0) for each in idle):
            considered.setdefault(_without(case, idle, lead.rewrite), lead)
    nearest = sorted(considered, key=lambda program: considered[program].line != (fault and fault.line))
    most = MAX_EDITS_IN_A_SUITE if case.problem.suite else MAX_EDITS
    programs = nearest[: min(most, MAX_CHARACTERS // max(map(len, nearest), default=1))]
    marks = trial(case.problem, programs, [failure.test], SEARCH)
    return [considered[program] for program, [passed] in zip(programs, marks, strict=True) if passed][:MAX_FINALISTS]


def small_edits(case: Case) -> list[Lead]:
    return _promising(case, lambda _: _edits(case))


def borrowed_edits(case: Case) -> list[Lead]:
    return _promising(case, lambda idle: (case.lead(edit) for edit in borrowed(case, idle)))


def rivals(case: Case) -> list[Lead]:
    """The commonest slips, which a belief must be told apart from: a boundary, and a line in the wrong place."""
    return [*map(case.lead, edits.boundaries(case)), *edits.moves(case)][:MAX_FINALISTS]
