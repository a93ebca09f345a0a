"""Writing down what a learner did and where it leaves them, in one step."""

from sqlalchemy import Connection

from core.mastery import Outcome
from core.store.database import advance
from core.store.tables import attempts, standings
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
