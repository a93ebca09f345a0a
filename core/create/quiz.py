"""An item's questions for a lesson. They sit beside it in `quiz.yaml`, and its own model proves each answer."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pydantic import Field

from core.catalog.content import read_yaml
from core.create.compiler.headless import sweep
from core.create.compiler.script import compile_source
from core.create.gates.invariants import Prober, measures
from core.create.library import FOLDER
from core.create.manipulative import Exact, Failure, Formula, Manipulative, Name, Words
from core.values import Value

LEAST = 8
"""Two for the hinge, three for the check, and three for a fresh one."""


class Asked(Value):
    ask: Words
    at: dict[Name, Exact]
    """The state that the question is about."""
    when: Formula
    """What the screen shows there, if `right` is right."""
    right: Words
    believed: Words
    """What a holder of the item's misconception answers."""
    other: tuple[Words, ...] = Field(min_length=1, max_length=3)


def load_quiz(folder: Path) -> tuple[Asked, ...]:
    path = folder / "quiz.yaml"
    return read_yaml(path, tuple[Asked, ...]) if path.exists() else ()


@cache
def quiz(item: str) -> tuple[Asked, ...]:
    return load_quiz(FOLDER / item)


def check_quiz(item: Manipulative, questions: tuple[Asked, ...]) -> Iterator[str]:
    if 0 < len({each.ask for each in questions}) < LEAST:
        yield f"A quiz needs {LEAST} different questions."
    for each in questions:
        if len({each.right, each.believed, *each.other}) < 2 + len(each.other) or not measures(each.when):
            yield f"“{each.ask}” needs different options, and a `when` that reads the screen."
        elif any(name not in item.controls or n not in item.controls[name].stops for name, n in each.at.items()):
            yield f"“{each.ask}” is about a state that the controls cannot reach."
        else:
            try:
                [screen] = sweep(item, compile_source(item), [item.state(each.at)])
                if not Prober(item, [screen]).read(each.when, screen):
                    yield f"“{each.ask}”: the screen does not bear out {each.when}."
            except Failure as failure:
                yield f"“{each.ask}”: {failure}"
