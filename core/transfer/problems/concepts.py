"""The bank of Python concepts: one folder each, with its practice and transfer problems."""

from functools import cache
from pathlib import Path

from pydantic import Field

from core.catalog.content import BANK, folders, read_yaml
from core.transfer.problems.problem import Problem
from core.values import Refused, Value

MARKER = "concept.yaml"
DEMO = "demo"


class Concept(Value):
    id: str
    title: str
    order: int
    misconception: str
    explanation: str
    practice: tuple[Problem, ...]
    transfer: tuple[Problem, ...]
    revision: int | None = Field(None, exclude=True)
    """Of a teacher's own set."""

    @property
    def is_demo(self) -> bool:
        return self.id == DEMO


def load_concept(folder: Path) -> Concept:
    problems = {
        stage: [
            read_yaml(path, Problem, id=f"{folder.name}/{path.stem}") for path in sorted(folder.glob(f"{stage}/*.yaml"))
        ]
        for stage in ("practice", "transfer")
    }
    return read_yaml(folder / MARKER, Concept, id=folder.name, **problems)


@cache
def concepts() -> dict[str, Concept]:
    found = map(load_concept, folders(BANK / "python", MARKER).values())
    return {concept.id: concept for concept in sorted(found, key=lambda concept: concept.order)}


@cache
def demo() -> Concept:
    """It has problems of its own, because the demo learner shows their solutions."""
    return load_concept(BANK / DEMO)


def find_problem(name: str) -> Problem:
    """A bank problem's id, or a concept's id for its first practice problem."""
    concept = concepts().get(name.partition("/")[0])
    for problem in (*concept.practice, *concept.transfer) if concept else ():
        if name in (problem.id, problem.id.partition("/")[0]):
            return problem
    raise Refused(f"{name} is neither a file nor a problem in the bank. `chalkproof list concepts` shows the ids.")
