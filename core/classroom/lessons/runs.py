"""Lessons in a class: starting and pacing one, taking students' answers, and showing the teacher the room."""

import json
import secrets
import time
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, select

from core.catalog.misconceptions import misconceptions
from core.classroom.lessons.response import ON_PAPER, STEP_OF, Paper, Response
from core.classroom.people.access import STAFF, change, require, require_view
from core.classroom.plans.plan import Plan, Step, plan
from core.classroom.plans.questions import Question
from core.classroom.topics import LESSON
from core.store.database import Overtaken, advance, new_id, snapshot, transaction
from core.store.limits import HOUR
from core.store.progress import Attempt, Standing, save_progress
from core.store.tables import learners, lessons, responses, standings
from core.store.visitors import Visitor
from core.values import Refused, Value

SHOWN = 30


class Gone(Refused):
    def __init__(self) -> None:
        super().__init__("That lesson has been removed by its teacher.")


class Lesson(Value):
    id: str
    class_id: str
    plan: Plan
    seed: int
    step: int | None
    """The furthest step that is open; None if students pace themselves."""
    created: float
    due: date | None = None
    only: tuple[str, ...] = ()
    """The learners that it is for, unless it is for everyone."""

    def paper(self, learner: str) -> Paper:
        return Paper(plan=self.plan, seed=self.seed, learner=learner)

    def is_for(self, learner: str) -> bool:
        return not self.only or learner in self.only


class Seat(Value):
    lesson: Lesson
    learner: str
    response: Response
    version: int

    @property
    def paper(self) -> Paper:
        return self.lesson.paper(self.learner)

    @property
    def screen(self) -> str:
        return self.response.screen(self.paper)

    @property
    def step(self) -> int:
        """Counted from 0, and one past the last once it is finished."""
        route = self.lesson.plan.route
        return route.index(STEP_OF[self.screen]) if self.screen in STEP_OF else len(route)

    @property
    def waiting(self) -> bool:
        return self.lesson.step is not None and self.lesson.step < self.step < len(self.lesson.plan.route)


def _lesson(row: Row[Any] | None) -> Lesson:
    if not row:
        raise Gone
    own = {name: getattr(row, name) for name in ("id", "class_id", "seed", "step", "created", "due")}
    return Lesson(**own, plan=plan(row.scenario, row.revision), only=json.loads(row.only_for))


def _find(db: Connection, lesson: str) -> Lesson:
    return _lesson(db.execute(select(lessons).filter_by(id=lesson)).first())


def add_lesson(
    db: Connection, class_id: str, chosen: Plan, seed: int, step: int | None, now: float, **more: object
) -> Lesson:
    row = {"class_id": class_id, "scenario": chosen.id, "revision": chosen.revision, "seed": seed, "step": step}
    db.execute(lessons.insert().values(**row, id=(lesson := new_id()), created=now, **more))
    return _find(db, lesson)


def start_lesson(
    visitor: Visitor, class_id: str, name: str, due: date | None = None, only: Sequence[str] = ()
) -> Lesson:
    """With a due date it is homework, which students pace. A second click finds the first, until someone answers."""
    chosen, more = plan(name), {"due": due, "only_for": json.dumps(sorted(only))}
    with transaction() as db:
        change(db, visitor, class_id, *STAFF)
        answered = select(responses.c.lesson_id).where(responses.c.lesson_id == lessons.c.id).exists()
        alike = select(lessons).filter_by(class_id=class_id, scenario=name, revision=chosen.revision, **more)
        if row := db.execute(alike.where(lessons.c.created > time.time() - HOUR, ~answered)).first():
            return _lesson(row)
        return add_lesson(db, class_id, chosen, secrets.randbits(31), None if due else 0, time.time(), **more)


def delete_lesson(visitor: Visitor, lesson: str) -> None:
    """Its answers go with it. What it showed about each student stays on the dashboard."""
    with transaction() as db:
        require(db, visitor, _find(db, lesson).class_id, *STAFF)
        db.execute(lessons.delete().filter_by(id=lesson))


def pace(visitor: Visitor, lesson: str, step: int | None) -> None:
    with transaction() as db:
        change(db, visitor, (found := _find(db, lesson)).class_id, *STAFF)
        db.execute(
            lessons.update()
            .filter_by(id=lesson)
            .values(step=step if step is None else max(0, min(step, len(found.plan.route) - 1)))
        )


def _newest(db: Connection, class_id: str) -> list[Lesson]:
    own = select(lessons).filter_by(class_id=class_id).order_by(lessons.c.created.desc())
    return list(map(_lesson, db.execute(own.limit(SHOWN)).all()))


def lessons_of(visitor: Visitor, class_id: str) -> list[Lesson]:
    with snapshot() as db:
        require_view(db, visitor, class_id)
        return _newest(db, class_id)


def own_lessons(visitor: Visitor, class_id: str) -> list[tuple[Lesson, Response]]:
    """A learner's, the newest first."""
    with snapshot() as db:
        learner = require(db, visitor, class_id, "learner").learner_id
        bodies = {row.lesson_id: row.body for row in db.execute(select(responses).filter_by(learner_id=learner))}
        own = (each for each in _newest(db, class_id) if each.is_for(learner))
        return [(each, Response.model_validate_json(bodies.get(each.id, "{}"))) for each in own]


def lesson_for_staff(visitor: Visitor, name: str) -> Lesson:
    with snapshot() as db:
        lesson = _find(db, name)
        require_view(db, visitor, lesson.class_id)
        return lesson


def _seat_of(db: Connection, lesson: Lesson, learner: str) -> Seat:
    row = db.execute(select(responses).filter_by(lesson_id=lesson.id, learner_id=learner)).first()
    response = Response.model_validate_json(row.body) if row else Response()
    return Seat(lesson=lesson, learner=learner, response=response, version=row.version if row else 0)


def _seat(db: Connection, visitor: Visitor, name: str) -> Seat:
    lesson = _find(db, name)
    if not lesson.is_for(learner := require(db, visitor, lesson.class_id, "learner").learner_id):
        raise Refused("That lesson is for some others in your class.")
    return _seat_of(db, lesson, learner)


def seat(visitor: Visitor, lesson: str) -> Seat:
    with snapshot() as db:
        return _seat(db, visitor, lesson)


def _note_progress(db: Connection, place: Seat, screen: str, now: float) -> None:
    """For the dashboard. `place` holds the answers that were just given on that screen."""
    response, sound, topic = place.response, place.lesson.plan.sound, LESSON + place.lesson.plan.id
    belief, asked = (response.before, response.hinges) if screen == "hinge" else (response.latest, response.checks[-1])
    old = db.execute(select(standings).filter_by(learner_id=place.learner, topic=topic)).first()
    outcome = response.outcome(sound)
    # A lesson that is run again leaves the last result standing until its own check is done.
    if old and not response.after and old.outcome in ("fragile", "not yet", "mastered"):
        outcome = old.outcome
    standing = Standing(
        outcome=outcome,
        stumbled=bool(old and old.stumbled) or outcome in ("fragile", "not yet"),
        misconception=next((each for each in (response.latest, response.before) if each in misconceptions()), None),
        practised=(old and old.practised) or (now if response.before == sound else None),
        mastered=((old and old.mastered) or now) if outcome == "mastered" else None,
    )
    work = "\n".join(f"{each.question} → {each.answer}" for each in asked)
    held = belief if belief in misconceptions() else None
    attempt = Attempt(
        stage=screen, problem=place.lesson.plan.id, passed=belief == sound, misconception=held, work=work, at=now
    )
    save_progress(db, place.learner, topic, old.version if old else 0, standing, "", attempt)


def record_answers(db: Connection, place: Seat, answers: Sequence[str], now: float, paper: Paper | None = None) -> Seat:
    paper = paper or place.paper
    screen, response = place.response.screen(paper), place.response.given(paper, answers)
    body = response.model_dump_json(exclude_defaults=True)
    advance(db, responses, place.version, lesson_id=place.lesson.id, learner_id=place.learner, body=body)
    place = place.model_copy(update={"response": response, "version": place.version + 1})
    if screen in ("hinge", "check"):
        _note_progress(db, place, screen, now)
    return place


def answer(visitor: Visitor, lesson: str, screen: str, answers: Sequence[str], retakes: int = 0) -> None:
    """`screen` and `retakes` say where the answers were given, so that a form sent twice counts once."""
    place = seat(visitor, lesson)
    if (place.screen, len(place.response.checks)) != (screen, retakes):
        raise Overtaken
    if place.waiting:
        raise Refused("Your teacher has not opened this step yet.")
    place.response.questions(place.paper)  # Drawing can be slow, so it is done before the database is held.
    with transaction() as db:
        change(db, visitor, _find(db, lesson).class_id, "learner")
        record_answers(db, place, answers, time.time())


def enter_from_paper(visitor: Visitor, name: str, learner: str, answers: Mapping[Step, Sequence[str]]) -> list[Step]:
    """A choice may be given by its letter. Returns the steps that were left as they are, having other answers."""
    with transaction() as db:
        require(db, visitor, (lesson := _find(db, name)).class_id, *STAFF)
        if not db.scalar(select(learners.c.id).filter_by(id=learner, class_id=lesson.class_id)):
            raise Refused("That learner is no longer in this class.")
        place, sheet, kept = _seat_of(db, lesson, learner), lesson.paper(ON_PAPER), list[Step]()
        for step, given in answers.items():
            if not any(map(str.strip, given)):
                continue
            asked, field = (sheet.hinges, "hinges") if step == "hinge" else (sheet.check(), "check")
            meant = list(map(Question.lettered, asked, given))
            if not place.response.has_done(step):
                alone = lesson.plan.model_copy(update={"steps": (step,), field: tuple(asked)})
                place = record_answers(db, place, meant, time.time(), sheet.model_copy(update={"plan": alone}))
            elif meant != [each.answer for each in getattr(place.response, field)]:
                kept.append(step)
        return kept


def room(visitor: Visitor, lesson: str) -> dict[str, Response]:
    with snapshot() as db:
        require_view(db, visitor, _find(db, lesson).class_id)
        return {
            row.learner_id: Response.model_validate_json(row.body)
            for row in db.execute(select(responses).filter_by(lesson_id=lesson))
        }
