"""Finding the library item that a teacher's sentence asks for, or finding that there is none."""

import re
from contextlib import suppress
from fractions import Fraction
from functools import cache
from typing import Literal

from core.catalog.content import BANK, read_yaml
from core.catalog.meaning import closeness
from core.catalog.misconceptions import misconceptions
from core.catalog.numbers import NUMBER, plain, value
from core.create.library import library
from core.create.manipulative import Manipulative
from core.values import Value

# Tuned on benchmarks/data/sentences-development.yaml.
FITS = 0.5
ON_SUBJECT = 0.3
NEAREST = 3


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


def scores(text: str) -> dict[str, float]:
    """Mostly the nearest phrasing; the next nearest keep one lucky word from deciding."""
    each = iter(closeness(text, [phrasing for texts in _phrasings().values() for phrasing in texts]))
    ranked = {name: sorted((next(each) for _ in texts), reverse=True) for name, texts in _phrasings().items()}
    return {
        name: 0.7 * top[0] + 0.3 * sum(top[1:3]) / 2 if name in library() and len(top) > 2 else top[0]
        for name, top in ranked.items()
    }


def match(sentence: str) -> Match:
    text = plain(sentence)
    score = scores(text)
    ranked = sorted(library(), key=lambda name: -score[name])
    fitting = [name for name in ranked if all(re.search(need, text) for need in library()[name].matching.needs)]
    if fitting and score[fitting[0]] >= max(FITS, score["not covered"], score["out of scope"]):
        return Match(kind="found", nearest=tuple(fitting[:1]))
    on_subject = max(score[ranked[0]], score["not covered"]) >= max(ON_SUBJECT, score["out of scope"])
    return Match(kind="not covered" if on_subject else "out of scope", nearest=tuple(ranked[:NEAREST]))


def numbers_for(item: Manipulative, sentence: str) -> dict[str, Fraction]:
    text = plain(sentence)
    for pattern in item.matching.numbers:
        if found := re.search(re.sub(r"\{([a-z]\w*)\}", lambda name: f"(?P<{name[1]}>{NUMBER})", pattern), text):
            with suppress(ZeroDivisionError):
                return {name: value(number) for name, number in found.groupdict().items() if number}
    return {}
