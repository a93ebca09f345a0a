"""Each kind of task has its own picture on a line."""

from core.create.boards.case import Case, Setup

from . import inequality, order, rounding, signed

PICTURES = {
    "calculate": signed.fit,
    "round": rounding.fit,
    "solve": inequality.fit,
    **dict.fromkeys((*order.PAIRED, "ascending", "descending"), order.fit),
}


def fit(case: Case) -> Setup | None:
    return PICTURES[case.task.verb](case) if case.task.verb in PICTURES else None
