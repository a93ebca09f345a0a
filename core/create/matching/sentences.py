"""Finding the library item that a teacher's sentence asks for, or finding that there is none."""

import re
from contextlib import suppress
from fractions import Fraction
from functools import cache
from typing import Literal

from core.catalog.classifier import Classifier
from core.catalog.content import BANK, read_yaml
from core.catalog.misconceptions import misconceptions
from core.catalog.numbers import NUMBER, plain, value
from core.create.library import library
from core.create.manipulative import Manipulative
from core.create.matching.cues import cues
from core.create.matching.gist import YEAR_GROUP, sample
from core.values import Value

# Tuned on benchmarks/data/sentences-development.yaml.
UNMET = 0.25
"""What an item loses for each of its `needs` that the sentence lacks."""
FITS = 0.12
RIVAL = 0.75
"""An item needs this share of the score of any other, and of "not covered", which has many times its phrasings."""
ON_SUBJECT = 0.15
NEAREST = 3


class Match(Value):
    kind: Literal["found", "not covered", "out of scope"]
    nearest: tuple[str, ...]


@cache
def _phrasings() -> dict[str, list[str]]:
    """Each item's, then those of topics that the library lacks, which compete with the items."""
    own = {
        name: [item.sentence, misconceptions()[item.misconception].belief, *cues(item.id).phrasings]
        for name, item in library().items()
    }
    return {
        name: list(map(plain, texts))
        for name, texts in (own | read_yaml(BANK / "topics.yaml", dict[str, list[str]])).items()
    }


@cache
def _classifier() -> Classifier[str]:
    return Classifier([[(topic, sample(each)) for topic, own in _phrasings().items() for each in own]], words=0.3)


def match(sentence: str) -> Match:
    text = plain(sentence)
    score = _classifier().scores(sample(text))
    fit = {
        name: score[name] - UNMET * sum(not re.search(need, text) for need in cues(item.id).needs)
        for name, item in library().items()
    }
    best = max(fit, key=fit.__getitem__)
    nearest = sorted(library(), key=lambda name: -score[name])[:NEAREST]
    bar = max(FITS, RIVAL * score["not covered"], score["out of scope"])
    if fit[best] >= bar and score[best] >= RIVAL * score[nearest[0]]:
        return Match(kind="found", nearest=(best,))
    on_subject = max(score[nearest[0]], score["not covered"]) >= max(ON_SUBJECT, score["out of scope"])
    return Match(kind="not covered" if on_subject else "out of scope", nearest=tuple(nearest))


def numbers_for(item: Manipulative, sentence: str) -> dict[str, Fraction]:
    """A later pattern counts only if it is wholly about controls that still have no number."""
    text = YEAR_GROUP.sub("class", plain(sentence))
    numbers: dict[str, Fraction] = {}
    for pattern in cues(item.id).numbers:
        found = re.search(re.sub(r"\{([a-z]\w*)\}", lambda name: f"(?P<{name[1]}>{NUMBER})", pattern), text)
        if found and numbers.keys().isdisjoint(found.groupdict()):
            with suppress(ZeroDivisionError):
                numbers |= {name: value(number) for name, number in found.groupdict().items() if number}
    return numbers
