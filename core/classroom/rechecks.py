"""Whether mastery lasted: a week later, two new problems, with one try and no help."""

import secrets
import time
from collections.abc import Sequence
from random import Random

from sqlalchemy import Connection, select

from core.catalog.misconceptions import MATHS, misconceptions
from core.classroom.people.access import change, require
from core.classroom.topics import LESSON, Topic, topic
from core.maths.explaining import explain
from core.maths.topics import Posed, covering, find_topic
from core.store.database import Overtaken, snapshot, transaction, upsert
from core.store.limits import DAY
from core.store.progress import Attempt, stored_journey
from core.store.tables import attempts, rechecks, standings
from core.store.visitors import Visitor
from core.transfer.authoring import find_concept
from core.transfer.problems.concepts import DEMO
from core.transfer.problems.grading import judge
from core.transfer.problems.messages import explain_fault
from core.transfer.problems.problem import Problem
from core.transfer.problems.programs import tidy
from core.transfer.problems.unseen import choose
from core.transfer.progress.journey import Journey
from core.values import Refused, Value

WAIT = 7 * DAY
PROBLEMS = 2


class Problems(Value):
    maths: tuple[Posed, ...] = ()
    python: tuple[Problem, ...] = ()


class Recheck(Value):
    topic: Topic
    problems: Problems
    lasted: bool | None


def _due(db: Connection, learner: str, now: float) -> Sequence[str]:
    done = select(rechecks.c.topic).filter_by(learner_id=learner).where(rechecks.c.lasted.is_not(None))
    mastered = select(standings.c.topic).filter_by(learner_id=learner, outcome="mastered")
    own = standings.c.topic
    ripe = mastered.where(standings.c.mastered <= now - WAIT, own != DEMO, own.not_in(done))
    return [each for each in db.scalars(ripe.order_by(standings.c.mastered)).all() if _drawn_from(topic(each))]


def _drawn_from(about: Topic) -> str:
    """A lesson is checked again on its belief's own topic, if that has one."""
    if about.id.startswith(LESSON):
        known = misconceptions().get(about.misconception)
        return known.practice if known else ""
    return about.id if about.id.startswith(MATHS) or len(find_concept(about.id).transfer) > PROBLEMS else ""


def due(visitor: Visitor, class_id: str) -> list[Topic]:
    with snapshot() as db:
        return list(map(topic, _due(db, require(db, visitor, class_id, "learner").learner_id, time.time())))


def _draw(about: Topic, stored: str | None) -> Problems:
    seed, source = secrets.randbits(32), _drawn_from(about)
    if source.startswith(MATHS):
        maths = find_topic(source)
        beliefs = [about.misconception] if about.plan else maths.beliefs
        return Problems(maths=tuple(covering(maths.check, beliefs, Random(seed), PROBLEMS, PROBLEMS)))
    journey, chosen = Journey.model_validate_json(stored or "{}"), list[Problem]()
    for _ in range(PROBLEMS):
        seen = [*journey.seen, *(each.id for each in chosen)]
        chosen.append(choose(find_concept(source).transfer, seen, list(journey.solutions.values()), seed).problem)
    return Problems(python=tuple(chosen))


def opened(visitor: Visitor, class_id: str, name: str) -> Recheck:
    """The problems are drawn once, so a reload cannot trade them for others."""
    with snapshot() as db:
        learner = require(db, visitor, class_id, "learner").learner_id
        row = db.execute(select(rechecks).filter_by(learner_id=learner, topic=name[:200])).first()
        if not row and name not in _due(db, learner, time.time()):
            raise Refused("There is nothing to check again there yet.")
        stored, _ = stored_journey(db, learner, name)
    if row:
        return Recheck(topic=topic(name), problems=Problems.model_validate_json(row.problems), lasted=row.lasted)
    drawn = {"learner_id": learner, "topic": name, "problems": _draw(topic(name), stored).model_dump_json()}
    with transaction() as db:
        change(db, visitor, class_id, "learner")
        db.execute(upsert(db, rechecks).values(drawn).on_conflict_do_nothing())
    return opened(visitor, class_id, name)


def _is_right(problem: Posed | Problem, answer: str, number: int) -> bool:
    """What cannot be read is refused, and does not use the one try."""
    if isinstance(problem, Posed):
        if (found := explain(problem.problem, answer)).status == "unread":
            raise Refused(f"Number {number} could not be read, so nothing was marked. {found.message}")
        return found.status in ("right", "unfinished")
    fault = judge(problem.without_hidden_tests, code := tidy(answer)).fault
    if fault and fault.syntax:
        raise Refused(f"Number {number}: {explain_fault(code, fault)} Nothing was marked.")
    return judge(problem, code).passed


def send(visitor: Visitor, class_id: str, name: str, answers: Sequence[str]) -> None:
    recheck = opened(visitor, class_id, name)
    asked: list[Posed | Problem] = [*recheck.problems.maths, *recheck.problems.python]
    if recheck.lasted is not None:
        raise Overtaken
    if len(answers) != len(asked) or not all(map(str.strip, answers)):
        raise Refused("Answer both problems.")
    with transaction() as db:
        learner = change(db, visitor, class_id, "learner").learner_id
    lasted = False not in list(map(_is_right, asked, answers, range(1, len(asked) + 1)))
    said = (
        f"{each.say} → {answer}" if isinstance(each, Posed) else answer
        for each, answer in zip(asked, answers, strict=True)
    )
    attempt = Attempt(stage="a week later", problem="recheck", passed=lasted, work="\n".join(said), at=time.time())
    with transaction() as db:
        if db.execute(
            rechecks.update().filter_by(learner_id=learner, topic=name, lasted=None).values(lasted=lasted)
        ).rowcount:
            db.execute(attempts.insert().values(learner_id=learner, topic=name, **attempt.model_dump()))
