"""Keys and personal codes. Each is drawn at random and kept as a hash, and sealed too until somebody has saved it."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, select

from core import sealing
from core.classroom.people import access
from core.store.database import snapshot, transaction
from core.store.tables import codes, grants, learners
from core.store.visitors import Visitor, find, forget_unsaved, hashed
from core.values import Value

ANY_STAFF = "staff"


class Unsaved(Value):
    code: str
    class_id: str
    role: str
    learner: str | None
    name: str | None


def issue(db: Connection, class_id: str, role: str, shown_to: str, learner: str | None = None) -> str:
    """It replaces whatever opened the same place."""
    code = access.new_code(access.PERSONAL_CODE if learner else access.KEY)
    place = {"class_id": class_id, "role": role, "learner_id": learner}
    db.execute(codes.delete().filter_by(**{"learner_id": learner} if learner else place))
    sealed = sealing.seal(code.encode(), "code")
    db.execute(codes.insert().values(hash=hashed(code), sealed=sealed, shown_to=shown_to, **place))
    return access.grouped(code)


def holder(db: Connection, code: str, *roles: str) -> Row[Any] | None:
    return db.execute(select(codes).filter_by(hash=hashed(code)).where(codes.c.role.in_(roles))).first()


def unsaved(db: Connection, *which: ColumnElement[bool]) -> list[Unsaved]:
    rows = select(codes, learners.c.name).outerjoin(learners, learners.c.id == codes.c.learner_id)
    found = []
    for row in db.execute(rows.where(*which).order_by(learners.c.name, learners.c.created, codes.c.role)):
        with suppress(sealing.BrokenSeal):  # The server's key was changed.
            code = access.grouped(sealing.unseal(row.sealed, "code").decode())
            found.append(
                Unsaved(code=code, class_id=row.class_id, role=row.role, learner=row.learner_id, name=row.name)
            )
    return found


def unsaved_keys(visitor: Visitor) -> list[Unsaved]:
    with snapshot() as db:
        find(db, visitor)
        taught = select(grants.c.class_id).filter_by(visitor_id=visitor.id, role="teacher")
        return unsaved(db, codes.c.shown_to == visitor.id, codes.c.role != "learner", codes.c.class_id.in_(taught))


def unsaved_slips(visitor: Visitor, class_id: str) -> list[Unsaved]:
    with snapshot() as db:
        access.require(db, visitor, class_id, *access.STAFF)
        return unsaved(db, codes.c.shown_to == ANY_STAFF, codes.c.class_id == class_id)


def mark_saved(visitor: Visitor, saved: Iterable[str]) -> None:
    """Only someone who has a code can say that it is saved."""
    with transaction() as db:
        access.admit_change(db, visitor)
        forget_unsaved(db, codes.c.hash.in_([hashed(access.as_typed(code)) for code in saved]))
