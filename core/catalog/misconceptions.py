"""The one catalog of misconceptions."""

from functools import cache
from typing import Literal

from pydantic import Field, field_validator

from core.catalog.content import BANK, SCENARIOS, read_yaml
from core.catalog.standards import standard
from core.values import Refused, Value

Subject = Literal["mathematics", "physics", "python"]
GradeBand = Literal["K-2", "3-5", "6-8", "9-12"]


class Misconception(Value):
    id: str = Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")
    subject: Subject
    grades: GradeBand
    title: str
    belief: str
    """A clause that completes "You seem to believe that …"."""
    sound: str
    reteach: str
    standards: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    """For Python: three questions, from a nudge to a close look."""

    @field_validator("standards")
    @classmethod
    def _exist(cls, codes: tuple[str, ...]) -> tuple[str, ...]:
        if unknown := [code for code in codes if not standard(code)]:
            raise ValueError(f"{unknown[0]} is not a Common Core or NGSS code")
        return codes


@cache
def misconceptions() -> dict[str, Misconception]:
    """The shared files, and any `misconceptions.yaml` that an item keeps in its own folder."""
    paths = [*BANK.glob("catalog/*.yaml"), *BANK.glob("*/*/misconceptions.yaml")]
    found: dict[str, Misconception] = {}
    for path in sorted([*paths, *SCENARIOS.glob("*/misconceptions.yaml")]):
        for entry in read_yaml(path, list[Misconception]):
            if found.setdefault(entry.id, entry) is not entry:
                raise Refused(f"{path.name}: the misconception {entry.id} is already in the catalog.")
    return found
