"""The one catalog of misconceptions."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, field_validator

from core.catalog.content import BANK, SCENARIOS, read_yaml
from core.catalog.standards import standard
from core.values import Refused, Value

BELIEFS = "beliefs.yaml"
Subject = Literal["mathematics", "physics", "python"]
GradeBand = Literal["K-2", "3-5", "6-8", "9-12"]


MATHS = "maths:"
"""Starts the id under which a mathematics topic is assigned."""


class Misconception(Value):
    id: str = Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")
    subject: Subject
    grades: GradeBand
    title: str
    belief: str
    """A clause that completes "You seem to believe that …"."""
    sound: str
    reteach: str
    says: str = ""
    """The belief in a child's own words."""
    phrasings: tuple[str, ...] = ()
    """How teachers describe it."""
    practice: str = ""
    """The Python concept or mathematics topic to assign to someone who holds it."""
    standards: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    """For Python: three questions, from a nudge to a close look."""
    examples: dict[str, Any] = Field(default_factory=dict, exclude=True)
    """What proves its rule, in the shape that the rule's own engine checks."""

    @field_validator("standards")
    @classmethod
    def _exist(cls, codes: tuple[str, ...]) -> tuple[str, ...]:
        if unknown := [code for code in codes if not standard(code)]:
            raise ValueError(f"{unknown[0]} is not a Common Core or NGSS code")
        return codes


@cache
def _catalog() -> dict[str, tuple[Misconception, Path]]:
    """The shared files, each topic's beliefs, and any `misconceptions.yaml` that an item keeps in its own folder."""
    paths = [*BANK.glob("catalog/*.yaml"), *BANK.glob(f"*/*/{BELIEFS}"), *BANK.glob("*/*/misconceptions.yaml")]
    found: dict[str, tuple[Misconception, Path]] = {}
    for path in sorted([*paths, *SCENARIOS.glob("*/misconceptions.yaml")]):
        for entry in read_yaml(path, list[Misconception]):
            if entry.id in found:
                raise Refused(f"{path.parent.name}/{path.name}: {entry.id} is already in the catalog.")
            own = {"practice": MATHS + path.parent.name} if path.parent.parent.name == "maths" else {}
            found[entry.id] = entry.model_copy(update=own), path
    return found


@cache
def misconceptions() -> dict[str, Misconception]:
    return {name: entry for name, (entry, _) in _catalog().items()}


def homes() -> dict[str, Path]:
    return {name: path for name, (_, path) in _catalog().items()}
