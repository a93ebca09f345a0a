"""The demo classes. Their learners are drawn at random, and then follow the same rules as real ones."""

import time
from random import Random
from typing import Literal

from sqlalchemy import Connection, select

from core.classroom.cohort.overview import in_class
from core.classroom.lessons.response import Response
from core.classroom.lessons.runs import Lesson, Seat, add_lesson, record_answers
from core.classroom.plans.plan import plan
from core.classroom.rechecks import WAIT
from core.mastery import SUBMISSIONS, Event
from core.maths.topics import Topic, topics
from core.store.database import snapshot, transaction, upsert
from core.store.limits import DAY
from core.store.progress import Attempt, save_progress
from core.store.tables import classes, rechecks, standings
from core.store.visitors import new_learner
from core.transfer.problems.concepts import Concept, concepts
from core.transfer.problems.unseen import Unseen
from core.transfer.progress.history import Progress
from core.transfer.progress.journey import Journey

Subject = Literal["mathematics", "python"]
DEMO_NAMES: dict[Subject, str] = {"mathematics": "Demo mathematics class", "python": "Demo Python class"}
LEARNERS = 28
LESSON = "fraction-addition"
# For each topic, the chance that someone who passes practice still holds its misconception.
STILL_HELD = {
    "mathematics": {
        "rounding": 0.1,
        "comparing_decimals": 0.3,
        "simplifying_fractions": 0.2,
        "adding_fractions": 0.55,
    },
    "python": {
        "return-values": 0.1,
        "conditions": 0.15,
        "range": 0.4,
        "strings": 0.2,
        "aliasing": 0.65,
        "recursion": 0.35,
    },
}


def simulate_concept(
    db: Connection, random: Random, learner: str, concept: Concept, still_held: float, now: float
) -> None:
    journey, made = Journey(), list[Attempt]()

    def attempt(stage: str, index: int, passed: bool) -> Attempt:
        problem = (concept.practice if stage == "practice" else concept.transfer)[index]
        # No code is stored: anyone can open this class, and a mistaken solution is nearly the solution.
        held, work = None if passed else concept.misconception, "(simulated)"
        made.append(
            Attempt(
                stage=stage, problem=problem.id, passed=passed, misconception=held, work=work, at=now + 240 * len(made)
            )
        )
        return made[-1]

    holds = random.random() < still_held
    for turn in range(2):
        for _ in range(random.choice((0, 0, 1)) + holds):
            journey = journey.practised(attempt("practice", turn, False), "")
        if made and random.random() < 0.1:
            break
        journey = journey.practised(attempt("practice", turn, True), "")
        if random.random() < 0.12:
            break
        journey = journey.opened(Unseen(problem=concept.transfer[turn], repeat=False), made[-1].at)
        while journey.mastery.stage == "transfer":
            journey = journey.graded(attempt("transfer", turn, not holds))
        if not holds or random.random() < 0.7:
            break
        holds = False
    for version, each in enumerate(made):
        save_progress(db, learner, concept.id, version, journey.standing, "", each)


def _simulate_topic(db: Connection, random: Random, learner: str, topic: Topic, still_held: float, now: float) -> None:
    holds, belief = random.random() < still_held, random.choice(topic.beliefs[:1] * 3 + topic.beliefs[1:3])
    events: list[Event] = ["practice passed", "transfer opened"]
    events += ["transfer failed"] * SUBMISSIONS if holds else ["transfer passed"]
    journey = Progress(held=belief if holds else None)
    for event in events[: random.choice((1, 9, 9, 9, 9, 9, 9, 9))]:
        journey = journey.after(event, now)
    tried = Attempt(
        stage="transfer", problem="check", passed=not holds, misconception=journey.held, work="(simulated)", at=now
    )
    save_progress(
        db, learner, topic.assigned_as, 0, journey.standing, "", tried if journey.mastery.stage != "ready" else None
    )


def _simulate_lesson(db: Connection, random: Random, learner: str, lesson: Lesson) -> None:
    place = Seat(lesson=lesson, learner=learner, response=Response(), version=0)
    paper, sound, chief = place.paper, lesson.plan.sound, lesson.plan.misconception
    before = random.choice([sound, sound, chief, chief, *paper.hinges[0].claims])
    after = sound if random.random() < 0.72 else chief if before == sound else before
    for answers in (
        [item.claims[before] for item in paper.hinges],
        [random.choice(paper.predictions)],
        ["(simulated)"],
        [item.claims[after] for item in paper.check()],
    ):
        place = record_answers(db, place, answers, lesson.created + 600)


def _simulate(db: Connection, class_id: str, subject: Subject, now: float) -> None:
    random = Random(4)
    lesson = add_lesson(db, class_id, plan(LESSON), 1, None, now - DAY) if subject == "mathematics" else None
    for number in range(1, LEARNERS + 1):
        name = f"Sim {number:02}"
        learner = new_learner(db, id=f"{class_id}-{number:02}", class_id=class_id, name=name, joined=now - 21 * DAY)
        for i, (about, still_held) in enumerate(STILL_HELD[subject].items()):
            when = now - (20 - 3 * i - random.uniform(0, 3)) * DAY
            if random.random() < 0.06 * i:
                continue
            if lesson:
                _simulate_topic(db, random, learner, topics()[about], still_held, when)
            else:
                simulate_concept(db, random, learner, concepts()[about], still_held, when)
        if lesson:
            _simulate_lesson(db, Random(number), learner, lesson)
    ripe = in_class(class_id, standings.c["learner_id", "topic"]).where(standings.c.mastered < now - WAIT)
    for row in db.execute(ripe.order_by(*standings.c["learner_id", "topic"])).all():
        if random.random() < 0.8:
            db.execute(rechecks.insert().values(**row._asdict(), problems="{}", lasted=random.random() < 0.85))


def demo_class(subject: Subject = "mathematics") -> str:
    """Made the first time that it is asked for. It has no join code and no key, so nothing real can enter it."""
    class_id, now = f"simulated-{subject}", time.time()
    with snapshot() as db:
        if db.scalar(select(classes.c.id).filter_by(id=class_id)):
            return class_id
    with transaction() as db:
        row = {"id": class_id, "name": DEMO_NAMES[subject], "closed": True, "simulated": True, "created": now}
        if db.scalar(upsert(db, classes).values(row).on_conflict_do_nothing().returning(classes.c.id)):
            _simulate(db, class_id, subject, now)
    return class_id
