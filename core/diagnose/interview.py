"""Putting a run of questions to all four learners at once, as an author or a script does."""

from collections.abc import Iterable, Iterator

from core.diagnose.learner import bits, replies
from core.diagnose.reading.reader import Kind, Reading, read, understood
from core.diagnose.rules import Question
from core.diagnose.scenario import Scenario
from core.values import Refused, Value


class Heard(Value):
    question: str
    kind: Kind
    understood: str
    replies: dict[str, str]
    bits: float


def interview(scenario: Scenario, questions: Iterable[str], seed: int = 0) -> Iterator[Heard]:
    previous = opening = scenario.opening(seed)
    for turn, typed in enumerate(questions, 1):
        try:
            reading = read(scenario, Question(typed, previous, opening))
        except Refused as refusal:
            reading = Reading(kind="unread", note=str(refusal))
        previous = reading.probe or previous
        said = {belief: reply.text for belief, reply in replies(scenario, reading, seed, turn).items()}
        meaning = understood(scenario, reading)
        yield Heard(question=typed, kind=reading.kind, understood=meaning, replies=said, bits=bits(said.values()))
