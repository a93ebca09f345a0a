"""Multiplying as the area of a rectangle, and dividing as its missing side."""

from core.create.boards.case import Case, Setup, value_of

from .products import product
from .sides import missing_side, perimeter, root
from .solids import solid


def fit(case: Case) -> Setup | None:
    right, wrong = value_of(case.right), value_of(case.wrong)
    if case.task.verb not in ("calculate", "formula") or case.task.changes or case.task.values:
        return None
    if right is None or wrong is None or right <= 0 or right == wrong:
        return None
    shapes = (product, missing_side, root, solid, perimeter)
    return next(filter(None, (shape(case, right, wrong) for shape in shapes)), None)
