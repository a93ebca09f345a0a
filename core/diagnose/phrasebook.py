"""What can be asked, as data: kinds of question with typed slots, example wordings, and lexicons."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from core.catalog.content import BANK, read_yaml
from core.values import Refused, Value

PHRASEBOOKS = BANK / "phrasebooks"
SKIP = "_"
"""In an order of slots, a number that the question gives and the answer does not need."""
NUMBERS = ("number", "amount", "percent", "part", "count", "extent")
WRITTEN = (*NUMBERS, "sum", "equation", "solution", "problem", "code", "expression", "value")
"""The types of slot that are neither a lexicon nor a quantity with a unit. A part is a fraction of something,
a count a whole number of things, an extent any number but money, and a solution a letter with its value."""


class Entry(Value):
    name: str
    also: tuple[str, ...] = ()
    weak: bool = False
    """It is often mentioned in passing, so a reading may leave it out."""
    within: tuple[str, ...] = ()
    """Entries that can follow it as part of its name, as in "Sydney, Australia"."""
    facts: dict[str, Any] = Field(default_factory=dict)


class Lexicon(Value):
    role: Literal["subject", "setting", "choice"] = "choice"
    """A subject or a setting that is mentioned has to fill a slot. A choice, such as "bigger", can be a plain word."""
    after: tuple[str, ...] = ()
    """An entry counts only just after one of these words, as "chair" is a height after "from"."""
    entries: tuple[Entry, ...] = Field(min_length=1)

    @field_validator("entries", mode="before")
    @classmethod
    def _by_name(cls, entries: Any) -> Any:
        """Written as `name: [other names]`, or `name: {also, weak, within, any fact}`."""
        if not isinstance(entries, dict):
            return entries
        spelled = {name: {"also": own} if isinstance(own, list) else dict(own or {}) for name, own in entries.items()}
        return [
            {"name": name, **{key: own.pop(key) for key in ("also", "weak", "within") if key in own}, "facts": own}
            for name, own in spelled.items()
        ]


class Slot(Value):
    type: str
    label: str = ""
    default: str | None = None
    """None if the slot is needed. An empty default leaves it out."""
    many: bool = False
    fewest: int = 1
    """Of many."""
    near: str = ""
    """The slot that it describes, as a mass does its object."""
    like: str = ""
    """The slot whose number counts the same thing, or whose entry it repeats after a word such as "again"."""
    cues: tuple[str, ...] = ()
    """Words that point to it in a follow-up, as "wide" does to a width."""


class Kind(Value):
    """In a template, `{slot}` is its value, `{slot.fact}` an entry's fact, and `[[…]]` goes if its slot is empty."""

    title: str = ""
    """With one, the question builder offers it."""
    slots: dict[str, Slot]
    says: str = ""
    """How it was understood."""
    wordings: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """Example questions, under the order in which they mention the slots. Those left out carry over from before."""
    story: bool = False
    """It may be about anything, so words that the scenario does not know count little against it."""
    by_cues: bool = False
    """Its slots that have cues each take the number nearest to one, whatever the order, as a push and a friction do."""
    things: Literal["any", "alike", "unlike"] = "any"
    """What a story's numbers may count: litres are added to litres, and multiplied by bottles."""
    follows: tuple[str, ...] = ()
    """If it leaves out a needed slot, the question before must be of one of these kinds."""
    unit: str = ""
    """The slot whose unit the answer has."""
    problem: str = ""
    """What the mathematics engine is asked, or the Python that is run."""
    against: str = ""
    """A second problem. The answer is whether the learner makes the two equal."""
    toward: str = ""
    """A problem. The comparison is then of how far each number is from its answer."""
    checks: tuple[str, ...] = ()
    """Problems with `{answer}` in them. A learner who gets one wrong cannot find the answer."""
    tells: Literal["answer", "first step", "working"] = "answer"
    """What the learner says of the problem."""
    at_most: str = ""
    """A slot that no child's answer would exceed, as a share cannot exceed the cake."""
    claims: dict[str, str] = Field(default_factory=dict)
    replies: dict[str, str] = Field(default_factory=dict)
    """Both by result: `<`, `=`, `>`, `same`, `different`, or `any`."""
    finds: dict[str, str] = Field(default_factory=dict)
    """Problems that the learner does first, in order. Other templates can use each answer by its name."""
    working: dict[str, str] = Field(default_factory=dict)
    """In place of the engine's lines: by the belief whose rule came into it, or `sound`."""

    @field_validator("slots", mode="before")
    @classmethod
    def _types_alone(cls, slots: Any) -> Any:
        return {name: {"type": slot} if isinstance(slot, str) else slot for name, slot in dict(slots).items()}

    @field_validator("wordings", mode="before")
    @classmethod
    def _in_declared_order(cls, wordings: Any) -> Any:
        return {"all": wordings} if isinstance(wordings, list) else wordings

    @model_validator(mode="after")
    def _names_are_slots(self) -> Self:
        templates = " ".join([self.says, self.problem, self.against, *self.checks, *self.claims.values()])
        templates = " ".join([templates, *self.finds.values(), *self.working.values()])
        named = {
            *re.findall(r"\{(\w+)[.}]", " ".join([templates, *self.replies.values()])),
            *(name for order in self.wordings for name in order.split()),
            *(name for slot in self.slots.values() for name in (slot.near, slot.like)),
            *(self.unit, self.at_most),
        }
        if unknown := named - {*self.slots, *self.finds, "", SKIP, "all", "none", "answer"}:
            raise ValueError(f"there is no slot {min(unknown)}")
        return self

    @property
    def proportion(self) -> tuple[str, ...]:
        """If it has just three numbers and one is `like` another: that other, its partner, and the new one."""
        numbers = [name for name, slot in self.slots.items() if slot.type == "number"]
        new = [name for name in numbers if self.slots[name].like]
        if len(numbers) != 3 or len(new) != 1:
            return ()
        return tuple(sorted(numbers, key=lambda name: (name == new[0], name != self.slots[new[0]].like)))

    @property
    def pairs(self) -> list[tuple[str, str]]:
        """The slots that it writes as a ratio, a rectangle or a point."""
        pair = r"\{(\w+)[.\w]*\}(?::| by |, (?=\{\w+\}\)))\{(\w+)\}"
        found = dict.fromkeys(re.findall(pair, f"{self.says} {self.problem}"))
        return [each for each in found if set(each) <= self.slots.keys()]

    def order(self, key: str) -> list[str]:
        """A slot that has a default can be mentioned in any wording."""
        named = list(self.slots) if key == "all" else [name for name in key.split() if name != "none"]
        return named + [name for name, slot in self.slots.items() if name not in named and slot.default is not None]


class Phrasebook(Value):
    kinds: dict[str, Kind] = Field(default_factory=dict)
    more: dict[str, dict[str, tuple[str, ...]]] = Field(default_factory=dict)
    """More wordings for an earlier book's kinds, by kind and then by order. Under `remark`, more of `talk.yaml`'s."""
    lexicons: dict[str, Lexicon] = Field(default_factory=dict)
    apart: tuple[str, ...] = ()
    """Signs that do not join two numbers into a sum here, as × does not in "a 4 × 6 rectangle".

    With `bars`, 12/2 is a division. With `sides`, x + x = 2x is a claim about two expressions."""
    ideas: tuple[Any, ...] = ()
    """Written as a scenario's are, and added to those of each scenario that names this book."""
    unread: tuple[str, ...] = ()
    """Near misses: questions that look like one of its kinds or ideas, and are not."""

    @field_validator("kinds", mode="before")
    @classmethod
    def _extended(cls, kinds: Any) -> Any:
        """With `extends`, a kind has an earlier one's fields where it gives none, but not its title or wordings."""
        whole: dict[str, Any] = {}
        for name, kind in dict(kinds).items():
            if isinstance(kind, dict) and "extends" in kind:
                if not isinstance(base := whole.get(str(kind["extends"])), dict):
                    raise ValueError(f"{name} extends a kind that does not come before it")
                kind = base | {"title": "", "wordings": {}} | kind
                del kind["extends"]
            whole[name] = kind
        return whole


class Talk(Value):
    """What teachers say whatever the topic, and the words that carry no topic."""

    remarks: dict[Literal["why", "draw", "pushback", "boundary", "unread"], tuple[str, ...]]
    words: dict[str, str]
    shorthand: dict[str, str]
    units: dict[str, Lexicon]


@cache
def talk() -> Talk:
    return read_yaml(PHRASEBOOKS / "talk.yaml", Talk)


@cache
def phrasebook(name: str) -> Phrasebook:
    return read_yaml(PHRASEBOOKS / f"{name}.yaml", Phrasebook)


def merged(books: Iterable[Phrasebook]) -> Phrasebook:
    """A later book's kind or lexicon replaces an earlier one's of the same name."""
    books = list(books)
    book = Phrasebook.model_construct(
        kinds={name: kind for each in books for name, kind in each.kinds.items()},
        lexicons={name: lexicon for each in books for name, lexicon in each.lexicons.items()},
        apart=tuple(sign for each in books for sign in each.apart),
    )
    if taken := book.lexicons.keys() & set(WRITTEN):
        raise Refused(f"The lexicon {min(taken)} has the name of a type of slot. Rename it.")
    for name, kind in book.kinds.items():
        if unknown := {slot.type for slot in kind.slots.values()} - {*WRITTEN, *book.lexicons, *talk().units}:
            raise Refused(f"The kind {name} has a slot of the unknown type {min(unknown)}.")
    return book
