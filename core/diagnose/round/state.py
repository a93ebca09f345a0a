"""A round of Diagnose, as pure functions from a state and an event to the next state."""

from collections.abc import Collection
from random import Random

from core.diagnose.learner import replies
from core.diagnose.reading.question import Question, Reading, loses_the_thread
from core.diagnose.scenario import TURNS, Scenario
from core.values import Refused, Value

SECONDS = 90.0
MAX_REFUND = 30.0


class Turn(Value):
    question: str
    reading: Reading
    struck: tuple[int, ...] = ()
    """The candidates struck out after this reply."""
    worded: str | None = None
    """The reply, if a language model worded it."""
    corrected: bool = False
    source: str = ""
    """What a language model did in this turn, or why it did not."""


class Round(Value):
    """Beliefs are held by position, so that a sealed round is the same length whichever one is hidden."""

    id: str
    scenario: str
    revision: int | None = None
    seed: int
    hidden: int
    timed: bool
    turns: tuple[Turn, ...] = ()
    left: float = SECONDS
    since: float | None = None
    """When the clock last started. None until the teacher is ready."""
    refunded: float = 0
    after_unread: bool = False
    diagnosis: int | None = None

    @property
    def struck(self) -> set[int]:
        return {candidate for turn in self.turns for candidate in turn.struck}

    @property
    def order(self) -> list[int]:
        """The order in which the candidates are shown."""
        return Random(self.seed).sample(range(4), 4)

    def seconds_left(self, now: float) -> float:
        return self.left if self.since is None or not self.timed else max(0, self.left - max(0, now - self.since))

    def can_ask(self, now: float) -> bool:
        return (
            self.since is not None and self.diagnosis is None and len(self.turns) < TURNS and self.seconds_left(now) > 0
        )

    def can_correct(self, now: float) -> bool:
        return (
            bool(self.turns) and not self.turns[-1].corrected and self.diagnosis is None and self.seconds_left(now) > 0
        )


def ready(round_: Round, now: float) -> Round:
    return round_ if round_.since is not None else round_.model_copy(update={"since": now})


def question(scenario: Scenario, round_: Round, typed: str, now: float) -> Question:
    if not round_.can_ask(now):
        if round_.since is None or round_.diagnosis is not None:
            raise Refused("This round is over." if round_.since else "Say that you are ready first.")
        raise Refused(
            f"{'That was your last question' if len(round_.turns) == TURNS else 'Time is up'}. Make your diagnosis."
        )
    answered = filter(None, (turn.reading.answered for turn in round_.turns))
    return Question(typed.strip(), (scenario.opening(round_.seed), *answered), round_.after_unread)


def _committed(round_: Round, struck: Collection[int]) -> tuple[Turn, ...]:
    new = set(struck) - round_.struck
    if not new:
        return round_.turns
    if not round_.turns:
        raise Refused("Ask a question before you strike anything out.")
    if not new <= set(range(4)) or len(round_.struck | new) == 4:
        raise Refused("One candidate must remain.")
    *earlier, last = round_.turns
    return (*earlier, last.model_copy(update={"struck": (*last.struck, *sorted(new))}))


def answered(round_: Round, turn: Turn, struck: Collection[int], asked_at: float, replied_at: float) -> Round:
    """Asking commits the last turn's strikes. The time between asking and the reply is not charged."""
    left, lost = (
        round_.seconds_left(asked_at),
        loses_the_thread(turn.question, turn.reading, before=round_.after_unread),
    )
    round_ = round_.model_copy(update={"after_unread": lost})
    if turn.reading.kind == "unread":
        refund = min(round_.left - left, MAX_REFUND - round_.refunded)
        return round_.model_copy(
            update={"left": left + refund, "since": replied_at, "refunded": round_.refunded + refund}
        )
    return round_.model_copy(update={"left": left, "since": replied_at, "turns": (*_committed(round_, struck), turn)})


def corrected(scenario: Scenario, round_: Round, reading: Reading, random: Random, now: float) -> Round:
    """The last question, read as the teacher meant it.

    She has seen the reply to the misreading. So that it tells her nothing, the hidden belief is drawn again from
    those that fit the replies before it.
    """
    if not round_.can_correct(now):
        raise Refused("Only the last question can be corrected, once, and while there is time.")
    *earlier, last = round_.turns
    said = [list(replies(scenario, turn.reading, round_.seed, at).values()) for at, turn in enumerate(earlier, 1)]
    fitting = [each for each in range(4) if all(own[each] == own[round_.hidden] for own in said)]
    turn = Turn(question=last.question, reading=reading, corrected=True)
    return round_.model_copy(update={"hidden": random.choice(fitting), "turns": (*earlier, turn)})


def diagnosed(round_: Round, candidate: int, struck: Collection[int]) -> Round:
    if round_.diagnosis is not None:
        raise Refused("This round is over.")
    if not round_.turns:
        raise Refused("A diagnosis needs at least one answered question.")
    if candidate not in set(range(4)) - round_.struck - set(struck):
        raise Refused("Choose a candidate that you have not struck out.")
    return round_.model_copy(update={"turns": _committed(round_, struck), "diagnosis": candidate})
