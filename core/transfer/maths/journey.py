"""One student's way through one mathematics topic, as a pure state machine."""

import re
from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import Self

from core.catalog.misconceptions import misconceptions
from core.maths.explaining import Explanation, explain
from core.maths.naming import Named, named
from core.maths.topics import POOL, Posed, Topic, drawn, exit_ticket, unaided_check
from core.transfer.progress.history import MAX_HINTS_KEPT, Progress
from core.transfer.progress.proof import Answered
from core.values import Refused

IN_A_ROW = 3
REMEMBERED = 12
GENERAL_HINTS = (
    "Before you work it out, what sort of answer do you expect?",
    "Can you draw it, or try an easier one of the same kind first?",
    "Go through your working a step at a time. Can you say why each step is allowed?",
)


def _read(problem: Posed, answer: str) -> Explanation:
    if (found := explain(problem.problem, answer)).status == "unread":
        raise Refused(f"I could not read “{answer}”, so it was not marked. {found.message}")
    return found


class Journey(Progress):
    turn: int = 0
    """Goes up with every action, so that a form which is sent twice counts once."""
    ahead: tuple[Posed, ...] = ()
    """Practice problems still to come. The first is on the screen."""
    firsts: tuple[Answered, ...] = ()
    """The first answer to each recent practice problem."""
    last: Answered | None = None
    """The latest answer, to the problem on the screen or to the one just finished."""
    streak: int = 0
    hints: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()
    """The hints that were given for the problem on the screen."""
    check: tuple[Posed, ...] = ()
    result: tuple[int, int] | None = None
    """How many were right in the check that was just sent, and of how many."""

    @classmethod
    def begun(cls, topic: Topic, seed: int) -> Self:
        """Practice opens with the topic's exit ticket, which tells its beliefs apart."""
        return cls(ahead=exit_ticket(topic, seed))

    @property
    def named(self) -> Named:
        return named(explain(each.problem, each.answer) for each in self.firsts)

    @property
    def marked(self) -> Explanation | None:
        return explain(self.last.problem, self.last.answer) if self.last else None

    @property
    def belief_shown(self) -> str | None:
        """Behind the latest answer, and seen on two problems."""
        return next((each for each in self.named.beliefs if self.marked and each in self.marked.beliefs), None)

    def _moved_on(self, topic: Topic, seed: int) -> Self:
        """Once the ticket is done, the next problem is one that a belief which was seen would fail."""
        if len(self.ahead) > 1:
            return self.but(ahead=self.ahead[1:], shown=())
        done, seen = {each.problem for each in (*self.firsts, *self.ahead)}, self.named
        pool = list(islice(drawn(topic.practice, Random(seed)), POOL))
        Random(seed).shuffle(pool)

        def worth(each: Posed) -> tuple[bool, int, bool]:
            failing = each.known.failing.keys()
            return each.problem not in done, len(failing & seen.beliefs.keys()), bool(failing & set(seen.leads))

        return self.but(ahead=(max(pool, key=worth),), shown=())

    def answered(self, topic: Topic, answer: str, seed: int, now: float) -> Self:
        self.mastery.allow_help()
        problem = self.ahead[0]
        status, given = _read(problem, answer).status, Answered(**problem.model_dump(), answer=answer)
        journey = self.but(last=given, result=None)
        if status == "unfinished":
            return journey
        if not (self.firsts and self.firsts[-1].problem == problem.problem):
            streak = self.streak + 1 if status == "right" else 0
            journey = journey.but(firsts=(*self.firsts, given)[-REMEMBERED:], streak=streak)
        if status != "right":
            return journey.but(held=journey.belief_shown or self.held).after("practice failed", now)
        if len(self.ahead) == 1 and journey.streak >= IN_A_ROW and not journey.named.beliefs:
            journey = journey.after("practice passed", now)
        return journey._moved_on(topic, seed)

    def skipped(self, topic: Topic, seed: int) -> Self:
        self.mastery.allow_help()
        return self.but(last=None, result=None, streak=0)._moved_on(topic, seed)

    @property
    def next_hint(self) -> str | None:
        """A hint that happens to hold this problem's answer is passed over."""
        problem, marked = self.ahead[0], self.marked
        own = marked.beliefs if marked and marked.problem == problem.problem else ()
        belief = (self.belief_shown or own[0]) if own else None
        answer = re.escape(str(problem.known.sound.answer).rpartition("= ")[2])
        ladder = misconceptions()[belief].hints if belief else GENERAL_HINTS
        safe = (each for each in ladder if not re.search(rf"(?<![\w./]){answer}(?![\w/]|\.\d)", each))
        return next((each for each in safe if each not in self.shown), None)

    def hinted(self, now: float) -> Self:
        if not (hint := self.next_hint):
            raise Refused("There are no more hints for this one.")
        return self.after("hint", now).but(shown=(*self.shown, hint), hints=(*self.hints, hint)[-MAX_HINTS_KEPT:])

    def opened(self, topic: Topic, seed: int, now: float) -> Self:
        journey = self.after("transfer opened", now)
        return journey.but(check=tuple(unaided_check(topic, seed)), last=None, result=None, shown=())

    def sent(self, topic: Topic, answers: Sequence[str], seed: int, now: float) -> Self:
        """A failed check is replaced by a fresh one, so its score is no help with the next."""
        if self.mastery.stage != "transfer" or len(answers) != len(self.check):
            raise Refused("Answer every question in the check.")
        found = [_read(problem, answer) for problem, answer in zip(self.check, answers, strict=True)]
        right = sum(each.status in ("right", "unfinished") for each in found)
        if right == len(found):
            if unfinished := [str(i) for i, each in enumerate(found, 1) if each.status == "unfinished"]:
                raise Refused(
                    f"Finish number {' and '.join(unfinished)}, in the form asked for. This did not use a try."
                )
            return self.after("transfer passed", now).but(result=(right, right))
        held = next(iter(named(found).beliefs), None) or self.held
        journey = self.after("transfer failed", now).but(result=(right, len(found)), held=held, streak=0)
        return journey.but(check=tuple(unaided_check(topic, seed)) if journey.mastery.stage == "transfer" else ())

    def given_up(self, now: float) -> Self:
        return self.after("gave up", now).but(check=(), result=None, streak=0)
