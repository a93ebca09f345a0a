"""Which learner handed in a piece of work: by id, then by name, and never by a guess between two."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations

from sqlalchemy import Connection, select

from core.classroom.people.places import has_roster, name_parts
from core.marking.marks import Mark
from core.store.tables import learners

IDS = ("ID", "SIS User ID")


def _spellings(name: str) -> Iterator[str]:
    """Canvas runs a name together, family name first."""
    parts = name_parts(name)
    return map("".join, permutations(parts)) if len(parts) <= 4 else iter(["".join(sorted(parts))])


def match(db: Connection, class_id: str, marks: Sequence[Mark]) -> list[str | None]:
    enrolled = select(learners).filter_by(class_id=class_id)
    rows = db.execute(
        enrolled.where(learners.c.export_ids.is_not(None)) if has_roster(db, class_id) else enrolled
    ).all()
    ids = {row.id: json.loads(row.export_ids or "{}") for row in rows}
    parts = {row.id: name_parts(row.name) for row in rows}
    known: defaultdict[object, set[str]] = defaultdict(set)
    for row in rows:
        own = ids[row.id]
        keys = [("ID", own.get("ID")), ("SIS User ID", own.get("SIS User ID") or own.get("ID number"))]
        for key in (*keys, *_spellings(row.name), *(("part", each) for each in parts[row.id])):
            known[key].add(row.id)

    def owner(mark: Mark) -> str | None:
        written = name_parts(mark.student)
        by_id = {each for name in IDS if name in mark.ids for each in known[name, mark.ids[name]]}
        exact = known["".join(sorted(written))]
        within = {
            each for part in written for each in known["part", part] if len(parts[each]) > 1 and parts[each] <= written
        }
        # A namesake with another id is another person.
        named = {each for each in exact or within if "ID" not in mark.ids or "ID" not in ids[each]}
        return min(found) if len(found := by_id or named) == 1 else None

    owners = list(map(owner, marks))
    twice = {each for each, count in Counter(owners).items() if count > 1}
    return [None if each in twice else each for each in owners]
