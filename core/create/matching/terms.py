"""The words on which a belief turns. The sentence model barely tells "adds" from "multiplies", or which comes first."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import combinations

from core.catalog.content import BANK, read_yaml

FOLDER = BANK / "matching"
# What follows these is what the students ought to have done.
_OUGHT = (
    r"instead of|rather than|in place of|should(?: have)?|asked (?:for|to)|asks? for|wants|"
    r"forg[eo]t\w*|fails? to|without|never|not|\w+n't|ignor\w+|leaves? out"
)
_PAIRED = re.compile(r" (?:and|or|by|times|with)(?: the| an?)? ")
REACH = 4
"""How many words after one of those it can still govern."""


@cache
def _groups() -> list[dict[str, list[str]]]:
    return read_yaml(FOLDER / "terms.yaml", list[dict[str, list[str]]])


@cache
def _rivals() -> dict[str, list[str]]:
    return {term: [each for each in group if each != term] for group in _groups() for term in group}


@cache
def _pattern() -> re.Pattern[str]:
    ways = sorted(((way, term) for group in _groups() for term, own in group.items() for way in own), key=_longest)
    named = (f"(?P<{term}_{at}>{way.replace('*', '[a-z]*')})" for at, (way, term) in enumerate(ways))
    return re.compile(rf"\b(?:{'|'.join(named)})\b")


def _longest(entry: tuple[str, str]) -> int:
    return -len(entry[0])


def _term(found: re.Match[str]) -> str:
    return str(found.lastgroup).partition("_")[0]


def in_terms(text: str) -> str:
    """With one spelling for each term."""
    return _pattern().sub(_term, text)


def terms_in(text: str) -> set[str]:
    return set(map(_term, _pattern().finditer(text)))


def signed_terms(text: str) -> list[str]:
    """In order, with "!" before each that the students leave undone."""
    terms, reach = [], 0
    for word in re.findall(r"[\w']+|[!,;:]", re.sub(rf"\b(?:{_OUGHT})\b", "!", in_terms(text.replace("!", ",")))):
        if word in _rivals():
            terms.append("!" * (reach > 0) + word)
        reach = REACH if word == "!" else 0 if word in _rivals() or word in (",", ";", ":", "when") else reach - 1
    return terms


def turned(text: str) -> Iterator[str]:
    """Sentences that look the same and state something else: a term for its opposite, or two rivals exchanged."""
    found = list(_pattern().finditer(text))
    for each in found:
        if len(rivals := _rivals()[_term(each)]) == 1 and rivals[0] not in map(_term, found):
            yield text[: each.start()] + rivals[0] + text[each.end() :]
    for a, b in combinations(found, 2):
        if _term(b) in _rivals()[_term(a)] and not _PAIRED.fullmatch(text, a.end(), b.start()):
            yield text[: a.start()] + b[0] + text[a.end() : b.start()] + a[0] + text[b.end() :]
