"""How a learner gets into a class, and what they see of it."""

import time
from collections.abc import Sequence
from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, Table, select

from core.catalog.safety import concern
from core.classroom.people import access
from core.classroom.people.teaching import check_places
from core.classroom.topics import topic
from core.store.database import new_id, snapshot, transaction
from core.store.tables import assignments, attempts, classes, grants, learners, records, standings
from core.store.visitors import Visitor, become, find_learner, hashed, new_learner
from core.values import Refused, Value

SHOWN_AGAIN = 5 * 60


class Assignment(Value):
    topic: str
    title: str
    due: date | None


class Membership(Value):
    class_id: str
    class_name: str
    name: str
    assignments: tuple[Assignment, ...]


def assignments_of(db: Connection, class_id: str) -> tuple[Assignment, ...]:
    rows = db.execute(
        select(assignments).filter_by(class_id=class_id).order_by(assignments.c.due.nulls_last(), assignments.c.topic)
    )
    return tuple(Assignment(topic=row.topic, title=topic(row.topic).title, due=row.due) for row in rows)


def membership(visitor: Visitor) -> Membership | None:
    with snapshot() as db:
        learner = find_learner(db, visitor)
        if not (learner and learner.class_id):
            return None
        name = db.execute(select(classes.c.name).filter_by(id=learner.class_id)).scalar_one()
        return Membership(
            class_id=learner.class_id,
            class_name=name,
            name=learner.name,
            assignments=assignments_of(db, learner.class_id),
        )


def _outside_learner(db: Connection, visitor: Visitor) -> str | None:
    learner = find_learner(db, visitor)
    return learner.id if learner and not learner.class_id else None


def has_outside_work(visitor: Visitor) -> bool:
    with snapshot() as db:
        return bool(db.scalar(select(standings.c.topic).filter_by(learner_id=_outside_learner(db, visitor)).limit(1)))


def _bring_along(db: Connection, source: str, target: str) -> None:
    """Where both have a topic, the class's standing is kept, unless it is undecided and the other is mastered."""

    def topics(table: Table, learner: str, **which: str) -> Sequence[str]:
        return db.scalars(select(table.c.topic).filter_by(learner_id=learner, **which)).all()

    undecided = standings.c.outcome.in_(("practising", "ready")) & ~standings.c.stumbled
    overtaken = standings.c.topic.in_(topics(standings, source, outcome="mastered"))
    db.execute(standings.delete().where(standings.c.learner_id == target, undecided, overtaken))
    for table, marks in ((standings, {"before_joining": standings.c.outcome == "mastered"}), (records, {})):
        moving = table.update().where(table.c.learner_id == source, table.c.topic.not_in(topics(table, target)))
        db.execute(moving.values(learner_id=target, **marks))
    db.execute(attempts.update().filter_by(learner_id=source).values(learner_id=target, before_joining=True))


def _take_seat(db: Connection, visitor: Visitor, class_id: str, learner: str, bring_work: bool) -> None:
    if bring_work and (outside := _outside_learner(db, visitor)):
        _bring_along(db, outside, learner)
    db.execute(learners.update().filter_by(id=learner, joined=None).values(joined=time.time()))
    access.grant(db, visitor, class_id, "learner", become(db, visitor, learner))


def _join_by_name(visitor: Visitor, code: str, nickname: str, bring_work: bool) -> str | None:
    def find_class(db: Connection) -> Row[Any] | None:
        short = code[: access.JOIN_CODE]
        genuine = code in (short, access.scanned_code(short))
        return db.execute(select(classes).filter_by(join_code=short)).first() if genuine else None

    def personal_code(learner: str) -> str:
        # Worked out instead of drawn, so that a double tap or a reload shows the same code again.
        return access.derived_code(f"personal:{visitor.id}:{learner}", access.PERSONAL_CODE)

    found = access.look_up(visitor, code, find_class, "No class has that code. Check it with your teacher.")
    with transaction() as db:
        access.admit_change(db, visitor)
        held = select(learners).join(grants, grants.c.learner_id == learners.c.id)
        seat = db.execute(held.where(grants.c.visitor_id == visitor.id, grants.c.class_id == found.id)).first()
        # Another nickname in the same browser is another person.
        if seat and nickname.strip().casefold() in ("", seat.name.casefold()):
            personal = personal_code(become(db, visitor, seat.id))
            fresh = hashed(personal) == seat.code_hash and time.time() - seat.joined < SHOWN_AGAIN
            return access.grouped(personal) if fresh else None
        if found.closed:
            raise Refused("This class is closed to new learners. If you have a personal code, use that.")
        if concern(name := access.clean_name(nickname, "A nickname")):
            raise Refused("Choose another nickname.")
        personal = personal_code(learner := new_id())
        new_learner(db, id=learner, class_id=found.id, name=name, code_hash=hashed(personal))
        _take_seat(db, visitor, found.id, learner, bring_work)
        check_places(db, found.id)
    return access.grouped(personal)


def join(visitor: Visitor, code: str, nickname: str = "", *, bring_work: bool = True) -> str | None:
    """Takes a join code and a nickname, or a personal code. A new learner gets their personal code back."""
    code = access.as_typed(code)
    if len(code) in (access.JOIN_CODE, access.SCANNED_CODE):
        return _join_by_name(visitor, code, nickname, bring_work)
    unknown = (
        f"That code is not known. A join code has {access.JOIN_CODE} letters and digits, "
        f"and a personal code has {access.PERSONAL_CODE}."
    )
    holder = select(learners).filter_by(code_hash=hashed(code))
    found = access.look_up(visitor, code, lambda db: db.execute(holder).first(), unknown)
    with transaction() as db:
        _take_seat(db, visitor, found.class_id, found.id, bring_work)
    return None
