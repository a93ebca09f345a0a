"""The gallery's cards, and searching them."""

from contextlib import suppress
from functools import cache

from core.catalog.meaning import NoModel
from core.catalog.misconceptions import Misconception, misconceptions
from core.catalog.numbers import plain
from core.create.compiler.page import picture
from core.create.compiler.script import compile_source
from core.create.library import library
from core.create.manipulative import Manipulative
from core.create.matching.cues import cues
from core.create.matching.sentences import match
from core.values import Value


class Card(Value):
    item: Manipulative
    misconception: Misconception
    picture: str


@cache
def cards() -> dict[str, Card]:
    made = (
        Card(
            item=item,
            misconception=misconceptions()[item.misconception],
            picture=picture(item, compile_source(item), item.state(item.predict.at)),
        )
        for item in library().values()
    )
    return {
        card.item.id: card
        for card in sorted(made, key=lambda card: (card.misconception.subject, card.misconception.grades))
    }


def search(words: str = "", subject: str | None = None, grades: str | None = None) -> list[Card]:
    """Cards that hold every word, after the one that fits by meaning."""

    def holds(card: Card) -> bool:
        item = card.item
        text = (
            f"{item.id} {item.title} {item.sentence} {item.standard} {card.misconception.title} "
            f"{' '.join(cues(item.id).phrasings)}"
        )
        return all(word.removesuffix("s") in text.lower() for word in words.lower().split())

    found = [name for name, card in cards().items() if holds(card)]
    with suppress(NoModel):
        if plain(words) and (meant := match(words)).kind == "found":
            found = list(dict.fromkeys([*meant.nearest, *found]))
    chosen = map(cards().__getitem__, found)
    return [
        card
        for card in chosen
        if subject in (None, card.misconception.subject) and grades in (None, card.misconception.grades)
    ]
