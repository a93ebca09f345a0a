"""What a scenario's `rules.py` provides: how to read a question into a probe, and what each belief answers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Literal

from core.catalog.numbers import NUMBER, numbers_in, plain, value
from core.values import Value

Mode = Literal["answer", "uncertain", "boundary"]


class Probe(Value):
    """A question with the wording taken off. Numbers in `values` are spelled as `plain` spells them."""

    kind: str
    values: tuple[str, ...] = ()


class Answer(Value):
    claim: str
    """The answer alone, as it would stand on a multiple-choice button: "3/4", "Winter"."""
    says: str
    """The same in the learner's voice. Beliefs that make the same claim must say it in the same words."""
    working: str
    mode: Mode = "answer"


class Posed(Value):
    """A probe dressed in a story, for a lesson's unaided check."""

    text: str
    probe: Probe
    choices: tuple[str, ...] = ()
    """Every belief's claim is among them. With none, the answer is a typed number."""


@dataclass(frozen=True)
class Question:
    typed: str
    previous: Probe
    """The last probe that the learner answered, which at first is the opening."""
    opening: Probe

    @cached_property
    def text(self) -> str:
        return plain(self.typed)

    @cached_property
    def numbers(self) -> list[str]:
        return numbers_in(self.text)

    def has(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.text))

    def find(self, *patterns: str) -> tuple[str, ...] | None:
        """The groups of the first pattern that accounts for every number asked about. `#` captures a number."""
        for pattern in patterns:
            for match in re.finditer(pattern.replace("#", f"({NUMBER})"), self.text):
                if set(self.numbers) <= set(numbers_in(match[0])):
                    return match.groups()
        return None


def written(text: str) -> str:
    """Plain spelling, as people write it."""
    return re.sub(r"(?<![\w])-(?=\d)", "−", text).replace(" - ", " − ").replace("_", " ")


_LEAD = r"(?:(?:ok(?:ay)?|good|great|right|so|now|and|but|then|alright|thanks|nice|yes|hmm+|cool|fine|well done)\W+)*"
_IF = r"(?:(?:(?:what|how) about |what happens |what )?(?:if|when)|suppose|say|imagine)"
_BECOMES = r"(?:was|were|is|had been|becomes?|became|(?:was |is )?changed to)"
_FOLLOW_UP = (
    rf"{_LEAD}(?:(?:what|how) about|{_IF} (?:(?:it|that|this|they) (?:was|were|is|had been)|it's)"
    rf"|{_IF} (?:i|we|you) (?:used?|had|ma[dk]e it|did|said|changed? it to)|make it|change it to"
    r"|(?:now |let's )?(?:try|use|do)(?: it| the same)?(?: again)?"
    r"|same(?: question| thing| again| one)?,?(?: but)?|what happens"
    r"|and|now)(?: if it (?:was|were|is))?(?: with| for| by| to| from)? "
)
_END = r"(?: instead| then| now| this time)?\W*$"
_PLACE = r"the (1st|2nd|3rd|last)(?: (?:one|1|number|fraction|decimal))?"


def _form(number: str) -> tuple[bool, bool]:
    return "/" in number, "." in number


def _placed(question: Question) -> Probe | None:
    """As in "And if the second one was 4/9?" or "What if it started at 5?", which say where the new number goes."""
    before = [number for each in question.previous.values for number in numbers_in(each)]
    named = question.find(
        rf"^{_LEAD}{_IF} {_PLACE} {_BECOMES} #{_END}",
        rf"^{_LEAD}(?:{_IF} (?:i|we|you) )?(?:ma[kd]e|changed?|swap|replace) {_PLACE}(?: to| for| with)? #{_END}",
    )
    if turned := question.find(rf"^{_FOLLOW_UP}# (?:for|as) {_PLACE}{_END}"):
        named = turned[::-1]
    start = question.find(rf"^{_LEAD}(?:{_IF} (?:it|i|we|you) )?(?:had )?start(?:s|ed)? (?:at|from|with|on) #{_END}")
    # Only these are sure to be written with their start first.
    if start and re.fullmatch(r"\S+ [×÷+-] \S+|range\(-?\d+, [-\d, ]+\)", question.previous.values[0]):
        named = ("1st", start[0])
    elif len(before) > 3:
        return None
    place = {"1st": 0, "2nd": 1, "3rd": 2, "last": len(before) - 1}.get(named[0], -1) if named else -1
    if not named or len(before) < 2 or not 0 <= place < len(before):
        return None
    after = iter([*before[:place], named[1], *before[place + 1 :]])
    changed = (re.sub(NUMBER, lambda _: next(after), each) for each in question.previous.values)
    return Probe(kind=question.previous.kind, values=tuple(changed))


def follow_up(question: Question) -> Probe | None:
    """ "What about a third?" is the last probe again, with the new number in place of the one most like it."""
    if question.previous.kind == "idea" or not question.previous.values:
        return None
    if placed := _placed(question):
        return placed
    before = list(dict.fromkeys(number for each in question.previous.values for number in numbers_in(each)))
    swaps: dict[str, str] = {}
    unit = r"(?: [a-z]+){0,2}"
    if pair := question.find(
        rf"^(?:{_FOLLOW_UP})?#{unit},? (?:instead of|rather than|in place of|not) (?:the )?#(?: [a-z]+)?\W*$"
    ):
        swaps = {pair[1]: pair[0]}
    elif pair := question.find(
        rf"^\D*\b(?:change|swap|replace|switch)(?:p?e?d)? (?:the |that )?# (?:to|for|with) (?:an? )?#{_END}",
        rf"^{_LEAD}{_IF} (?:the|that) # {_BECOMES} (?:an? )?#{_END}",
        rf"^{_LEAD}instead of (?:the )?#,? (?:try|use|what about|make it) #{_END}",
    ):
        swaps = {pair[0]: pair[1]}
    elif len(before) == 1 and (one := question.find(rf"^{_LEAD}{_IF} the \w+(?: \w+)? {_BECOMES} #{_END}")):
        swaps = {before[0]: one[0]}
    elif before and (one := question.find(rf"^{_FOLLOW_UP}#{_END}")):
        new = one[0]
        alike = max(reversed(before), key=lambda old: (_form(old) == _form(new), any(_form(old)) == any(_form(new))))
        # "By" names what acts, and "to" or "from" what is acted on, whatever form the number has.
        calculation = re.fullmatch(r"(\S+) [×÷+-] (\S+)", question.previous.values[0])
        role = re.search(r"\b(by|to|from) -?\d", question.text)
        swaps = {calculation[2 if role[1] == "by" else 1] if calculation and role else alike: new}
    elif len(before) == 2 and (
        two := question.find(rf"^{_FOLLOW_UP}# (?:and|or|vs\.?|versus|against|compared (?:to|with)) #(?: instead)?\W*$")
    ):
        swaps = dict(zip(before, two, strict=True))
    if not swaps or not swaps.keys() <= set(before):
        return None
    changed = (re.sub(NUMBER, lambda match: swaps.get(match[0], match[0]), each) for each in question.previous.values)
    return Probe(kind=question.previous.kind, values=tuple(changed))


def computable(numbers: list[str]) -> bool:
    try:
        return all(len(number) <= 12 and abs(value(number)) <= 10**6 for number in numbers)
    except ZeroDivisionError:
        return False


class Rules:
    """As it stands, the rules of a scenario that is only a table: its first idea opens, and nothing is computed."""

    def opening(self, random: Random) -> Probe:
        """A question that all four beliefs answer correctly."""
        return Probe(kind="idea", values=("0",))

    def read(self, question: Question) -> Probe | None:
        """None unless the probe is surely the question that was asked."""
        return None

    def wording(self, probe: Probe) -> str:
        """The probe as a clear question, which `read` reads back as the same probe."""
        raise KeyError(probe.kind)

    def answer(self, belief: str, probe: Probe) -> Answer:
        raise KeyError(probe.kind)

    def probes(self, random: Random) -> Iterator[Probe]:
        """A handful of good questions, with fresh numbers, that between them tell all the beliefs apart."""
        return iter(())

    def transfer(self, random: Random) -> Iterator[Posed]:
        """At least five questions on other surfaces, with fresh numbers. Each wrong belief fails some."""
        return iter(())
