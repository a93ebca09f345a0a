"""Who is asking: a browser, known by an opaque cookie, and the learner and notes that hang on it."""

import secrets
import time
from hashlib import sha256
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, select

from core.store.database import new_id, put, snapshot, transaction, upsert
from core.store.limits import DAY, MINUTE, Limit, check_room
from core.store.tables import classes, codes, counters, grants, learners, markings, notes, rounds, visitors
from core.values import Refused, Value, storable

KEPT_DAYS = 180
MARKED_DAYS = 7
DRAFT = "draft:"
"""Notes whose names start with this are the learner's, and leave the browser with them."""
MAX_NOTES = 400
NOTES = Limit("saves", 600, MINUTE)
# The last fifth of the storage is kept for the work of classes that already exist.
OPEN_SHARE = 0.8


class SignedOut(Refused):
    def __init__(self) -> None:
        super().__init__("You have signed out. Reload the page to carry on.")


class Visitor(Value):
    id: str
    address: str = ""


OPERATOR = Visitor(id="operator")
"""Whoever runs the command line. No cookie hashes to this, and rates do not apply to them."""


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def hashed(secret: str) -> str:
    """Secrets here are long and random, so a plain hash is enough."""
    return sha256(secret.encode()).hexdigest()


def known_by(cookie: str, address: str = "") -> Visitor:
    return Visitor(id=hashed(cookie), address=address)


def find(db: Connection, visitor: Visitor) -> Row[Any] | None:
    row = db.execute(select(visitors).filter_by(id=visitor.id)).first()
    if row and row.signed_out:
        raise SignedOut
    return row


def admit(db: Connection, visitor: Visitor, limit: Limit, *, in_class: bool = False) -> None:
    """Lets a visitor write if they are still signed in, within the limit, and there is room.

    Counting locks their counter's row, so their other tabs wait here until this transaction ends.
    """
    row = find(db, visitor)
    if visitor != OPERATOR:
        limit.spend(db, visitor.id)
        limit.for_a_school().spend(db, visitor.address)
    check_room(db, 1 if in_class else OPEN_SHARE)
    if not row:
        db.execute(upsert(db, visitors).values(id=visitor.id, seen=time.time()).on_conflict_do_nothing())
    elif row.seen < time.time() - DAY:
        db.execute(visitors.update().filter_by(id=visitor.id).values(seen=time.time()))


def owned_by(visitor: Visitor, author: ColumnElement[str]) -> ColumnElement[bool]:
    """A teacher key also brings back what was written in the browser that created its class."""
    creators = (
        select(classes.c.creator).join(grants).where(grants.c.visitor_id == visitor.id, grants.c.role == "teacher")
    )
    return (author == visitor.id) | author.in_(creators)


def find_learner(db: Connection, visitor: Visitor) -> Row[Any] | None:
    row = find(db, visitor)
    return db.execute(select(learners).filter_by(id=row.learner_id)).first() if row and row.learner_id else None


def new_learner(db: Connection, **fields: Any) -> str:
    row = {"id": new_id(), "name": "", "created": time.time(), **fields}
    db.execute(learners.insert().values(row))
    return str(row["id"])


def become(db: Connection, visitor: Visitor, learner: str) -> str:
    """Under another name it is another person, who gets neither the last one's drafts nor their places."""
    name = db.execute(select(learners.c.name).filter_by(id=learner)).scalar_one()
    someone_else = learners.c.class_id.is_not(None) & (learners.c.name != name)
    release(db, visitors.c.id == visitor.id, someone_else)
    theirs = select(learners.c.id).where(learners.c.id == grants.c.learner_id, someone_else).exists()
    db.execute(grants.delete().where(grants.c.visitor_id == visitor.id, theirs))
    db.execute(visitors.update().filter_by(id=visitor.id).values(learner_id=learner))
    return learner


def admit_with_learner(db: Connection, visitor: Visitor, limit: Limit) -> Row[Any] | None:
    learner = find_learner(db, visitor)
    admit(db, visitor, limit, in_class=bool(learner and learner.class_id))
    # Admission waits for this visitor's other tabs, one of which may have just made the learner.
    return learner or find_learner(db, visitor)


def admit_learner(db: Connection, visitor: Visitor, limit: Limit) -> str:
    learner = admit_with_learner(db, visitor, limit)
    return str(learner.id) if learner else become(db, visitor, new_learner(db))


def read_note(visitor: Visitor, name: str) -> str | None:
    with snapshot() as db:
        return (
            db.scalar(select(notes.c.text).filter_by(visitor_id=visitor.id, name=name)) if find(db, visitor) else None
        )


def put_note(db: Connection, visitor: Visitor, name: str, text: str) -> None:
    put(db, notes, visitor_id=visitor.id, name=name, text=storable(text))
    if db.execute(select(func.count()).select_from(notes).filter_by(visitor_id=visitor.id)).scalar_one() > MAX_NOTES:
        raise Refused(f"One browser can keep {MAX_NOTES} drafts. Sign out to clear them.")


def write_note(visitor: Visitor, name: str, text: str) -> None:
    with transaction() as db:
        admit_with_learner(db, visitor, NOTES)
        put_note(db, visitor, name, text)


def release(db: Connection, *which: ColumnElement[bool]) -> None:
    """Parts browsers from their learner. The drafts go too, so that the next person there does not see them."""
    browsers = select(visitors.c.id).join(learners).where(*which)
    db.execute(notes.delete().where(notes.c.visitor_id.in_(browsers), notes.c.name.startswith(DRAFT)))
    db.execute(visitors.update().where(visitors.c.id.in_(browsers.correlate(None))).values(learner_id=None))


def forget_unsaved(db: Connection, *which: ColumnElement[bool]) -> None:
    """Only the hashes of these codes remain."""
    db.execute(codes.update().where(*which).values(sealed=None, shown_to=None))


def is_signed_out(visitor: Visitor) -> bool:
    with snapshot() as db:
        return bool(db.scalar(select(visitors.c.signed_out).filter_by(id=visitor.id)))


def sign_out(visitor: Visitor) -> None:
    with transaction() as db:
        db.execute(
            visitors.update().filter_by(id=visitor.id).values(signed_out=True, learner_id=None, seen=time.time())
        )
        forget_unsaved(db, codes.c.shown_to == visitor.id)
        for table in (grants, notes, rounds, markings):
            db.execute(table.delete().filter_by(visitor_id=visitor.id))


def forget_the_absent(now: float) -> None:
    """Drops old counts, browsers unseen for `KEPT_DAYS`, and work outside any class that no browser can reach."""
    with transaction() as db:
        db.execute(counters.delete().where(counters.c.ends < now))
        db.execute(rounds.delete().where(rounds.c.score.is_(None), rounds.c.started < now - KEPT_DAYS * DAY))
        db.execute(markings.delete().where(markings.c.class_id.is_(None), markings.c.created < now - MARKED_DAYS * DAY))
        absent = visitors.c.seen < now - KEPT_DAYS * DAY
        forget_unsaved(db, codes.c.shown_to.in_(select(visitors.c.id).where(absent)))
        db.execute(visitors.delete().where(absent))
        reachable = select(visitors.c.id).where(visitors.c.learner_id == learners.c.id).exists()
        db.execute(learners.delete().where(learners.c.class_id.is_(None), ~reachable))


def sign_out_learner(visitor: Visitor) -> None:
    """A teacher who has tried her class as a pupil stays signed in as the teacher."""
    with transaction() as db:
        held = select(grants.c.role).filter_by(visitor_id=visitor.id).where(grants.c.role != "learner")
        if teaches := db.scalar(held.limit(1)):
            forget_unsaved(db, codes.c.shown_to == visitor.id, codes.c.role == "learner")
            release(db, visitors.c.id == visitor.id)
            db.execute(grants.delete().filter_by(visitor_id=visitor.id, role="learner"))
    if not teaches:
        sign_out(visitor)
