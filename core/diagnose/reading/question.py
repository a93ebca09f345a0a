"""A question in its conversation, and how it was read."""

import re
from dataclasses import dataclass
from typing import Literal

from core.diagnose.probe import IDEA, Probe
from core.values import Value

SHORT = 6
"""Words in a follow-up. One that was not read leaves the question before it standing."""
PARTICULAR = r"\d| (?:in|on|at) [A-Z]"
Sort = Literal["probe", "why", "pushback", "boundary", "unread"]


@dataclass(frozen=True)
class Question:
    typed: str
    history: tuple[Probe, ...]
    """What the learner has answered, from the opening on."""
    after_unread: bool = False
    """The question before had numbers or places of its own and was not read, so this one has nothing to lean on."""

    @property
    def opening(self) -> Probe:
        return self.history[0]

    @property
    def previous(self) -> Probe:
        return self.history[-1]

    @property
    def recent(self) -> Probe:
        """The last one with slots, which a follow-up leans on."""
        return next((each for each in reversed(self.history) if each.kind != IDEA), self.opening)


class Reading(Value):
    kind: Sort
    probe: Probe | None = None
    """What was asked. For "why", whose working is wanted, and for "unread", as much as was recognised."""
    drawn: bool = False
    """A picture was asked for."""
    note: str = ""

    @property
    def answered(self) -> Probe | None:
        return None if self.kind == "unread" else self.probe


def loses_the_thread(typed: str, reading: Reading, *, before: bool) -> bool:
    """Whether a follow-up to this would be about something that the learner never took in."""
    if reading.kind == "probe":
        return False
    return before or (reading.kind == "unread" and len(typed.split()) > SHORT and bool(re.search(PARTICULAR, typed)))
