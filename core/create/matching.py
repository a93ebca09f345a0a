"""Finding the library item that a teacher's sentence asks for, or finding that there is none."""

import re
from contextlib import suppress
from fractions import Fraction
from functools import cache, lru_cache
from itertools import islice
from statistics import fmean
from typing import Literal

from core.catalog.content import BANK, read_yaml
from core.catalog.meaning import closeness
from core.catalog.misconceptions import misconceptions
from core.catalog.numbers import NUMBER, plain, value
from core.create.library import library
from core.create.manipulative import Manipulative
from core.values import Value

# Tuned on benchmarks/data/sentences-development.yaml and other model-written sentences.
FITS = 0.36
ON_SUBJECT = 0.36
BEHIND = 0.15
"""How far an item may trail a nearer one whose `needs` the sentence lacks."""
NEAREST = 3

_CHATTER = re.compile(
    r"\b(?:an?|the|my|our|your?|i|we|he|she|it|they|them|their|his|her|me|us|is|are|was|were|be|been|am|do|does|did"
    r"|have|has|had|will|would|could|can|should|to|of|for|that|this|these|those|and|or|but|so|as|if|when|then|there"
    r"|just|really|still|all|very|with|about|on|in|at|by|who|what|how|why|students?|pupils?|kids?|class|children"
    r"|thinks?|believes?|says?|said|tells?|told|wrote|write|want|like|love|need|something|make|show|let|see|help"
    r"|please|get|got|keep|sure|insists?|convinced|reckon|according)(?:'\w+)?\b(?!')|[,;?!\"]|[.:](?!\d)"
)
_YEAR_GROUP = re.compile(
    r"\b(?:years?|grades?|period|algebra|key stage) \d+(?:s|\b)(?![./]\d)"
    r"|\b\d+(?:st|nd|rd|th)?[ -](?:grade|year.old)\w*"
)


class Match(Value):
    kind: Literal["found", "not covered", "out of scope"]
    nearest: tuple[str, ...]


@cache
def _phrasings() -> dict[str, list[str]]:
    """Each item's, then those of topics that the library lacks: being nearer to one of these means no match."""
    own = {
        name: [item.sentence, misconceptions()[item.misconception].belief, *item.matching.phrasings]
        for name, item in library().items()
    }
    return {
        name: list(map(plain, texts))
        for name, texts in (own | read_yaml(BANK / "topics.yaml", dict[str, list[str]])).items()
    }


@lru_cache(maxsize=4096)
def _gist(text: str) -> str:
    """Without the words that any teacher's sentence has, and with all numbers alike."""
    return " ".join(re.sub(r"\d+", "3", _CHATTER.sub(" ", _YEAR_GROUP.sub(" ", text))).split()) or text


def scores(text: str) -> dict[str, float]:
    """Mostly the nearest phrasing, as typed and in gist; the next nearest keep one lucky word from deciding."""
    phrasings = [phrasing for texts in _phrasings().values() for phrasing in texts]
    pairs = zip(closeness(text, phrasings), closeness(_gist(text), list(map(_gist, phrasings))), strict=True)
    each = map(fmean, pairs)
    ranked = {name: sorted(islice(each, len(texts)), reverse=True) for name, texts in _phrasings().items()}
    return {
        name: 0.7 * top[0] + 0.3 * fmean(top[1:3] or top) if name in library() else top[0]
        for name, top in ranked.items()
    }


def match(sentence: str) -> Match:
    text = plain(sentence)
    score = scores(text)
    ranked = sorted(library(), key=lambda name: -score[name])
    bar = max(FITS, score[ranked[0]] - BEHIND, score["not covered"], score["out of scope"])
    for name in ranked:
        if score[name] >= bar and all(re.search(need, text) for need in library()[name].matching.needs):
            return Match(kind="found", nearest=(name,))
    on_subject = max(score[ranked[0]], score["not covered"]) >= max(ON_SUBJECT, score["out of scope"])
    return Match(kind="not covered" if on_subject else "out of scope", nearest=tuple(ranked[:NEAREST]))


def numbers_for(item: Manipulative, sentence: str) -> dict[str, Fraction]:
    """A later pattern counts only if it is wholly about controls that still have no number."""
    text = _YEAR_GROUP.sub("class", plain(sentence))
    numbers: dict[str, Fraction] = {}
    for pattern in item.matching.numbers:
        found = re.search(re.sub(r"\{([a-z]\w*)\}", lambda name: f"(?P<{name[1]}>{NUMBER})", pattern), text)
        if found and numbers.keys().isdisjoint(found.groupdict()):
            with suppress(ZeroDivisionError):
                numbers |= {name: value(number) for name, number in found.groupdict().items() if number}
    return numbers
