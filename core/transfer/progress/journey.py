"""One learner's way through one concept: the mastery state, and the evidence that a proof record needs."""

from hashlib import sha256
from typing import Any

from pydantic import Field

from core.mastery import Event, Mastery
from core.store.progress import Attempt, Standing
from core.transfer.problems.unseen import Unseen
from core.values import Value

MAX_HINTS_KEPT = 60


def fingerprint(code: str) -> str:
    return sha256(code.rstrip().encode()).hexdigest()[:16]


class Moment(Value):
    event: Event
    at: float
    times: int = 1
    """Practice runs and hints in a row are kept as one moment."""


class Mistake(Value):
    problem: str
    code: str
    misconception: str | None
    diagnosis: str


class Signals(Value):
    """Seen by the browser during transfer. They never block anything."""

    pastes: int = 0
    pasted_characters: int = 0


class Journey(Value):
    mastery: Mastery = Mastery()
    history: tuple[Moment, ...] = ()
    mistake: Mistake | None = None
    held: str | None = None
    """The misconception that was last seen, in practice or in transfer."""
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

    def but(self, **changes: Any) -> "Journey":
        return self.model_copy(update=changes)

    def after(self, event: Event, now: float) -> "Journey":
        mastery, history = self.mastery.after(event), self.history
        now = max([now, *(moment.at for moment in history[-1:])])
        if history and history[-1].event == event and mastery == self.mastery:
            history = (*history[:-1], history[-1].model_copy(update={"times": history[-1].times + 1}))
        elif self.mastery.stage != "mastered":
            history = (*history, Moment(event=event, at=now))
        return self.but(mastery=mastery, history=history)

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

    def first(self, event: Event) -> float | None:
        return next((moment.at for moment in self.history if moment.event == event), None)

    @property
    def standing(self) -> Standing:
        return Standing(
            outcome=self.mastery.outcome,
            stumbled=self.mastery.failures > 0,
            misconception=self.held,
            practised=self.first("practice passed"),
            mastered=self.first("transfer passed"),
        )
