"""Fractions as pieces of a bar, to cut, pick up and lay end to end."""

from core.create.boards.case import Case, Setup

from .comparing import compared
from .dividing import divided, part_of
from .joining import joined
from .renaming import renamed


def fit(case: Case) -> Setup | None:
    if case.task.changes or case.task.values:
        return None
    return joined(case) or compared(case) or renamed(case) or part_of(case) or divided(case)
