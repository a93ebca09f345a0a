"""Putting a run of questions to all four learners at once, as an author or a script does."""

from collections.abc import Iterable, Iterator

from core.diagnose.learner import bits, replies
from core.diagnose.reading.question import Question, Reading, Sort, loses_the_thread
from core.diagnose.reading.reader import read, understood
from core.diagnose.scenario import Scenario
from core.values import Refused, Value


class Heard(Value):
    question: str
    kind: Sort
    understood: str
    replies: dict[str, str]
    bits: float


def interview(scenario: Scenario, questions: Iterable[str], seed: int = 0) -> Iterator[Heard]:
    history, lost = [scenario.opening(seed)], False
    for turn, typed in enumerate(questions, 1):
        try:
            reading = read(scenario, Question(typed, tuple(history), lost))
        except Refused as refusal:
            reading = Reading(kind="unread", note=str(refusal))
        lost = loses_the_thread(typed, reading, before=lost)
        history += filter(None, [reading.answered])
        said = {belief: reply.text for belief, reply in replies(scenario, reading, seed, turn).items()}
        meaning = understood(scenario, reading)
        yield Heard(question=typed, kind=reading.kind, understood=meaning, replies=said, bits=bits(said.values()))
