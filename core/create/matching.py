"""Finding the library item that a teacher's sentence asks for, or finding that there is none."""

import re
from contextlib import suppress
from fractions import Fraction
from functools import cache
from hashlib import sha256
from math import hypot, log
from pathlib import Path
from typing import Literal
from uuid import uuid4

import numpy as np
from numpy.typing import NDArray

from core.catalog.content import BANK, read_yaml
from core.catalog.meaning import MODEL, _matrix, _vector
from core.catalog.misconceptions import misconceptions
from core.catalog.numbers import NUMBER, plain, value
from core.create.library import library
from core.create.manipulative import Manipulative
from core.settings import settings
from core.values import Value

# Tuned by cross-validation on the bank and on model-written sentences: benchmarks/data/sentences-development.yaml.
SHARPNESS = 2.0
WORDS = 0.3
"""How much shared words count beside meaning."""
RIDGE = 0.1
UNMET = 0.25
"""What an item loses for each of its `needs` that the sentence lacks."""
FITS = 0.12
RIVAL = 0.75
"""An item needs this share of the score of any other, and of "not covered", which has many times its phrasings."""
ON_SUBJECT = 0.15
NEAREST = 3

Array = NDArray[np.float32]

_CHATTER = re.compile(
    r"\b(?:an?|the|my|our|your?|i|we|he|she|it|they|them|their|his|her|me|us|is|are|was|were|be|been|am|do|does|did"
    r"|have|has|had|will|would|could|can|should|to|of|for|that|this|these|those|and|or|but|so|as|if|when|then|there"
    r"|just|really|still|all|very|with|about|on|in|at|by|who|what|how|why|students?|pupils?|kids?|class|children"
    r"|thinks?|believes?|says?|said|tells?|told|wrote|write|want|like|love|need|something|make|show|let|see|help"
    r"|please|get|got|keep|sure|insists?|convinced|reckon|according)(?:'\w+)?\b(?!')|[,;?!\"]|[.:](?!\d)"
)
_VARIABLE = re.compile(r"(?<![a-z'])[b-z](?![a-z])")
_YEAR_GROUP = re.compile(
    r"\b(?:years?|grades?|period|algebra|key stage) \d+(?:s|\b)(?![./]\d)"
    r"|\b\d+(?:st|nd|rd|th)?[ -](?:grade|year.old)\w*"
)


class Match(Value):
    kind: Literal["found", "not covered", "out of scope"]
    nearest: tuple[str, ...]


@cache
def _phrasings() -> dict[str, list[str]]:
    """Each item's, then those of topics that the library lacks, which compete with the items."""
    own = {
        name: [item.sentence, misconceptions()[item.misconception].belief, *item.matching.phrasings]
        for name, item in library().items()
    }
    return {
        name: list(map(plain, texts))
        for name, texts in (own | read_yaml(BANK / "topics.yaml", dict[str, list[str]])).items()
    }


def _gist(text: str) -> str:
    """Without the words that any teacher's sentence has, and with all numbers alike."""
    return " ".join(re.sub(r"\d+", "3", _CHATTER.sub(" ", _YEAR_GROUP.sub(" ", text))).split()) or text


def _stems(gist: str) -> set[str]:
    """The start of each word, the shape of each number, and each sign alone and between its neighbours."""
    stems = [word[:5] for word in re.findall(r"-?3(?:[/.]3)?|[a-z]+|[^\s\w]", _VARIABLE.sub("x", gist))]
    return {
        *stems,
        *(" ".join(stems[at - 1 : at + 2]) for at in range(1, len(stems) - 1) if stems[at] in "+-×÷=<>^():%"),
    }


class _Classifier:
    """Kernel ridge regression from the phrasings to their topics: about 1 for a text's own topic, and 0 for others."""

    def __init__(self, phrasings: dict[str, list[str]]) -> None:
        self.topics = list(phrasings)
        texts = [text for own in phrasings.values() for text in own]
        gists = list(map(_gist, texts))
        self.typed, self.gists = _matrix(tuple(texts)), _matrix(tuple(gists))
        stems = list(map(_stems, gists))
        self.holders: dict[str, list[int]] = {}
        for row, own in enumerate(stems):
            for stem in own:
                self.holders.setdefault(stem, []).append(row)
        self.rarity = {stem: log(len(texts) / len(rows)) for stem, rows in self.holders.items()}
        self.lengths = np.array(list(map(self._length, stems)), np.float32)

        key = sha256(repr((MODEL, phrasings)).encode() + Path(__file__).read_bytes()).hexdigest()[:32]
        path = settings().cache_dir / "vectors" / f"{key}.npy"
        if not path.exists():
            kernel = self._likeness(self.typed, self.gists, stems)
            kernel[np.diag_indices_from(kernel)] += RIDGE
            wanted = np.eye(len(phrasings), dtype=np.float32).repeat(list(map(len, phrasings.values())), axis=0)
            np.save(draft := path.with_stem(uuid4().hex), np.linalg.solve(kernel, wanted))
            draft.replace(path)
        self.weights: Array = np.load(path)

    def _length(self, stems: set[str]) -> float:
        return hypot(*(self.rarity.get(stem, log(len(self.typed))) for stem in stems)) or 1

    def _likeness(self, typed: Array, gists: Array, stems: list[set[str]]) -> Array:
        """Of each text to each phrasing: in meaning, as typed and in gist, and in the rare words that they share."""
        likeness: Array = np.exp(SHARPNESS * ((typed @ self.typed.T + gists @ self.gists.T) / 2 - 1))
        for row, own in zip(likeness, stems, strict=True):
            scale = WORDS / self._length(own)
            for stem in own & self.holders.keys():
                row[self.holders[stem]] += scale * self.rarity[stem] ** 2 / self.lengths[self.holders[stem]]
        return likeness

    def scores(self, text: str) -> dict[str, float]:
        gist = _gist(text)
        (likeness,) = self._likeness(_vector(text)[None], _vector(gist)[None], [_stems(gist)])
        return dict(zip(self.topics, map(float, likeness @ self.weights), strict=True))


@cache
def _classifier() -> _Classifier:
    return _Classifier(_phrasings())


def match(sentence: str) -> Match:
    text = plain(sentence)
    score = _classifier().scores(text)
    fit = {
        name: score[name] - UNMET * sum(not re.search(need, text) for need in item.matching.needs)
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
    text = _YEAR_GROUP.sub("class", plain(sentence))
    numbers: dict[str, Fraction] = {}
    for pattern in item.matching.numbers:
        found = re.search(re.sub(r"\{([a-z]\w*)\}", lambda name: f"(?P<{name[1]}>{NUMBER})", pattern), text)
        if found and numbers.keys().isdisjoint(found.groupdict()):
            with suppress(ZeroDivisionError):
                numbers |= {name: value(number) for name, number in found.groupdict().items() if number}
    return numbers
