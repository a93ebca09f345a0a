"""What a story calls its numbers, so that the learner can answer in its own nouns and units."""

import re
from itertools import takewhile

from core.diagnose.phrasebook import SKIP, Kind
from core.diagnose.probe import Story
from core.diagnose.reading.filling import Filling
from core.diagnose.reading.tagging import BREAKS, Mention, Tagged
from core.diagnose.reading.words import stem, words

SPEAKERS = {"i": "you", "my": "yours", "mine": "yours", "you": "me", "your": "mine", "yours": "mine"}


def _counted(tagged: Tagged) -> str:
    """The noun of "how many"."""
    found = re.search(r"how many (?:more |fewer )?([a-z]+s|people|children|feet)\b", " ".join(tagged.tokens))
    return found[1] if found and stem(found[1]) not in words("filler") else ""


def _name(tagged: Tagged, clause: list[str]) -> str:
    capitals: dict[str, str] = {each.lower(): each for each in re.findall(r"\b[A-Z][a-z]+", tagged.typed)}
    for word in (each.removesuffix("'s") for each in clause):
        if word in capitals and stem(word) not in words("filler", "leading", "ending"):
            return capitals[word]
    for at, word in enumerate(clause):
        if word in ("a", "an", "the", "my", "your"):
            phrase = takewhile(
                lambda each: (
                    each == "one" or not (each.endswith(("s", "ed")) or stem(each) in words("filler", "ending"))
                ),
                clause[at + 1 : at + 3],
            )
            if noun := " ".join(phrase):
                return f"{ {'my': 'your', 'your': 'my'}.get(word, 'the') } {noun}"
        if word in SPEAKERS:
            return SPEAKERS[word]
    return ""


def _names(tagged: Tagged, numbers: list[Mention]) -> list[str]:
    """From the words before each number, or failing that after each. None, unless each has a name of its own."""

    def clause(start: int, step: int) -> list[str]:
        places = range(start + step, len(tagged.tokens) if step > 0 else -1, step)
        own = takewhile(
            lambda each: each not in BREAKS and not each[-1].isdigit(), (tagged.tokens[at] for at in places)
        )
        return [each for each in own if each[0].isalpha()][::step]

    for side in ([clause(each.first, -1) for each in numbers], [clause(each.last, 1) for each in numbers]):
        if all(names := [_name(tagged, each) for each in side]) and len(set(names)) == len(names):
            return names
    return []


def story_of(kind: Kind, filling: Filling, tagged: Tagged) -> Story:
    numbers = {name: own[0] for name, own in filling.items() if name != SKIP and own[0].type == "number"}
    unit = _counted(tagged) if kind.story else ""
    names = _names(tagged, list(numbers.values())) if kind.claims and len(numbers) > 1 else []
    return Story(
        unit=unit or (numbers[kind.unit].unit if kind.unit in numbers else ""),
        units=tuple((name, each.unit) for name, each in numbers.items() if each.unit),
        nouns=tuple((name, " ".join(each.nouns)) for name, each in numbers.items() if each.nouns),
        names=tuple(zip(numbers, names, strict=False)),
    )
