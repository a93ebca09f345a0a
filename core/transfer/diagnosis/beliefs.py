"""Python beliefs. A topic's folder holds their entries and examples in `beliefs.yaml`, and their rules beside it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from core.catalog.content import BANK, folders, load_code
from core.catalog.misconceptions import BELIEFS
from core.transfer.diagnosis.case import Case, Lead

Spotter = Callable[[Case], Iterable[Lead]]


@dataclass(frozen=True)
class Rule:
    """How to spot a belief's pattern, and how to rewrite the code as its holder meant it."""

    belief: str
    spot: Spotter


def rule(belief: str) -> Callable[[Spotter], Rule]:
    return partial(Rule, belief)


def load_rules(folder: Path) -> list[Rule]:
    return [each for each in vars(load_code(folder / "rules.py")).values() if isinstance(each, Rule)]


@cache
def rules() -> tuple[Rule, ...]:
    return tuple(each for folder in folders(BANK / "python_beliefs", BELIEFS).values() for each in load_rules(folder))
