"""Putting a question's mentions into a kind's slots. Every number and every subject has to find a place."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, pairwise, permutations

from core.diagnose.phrasebook import SKIP, Kind, Slot, talk
from core.diagnose.reading.tagging import BREAKS, Mention, Tagged
from core.diagnose.reading.words import stem, words

Filling = dict[str, list[Mention]]
TAKES = {"sum": ("sum", "number", "percent"), "problem": ("sum", "equation"), "number": ("number", "percent")}
TAKES["value"] = ("expression", "number")
MOST_LEFT_OUT = 5
CLAUSES = (*BREAKS, "what", "how", "which", "if", "when")
A_CLAUSE = 10
"""How many words of distance a new clause counts for, and so does a cue that is not there."""


def takes(slot: Slot, mention: Mention) -> bool:
    if slot.type == "amount":  # A percentage cannot stand in for it.
        return mention.type == "number"
    if slot.type == "extent":
        return mention.type == "number" and mention.measures != "money"
    if slot.type == "part":
        return mention.type == "percent" or (mention.type == "number" and "/" in mention.value and not mention.unit)
    if slot.type == "count":
        return mention.type == "number" and mention.value.isdecimal() and not mention.unit
    return slot.type == mention.measures or mention.type in TAKES.get(slot.type, (slot.type,))


def value_for(slot: Slot, mentions: Sequence[Mention]) -> str:
    return "; ".join(f"{each.value} {each.unit}" if slot.type in talk().units else each.value for each in mentions)


def _repeats(mention: Mention, other: Mention) -> bool:
    """In "2 cups of water and 2 cups of juice", neither does."""
    own, theirs = set(mention.nouns), set(other.nouns)
    return (mention.value, mention.unit) == (other.value, other.unit) and (own <= theirs or theirs <= own)


def _selections(tagged: Tagged) -> Iterator[list[Mention]]:
    """All the mentions first, and then without more and more of those that are weak or said twice."""
    said = [each for each in tagged.mentions if not each.negated]
    paired = {each for pair in pairwise(said) if tagged.joins(*pair) for each in pair}
    spare = [
        each
        for at, each in enumerate(said)
        if each.role != "choice"
        and each not in paired
        and (each.weak or any(_repeats(each, other) for other in said[:at]))
    ]
    for size in range(min(len(spare), MOST_LEFT_OUT) + 1):
        for left_out in combinations(spare[:8], size):
            yield [each for each in said if each not in left_out]


def _alike(first: Mention, second: Mention) -> float:
    """How far two numbers count the same thing."""
    own, theirs = ({*each.nouns, each.unit} - {""} for each in (first, second))
    return len(own & theirs) / len(own | theirs) if own and theirs else 0


def _in_keeping(kind: Kind, filling: Filling) -> bool:
    """Whether the numbers' units and nouns allow it."""
    numbers = {name: own for name, own in filling.items() if own[0].type == "number" and name != SKIP}
    paired = [(slot.like, name) for name, slot in kind.slots.items() if {slot.like, name} <= numbers.keys()]
    said = [own[0] for own in numbers.values()]
    if kind.things == "alike" and any(each.unit for each in said) and any(each.plural for each in said):
        return False
    things = [each.unit or each.nouns[0] for each in said if each.unit or each.nouns]
    if kind.things == "unlike" and len(set(things)) < len(things):
        return False
    for first, second in paired:
        own = numbers[second][0]
        others = [each[0] for name, each in numbers.items() if name not in (first, second)]
        rivals = [_alike(own, each) for each in others]
        rivals += [1] * bool(own.nouns and any(_alike(numbers[first][0], each) == 1 for each in others))
        if max(rivals, default=0) > _alike(own, numbers[first][0]):
            return False
    together = [[*numbers[first], *numbers[second]] for first, second in paired] or [
        [each for name, own in numbers.items() for each in own if kind.slots[name].type not in talk().units]
    ]
    return all(len({each.unit for each in group}) == len({each.measures for each in group}) for group in together)


def _pairs_kept(kind: Kind, filling: Filling, tagged: Tagged) -> bool:
    """In a kind that has pairs, the two numbers of 2:3, 4 by 6 or (1, 2) fill one of them."""
    slots = {each: name for name, own in filling.items() for each in own}
    allowed, last = [{SKIP}, *map(set, kind.pairs)], None
    for first, second in pairwise(tagged.mentions if kind.pairs else ()):
        if first != last and tagged.joins(first, second) and tagged.tokens[first.last + 1] != "to":
            if {slots.get(first, SKIP), slots.get(second, SKIP)} not in allowed:
                return False
            last = second
    return True


def _attached(kind: Kind, filling: Filling, describing: list[Mention]) -> Filling | None:
    """Each goes with the thing that it stands nearest to, unless there is one for every thing."""
    for mention in describing:
        fitting = [name for name, slot in kind.slots.items() if slot.near and takes(slot, mention)]
        free = [name for name in fitting if name not in filling]
        if not free:
            return None
        if sum(takes(kind.slots[free[0]], each) for each in describing) < len(fitting):
            gaps = {
                name: min(abs(thing.first - mention.last - 0.5), abs(mention.first - thing.last))
                for name in free
                for thing in filling.get(kind.slots[name].near, ())
            }
            free = sorted(gaps, key=gaps.__getitem__) or free
        filling[free[0]] = [mention]
    return filling


def _placed(kind: Kind, order: Sequence[str], mentions: Sequence[Mention]) -> Filling | None:
    filling: Filling = {}
    free, describing = [name for name in order if name == SKIP or not kind.slots[name].near], []
    for mention in mentions:
        fits = (
            name for name in free if (mention.role == "number" if name == SKIP else takes(kind.slots[name], mention))
        )
        if name := next(fits, None):
            filling.setdefault(name, []).append(mention)
            if name == SKIP or not kind.slots[name].many:
                free.remove(name)
        elif any(slot.near and takes(slot, mention) for slot in kind.slots.values()):
            describing.append(mention)
        elif mention.role != "choice":
            return None
    for listed, last in pairwise(free):
        # A list has taken every number, though the last one is the next slot's.
        own = filling.get(listed, []) if SKIP not in (listed, last) and kind.slots[last].default is None else []
        if len(own) > 2 and takes(kind.slots[last], own[-1]):
            filling[last] = [own.pop()]
    needed = {name for name in free if name == SKIP or (kind.slots[name].default is None and name not in filling)}
    needed |= {name for name, own in filling.items() if name != SKIP and len(own) < kind.slots[name].fewest}
    return None if needed else _attached(kind, filling, describing)


def _by_cues(kind: Kind, filling: Filling, tagged: Tagged) -> Filling:
    def gap(name: str, mention: Mention) -> float:
        cues = set(map(stem, kind.slots[name].cues))
        spans = (
            tagged.stems[at + 1 : mention.first] or tagged.stems[mention.last + 1 : at]
            for at, word in enumerate(tagged.stems)
            if word in cues
        )
        return min((sum(A_CLAUSE if each in CLAUSES else 1 for each in span) for span in spans), default=A_CLAUSE)

    cued = [name for name, slot in kind.slots.items() if slot.cues]
    given = [filling[name] for name in cued if name in filling]
    ways = (dict(zip(names, given, strict=True)) for names in permutations(cued, len(given)))
    fitting = (way for way in ways if all(takes(kind.slots[name], own[0]) for name, own in way.items()))
    best = min(fitting, key=lambda way: sum(gap(name, own[0]) for name, own in way.items()))
    return {name: own for name, own in filling.items() if name not in cued} | best


def rearranged(kind: Kind, filling: Filling, tagged: Tagged) -> Filling:
    """A follow-up that gives all the cued slots, or all that are described, places them as a whole question would."""
    if kind.by_cues and all(name in filling for name, slot in kind.slots.items() if slot.cues):
        return _by_cues(kind, filling, tagged)
    near = [name for name, slot in kind.slots.items() if slot.near]
    if not all(kind.slots[name].near in filling for name in near):
        return filling
    describing = [own[0] for name, own in filling.items() if name in near]
    return _attached(kind, {name: own for name, own in filling.items() if name not in near}, describing) or filling


def _without_count(tagged: Tagged, mentions: list[Mention]) -> list[Mention]:
    """In "4 children scored 2, 3, 3 and 8", the 4 only counts the list."""
    numbers = [each for each in mentions if each.role == "number"]
    joined = [set(tagged.tokens[a.last + 1 : b.first]) <= {",", "and"} for a, b in pairwise(numbers)]
    for at, (apart, *rest) in ((0, joined), (-1, joined[::-1])) if len(numbers) > 2 else ():
        if not apart and all(rest) and numbers[at].nouns and numbers[at].value == str(len(numbers) - 1):
            return [each for each in mentions if each is not numbers[at]]
    return mentions


def fill(kind: Kind, order: str, tagged: Tagged) -> Filling | None:
    lists = any(slot.many for slot in kind.slots.values())
    last = {word for each in tagged.binding[-1:] for word in tagged.before(each)}
    again = words("repeating") & {*tagged.stems} and last <= words("filler", "repeating")
    repeats = {slot.type for slot in kind.slots.values() if slot.like and again}
    for said in _selections(tagged):
        mentions = _without_count(tagged, said) if lists else said
        mentions = mentions + [each for each in said if each.role == "choice" and each.type in repeats]
        if lists and any(each.weak and each.nouns for each in mentions):
            continue  # The three of "these three decimals" is not one of them.
        if (filling := _placed(kind, kind.order(order), mentions)) is not None:
            filling = _by_cues(kind, filling, tagged) if kind.by_cues else filling
            if (terms := kind.proportion) and set(terms) <= filling.keys() and not _in_keeping(kind, filling):
                filling |= {terms[0]: filling[terms[1]], terms[1]: filling[terms[0]]}
            return filling if _in_keeping(kind, filling) and _pairs_kept(kind, filling, tagged) else None
    return None


def values_of(kind: Kind, filling: Filling, carried: Mapping[str, str]) -> dict[str, str] | None:
    """A question that leans on the one before for a slot also keeps that one's optional slots."""
    given = {name: value_for(kind.slots[name], own) for name, own in filling.items() if name != SKIP}
    leans = any(slot.default is None and name not in given for name, slot in kind.slots.items())
    values = {
        name: given.get(name) or (leans and carried.get(name)) or slot.default for name, slot in kind.slots.items()
    }
    return None if None in values.values() else {name: text for name, text in values.items() if text}


def recognised(kind: Kind, tagged: Tagged) -> dict[str, str]:
    """Whatever fits, for a question builder to start from."""
    values, left = {}, [each for each in tagged.mentions if not each.negated and not each.weak]
    for name, slot in kind.slots.items():
        own = [each for each in left if takes(slot, each)][: None if slot.many else 1]
        left = [each for each in left if each not in own]
        values[name] = value_for(slot, own)
    return {name: text for name, text in values.items() if text}
