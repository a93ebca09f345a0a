"""What in a sentence points to a library item. It sits beside the item, in `matching.yaml`."""

from functools import cache
from pathlib import Path

from core.catalog.content import read_yaml
from core.create.library import FOLDER
from core.values import Value


class Cues(Value):
    """Patterns see the sentence with its numbers made plain."""

    topics: tuple[str, ...] = ()
    """What it is about, and the truth that it shows. They answer a request, and never a stated belief."""
    phrasings: tuple[str, ...] = ()
    """Its own belief, and no other."""
    numbers: tuple[str, ...] = ()
    """Regular expressions in which `{control}` stands for a number, which the prediction then uses."""


def load_cues(folder: Path) -> Cues:
    path = folder / "matching.yaml"
    return read_yaml(path, Cues) if path.exists() else Cues()


@cache
def cues(item: str) -> Cues:
    return load_cues(FOLDER / item)
