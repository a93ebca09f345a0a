"""Finding the boards that can show a case, and making a manipulative of each."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path

from pydantic import Field, ValidationError

from core.catalog.content import BANK, folders, load_code, read_text, read_yaml
from core.catalog.misconceptions import misconceptions
from core.create.boards.case import Case, Setup, case_of
from core.create.manipulative import Manipulative
from core.maths.topics import topic_of
from core.values import Refused, Value, first_fault

MARKER = "board.yaml"
ON_A_BOARD = "board"
"""In place of a library id."""


class Example(Value):
    problem: str
    answer: str
    title: str
    sentence: str
    predict: dict[str, str] = Field(default_factory=dict)
    """Words of the prediction to replace, such as `ask`, to tell the problem as a story."""


class Description(Value):
    title: str
    standard: str
    """For a wrong answer that no belief explains."""
    topics: tuple[str, ...] = ()
    """Those whose beliefs it is the first choice for."""
    examples: dict[str, Example]
    """By belief. Each is in the gallery."""


@dataclass(frozen=True)
class Board:
    folder: Path
    about: Description
    fit: Callable[[Case], Setup | None]

    def item(self, case: Case) -> Manipulative | None:
        """None if it cannot show that problem. The result has not been through the gates."""
        if not (setup := self.fit(case)):
            return None
        header = "".join(f"{name} = {_literal(each)}\n" for name, each in setup.constants.items())
        known = {
            "id": ON_A_BOARD,
            "sentence": f"For {case.task}, my students write {case.wrong}"[:240],
            "misconception": case.belief.id if case.belief else "",
            "standard": next(iter(case.belief.standards if case.belief else ()), self.about.standard),
            "source": header + read_text(self.folder / f"{setup.scene}.py"),
        }
        try:
            return Manipulative.model_validate({**known, **setup.fields})
        except ValidationError as error:
            raise Refused(f"{self.about.title}: {first_fault(error)}") from None

    def examples(self) -> Iterator[Manipulative]:
        for belief, each in self.about.examples.items():
            item = self.item(case_of(each.problem, each.answer, belief))
            if not item or item.misconception != belief:
                raise Refused(f"{self.about.title} cannot show {belief} on {each.problem}.")
            told = {
                "title": each.title,
                "sentence": each.sentence,
                "predict": item.predict.model_copy(update=each.predict),
            }
            yield item.model_copy(update={"id": belief, **told})


def _literal(it: object) -> str:
    if isinstance(it, list | tuple):
        return f"[{', '.join(map(_literal, it))}]"
    if isinstance(it, Fraction):
        return str(it.numerator) if it.denominator == 1 else f"{it.numerator} / {it.denominator}"
    return repr(it)


def load_board(folder: Path) -> Board:
    return Board(folder, read_yaml(folder / MARKER, Description), load_code(folder / "board.py").fit)


@cache
def boards() -> dict[str, Board]:
    return {name: load_board(folder) for name, folder in folders(BANK / "boards", MARKER).items()}


class Placing(Value):
    """A problem and a wrong answer on one board. It is all that a link needs to make the manipulative again."""

    board: str
    problem: str
    answer: str
    belief: str = ""

    def item(self) -> Manipulative:
        case = case_of(self.problem, self.answer, self.belief)
        if not (self.board in boards() and (item := boards()[self.board].item(case))):
            raise Refused("That board cannot show this problem.")
        return item


def placings(problem: str, answer: str, belief: str = "") -> Iterator[tuple[Placing, Manipulative]]:
    """On each board that can show it. The one that is meant for its belief comes first."""
    known = case_of(problem, answer, belief).belief
    belief = known.id if known else ""
    topic = own.id if (own := topic_of(belief)) else ""
    ranks = {name: (belief not in b.about.examples, topic not in b.about.topics) for name, b in boards().items()}
    for name in sorted(ranks, key=ranks.__getitem__):
        with suppress(Refused):
            yield (placing := Placing(board=name, problem=problem, answer=answer, belief=belief)), placing.item()


def placings_of(belief: str) -> Iterator[tuple[Placing, Manipulative]]:
    """On the problems that the catalog proves it by."""
    for problem, answer in misconceptions()[belief].examples.get("fires", {}).items():
        yield from placings(str(problem), str(answer), belief)
