"""A follow-up is the question before it, with some of its slots replaced."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from core.catalog.numbers import numbers_in, plain
from core.diagnose.asked import Asked
from core.diagnose.phrasebook import WRITTEN, Slot, talk
from core.diagnose.probe import Probe
from core.diagnose.reading.filling import takes
from core.diagnose.reading.tagging import Mention, Tagged
from core.diagnose.reading.words import stems, words

FIGURE = re.compile(r"(?<![\w.])(?:(?<![\w)] )(?<![\w)])[−-])?(?:\d+ \d+/\d+|\d+/\d+|\d+(?:\.\d+)?)%?")
POSITIONS = {"first": 0, "1st": 0, "start": 0, "second": 1, "2nd": 1, "third": 2, "3rd": 2, "last": -1}


@dataclass(frozen=True)
class Place:
    """Somewhere that a new value can go: a slot, or one number inside it."""

    name: str
    slot: Slot
    value: str
    span: tuple[int, int]
    cues: frozenset[str]


def _places(before: Asked) -> Iterator[Place]:
    nouns, units = dict(before.probe.story.nouns), dict(before.probe.story.units)
    for name, slot in before.declared.slots.items():
        text, cues = before[name], frozenset(stems(" ".join([*slot.cues, nouns.get(name, ""), units.get(name, "")])))
        yield Place(name, slot, text, (0, len(text)), cues)
        if slot.type in WRITTEN and not FIGURE.fullmatch(text):
            for each in FIGURE.finditer(text):
                sign = text[: each.start()].rstrip("( ")[-1:]
                own = cues | {"by" if sign in "×÷" else "with"} if sign else cues | {"to", "from"}
                yield Place(name, Slot(type="number"), each[0], each.span(), own)


def _fits(place: Place, mention: Mention) -> bool:
    if mention.type not in ("number", "percent"):
        return takes(place.slot, mention)
    if place.slot.type in talk().units:
        return place.slot.type == mention.measures or bool(place.value and not mention.unit)
    return takes(place.slot, mention) and bool(FIGURE.fullmatch(place.value))


def _holds(place: Place, mention: Mention) -> bool:
    return _fits(place, mention) and place.value.replace("-", "−") in (mention.value, f"{mention.value} {mention.unit}")


def _likeliest(places: Sequence[Place], mention: Mention, tagged: Tagged) -> Place:
    around = {*tagged.before(mention, 6), *mention.nouns, *stems(mention.unit), *stems(mention.value)}
    named = [POSITIONS[each] for each in tagged.outside(tagged.mentions) if each in POSITIONS]
    if named and named[0] < len(places):
        return places[named[0]]

    def likeness(place: Place) -> tuple[int, int]:
        form = sum((sign in place.value) == (sign in mention.value) for sign in "/.%−")
        return len(around & {*place.cues, *stems(place.value)}), form

    return max(reversed(places), key=likeness)


def _changes(tagged: Tagged, places: list[Place], new: list[Mention]) -> dict[Place, Mention] | None:
    changes: dict[Place, Mention] = {}
    swapping = bool(words("swapping") & set(tagged.stems))
    for old in (each for each in tagged.mentions if each.negated or (swapping and each in new)):
        held = [each for each in places if _holds(each, old)]
        fresh = [each for each in new if held and _fits(held[0], each) and not any(_holds(p, each) for p in places)]
        if fresh:
            changes[held[-1]] = fresh[0]
            new = [each for each in new if each not in (old, fresh[0])]
    for mention in new:
        fitting = [each for each in places if _fits(each, mention)]
        fellows = [each for each in new if any(_fits(place, each) for place in fitting)]
        if not (free := [each for each in fitting if each not in changes]):
            return None
        given = [each for each in fitting if each.value]
        all_new = len(fellows) > 1 and len(fellows) in (len(given), len(fitting))
        cued = [each for each in free if each.cues & set(mention.nouns)]
        changes[(cued if len(cued) == 1 else free)[0] if all_new else _likeliest(free, mention, tagged)] = mention
    return changes


def _changed(before: Asked, changes: dict[Place, str]) -> Probe:
    values = before.probe.values
    for name, slot in before.declared.slots.items():
        if any(place.name == slot.near and place.value != text for place, text in changes.items()):
            values.pop(name, None)
    for place in sorted(changes, key=lambda each: each.span, reverse=True):
        text, (start, end) = values.get(place.name, ""), place.span
        bracket = changes[place].startswith("−") and re.search("[+−×÷] $", text[:start])
        new = changes[place].replace("−", "-") if before.declared.slots[place.name].type == "code" else changes[place]
        values[place.name] = text[:start] + (f"({new})" if bracket else new) + text[end:]
    slots = tuple((name, values[name]) for name in before.declared.slots if values.get(name))
    return before.probe.model_copy(update={"slots": slots})


def follow_up(tagged: Tagged, before: Asked, wording: str, familiar: Collection[str] = ()) -> Probe | None:
    """Every word must be a small one, or be in the last question, or be `familiar`."""
    places = list(_places(before))
    used = [each for each in tagged.mentions if each.role != "choice" or any(_fits(p, each) for p in places)]
    said = set(tagged.outside(used))
    known = {*words("filler", "leading", "following", "swapping", "between"), *POSITIONS, *stems(wording), *familiar}
    known |= {cue for each in places for cue in each.cues}
    numbers = [each for each in places if FIGURE.fullmatch(each.value)]
    if said & words("reversing") and said <= known | words("reversing") and not used and len(numbers) == 2:
        return _changed(before, {numbers[0]: numbers[1].value, numbers[1]: numbers[0].value})
    new = [each for each in used if not each.negated]
    changes = _changes(tagged, places, new) or _changes(tagged, places, [each for each in new if not each.weak])
    if not changes or not said <= known or ("not" in said and len(new) == len(used)):
        return None
    if any(a.name == b.name and a.span[0] < b.span[1] and b.span[0] < a.span[1] for a, b in combinations(changes, 2)):
        return None
    units = dict(before.probe.story.units)
    if any(
        each.unit and units.get(place.name, each.unit) != each.unit
        for place, each in changes.items()
        if place.slot.type in WRITTEN
    ):
        return None

    def text(place: Place, mention: Mention) -> str:
        measured = place.slot.type in talk().units
        return f"{mention.value} {mention.unit or place.value.split()[-1]}" if measured else mention.value

    return _changed(before, {place: text(place, mention) for place, mention in changes.items()})


def numbers_of(text: str) -> set[str]:
    return {each.lstrip("-") for each in numbers_in(plain(text))}
