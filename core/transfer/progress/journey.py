"""One learner's way through one concept: the mastery state, and the evidence that a proof record needs."""

from hashlib import sha256

from pydantic import Field

from core.store.progress import Attempt
from core.transfer.problems.unseen import Unseen
from core.transfer.progress.history import MAX_HINTS_KEPT, Progress
from core.values import Value


def fingerprint(code: str) -> str:
    return sha256(code.rstrip().encode()).hexdigest()[:16]


class Mistake(Value):
    problem: str
    code: str
    misconception: str | None
    diagnosis: str


class Signals(Value):
    """Seen by the browser during transfer. They never block anything."""

    pastes: int = 0
    pasted_characters: int = 0


class Journey(Progress):
    mistake: Mistake | None = None
    solutions: dict[str, str] = Field(default_factory=dict)
    """The learner's latest passing code for each practice problem."""
    hints: tuple[str, ...] = ()
    rungs: tuple[str, ...] = ()
    """The bank's hints behind those, which say how far up each ladder the learner is."""
    seen: tuple[str, ...] = ()
    unseen: Unseen | None = None
    submitted: str = ""
    """The last graded code."""
    tried: tuple[str, ...] = ()
    """A fingerprint of each submission on this problem, so that sending one again costs nothing."""
    signals: Signals = Signals()

    def practised(self, attempt: Attempt, diagnosis: str) -> "Journey":
        journey = self.after("practice passed" if attempt.passed else "practice failed", attempt.at)
        if attempt.passed:
            return journey.but(solutions={**self.solutions, attempt.problem: attempt.work})
        # A diagnosed mistake says more than a later one that was not.
        if self.mistake and self.mistake.misconception and not attempt.misconception:
            return journey
        mistake = Mistake(
            problem=attempt.problem, code=attempt.work, misconception=attempt.misconception, diagnosis=diagnosis
        )
        return journey.but(mistake=mistake, held=attempt.misconception or self.held)

    def hinted(self, hint: str, now: float, rung: str) -> "Journey":
        hints, rungs = (*self.hints, hint)[-MAX_HINTS_KEPT:], (*self.rungs, rung)[-MAX_HINTS_KEPT:]
        return self.after("hint", now).but(hints=hints, rungs=rungs)

    def opened(self, unseen: Unseen, now: float) -> "Journey":
        seen = (*self.seen, unseen.problem.id)
        return self.after("transfer opened", now).but(
            unseen=unseen, seen=seen, submitted="", tried=(), signals=Signals()
        )

    def graded(self, attempt: Attempt) -> "Journey":
        return self.after("transfer passed" if attempt.passed else "transfer failed", attempt.at).but(
            submitted=attempt.work,
            tried=(*self.tried, fingerprint(attempt.work)),
            held=attempt.misconception or self.held,
        )
