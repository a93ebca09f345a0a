"""A class's results one learner at a time: for a closer look, and for export."""

import csv
import io
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Row, select

from core.classroom.cohort.overview import in_class
from core.classroom.people.access import require_view
from core.classroom.people.joining import assignments_of
from core.classroom.people.rosters import CANVAS_IDS
from core.classroom.topics import topic
from core.store.database import snapshot
from core.store.progress import Attempt
from core.store.tables import attempts, learners, records, standings
from core.store.visitors import Visitor
from core.transfer.authoring import find_concept
from core.values import Value

RECENT = 100


class Entry(Attempt):
    topic: str
    before_joining: bool


class Work(Value):
    attempts: tuple[Entry, ...]
    records: dict[str, str]


def work_of(visitor: Visitor, class_id: str, learner: str) -> Work:
    with snapshot() as db:
        require_view(db, visitor, class_id)
        recent = in_class(class_id, attempts.c[tuple(Entry.model_fields)], table=attempts).where(
            learners.c.id == learner
        )
        earned = in_class(class_id, records.c["topic", "record"], table=records).where(learners.c.id == learner)
        return Work(
            attempts=tuple(
                Entry(**row._asdict()) for row in db.execute(recent.order_by(attempts.c.id.desc()).limit(RECENT))
            ),
            records={row.topic: row.record for row in db.execute(earned)},
        )


def as_it_was_asked(attempt: Entry) -> str | None:
    """The prompt of a teacher's problem that she has changed since this attempt."""
    if not attempt.revision:
        return None
    then, now = (
        {each.id: each for each in (*concept.practice, *concept.transfer)}.get(attempt.problem)
        for concept in (find_concept(attempt.topic, attempt.revision), find_concept(attempt.topic))
    )
    return then.prompt if then and then != now else None


def _results(visitor: Visitor, class_id: str) -> tuple[str, dict[str, str], list[tuple[Row[Any], dict[str, Row[Any]]]]]:
    """A label for simulated data, each topic's title, and each learner with their standings."""
    with snapshot() as db:
        label = " (simulated)" * require_view(db, visitor, class_id).simulated
        found: defaultdict[str, dict[str, Row[Any]]] = defaultdict(dict)
        for row in db.execute(
            in_class(class_id, standings.c["learner_id", "topic", "outcome", "stumbled", "before_joining"])
        ):
            found[row.learner_id][row.topic] = row
        names = {each.topic for each in assignments_of(db, class_id)}.union(*found.values())
        enrolled = db.execute(
            select(learners).filter_by(class_id=class_id).order_by(learners.c.name, learners.c.created)
        )
        return label, {name: topic(name).title for name in sorted(names)}, [(each, found[each.id]) for each in enrolled]


def _sheet(rows: Iterable[Sequence[str]]) -> bytes:
    out = io.StringIO()
    # A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
    csv.writer(out).writerows([re.sub(r"^(?=\s*[=+\-@])", "'", cell) for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")


def export_csv(visitor: Visitor, class_id: str) -> bytes:
    label, titles, results = _results(visitor, class_id)

    def cell(standing: Row[Any] | None) -> str:
        if standing and standing.before_joining:
            return "mastered before joining"
        if standing and standing.outcome == "mastered" and standing.stumbled:
            return "mastered after a failed transfer"
        return "not started" if not standing else "passed practice" if standing.outcome == "ready" else standing.outcome

    return _sheet(
        [
            [f"Name{label}", *titles.values()],
            *([each.name, *(cell(own.get(name)) for name in titles)] for each, own in results),
        ]
    )


def _identified(ids: dict[str, str]) -> bool:
    """Canvas matches a row that has no id by its name, which could put one learner's mark on another."""
    return bool(ids.keys() - {"Section"})


def left_out_of_canvas(visitor: Visitor, class_id: str) -> list[str]:
    with snapshot() as db:
        require_view(db, visitor, class_id)
        rows = db.execute(
            select(*learners.c["id", "export_ids"]).filter_by(class_id=class_id).order_by(learners.c.name)
        )
        return [row.id for row in rows if not _identified(json.loads(row.export_ids or "{}"))]


def export_canvas(visitor: Visitor, class_id: str) -> bytes:
    """One point for mastery, none for a failed transfer, and an empty cell where transfer is not yet decided."""
    label, titles, results = _results(visitor, class_id)
    # Canvas ignores a column with either of these words, and reads a number in brackets as an assignment's id.
    words = {"final": "Last", "current": "Flow"}
    heads = [
        re.sub(r"(?i)final|current", lambda word: words[word[0].lower()], title) + label for title in titles.values()
    ]
    rows = [["Student", *CANVAS_IDS, *(re.sub(r"\((\d+)\)", r"\1", head) for head in heads)]]
    rows.append(["Points Possible", *[""] * len(CANVAS_IDS), *["1"] * len(titles)])
    points = {"mastered": "1", "fragile": "0", "not yet": "0"}
    for each, own in results:
        ids = json.loads(each.export_ids or "{}")
        if not _identified(ids):
            continue
        marks = (points.get(own[name].outcome, "") if name in own else "" for name in titles)
        rows.append([each.name, *(ids.get(name, "") for name in CANVAS_IDS), *marks])
    return _sheet(rows)
