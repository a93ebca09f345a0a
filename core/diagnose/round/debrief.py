"""The score and the debrief, worked out from what each belief would have said."""

from collections.abc import Iterable

from core.diagnose.learner import bits, replies
from core.diagnose.reading.reader import is_leading, understood
from core.diagnose.round.state import Round
from core.diagnose.scenario import TURNS, Scenario
from core.values import Value, counted

GRADES = ((0.9, "A"), (0.7, "B"), (0.45, "C"), (0.01, "D"), (0, "E"))


class Review(Value):
    """One question, looked at afterwards. Beliefs are named by their ids."""

    question: str
    understood: str
    replies: dict[str, str]
    ruled_out: tuple[str, ...]
    struck_with_evidence: tuple[str, ...]
    struck_without_evidence: tuple[str, ...]
    bits: float
    best_bits: float
    leading: bool


class Debrief(Value):
    truth: str
    diagnosis: str
    reviews: tuple[Review, ...]
    still_possible: tuple[str, ...]
    unasked_bits: float
    """What a question that was left unused could still have given."""
    hinge: str
    hinge_replies: dict[str, str]
    hinge_is_stronger: bool

    @property
    def points(self) -> dict[str, int]:
        kept = not any(self.truth in review.struck_without_evidence for review in self.reviews)
        earned = sum(len(review.struck_with_evidence) for review in self.reviews)
        return {
            "The exact diagnosis (70)": 70 * (self.diagnosis == self.truth),
            "Never striking the true belief (10)": 10 * kept,
            f"Wrong beliefs struck once a reply had ruled them out: {earned} of 3 (20)": round(20 * earned / 3),
        }

    @property
    def score(self) -> int:
        return sum(self.points.values())

    @property
    def quality(self) -> float:
        """Information gained, as a share of what the best questions would have given at the same moments."""
        available = sum(review.best_bits for review in self.reviews) + self.unasked_bits
        return sum(review.bits for review in self.reviews) / available

    @property
    def grade(self) -> str:
        return next(letter for floor, letter in GRADES if self.quality >= floor)

    @property
    def headline(self) -> str:
        others = len(self.still_possible) - 1
        if self.diagnosis == self.truth:
            return (
                f"A lucky guess: {counted(others, 'other belief')} fitted every reply"
                if others
                else "Right, and you proved it"
            )
        if self.diagnosis in self.still_possible:
            return "Not this time: your questions could not tell those two apart"
        return "Not this time: a reply had already ruled that belief out"


def _best(pool: Iterable[dict[str, str]], possible: list[str]) -> float:
    return max(bits(claims[belief] for belief in possible) for claims in pool)


def debrief(scenario: Scenario, round_: Round) -> Debrief:
    assert round_.diagnosis is not None
    truth, possible = scenario.beliefs[round_.hidden], list(scenario.beliefs)
    pool = {probe: scenario.claims(probe) for probe in scenario.pool(round_.seed)}
    reviews = []
    for number, turn in enumerate(round_.turns, 1):
        said = {belief: each.text for belief, each in replies(scenario, turn.reading, round_.seed, number).items()}
        gained = bits(said[belief] for belief in possible)
        best = max(gained, _best(pool.values(), possible))
        ruled_out = [belief for belief in possible if said[belief] != said[truth]]
        possible = [belief for belief in possible if belief not in ruled_out]
        struck = [scenario.beliefs[candidate] for candidate in turn.struck]
        reviews.append(
            Review(
                question=turn.question,
                understood=understood(scenario, turn.reading),
                replies=said,
                ruled_out=tuple(ruled_out),
                struck_with_evidence=tuple(belief for belief in struck if belief not in possible),
                struck_without_evidence=tuple(belief for belief in struck if belief in possible),
                bits=gained,
                best_bits=best,
                leading=is_leading(scenario, turn.question),
            )
        )
    asked = {scenario.wording(turn.reading.probe) for turn in round_.turns if turn.reading.probe}
    hinge = max(
        pool,
        key=lambda probe: (
            bits(pool[probe].values()) > 0,
            scenario.wording(probe) not in asked,
            bits(pool[probe].values()),
        ),
    )
    return Debrief(
        truth=truth,
        diagnosis=scenario.beliefs[round_.diagnosis],
        reviews=tuple(reviews),
        still_possible=tuple(possible),
        unasked_bits=_best(pool.values(), possible) if len(reviews) < TURNS else 0,
        hinge=scenario.wording(hinge),
        hinge_replies=pool[hinge],
        hinge_is_stronger=bits(pool[hinge].values()) > max(bits(each.replies.values()) for each in reviews) + 1e-9,
    )
