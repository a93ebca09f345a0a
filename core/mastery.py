"""The mastery rule, as a pure state machine: only passing an unseen problem with no help counts."""

from typing import Literal

from core.values import Refused, Value

SUBMISSIONS = 3

Stage = Literal["practice", "ready", "transfer", "mastered"]
Event = Literal[
    "practice failed", "practice passed", "hint", "transfer opened", "transfer failed", "transfer passed", "gave up"
]
Outcome = Literal["practising", "ready", "in progress", "not yet", "fragile", "mastered"]


def outcome(practice_passed: bool, transfer_passed: bool | None) -> Outcome:
    """`transfer_passed` is None until transfer has been decided: not having tried it is not failing it."""
    if transfer_passed is None:
        return "ready" if practice_passed else "practising"
    return "mastered" if transfer_passed else "fragile" if practice_passed else "not yet"


class Mastery(Value):
    stage: Stage = "practice"
    submissions_left: int = 0
    failures: int = 0
    """Unseen problems that were given up, or on which the submissions ran out."""

    @property
    def outcome(self) -> Outcome:
        if self.stage == "transfer" and not self.failures:
            return "in progress"
        decided = True if self.stage == "mastered" else False if self.failures else None
        return outcome(self.stage != "practice" or self.failures > 0, decided)

    def allow_help(self) -> None:
        if self.stage == "transfer":
            raise Refused("Practice, hints and step-through are locked while your unseen problem is open.")

    def after(self, event: Event) -> "Mastery":
        if event in ("practice failed", "practice passed", "hint"):
            self.allow_help()
            opens = self.stage == "practice" and event == "practice passed"
            return self.model_copy(update={"stage": "ready"}) if opens else self
        if event == "transfer opened":
            if self.stage != "ready":
                reasons = {
                    "practice": "Pass a practice problem first.",
                    "transfer": "Your unseen problem is already open.",
                }
                raise Refused(reasons.get(self.stage, "You have already mastered this."))
            return Mastery(stage="transfer", submissions_left=SUBMISSIONS, failures=self.failures)
        if self.stage != "transfer":
            raise Refused("No unseen problem is open.")
        if event == "transfer passed":
            return Mastery(stage="mastered", failures=self.failures)
        if event == "gave up" or self.submissions_left == 1:
            return Mastery(stage="practice", failures=self.failures + 1)
        return self.model_copy(update={"submissions_left": self.submissions_left - 1})
