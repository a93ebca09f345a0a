"""One student's way through a lesson, as a pure state machine: hinge questions, prediction, explanation, check."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from zlib import crc32

from core.diagnose.quizzes import Item, hinge_pair, unaided_check
from core.diagnose.scenario import scenarios
from core.mastery import Outcome, outcome
from core.maths.given import typed_number
from core.values import Refused, Value, within_limit

NOT_SURE = "Not sure"
UNCLEAR = "Unclear"
MAX_EXPLANATION = 600
STEPS = ("Hinge questions", "Explore", "Unaided check")


@lru_cache(maxsize=256)
def _hinges(scenario: str, seed: int) -> tuple[Item, Item]:
    return hinge_pair(scenarios()[scenario], seed)


class Paper(Value):
    """The questions that one student gets: the class's hinge pair in their own order, and their own check."""

    scenario: str
    seed: int
    learner: str

    @property
    def sound(self) -> str:
        return scenarios()[self.scenario].script.sound

    @property
    def hinges(self) -> list[Item]:
        random = Random(f"{self.seed}:{self.learner}")
        pair = _hinges(self.scenario, self.seed)
        return [
            item.model_copy(update={"choices": (*random.sample(item.choices, len(item.choices)), NOT_SURE)})
            for item in pair
        ]

    @property
    def check(self) -> tuple[Item, ...]:
        return unaided_check(
            scenarios()[self.scenario],
            crc32(f"{self.seed}:{self.learner}".encode()),
            [item.probe for item in self.hinges],
        )


class Answered(Value):
    question: str
    answer: str


def _belief(items: Sequence[Item], answers: Sequence[str]) -> str:
    """The one belief that gives all these answers. An answer that cannot be read is refused, never marked wrong."""
    if len(answers) != len(items):
        raise Refused("Answer every question.")
    for number, (item, answer) in enumerate(zip(items, answers, strict=True), 1):
        if item.choices and answer not in item.choices:
            raise Refused(f"Choose an answer for question {number}.")
        if not item.choices and typed_number(answer) is None:
            raise Refused(f"Type one number for question {number}, such as 1200, 3/4 or 0.75.")
    if NOT_SURE in answers:
        return NOT_SURE
    holders = set.intersection(*map(Item.holders, items, answers))
    return holders.pop() if len(holders) == 1 else UNCLEAR


def _answered(items: Sequence[Item], answers: Sequence[str]) -> tuple[Answered, ...]:
    return tuple(Answered(question=item.text, answer=answer[:80]) for item, answer in zip(items, answers, strict=True))


class Response(Value):
    hinges: tuple[Answered, ...] = ()
    before: str | None = None
    prediction: str | None = None
    explanation: str | None = None
    check: tuple[Answered, ...] = ()
    after: str | None = None

    @property
    def screen(self) -> str:
        todo = {"hinge": self.before, "predict": self.prediction, "explain": self.explanation, "check": self.after}
        return next((screen for screen, done in todo.items() if done is None), "done")

    @property
    def step(self) -> int:
        return {"hinge": 0, "predict": 1, "explain": 1, "check": 2, "done": 3}[self.screen]

    def outcome(self, sound: str) -> Outcome:
        return outcome(self.before == sound, None if self.after is None else self.after == sound)

    def given(self, paper: Paper, answers: Sequence[str], predictions: Sequence[str]) -> "Response":
        """With the answers for the screen that it is on."""
        changes: dict[str, object]
        match self.screen, answers:
            case "hinge", _:
                changes = {"before": _belief(paper.hinges, answers), "hinges": _answered(paper.hinges, answers)}
            case "check", _:
                changes = {"after": _belief(items := paper.check, answers), "check": _answered(items, answers)}
            case "predict", [prediction] if prediction in predictions:
                changes = {"prediction": prediction}
            case "explain", [explanation] if explanation.strip():
                changes = {"explanation": within_limit(explanation.strip(), MAX_EXPLANATION, "An explanation")}
            case screen, _:
                raise Refused(
                    {"predict": "Choose a prediction.", "explain": "Write a sentence first."}.get(
                        screen, "You have finished."
                    )
                )
        return self.model_copy(update=changes)
