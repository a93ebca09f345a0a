"""What a board is given, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any
from zlib import crc32

from core.catalog.misconceptions import Misconception, misconceptions
from core.maths.answers import Answer, Solution
from core.maths.explaining import explain, possibilities
from core.maths.given import read_given
from core.maths.numbers import Number
from core.maths.tasks import Task, read_task
from core.values import Refused


@dataclass(frozen=True)
class Case:
    """A problem, and a wrong answer to it."""

    task: Task
    right: Answer
    wrong: Answer
    belief: Misconception | None
    """None if no belief gives that answer."""
    typed: str = ""
    """The wrong answer as it was given. `wrong` has any brackets multiplied out."""
    problem: str = ""
    """As it was given. `task` keeps only a formula's numbers, and not how they were arranged."""

    @property
    def question(self) -> str:
        return self.task.question

    def prediction(
        self, at: Mapping[str, object], do: str, why: str, right: str, wrong: str, **more: str
    ) -> dict[str, Any]:
        """A choice between the two answers. `right` and `wrong` are formulas that the screen bears out or does not."""
        options = [{"say": str(self.right), "when": right}, {"say": str(self.wrong), "when": wrong}]
        options = options[:: 1 if crc32(str(self.task).encode()) % 2 else -1]
        options.append({"say": "Something else", "when": f"not (({right}) or ({wrong}))"})
        return {"ask": self.question, "options": options, "at": dict(at), "do": do, "why": why, **more}


def value_of(answer: Answer) -> Fraction | None:
    """Of a number, or of an equation's one solution."""
    single = answer.values[0] if isinstance(answer, Solution) and len(answer.values) == 1 else answer
    return single.value if isinstance(single, Number) else None


def case_of(problem: str, answer: str, belief: str = "") -> Case:
    """`belief` settles which one is meant, where several give that answer."""
    found = explain(problem, answer)
    if found.status not in ("explained", "unexplained"):
        raise Refused(found.message or f"{found.answer_read_as} is a right answer to {found.problem_read_as}.")
    task = read_task(problem)
    right = possibilities(task).sound.answer
    held = belief if belief in found.beliefs else next(iter(found.beliefs), "")
    return Case(task, right, read_given(task, right, answer).answer, misconceptions().get(held), answer, problem)


@dataclass(frozen=True)
class Setup:
    scene: str
    """The name of a source in the board's folder, which starts with `scene`."""
    constants: Mapping[str, object]
    """Numbers, texts and lists of them, which are written above the source."""
    fields: Mapping[str, Any]
    """Those of a manipulative: `title`, `picture`, `height`, `controls`, `predict`, `challenges` and `probe`."""
