"""Lessons in a class: starting and pacing one, taking students' answers, and showing the teacher the room."""

import secrets
import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, select

from core.catalog.misconceptions import misconceptions
from core.classroom.lessons.response import STEPS, Paper, Response
from core.classroom.people.access import STAFF, change, require, require_view
from core.classroom.topics import LESSON, Plan, plan
from core.create.library import library
from core.store.database import Overtaken, advance, new_id, snapshot, transaction
from core.store.limits import HOUR
from core.store.progress import Attempt, Standing, save_progress
from core.store.tables import lessons, responses, standings
from core.store.visitors import Visitor
from core.values import Refused, Value

SHOWN = 30


class Lesson(Value):
    id: str
    class_id: str
    plan: Plan
    seed: int
    step: int | None
    """The furthest step that is open; None if students pace themselves."""
    created: float

    def paper(self, learner: str) -> Paper:
        return Paper(scenario=self.plan.id, seed=self.seed, learner=learner)

    @property
    def predictions(self) -> list[str]:
        return [option.say for option in library()[self.plan.manipulative].prediction.options]


class Seat(Value):
    lesson: Lesson
    learner: str
    response: Response
    version: int

    @property
    def waiting(self) -> bool:
        return self.lesson.step is not None and self.lesson.step < self.response.step < len(STEPS)


def _lesson(row: Row[Any] | None) -> Lesson:
    if not row:
        raise Refused("That lesson is not on this server any more.")
    return Lesson(
        id=row.id, class_id=row.class_id, plan=plan(row.scenario), seed=row.seed, step=row.step, created=row.created
    )


def _find(db: Connection, lesson: str) -> Lesson:
    return _lesson(db.execute(select(lessons).filter_by(id=lesson)).first())


def add_lesson(db: Connection, class_id: str, name: str, seed: int, step: int | None, now: float) -> Lesson:
    lesson = new_id()
    db.execute(
        lessons.insert().values(id=lesson, class_id=class_id, scenario=plan(name).id, seed=seed, step=step, created=now)
    )
    return _find(db, lesson)


def start_lesson(visitor: Visitor, class_id: str, name: str) -> Lesson:
    """It opens at the hinge questions, for the teacher to advance. Within the hour, a second click finds the first."""
    with transaction() as db:
        change(db, visitor, class_id, *STAFF)
        running = (
            select(lessons).filter_by(class_id=class_id, scenario=name).where(lessons.c.created > time.time() - HOUR)
        )
        if row := db.execute(running).first():
            return _lesson(row)
        return add_lesson(db, class_id, name, secrets.randbits(31), 0, time.time())


def delete_lesson(visitor: Visitor, lesson: str) -> None:
    """Its answers go with it. What it showed about each student stays on the dashboard."""
    with transaction() as db:
        require(db, visitor, _find(db, lesson).class_id, *STAFF)
        db.execute(lessons.delete().filter_by(id=lesson))


def pace(visitor: Visitor, lesson: str, step: int | None) -> None:
    with transaction() as db:
        change(db, visitor, _find(db, lesson).class_id, *STAFF)
        db.execute(
            lessons.update()
            .filter_by(id=lesson)
            .values(step=step if step is None else max(0, min(step, len(STEPS) - 1)))
        )


def lessons_of(visitor: Visitor, class_id: str, *, as_learner: bool = False) -> list[Lesson]:
    """The newest first."""
    with snapshot() as db:
        _ = require(db, visitor, class_id, "learner") if as_learner else require_view(db, visitor, class_id)
        return list(
            map(
                _lesson,
                db.execute(
                    select(lessons).filter_by(class_id=class_id).order_by(lessons.c.created.desc()).limit(SHOWN)
                ),
            )
        )


def lesson_for_staff(visitor: Visitor, name: str) -> Lesson:
    with snapshot() as db:
        lesson = _find(db, name)
        require_view(db, visitor, lesson.class_id)
        return lesson


def _seat(db: Connection, visitor: Visitor, name: str) -> Seat:
    lesson = _find(db, name)
    learner = require(db, visitor, lesson.class_id, "learner").learner_id
    row = db.execute(select(responses).filter_by(lesson_id=name, learner_id=learner)).first()
    response = Response.model_validate_json(row.body) if row else Response()
    return Seat(lesson=lesson, learner=learner, response=response, version=row.version if row else 0)


def seat(visitor: Visitor, lesson: str) -> Seat:
    with snapshot() as db:
        return _seat(db, visitor, lesson)


def record_answers(db: Connection, place: Seat, answers: Sequence[str], now: float) -> Seat:
    lesson, paper, screen = place.lesson, place.lesson.paper(place.learner), place.response.screen
    response = place.response.given(paper, answers, lesson.predictions)
    advance(
        db, responses, place.version, lesson_id=lesson.id, learner_id=place.learner, body=response.model_dump_json()
    )
    if screen in ("hinge", "check"):
        belief, asked = (response.before, response.hinges) if screen == "hinge" else (response.after, response.check)
        passed, topic = belief == paper.sound, LESSON + lesson.plan.id
        old = db.execute(select(standings).filter_by(learner_id=place.learner, topic=topic)).first()
        outcome = response.outcome(paper.sound)
        standing = Standing(
            # A lesson that is run again leaves the last result standing until its own check is done.
            outcome=old.outcome
            if old and screen == "hinge" and old.outcome in ("fragile", "not yet", "mastered")
            else outcome,
            stumbled=bool(old and old.stumbled) or outcome in ("fragile", "not yet"),
            misconception=next((each for each in (response.after, response.before) if each in misconceptions()), None),
            practised=(old and old.practised) or (now if response.before == paper.sound else None),
            mastered=(old and old.mastered) or (now if outcome == "mastered" else None),
        )
        work = "\n".join(f"{each.question} → {each.answer}" for each in asked)
        held = belief if belief in misconceptions() else None
        attempt = Attempt(stage=screen, problem=lesson.plan.id, passed=passed, misconception=held, work=work, at=now)
        save_progress(db, place.learner, topic, old.version if old else 0, standing, "", attempt)
    return place.model_copy(update={"response": response, "version": place.version + 1})


def answer(visitor: Visitor, lesson: str, screen: str, answers: Sequence[str]) -> None:
    """`screen` is the one that the answers were given on, so that a form sent twice counts once."""
    with transaction() as db:
        place = _seat(db, visitor, lesson)
        change(db, visitor, place.lesson.class_id, "learner")
        if place.response.screen != screen:
            raise Overtaken
        if place.waiting:
            raise Refused("Your teacher has not opened this step yet.")
        record_answers(db, place, answers, time.time())


def room(visitor: Visitor, lesson: str) -> dict[str, Response]:
    with snapshot() as db:
        require_view(db, visitor, _find(db, lesson).class_id)
        return {
            row.learner_id: Response.model_validate_json(row.body)
            for row in db.execute(select(responses).filter_by(lesson_id=lesson))
        }
