"""What a learner can do in Transfer. Each action is checked against the stored journey, whichever tab it came from."""

import secrets
import time
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection, select

from core.llm.gateway import Model
from core.sandbox.python import Outcome, Step
from core.store.database import Overtaken, snapshot, transaction
from core.store.limits import MINUTE, Limit
from core.store.progress import Attempt, save_progress, save_record, stored_journey
from core.store.tables import records, standings
from core.store.visitors import Visitor, admit_learner, find_learner
from core.transfer import live
from core.transfer.diagnosis.experiments import assess
from core.transfer.diagnosis.feedback import Diagnosis, Feedback
from core.transfer.hints.ladder import Hint, next_hint
from core.transfer.problems.concepts import Concept, concepts
from core.transfer.problems.grading import judge, steps, try_out
from core.transfer.problems.messages import explain, explain_fault
from core.transfer.problems.problem import Problem, draw
from core.transfer.problems.programs import MAX_CODE, tidy
from core.transfer.problems.unseen import Unseen, choose
from core.transfer.progress import proof
from core.transfer.progress.journey import Journey, Signals, fingerprint
from core.values import Refused, Value, within_limit

RUNS = Limit("runs", 60, MINUTE)


class Graded(Value):
    """All that a graded submission reveals."""

    passed: bool
    message: str


@dataclass(frozen=True)
class Place:
    """A journey as it was read. Saving fails if anything else has saved since."""

    learner: str
    concept: Concept
    journey: Journey
    version: int

    def save(self, db: Connection, journey: Journey, attempt: Attempt | None = None) -> None:
        save_progress(
            db, self.learner, self.concept.id, self.version, journey.standing, journey.model_dump_json(), attempt
        )


def _read(db: Connection, learner: str, concept: Concept) -> Place:
    stored, version = stored_journey(db, learner, concept.id)
    return Place(learner, concept, Journey.model_validate_json(stored or "{}"), version)


def _enter(visitor: Visitor, concept: Concept) -> Place:
    with transaction() as db:
        learner = admit_learner(db, visitor, RUNS)
        _check_unlocked(db, learner, concept)
        return _read(db, learner, concept)


def _check_unlocked(db: Connection, learner: str, concept: Concept) -> None:
    """The demo teaches the same idea as a concept of the bank, so it would be help with that one's unseen problem."""
    for other in concepts().values() if concept.is_demo else ():
        if (
            other.misconception == concept.misconception
            and _read(db, learner, other).journey.mastery.stage == "transfer"
        ):
            raise Refused(f"The demo is locked while your unseen problem in “{other.title}” is open.")


def journey_of(visitor: Visitor, concept: Concept) -> Journey:
    with snapshot() as db:
        learner = find_learner(db, visitor)
        if not learner:
            return Journey()
        _check_unlocked(db, learner.id, concept)
        return _read(db, learner.id, concept).journey


def outcomes(visitor: Visitor) -> dict[str, tuple[str, bool]]:
    """For each topic begun: its outcome, and whether transfer was ever failed."""
    with snapshot() as db:
        learner = find_learner(db, visitor)
        own = select(standings.c.topic, standings.c.outcome, standings.c.stumbled)
        return (
            {row.topic: (row.outcome, row.stumbled) for row in db.execute(own.filter_by(learner_id=learner.id))}
            if learner
            else {}
        )


def own_record(visitor: Visitor, topic: str) -> str | None:
    with snapshot() as db:
        learner = find_learner(db, visitor)
        return db.scalar(select(records.c.record).filter_by(learner_id=learner.id, topic=topic)) if learner else None


def record_of(visitor: Visitor, concept: Concept) -> str | None:
    return own_record(visitor, concept.id) if journey_of(visitor, concept).mastery.stage == "mastered" else None


def practise(
    visitor: Visitor, concept: Concept, problem: Problem, code: str, model: Model | None = None
) -> tuple[Feedback, str]:
    """The feedback, and where its diagnosis came from."""
    place, code = _enter(visitor, concept), tidy(code)
    place.journey.mastery.allow_help()
    if place.journey.mastery.stage != "mastered":
        live.prepare_ahead(model, concept)
    feedback = assess(problem, code)
    diagnosis, source = live.second_opinion(model, problem, code, feedback)
    feedback, passed = feedback.model_copy(update={"diagnosis": diagnosis}), feedback.verdict.passed
    attempt = Attempt(
        stage="practice",
        problem=problem.id,
        revision=concept.revision,
        passed=passed,
        misconception=diagnosis.misconception,
        work=code,
        at=time.time(),
    )
    with transaction() as db:
        # Read again: another tab may have opened the unseen problem while this ran.
        place = _read(db, place.learner, concept)
        place.save(db, place.journey.practised(attempt, feedback.message), attempt)
    return feedback, source


def hint(visitor: Visitor, concept: Concept, problem: Problem, code: str, model: Model | None = None) -> Hint:
    place, code = _enter(visitor, concept), tidy(code)
    place.journey.mastery.allow_help()
    feedback = assess(problem, code)
    if feedback.verdict.passed:
        raise Refused("This code already passes. Run it to move on.")
    chosen = live.reworded(
        model, problem, code, feedback, next_hint(problem, code, feedback.diagnosis, place.journey.rungs)
    )
    with transaction() as db:
        place.save(db, place.journey.hinted(chosen.text, time.time(), chosen.based_on))
    return chosen


def step_through(visitor: Visitor, concept: Concept, problem: Problem, code: str) -> tuple[str, tuple[Step, ...]]:
    """The first visible test that fails, or else the first, with its steps."""
    _enter(visitor, concept).journey.mastery.allow_help()
    verdict = judge(problem.without_hidden_tests, code)
    if verdict.loading.fault:
        raise Refused(explain(tidy(code), verdict))
    test = (verdict.first_failure or verdict.results[0]).test
    return test.label, steps(problem, code, test)


def run_on_own_input(visitor: Visitor, concept: Concept, problem: Problem, code: str, typed: str) -> Outcome:
    """It says nothing that a terminal would not, so it is no help and is never locked."""
    _enter(visitor, concept)
    return try_out(problem, code, within_limit(typed, MAX_CODE, "Your input"))


def open_transfer(visitor: Visitor, concept: Concept, model: Model | None = None) -> None:
    place = _enter(visitor, concept)
    journey = place.journey
    journey.mastery.after("transfer opened")
    if not concept.transfer:
        raise Refused("This concept has no unseen problem.")
    solutions = list(journey.solutions.values())
    unseen = live.prepared(model, concept, solutions)
    if isinstance(unseen, str):
        unseen = choose(concept.transfer, journey.seen, solutions, secrets.randbits(32)).model_copy(
            update={"source": unseen, "revision": concept.revision}
        )
    with transaction() as db:
        place.save(db, journey.opened(unseen, time.time()))


def _opened(place: Place, ticket: int) -> Unseen:
    """A ticket is the length of the history that the page was drawn from, so a stale or replayed one does nothing."""
    if place.journey.mastery.stage != "transfer" or not place.journey.unseen or ticket != len(place.journey.history):
        raise Overtaken
    return place.journey.unseen


def run_examples(visitor: Visitor, concept: Concept, ticket: int, code: str) -> Feedback:
    problem, code = _opened(_enter(visitor, concept), ticket).problem, tidy(code)
    verdict = judge(problem.without_hidden_tests, code)
    return Feedback(verdict=verdict, happened=explain(code, verdict), diagnosis=Diagnosis(kind="none"))


def note_paste(visitor: Visitor, concept: Concept, characters: int) -> None:
    with transaction() as db:
        learner = find_learner(db, visitor)
        place = _read(db, learner.id, concept) if learner else None
        if place and place.journey.mastery.stage == "transfer":
            before = place.journey.signals
            signals = Signals(pastes=before.pastes + 1, pasted_characters=before.pasted_characters + max(0, characters))
            place.save(db, place.journey.but(signals=signals))


def submit(visitor: Visitor, concept: Concept, ticket: int, code: str) -> Graded:
    place, code = _enter(visitor, concept), tidy(code)
    unseen = _opened(place, ticket)
    problem = unseen.problem
    if fingerprint(code) in place.journey.tried or code == place.journey.submitted:
        raise Refused("You have already submitted exactly this code, so it was not counted again.")
    # Only a run without the hidden tests may say anything more than a count: a program can put what it saw in an error.
    fault = judge(problem.without_hidden_tests, code).fault
    if fault and (fault.syntax or fault.is_limit or fault.kind == "EOFError"):
        raise Refused(f"{explain_fault(code, fault)} This did not use a submission.")
    verdict = judge(problem, code)
    if verdict.unmet:
        raise Refused(f"This problem asks you to use {' and '.join(verdict.unmet)}. This did not use a submission.")
    # The learner is not told, but the instructor is shown which belief came back.
    held = None if verdict.passed else assess(problem, code).diagnosis.misconception
    attempt = Attempt(
        stage="transfer",
        problem=problem.id,
        revision=unseen.revision,
        passed=verdict.passed,
        misconception=held,
        work=code,
        at=time.time(),
    )
    journey = place.journey.graded(attempt)
    with transaction() as db:
        place.save(db, journey, attempt)
        if verdict.passed:
            save_record(db, place.learner, concept.id, partial(proof.issue, concept, journey))
    return Graded(passed=verdict.passed, message=f"It passed {verdict.passes} of {len(verdict.results)} tests.")


def give_up(visitor: Visitor, concept: Concept, ticket: int) -> None:
    place, now = _enter(visitor, concept), time.time()
    unseen = _opened(place, ticket)
    attempt = Attempt(
        stage="gave up", problem=unseen.problem.id, revision=unseen.revision, passed=False, work="", at=now
    )
    with transaction() as db:
        place.save(db, place.journey.after("gave up", now), attempt)


def demo_record(visitor: Visitor, demo: Concept) -> str:
    """The demo learner's record, earned now through the same steps if nobody has clicked through them."""
    while not (record := record_of(visitor, demo)):
        journey, problem = journey_of(visitor, demo), draw(demo.practice[0])
        if journey.mastery.stage == "practice":
            practise(visitor, demo, problem, problem.solution if journey.mistake else problem.mistake)
        elif journey.mastery.stage == "ready":
            open_transfer(visitor, demo)
        else:
            submit(visitor, demo, len(journey.history), demo.transfer[0].solution)
    return record


def restart_demo(visitor: Visitor, demo: Concept) -> None:
    place = _enter(visitor, demo)
    if not demo.is_demo:
        raise Refused("Only the demo can be started again.")
    with transaction() as db:
        place.save(db, Journey())
