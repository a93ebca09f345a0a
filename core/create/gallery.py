"""The gallery's cards, and searching them."""

import re
from contextlib import suppress
from functools import cache

from core.catalog.meaning import NoModel
from core.catalog.misconceptions import Misconception, misconceptions
from core.catalog.standards import codes_under, standard
from core.create.compiler.page import picture
from core.create.compiler.script import compile_source
from core.create.library import library
from core.create.manipulative import Manipulative
from core.create.matching.sentences import match
from core.values import Value

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
ORDINAL = re.compile(rf"\b(?:{'|'.join(ORDINALS)})(?=[ -]grade)")
GRADE = re.compile(
    r"\b(?:(?:grade|(?P<year>year)) ?(?P<first>\d\d?)|(?P<second>\d\d?)(?:st|nd|rd|th)?[ -]grade(?:rs?)?)\b"
)
SUBJECTS = {"mathematics": "mathematics maths", "physics": "physics science"}
NEAR = 0.08


class Card(Value):
    item: Manipulative
    misconception: Misconception
    picture: str

    @property
    def standards(self) -> tuple[str, ...]:
        return self.item.standard, *self.misconception.standards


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


def _grades(card: Card) -> set[int]:
    """Those of its standards, such as `4` or `6-8`."""
    found = set()
    for known in filter(None, map(standard, card.standards)):
        ends = [int(each) for each in re.findall(r"\d+", known.grade.replace("K", "0"))]
        found |= set(range(ends[0], ends[-1] + 1))
    return found


def _holds(card: Card, words: str) -> bool:
    if grade := GRADE.search(words):
        wanted = int(grade["first"] or grade["second"]) - (grade["year"] is not None)
        return wanted in _grades(card) and _holds(card, words.replace(grade[0], " "))
    item, known = card.item, card.misconception
    text = f"{item.id} {item.title} {item.sentence} {known.title} {known.practice} {SUBJECTS[known.subject]}".lower()
    codes = {each.code for each in filter(None, map(standard, card.standards))}
    return all(
        under & codes if (under := codes_under(word)) else word.removesuffix("s") in text for word in words.split()
    )


def search(words: str = "", subject: str | None = None, grades: str | None = None) -> list[Card]:
    """Cards that hold every word, grade and code. Failing that, those that are nearest in meaning."""
    words = ORDINAL.sub(lambda found: str(ORDINALS.index(found[0]) + 1), words.lower())
    found = [name for name, card in cards().items() if _holds(card, words)]
    with suppress(NoModel):
        if (
            not (found or GRADE.search(words) or any(map(codes_under, words.split())))
            and (meant := match(words)).on_subject
        ):
            found = [name for name in meant.nearest if meant.scores[library()[name].misconception] >= NEAR]
    chosen = map(cards().__getitem__, found)
    return [
        card
        for card in chosen
        if subject in (None, card.misconception.subject) and grades in (None, card.misconception.grades)
    ]
