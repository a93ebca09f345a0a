"""What every journey has, in Python or in mathematics: the mastery state and the steps that led to it."""

from typing import Any, Self

from core.mastery import Event, Mastery
from core.store.progress import Standing
from core.values import Value

MAX_HINTS_KEPT = 60


class Moment(Value):
    event: Event
    at: float
    times: int = 1
    """Practice runs and hints in a row are kept as one moment."""


class Progress(Value):
    mastery: Mastery = Mastery()
    history: tuple[Moment, ...] = ()
    held: str | None = None
    """The misconception that was last seen, in practice or in transfer."""

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def after(self, event: Event, now: float) -> Self:
        mastery, history = self.mastery.after(event), self.history
        now = max([now, *(moment.at for moment in history[-1:])])
        if history and history[-1].event == event and mastery == self.mastery:
            history = (*history[:-1], history[-1].model_copy(update={"times": history[-1].times + 1}))
        elif self.mastery.stage != "mastered":
            history = (*history, Moment(event=event, at=now))
        return self.but(mastery=mastery, history=history)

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
