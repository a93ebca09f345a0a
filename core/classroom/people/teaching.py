"""What a teacher does with a class: create it, open it again, assign work, and look after its learners."""

import json
import time
from collections import Counter
from collections.abc import Sequence
from datetime import date

from sqlalchemy import Connection, func, select

from core.classroom.people import access
from core.classroom.people.access import STAFF, Role, change, require
from core.classroom.people.rosters import Entry
from core.classroom.topics import topic
from core.store.database import new_id, put, snapshot, transaction
from core.store.limits import DAY, Limit
from core.store.tables import assignments, class_keys, classes, grants, learners, notes
from core.store.visitors import Visitor, admit, find, hashed, new_learner, put_note, read_note, release, write_note
from core.values import Refused, Value

UNSAVED_KEY = "unsaved key"
MAX_LEARNERS = 10_000
NEW_CLASSES = Limit("new classes", 20, DAY)


class Class(Value):
    id: str
    name: str
    join_code: str
    closed: bool
    role: str


class Slip(Value):
    """A code is kept only as a hash, so a slip can be shown once."""

    name: str
    code: str


def _set_key(db: Connection, class_id: str, role: str, key: str) -> str:
    db.execute(class_keys.delete().filter_by(class_id=class_id, role=role))
    db.execute(class_keys.insert().values(hash=hashed(key), class_id=class_id, role=role))
    return access.grouped(key)


def _first_key(visitor: Visitor, class_id: str) -> str:
    """Worked out instead of drawn, so that it can be shown again after a refresh without being stored."""
    return access.derived_code(f"key:{visitor.id}:{class_id}", access.KEY)


def unsaved_key(visitor: Visitor) -> str | None:
    """The key of a class just created, until its teacher says that she has saved it."""
    class_id = read_note(visitor, UNSAVED_KEY)
    return access.grouped(_first_key(visitor, class_id)) if class_id in classes_of(visitor) and class_id else None


def key_saved(visitor: Visitor) -> None:
    write_note(visitor, UNSAVED_KEY, "")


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
        put_note(db, visitor, UNSAVED_KEY, class_id)
        return class_id, _set_key(db, class_id, "teacher", _first_key(visitor, class_id))


def open_class(visitor: Visitor, key: str) -> str:
    key = access.as_typed(key)
    unknown = (
        f"That key opens no class. A teacher key has {access.KEY} letters and digits; a join code is for learners."
    )
    row = access.look_up(
        visitor, key, lambda db: db.execute(select(class_keys).filter_by(hash=hashed(key))).first(), unknown
    )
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
        if role == "teacher":
            db.execute(notes.delete().filter_by(name=UNSAVED_KEY, text=class_id))
        return _set_key(db, class_id, role, access.new_code(access.KEY))


def set_joining(visitor: Visitor, class_id: str, *, closed: bool) -> None:
    with transaction() as db:
        change(db, visitor, class_id, *STAFF)
        db.execute(classes.update().filter_by(id=class_id).values(closed=closed))


def delete_class(visitor: Visitor, class_id: str) -> None:
    with transaction() as db:
        require(db, visitor, class_id, "teacher")
        release(db, learners.c.class_id == class_id)
        db.execute(notes.delete().filter_by(name=UNSAVED_KEY, text=class_id))
        db.execute(classes.delete().filter_by(id=class_id))


def check_places(db: Connection, class_id: str) -> None:
    if db.execute(select(func.count()).select_from(learners).filter_by(class_id=class_id)).scalar_one() > MAX_LEARNERS:
        raise Refused(f"A class can have at most {MAX_LEARNERS:,} learners.")


def add_roster(visitor: Visitor, class_id: str, entries: Sequence[Entry]) -> list[Slip]:
    """Entries that an earlier import brought are left as they are, so a roster can be imported again as it grows."""
    slips = []
    with transaction() as db:
        change(db, visitor, class_id, *STAFF)
        listed = (
            select(learners.c.name, learners.c.export_ids)
            .filter_by(class_id=class_id)
            .where(learners.c.export_ids.is_not(None))
        )
        known = Counter(Entry(name=row.name, ids=json.loads(row.export_ids)).identity for row in db.execute(listed))
        for entry in entries:
            known[entry.identity] -= 1
            if known[entry.identity] < 0:
                code = access.new_code(access.PERSONAL_CODE)
                new_learner(
                    db, class_id=class_id, name=entry.name, export_ids=json.dumps(entry.ids), code_hash=hashed(code)
                )
                slips.append(Slip(name=entry.name, code=access.grouped(code)))
        check_places(db, class_id)
    return slips


def _reset(db: Connection, class_id: str, learner: str) -> Slip:
    code = access.new_code(access.PERSONAL_CODE)
    changed = learners.update().filter_by(id=learner, class_id=class_id).values(code_hash=hashed(code))
    if (name := db.scalar(changed.returning(learners.c.name))) is None:
        raise Refused("That learner is not in this class.")
    db.execute(grants.delete().filter_by(learner_id=learner))
    release(db, learners.c.id == learner)
    return Slip(name=name, code=access.grouped(code))


def reset_code(visitor: Visitor, class_id: str, learner: str) -> Slip:
    """The old code stops working, and every device that used it is signed out."""
    with transaction() as db:
        change(db, visitor, class_id, *STAFF)
        return _reset(db, class_id, learner)


def reprint_slips(visitor: Visitor, class_id: str) -> list[Slip]:
    """New codes for everyone on the roster who has not joined yet."""
    with transaction() as db:
        change(db, visitor, class_id, *STAFF)
        waiting = select(learners.c.id).filter_by(class_id=class_id, joined=None).order_by(learners.c.name)
        return [_reset(db, class_id, learner) for learner in db.scalars(waiting).all()]


def remove_learner(visitor: Visitor, class_id: str, learner: str) -> None:
    with transaction() as db:
        require(db, visitor, class_id, "teacher")
        release(db, learners.c.class_id == class_id, learners.c.id == learner)
        db.execute(learners.delete().filter_by(id=learner, class_id=class_id))


def assign(visitor: Visitor, class_id: str, name: str, due: date | None) -> None:
    topic(name)
    with transaction() as db:
        change(db, visitor, class_id, *STAFF)
        put(db, assignments, class_id=class_id, topic=name, due=due)


def unassign(visitor: Visitor, class_id: str, name: str) -> None:
    with transaction() as db:
        require(db, visitor, class_id, *STAFF)
        db.execute(assignments.delete().filter_by(class_id=class_id, topic=name))
