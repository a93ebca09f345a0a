"""A follow-up is the question before it, with some of its slots replaced."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise

from core.catalog.numbers import numbers_in, plain
from core.diagnose.asked import Asked
from core.diagnose.phrasebook import WRITTEN, Slot, talk
from core.diagnose.probe import Probe, Story
from core.diagnose.reading.filling import rearranged, takes
from core.diagnose.reading.tagging import Mention, Tagged
from core.diagnose.reading.words import stems, words

FIGURE = re.compile(r"(?<![\w.])(?:(?<![\w)] )(?<![\w)])[−-])?(?:\d+ \d+/\d+|\d+/\d+|\d+(?:\.\d+)?)%?")
POSITIONS = {"first": 0, "1st": 0, "start": 0, "second": 1, "2nd": 1, "third": 2, "3rd": 2, "fourth": 3, "last": -1}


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
        for each in re.finditer(r"(?<=\()[^()]+ [+−] [^()]+(?=\))", text) if slot.type == "problem" else ():
            yield Place(name, Slot(type="problem"), each[0], each.span(), frozenset(stems("bracket inside")))
        yield Place(name, slot, text, (0, len(text)), cues)
        if slot.type in WRITTEN and not FIGURE.fullmatch(text):
            for each in FIGURE.finditer(text):
                sign = text[: each.start()].rstrip("( ")[-1:]
                own = cues | {"by" if sign in "×÷" else "with"} if sign else cues | {"to", "from"}
                own |= {"power", "expon", "index"} if sign == "^" else set()
                yield Place(name, Slot(type="number"), each[0], each.span(), own)


def _fits(place: Place, mention: Mention) -> bool:
    if mention.type not in ("number", "percent"):
        return takes(place.slot, mention) and mention.type != "code"  # A new program makes a new question.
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

    def likeness(place: Place) -> tuple[int, int, bool]:
        form = sum((sign in place.value) == (sign in mention.value) for sign in "/.%−")
        return len(around & {*place.cues, *stems(place.value)}), form, "power" not in place.cues

    return max(reversed(places), key=likeness)


def _changes(tagged: Tagged, places: list[Place], new: list[Mention]) -> dict[Place, Mention] | None:
    changes: dict[Place, Mention] = {}
    paired = len(new) == 2 and "and" in tagged.tokens[new[0].last : new[1].first]  # "A rock and a pebble instead"
    swapping = bool(words("swapping") & set(tagged.stems)) and not paired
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
        if "both" in tagged.tokens and mention.unit and (len(fellows), len(given)) == (1, 2):
            changes |= dict.fromkeys(given, mention)
            continue
        all_new = len(fellows) > 1 and len(fellows) in (len(given), len(fitting))
        cued = [each for each in free if each.cues & set(mention.nouns)]
        changes[(cued if len(cued) == 1 else free)[0] if all_new else _likeliest(free, mention, tagged)] = mention
    return changes


def _pair_changes(tagged: Tagged, places: list[Place], before: Asked) -> dict[Place, Mention] | None:
    """A new pair, as in "What about 3:4?", replaces a pair: the one that is named, or else the last."""
    named = {each.name: each for each in places if each.value}
    held = [(named[a], named[b]) for a, b in before.declared.pairs if {a, b} <= named.keys()]
    given = [pair for pair in pairwise(tagged.mentions) if tagged.joins(*pair)]
    new = [pair for pair in given if not pair[0].negated]
    if len(new) != 1 or sum(each.role == "number" for each in tagged.mentions) != 2 * len(given):
        return None
    for old in (pair for pair in given if pair[0].negated):
        held = [pair for pair in held if all(map(_holds, pair, old))]
    return dict(zip(held[0 if "first" in tagged.stems else -1], new[0], strict=True)) if held else None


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


def _too_loose_for_code(before: Asked, places: list[Place], used: list[Mention], said: set[str]) -> bool:
    """A new expression usually comes with a new question, and the 5 of `range(5)` is not its start."""
    if any(each.type == "expression" for each in used):
        return not said & words("substituting") or bool(said & POSITIONS.keys())
    types = {each.slot.type for each in places if each.value}
    if types & {"code", "expression"} and all(each.weak and each.nouns for each in used):
        # "Did they swap?" and "the two lines" are about the program, and change no number in it.
        return bool(used) or "code" in types or not said & {"swap", "switch", "way"}
    inside = [each for each in places if before.declared.slots[each.name].type == "expression" != each.slot.type]
    return len(inside) == 1 and "start" in said


def _rescaled(before: Asked, new: Mention) -> Asked:
    """After "2 cups for 3 eggs, so 6 cups?", the new amount in "And 12 eggs?" is of the other thing."""
    old, partner, third = before.declared.proportion
    cues = {each.name: each.cues for each in _places(before)}
    said = {*new.nouns, *stems(new.unit)}
    if len(said & cues[partner]) <= len(said & cues[old]):
        return before

    def turned(pairs: tuple[tuple[str, str], ...]) -> tuple[tuple[str, str], ...]:
        own, source = dict(pairs), {old: partner, partner: old, third: partner}
        return tuple((name, own[at]) for name in before.declared.slots if (at := source.get(name, name)) in own)

    nouns = tuple((name, " ".join(sorted(own))) for name, own in cues.items())
    story = Story(unit=dict(before.probe.story.units).get(old, ""), units=turned(before.probe.story.units))
    story = story.model_copy(update={"nouns": turned(nouns)})
    return replace(before, probe=before.probe.model_copy(update={"slots": turned(before.probe.slots), "story": story}))


def _is_a_guess(place: Place, mention: Mention, tagged: Tagged, before: Asked) -> bool:
    """The two of "the two sides", or a pair's half that nothing points to."""
    if mention.weak and mention.nouns and not place.cues & set(mention.nouns):
        return True
    half = any(place.name in pair for pair in before.declared.pairs)
    joined = any(mention in pair and tagged.joins(*pair) for pair in pairwise(tagged.mentions))
    return half and not joined and not set(tagged.stems) & {*place.cues, *words("swapping"), *POSITIONS}


def _is_a_new_question(tagged: Tagged, before: Asked, given: int) -> bool:
    """Its own words say which number is which."""
    kind = before.declared
    cued = sum(slot.type == "number" and bool(slot.cues) for slot in kind.slots.values()) * kind.by_cues
    return 1 < given < cued or bool(kind.proportion and (given > 2 or "times" in tagged.tokens))


def _reshaped(before: Asked, places: list[Place], said: set[str]) -> dict[Place, str]:
    """With nothing new in it: the other way round, or without the brackets."""
    numbers = [each for each in places if FIGURE.fullmatch(each.value)]
    if said & words("reversing") and len(numbers) == 2 and not before.declared.proportion:
        return {numbers[0]: numbers[1].value, numbers[1]: numbers[0].value}
    whole = [each for each in places if each.slot.type == "problem" and "(" in each.value]
    return {each: re.sub("[()]", "", each.value) for each in whole if {"without", "bracket"} <= said}


def _overlap(changes: Collection[Place]) -> bool:
    return any(
        a.name == b.name and a.span[0] < b.span[1] and b.span[0] < a.span[1] for a, b in combinations(changes, 2)
    )


def _describes_another(changes: Collection[Place], before: Asked) -> bool:
    """In "a heavy ball and a light one", both words are about the new thing."""
    slots, changed = before.declared.slots, {each.name for each in changes}
    described = {each.slot.near for each in changes if each.slot.near} - changed
    return bool({slots[name].type for name in described} & {slots[name].type for name in changed})


def _clashes(place: Place, mention: Mention, tagged: Tagged, before: Asked) -> bool:
    """What may be a whole new problem under an offered answer, or a number in another unit."""
    unsure = (mention.type == "sum" or place.name == "offered") and not words("swapping") & {*tagged.stems}
    if before.declared.against and (unsure or mention.type == "equation" or place.slot.type in ("problem", "equation")):
        return True
    unit = dict(before.probe.story.units).get(place.name, mention.unit)
    return place.slot.type in WRITTEN and mention.unit not in ("", unit)


def one_more(tagged: Tagged, before: Asked) -> Probe | None:
    """After a question with a `count`: "What if we add a third one?"."""
    if not (count := before["count"]).isdecimal():
        return None
    said = set(stems(tagged.typed)) - words("filler", "leading", "following") - set(stems(before.declared.says))
    said -= {name for name, at in POSITIONS.items() if at == int(count)} | set(
        stems(" ".join(before.probe.values.values()))
    )
    if "add" not in said or not said <= words("adding") or re.search(r"\d|(?i:what happens to)", tagged.typed):
        return None
    return _changed(before, {each: str(int(count) + 1) for each in _places(before) if each.name == "count"})


def follow_up(tagged: Tagged, before: Asked, wording: str, familiar: Collection[str] = ()) -> Probe | None:
    """Every word must be a small one, or be in the last question, or be `familiar`."""
    terms, given = before.declared.proportion, [each for each in tagged.mentions if each.type == "number"]
    if _is_a_new_question(tagged, before, len(given)):
        return None
    before = _rescaled(before, given[0]) if terms and len(given) == 1 else before
    places = list(_places(before))
    if terms and not words("swapping") & set(tagged.stems):
        places = [each for each in places if (each.name == terms[2]) == (len(given) == 1)]
    used = [each for each in tagged.mentions if each.role != "choice" or any(_fits(p, each) for p in places)]
    said = set(tagged.outside(used))
    if _too_loose_for_code(before, places, used, said):
        return None
    known = {*words("filler", "leading", "following", "swapping", "between"), *POSITIONS, *stems(wording), *familiar}
    known |= {cue for each in places for cue in each.cues}
    if not used:
        reshaped = said <= known | words("reversing") | {"bracket"} and _reshaped(before, places, said)
        return _changed(before, reshaped) if reshaped else None
    new = [each for each in used if not each.negated]
    changes = _pair_changes(tagged, places, before) or _changes(tagged, places, new)
    changes = changes or _changes(tagged, places, [each for each in new if not each.weak])
    if not changes or not said <= known or ("not" in said and len(new) == len(used)) or _overlap(changes):
        return None
    filling = {place.name: [each] for place, each in changes.items()}
    if (placed := rearranged(before.declared, filling, tagged)) != filling:
        changes = {next(each for each in places if each.name == name): own[0] for name, own in placed.items()}
    names_a_part = any(
        each.negated and each.type == "sum" and not any(_holds(p, each) for p in places) for each in used
    )
    doubtful = any(_is_a_guess(*pair, tagged, before) or _clashes(*pair, tagged, before) for pair in changes.items())
    if names_a_part or doubtful or _describes_another(changes, before):
        return None

    def text(place: Place, mention: Mention) -> str:
        if mention.type == "solution" and place.slot.many and f"{mention.value[0]} =" in place.value:
            return "; ".join(mention.value if each[0] == mention.value[0] else each for each in place.value.split("; "))
        measured = place.slot.type in talk().units
        return f"{mention.value} {mention.unit or place.value.split()[-1]}" if measured else mention.value

    return _changed(before, {place: text(place, mention) for place, mention in changes.items()})


def numbers_of(text: str) -> set[str]:
    return {each.lstrip("-") for each in numbers_in(plain(text))}
