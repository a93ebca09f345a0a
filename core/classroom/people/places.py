"""Learners' places in a class: adding a roster, and resetting, renaming, merging and removing.

A place is listed if a roster brought it. Someone who joined with the join code is a guest until the teacher merges
them into a listed place, so typing a classmate's name takes nothing from that classmate.
"""

import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, Literal

from sqlalchemy import Connection, Row, func, select

from core.classroom.people import access, private_codes
from core.classroom.people.access import STAFF, change, require
from core.classroom.people.private_codes import ANY_STAFF
from core.classroom.people.rosters import Entry
from core.store.database import snapshot, transaction
from core.store.tables import (
    assignees,
    attempts,
    codes,
    grants,
    learners,
    marks,
    records,
    responses,
    standings,
    visitors,
)
from core.store.visitors import Visitor, new_learner, release
from core.values import Refused, Value

MAX_LEARNERS = 10_000
FURTHER = ("practising", "ready", "not yet", "fragile", "mastered")


class Arrival(Value):
    """What importing one entry does."""

    entry: Entry
    status: Literal["new", "known", "gets ids"]
    learner: str | None = None


class Guest(Value):
    id: str
    likely: str | None
    """The one listed place that their name fits."""


def name_parts(name: str) -> frozenset[str]:
    """The same for "Ruiz, Ána" and "ana ruiz"."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    return frozenset(re.findall(r"[^\W_]+", re.sub(r"['’]", "", bare)) or [bare])


def _places(db: Connection, class_id: str, *, listed: bool) -> Sequence[Row[Any]]:
    which = learners.c.export_ids.is_not(None) if listed else learners.c.export_ids.is_(None)
    return db.execute(select(learners).filter_by(class_id=class_id).where(which).order_by(learners.c.created)).all()


def has_roster(db: Connection, class_id: str) -> bool:
    listed = select(learners.c.id).filter_by(class_id=class_id).where(learners.c.export_ids.is_not(None))
    return bool(db.scalar(listed.limit(1)))


def check_room(db: Connection, class_id: str) -> None:
    if db.execute(select(func.count()).select_from(learners).filter_by(class_id=class_id)).scalar_one() > MAX_LEARNERS:
        raise Refused(f"A class can have at most {MAX_LEARNERS:,} learners.")


def _arrivals(db: Connection, class_id: str, entries: Sequence[Entry]) -> list[Arrival]:
    """By Canvas id, then by name. Each place is matched once, since two learners can share a name."""
    listed = _places(db, class_id, listed=True)
    ids = {row.id: json.loads(row.export_ids) for row in listed}
    by_id = {own["ID"]: learner for learner, own in ids.items() if "ID" in own}
    by_name: defaultdict[frozenset[str], list[Row[Any]]] = defaultdict(list)
    claimed = {by_id.get(entry.ids.get("ID")) for entry in entries}
    for row in listed:
        by_name[name_parts(row.name)] += [row] * (row.id not in claimed)
    namesakes = Counter(name_parts(entry.name) for entry in entries)
    arrivals = []
    for entry in {entry.ids.get("ID", i): entry for i, entry in enumerate(entries)}.values():
        parts, learner = name_parts(entry.name), by_id.get(entry.ids.get("ID"))
        free = by_name[parts]
        if "ID" in entry.ids:
            # Among namesakes, nothing says which id is whose. That matters once one of them has done any work.
            shared = len(free) > 1 or namesakes[parts] > 1
            free = [row for row in free if "ID" not in ids[row.id] and not (shared and row.joined)]
        if not learner and free:
            by_name[parts].remove(row := min(free, key=lambda row: row.name != entry.name))
            learner = row.id
        status = "new" if not learner else "known" if entry.ids.items() <= ids[learner].items() else "gets ids"
        arrivals.append(Arrival.model_validate({"entry": entry, "status": status, "learner": learner}))
    return arrivals


def preview_roster(visitor: Visitor, class_id: str, entries: Sequence[Entry]) -> list[Arrival]:
    with snapshot() as db:
        require(db, visitor, class_id, *STAFF)
        return _arrivals(db, class_id, entries)


def add_roster(visitor: Visitor, class_id: str, entries: Sequence[Entry]) -> None:
    """Each new learner gets a slip."""
    with transaction() as db:
        change(db, visitor, class_id, *STAFF)
        for arrival in _arrivals(db, class_id, entries):
            ids = json.dumps(arrival.entry.ids)
            if arrival.status == "new":
                learner = new_learner(db, class_id=class_id, name=arrival.entry.name, export_ids=ids)
                private_codes.issue(db, class_id, "learner", ANY_STAFF, learner)
            elif arrival.status == "gets ids":
                before = json.loads(_place(db, class_id, arrival.learner or "").export_ids)
                ids = json.dumps(before | arrival.entry.ids)
                db.execute(learners.update().filter_by(id=arrival.learner).values(export_ids=ids))
        check_room(db, class_id)


def _place(db: Connection, class_id: str, learner: str) -> Row[Any]:
    if not (row := db.execute(select(learners).filter_by(id=learner, class_id=class_id)).first()):
        raise Refused("That learner is not in this class.")
    return row


def _reset(db: Connection, class_id: str, learner: str) -> str:
    db.execute(grants.delete().filter_by(learner_id=learner))
    release(db, learners.c.id == learner)
    return private_codes.issue(db, class_id, "learner", ANY_STAFF, learner)


def reset_code(visitor: Visitor, class_id: str, learner: str) -> str:
    """The old code stops working, and every device that used it is signed out."""
    with transaction() as db:
        change(db, visitor, class_id, *STAFF)
        return _reset(db, class_id, _place(db, class_id, learner).id)


def reprint_slips(visitor: Visitor, class_id: str) -> None:
    """New codes for everyone on the roster who has not joined yet."""
    with transaction() as db:
        change(db, visitor, class_id, *STAFF)
        for learner in db.scalars(select(learners.c.id).filter_by(class_id=class_id, joined=None)).all():
            _reset(db, class_id, learner)


def rename(visitor: Visitor, class_id: str, learner: str, name: str) -> None:
    with transaction() as db:
        change(db, visitor, class_id, *STAFF)
        renamed = learners.update().filter_by(id=_place(db, class_id, learner).id)
        db.execute(renamed.values(name=access.clean_name(name, "A name")))


def remove_learner(visitor: Visitor, class_id: str, learner: str) -> None:
    with transaction() as db:
        require(db, visitor, class_id, "teacher")
        release(db, learners.c.class_id == class_id, learners.c.id == learner)
        db.execute(learners.delete().filter_by(id=learner, class_id=class_id))


def guests(visitor: Visitor, class_id: str) -> list[Guest]:
    """Those who are not on the roster, in a class that has one."""
    with snapshot() as db:
        require(db, visitor, class_id, *STAFF)
        listed, unlisted = (_places(db, class_id, listed=each) for each in (True, False))
    holders = defaultdict(set)
    for row in listed:
        for part in name_parts(row.name):
            holders[part].add(row.id)
    fits = {row.id: set.intersection(*(holders[part] for part in name_parts(row.name))) for row in unlisted if listed}
    return [Guest(id=guest, likely=min(places) if len(places) == 1 else None) for guest, places in fits.items()]


def _merge_standings(db: Connection, source: str, target: str) -> None:
    kept = {row.topic: row for row in db.execute(select(standings).filter_by(learner_id=target))}
    for row in db.execute(select(standings).filter_by(learner_id=source)).all():
        if other := kept.get(row.topic):
            behind = min(row, other, key=lambda each: FURTHER.index(each.outcome))
            for table in (standings, records):
                db.execute(table.delete().filter_by(learner_id=behind.learner_id, topic=row.topic))
            both = standings.update().where(
                standings.c.learner_id.in_((source, target)), standings.c.topic == row.topic
            )
            db.execute(both.values(stumbled=row.stumbled or other.stumbled, version=row.version + other.version))


def _merge_responses(db: Connection, source: str, target: str) -> None:
    kept = {row.lesson_id: row for row in db.execute(select(responses).filter_by(learner_id=target))}
    for row in db.execute(select(responses).filter_by(learner_id=source)).all():
        if other := kept.get(row.lesson_id):
            behind = min(row, other, key=lambda each: each.version)
            db.execute(responses.delete().filter_by(learner_id=behind.learner_id, lesson_id=row.lesson_id))


def merge(visitor: Visitor, class_id: str, learner: str, into: str) -> None:
    """Every attempt, device and code moves. Where both have begun a topic or a lesson, the one further on counts."""
    with transaction() as db:
        change(db, visitor, class_id, "teacher")
        source, target = _place(db, class_id, learner), _place(db, class_id, into)
        mine, theirs = (json.loads(each.export_ids or "{}") for each in (source, target))
        if learner == into or (mine.get("ID") and theirs.get("ID")):
            raise Refused("Choose two places of one person. Two Canvas ids are two people.")
        _merge_standings(db, learner, into)
        _merge_responses(db, learner, into)
        given = select(assignees.c.topic).filter_by(learner_id=into)
        db.execute(assignees.delete().filter_by(learner_id=learner).where(assignees.c.topic.in_(given)))
        for table in (standings, records, responses, attempts, marks, assignees, codes, grants, visitors):
            db.execute(table.update().filter_by(learner_id=learner).values(learner_id=into))
        ids = json.dumps(mine | theirs) if source.export_ids or target.export_ids else None
        db.execute(learners.update().filter_by(id=into).values(export_ids=ids, joined=target.joined or source.joined))
        db.execute(learners.delete().filter_by(id=learner))
