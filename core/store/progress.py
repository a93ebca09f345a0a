"""What a learner did and where it leaves them, written in one step."""

from collections.abc import Callable

from sqlalchemy import Connection, select

from core.mastery import Outcome
from core.store.database import advance, put
from core.store.tables import attempts, learners, records, standings
from core.values import Value


class Standing(Value):
    outcome: Outcome
    stumbled: bool = False
    """Transfer was failed after practice was passed, whatever happened later."""
    misconception: str | None = None
    practised: float | None = None
    mastered: float | None = None


class Attempt(Value):
    stage: str
    problem: str
    revision: int | None = None
    """Of a teacher's own problem set."""
    passed: bool
    misconception: str | None = None
    work: str
    at: float


def save_progress(
    db: Connection, learner: str, topic: str, version: int, standing: Standing, journey: str, attempt: Attempt | None
) -> None:
    advance(db, standings, version, learner_id=learner, topic=topic, journey=journey, **standing.model_dump())
    if attempt:
        db.execute(attempts.insert().values(learner_id=learner, topic=topic, **attempt.model_dump()))


def stored_journey(db: Connection, learner: str, topic: str) -> tuple[str | None, int]:
    """With the version that saving it again has to name."""
    row = db.execute(
        select(standings.c.journey, standings.c.version).filter_by(learner_id=learner, topic=topic)
    ).first()
    return (row.journey, row.version) if row else (None, 0)


def save_record(db: Connection, learner: str, topic: str, issue_to: Callable[[str], str]) -> None:
    name = db.execute(select(learners.c.name).filter_by(id=learner)).scalar_one()
    put(db, records, learner_id=learner, topic=topic, record=issue_to(name))
