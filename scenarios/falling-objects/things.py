"""The objects that a question drops: what each weighs, and how much the air holds it back."""

import math
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from core.catalog.content import read_yaml
from core.catalog.numbers import NUMBER, value
from core.values import Value

KILOGRAMS = {"kg": 1, "g": 0.001, "lb": 0.4536, "oz": 0.02835, "tonne": 1000, "newton": 1 / 9.8}
SIZES = {"heavy": 4, "big": 4, "light": 0.25, "small": 0.25}
SHAPES = r"ball|object|block|weight|mass|sphere|box|cube|thing|item|bag"


class Kind(Value):
    name: str
    kg: float
    terminal: float
    also: str = ""
    like: dict[str, float] = Field(default_factory=dict)

    def terminal_at(self, kg: float) -> float:
        """For one shape and material, mass goes as length cubed and drag as length squared."""
        return self.terminal * math.pow(max(kg, 1e-9) / self.kg, 1 / 6)


class Thing(NamedTuple):
    kg: float
    terminal: float
    weighed: bool
    """Its mass was stated."""


@cache
def kinds() -> list[Kind]:
    listed = read_yaml(Path(__file__).with_name("objects.yaml"), list[Kind])
    alike = [Kind(name=name, kg=kg, terminal=kind.terminal_at(kg)) for kind in listed for name, kg in kind.like.items()]
    return listed + alike


@cache
def any_name() -> str:
    """Longer names first, so that a paper clip is not paper."""
    ordered = sorted(kinds(), key=lambda kind: (kind.name.startswith("flat sheet"), -len(kind.name)))
    return "|".join([*(f"{kind.name}|{kind.also}".rstrip("|") for kind in ordered), SHAPES])


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """A pattern that lists every name is too slow to compile again whenever `re` clears its own cache."""
    return re.compile(pattern)


@lru_cache(maxsize=1024)
def kind_of(noun: str) -> Kind | None:
    named = next((kind for kind in kinds() if noun == kind.name), None)
    return named or next((kind for kind in kinds() if kind.also and re.fullmatch(kind.also, noun)), None)


def thing(description: str) -> Thing:
    """From "hammer", "heavy ball" or "2 kg rock". Something with only a mass is taken to be solid and compact."""
    parts = re.fullmatch(rf"(?:({NUMBER}) (\w+) |({'|'.join(SIZES)}) )?(.+)", description)
    assert parts
    amount, unit, size, noun = parts.groups()
    kind = kind_of(noun) or Kind(name=noun, kg=1, terminal=100)
    kg = float(value(amount)) * KILOGRAMS[unit] if amount else kind.kg * SIZES.get(size, 1)
    return Thing(kg, kind.terminal_at(kg), bool(amount))


def time_in_air(falling: Thing, metres: float, g: float) -> float:
    """From rest, with drag proportional to the square of the speed."""
    x = g * metres / falling.terminal**2
    return falling.terminal / g * (x + math.log1p(math.sqrt(-math.expm1(-2 * x))))
