"""Finding the belief that a teacher's sentence states, or finding that it is not clear."""

import re
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from fractions import Fraction
from functools import cache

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
SURE = 0.25
AHEAD = 0.1
"""How far a belief must lead every other, and every topic that the catalog lacks."""
AMONG_FEW = 0.08
"""Enough among only the beliefs that get her own problem wrong."""
OFF_SUBJECT = 0.25
NEAREST = 3
NOT_COVERED, OUT_OF_SCOPE = "not covered", "out of scope"


class Match(Value):
    belief: str | None
    """None unless it is sure."""
    on_subject: bool
    scores: dict[str, float]

    @property
    def nearest(self) -> tuple[str, ...]:
        """Items in the library, by their beliefs and their beliefs' topics."""
        by_topic = defaultdict[str, float](float)
        for belief, score in self.scores.items():
            by_topic[misconceptions()[belief].practice] += max(score, 0)

        def nearness(name: str) -> float:
            known = misconceptions()[library()[name].misconception]
            return self.scores[known.id] + (by_topic[known.practice] / 3 if known.practice else 0)

        return tuple(sorted(library(), key=nearness, reverse=True)[:NEAREST])

    def among(self, beliefs: Collection[str]) -> str | None:
        best, *rest = sorted(beliefs, key=self.scores.__getitem__, reverse=True) or [""]
        leads = best and self.scores[best] >= max([AMONG_FEW, *(self.scores[each] + AMONG_FEW for each in rest)])
        return best if leads and self.belief in (None, best) else None


def _phrasings() -> dict[str, list[str]]:
    """Each belief's, then those of topics that the catalog lacks, which compete with the beliefs."""
    own = {
        name: [each.title, each.belief, *filter(None, [each.says]), *each.phrasings]
        for name, each in misconceptions().items()
        if each.subject != "python"
    }
    for item in library().values():
        own[item.misconception] += [item.sentence, *cues(item.id).phrasings]
    return own | read_yaml(BANK / "topics.yaml", dict[str, list[str]])


@cache
def _classifier() -> Classifier[str]:
    return Classifier([[(name, sample(plain(each))) for name, own in _phrasings().items() for each in own]], words=0.3)


def match(sentence: str) -> Match:
    scores = _classifier().scores(sample(plain(sentence)))
    best, second = sorted(scores, key=scores.__getitem__, reverse=True)[:2]
    sure = best not in (NOT_COVERED, OUT_OF_SCOPE) and scores[best] >= max(SURE, scores[second] + AHEAD)
    off_subject = best == OUT_OF_SCOPE and scores[best] >= max(OFF_SUBJECT, scores[second] + AHEAD)
    beliefs = {name: score for name, score in scores.items() if name in misconceptions()}
    return Match(belief=best if sure else None, on_subject=not off_subject, scores=beliefs)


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
