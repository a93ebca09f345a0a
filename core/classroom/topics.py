"""A topic is what a class works on: a Python concept, or the lesson that joins a scenario to a manipulative."""

from functools import cache
from random import Random

from core.create.library import library
from core.diagnose.scenario import scenarios
from core.transfer.authoring import find_concept
from core.values import Refused, Value

LESSON = "lesson:"


class Plan(Value):
    """A lesson that can be started. Its id is its scenario's."""

    id: str
    title: str
    manipulative: str


class Topic(Value):
    id: str
    title: str
    misconception: str
    plan: Plan | None = None


def manipulative_for(misconception: str) -> str | None:
    return next((name for name, item in library().items() if item.misconception == misconception), None)


@cache
def plans() -> dict[str, Plan]:
    """Every scenario that has transfer questions, and a manipulative for its chief misconception."""
    return {
        name: Plan(id=name, title=scenario.script.title, manipulative=manipulative)
        for name, scenario in scenarios().items()
        if (manipulative := manipulative_for(scenario.script.misconception))
        and next(scenario.rules.transfer(Random(0)), None)
    }


def plan(name: str) -> Plan:
    if name not in plans():
        raise Refused(f"There is no lesson {name}.")
    return plans()[name]


def topic(name: str) -> Topic:
    if name.startswith(LESSON):
        found = plan(name.removeprefix(LESSON))
        return Topic(id=name, title=found.title, misconception=scenarios()[found.id].script.misconception, plan=found)
    concept = find_concept(name)
    return Topic(id=name, title=concept.title, misconception=concept.misconception)
