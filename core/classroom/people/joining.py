"""How a learner gets into a class, and what they see of it."""

import time
from collections.abc import Sequence
from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, Table, select

from core.catalog.misconceptions import MATHS
from core.catalog.safety import concern
from core.classroom.people import access, places, private_codes
from core.classroom.topics import topic
from core.store.database import snapshot, transaction
from core.store.tables import assignees, assignments, attempts, classes, codes, grants, learners, records, standings
from core.store.visitors import Visitor, become, find_learner, forget_unsaved, new_learner
from core.values import Refused, Value


class NeedsSlip(Refused):
    def __init__(self) -> None:
        super().__init__("Your teacher has made a place for you. Type the personal code from your slip to open it.")


class Assignment(Value):
    topic: str
    title: str
    due: date | None
    for_a_group: bool

    @property
    def is_maths(self) -> bool:
        return self.topic.startswith(MATHS)


class Membership(Value):
    class_id: str
    class_name: str
    name: str
    assignments: tuple[Assignment, ...]
    personal_code: str | None
    """Until they say that they have written it down."""
    is_guest: bool


def assignments_of(db: Connection, class_id: str, learner: str | None = None) -> tuple[Assignment, ...]:
    rows = db.execute(
        select(assignments).filter_by(class_id=class_id).order_by(assignments.c.due.nulls_last(), assignments.c.topic)
    )
    own = set(db.scalars(select(assignees.c.topic).filter_by(learner_id=learner))) if learner else None
    return tuple(
        Assignment(topic=row.topic, title=topic(row.topic).title, due=row.due, for_a_group=row.for_a_group)
        for row in rows.all()
        if own is None or not row.for_a_group or row.topic in own
    )


def membership(visitor: Visitor) -> Membership | None:
    with snapshot() as db:
        learner = find_learner(db, visitor)
        if not (learner and learner.class_id):
            return None
        name = db.execute(select(classes.c.name).filter_by(id=learner.class_id)).scalar_one()
        unsaved = private_codes.unsaved(db, codes.c.shown_to == visitor.id, codes.c.learner_id == learner.id)
        return Membership(
            personal_code=unsaved[0].code if unsaved else None,
            is_guest=learner.export_ids is None and places.has_roster(db, learner.class_id),
            class_id=learner.class_id,
            class_name=name,
            name=learner.name,
            assignments=assignments_of(db, learner.class_id, learner.id),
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

    undecided = standings.c.outcome.in_(("practising", "ready", "in progress")) & ~standings.c.stumbled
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


def _join_by_name(visitor: Visitor, code: str, nickname: str, bring_work: bool, without_slip: bool) -> None:
    def find_class(db: Connection) -> Row[Any] | None:
        short = code[: access.JOIN_CODE]
        genuine = code in (short, access.scanned_code(short))
        return db.execute(select(classes).filter_by(join_code=short)).first() if genuine else None

    found = access.look_up(visitor, code, find_class, "No class has that code. Check it with your teacher.")
    with transaction() as db:
        access.admit_change(db, visitor)
        held = select(learners).join(grants, grants.c.learner_id == learners.c.id)
        seat = db.execute(held.where(grants.c.visitor_id == visitor.id, grants.c.class_id == found.id)).first()
        # Another nickname in the same browser is another person.
        if seat and (not nickname.strip() or places.name_parts(nickname) == places.name_parts(seat.name)):
            become(db, visitor, seat.id)
            return
        if found.closed:
            raise Refused("This class is closed to new learners. If you have a personal code, use that.")
        if not without_slip and places.has_roster(db, found.id):
            raise NeedsSlip
        if concern(name := access.clean_name(nickname, "A nickname")):
            raise Refused("Choose another nickname.")
        learner = new_learner(db, class_id=found.id, name=name)
        private_codes.issue(db, found.id, "learner", visitor.id, learner)
        _take_seat(db, visitor, found.id, learner, bring_work)
        places.check_room(db, found.id)


def join(
    visitor: Visitor, code: str, nickname: str = "", *, bring_work: bool = True, without_slip: bool = False
) -> None:
    """Takes a join code and a nickname, or a personal code."""
    code = access.as_typed(code)
    if len(code) in (access.JOIN_CODE, access.SCANNED_CODE):
        _join_by_name(visitor, code, nickname, bring_work, without_slip)
        return
    unknown = (
        f"That code is not known. A join code has {access.JOIN_CODE} letters and digits, "
        f"and a personal code has {access.PERSONAL_CODE}."
    )
    found = access.look_up(visitor, code, lambda db: private_codes.holder(db, code, "learner"), unknown)
    with transaction() as db:
        forget_unsaved(db, codes.c.hash == found.hash)
        _take_seat(db, visitor, found.class_id, found.learner_id, bring_work)
