"""What could be published for a sentence, the best first."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass

from core.catalog.numbers import value
from core.create.boards.fitting import Placing, placings, placings_of
from core.create.library import library
from core.create.manipulative import Manipulative
from core.create.matching.examples import Example, answer_by
from core.create.matching.sentences import Match, numbers_for, same_idea
from core.create.matching.stance import her_numbers
from core.create.remix import Remix, with_numbers
from core.maths.explaining import possibilities
from core.maths.tasks import read_task

THEIR_ANSWER = "believed"
"""In an item's patterns: the wrong answer, which its picture shows without being told."""


@dataclass(frozen=True)
class Offer:
    """Something that could be published, if it passes the gates."""

    original: Manipulative
    remix: Remix
    used: Collection[str] | None
    """Those of her numbers that it uses, or None for all of them."""


def _on_boards(found: Iterable[tuple[Placing, Manipulative]], used: Collection[str] | None) -> Iterator[Offer]:
    return (Offer(item, Remix(placing=placing), used) for placing, item in found)


def _for_belief(belief: str, sentence: str) -> Iterator[Offer]:
    for item in (each for each in library().values() if each.misconception in same_idea(belief)):
        if numbers := numbers_for(item, sentence):
            sizes = set(map(abs, numbers.values()))
            used = [each for each in her_numbers(sentence) if abs(value(each.replace(" ", "_"))) in sizes]
            numbers.pop(THEIR_ANSWER, None)
            yield Offer(item, with_numbers(item, numbers), used)
        yield Offer(item, Remix(), ())
    for each in dict.fromkeys((belief, *same_idea(belief))):
        yield from _on_boards(placings_of(each), ())


def belief_in(example: Example | None, meant: Callable[[], Match]) -> str | None:
    """The engine's, for a problem with their answer. Her words choose only among the beliefs that fit her problem."""
    if not example:
        return meant().belief
    if not example.explained:
        return meant().among(possibilities(read_task(example.problem)).failing)
    fitting = example.explained.beliefs
    return (len(fitting) > 1 and example.spare and meant().among(fitting)) or next(iter(fitting), None)


def offers(sentence: str, example: Example | None, meant: Callable[[], Match]) -> Iterator[Offer]:
    """Her own problem on a board if that can be had, and else the same belief on other numbers."""
    belief = belief_in(example, meant)
    if example and (answer := example.answer or (belief and answer_by(belief, example.problem))):
        yield from _on_boards(placings(example.problem, answer, belief or ""), None)
    # Other numbers would show only half of what it took two beliefs to do.
    if belief and not (example and example.explained and example.explained.together):
        yield from _for_belief(belief, sentence)
