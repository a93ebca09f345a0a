"""Drawing a plan's questions: from its scenario, from the mathematics engine, or from its manipulative's quiz."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import islice
from random import Random

from core.catalog.misconceptions import misconceptions
from core.classroom.plans.plan import Plan
from core.classroom.plans.questions import SOUND, Question
from core.create.library import library
from core.create.quiz import quiz
from core.diagnose.quizzes import MAX_GUESSING, Item, hinge_pair, unaided_check
from core.diagnose.scenario import Scenario
from core.maths.tasks import read_task
from core.maths.topics import POOL, Posed, Shape, drawn, guessing_passes, topic_of
from core.maths.topics import Topic as MathsTopic
from core.values import Refused

RIVALS = 2
CHECKED = 3
LONGEST_CHECK = 5
Questions = tuple[Question, ...]


def _of_item(scenario: Scenario, item: Item) -> Question:
    sound = scenario.script.sound
    return Question(text=item.text, claims={sound: item.claims[sound], **item.claims}, choices=item.choices)


def by_the_engine(problem: Posed, beliefs: Sequence[str], *, typed: bool = False) -> Question:
    """Each belief's answer is an option. One that the problem does not bear on gives the right answer."""
    known = problem.known
    right = str(known.sound.answer)
    wrong = {name: known.failing[name][0] for name in beliefs if name in known.failing}
    # Two beliefs may write one answer in two ways.
    written = {each.key: str(each.answer) for each in reversed(wrong.values())}
    claims = {SOUND: right, **{name: written[wrong[name].key] if name in wrong else right for name in beliefs}}
    text = problem.say if problem.say != problem.problem else known.task.question
    choices = () if typed else tuple(dict.fromkeys(claims.values()))
    return Question(text=text, claims=claims, choices=choices, problem=problem.problem)


def _failed_by(belief: str, shapes: Sequence[Shape | str], seed: int) -> list[Posed]:
    return [each for each in islice(drawn(shapes, Random(seed)), 2 * POOL) if belief in each.known.failing]


@lru_cache(maxsize=512)
def _rivals(belief: str, topic: MathsTopic) -> tuple[str, ...]:
    """The belief, and those of its topic that most often give another wrong answer to the same problem."""
    failing = [each.known.failing for each in _failed_by(belief, topic.practice, 0)]

    def apart(other: str) -> int:
        return sum(other in each and each[other][0].key != each[belief][0].key for each in failing)

    return belief, *[each for each in sorted(topic.beliefs, key=apart, reverse=True) if apart(each)][:RIVALS]


def _form(problem: str) -> str:
    return re.sub(r"\d+", "0", str(read_task(problem)))


def _telling(problems: Sequence[Posed], beliefs: Sequence[str], seed: int) -> list[Posed]:
    """First those that single out the first belief, look like its own examples, and tell most of the rest apart."""
    usual = set(map(_form, misconceptions()[beliefs[0]].examples["fires"]))

    def confusion(problem: Posed) -> tuple[int, bool, int]:
        asked = by_the_engine(problem, beliefs)
        return len(asked.holders(asked.claims[beliefs[0]])), _form(problem.problem) not in usual, -len(asked.choices)

    return sorted(Random(seed).sample(problems, len(problems)), key=confusion)


def _figures(problem: Posed) -> list[str]:
    return sorted(re.findall(r"\d+", problem.problem))


def _engine_check(belief: str, topic: MathsTopic, seed: int, seen: Collection[str]) -> Questions:
    beliefs, chosen = _rivals(belief, topic), list[Posed]()
    stock = [_telling(_failed_by(belief, shapes, seed), beliefs, seed) for shapes in (topic.check, topic.practice)]
    left = [each for own in stock for each in own if by_the_engine(each, beliefs).text not in seen]
    while left and len(chosen) < LONGEST_CHECK and (len(chosen) < CHECKED or guessing_passes(chosen) >= MAX_GUESSING):
        stories, figures = {each.story for each in chosen}, list(map(_figures, chosen))
        chosen.append(best := min(left, key=lambda each: (_figures(each) in figures, each.story in stories)))
        left = [each for each in left if each.problem != best.problem]
    return tuple(by_the_engine(each, beliefs, typed=True) for each in chosen)


def _from_the_quiz(belief: str, seed: int) -> list[Question]:
    asked = [each for name, item in library().items() if item.misconception == belief for each in quiz(name)]
    return [
        Question(
            text=each.ask,
            claims={SOUND: each.right, belief: each.believed},
            choices=(each.right, each.believed, *each.other),
        )
        for each in Random(seed).sample(asked, len(asked))
    ]


@lru_cache(maxsize=256)
def _drawn_hinges(source: Scenario | None, belief: str, seed: int) -> Questions:
    if source:
        return tuple(_of_item(source, each) for each in hinge_pair(source, seed))
    if topic := topic_of(belief):
        beliefs = _rivals(belief, topic)
        return tuple(
            by_the_engine(each, beliefs)
            for each in _telling(_failed_by(belief, topic.practice, seed), beliefs, seed)[:2]
        )
    return tuple(_from_the_quiz(belief, seed)[:2])


def hinges(plan: Plan, seed: int) -> Questions:
    return plan.hinges or (_drawn_hinges(plan.source, plan.misconception, seed) if "hinge" in plan.steps else ())


@lru_cache(maxsize=2048)
def _drawn_check(source: Scenario | None, belief: str, seed: int, seen: frozenset[str]) -> Questions:
    if source:
        try:
            return tuple(_of_item(source, each) for each in unaided_check(source, seed, seen))
        except Refused:
            return ()
    if topic := topic_of(belief):
        return _engine_check(belief, topic, seed, seen)
    fresh = [each for each in _from_the_quiz(belief, seed) if each.text not in seen]
    return tuple(fresh[:CHECKED]) if len(fresh) >= CHECKED else ()


def check(plan: Plan, seed: int, seen: Collection[str]) -> Questions:
    """Empty if there are not enough questions left that the student has not `seen`."""
    if any(each.text not in seen for each in plan.check):
        return plan.check
    return _drawn_check(plan.source, plan.misconception, seed, frozenset(seen)) if "check" in plan.steps else ()
