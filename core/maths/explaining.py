"""Explaining an answer: run each rule that applies, then pairs of rules, and keep those that give it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from typing import Literal

from core.maths.answers import Answer, key
from core.maths.beliefs import rules_for
from core.maths.given import is_finished, is_near_enough, read_given
from core.maths.mind import Line, Mind, Rule, ways
from core.maths.numbers import Number, Unread, in_lowest_terms, number
from core.maths.spelling import MAX_TEXT, spelled
from core.maths.steps.arithmetic import Order, Pair
from core.maths.tasks import Task, read_task
from core.values import Value

MAX_PAIRS = 150
Status = Literal["right", "unfinished", "explained", "unexplained", "unread"]
Held = tuple[tuple[Rule, int], ...]


@dataclass(frozen=True)
class Outcome:
    held: Held
    answer: Answer
    key: object
    lines: tuple[Line, ...]

    @property
    def beliefs(self) -> tuple[str, ...]:
        return tuple(each.belief for each, _ in self.held)


def outcome(task: Task, held: Held = ()) -> Outcome | None:
    """None if a holder would be stuck, or if one of the beliefs never comes into it."""
    mind = Mind(held)
    try:
        answer = task.done_by(mind)
        found = Outcome(held, answer, key(answer), tuple(mind.lines))
    except (Unread, ArithmeticError):
        return None
    return found if set(found.beliefs) <= {line.belief for line in found.lines} else None


def _applying(lines: Sequence[Line], only: Sequence[Rule] | None = None) -> dict[Rule, int]:
    """The rules that bend a step which was taken soundly, each with how many ways it has."""
    found: dict[Rule, int] = {}
    # A step's line comes after those of its parts, and a belief about the whole step is the likelier.
    taken = [each for each in reversed(lines) if not each.belief]
    for line in sorted(taken, key=lambda each: not isinstance(each.step, Order)):
        for rule in rules_for(line.step.__class__.__mro__) if only is None else only:
            try:
                results = ways(rule, line.step)
            except Unread:
                continue
            if any(each != line.result for each in results):
                found[rule] = max(found.get(rule, 0), len(results))
    return found


class Possibilities:
    """Everything that the beliefs make of one task. It is worked out once, however many students answered it."""

    def __init__(self, task: Task, only: Sequence[Rule] | None = None) -> None:
        if not (sound := outcome(task)):
            raise Unread("That cannot be worked out.")
        self.task, self.sound, self.only = task, sound, only

    @cached_property
    def singles(self) -> list[Outcome]:
        """The most particular first. Some are right by luck."""
        applying = sorted(_applying(self.sound.lines, self.only).items(), key=lambda pair: (pair[0].broad, pair[1]))
        made = (outcome(self.task, ((rule, way),)) for rule, count in applying for way in range(count))
        return list(filter(None, made))

    def _pairs(self) -> Iterator[Held]:
        tried = set()
        for first in (each for each in self.singles if each.key != self.sound.key):
            for rule, count in _applying(first.lines, self.only).items():
                for second in ((rule, way) for way in range(count)):
                    # Two broad beliefs between them give almost any number.
                    apart = rule is not first.held[0][0] and not (rule.broad and first.held[0][0].broad)
                    if apart and (both := frozenset((*first.held, second))) not in tried:
                        tried.add(both)
                        yield (*first.held, second)

    @cached_property
    def pairs(self) -> list[Outcome]:
        return list(filter(None, (outcome(self.task, held) for held in islice(self._pairs(), MAX_PAIRS))))

    def giving(self, answer: object) -> list[Outcome]:
        """Those whose answer has this key, with the fewest beliefs."""
        return [each for each in self.singles if each.key == answer] or [
            each for each in self.pairs if each.key == answer
        ]

    @cached_property
    def failing(self) -> dict[str, list[Outcome]]:
        """For each belief whose every holder gets this wrong, what they get."""
        found: dict[str, list[Outcome]] = {}
        for each in self.singles:
            found.setdefault(each.beliefs[0], []).append(each)
        return {belief: own for belief, own in found.items() if all(each.key != self.sound.key for each in own)}


possibilities = lru_cache(maxsize=2048)(Possibilities)


class Worked(Value):
    text: str
    belief: str | None = None
    """The belief that makes this the faulty step."""


def shown(result: Outcome) -> tuple[Worked, ...]:
    """As lines of working. Deciding an order is not written down, so its belief marks the line after it."""
    lines, carried = [], None
    for line in result.lines:
        if isinstance(line.step, Order):
            carried = line.belief or carried
        elif line.belief or carried or str(line.step) != str(line.result):
            lines.append(Worked(text=str(line), belief=line.belief or carried))
            carried = None
    last = result.lines[-1].result if lines else None
    if isinstance(last, Number) and last.form != getattr(result.answer, "form", last.form) and key(last) == result.key:
        lines.append(Worked(text=f"{last} = {result.answer}"))
    return tuple(lines) or (Worked(text=str(result.answer)),)


class Explanation(Value):
    problem: str
    answer: str
    status: Status
    right: str | None = None
    beliefs: tuple[str, ...] = ()
    """The likeliest first."""
    together: bool = False
    """It takes the first two at once. Otherwise each gives the answer by itself."""
    working: tuple[Worked, ...] = ()
    """The student's, as far as it can be told."""
    problem_read_as: str | None = None
    answer_read_as: str | None = None
    message: str = ""
    """Why it could not be read."""
    faulty_line: int | None = None
    """In several lines of working, the first that does not follow, counted from 1."""

    def by(self, found: Sequence[Outcome]) -> "Explanation":
        """Explained by these outcomes, if there are any."""
        if not found:
            return self
        beliefs, together = tuple(dict.fromkeys(b for each in found for b in each.beliefs)), len(found[0].held) > 1
        fields = {"status": "explained", "beliefs": beliefs[: 2 if together else None], "together": together}
        return self.model_copy(update=fields | {"working": shown(found[0])})


def _one_digit_apart(typed: str, right: str) -> bool:
    first, second = (re.sub("[()]", "", spelled(each[:MAX_TEXT])) for each in (typed, right))
    changed = [a + b for a, b in zip(first, second, strict=False) if a != b]
    return len(first) == len(second) and len(changed) == 1 and changed[0].isdecimal()


def _as_written_first(found: Sequence[Outcome], given: Answer) -> Sequence[Outcome]:
    """A spare zero or an uncancelled fraction, as in 3.40 or 2/6, points to the beliefs that leave one."""
    if not isinstance(given, Number) or given.form not in ("decimal", "fraction"):
        return found
    tidy = given in (number(given.value), in_lowest_terms(given.value))
    return found if tidy else sorted(found, key=lambda each: each.answer != given)


def _is_far_fetched(found: Outcome) -> bool:
    """Less likely than a slip: two beliefs at once, or a wrong operation somewhere in a longer sum."""
    buried = len(found.lines) > 1 and all(isinstance(each.step, Pair) for each in found.lines if each.belief)
    return len(found.held) > 1 or (buried and found.held[0][0].broad)


def explain(problem: str, answer: str) -> Explanation:
    fields: dict[str, object] = {"problem": problem, "answer": answer}
    try:
        known = possibilities(task := read_task(problem))
        sound = known.sound
        fields |= {"right": str(sound.answer), "problem_read_as": str(task)}
        given = read_given(task, sound.answer, answer)
        fields["answer_read_as"], wanted = given.read_as, key(given.answer)
        if wanted == sound.key or is_near_enough(task, sound.answer, given):
            finished = wanted != sound.key or is_finished(task, sound.answer, given)
            fields |= {"status": "right" if finished else "unfinished", "working": shown(sound)}
        elif not (found := known.giving(wanted)) and is_near_enough(task, sound.answer, given, roughly=True):
            fields |= {"status": "unfinished", "working": shown(sound)}
        else:
            found = found or [each for each in known.singles if is_near_enough(task, each.answer, given, roughly=True)]
            if all(map(_is_far_fetched, found)) and _one_digit_apart(given.read_as, str(sound.answer)):
                found = []
            unexplained = Explanation.model_validate(fields | {"status": "unexplained"})
            return unexplained.by(_as_written_first(found, given.answer))
    except (Unread, ArithmeticError) as unread:
        fields |= {
            "status": "unread",
            "message": str(unread) if isinstance(unread, Unread) else "That cannot be worked out.",
        }
    return Explanation.model_validate(fields)
