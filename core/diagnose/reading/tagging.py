"""Tagging a question: its numbers, quantities, sums, code and lexicon entries, and which of them are negated."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import dropwhile, takewhile

from core.catalog.numbers import NUMBER, plain
from core.diagnose.asked import COINS
from core.diagnose.phrasebook import Entry, Lexicon, Phrasebook, talk
from core.diagnose.reading.code import without_code
from core.diagnose.reading.sums import PHRASES, ROLE_OF, Token, sums_in
from core.diagnose.reading.words import stem, words

_TOKEN = re.compile(rf"\b(?:{PHRASES})\b|{NUMBER}|\d+(?:st|nd|rd|th)\b|\d+(?:\.\d+)?|[^\W\d_]+(?:'[a-z]+)?|\S")
BREAKS = (".", ",", ";", "?", "!", "and", "but", "or")
REACH = 4
"""How many tokens before a mention a word can bear on it."""
COUNTING = {"1": "one", "2": "two", "3": "three", "4": "four"}
Names = dict[tuple[str, ...], list[tuple[str, Entry]]]


@dataclass(frozen=True)
class Mention:
    first: int
    last: int
    type: str
    value: str
    role: str = "number"
    """Or its lexicon's."""
    unit: str = ""
    measures: str = ""
    nouns: tuple[str, ...] = ()
    plural: bool = False
    """It has no unit, and counts things, as in "8 bottles"."""
    weak: bool = False
    negated: bool = False


@dataclass(frozen=True)
class Tagged:
    typed: str
    tokens: tuple[str, ...]
    mentions: tuple[Mention, ...]

    @cached_property
    def stems(self) -> tuple[str, ...]:
        return tuple(map(stem, self.tokens))

    def outside(self, mentions: Sequence[Mention]) -> list[str]:
        """The stems of the words that are in none of these."""
        inside = {at for each in mentions for at in range(each.first, each.last + 1)}
        return [
            part for at, each in enumerate(self.stems) if at not in inside for part in re.findall(r"\w[\w']*", each)
        ]

    @cached_property
    def binding(self) -> tuple[Mention, ...]:
        return tuple(each for each in self.mentions if each.role != "choice")

    @property
    def sense(self) -> tuple[str, ...]:
        """Its numbers, sums and words that matter, in order."""
        values = {each.first: each.value.replace(" ", "") + each.unit for each in self.binding}
        inside = {at for each in self.binding for at in range(each.first, each.last + 1)}
        idle = words("idle") | set(".,?!'\"")
        kept = [values.get(at, word) for at, word in enumerate(self.stems) if at in values or at not in inside]
        return tuple(dropwhile(words("prefacing").__contains__, (each for each in kept if each not in idle)))

    def before(self, mention: Mention, reach: int = REACH) -> list[str]:
        """The nearest first, and none from before the clause or an earlier mention."""
        start = max([mention.first - reach, 0, *(each.last + 1 for each in self.binding if each.last < mention.first)])
        return list(takewhile(lambda each: each not in BREAKS, reversed(self.stems[start : mention.first])))


def _plain(typed: str) -> str:
    return plain(re.sub(r"_+|[□☐]|\[ ?\]", " ? ", typed))


def _key(name: str) -> tuple[str, ...]:
    return tuple(stem(each) for each in _TOKEN.findall(_plain(name)) if each != "-")


def _names(lexicons: Mapping[str, Lexicon]) -> Names:
    names: Names = {}
    for kind, lexicon in sorted(lexicons.items(), key=lambda pair: not pair[1].after):
        for entry in lexicon.entries:
            for name in (entry.name, *entry.also):
                names.setdefault(_key(name), []).append((kind, entry))
    return names


@cache
def _units() -> dict[tuple[str, ...], tuple[str, Entry]]:
    """Not by stem, which would make "ones" of "on"."""
    return {
        tuple(_TOKEN.findall(_plain(name + ending))): (kind, entry)
        for kind, lexicon in talk().units.items()
        for entry in lexicon.entries
        for name in (entry.name, *entry.also)
        for ending in ("s" * (len(name) > 3), "")
    }


class Tagger:
    def __init__(self, book: Phrasebook) -> None:
        types = {slot.type for kind in book.kinds.values() for slot in kind.slots.values()}
        self.book, self.reads_code, self.names = book, "code" in types, _names(book.lexicons)
        self.openers = {key[0] for key in self.names if key}
        no_sums = (*ROLE_OF.keys() - {"%", "percent", "per cent"}, "letters") if "sum" not in types and types else ()
        self.apart = {*book.apart, *no_sums}

    def _entries(self, tokens: Sequence[Token]) -> Iterator[Mention]:
        kept = [(at, stem(each.text)) for at, each in enumerate(tokens) if each.text != "-"]
        stems, at = [each for _, each in kept], 0
        while at < len(kept):
            size, before = 1, set(stems[max(0, at - REACH) : at])
            for length in range(min(7, len(kept) - at), 0, -1) if stems[at] in self.openers else ():
                named = self.names.get(tuple(stems[at : at + length]), ())
                fits = (
                    (kind, entry, lexicon)
                    for kind, entry in named
                    if not (lexicon := self.book.lexicons[kind]).after or before & set(map(stem, lexicon.after))
                )
                if found := next(fits, None):
                    (kind, entry, lexicon), size = found, length
                    yield Mention(
                        kept[at][0], kept[at + length - 1][0], kind, entry.name, lexicon.role, weak=entry.weak
                    )
                    break
            at += size

    def _measured(self, mention: Mention, tokens: Sequence[str], typed: str, taken: set[int]) -> Mention:
        """A number with its unit, and the words that say what it counts."""
        after = mention.last + 1 + (tokens[mention.last + 1 : mention.last + 2] == ["-"])
        article = after + ([*tokens[after : after + 1]] == ["of"])
        if "/" in mention.value and {*tokens[article : article + 1]} & {"a", "an"} and tokens[article + 1 :]:
            after = article + 1  # Half a mile is measured in miles.
        for length in range(5, 0, -1):
            if after + length <= len(tokens) and (unit := _units().get(tuple(tokens[after : after + length]))):
                if after not in taken and (tokens[after] != "a" or re.search(r"\d ?A\b", typed)):
                    mention = replace(mention, last=after + length - 1, measures=unit[0], unit=unit[1].name)
                break
        if mention.first and tokens[mention.first - 1] in COINS:
            mention = replace(mention, first=mention.first - 1, measures="money", unit=tokens[mention.first - 1])
        following = tokens[mention.last + 1 : mention.last + 1 + REACH]
        if following[:1] == ["below"] and {"0", "freezing", "surface", "sea", "ground"} & set(following):
            zero = following[1:2] == ["0"]
            mention = replace(mention, value="−" + mention.value.lstrip("−"), last=mention.last + 2 * zero)
        phrase = takewhile(lambda each: each.isalpha() and stem(each) not in words("ending"), following)
        nouns = tuple(stem(each) for each in phrase if stem(each) not in words("filler"))
        counts = not mention.unit and re.search(rf"\b{COUNTING.get(mention.value, 'no such word')}\b", typed, re.I)
        plural = not mention.unit and nouns and following[0].endswith("s") and following[0] != stem(following[0])
        return replace(mention, nouns=nouns, plural=bool(plural), weak=bool(counts))

    def in_prose(self, typed: str, change: Callable[[str], str]) -> str:
        """With that done to everything but its code."""
        prose, snippets = without_code(typed) if self.reads_code else (typed, {})
        if (changed := change(prose)) == prose:
            return typed
        return re.sub(r"\w+", lambda each: f"`{snippets[each[0]]}`" if each[0] in snippets else each[0], changed)

    def tag(self, typed: str) -> Tagged:
        prose, snippets = without_code(typed) if self.reads_code else (typed, {})
        text = _plain(prose)
        tokens = [Token(each[0], *each.span()) for each in _TOKEN.finditer(text)]
        texts = [each.text for each in tokens]
        mentions = [Mention(at, at, "code", snippets[each]) for at, each in enumerate(texts) if each in snippets]
        mentions += self._entries(tokens)
        taken = {at for each in mentions for at in range(each.first, each.last + 1)}
        reached = -1
        for found in sums_in(text, tokens, taken, self.apart, {key[0] for key in _units() if len(key) == 1}):
            if found.first > reached:
                mention = Mention(*found)
                mentions.append(self._measured(mention, texts, typed, taken) if found.type == "number" else mention)
                reached = mentions[-1].last
        inside = {at for each in mentions if each.role == "number" for at in range(each.first, each.last + 1)}
        mentions = [each for each in mentions if each.role == "number" or each.first not in inside]
        tagged = Tagged(typed, tuple(texts), _sharing_units(sorted(mentions, key=lambda each: each.first), texts))
        return replace(
            tagged, mentions=tuple(replace(each, negated=_negated(tagged, each)) for each in tagged.mentions)
        )


def _sharing_units(mentions: list[Mention], tokens: Sequence[str]) -> tuple[Mention, ...]:
    """In "2 and 8 kg" both are masses."""
    for at in reversed(range(len(mentions) - 1)):
        own, then = mentions[at : at + 2]
        joined = tokens[own.last + 1 : then.first] in (["and"], ["or"], [","], ["by"], ["×"])
        if own.type == "number" and not own.unit and not own.weak and then.measures not in ("", "money") and joined:
            mentions[at] = replace(own, unit=then.unit, measures=then.measures)
    return tuple(mentions)


def _negated(tagged: Tagged, mention: Mention) -> bool:
    """As in "not from a tower" and "instead of the 1/2". Only small words may stand between."""
    if mention.role == "choice":
        return False
    between = list(takewhile(lambda each: each in words("between"), before := tagged.before(mention)))
    word = before[len(between) : len(between) + 1]
    denied = word == ["not"] and (mention.role == "setting" or tagged.tokens[mention.first - len(between) - 1] == "not")
    return denied or (word in (["instead"], ["rather"], ["place"]) and between[-1:] in (["of"], ["than"]))
