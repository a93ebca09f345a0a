"""A page for a problem and a wrong answer, to look at and not to publish."""

from functools import lru_cache
from itertools import islice

from core.create.boards.fitting import placings
from core.create.compiler.page import Page
from core.create.gates.inspection import inspect
from core.create.publishing.making import MOST_TRIES


@lru_cache(maxsize=256)
def page_for(problem: str, answer: str) -> Page | None:
    return next(filter(None, (inspect(item).page for _, item in islice(placings(problem, answer), MOST_TRIES))), None)
