"""Scoring a teacher's sentence against topics, each known by its phrasings."""

import re
from math import hypot, log
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from core.catalog.meaning import kept_on_disk, matrix_of, vector_of

# Tuned by cross-validation on the bank.
SHARPNESS = 2.0
WORDS = 0.3
"""How much shared words count beside meaning."""
RIDGE = 0.1

Array = NDArray[np.float32]

_CHATTER = re.compile(
    r"\b(?:an?|the|my|our|your?|i|we|he|she|it|they|them|their|his|her|me|us|is|are|was|were|be|been|am|do|does|did"
    r"|have|has|had|will|would|could|can|should|to|of|for|that|this|these|those|and|or|but|so|as|if|when|then|there"
    r"|just|really|still|all|very|with|about|on|in|at|by|who|what|how|why|students?|pupils?|kids?|class|children"
    r"|thinks?|believes?|says?|said|tells?|told|wrote|write|want|like|love|need|something|make|show|let|see|help"
    r"|please|get|got|keep|sure|insists?|convinced|reckon|according)(?:'\w+)?\b(?!')|[,;?!\"]|[.:](?!\d)"
)
_VARIABLE = re.compile(r"(?<![a-z'])[b-z](?![a-z])")
YEAR_GROUP = re.compile(
    r"\b(?:years?|grades?|period|algebra|key stage) \d+(?:s|\b)(?![./]\d)"
    r"|\b\d+(?:st|nd|rd|th)?[ -](?:grade|year.old)\w*"
)


def _gist(text: str) -> str:
    """Without the words that any teacher's sentence has, and with all numbers alike."""
    return " ".join(re.sub(r"\d+", "3", _CHATTER.sub(" ", YEAR_GROUP.sub(" ", text))).split()) or text


def _stems(gist: str) -> set[str]:
    """The start of each word, the shape of each number, and each sign alone and between its neighbours."""
    stems = [word[:5] for word in re.findall(r"-?3(?:[/.]3)?|[a-z]+|[^\s\w]", _VARIABLE.sub("x", gist))]
    return {
        *stems,
        *(" ".join(stems[at - 1 : at + 2]) for at in range(1, len(stems) - 1) if stems[at] in "+-×÷=<>^():%"),
    }


class Classifier:
    """Kernel ridge regression from the phrasings to their topics: about 1 for a text's own topic, and 0 for others."""

    def __init__(self, phrasings: dict[str, list[str]]) -> None:
        self.topics = list(phrasings)
        texts = [text for own in phrasings.values() for text in own]
        gists = list(map(_gist, texts))
        self.typed, self.gists = matrix_of(tuple(texts)), matrix_of(tuple(gists))
        stems = list(map(_stems, gists))
        self.holders: dict[str, list[int]] = {}
        for row, own in enumerate(stems):
            for stem in own:
                self.holders.setdefault(stem, []).append(row)
        self.rarity = {stem: log(len(texts) / len(rows)) for stem, rows in self.holders.items()}
        self.lengths = np.array(list(map(self._length, stems)), np.float32)

        def fitted() -> Array:
            kernel = self._likeness(self.typed, self.gists, stems)
            kernel[np.diag_indices_from(kernel)] += RIDGE
            wanted = np.eye(len(phrasings), dtype=np.float32).repeat(list(map(len, phrasings.values())), axis=0)
            return np.asarray(np.linalg.solve(kernel, wanted), np.float32)

        self.weights = kept_on_disk((phrasings, Path(__file__).read_bytes()), fitted)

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
        (likeness,) = self._likeness(vector_of(text)[None], vector_of(gist)[None], [_stems(gist)])
        return dict(zip(self.topics, map(float, likeness @ self.weights), strict=True))
