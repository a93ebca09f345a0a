"""A topic is what a class works on: a Python concept, a mathematics topic, or a lesson."""

from functools import cache

from core.catalog.misconceptions import MATHS
from core.create.library import library
from core.diagnose.scenario import scenarios
from core.maths.topics import find_topic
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

    @property
    def is_python(self) -> bool:
        return not self.id.startswith((LESSON, MATHS))


def manipulative_for(misconception: str) -> str | None:
    return next((name for name, item in library().items() if item.misconception == misconception), None)


@cache
def plans() -> dict[str, Plan]:
    """Every scenario that has questions for a check, and a manipulative for its chief misconception."""
    return {
        name: Plan(id=name, title=scenario.script.title, manipulative=manipulative)
        for name, scenario in scenarios().items()
        if (manipulative := manipulative_for(scenario.script.misconception)) and scenario.script.checks
    }


def plans_about(belief: str) -> list[str]:
    """One whose chief misconception it is comes first."""
    fitting = [name for name in plans() if belief in scenarios()[name].beliefs]
    return sorted(fitting, key=lambda name: scenarios()[name].script.misconception != belief)


def plan(name: str) -> Plan:
    if name not in plans():
        raise Refused(f"There is no lesson {name}.")
    return plans()[name]


def topic(name: str) -> Topic:
    if name.startswith(LESSON):
        found = plan(name.removeprefix(LESSON))
        return Topic(id=name, title=found.title, misconception=scenarios()[found.id].script.misconception, plan=found)
    if name.startswith(MATHS):
        maths = find_topic(name)
        return Topic(id=maths.assigned_as, title=maths.title, misconception=maths.beliefs[0])
    concept = find_concept(name)
    return Topic(id=name, title=concept.title, misconception=concept.misconception)
