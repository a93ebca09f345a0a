"""All the wordings that a scenario knows, tagged once, and the classifier that is fitted to them."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from core.catalog.classifier import Classifier
from core.diagnose.phrasebook import Phrasebook, talk
from core.diagnose.probe import IDEA
from core.diagnose.reading.features import sample
from core.diagnose.reading.tagging import Mention, Tagged, Tagger
from core.diagnose.scenario import Scenario, Script

WORDS = 0.4
"""How much shared words count beside meaning."""
REMARK = "remark"


class Label(NamedTuple):
    kind: str
    variant: str
    """The order of a kind's slots, an idea's number, or which remark."""


UNREAD, DRAW = Label(REMARK, "unread"), Label(REMARK, "draw")


def _wordings(book: Phrasebook, whole: Phrasebook) -> Iterator[tuple[Label, str]]:
    """Without those that use a sign which another book sets apart, since they would now mean something else."""
    kinds = ((name, kind) for name, kind in book.kinds.items() if whole.kinds[name] is kind)
    given = [(Label(name, order), each) for name, kind in kinds for order, own in kind.wordings.items() for each in own]
    given += [
        (Label(name, order), each) for name, more in book.more.items() for order, own in more.items() for each in own
    ]
    given += [(UNREAD, each) for each in book.unread]
    taken = set() if book.apart or isinstance(book, Script) else set(whole.apart)
    return (pair for pair in given if not taken & set(pair[1]))


def exactly(tagged: Tagged) -> tuple[str, ...]:
    return tuple(each for each in tagged.tokens if each not in ".,?!")


class Examples:
    def __init__(self, scenario: Scenario) -> None:
        self.book, self.tagger = scenario.book, Tagger(scenario.book)
        ideas = enumerate(scenario.script.ideas if scenario.shipped else ())
        groups = [
            [(Label(REMARK, name), each) for name, own in talk().remarks.items() for each in own],
            *(list(_wordings(each, self.book)) for each in scenario.books),
            [(Label(IDEA, str(at)), each) for at, idea in ideas for each in (idea.ask, *idea.phrasings)],
        ]
        self.groups = [[(label, self.tagger.tag(text)) for label, text in group] for group in groups]
        self.exact = {exactly(tagged): label for group in self.groups for label, tagged in group}
        for group in self.groups[1:-2]:  # A shared wording gives way to the same one in a later book.
            own = {exactly(tagged): label for label, tagged in group}
            group[:] = [pair for pair in group if self.exact[exactly(pair[1])] == own[exactly(pair[1])]]
        self.words: dict[str, set[str]] = {}
        self.mentions: dict[Label, list[Mention]] = {}
        for label, tagged in (pair for group in self.groups for pair in group):
            key = label.variant if label.kind in (REMARK, IDEA) else label.kind
            self.words.setdefault(key, set()).update(tagged.outside(tagged.binding))
            self.mentions.setdefault(label, []).extend(tagged.binding)
        self.known = {each for key, own in self.words.items() if key != UNREAD.variant for each in own}
        named = (
            name
            for lexicon in self.book.lexicons.values()
            for each in lexicon.entries
            for name in (each.name, *each.also)
        )
        texts = [*named, *talk().words.values(), *(text for group in groups for _, text in group)]
        texts += (idea.ask for idea in scenario.script.ideas)
        self.spellings = frozenset(re.findall(r"[a-z]{3,}", " ".join(texts).lower()))

    def words_of(self, label: Label) -> set[str]:
        return self.words.get(label.variant if label.kind in (REMARK, IDEA) else label.kind, set())

    @cached_property
    def classifier(self) -> Classifier[Label]:
        return Classifier([[(label, sample(each, self.book)) for label, each in group] for group in self.groups], WORDS)


examples = lru_cache(maxsize=64)(Examples)
