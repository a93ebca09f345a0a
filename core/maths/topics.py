"""A topic's problem shapes, and drawing problems from them for a purpose."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from random import Random

from pydantic import Field

from core.catalog.content import read_yaml
from core.catalog.misconceptions import MATHS, GradeBand
from core.mastery import SUBMISSIONS
from core.maths.beliefs import TOPIC, load_rules, topic_folders
from core.maths.explaining import Possibilities, possibilities
from core.maths.mind import Mind, as_number
from core.maths.notation import expression
from core.maths.numbers import Unread, number
from core.maths.tasks import read_task
from core.maths.working import Worker
from core.values import Refused, Value

POOL = 60
NAMED = (0.3, 0.81, 0.97, 1)
"""The chance of two answers without a slip, in two problems, three, or more. One problem still gives a lead."""
GUESSING = 0.05 / SUBMISSIONS
"""For one paper. A student gets a fresh one with each submission."""


class Shape(Value):
    """`{2..9}` and `{10|100}` are drawn. `{a=2..9}` names what is drawn, and `{a*b}` works from what was named."""

    problem: str
    say: str = ""
    """The words that a student reads instead, such as a story with the same numbers."""


class Posed(Value):
    problem: str
    say: str

    @property
    def known(self) -> Possibilities:
        return possibilities(read_task(self.problem))


class Topic(Value):
    id: str
    title: str
    grades: GradeBand
    explanation: str
    beliefs: tuple[str, ...]
    practice: tuple[str, ...] = Field(min_length=2)
    check: tuple[Shape, ...] = Field(min_length=2)
    """The same ideas in a form that practice does not use."""

    @property
    def assigned_as(self) -> str:
        return MATHS + self.id


def load_topic(folder: Path) -> Topic:
    return read_yaml(folder / TOPIC, Topic, id=folder.name, beliefs=[each.belief for each in load_rules(folder)])


@cache
def topics() -> dict[str, Topic]:
    """The earliest grades first."""
    found = sorted(
        map(load_topic, topic_folders().values()), key=lambda each: (each.grades.replace("K", "0"), each.title)
    )
    return {each.id: each for each in found}


def find_topic(name: str) -> Topic:
    if not (found := topics().get(name.removeprefix(MATHS))):
        raise Refused("There is no such mathematics topic.")
    return found


def topic_of(belief: str) -> Topic | None:
    return next((each for each in topics().values() if belief in each.beliefs), None)


def drawn_together(shapes: Sequence[str], random: Random) -> list[str]:
    """What one of them names, the later ones can use."""
    named = dict[str, str]()

    def filled(slot: re.Match[str]) -> str:
        name, _, rule = slot[1].rpartition("=")
        if ends := re.fullmatch(r"(-?\d+)\.\.(-?\d+)", rule):
            text = str(random.randint(int(ends[1]), int(ends[2])))
        elif "|" in rule or rule in named:
            text = named.get(rule) or random.choice(rule.split("|"))
        else:
            tree = expression(
                re.sub(r"[a-z]", lambda letter: f"({named[letter[0]]})", rule).replace("*", "×").replace("/", "÷")
            )
            text = str(number(as_number(Worker(Mind()).value(tree)).value))
        named[name] = text
        return text

    return [re.sub(r"\{([^{}]+)\}", filled, text) for text in shapes]


def posed(shape: Shape | str, random: Random) -> Posed:
    shape = shape if isinstance(shape, Shape) else Shape(problem=shape)
    problem, say = drawn_together((shape.problem, shape.say), random)
    problem = re.sub(r"(?<![\d./])1(?=[a-z](?![a-z]))", "", problem).replace("-", "−")
    return Posed(problem=problem, say=say or problem)


def drawn(shapes: Sequence[Shape | str], random: Random) -> Iterator[Posed]:
    """Different ones, leaving out any that has no answer."""
    seen = set()
    for turn in range(20 * POOL):
        try:
            each = posed(shapes[turn % len(shapes)], random)
            if (task := read_task(each.problem)) not in seen:
                seen.add(task)
                yield each
        except (Unread, ZeroDivisionError):
            continue


def _separation(problem: Posed, beliefs: Collection[str]) -> int:
    """How many different wrong answers these beliefs give."""
    return len({own[0].key for belief, own in problem.known.failing.items() if belief in beliefs})


def covering(shapes: Sequence[Shape], beliefs: Collection[str], random: Random, least: int, most: int) -> list[Posed]:
    """Problems on which each belief fails, if `most` are enough, and which tell them apart."""
    pool, chosen, needed = list(islice(drawn(shapes, random), POOL)), list[Posed](), set(beliefs)
    random.shuffle(pool)

    def worth(problem: Posed) -> tuple[int, bool, int]:
        another_story = all(_story(each) != _story(problem) for each in chosen)
        return len(needed & problem.known.failing.keys()), another_story, _separation(problem, beliefs)

    while pool and len(chosen) < most and (needed or len(chosen) < least):
        pool.remove(best := max(pool, key=worth))
        chosen.append(best)
        needed -= best.known.failing.keys()
    return chosen


def _story(problem: Posed) -> str:
    return re.sub(r"[\d.]+", "", problem.say)


def _rivals(problem: Posed, beliefs: Collection[str]) -> dict[str, set[str]]:
    """For each of these beliefs that fails it, the others that give the same answer."""
    known = problem.known
    return {
        belief: {each.beliefs[0] for each in known.singles if each.key == own[0].key} - {belief}
        for belief, own in known.failing.items()
        if belief in beliefs
    }


@lru_cache(maxsize=4096)
def exit_ticket(topic: Topic, seed: int, size: int = 6) -> tuple[Posed, ...]:
    """The problems most likely to name each holder's belief, found by swapping one at a time."""
    pool = list(islice(drawn(topic.practice, Random(seed)), POOL))
    rivals, stories = [_rivals(each, topic.beliefs) for each in pool], list(map(_story, pool))

    def worth(chosen: Sequence[int]) -> float:
        total = len({stories[i] for i in chosen}) / 100
        for belief in topic.beliefs:
            if met := [rivals[i][belief] for i in chosen if belief in rivals[i]]:
                total += NAMED[min(len(met), len(NAMED)) - 1] / (2 if set.intersection(*met) else 1)
        return total

    chosen = list(range(min(size, len(pool))))
    for _ in chosen * 3:
        kept = chosen[1:]
        chosen = max(([*kept, i] for i in range(len(pool)) if i not in kept), key=worth)
    return tuple(pool[i] for i in sorted(chosen, key=lambda i: i % len(topic.practice)))


def guessing_passes(problems: Sequence[Posed]) -> float:
    """A typed answer is counted as a choice among four."""
    chance = 1.0
    for task, right in ((each.known.task, each.known.sound.answer) for each in problems):
        chance /= (
            len(task.trees)
            if task.verb in ("larger", "smaller", "compare") or (len(task.trees) == 2 and task.verb.endswith("ending"))
            else 2
            if isinstance(right, str)
            else 4
        )
    return chance


def unaided_check(topic: Topic, seed: int) -> list[Posed]:
    """Every holder of one of the topic's beliefs gets at least one wrong."""
    for attempt in range(12):
        problems = covering(topic.check, topic.beliefs, Random(f"{seed}:{attempt}"), 3 + attempt // 2, 8)
        caught = {belief for each in problems for belief in each.known.failing}
        if caught >= set(topic.beliefs) and guessing_passes(problems) < GUESSING:
            return problems
    raise Refused(
        f"No check of eight problems catches {', '.join(sorted(set(topic.beliefs) - caught)) or 'a guesser'}."
    )


def settling(beliefs: Sequence[str], unlike: str, seed: int = 0) -> Posed | None:
    """Another problem that the first belief fails, and on which the others each do something else."""
    if not (topic := topic_of(beliefs[0])):
        return None

    def worth(problem: Posed) -> tuple[int, int]:
        failing = problem.known.failing
        shared = [name for name, own in failing.items() if own[0].key == failing[beliefs[0]][0].key]
        return -len(set(shared) & set(beliefs)), -len(shared)

    pool = islice(drawn(topic.practice, Random(seed)), POOL)
    fit = (each for each in pool if beliefs[0] in each.known.failing and each.known.task != read_task(unlike))
    return max(fit, key=worth, default=None)
