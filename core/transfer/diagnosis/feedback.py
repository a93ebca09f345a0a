"""What is said about a program: its verdict, and what was found behind a failure."""

from typing import Literal

from core.catalog.misconceptions import misconceptions
from core.transfer.problems.grading import Verdict
from core.transfer.problems.messages import skipped_lines
from core.values import Value, counted


class Diagnosis(Value):
    kind: Literal["confirmed", "likely", "slip", "none"]
    misconception: str | None = None
    line: int | None = None
    fixed: int = 0
    """How many failing tests the experiment made pass."""
    failing: int = 0

    @property
    def headline(self) -> str:
        if self.misconception:
            belief = misconceptions()[self.misconception].belief
            opening = "You seem to believe" if self.kind == "confirmed" else "This is not certain, but you may believe"
            return f"{opening} that {belief}. Look at line {self.line}."
        return f"Look closely at line {self.line}." if self.kind == "slip" else ""

    @property
    def evidence(self) -> str:
        tests = counted(self.failing, "failing test")
        share = f"{self.fixed} of the {tests}" if self.fixed < self.failing else f"all {tests}"
        share = "the failing test" if self.failing == 1 else share
        effect = f"passed {share}" if self.fixed else "no longer stopped there"
        return {
            "confirmed": f"We ran your program again as if that were true, and it {effect}.",
            "likely": "The line has that pattern, but no experiment confirmed it.",
            "slip": f"One small change there makes {share} pass." if self.fixed else "",
            "none": "",
        }[self.kind]


class Feedback(Value):
    verdict: Verdict
    happened: str
    diagnosis: Diagnosis
    """The one that a learner is shown."""
    others: tuple[Diagnosis, ...] = ()
    """What was found once that had been repaired."""

    @property
    def beliefs(self) -> list[str]:
        """Those that an experiment confirmed."""
        found = (each for each in (self.diagnosis, *self.others) if each.kind == "confirmed")
        return list(dict.fromkeys(each.misconception for each in found if each.misconception))

    @property
    def note(self) -> str:
        return skipped_lines(self.verdict)

    @property
    def message(self) -> str:
        return " ".join(filter(None, [self.happened, self.diagnosis.headline, self.diagnosis.evidence, self.note]))
