"""What a class's stored work shows: who passed practice and then failed transfer, and on what."""

import math
from collections import Counter
from collections.abc import Iterable
from datetime import UTC, date, datetime
from typing import Any

from sqlalchemy import Connection, Integer, Select, Subquery, Table, case, cast, func, select, union

from core.catalog.misconceptions import misconceptions
from core.classroom.people.access import require_view
from core.classroom.people.joining import Assignment, assignments_of
from core.classroom.plans.plan import plans_about
from core.classroom.topics import LESSON, Topic, topic
from core.store.database import snapshot
from core.store.limits import DAY
from core.store.tables import assignees, attempts, findings, learners, marks, rechecks, standings
from core.store.visitors import Visitor
from core.transfer.problems.concepts import DEMO
from core.values import Value

STUCK = ("fragile", "not yet")
SUGGESTIONS = 3
MAP_ROWS = 40
COMMONEST = 8


class Tally(Value):
    topic: Topic
    outcomes: dict[str, int]
    passed_practice: int
    recovered: int
    """Mastered, after an earlier failure on transfer."""
    rechecked: int
    lasted: int

    def count(self, *outcomes: str) -> int:
        return sum(self.outcomes.get(each, 0) for each in outcomes)

    @property
    def tried(self) -> int:
        """Not having tried transfer is not failing it."""
        return self.count("fragile", "not yet", "mastered")

    def rank(self, *outcomes: str) -> tuple[bool, float]:
        """Their share, as if ten more learners had tried and one had failed, so that 1 of 1 is not the top."""
        return self.count(*outcomes) > 0, (self.count(*outcomes) + 1) / (self.tried + 10)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the fragile share."""
        if not (n := self.tried):
            return 0, 1
        z, share = 1.96, self.count("fragile") / n
        centre, half = share + z * z / (2 * n), z * math.sqrt(share * (1 - share) / n + z * z / (4 * n * n))
        return max(0, (centre - half) / (1 + z * z / n)), min(1, (centre + half) / (1 + z * z / n))


class Suggestion(Value):
    tally: Tally
    misconception: str | None
    learners: tuple[str, ...]


class Dashboard(Value):
    name: str
    simulated: bool
    names: dict[str, str]
    tallies: tuple[Tally, ...]
    """The most fragile first."""
    suggestions: tuple[Suggestion, ...]
    grid: dict[str, dict[str, str]]
    """For the learners who most need help, their outcome on each topic."""
    misconceptions: dict[str, int]
    """How many learners have shown each."""
    still_held: dict[str, tuple[str, ...]]
    """For the commonest beliefs, who has shown it and not mastered it since."""
    progress: dict[str, dict[date, int]]
    not_started: tuple[tuple[Assignment, tuple[str, ...]], ...]

    def projected(self) -> "Dashboard":
        return self.model_copy(update={"names": numbered(self.names)})


def numbered(names: dict[str, str]) -> dict[str, str]:
    """Numbers for names, in an order that is not the alphabet's."""
    return {each: f"Learner {i}" for i, each in enumerate(sorted(names), 1)}


def _names(db: Connection, class_id: str) -> dict[str, str]:
    """A second learner with the same name is told apart by a number."""
    enrolled = (
        select(*learners.c["id", "name"]).filter_by(class_id=class_id).order_by(learners.c.name, learners.c.created)
    )
    names, seen = {}, Counter[str]()
    for learner, name in db.execute(enrolled):
        seen[name] += 1
        names[learner] = name if seen[name] == 1 else f"{name} ({seen[name]})"
    return names


def names_in(visitor: Visitor, class_id: str) -> dict[str, str]:
    with snapshot() as db:
        require_view(db, visitor, class_id)
        return _names(db, class_id)


def in_class(class_id: str, *columns: Any, table: Any = standings) -> Select[*tuple[Any, ...]]:
    """Clicking through the demo learner is not class work."""
    real = [table.c.topic != DEMO] if "topic" in table.c else []
    return select(*columns).select_from(table.join(learners)).where(learners.c.class_id == class_id, *real)


def _tallies(db: Connection, class_id: str) -> list[Tally]:
    kinds = standings.c["topic", "outcome", "stumbled"]
    rows = db.execute(
        in_class(
            class_id, kinds, func.count().label("n"), func.count(standings.c.practised).label("practised")
        ).group_by(*kinds)
    ).all()
    again = in_class(class_id, rechecks.c["topic", "lasted"], func.count(), table=rechecks)
    later = {(name, lasted): n for name, lasted, n in db.execute(again.group_by(*rechecks.c["topic", "lasted"]))}
    tallies = []
    for name in sorted({row.topic for row in rows}):
        own = [row for row in rows if row.topic == name]
        outcomes = sum((Counter({row.outcome: row.n}) for row in own), Counter[str]())
        recovered = sum(row.n for row in own if row.outcome == "mastered" and row.stumbled)
        tallies.append(
            Tally(
                topic=topic(name),
                outcomes=outcomes,
                passed_practice=sum(row.practised for row in own),
                recovered=recovered,
                rechecked=later.get((name, True), 0) + later.get((name, False), 0),
                lasted=later.get((name, True), 0),
            )
        )
    return sorted(tallies, key=lambda tally: tally.rank("fragile"), reverse=True)


def _suggestion(db: Connection, class_id: str, tally: Tally) -> Suggestion:
    stuck = in_class(class_id, standings.c["learner_id", "misconception"]).where(
        standings.c.topic == tally.topic.id, standings.c.outcome.in_(STUCK)
    )
    rows = db.execute(stuck.order_by(learners.c.name)).all()
    held = Counter(row.misconception for row in rows if row.misconception).most_common(1)
    misconception = held[0][0] if held else None
    return Suggestion(tally=tally, misconception=misconception, learners=tuple(row.learner_id for row in rows))


def _grid(db: Connection, class_id: str, names: dict[str, str]) -> dict[str, dict[str, str]]:
    need = func.sum(case((standings.c.outcome.in_(STUCK), 1), else_=0))
    neediest = (
        in_class(class_id, learners.c.id).group_by(learners.c.id).order_by(need.desc(), learners.c.id).limit(MAP_ROWS)
    )
    grid: dict[str, dict[str, str]] = {
        each: {} for each in list(dict.fromkeys([*db.scalars(neediest), *names]))[:MAP_ROWS]
    }
    for row in db.execute(
        select(*standings.c["learner_id", "topic", "outcome", "stumbled"]).where(standings.c.learner_id.in_(grid))
    ):
        grid[row.learner_id][row.topic] = "recovered" if row.outcome == "mastered" and row.stumbled else row.outcome
    return grid


def _by_day(db: Connection, class_id: str, moment: Any, **which: str) -> dict[date, int]:
    # SQLite's cast cuts the fraction off, where PostgreSQL's would round it.
    day = cast(moment / DAY if db.dialect.name == "sqlite" else func.floor(moment / DAY), Integer).label("day")
    rows = db.execute(
        in_class(class_id, day, func.count())
        .where(moment.is_not(None), *(standings.c[k] == v for k, v in which.items()))
        .group_by("day")
        .order_by("day")
    )
    return {datetime.fromtimestamp(number * DAY, UTC).date(): count for number, count in rows}


def sightings(class_id: str) -> Subquery:
    """Each learner with each belief that they have shown: in practice, transfer, a lesson or handed-in work."""
    tried = in_class(class_id, attempts.c["learner_id", "misconception"], table=attempts)
    marked = select(marks.c.learner_id, findings.c.belief).select_from(findings.join(marks).join(learners))
    return union(
        tried.where(attempts.c.misconception.is_not(None)).distinct(),
        marked.where(learners.c.class_id == class_id, ~findings.c.dismissed),
    ).subquery()


def _misconceptions(db: Connection, class_id: str) -> dict[str, int]:
    held = sightings(class_id).c.misconception
    commonest = select(held, func.count()).group_by(held).order_by(func.count().desc(), held)
    return {name: count for name, count in db.execute(commonest.limit(COMMONEST))}  # noqa: C416


def _still_held(db: Connection, class_id: str, beliefs: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """Someone who has mastered the topic or a lesson that goes with a belief is taken to have let it go."""
    seen, found = sightings(class_id), {}
    for name in (each for each in beliefs if each in misconceptions() and misconceptions()[each].practice):
        proofs = [misconceptions()[name].practice, *(LESSON + each for each in plans_about(name))]
        over = select(standings.c.learner_id).filter_by(outcome="mastered").where(standings.c.topic.in_(proofs))
        holders = (
            select(learners.c.id).join(seen, seen.c.learner_id == learners.c.id).where(seen.c.misconception == name)
        )
        found[name] = tuple(db.scalars(holders.where(learners.c.id.not_in(over)).order_by(learners.c.name)))
    return dict(sorted(((name, who) for name, who in found.items() if who), key=lambda pair: -len(pair[1])))


def _not_started(db: Connection, class_id: str, work: Assignment) -> tuple[str, ...]:
    def has(table: Table) -> Any:
        return select(table.c.topic).where(table.c.learner_id == learners.c.id, table.c.topic == work.topic).exists()

    waiting = (
        select(learners.c.id).filter_by(class_id=class_id).where(~has(standings), *[has(assignees)] * work.for_a_group)
    )
    return tuple(db.scalars(waiting.order_by(learners.c.name)))


def dashboard(visitor: Visitor, class_id: str) -> Dashboard:
    with snapshot() as db:
        shown = require_view(db, visitor, class_id)
        names, tallies = _names(db, class_id), _tallies(db, class_id)
        commonest = _misconceptions(db, class_id)
        neediest = sorted(tallies, key=lambda tally: tally.rank(*STUCK), reverse=True)
        return Dashboard(
            name=shown.name,
            simulated=shown.simulated,
            names=names,
            tallies=tuple(tallies),
            suggestions=tuple(_suggestion(db, class_id, each) for each in neediest[:SUGGESTIONS] if each.count(*STUCK)),
            grid=_grid(db, class_id, names),
            misconceptions=commonest,
            still_held=_still_held(db, class_id, commonest),
            progress={
                "Passed practice": _by_day(db, class_id, standings.c.practised),
                "Mastered": _by_day(db, class_id, standings.c.mastered, outcome="mastered"),
            },
            not_started=tuple((each, _not_started(db, class_id, each)) for each in assignments_of(db, class_id)),
        )
