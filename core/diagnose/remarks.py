"""Why, are you sure, and tell me the answer, matched by meaning where the patterns in `intents` miss."""

import re
from functools import cache
from pathlib import Path
from typing import Literal

from core.catalog.content import read_yaml
from core.catalog.meaning import closeness
from core.catalog.numbers import NUMBER, plain

Remark = Literal["why", "pushback", "boundary", "other"]

NEAR = 0.62
LINKING = """ok okay so and but hmm well right good great nice interesting please thanks oh um now then really just
quite actually exactly can could would will do does did i me my you your it its that this those these they them the a an
of to in on at for with from about is are was were be been has had not no yes one there here by if as up out like maybe
little bit answer result come came got get mean we us our s t m d ve ll re"""


@cache
def _known() -> tuple[tuple[Remark, str], ...]:
    listed = read_yaml(Path(__file__).with_suffix(".yaml"), dict[Remark, list[str]])
    return tuple((kind, plain(each)) for kind, phrasings in listed.items() for each in phrasings)


def _stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[a-z]+", text)}


def phrasings() -> list[str]:
    return [phrasing for _, phrasing in _known()]


@cache
def _ordinary() -> set[str]:
    return _stems(" ".join([LINKING, *phrasings()]))


def remark(text: str, said: str, topic: str) -> tuple[Remark, float]:
    """What kind of remark `text` is, and how nearly. `said` is the last exchange, and `topic` the scenario's words."""
    text = re.sub(NUMBER, "that", text)
    last = re.split(r"(?<=[.!?]) ", text)[-1]
    scores = [max(pair) for pair in zip(*(closeness(each, phrasings()) for each in {text, last}), strict=True)]
    score, (kind, _) = max(zip(scores, _known(), strict=True))
    # "Why does ice float?" is near to "Why does that happen?", but brings a subject of its own.
    new = _stems(text) - _ordinary() - _stems(said)
    own_subject = kind != "boundary" and (len(new) > 1 or bool(new & _stems(topic)) or (new and score < NEAR + 0.1))
    return ("other", 0.0) if score < NEAR or own_subject else (kind, score)
