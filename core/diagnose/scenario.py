"""A scenario: four beliefs that give one right answer, and everything that each would say."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from random import Random
from typing import Annotated, Self

from pydantic import Field, model_validator

from core.catalog.content import SCENARIOS, folders, load_code, read_yaml
from core.diagnose.rules import Answer, Probe, Rules
from core.values import Refused, Value

MARKER = "scenario.yaml"
TURNS = 3
MAX_QUESTION = 300
MAX_SPEECH = 230
Line = Annotated[str, Field(min_length=1, max_length=MAX_QUESTION)]
Speech = Annotated[str, Field(min_length=1, max_length=MAX_SPEECH)]


class Belief(Value):
    id: str
    label: Line


class Stance(Value):
    of: tuple[str, ...] = ()
    """The beliefs that take it. Left out, all the rest."""
    says: Speech
    working: Speech = "That's just how I think about it."


class Idea(Value):
    """A conceptual question, matched by meaning. Its answers are statements, so they fit however it was put."""

    ask: Line
    phrasings: tuple[Line, ...] = ()
    needs: tuple[str, ...] = ()
    """Regular expressions that must all be found in the question."""
    unless: str = ""
    stances: tuple[Stance, ...] = Field(min_length=1, max_length=4)


class Script(Value):
    """The part of a scenario that is data."""

    id: str = ""
    title: Line
    subject: str = Field(max_length=40)
    age: int = Field(ge=5, le=99)
    misconception: str = ""
    """The catalog entry that it is chiefly about, which links it to a manipulative or a Python concept."""
    beliefs: tuple[Belief, Belief, Belief, Belief]
    sound: str
    opening_working: Speech
    """What all four say when asked why about the opening."""
    understands: Line
    """The kinds of question that work."""
    examples: tuple[Line, ...] = ()
    transfer: str = Field("", max_length=400)
    ideas: tuple[Idea, ...] = Field((), max_length=40)

    @model_validator(mode="after")
    def _everyone_answers(self) -> Self:
        ids = {belief.id for belief in self.beliefs}
        if len(ids) < 4 or self.sound not in ids:
            raise ValueError("give four different beliefs, one of them the sound one")
        for idea in self.ideas:
            named = [belief for stance in idea.stances for belief in stance.of]
            if not set(named) <= ids or (set(named) != ids and all(stance.of for stance in idea.stances)):
                raise ValueError(f"“{idea.ask}” needs an answer for each of the four beliefs")
        return self


@dataclass(frozen=True)
class Scenario:
    script: Script
    rules: Rules
    shipped: bool = True
    revision: int | None = None
    """Of a teacher's own scenario."""

    @cached_property
    def beliefs(self) -> tuple[str, ...]:
        return tuple(belief.id for belief in self.script.beliefs)

    def label(self, belief: str) -> str:
        return self.script.beliefs[self.beliefs.index(belief)].label

    def opening(self, seed: int) -> Probe:
        return self.rules.opening(Random(seed))

    def wording(self, probe: Probe) -> str:
        return self.script.ideas[int(probe.values[0])].ask if probe.kind == "idea" else self.rules.wording(probe)

    def answer(self, belief: str, probe: Probe) -> Answer:
        if probe.kind != "idea":
            return self.rules.answer(belief, probe)
        stances = self.script.ideas[int(probe.values[0])].stances
        stance = min((each for each in stances if belief in each.of or not each.of), key=lambda each: not each.of)
        return Answer(claim=stance.says, says=stance.says, working=stance.working)

    def claims(self, probe: Probe) -> dict[str, str]:
        return {belief: self.answer(belief, probe).claim for belief in self.beliefs}

    def pool(self, seed: int) -> list[Probe]:
        """The questions that a teacher's are measured against."""
        ideas = (Probe(kind="idea", values=(str(i),)) for i in range(len(self.script.ideas)))
        return [*self.rules.probes(Random(seed)), *ideas]


def _rules(code: Path) -> Rules:
    if not isinstance(rules := getattr(load_code(code), "RULES", None), Rules):
        raise Refused(f"{code} must set RULES to an instance of Rules.")
    return rules


def load_scenario(folder: Path) -> Scenario:
    rules = _rules(folder / "rules.py") if (folder / "rules.py").exists() else Rules()
    return Scenario(read_yaml(folder / MARKER, Script, id=folder.name), rules)


@cache
def scenarios() -> dict[str, Scenario]:
    return {name: load_scenario(folder) for name, folder in folders(SCENARIOS, MARKER).items()}


def shipped_scenario(name: str) -> Scenario:
    if name not in scenarios():
        raise Refused(f"There is no scenario {name}. `chalkproof list scenarios` shows the ids.")
    return scenarios()[name]
