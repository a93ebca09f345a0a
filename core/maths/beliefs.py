"""The mathematics beliefs. A topic's folder holds their entries and examples, their rules, and its problem shapes."""

from functools import cache
from pathlib import Path

from core.catalog.content import BANK, folders, load_code
from core.maths.mind import Rule

TOPIC = "topic.yaml"


def topic_folders() -> dict[str, Path]:
    return folders(BANK / "maths", TOPIC)


@cache
def load_rules(folder: Path) -> tuple[Rule, ...]:
    return tuple(each for each in vars(load_code(folder / "rules.py")).values() if isinstance(each, Rule))


@cache
def rules() -> tuple[Rule, ...]:
    return tuple(each for folder in topic_folders().values() for each in load_rules(folder))


@cache
def rules_for(kinds: tuple[type, ...]) -> tuple[Rule, ...]:
    return tuple(each for each in rules() if set(kinds) & set(each.steps))
