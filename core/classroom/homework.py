"""Marked work as it is kept: for its teacher alone, or in a class, where it counts towards each learner."""

import json
import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, select

from core.classroom.people import access, matching
from core.classroom.people.access import STAFF
from core.marking.marks import Mark
from core.store.database import new_id, snapshot, transaction
from core.store.limits import HOUR, Limit
from core.store.tables import findings, grants, learners, markings, marks
from core.store.visitors import Visitor, admit, find
from core.values import Refused, Value

MAX_STUDENTS = 2_000
MARKINGS = Limit("piles of work", 40, HOUR)


class Marking(Value):
    id: str
    title: str
    class_id: str | None
    created: float


class Filed(Value):
    id: str
    learner: str | None
    handed_in_as: str
    mark: Mark
    """Under the learner's name and ids if it is matched, and without the beliefs that were dismissed."""
    dismissed: tuple[str, ...]


def admit_marking(visitor: Visitor, students: int, class_id: str | None) -> None:
    """Before the work is run, which is the costly part."""
    if students > MAX_STUDENTS:
        raise Refused(f"This page marks at most {MAX_STUDENTS:,} students at a time. The command line takes more.")
    with transaction() as db:
        if class_id:
            access.require(db, visitor, class_id, *STAFF)
        admit(db, visitor, MARKINGS, in_class=bool(class_id))


def _match(db: Connection, marking: str, class_id: str) -> None:
    rows = db.execute(select(marks).filter_by(marking_id=marking)).all()
    taken = {row.learner_id for row in rows}
    for row, learner in zip(
        rows, matching.match(db, class_id, [Mark.model_validate_json(row.body) for row in rows]), strict=True
    ):
        if learner and not row.learner_id and learner not in taken:
            db.execute(marks.update().filter_by(id=row.id).values(learner_id=learner))


def save(visitor: Visitor, title: str, results: Sequence[Mark], class_id: str | None = None) -> str:
    name, ids = new_id(), [new_id() for _ in results]
    with transaction() as db:
        if class_id:
            access.require(db, visitor, class_id, *STAFF)
        access.admit_change(db, visitor)
        owner = {"class_id": class_id} if class_id else {"visitor_id": visitor.id}
        about = {
            "title": access.clean_name(title[: access.MAX_NAME], "A title"),
            "points": max(each.points for each in results),
        }
        db.execute(markings.insert().values(id=name, created=time.time(), **about, **owner))
        rows = [
            {"id": ids[i], "marking_id": name, "position": i, "score": each.score, "body": each.model_dump_json()}
            for i, each in enumerate(results)
        ]
        db.execute(marks.insert(), rows)
        if found := [{"mark_id": ids[i], "belief": b.belief} for i, each in enumerate(results) for b in each.beliefs]:
            db.execute(findings.insert(), found)
        if class_id:
            _match(db, name, class_id)
    return name


def _visible(db: Connection, visitor: Visitor) -> Any:
    find(db, visitor)
    taught = select(grants.c.class_id).filter_by(visitor_id=visitor.id).where(grants.c.role.in_(STAFF))
    mine = (markings.c.visitor_id == visitor.id) | markings.c.class_id.in_(taught)
    return select(*markings.c["id", "title", "class_id", "created"]).where(mine)


def _own(db: Connection, visitor: Visitor, marking: str) -> Row[Any]:
    row: Row[Any] | None = db.execute(_visible(db, visitor).where(markings.c.id == marking)).first()
    if not row:
        raise Refused("That work is not here: it was deleted, or this browser is not signed in to its class.")
    return row


def markings_of(visitor: Visitor) -> list[Marking]:
    with snapshot() as db:
        return [
            Marking(**row._asdict()) for row in db.execute(_visible(db, visitor).order_by(markings.c.created.desc()))
        ]


def filed(db: Connection, *which: Any) -> list[Filed]:
    chosen = select(marks, learners.c.name, learners.c.export_ids).outerjoin(learners).where(*which)
    gone = select(findings).join(marks).where(findings.c.dismissed, *which)
    dismissed = {(row.mark_id, row.belief) for row in db.execute(gone)}
    found = []
    for row in db.execute(chosen.order_by(marks.c.position)):
        mark = Mark.model_validate_json(row.body)
        hidden = tuple(each.belief for each in mark.beliefs if (row.id, each.belief) in dismissed)
        own = json.loads(row.export_ids or "{}")
        # Her word on who this is outranks the ids in the file's name.
        ids = {name: each for name, each in mark.ids.items() if name == "Participant" or "ID" not in own} | own
        beliefs = tuple(each for each in mark.beliefs if each.belief not in hidden)
        shown = mark.model_copy(update={"student": row.name or mark.student, "ids": ids, "beliefs": beliefs})
        found.append(Filed(id=row.id, learner=row.learner_id, handed_in_as=mark.student, mark=shown, dismissed=hidden))
    return found


def read(visitor: Visitor, marking: str) -> tuple[Marking, list[Filed]]:
    with snapshot() as db:
        return Marking(**_own(db, visitor, marking)._asdict()), filed(db, marks.c.marking_id == marking)


def move_to_class(visitor: Visitor, marking: str, class_id: str) -> None:
    """In its own class already, it is matched again, for a roster that has grown."""
    with transaction() as db:
        if _own(db, visitor, marking).class_id not in (None, class_id):
            raise Refused("That work is already in another class.")
        access.change(db, visitor, class_id, *STAFF)
        db.execute(markings.update().filter_by(id=marking).values(class_id=class_id, visitor_id=None))
        _match(db, marking, class_id)


def attribute(visitor: Visitor, marking: str, mark: str, learner: str | None) -> None:
    """A learner has one mark in a marking, so any other of theirs goes back among the unmatched."""
    with transaction() as db:
        class_id, here = _own(db, visitor, marking).class_id, marks.update().filter_by(marking_id=marking)
        access.change(db, visitor, class_id, *STAFF)
        if learner and not db.scalar(select(learners.c.id).filter_by(id=learner, class_id=class_id)):
            raise Refused("That learner is not in this class.")
        db.execute(here.filter_by(learner_id=learner).values(learner_id=None))
        db.execute(here.filter_by(id=mark).values(learner_id=learner))


def dismiss(visitor: Visitor, marking: str, mark: str, belief: str, dismissed: bool = True) -> None:
    with transaction() as db:
        own = select(marks.c.id).filter_by(id=mark, marking_id=_own(db, visitor, marking).id)
        access.admit_change(db, visitor)
        db.execute(
            findings.update().filter_by(belief=belief).where(findings.c.mark_id.in_(own)).values(dismissed=dismissed)
        )


def delete(visitor: Visitor, marking: str) -> None:
    with transaction() as db:
        db.execute(markings.delete().filter_by(id=_own(db, visitor, marking).id))
