"""Choosing the next hint: the misconception's if there is one, or else the problem's own."""

from collections.abc import Sequence

from core.catalog.misconceptions import misconceptions
from core.transfer.diagnosis.feedback import Diagnosis
from core.transfer.hints.guard import objection
from core.transfer.problems.problem import Problem
from core.values import Value

# For a teacher's problem that has no hints of its own.
GENERAL = (
    "How would you work out the first example by hand, one step at a time?",
    "What does your program do with that example, line by line?",
    "At which line does it first do something different from what you did by hand?",
)


class Hint(Value):
    text: str
    level: int
    of: int
    based_on: str
    """The bank's hint for this step, which a model may have reworded."""
    source: str = "From the hint bank."


def next_hint(problem: Problem, code: str, diagnosis: Diagnosis, given: Sequence[str]) -> Hint:
    """The first that this learner has not had; after the last, the last again."""
    own = misconceptions()[diagnosis.misconception].hints if diagnosis.misconception else ()
    ladders = ([hint.replace("{line}", str(diagnosis.line)) for hint in own], problem.hints)
    allowed = ([hint for hint in ladder if not objection(hint, problem, code)] for ladder in ladders)
    ladder = next(filter(None, allowed), GENERAL)
    level = next((i for i, hint in enumerate(ladder, 1) if hint not in given), len(ladder))
    return Hint(text=ladder[level - 1], based_on=ladder[level - 1], level=level, of=len(ladder))
