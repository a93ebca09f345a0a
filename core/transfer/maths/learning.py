"""What a student can do in a mathematics topic. Each action is checked against the stored journey."""

import secrets
import time
from collections.abc import Sequence
from functools import partial
from zlib import crc32

from sqlalchemy import Connection

from core.maths.explaining import explain
from core.maths.topics import Topic
from core.store.database import Overtaken, snapshot, transaction
from core.store.limits import MINUTE, Limit
from core.store.progress import Attempt, save_progress, save_record, stored_journey
from core.store.visitors import Visitor, admit_learner, find_learner
from core.transfer.maths.journey import Journey
from core.transfer.progress.proof import Answered, MathsRecord, shared_fields
from core.values import Refused

ANSWERS = Limit("answers", 60, MINUTE)
TICKETS = 64
"""For a topic. Drawing one is costly, and anyone may ask for the page."""


def _read(db: Connection, visitor: Visitor, topic: Topic) -> tuple[Journey | None, int]:
    learner = find_learner(db, visitor)
    stored, version = stored_journey(db, learner.id, topic.assigned_as) if learner else (None, 0)
    return Journey.model_validate_json(stored) if stored else None, version


def _begun(visitor: Visitor, topic: Topic) -> Journey:
    """Nothing is stored until the first answer, so a reload has to draw the same problems."""
    return Journey.begun(topic, crc32(visitor.id.encode()) % TICKETS)


def journey_of(visitor: Visitor, topic: Topic) -> Journey:
    with snapshot() as db:
        journey, _ = _read(db, visitor, topic)
    return journey or _begun(visitor, topic)


def _attempt(before: Journey, after: Journey, action: str, answers: Sequence[str], now: float) -> Attempt | None:
    if action == "answer" and (marked := after.marked) and marked.status != "unfinished":
        stage, asked, passed, belief = "practice", before.ahead[:1], marked.status == "right", after.belief_shown
    elif action in ("send", "give up"):
        stage, asked = ("transfer", before.check) if action == "send" else ("gave up", ())
        shown = {
            name for each, given in zip(asked, answers, strict=False) for name in explain(each.problem, given).beliefs
        }
        passed, belief = after.mastery.stage == "mastered", after.held if after.held in shown else None
    else:
        return None
    work = "\n".join(f"{each.say} → {answer}" for each, answer in zip(asked, answers, strict=False))
    problem = asked[0].problem if stage == "practice" else "check"
    return Attempt(stage=stage, problem=problem, passed=passed, misconception=belief, work=work, at=now)


def _record(topic: Topic, journey: Journey, answers: Sequence[str], learner: str, *, demo: bool = False) -> str:
    return MathsRecord(
        **shared_fields(journey, learner),
        demo=demo,
        concept=topic.assigned_as,
        title=topic.title,
        hints=journey.hints,
        belief=journey.held,
        answers=tuple(
            Answered(**each.model_dump(), answer=answer) for each, answer in zip(journey.check, answers, strict=True)
        ),
    ).sealed()


def _after(journey: Journey, topic: Topic, action: str, answers: Sequence[str], now: float) -> Journey:
    seed = secrets.randbits(32)
    match action, answers:
        case "answer", [answer]:
            return journey.answered(topic, answer, seed, now)
        case "hint", _:
            return journey.hinted(now)
        case "skip", _:
            return journey.skipped(topic, seed)
        case "open", _:
            return journey.opened(topic, seed, now)
        case "send", _:
            return journey.sent(topic, answers, seed, now)
        case "give up", _:
            return journey.given_up(now)
    raise Refused("That is not something that can be done here.")


def act(visitor: Visitor, topic: Topic, turn: int, action: str, answers: Sequence[str] = ()) -> None:
    """`turn` is the one that the page was drawn from. Raises `Overtaken` if the journey has moved on since."""
    with transaction() as db:
        learner = admit_learner(db, visitor, ANSWERS)
        stored, version = _read(db, visitor, topic)
    before, now = stored or _begun(visitor, topic), time.time()
    if turn != before.turn:
        raise Overtaken
    after = _after(before, topic, action, answers, now).but(turn=turn + 1)
    attempt = _attempt(before, after, action, answers, now)
    with transaction() as db:
        save_progress(db, learner, topic.assigned_as, version, after.standing, after.model_dump_json(), attempt)
        if action == "send" and after.mastery.stage == "mastered":
            save_record(db, learner, topic.assigned_as, partial(_record, topic, after, answers))


def simulated_record(topic: Topic) -> str:
    """Earned through the same steps by a student who holds the topic's first belief, and then lets it go."""
    journey, now = Journey.begun(topic, 0), time.time() - 20 * MINUTE
    while journey.mastery.stage == "practice":
        known, now = journey.ahead[0].known, now + 30
        if not journey.held and (wrong := known.failing.get(topic.beliefs[0])):
            journey = journey.answered(topic, str(wrong[0].answer), int(now), now)
        journey = journey.answered(topic, str(known.sound.answer), int(now), now)
    journey = journey.opened(topic, 0, now)
    answers = [str(each.known.sound.answer) for each in journey.check]
    return _record(topic, journey.sent(topic, answers, 0, time.time()), answers, "A simulated student", demo=True)
