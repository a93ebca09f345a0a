"""Content that was written in the app. It never changes once saved, and anyone with its link may use it."""

import time
from functools import lru_cache
from typing import Literal

from sqlalchemy import select

from core.store.database import put, snapshot, transaction
from core.store.limits import DAY, MINUTE, Limit
from core.store.tables import authored
from core.store.visitors import Visitor, admit, find, hashed, owned_by
from core.values import Refused, within_limit

Kind = Literal["scenario", "concept"]
PREFIX = "own-"
MAX_BODY = 150_000
CHECKS = Limit("checks", 20, MINUTE)
SAVES = Limit("saved scenarios and problems", 40, DAY)


def admit_check(visitor: Visitor) -> None:
    """Checking is the costly part, so it is limited whether or not anything is saved."""
    with transaction() as db:
        admit(db, visitor, CHECKS)


def save(visitor: Visitor, kind: Kind, title: str, body: str) -> str:
    """Saving the same thing again gives the same link."""
    name = PREFIX + hashed(f"{visitor.id}:{body}")[:16]
    with transaction() as db:
        admit(db, visitor, SAVES)
        row = {"title": title, "body": within_limit(body, MAX_BODY, "What you save"), "created": time.time()}
        put(db, authored, id=name, kind=kind, visitor_id=visitor.id, **row)
    return name


@lru_cache(maxsize=256)
def load(kind: Kind, name: str) -> str:
    with snapshot() as db:
        body: str | None = (
            db.scalar(select(authored.c.body).filter_by(id=name, kind=kind)) if name.isprintable() else None
        )
    if body is None:
        raise Refused(f"That {kind} is not on this server. Check the link.")
    return body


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
