"""One student's way through a lesson, as a pure state machine: hinge questions, prediction, explanation, check."""

from collections.abc import Sequence
from random import Random
from zlib import crc32

from core.classroom.plans import drawing
from core.classroom.plans.plan import Plan, Step
from core.classroom.plans.questions import NOT_SURE, Question, belief_behind
from core.create.manipulative import Manipulative
from core.create.publishing.links import reopened
from core.mastery import Outcome, outcome
from core.values import Refused, Value, within_limit

MAX_EXPLANATION = 600
RETAKES = 3
ON_PAPER = "paper"
"""In place of a learner, for the one sheet that a whole room gets."""
STEP_OF: dict[str, Step] = {"hinge": "hinge", "predict": "explore", "explain": "explore", "check": "check"}


class Answered(Value):
    question: str
    answer: str
    right: str = ""
    """The right answer, if this one was wrong."""
    belief: str = ""
    """One that gives it, if it was wrong."""


class Paper(Value):
    """The questions that one student gets: the class's hinge questions in their own order, and their own check."""

    plan: Plan
    seed: int
    learner: str

    def _shuffled(self, questions: Sequence[Question], *more: str) -> list[Question]:
        random = Random(f"{self.seed}:{self.learner}")
        return [
            each.model_copy(update={"choices": (*random.sample(each.choices, len(each.choices)), *more)})
            if each.choices
            else each
            for each in questions
        ]

    @property
    def hinges(self) -> list[Question]:
        return self._shuffled(drawing.hinges(self.plan, self.seed), NOT_SURE)

    def check(self, earlier: Sequence[Sequence[Answered]] = ()) -> list[Question]:
        """Empty if there is no fresh one after those `earlier`."""
        seen = [*(each.text for each in self.hinges), *(each.question for own in earlier for each in own)]
        seed = crc32(f"{self.seed}:{self.learner}".encode()) + len(earlier)
        return self._shuffled(drawing.check(self.plan, seed, seen))

    @property
    def item(self) -> Manipulative | None:
        """None if there is nothing to explore, as when its link has been withdrawn."""
        try:
            return reopened(self.plan.link).item if "explore" in self.plan.route else None
        except Refused:
            return None

    @property
    def predictions(self) -> list[str]:
        return [each.say for each in item.prediction.options] if (item := self.item) else []


def _answered(questions: Sequence[Question], answers: Sequence[str]) -> tuple[Answered, ...]:
    def marked(question: Question, answer: str) -> Answered:
        if question.is_right(answer):
            return Answered(question=question.text, answer=answer[:300])
        belief = next((each for each in question.claims if each in question.holders(answer)), "")
        return Answered(question=question.text, answer=answer[:300], right=question.right, belief=belief)

    return tuple(map(marked, questions, answers))


class Retake(Value):
    check: tuple[Answered, ...]
    after: str


class Response(Value):
    hinges: tuple[Answered, ...] = ()
    before: str | None = None
    prediction: str | None = None
    explanation: str | None = None
    check: tuple[Answered, ...] = ()
    after: str | None = None
    """At the first check, which stays on the record."""
    retakes: tuple[Retake, ...] = ()
    retaking: bool = False

    @property
    def checks(self) -> list[tuple[Answered, ...]]:
        return [self.check, *(each.check for each in self.retakes)] if self.after else []

    @property
    def latest(self) -> str | None:
        return self.retakes[-1].after if self.retakes else self.after

    def has_done(self, step: Step) -> bool:
        return {"hinge": self.before, "explore": self.explanation, "check": self.after}[step] is not None

    def screen(self, paper: Paper) -> str:
        for step in paper.plan.route:
            if step != "explore" and not self.has_done(step):
                return step
            if step == "explore" and not self.has_done(step) and paper.item:
                return "predict" if self.prediction is None else "explain"
        return "check" if self.retaking else "done"

    def questions(self, paper: Paper) -> list[Question]:
        screen = self.screen(paper)
        return paper.hinges if screen == "hinge" else paper.check(self.checks) if screen == "check" else []

    def outcome(self, sound: str) -> Outcome:
        return outcome(self.before == sound, None if self.latest is None else self.latest == sound)

    def can_retake(self, paper: Paper) -> bool:
        failed = self.screen(paper) == "done" and self.latest not in (None, paper.plan.sound)
        return failed and len(self.retakes) < RETAKES and bool(paper.check(self.checks))

    def given(self, paper: Paper, answers: Sequence[str]) -> "Response":
        """With the answers for the screen that it is on. On the last, it asks for a fresh check."""
        changes: dict[str, object]
        questions = self.questions(paper)
        match self.screen(paper), answers:
            case "hinge", _:
                changes = {"before": belief_behind(questions, answers), "hinges": _answered(questions, answers)}
            case "check", _:
                done = Retake(after=belief_behind(questions, answers), check=_answered(questions, answers))
                changes = {"retakes": (*self.retakes, done), "retaking": False} if self.after else dict(done)
            case "predict", [prediction] if prediction in paper.predictions:
                changes = {"prediction": prediction}
            case "explain", [explanation] if explanation.strip():
                changes = {"explanation": within_limit(explanation.strip(), MAX_EXPLANATION, "An explanation")}
            case "done", _ if self.can_retake(paper):
                changes = {"retaking": True}
            case screen, _:
                reasons = {"predict": "Choose a prediction.", "explain": "Write a sentence first."}
                raise Refused(reasons.get(screen, "You have finished."))
        return self.model_copy(update=changes)
