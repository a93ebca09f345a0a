"""How a learner gets into a class, and what they see of it."""

import time
from datetime import date

from sqlalchemy import Connection, select

from core.catalog.safety import concern
from core.classroom import access
from core.classroom.teaching import check_places
from core.classroom.topics import topic
from core.store.database import snapshot, transaction
from core.store.tables import assignments, attempts, classes, grants, learners, records, standings
from core.store.visitors import Visitor, become, find_learner, hashed, new_learner
from core.values import Refused, Value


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


def _take_seat(db: Connection, visitor: Visitor, class_id: str, learner: str) -> None:
    """Work done outside any class comes along, marked as such, except on topics that the learner already has."""
    before = find_learner(db, visitor)
    if before and not before.class_id:
        taken = db.scalars(select(standings.c.topic).filter_by(learner_id=learner)).all()
        for table in (standings, records, attempts):
            marks = {"before_joining": True} if table is attempts else {}
            moving = table.update().where(table.c.learner_id == before.id, table.c.topic.not_in(taken))
            db.execute(moving.values(learner_id=learner, **marks))
    db.execute(learners.update().filter_by(id=learner, joined=None).values(joined=time.time()))
    access.grant(db, visitor, class_id, "learner", become(db, visitor, learner))


def _join_by_name(visitor: Visitor, code: str, nickname: str) -> str | None:
    unknown = "No class has that code. Check it with your teacher."
    found = access.look_up(
        visitor, code, lambda db: db.execute(select(classes).filter_by(join_code=code)).first(), unknown
    )
    with transaction() as db:
        held = select(learners.c.id, learners.c.name).join(grants, grants.c.learner_id == learners.c.id)
        seat = db.execute(held.where(grants.c.visitor_id == visitor.id, grants.c.class_id == found.id)).first()
        # Another nickname in the same browser is another person.
        if seat and nickname.strip().casefold() in ("", seat.name.casefold()):
            become(db, visitor, seat.id)
            return None
        if found.closed:
            raise Refused("This class is closed to new learners. If you have a personal code, use that.")
        if concern(name := access.clean_name(nickname, "A nickname")):
            raise Refused("Choose another nickname.")
        personal = access.new_code(access.PERSONAL_CODE)
        _take_seat(db, visitor, found.id, new_learner(db, class_id=found.id, name=name, code_hash=hashed(personal)))
        check_places(db, found.id)
    return access.grouped(personal)


def join(visitor: Visitor, code: str, nickname: str = "") -> str | None:
    """Takes a join code and a nickname, or a personal code. A new learner gets their personal code back, once."""
    code = access.as_typed(code)
    if len(code) == access.JOIN_CODE:
        return _join_by_name(visitor, code, nickname)
    unknown = (
        f"That code is not known. A join code has {access.JOIN_CODE} letters and digits, and a personal code has "
        f"{access.PERSONAL_CODE}."
    )
    found = access.look_up(
        visitor, code, lambda db: db.execute(select(learners).filter_by(code_hash=hashed(code))).first(), unknown
    )
    with transaction() as db:
        _take_seat(db, visitor, found.class_id, found.id)
    return None
