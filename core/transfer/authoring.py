"""A teacher's own problems: checked by running them, saved, and then used like any concept in the bank."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Self

from pydantic import ValidationError

from core.catalog.safety import concern
from core.store import authored
from core.store.visitors import Visitor
from core.transfer.problem_checks import check_problem, check_transfer
from core.transfer.problems.concepts import DEMO, Concept, concepts, demo
from core.transfer.problems.problem import Problem, draw
from core.transfer.typed_tests import as_line, read_line
from core.values import Refused, Value, first_fault

MAX_PROBLEMS = 6


class Draft(Value):
    """A problem as the form holds it: one test or hint a line. Expected values come from the solution."""

    title: str = ""
    prompt: str = ""
    solution: str = ""
    examples: str = ""
    hidden: str = ""
    hints: str = ""
    mistake: str = ""
    files: str = ""
    """Each file's text under a line such as `--- rain.csv`."""

    @classmethod
    def of(cls, problem: Problem) -> Self:
        return cls(
            **problem.model_dump(include={"title", "prompt", "solution", "mistake"}),
            examples="\n".join(map(as_line, problem.examples)),
            hidden="\n".join(as_line(test) for test in problem.tests if test.hidden),
            hints="\n".join(problem.hints),
            files="".join(f"--- {name}\n{text}" for name, text in problem.files.items()),
        )

    def problem(self, name: str) -> Problem:
        def lines(text: str) -> list[str]:
            return [line.strip() for line in text.splitlines() if line.strip()]

        tests: list[dict[str, Any]] = [read_line(line, self.solution) for line in lines(self.examples)]
        tests += [read_line(line, self.solution) | {"hidden": True} for line in lines(self.hidden)]
        stray, *named = re.split(r"(?m)^--- *(\S.*?) *\n", self.files.strip("\n") + "\n")
        if stray.strip() or not tests:
            wanted = "a line such as “--- rain.csv” above each data file" if tests else "at least one visible test"
            raise Refused(f"“{self.title or name}” needs {wanted}.")
        fields = self.model_dump(include={"title", "prompt", "solution", "mistake"})
        fields["files"] = dict(zip(named[::2], named[1::2], strict=True))
        try:
            return draw(Problem.model_validate({**fields, "id": name, "tests": tests, "hints": lines(self.hints)}))
        except ValidationError as error:
            raise Refused(f"“{self.title or name}”, {first_fault(error)}.") from None


def save_concept(
    visitor: Visitor, title: str, explanation: str, practice: Sequence[Draft], transfer: Sequence[Draft], name: str = ""
) -> str:
    if not 0 < len(title.strip()) <= 80 or len(explanation) > 2_000:
        raise Refused("Give the set a title of up to 80 characters, and an explanation of up to 2,000.")
    if not 1 <= len(practice) <= MAX_PROBLEMS or len(transfer) > MAX_PROBLEMS:
        raise Refused(f"A set needs a practice problem, and can have {MAX_PROBLEMS} of each kind.")
    authored.admit_check(visitor)
    concept = Concept(
        id="",
        title=title.strip(),
        order=0,
        misconception="",
        explanation=explanation,
        practice=tuple(draft.problem(f"practice-{i}") for i, draft in enumerate(practice, 1)),
        transfer=tuple(draft.problem(f"transfer-{i}") for i, draft in enumerate(transfer, 1)),
    )
    everything = (*concept.practice, *concept.transfer)
    found = [f"“{each.title}”: {fault}" for each in concept.practice for fault in check_problem(each)]
    found += [
        f"“{each.title}”: {fault}" for each in concept.transfer for fault in check_transfer(each, concept.practice)
    ]
    if unfit := concern("\n".join([title, explanation, *(f"{each.title}\n{each.prompt}" for each in everything)])):
        found.append(f"The wording has {unfit}.")
    if found:
        raise Refused("\n".join(found))
    return authored.save(visitor, "concept", concept.title, concept.model_dump_json(), name)


@lru_cache(maxsize=256)
def _own_concept(name: str, revision: int) -> Concept:
    stored = Concept.model_validate_json(authored.load(name, revision))
    return stored.model_copy(update={"id": name, "revision": revision})


def find_concept(name: str, revision: int | None = None) -> Concept:
    if name == DEMO or name in concepts():
        return concepts().get(name) or demo()
    return _own_concept(name, revision or authored.latest("concept", name))


@lru_cache(maxsize=512)
def practice_problem(concept: str, position: int, revision: int | None = None) -> Problem:
    return draw(find_concept(concept, revision).practice[position])
