"""Percentages and ratios as bars of equal blocks."""

from core.create.boards.case import Case, Setup

from .ratios import compared, shared, simplified
from .scaling import percentage, proportion


def fit(case: Case) -> Setup | None:
    if case.task.changes or case.task.values:
        return None
    return percentage(case) or proportion(case) or shared(case) or simplified(case) or compared(case)
