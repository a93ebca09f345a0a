"""A scenario: four beliefs that give one right answer, and everything that each would say."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import islice
from pathlib import Path
from random import Random
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from core.catalog.content import SCENARIOS, folders, load_code, read_yaml
from core.catalog.misconceptions import GradeBand, misconceptions
from core.diagnose.asked import Asked
from core.diagnose.phrasebook import Kind, Phrasebook, merged, phrasebook
from core.diagnose.probe import IDEA, Answer, Posed, Probe, idea
from core.diagnose.worlds.numbers import ANY_PROBLEM, Numbers
from core.diagnose.worlds.world import World
from core.maths.topics import drawn_together
from core.sandbox.pool import Busy
from core.values import Refused, Value

MARKER = "scenario.yaml"
TURNS = 3
MAX_QUESTION = 300
MAX_SPEECH = 230
DRAWS = 60
BEST_OF = 4
Line = Annotated[str, Field(min_length=1, max_length=MAX_QUESTION)]
Speech = Annotated[str, Field(min_length=1, max_length=MAX_SPEECH)]


class Belief(Value):
    id: str
    label: Line
    says: str = ""
    """Its reason in a child's words. Left out, the catalog's."""
    draws: str = ""
    """In mathematics, the picture that it gives. `{answer}` is the learner's own."""
    way: int = Field(0, ge=0)
    """Where the holders of its rule differ, which of the rule's results this learner gets."""
    also: tuple[str, ...] = ()
    """The catalog's rules for the same idea in other kinds of problem."""


class Stance(Value):
    of: tuple[str, ...] = ()
    """The beliefs that take it. Left out, all the rest."""
    says: Speech
    working: Speech = "That's just how I think about it."
    draws: str = ""


class Idea(Value):
    """A conceptual question, matched by meaning. Its answers are statements, so they fit however it was put."""

    ask: Line
    phrasings: tuple[Line, ...] = ()
    stances: tuple[Stance, ...] = Field(min_length=1, max_length=4)


class Shape(Value):
    """A probe to draw, written as a mathematics topic's shapes are. A text alone is a problem."""

    kind: str = ANY_PROBLEM
    slots: dict[str, str]
    say: str = ""
    choices: tuple[str, ...] = ()
    """Offered beside every belief's own answer."""

    @model_validator(mode="before")
    @classmethod
    def _flat(cls, given: Any) -> Any:
        own = {"problem": given} if isinstance(given, str) else given
        if not isinstance(own, dict) or "slots" in own:
            return own
        slots = {name: str(text) for name, text in own.items() if name not in cls.model_fields}
        return {name: each for name, each in own.items() if name in cls.model_fields} | {"slots": slots}


class Script(Phrasebook):
    """The part of a scenario that is data. It is a phrasebook itself, and can name shared ones."""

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
    phrasebooks: tuple[Annotated[str, Field(pattern="^[a-z_]+$")], ...] = ()
    openings: tuple[Shape, ...] = ()
    """With none, the scenario is a table, and its first idea opens."""
    probes: tuple[Shape, ...] = ()
    """Good questions, which between them tell all the beliefs apart."""
    checks: tuple[Shape, ...] = ()
    """For a lesson: at least five questions on other surfaces."""
    ideas: tuple[Idea, ...] = Field((), max_length=60)

    @model_validator(mode="after")
    def _everyone_answers(self) -> Self:
        ids = {belief.id for belief in self.beliefs}
        if len(ids) < 4 or self.sound not in ids:
            raise ValueError("give four different beliefs, one of them the sound one")
        for each in self.ideas:
            named = [belief for stance in each.stances for belief in stance.of]
            if not set(named) <= ids or (set(named) != ids and all(stance.of for stance in each.stances)):
                raise ValueError(f"“{each.ask}” needs an answer for each of the four beliefs")
        return self

    @property
    def grades(self) -> GradeBand:
        return "K-2" if self.age < 8 else "3-5" if self.age < 11 else "6-8" if self.age < 14 else "9-12"


def _numbers(script: Script) -> Numbers:
    names = {each.id: "" if each.id == script.sound else each.id for each in script.beliefs}
    known = misconceptions()
    reasons = {
        names[each.id]: each.says or (known[each.id].says if each.id in known else "") for each in script.beliefs
    }
    pictures = {names[each.id]: each.draws for each in script.beliefs}
    also = {each.id: each.also for each in script.beliefs}
    return Numbers(reasons, pictures, {each.id: each.way for each in script.beliefs}, also)


@dataclass(frozen=True, eq=False)
class Scenario:
    script: Script
    own_world: World | None = None
    shipped: bool = True
    revision: int | None = None
    """Of a teacher's own scenario."""

    @cached_property
    def world(self) -> World:
        return self.own_world or (_numbers(self.script) if self.script.openings else World())

    @cached_property
    def books(self) -> tuple[Phrasebook, ...]:
        shared = ("sums",) * isinstance(self.world, Numbers) + self.script.phrasebooks
        return (*map(phrasebook, shared), self.script)

    @cached_property
    def book(self) -> Phrasebook:
        return merged(self.books)

    @cached_property
    def titled(self) -> dict[str, Kind]:
        """What the builder offers: the scenario's own kinds, and then the more widely shared."""
        kinds = self.book.kinds
        return {name: kinds[name] for book in reversed(self.books) for name in book.kinds if kinds[name].title}

    @cached_property
    def beliefs(self) -> tuple[str, ...]:
        return tuple(belief.id for belief in self.script.beliefs)

    def belief(self, name: str) -> Belief:
        return self.script.beliefs[self.beliefs.index(name)]

    def label(self, belief: str) -> str:
        return self.belief(belief).label

    def asked(self, probe: Probe) -> Asked:
        return Asked(probe, self.book)

    def wording(self, probe: Probe) -> str:
        if probe.kind == IDEA:
            return self.script.ideas[int(probe.values[IDEA])].ask
        return self.world.wording(self.asked(probe))

    def answer(self, belief: str, probe: Probe) -> Answer:
        return _answer(self, belief, probe)

    def claims(self, probe: Probe) -> dict[str, str]:
        return {belief: self.answer(belief, probe).claim for belief in self.beliefs}

    def spoken(self, probe: Probe) -> set[str]:
        return {
            text for each in self.beliefs for text in (self.answer(each, probe).says, self.answer(each, probe).working)
        }

    def carried(self, probe: Probe, into: Kind) -> dict[str, str]:
        """What a question of that kind can take over from this probe."""
        if probe.kind == IDEA or (into.follows and probe.kind not in into.follows):
            return {}
        before = self.book.kinds[probe.kind].slots

        def fits(name: str) -> bool:
            if name not in before:
                return into.slots[name].type not in self.book.lexicons
            types = {before[name].type, into.slots[name].type}
            return len(types) == 1 or types <= {"number", "part", "sum", "problem"}

        offered = self.world.offers(self.asked(probe))
        return {name: text for name, text in offered.items() if name not in into.slots or fits(name)}

    def _drawn(self, shapes: Sequence[Shape], random: Random) -> Iterator[Posed]:
        for shape in (shapes[turn % len(shapes)] for turn in range(DRAWS)):
            slots = {name: slot.default for name, slot in self.book.kinds[shape.kind].slots.items()} | shape.slots
            *texts, say = drawn_together([*(text or "" for text in slots.values()), shape.say], random)
            probe = Probe(kind=shape.kind, slots=tuple(pair for pair in zip(slots, texts, strict=True) if pair[1]))
            try:
                self.claims(probe)
            except Busy:  # Passing over this draw would make the round depend on the server's load.
                raise
            except Refused:
                continue
            yield Posed(text=say or self.wording(probe), probe=probe, choices=shape.choices)

    def _most_telling(self, shapes: Sequence[Shape], random: Random) -> Iterator[Posed]:
        for shape in shapes:
            if not (drawn := list(islice(self._drawn([shape], random), BEST_OF))):
                raise Refused(f"Nothing that is drawn from {shape.slots} can be answered.")
            yield max(drawn, key=lambda each: len(set(self.claims(each.probe).values())))

    def opening(self, seed: int) -> Probe:
        """A question that all four beliefs answer correctly."""
        return _opening(self, seed)

    def probes(self, seed: int) -> list[Probe]:
        return [each.probe for each in self._most_telling(self.script.probes, Random(seed))]

    def checks(self, random: Random) -> Iterator[Posed]:
        return self._most_telling(self.script.checks, random)

    def pool(self, seed: int) -> list[Probe]:
        """The questions that a teacher's are measured against."""
        return [*self.probes(seed), *map(idea, range(len(self.script.ideas)))]


@lru_cache(maxsize=1024)
def _opening(scenario: Scenario, seed: int) -> Probe:
    if not (shapes := scenario.script.openings):
        return idea(0)
    random = Random(seed)
    drawn = (each.probe for each in scenario._drawn(random.sample(shapes, len(shapes)), random))
    if not (lucky := next((each for each in drawn if len(set(scenario.claims(each).values())) == 1), None)):
        raise Refused("No opening was found that all four beliefs answer correctly.")
    return lucky


@lru_cache(maxsize=16_384)
def _answer(scenario: Scenario, belief: str, probe: Probe) -> Answer:
    if probe.kind != IDEA:
        return scenario.world.answer(belief, scenario.asked(probe))
    stances = scenario.script.ideas[int(probe.values[IDEA])].stances
    stance = min((each for each in stances if belief in each.of or not each.of), key=lambda each: not each.of)
    return Answer(claim=stance.says, says=stance.says, working=stance.working, draws=stance.draws)


def _world(code: Path) -> World:
    if not isinstance(world := getattr(load_code(code), "WORLD", None), World):
        raise Refused(f"{code} must set WORLD to an instance of World.")
    return world


def load_scenario(folder: Path) -> Scenario:
    if (folder / "rules.py").exists():
        raise Refused(f"{folder.name} has a rules.py, which a world.py has replaced. The changelog has the steps.")
    world = _world(folder / "world.py") if (folder / "world.py").exists() else None
    script = read_yaml(folder / MARKER, Script, id=folder.name.replace("_", "-"))
    shared = (Idea.model_validate(each) for name in script.phrasebooks for each in phrasebook(name).ideas)
    return Scenario(script.model_copy(update={"ideas": (*script.ideas, *shared)}), world)


@cache
def scenarios() -> dict[str, Scenario]:
    return {each.script.id: each for each in map(load_scenario, folders(SCENARIOS, MARKER).values())}


def shipped_scenario(name: str) -> Scenario:
    if name not in scenarios():
        raise Refused(f"There is no scenario {name}. `chalkproof list scenarios` shows the ids.")
    return scenarios()[name]
