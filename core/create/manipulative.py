"""A manipulative: a short source file, and the data around it."""

import re
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from core.catalog.numbers import decimal_text, fraction_text
from core.values import Value

MAX_STOPS = 121
SEEDS = tuple(sorted(Random(0).sample(range(10**9), 8)))


def exact(number: Any) -> Fraction:
    text = str(number).replace("−", "-").replace(",", ".")
    if not re.fullmatch(r"-?(\d{1,9}(\.\d{1,9})?|\d{1,6}/0*[1-9]\d{0,5})", text):
        raise ValueError(f"{text[:20]} is not a number such as 3, 0.25 or 3/4")
    return Fraction(text)


Exact = Annotated[Fraction, BeforeValidator(exact)]
Words = Annotated[str, Field(min_length=1, max_length=240)]
Formula = Annotated[str, BeforeValidator(str), Field(max_length=400)]
Name = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,19}$")]
State = tuple[int, ...]
"""One position, counted from 0, for each control."""


class Control(Value):
    """Takes the values of a `range` (low, high, step), of a list, or 0, 1, 2… for its named `choices`."""

    label: Words
    range: tuple[Exact, Exact, Exact] | None = None
    values: tuple[Exact, ...] = ()
    choices: tuple[Words, ...] = ()
    start: Exact
    show: Literal["decimal", "fraction", "mixed"] = "decimal"
    unit: str = Field("", max_length=20)
    play: bool = False
    seconds: float = Field(3, ge=0.5, le=20)
    """How long Play takes over the whole range."""
    by_hand: bool = False
    """It has no slider, and changes when pieces are moved."""
    chance: bool = False
    """A seed for `rand`. Its label is on a button that draws a new one."""

    @model_validator(mode="before")
    @classmethod
    def _seeds_to_try(cls, given: Any) -> Any:
        is_chance = isinstance(given, dict) and given.get("chance")
        return {"values": SEEDS, "start": SEEDS[0], **given} if is_chance else given

    @property
    def has_slider(self) -> bool:
        return not (self.by_hand or self.chance)

    @cached_property
    def stops(self) -> tuple[Fraction, ...]:
        if not self.range:
            return tuple(sorted(set(self.values))) or tuple(map(Fraction, range(len(self.choices))))
        low, high, step = self.range
        return tuple(low + step * i for i in range(min(MAX_STOPS, (high - low) // step) + 1)) if step > 0 else ()

    @model_validator(mode="after")
    def _usable(self) -> Self:
        if sum(map(bool, (self.range, self.values, self.choices))) != 1:
            raise ValueError("give one of range, values and choices")
        if not 2 <= len(self.stops) <= MAX_STOPS:
            raise ValueError(f"a control needs from 2 to {MAX_STOPS} values")
        if self.start not in self.stops:
            raise ValueError(f"the start, {self.spell(self.start)}, is not one of its values")
        return self

    def spell(self, number: Fraction) -> str:
        if self.choices and number in self.stops:
            return self.choices[int(number)]
        return decimal_text(number) if self.show == "decimal" else fraction_text(number, mixed=self.show == "mixed")

    def reading(self, number: Fraction) -> str:
        return f"{self.spell(number)}{'' if self.unit in ('', '°', '%') else ' '}{self.unit}"


class Option(Value):
    say: Words
    when: Formula


class Prediction(Value):
    """Its wording may hold `{control}`, which becomes that control's value under `at`."""

    ask: Words
    options: tuple[Option, ...] = Field(min_length=2, max_length=4)
    at: dict[Name, Exact] = Field(min_length=1)
    do: Words
    why: Words
    because: str = Field("", max_length=400)
    """The sound explanation. Left out, the misconception's."""
    number: Formula = ""
    """What the screen shows as the answer. With it, the student types a number instead of choosing."""
    unit: str = Field("", max_length=20)


class Challenge(Value):
    ask: Words
    goal: Formula
    """A condition on the controls."""
    at: dict[Name, Exact] = Field(default_factory=dict)
    """One state that meets it, needed only where states are sampled."""


class Invariant(Value):
    """One of six kinds, named by the field that holds its formula."""

    exact: Formula | None = None
    conserved: tuple[Formula, ...] = Field((), max_length=8)
    equals: Formula | None = None
    bounded: Formula | None = None
    between: tuple[Formula, Formula] | None = None
    rises: Formula | None = None
    falls: Formula | None = None
    constant: Formula | None = None
    along: Name | None = None
    when: Formula = "True"
    within: float = Field(1e-4, ge=0, le=1)

    @model_validator(mode="after")
    def _complete(self) -> Self:
        kinds = (self.exact, self.conserved, self.bounded, self.rises, self.falls, self.constant)
        if sum(map(bool, kinds)) != 1:
            raise ValueError("give one of exact, conserved, bounded, rises, falls and constant")
        if (self.exact or self.conserved) and not self.equals:
            raise ValueError("exact and conserved need equals")
        if (self.bounded and not self.between) or ((self.rises or self.falls) and not self.along):
            raise ValueError("bounded needs between; rises and falls need along")
        return self


class Probe(Value):
    belief: Formula
    """What the misconception says the screen will always show."""
    invariants: tuple[Invariant, ...] = Field(max_length=24)


class Manipulative(Value):
    id: str = ""
    title: Words
    sentence: Words
    misconception: str = ""
    standard: str
    picture: Words
    """What the picture is, for someone who cannot see it."""
    height: int = Field(240, ge=120, le=380)
    controls: dict[Name, Control] = Field(min_length=1, max_length=6)
    predict: Prediction
    challenges: tuple[Challenge, Challenge, Challenge]
    probe: Probe
    source: str

    @model_validator(mode="after")
    def _states_exist(self) -> Self:
        for at in (self.predict.at, *(challenge.at for challenge in self.challenges)):
            for name, number in at.items():
                if name not in self.controls or number not in self.controls[name].stops:
                    label = self.controls[name].label if name in self.controls else name
                    raise ValueError(f"“{label}” cannot reach {decimal_text(number)}, which a question needs")
        return self

    @property
    def by_hand(self) -> bool:
        return any(each.by_hand for each in self.controls.values())

    def state(self, at: dict[str, Fraction] | None = None) -> State:
        """The starting state, with any controls moved to `at`."""
        return tuple(each.stops.index((at or {}).get(name, each.start)) for name, each in self.controls.items())

    def values(self, state: State) -> dict[str, Fraction]:
        return {name: each.stops[i] for (name, each), i in zip(self.controls.items(), state, strict=True)}

    def describe(self, state: State) -> str:
        pairs = zip(self.controls.values(), self.values(state).values(), strict=True)
        return ", ".join(
            f"{control.label}: {control.reading(number)}" for control, number in pairs if not control.chance
        )

    @property
    def prediction(self) -> Prediction:
        """With its numbers filled in."""
        values = self.values(self.state(self.predict.at))

        def filled(words: str) -> str:
            return re.sub(
                r"\{(\w+)\}", lambda m: self.controls[m[1]].spell(values[m[1]]) if m[1] in values else m[0], words
            )

        wording = {field: filled(getattr(self.predict, field)) for field in ("ask", "do", "why", "because")}
        options = tuple(Option(say=filled(option.say), when=option.when) for option in self.predict.options)
        return self.predict.model_copy(update={**wording, "options": options})


class Failure(Exception):
    """A gate's reason for stopping, with the state in which it can be seen."""

    def __init__(self, trace: str, state: State | None = None) -> None:
        super().__init__(trace)
        self.state = state
