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


_FOLLOW_UP = (
    r"(?:(?:ok(?:ay)?|good|great|right|so|now|and|but|then|alright|thanks|nice|yes|hmm+)\W+)*"
    r"(?:(?:what|how) about|what if (?:it|that|this|the \w+(?: \w+)?) (?:was|were|is)|what if (?:i|we|you) (?:used?|had|made it|did)"
    r"|(?:now )?(?:try|use|do)(?: it)?(?: again)?|same (?:question|thing|again)(?: but)?|what happens|and|now)"
    r"(?: if it (?:was|were|is))?(?: with| for| by| to| from)? "
)


def _form(number: str) -> tuple[bool, bool]:
    return "/" in number, "." in number


def follow_up(question: Question) -> Probe | None:
    """ "What about a third?" is the last probe again, with the new number in place of the one most like it."""
    before = list(dict.fromkeys(number for each in question.previous.values for number in numbers_in(each)))
    swaps: dict[str, str] = {}
    if pair := question.find(rf"^(?:{_FOLLOW_UP})?# (?:instead of|rather than|in place of) (?:the )?#\W*$"):
        swaps = {pair[1]: pair[0]}
    elif pair := question.find(r"^\D*\b(?:change|swap|replace)d? (?:the )?# (?:to|for|with) #\W*$"):
        swaps = {pair[0]: pair[1]}
    elif before and (one := question.find(rf"^{_FOLLOW_UP}#(?: instead| then| now)?\W*$")):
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
    if not swaps or not swaps.keys() <= set(before) or question.previous.kind == "idea":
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
