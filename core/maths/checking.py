"""Proving a mathematics topic by running it."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

from pydantic import Field, ValidationError

from core.catalog.content import read_yaml
from core.catalog.misconceptions import BELIEFS, Misconception
from core.maths.beliefs import load_rules, rules
from core.maths.explaining import explain
from core.maths.numbers import Unread
from core.maths.topics import POOL, Shape, Topic, drawn, load_topic, posed, unaided_check
from core.values import Refused, Value, first_fault

SEEDS = range(5)


class Examples(Value):
    fires: dict[str, str] = Field(min_length=2)
    """Problems, each with what a holder answers."""
    near: dict[str, str] = Field(min_length=1)
    """Like problems, each with a wrong answer that is not this belief's."""


def _check_belief(entry: Misconception) -> Iterator[str]:
    if not (entry.says and entry.standards and len(entry.hints) == 3 and all("?" in each for each in entry.hints)):
        yield "It needs a child's wording under says, a standard, and three hints that are questions."
    try:
        examples = Examples(**entry.examples)
    except ValidationError as error:
        yield f"examples > {first_fault(error)}."
        return
    for problem, answer in examples.fires.items():
        if entry.id not in (found := explain(problem, answer)).beliefs or found.together:
            yield f"“{problem}” answered “{answer}” should show it, but is {found.status}. {found.message}"
    for problem, answer in examples.near.items():
        if entry.id in (found := explain(problem, answer)).beliefs or found.status not in ("explained", "unexplained"):
            yield f"“{problem}” answered “{answer}” should be wrong for another reason, but is {found.status}."


def _check_shapes(topic: Topic) -> Iterator[str]:
    shapes: list[Shape | str] = [*topic.practice, *topic.check]
    for shape in shapes:
        random, read, answers = Random(0), 0, set()
        for _ in range(20):
            try:
                each = posed(shape, random)
                read += explain(each.problem, str(each.known.sound.answer)).status == "right"
                answers.add(each.known.sound.key)
            except (Unread, ZeroDivisionError, KeyError):
                continue
        if read < 10:
            yield f"The shape “{getattr(shape, 'problem', shape)}” has an answer only {read} times in 20."
        elif isinstance(shape, Shape) and len(answers) == 1:
            yield f"The check's shape “{shape.problem}” has the same answer on every draw, so it can be remembered."
    if {each.say or each.problem for each in topic.check} & set(topic.practice):
        yield "The check must be in a different form from practice."
    met = {belief for each in islice(drawn(topic.practice, Random(0)), POOL) for belief in each.known.failing}
    yield from (f"{belief}: No practice shape makes it fail." for belief in topic.beliefs if belief not in met)
    try:
        for seed in SEEDS:
            unaided_check(topic, seed)
    except Refused as refusal:
        yield str(refusal)


def _twins(topic: Topic) -> Iterator[str]:
    """Two rules are one procedure if they give the same answers on every problem of the topic that either bends."""
    answers: dict[str, set[tuple[str, object]]] = {}
    for each in islice(drawn([*topic.practice, *topic.check], Random(1)), 2 * POOL):
        for made in (one for one in each.known.singles if one.key != each.known.sound.key):
            answers.setdefault(made.beliefs[0], set()).add((each.problem, made.key))
    for belief in (each for each in topic.beliefs if each in answers):
        for other in (name for name, theirs in answers.items() if name != belief and theirs == answers[belief]):
            yield f"{belief}: It is the same procedure as {other}, on this topic's problems."


def check_topic(folder: Path) -> Iterator[str]:
    entries, own = read_yaml(folder / BELIEFS, list[Misconception]), load_rules(folder)
    if not set(own) <= set(rules()):
        raise Refused(
            "A mathematics topic competes with all the others, so it is checked in its place, under bank/maths."
        )
    listed, ruled = Counter(each.id for each in entries), Counter(each.belief for each in rules())
    for name in {*listed, *(each.belief for each in own)}:
        if (listed[name], ruled[name]) != (1, 1):
            yield f"{name} needs one entry and one rule, and has {listed[name]} and {ruled[name]}."
    for entry in entries:
        yield from (f"{entry.id}: {fault}" for fault in _check_belief(entry))
    yield from _check_shapes(topic := load_topic(folder))
    yield from _twins(topic)
