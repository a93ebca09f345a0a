"""What a lesson's answers add up to: for the projector, and for export."""

from collections import Counter
from collections.abc import Iterable, Mapping

from core.classroom.lessons.response import ON_PAPER, Response
from core.classroom.lessons.runs import Lesson
from core.classroom.plans.questions import Question
from core.sheets import as_csv

HEAD = ("Student", "Outcome", "At the hinge", "At the check", "At a fresh check", "Predicted", "Explained")


def votes(lesson: Lesson, responses: Iterable[Response]) -> list[tuple[Question, Counter[str]]]:
    """Each hinge question, with its options in an order that does not tell the right one."""
    given = [each for response in responses for each in response.hinges]
    return [
        (question, Counter(each.answer for each in given if each.question == question.text))
        for question in lesson.paper(ON_PAPER).hinges
    ]


def stuck(lesson: Lesson, responses: Mapping[str, Response]) -> list[str]:
    return [name for name, each in responses.items() if each.latest not in (None, lesson.plan.sound)]


def rows(lesson: Lesson, responses: Mapping[str, Response], names: Mapping[str, str]) -> list[list[str]]:
    def row(name: str, own: Response) -> list[str]:
        beliefs = own.before, own.after, own.latest if own.retakes else None
        outcome = own.outcome(lesson.plan.sound) if own.after else ""
        return [
            name,
            outcome,
            *(lesson.plan.label(each or "") for each in beliefs),
            own.prediction or "",
            own.explanation or "",
        ]

    return [row(name, responses.get(learner, Response())) for learner, name in names.items() if lesson.is_for(learner)]


def export(lesson: Lesson, responses: Mapping[str, Response], names: Mapping[str, str]) -> bytes:
    return as_csv([list(HEAD), *rows(lesson, responses, names)])
