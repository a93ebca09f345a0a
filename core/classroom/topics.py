"""A topic is what a class works on: a Python concept, a mathematics topic, or a lesson."""

from core.catalog.misconceptions import MATHS
from core.classroom.plans.plan import Plan, plan
from core.maths.topics import find_topic
from core.transfer.authoring import find_concept
from core.values import Value

LESSON = "lesson:"


class Topic(Value):
    id: str
    title: str
    misconception: str
    plan: Plan | None = None

    @property
    def is_python(self) -> bool:
        return not self.id.startswith((LESSON, MATHS))


def topic(name: str) -> Topic:
    if name.startswith(LESSON):
        found = plan(name.removeprefix(LESSON))
        return Topic(id=name, title=found.title, misconception=found.misconception, plan=found)
    if name.startswith(MATHS):
        maths = find_topic(name)
        return Topic(id=maths.assigned_as, title=maths.title, misconception=maths.beliefs[0])
    concept = find_concept(name)
    return Topic(id=name, title=concept.title, misconception=concept.misconception)
