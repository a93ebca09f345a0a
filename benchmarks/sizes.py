"""Large inputs: a very large class's dashboard, and each input at its usual size and at ten times that."""

import time
from collections.abc import Callable, Iterator
from random import Random

from benchmarks.measuring import percentile, timed
from core.classroom.cohort import charts, gradebook, overview
from core.classroom.people import teaching
from core.classroom.people.rosters import read_pasted
from core.create.gates.inspection import inspect
from core.create.library import library
from core.create.matching.sentences import match
from core.diagnose.interview import interview
from core.diagnose.scenario import scenarios
from core.store.database import transaction
from core.store.limits import DAY
from core.store.tables import attempts, learners, standings
from core.store.visitors import OPERATOR
from core.transfer.authoring import practice_problem
from core.transfer.diagnosis.experiments import assess
from core.transfer.problems.concepts import concepts

LEARNERS, ATTEMPTS_A_TOPIC = 5_000, 5


def _large_class() -> str:
    """Written in bulk, in the order that a term would write it: one concept after another."""
    class_id, random, now = teaching.create_class(OPERATOR, "Large")[0], Random(0), time.time()
    ids = [f"{random.getrandbits(64):016x}" for _ in range(LEARNERS)]
    with transaction() as db:
        db.execute(
            learners.insert(),
            [{"id": each, "class_id": class_id, "name": f"Learner {each}", "created": now} for each in ids],
        )
        for week, concept in enumerate(concepts().values()):
            at, code = now - (20 - week) * 7 * DAY, concept.practice[0].mistake
            outcomes = random.choices(["mastered", "fragile", "ready"], [6, 2, 2], k=LEARNERS)
            common: dict[str, object] = {"topic": concept.id, "misconception": concept.misconception}
            db.execute(
                standings.insert(),
                [
                    common
                    | {
                        "learner_id": each,
                        "outcome": outcome,
                        "practised": at,
                        "mastered": at + DAY if outcome == "mastered" else None,
                        "journey": code * 10,
                    }
                    for each, outcome in zip(ids, outcomes, strict=True)
                ],
            )
            tries = [
                {
                    "passed": n > 2,
                    "misconception": None if n > 2 else concept.misconception,
                    "stage": "practice",
                    "problem": "",
                    "work": code,
                    "at": at,
                }
                for n in range(ATTEMPTS_A_TOPIC)
            ]
            db.execute(
                attempts.insert(), [common | each_try | {"learner_id": each} for each_try in tries for each in ids]
            )
    return class_id


def _dashboard(class_id: str) -> None:
    board = overview.dashboard(OPERATOR, class_id)
    for figure in (
        charts.fragility,
        charts.practice_and_transfer,
        charts.learner_map,
        charts.commonest,
        charts.progress,
    ):
        figure(board).to_json()


def _median(action: Callable[[int], object]) -> float:
    return percentile([timed(action, turn)[1] for turn in range(5)], 0.5)


def _inputs(times: int) -> dict[str, Callable[[int], object]]:
    problem, item = practice_problem("range", 0), library()["dividing-by-a-fraction"]
    helpers = "".join(f"def helper{n}(a, b):\n    c = a + b\n    return c * {n}\n" for n in range(4 * times))
    return {
        "question": lambda turn: list(
            interview(
                scenarios()["fraction-multiplication"],
                [f"{'so if we keep on going, ' * times}is it bigger{'?' * turn}"],
            )
        ),
        "sentence": lambda turn: match(f"{'they think that dividing shrinks things ' * times}{turn}"),
        "program": lambda turn: assess(problem, helpers + problem.mistake),
        "manipulative source": lambda turn: inspect(item.model_copy(update={"source": helpers + item.source})),
        "roster": lambda turn: read_pasted("First name,Last name\n" + "Sam,Lee\n" * 120 * times),
    }


def run() -> Iterator[str]:
    for (name, usual), large in zip(_inputs(1).items(), _inputs(10).values(), strict=True):
        yield f"A {name}: {_median(usual):.1f} ms, and at ten times the size {_median(large):.1f} ms"
    class_id, total = _large_class(), LEARNERS * len(concepts()) * ATTEMPTS_A_TOPIC
    yield (
        f"The dashboard and all its charts, for {LEARNERS:,} learners and {total:,} attempts: "
        f"{_median(lambda _: _dashboard(class_id)):.0f} ms"
    )
    yield f"Its CSV export: {timed(gradebook.export_csv, OPERATOR, class_id)[1]:.0f} ms"
