"""The library of manipulatives: one folder each, and the designed examples of the boards."""

from functools import cache
from pathlib import Path

from core.catalog.content import BANK, folders, read_text, read_yaml
from core.create.boards.fitting import boards
from core.create.manipulative import Manipulative

FOLDER = BANK / "manipulatives"
MARKER = "manipulative.yaml"


def load_manipulative(folder: Path) -> Manipulative:
    return read_yaml(folder / MARKER, Manipulative, id=folder.name, source=read_text(folder / "source.py"))


@cache
def library() -> dict[str, Manipulative]:
    own = {name: load_manipulative(folder) for name, folder in folders(FOLDER, MARKER).items()}
    return own | {item.id: item for board in boards().values() for item in board.examples()}


def item_for(belief: str) -> str | None:
    return next((name for name, item in library().items() if item.misconception == belief), None)
