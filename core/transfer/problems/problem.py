"""A Python problem, and drawing one with its own values from a seed."""

import ast
import re
from collections.abc import Callable
from random import Random
from typing import Annotated, Any, Literal, Self

from pydantic import Field, InstanceOf, field_validator, model_validator

from core.sandbox.python import FULL, Limits, Run, run_python
from core.transfer.problems.beside import PLAIN_PATH, Beside
from core.transfer.problems.constructs import construct
from core.transfer.problems.literals import rebuilt
from core.transfer.problems.parts import Code, Suite, Test, Varying
from core.transfer.problems.programs import MAX_CODE, defined_names, parse
from core.values import Refused, Value

MAX_TESTS = 200
Scale = Literal[1, 3, 10]
SCALES: tuple[Scale, ...] = (1, 3, 10)


class Problem(Value):
    id: str = ""
    title: str = Field(min_length=1, max_length=200)
    prompt: str = Field(min_length=1, max_length=4_000)
    setup: Code = ""
    starter: Code = ""
    solution: Code
    mistake: Code = ""
    """A solution as someone who holds the concept's misconception would write it."""
    recursive: bool = False
    """A program must call itself, and have no loop. Tests alone cannot tell."""
    uses: tuple[str, ...] = ()
    """Constructs that a program must run."""
    values: dict[str, Varying] = Field(default_factory=dict)
    files: dict[str, str] = Field(default_factory=dict, max_length=50)
    """In the working folder, fresh for each test."""
    tests: tuple[Test, ...] = Field(min_length=1, max_length=MAX_TESTS)
    scale: Scale = 1
    """What the usual limits are multiplied by. Drawing raises it to what the solution needs."""
    suite: InstanceOf[Suite] | None = Field(None, exclude=True)
    beside: InstanceOf[Beside] | None = Field(None, exclude=True)
    hints: tuple[Annotated[str, Field(max_length=400)], ...] = ()

    @field_validator("setup", "starter", "mistake", mode="before")
    @classmethod
    def _blank_is_empty(cls, code: Any) -> Any:
        return "" if code is None else code

    @field_validator("files")
    @classmethod
    def _stay_inside(cls, files: dict[str, str]) -> dict[str, str]:
        if odd := [name for name in files if not re.fullmatch(PLAIN_PATH, name)]:
            raise ValueError(f"{odd[0][:40]} is not a plain file name, such as rain.csv")
        return files

    @model_validator(mode="after")
    def _named_only_in_a_suite(self) -> Self:
        if not self.suite and any(test.name for test in self.tests):
            raise ValueError("a test has no name; give it a call, or stdin")
        return self

    @property
    def limits(self) -> Limits:
        return FULL.times(self.scale)

    @property
    def is_script(self) -> bool:
        return not self.suite and not any(test.call for test in self.tests)

    @property
    def points(self) -> float:
        return sum(test.points for test in self.tests)

    @field_validator("uses")
    @classmethod
    def _known(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        for name in names:
            construct(name)
        return names

    @property
    def entry_points(self) -> list[str]:
        """What the tests need the learner to define."""
        used = set(re.findall(r"\w+", " ".join(test.call for test in self.tests)))
        return [name for name in defined_names(self.solution) if name in used]

    @property
    def starting_code(self) -> str:
        return self.starter or self.headings

    @property
    def headings(self) -> str:
        """A program that does nothing."""
        tree = parse(self.solution)
        heads = [
            f"def {node.name}({ast.unparse(node.args)}):"
            if isinstance(node, ast.FunctionDef)
            else f"class {node.name}:"
            for node in (tree.body if tree else [])
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name in self.entry_points
        ]
        return "\n\n".join(f"{head}\n    pass\n" for head in heads)

    @property
    def examples(self) -> tuple[Test, ...]:
        return tuple(test for test in self.tests if not test.hidden)

    @property
    def without_hidden_tests(self) -> Self:
        return self.model_copy(update={"tests": self.examples})


def _drawn(test: Test, problem: Problem, random: Random) -> Test:
    def filled(text: str, spell: Callable[[Any], str]) -> str:
        values = problem.values
        return re.sub(r"\$(\w+)", lambda m: spell(values[m[1]].draw(random)) if m[1] in values else m[0], text)

    def typed(value: Any) -> str:
        return "\n".join(map(str, value)) if isinstance(value, list) else str(value)

    call, stdin = filled(test.call, repr), test.stdin and filled(test.stdin, typed)
    if "$" in call and not parse(call):
        raise Refused(f"{call} uses a $name that is not under values.")
    return test.model_copy(update={"call": call, "stdin": stdin, "times": 1})


def with_room(run: Callable[[Limits], Run]) -> tuple[Run, Scale]:
    """A solution's run, and the least scale that leaves a learner three times what it needed, or else the greatest."""
    third = Limits(turns=FULL.turns // 3, fuel=FULL.fuel // 3, seconds=FULL.seconds, hasty=True)
    for scale in SCALES:
        made = run(FULL.times(scale) if scale == SCALES[-1] else third.times(scale))
        faults = {each.fault.kind for each in (made.loading, *made.calls) if each.fault}
        faults |= {each.fault.kind for each in made.skipped}
        if not faults & {"too many turns", "took too long", "too much output"}:
            break
    return made, scale


def draw(problem: Problem, seed: int = 0) -> Problem:
    """The problem with every `$value` chosen and every expected result known."""
    random = Random(f"{problem.id}:{seed}")
    tests = [_drawn(test, problem, random) for test in problem.tests for _ in range(test.times)]
    if len(tests) > MAX_TESTS:
        raise Refused(f"A problem can have at most {MAX_TESTS} tests.")
    around: dict[str, Any] = {"setup": problem.setup, "files": problem.files, "printed": MAX_CODE + 1}
    run, scale = with_room(lambda limits: run_python([problem.solution], tests, limits=limits, **around)[0])
    try:
        answered = tuple(_answered(problem, test, run, i) for i, test in enumerate(tests))
    except ValueError:
        raise Refused(
            f"The tests of “{problem.title}” must give plain data (numbers, text, lists), in at most {MAX_CODE:,} "
            "characters each."
        ) from None
    return problem.model_copy(update={"tests": answered, "values": {}, "scale": max(scale, problem.scale)})


def _answered(problem: Problem, test: Test, run: Run, position: int) -> Test:
    if test.is_answered:
        return test
    outcome = run.calls[position] if position < len(run.calls) else run.loading
    if fault := outcome.fault:
        where = "".join(
            [f" on line {fault.line}" * bool(fault.line), f" in {test.call}" * bool(test.call and run.calls)]
        )
        cause = f"{fault.kind} {fault.message}".strip()
        raise Refused(f"The solution of “{problem.title}” fails{where}: {cause}")
    printed = not test.call or (outcome.output.strip() and (outcome.value is None or test.stdin is not None))
    found: dict[str, Any] = {"stdout": outcome.output} if printed else {}
    if test.call and not (printed and outcome.value is None):
        found["expect"] = _text(outcome.value)
    return Test(**test.model_dump() | found)


def _text(data: Any) -> str:
    value = rebuilt(data)
    # Twelve digits are within the comparison's tolerance, and spare the learner 0.30000000000000004.
    return repr(float(f"{value:.12g}") if isinstance(value, float) else value)
