"""Content that was written in the app. Anyone with its link may use it, and a correction keeps the link."""

import time
from typing import Literal

from sqlalchemy import Connection, func, select

from core.store.database import new_id, snapshot, transaction
from core.store.limits import DAY, MINUTE, Limit
from core.store.tables import authored, revisions
from core.store.visitors import Visitor, admit, find, owned_by
from core.values import Refused, within_limit

Kind = Literal["scenario", "concept", "lesson"]
PREFIX = "own-"
MAX_BODY = 150_000
CHECKS = Limit("checks", 20, MINUTE)
SAVES = Limit("saved scenarios and problems", 200, DAY)


def admit_check(visitor: Visitor) -> None:
    """Checking is the costly part, so it is limited whether or not anything is saved."""
    with transaction() as db:
        admit(db, visitor, CHECKS)


def _latest(db: Connection, kind: Kind, name: str) -> int:
    numbers = select(func.max(revisions.c.number)).join(authored).where(authored.c.id == name, authored.c.kind == kind)
    if not (number := name.isprintable() and db.scalar(numbers)):
        raise Refused(f"That {kind} is not on this server. Check the link.")
    return int(number)


def _body(db: Connection, name: str, number: int) -> str:
    return str(db.execute(select(revisions.c.body).filter_by(authored_id=name, number=number)).scalar_one())


def save(visitor: Visitor, kind: Kind, title: str, body: str, name: str = "") -> str:
    """With a name, it is a correction of that. Saving the same thing again changes nothing."""
    within_limit(body, MAX_BODY, "What you save")
    with transaction() as db:
        admit(db, visitor, SAVES)
        own = select(authored.c.id).filter_by(kind=kind).where(owned_by(visitor, authored.c.visitor_id))
        alike = db.scalars(own.filter_by(id=name) if name else own.filter_by(title=title)).all()
        if name and not alike:
            raise Refused("That one is no longer in your list, so it cannot be corrected. Save this as a new one.")
        if same := [each for each in alike if _body(db, each, _latest(db, kind, each)) == body]:
            return str(same[0])
        if name:
            number = _latest(db, kind, name) + 1
            db.execute(authored.update().filter_by(id=name).values(title=title))
        else:
            name, number = PREFIX + new_id(), 1
            row = {"id": name, "kind": kind, "visitor_id": visitor.id, "title": title, "created": time.time()}
            db.execute(authored.insert().values(row))
        db.execute(revisions.insert().values(authored_id=name, number=number, body=body))
    return name


def latest(kind: Kind, name: str) -> int:
    with snapshot() as db:
        return _latest(db, kind, name)


def load(name: str, number: int) -> str:
    with snapshot() as db:
        return _body(db, name, number)


def unlist(visitor: Visitor, name: str) -> None:
    """It leaves its author's lists. Its link keeps working, since a class may be part-way through it."""
    with transaction() as db:
        find(db, visitor)
        db.execute(
            authored.update().filter_by(id=name).where(owned_by(visitor, authored.c.visitor_id)).values(visitor_id=None)
        )


def titles(visitor: Visitor, kind: Kind) -> dict[str, str]:
    with snapshot() as db:
        find(db, visitor)
        own = (
            select(authored.c.id, authored.c.title).filter_by(kind=kind).where(owned_by(visitor, authored.c.visitor_id))
        )
        return {row.id: row.title for row in db.execute(own.order_by(authored.c.created))}
