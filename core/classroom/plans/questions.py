"""A lesson's question, and the belief that a set of answers points to."""

from collections.abc import Sequence

from core.maths.explaining import explain
from core.maths.given import typed_number
from core.values import Refused, Value

SOUND, NOT_SURE, UNCLEAR = "sound", "Not sure", "Unclear"
LETTERS = "ABCDEFGH"
LEFT_BLANK = "?"
OWN = "own:"
"""Starts the id of a belief that a teacher names herself. The rest of the id is her name for it."""


class Question(Value):
    text: str
    claims: dict[str, str]
    """What each belief answers, the sound one first. A teacher's own question may leave a belief out."""
    choices: tuple[str, ...] = ()
    """Empty if the answer is typed."""
    problem: str = ""
    """For the engine, which then marks what is typed."""

    @property
    def right(self) -> str:
        return next(iter(self.claims.values()))

    def lettered(self, typed: str) -> str:
        """The choice that a teacher means by what she copies from a student's paper."""
        named = {LEFT_BLANK: NOT_SURE, **dict(zip(LETTERS, self.choices, strict=False))}
        named |= {each.upper(): each for each in self.choices}
        return named.get(typed.strip().upper().rstrip(")."), typed.strip())

    def can_read(self, answer: str) -> bool:
        if self.choices:
            return answer in self.choices
        return explain(self.problem, answer).status != "unread" if self.problem else typed_number(answer) is not None

    def is_right(self, answer: str) -> bool:
        return next(iter(self.claims)) in self.holders(answer)

    def holders(self, answer: str) -> set[str]:
        """The beliefs that would give this answer."""
        if self.choices:
            return {belief for belief, claim in self.claims.items() if claim == answer}
        if not self.problem:
            number = typed_number(answer)
            return {each for each, claim in self.claims.items() if number is not None and typed_number(claim) == number}
        found = explain(self.problem, answer)
        if found.status in ("right", "unfinished"):
            return {belief for belief, claim in self.claims.items() if claim == self.right}
        return set() if found.together else set(found.beliefs) & self.claims.keys()


def belief_behind(questions: Sequence[Question], answers: Sequence[str]) -> str:
    """The one belief that gives all these answers. An answer that cannot be read is refused, never marked wrong."""
    if len(answers) != len(questions):
        raise Refused("Answer every question.")
    pairs = list(zip(questions, answers, strict=True))
    for number, (question, answer) in enumerate(pairs, 1):
        if answer == NOT_SURE or question.can_read(answer):
            continue
        if question.problem and not question.choices:
            raise Refused(f"Question {number}: {explain(question.problem, answer).message}")
        raise Refused(
            f"Choose an answer for question {number}."
            if question.choices
            else f"Type one number for question {number}, such as 1200, 3/4 or 0.75."
        )
    if NOT_SURE in answers:
        return NOT_SURE
    if not (wrong := [question.holders(answer) for question, answer in pairs if not question.is_right(answer)]):
        return next(iter(questions[0].claims))
    against = {each for question, answer in pairs for each in question.claims.keys() - question.holders(answer)}
    fitting = set.union(*wrong) - against
    return fitting.pop() if len(fitting) == 1 else UNCLEAR
