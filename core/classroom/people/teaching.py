"""What a teacher does with a class: create it, open it again, and assign work."""

import time
from collections.abc import Sequence
from datetime import date

from sqlalchemy import select

from core.classroom.people import access, private_codes
from core.classroom.people.access import STAFF, Role, change, require
from core.classroom.topics import topic
from core.store.database import new_id, put, snapshot, transaction
from core.store.drafts import FORM
from core.store.limits import DAY, Limit
from core.store.tables import assignees, assignments, classes, grants, learners, notes
from core.store.visitors import Visitor, admit, find, release
from core.values import Value

NEW_CLASSES = Limit("new classes", 20, DAY)


class Class(Value):
    id: str
    name: str
    join_code: str
    closed: bool
    role: str


def create_class(visitor: Visitor, name: str) -> tuple[str, str]:
    """The class's id, and its teacher key."""
    class_id, name = new_id(), access.clean_name(name, "A class's name")
    with transaction() as db:
        admit(db, visitor, NEW_CLASSES)
        codes = (access.new_code(access.JOIN_CODE) for _ in range(100))
        code = next(each for each in codes if not db.scalar(select(classes.c.id).filter_by(join_code=each)))
        db.execute(
            classes.insert().values(id=class_id, name=name, join_code=code, creator=visitor.id, created=time.time())
        )
        access.grant(db, visitor, class_id, "teacher")
        return class_id, private_codes.issue(db, class_id, "teacher", visitor.id)


def open_class(visitor: Visitor, key: str) -> str:
    key = access.as_typed(key)
    unknown = (
        f"That key opens no class. A teacher key has {access.KEY} letters and digits; a join code is for learners."
    )
    row = access.look_up(visitor, key, lambda db: private_codes.holder(db, key, *STAFF), unknown)
    with transaction() as db:
        access.grant(db, visitor, row.class_id, row.role)
    return str(row.class_id)


def classes_of(visitor: Visitor) -> dict[str, Class]:
    with snapshot() as db:
        find(db, visitor)
        held = select(*classes.c["id", "name", "join_code", "closed"], grants.c.role).join(grants)
        held = held.where(grants.c.visitor_id == visitor.id, grants.c.role.in_(STAFF))
        return {row.id: Class(**row._asdict()) for row in db.execute(held.order_by(classes.c.created, grants.c.role))}


def issue_key(visitor: Visitor, class_id: str, role: Role) -> str:
    """It replaces the last key for that role, and signs out whoever else used it."""
    with transaction() as db:
        change(db, visitor, class_id, "teacher")
        db.execute(grants.delete().filter_by(class_id=class_id, role=role).where(grants.c.visitor_id != visitor.id))
        return private_codes.issue(db, class_id, role, visitor.id)


def set_joining(visitor: Visitor, class_id: str, *, closed: bool) -> None:
    with transaction() as db:
        change(db, visitor, class_id, *STAFF)
        db.execute(classes.update().filter_by(id=class_id).values(closed=closed))


def roster_draft(class_id: str) -> str:
    """Where pasted names wait to be added."""
    return f"{FORM}roster:{class_id}"


def delete_class(visitor: Visitor, class_id: str) -> None:
    with transaction() as db:
        require(db, visitor, class_id, "teacher")
        release(db, learners.c.class_id == class_id)
        db.execute(notes.delete().filter_by(name=roster_draft(class_id)))
        db.execute(classes.delete().filter_by(id=class_id))


def assign(visitor: Visitor, class_id: str, name: str, due: date | None, group: Sequence[str] = ()) -> None:
    """To everyone, or to a group as well as to those who have it already."""
    topic(name)
    with transaction() as db:
        change(db, visitor, class_id, *STAFF)
        before = db.execute(select(assignments).filter_by(class_id=class_id, topic=name)).first()
        narrow = bool(group) and (not before or before.for_a_group)
        due = due or (before.due if before and group else None)
        put(db, assignments, class_id=class_id, topic=name, due=due, for_a_group=narrow)
        for learner in db.scalars(
            select(learners.c.id).filter_by(class_id=class_id).where(learners.c.id.in_(group))
        ).all():
            put(db, assignees, learner_id=learner, topic=name)


def unassign(visitor: Visitor, class_id: str, name: str) -> None:
    with transaction() as db:
        require(db, visitor, class_id, *STAFF)
        db.execute(assignments.delete().filter_by(class_id=class_id, topic=name))
        enrolled = select(learners.c.id).filter_by(class_id=class_id)
        db.execute(assignees.delete().filter_by(topic=name).where(assignees.c.learner_id.in_(enrolled)))
