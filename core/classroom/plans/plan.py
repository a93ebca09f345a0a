"""A lesson's plan: from a scenario, for any belief that can be asked about, or a teacher's own."""

from functools import cache, lru_cache
from typing import Literal

from core.catalog.misconceptions import misconceptions
from core.classroom.plans.questions import OWN, SOUND, Question
from core.create.library import item_for, library
from core.create.publishing.links import link_for
from core.create.quiz import quiz
from core.diagnose.scenario import Scenario, scenarios
from core.maths.topics import topic_of
from core.store import authored
from core.values import Refused, Value

Step = Literal["hinge", "explore", "check"]
STEPS: dict[Step, str] = {"hinge": "Hinge questions", "explore": "Explore", "check": "Unaided check"}
FOR = "for-"
"""Starts the id of the lesson on one belief."""


class Plan(Value):
    id: str = ""
    title: str
    misconception: str = ""
    manipulative: str | None = None
    """A link or a library id; empty for none. Left out, it is the misconception's."""
    steps: tuple[Step, ...] = tuple(STEPS)
    scenario: str = ""
    """Questions that are not written out below are drawn from this scenario, or else for the misconception."""
    hinges: tuple[Question, ...] = ()
    check: tuple[Question, ...] = ()
    revision: int | None = None

    @property
    def source(self) -> Scenario | None:
        return scenarios().get(self.scenario)

    @property
    def sound(self) -> str:
        return source.script.sound if (source := self.source) else SOUND

    @property
    def link(self) -> str:
        """Empty if there is nothing to explore."""
        return self.manipulative if self.manipulative is not None else link_for(self.misconception) or ""

    @property
    def route(self) -> tuple[Step, ...]:
        return tuple(each for each in self.steps if each != "explore" or self.link)

    def label(self, belief: str) -> str:
        if belief == self.sound:
            return "Sound idea"
        return known.title if (known := misconceptions().get(belief)) else belief.removeprefix(OWN)


def _for_belief(belief: str) -> Plan | None:
    item = item_for(belief)
    if not (topic_of(belief) or (item and quiz(item))):
        return None
    title = library()[item].title if item else misconceptions()[belief].title
    return Plan(id=FOR + belief, title=title, misconception=belief, manipulative=item)


@cache
def plans() -> dict[str, Plan]:
    """The listed ones: each scenario that has a check and a manipulative, and every other manipulative."""
    found = {
        name: Plan(id=name, title=each.script.title, misconception=chief, manipulative=item, scenario=name)
        for name, each in scenarios().items()
        if each.script.checks and (item := item_for(chief := each.script.misconception))
    }
    taught = {each.manipulative for each in found.values()}
    others = (_for_belief(item.misconception) for name, item in library().items() if name not in taught)
    return found | {each.id: each for each in others if each}


def plans_about(belief: str) -> list[str]:
    """One whose chief misconception it is comes first."""
    chief = [name for name, each in plans().items() if each.misconception == belief]
    also = [name for name, each in plans().items() if each.source and belief in each.source.beliefs]
    return list(dict.fromkeys([*chief, *[FOR + belief] * bool(topic_of(belief)), *also]))


@lru_cache(maxsize=256)
def _own(name: str, revision: int) -> Plan:
    return Plan.model_validate_json(authored.load(name, revision)).model_copy(update={"id": name, "revision": revision})


def plan(name: str, revision: int | None = None) -> Plan:
    if name.startswith(authored.PREFIX):
        return _own(name, revision or authored.latest("lesson", name))
    if not (found := plans().get(name) or (name.startswith(FOR) and _for_belief(name.removeprefix(FOR)))):
        raise Refused("There is no such lesson. Choose one from the list.")
    return found
