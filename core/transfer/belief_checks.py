"""Proving a folder of Python beliefs: each is confirmed in a program that has it, and not named in a near miss."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError

from core.catalog.content import read_yaml
from core.catalog.misconceptions import BELIEFS, Misconception, homes
from core.transfer.diagnosis.beliefs import Rule, load_rules, rules
from core.transfer.diagnosis.experiments import assess
from core.transfer.hints.guard import objection
from core.transfer.problems.concepts import concepts
from core.transfer.problems.parts import Test
from core.transfer.problems.problem import Problem
from core.values import Value, first_fault


class Examples(Value):
    tests: dict[str, Any] | tuple[Test, ...] = Field(min_length=1)
    """Calls, and what each should give; or else tests as a problem has them."""
    files: dict[str, str] = Field(default_factory=dict)
    has: str
    line: int
    near: dict[str, str] = Field(min_length=1)
    """Replacements that turn `has` into a program that fails for another reason."""

    @property
    def problem(self) -> Problem:
        tests = self.tests
        if isinstance(tests, dict):
            tests = tuple(Test(call=call, expect=repr(expect)) for call, expect in tests.items())
        return Problem(title="A case", prompt="A case", solution="", tests=tests, files=self.files)


def _check_belief(entry: Misconception, known: Sequence[Rule]) -> Iterator[str]:
    try:
        examples = Examples(**entry.examples)
        problem, near = examples.problem, examples.has
    except ValidationError as error:
        yield f"examples > {first_fault(error)}."
        return
    found = assess(problem, examples.has, known).diagnosis
    if (found.kind, found.misconception, found.line) != ("confirmed", entry.id, examples.line):
        yield (
            f"Its example should be confirmed on line {examples.line}, but gets: {found.kind}, "
            f"{found.misconception or 'no belief'}, line {found.line}."
        )
    if entry.practice and entry.practice not in concepts():
        yield f"{entry.practice} is not a concept in the bank."
    if len(entry.hints) != 3:
        yield "It needs three hints."
    for hint in entry.hints:
        if reason := objection(hint.replace("{line}", str(examples.line)), problem, examples.has):
            yield f"The hint “{hint}” cannot be shown: {reason}."
    for old, new in examples.near.items():
        if old not in near:
            yield f"Its near miss replaces “{old}”, which is not in the example."
        near = near.replace(old, new)
    feedback = assess(problem, near, known)
    if feedback.verdict.passed or feedback.diagnosis.misconception == entry.id:
        yield "Its near miss should fail, and not be given this belief."


def check_beliefs(folder: Path) -> Iterator[str]:
    entries, own = read_yaml(folder / BELIEFS, list[Misconception]), load_rules(folder)
    listed, ruled = Counter(each.id for each in entries), Counter(each.belief for each in own)
    for name in listed | ruled:
        if (listed[name], ruled[name]) != (1, 1):
            yield f"{name} needs one entry and one rule, and has {listed[name]} and {ruled[name]}."
        elif (home := homes().get(name, folder / BELIEFS)) != folder / BELIEFS:
            yield f"{name} is already in the catalog, in {home.parent.name}/{home.name}."
    # They compete with the shipped rules, in the order that they will have when a program is diagnosed.
    known = [*rules(), *(each for each in own if each.belief not in homes())]
    for entry in entries:
        yield from (f"{entry.id}: {fault}" for fault in _check_belief(entry, known))
