"""Content that was written in the app. It never changes once saved, and anyone with its link may use it."""

import time
from functools import lru_cache
from typing import Literal

from sqlalchemy import select

from core.store.database import new_id, snapshot, transaction
from core.store.limits import DAY, Limit
from core.store.tables import authored
from core.store.visitors import Visitor, admit, find
from core.values import Refused, within_limit

Kind = Literal["scenario", "concept"]
PREFIX = "own-"
MAX_BODY = 150_000
SAVES = Limit("saved scenarios and problems", 40, DAY)


def save(visitor: Visitor, kind: Kind, title: str, body: str) -> str:
    name = PREFIX + new_id()
    with transaction() as db:
        admit(db, visitor, SAVES)
        row = {"title": title, "body": within_limit(body, MAX_BODY, "What you save"), "created": time.time()}
        db.execute(authored.insert().values(id=name, kind=kind, visitor_id=visitor.id, **row))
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


def titles(visitor: Visitor, kind: Kind) -> dict[str, str]:
    with snapshot() as db:
        find(db, visitor)
        own = select(authored.c.id, authored.c.title).filter_by(visitor_id=visitor.id, kind=kind)
        return {row.id: row.title for row in db.execute(own.order_by(authored.c.created))}
