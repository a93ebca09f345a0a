"""The demo class. Its learners are dice, but they go through the same state machines and are stored the same way."""

import time
from random import Random

from sqlalchemy import Connection, select

from core.classroom.lessons.response import Response
from core.classroom.lessons.runs import Lesson, Seat, add_lesson, record_answers
from core.diagnose.scenario import scenarios
from core.store.database import snapshot, transaction, upsert
from core.store.limits import DAY
from core.store.progress import Attempt, save_progress
from core.store.tables import classes
from core.store.visitors import new_learner
from core.transfer.problems.concepts import Concept, concepts
from core.transfer.problems.unseen import Unseen
from core.transfer.progress.journey import Journey

DEMO_CLASS = "simulated"
LEARNERS = 28
LESSON = "fraction-multiplication"
# For each concept, the chance that someone who passes practice still holds its misconception.
STILL_HELD = {
    "return-values": 0.1,
    "conditions": 0.15,
    "range": 0.4,
    "strings": 0.2,
    "aliasing": 0.65,
    "recursion": 0.35,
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


def _simulate_lesson(db: Connection, random: Random, learner: str, lesson: Lesson) -> None:
    scenario, paper = scenarios()[lesson.plan.id], lesson.paper(learner)
    sound, chief = scenario.script.sound, scenario.script.misconception
    before = random.choice([sound, sound, chief, chief, *scenario.beliefs])
    after = sound if random.random() < 0.72 else chief if before == sound else before
    place = Seat(lesson=lesson, learner=learner, response=Response(), version=0)
    for answers in (
        [item.claims[before] for item in paper.hinges],
        [random.choice(lesson.predictions)],
        ["(simulated)"],
        [item.claims[after] for item in paper.check],
    ):
        place = record_answers(db, place, answers, lesson.created + 600)


def demo_class() -> str:
    """Made the first time that it is asked for. It has no join code and no key, so nothing real can enter it."""
    with snapshot() as db:
        if db.scalar(select(classes.c.id).filter_by(id=DEMO_CLASS)):
            return DEMO_CLASS
    random, now = Random(4), time.time()
    with transaction() as db:
        new = upsert(db, classes).values(id=DEMO_CLASS, name="Demo class", closed=True, simulated=True, created=now)
        if db.scalar(new.on_conflict_do_nothing().returning(classes.c.id)):
            lesson = add_lesson(db, DEMO_CLASS, LESSON, 1, None, now - DAY)
            for number in range(1, LEARNERS + 1):
                learner = new_learner(
                    db,
                    id=f"{DEMO_CLASS}-{number:02}",
                    class_id=DEMO_CLASS,
                    name=f"Sim {number:02}",
                    joined=now - 21 * DAY,
                )
                for i, (name, still_held) in enumerate(STILL_HELD.items()):
                    if random.random() > 0.06 * i:
                        simulate_concept(
                            db,
                            random,
                            learner,
                            concepts()[name],
                            still_held,
                            now - (20 - 3 * i - random.uniform(0, 3)) * DAY,
                        )
                _simulate_lesson(db, Random(number), learner, lesson)
    return DEMO_CLASS
