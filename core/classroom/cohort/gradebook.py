"""A class's results one learner at a time: for a closer look, and for export."""

import json
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, select

from core.classroom.cohort.overview import in_class, sightings
from core.classroom.homework import filed
from core.classroom.people.access import require_view
from core.classroom.people.joining import assignments_of
from core.classroom.topics import topic
from core.marking.exports import BELIEFS, CANVAS_IDS, belief_titles, canvas_heading, is_in_canvas, number
from core.marking.marks import Mark
from core.sheets import as_csv
from core.store.database import snapshot
from core.store.progress import Attempt
from core.store.tables import attempts, learners, markings, marks, records, standings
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
    homework: tuple[tuple[str, Mark], ...] = ()
    """Each with its title."""


def work_of(visitor: Visitor, class_id: str, learner: str) -> Work:
    with snapshot() as db:
        require_view(db, visitor, class_id)
        recent = in_class(class_id, attempts.c[tuple(Entry.model_fields)], table=attempts).where(
            learners.c.id == learner
        )
        earned = in_class(class_id, records.c["topic", "record"], table=records).where(learners.c.id == learner)
        handed_in = select(marks.c.id, markings.c.title).join(markings).where(marks.c.learner_id == learner)
        titles = {row.id: row.title for row in db.execute(handed_in.where(markings.c.class_id == class_id))}
        return Work(
            homework=tuple((titles[each.id], each.mark) for each in filed(db, marks.c.id.in_(titles))),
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


@dataclass(frozen=True)
class Line:
    """One learner in an export."""

    name: str
    ids: dict[str, str]
    standings: list[Row[Any] | None]
    scores: list[str]
    beliefs: str

    @property
    def points(self) -> list[str]:
        """One for mastery, none for a failed transfer, and an empty cell where transfer is not yet decided."""
        worth = {"mastered": "1", "fragile": "0", "not yet": "0"}
        return [worth.get(each.outcome, "") if each else "" for each in self.standings] + self.scores


@dataclass(frozen=True)
class Book:
    label: str
    """Says so if the class is simulated."""
    titles: list[str]
    """Of each topic, and then of each marking."""
    possible: list[str]
    lines: list[Line]


def sections(visitor: Visitor, class_id: str) -> list[str]:
    with snapshot() as db:
        require_view(db, visitor, class_id)
        stored = db.scalars(select(learners.c.export_ids).filter_by(class_id=class_id))
        return sorted({json.loads(each or "{}").get("Section", "") for each in stored} - {""})


def _book(visitor: Visitor, class_id: str, section: str | None) -> Book:
    with snapshot() as db:
        label = " (simulated)" * require_view(db, visitor, class_id).simulated
        columns = standings.c["learner_id", "topic", "outcome", "stumbled", "before_joining"]
        found = {(row.learner_id, row.topic): row for row in db.execute(in_class(class_id, columns))}
        topics = sorted({each.topic for each in assignments_of(db, class_id)} | {name for _, name in found})
        piles = db.execute(select(markings).filter_by(class_id=class_id).order_by(markings.c.created)).all()
        marked = in_class(class_id, marks.c["learner_id", "marking_id", "score"], table=marks)
        scores = {(row.learner_id, row.marking_id): row.score for row in db.execute(marked.order_by(marks.c.position))}
        shown = defaultdict(list)
        for learner, belief in db.execute(select(sightings(class_id))):
            shown[learner].append(belief)
        enrolled = db.execute(
            select(learners).filter_by(class_id=class_id).order_by(learners.c.name, learners.c.created)
        )
        lines = [
            Line(
                each.name,
                json.loads(each.export_ids or "{}"),
                [found.get((each.id, name)) for name in topics],
                [number(scores.get((each.id, pile.id))) for pile in piles],
                belief_titles(sorted(shown[each.id])),
            )
            for each in enrolled
        ]
    return Book(
        label,
        [topic(name).title for name in topics] + [pile.title for pile in piles],
        ["1"] * len(topics) + [number(pile.points) for pile in piles],
        [line for line in lines if section in (None, line.ids.get("Section"))],
    )


def export_csv(visitor: Visitor, class_id: str, section: str | None = None, *, beliefs: bool = False) -> bytes:
    def cell(standing: Row[Any] | None) -> str:
        if standing and standing.before_joining:
            return "mastered before joining"
        if standing and standing.outcome == "mastered" and standing.stumbled:
            return "mastered after a failed transfer"
        return "not started" if not standing else "passed practice" if standing.outcome == "ready" else standing.outcome

    book = _book(visitor, class_id, section)
    rows = ([each.name, *map(cell, each.standings), *each.scores, *[each.beliefs] * beliefs] for each in book.lines)
    return as_csv([[f"Name{book.label}", *book.titles, *[BELIEFS] * beliefs], *rows])


def left_out_of_canvas(visitor: Visitor, class_id: str) -> list[str]:
    with snapshot() as db:
        require_view(db, visitor, class_id)
        rows = db.execute(
            select(*learners.c["id", "export_ids"]).filter_by(class_id=class_id).order_by(learners.c.name)
        )
        return [row.id for row in rows if not is_in_canvas(json.loads(row.export_ids or "{}"))]


def export_canvas(visitor: Visitor, class_id: str, section: str | None = None, *, beliefs: bool = False) -> bytes:
    book = _book(visitor, class_id, section)
    head = ["Student", *CANVAS_IDS, *(canvas_heading(each + book.label) for each in book.titles)]
    rows = (
        [each.name, *(each.ids.get(name, "") for name in CANVAS_IDS), *each.points, *[each.beliefs] * beliefs]
        for each in book.lines
        if is_in_canvas(each.ids)
    )
    return as_csv(
        [
            head + [BELIEFS] * beliefs,
            ["Points Possible", *[""] * len(CANVAS_IDS), *book.possible, *[""] * beliefs],
            *rows,
        ]
    )


def export_moodle(visitor: Visitor, class_id: str, section: str | None = None, *, beliefs: bool = False) -> bytes:
    book = _book(visitor, class_id, section)
    rows = ([each.name, each.ids.get("ID number", ""), *each.points, *[each.beliefs] * beliefs] for each in book.lines)
    return as_csv([[f"Name{book.label}", "ID number", *book.titles, *[BELIEFS] * beliefs], *rows])
