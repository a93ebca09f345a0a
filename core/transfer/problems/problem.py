"""A Python problem, and drawing one with its own values from a seed."""

import ast
import re
from random import Random
from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from core.sandbox.python import Outcome, run_python
from core.transfer.problems.constructs import construct
from core.transfer.problems.literals import literal, printed_lines, rebuilt
from core.transfer.problems.programs import MAX_CODE, defined_names, parse
from core.values import Refused, Value

MAX_TESTS = 200
Code = Annotated[str, Field(max_length=MAX_CODE)]
Bound = Annotated[int, Field(ge=-(10**18), le=10**18)]
Count = Annotated[int, Field(ge=0, le=50)]


def unset(value: object) -> bool:
    return value is None


class Test(Value):
    __test__ = False

    call: Code
    """An expression, or statements that end in one."""
    expect: Code | None = Field(None, exclude_if=unset)
    """A Python literal. Left out, it is whatever the solution gives."""
    stdout: Code | None = Field(None, exclude_if=unset)
    """What the call prints. Left out of a call whose solution prints and returns nothing, it is the solution's."""
    hidden: bool = False
    times: int = Field(1, ge=1, le=20)
    """How often to draw a call that holds `$values`."""

    @field_validator("expect", mode="before")
    @classmethod
    def _is_literal(cls, expect: Any) -> str:
        text = expect if isinstance(expect, str) else repr(expect)
        literal(text)
        return text.strip()

    @field_validator("call")
    @classmethod
    def _ends_in_a_value(cls, call: str) -> str:
        tree = parse(call.strip().replace("$", "_"))
        if not (tree and tree.body and isinstance(tree.body[-1], ast.Expr)):
            raise ValueError(f"{call[:40]} must be Python that ends in an expression, such as total(3)")
        return call.strip()

    @property
    def is_answered(self) -> bool:
        return self.expect is not None or self.stdout is not None

    @property
    def expected(self) -> str:
        """As a learner reads it."""
        parts = [] if self.expect is None else [repr(literal(self.expect))]
        return "\n".join(parts if self.stdout is None else [*parts, "prints:", *printed_lines(self.stdout)])


class Varying(Value):
    """What `$name` becomes in a call: a whole number or a pick, or a list of `count` of them."""

    between: tuple[Bound, Bound] | None = None
    pick: tuple[Any, ...] = ()
    count: tuple[Count, Count] | None = None
    distinct: bool = False

    @model_validator(mode="after")
    def _can_be_drawn(self) -> Self:
        if bool(self.between) == bool(self.pick) or not self._pool():
            raise ValueError("give either between: [low, high] or pick: [choices]")
        if self.count and (self.count[0] > self.count[1] or (self.distinct and self.count[1] > len(self._pool()))):
            raise ValueError("count must be [fewest, most], with enough choices if they are distinct")
        return self

    def _pool(self) -> range | tuple[Any, ...]:
        return range(self.between[0], self.between[1] + 1) if self.between else self.pick

    def draw(self, random: Random) -> Any:
        if not self.count:
            return random.choice(self._pool())
        size = random.randint(*self.count)
        return random.sample(self._pool(), size) if self.distinct else random.choices(self._pool(), k=size)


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
    tests: tuple[Test, ...] = Field(min_length=1, max_length=MAX_TESTS)
    hints: tuple[Annotated[str, Field(max_length=400)], ...] = ()

    @field_validator("setup", "starter", "mistake", mode="before")
    @classmethod
    def _blank_is_empty(cls, code: Any) -> Any:
        return "" if code is None else code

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


def draw(problem: Problem, seed: int = 0) -> Problem:
    """The problem with every `$value` chosen and every expected value known."""
    random = Random(f"{problem.id}:{seed}")

    def choose(match: re.Match[str]) -> str:
        return repr(problem.values[match[1]].draw(random)) if match[1] in problem.values else match[0]

    tests = [
        test.model_copy(update={"call": re.sub(r"\$(\w+)", choose, test.call), "times": 1})
        for test in problem.tests
        for _ in range(test.times)
    ]
    if len(tests) > MAX_TESTS:
        raise Refused(f"A problem can have at most {MAX_TESTS} tests.")
    if unknown := [test.call for test in tests if "$" in test.call and not parse(test.call)]:
        raise Refused(f"{unknown[0]} uses a $name that is not under values.")
    if not all(test.is_answered for test in tests):
        tests = _answered(problem, tests)
    return problem.model_copy(update={"tests": tuple(tests), "values": {}})


def _answer(test: Test, outcome: Outcome) -> Test:
    if test.is_answered:
        return test
    if outcome.value is None and outcome.output.strip():
        return Test(call=test.call, hidden=test.hidden, stdout=outcome.output)
    return Test(call=test.call, hidden=test.hidden, expect=_text(outcome.value))


def _answered(problem: Problem, tests: list[Test]) -> list[Test]:
    [run] = run_python([problem.solution], [test.call for test in tests], setup=problem.setup, printed=MAX_CODE + 1)
    if fault := next((each.fault for each in (run.loading, *run.calls) if each.fault), None):
        raise Refused(f"The solution of “{problem.title}” fails: {fault.kind} {fault.message}".strip())
    try:
        return list(map(_answer, tests, run.calls))
    except ValueError:
        raise Refused(
            f"The tests of “{problem.title}” must give plain data (numbers, text, lists), in at most {MAX_CODE:,} "
            "characters each."
        ) from None


def _text(data: Any) -> str:
    value = rebuilt(data)
    # Twelve digits are within the comparison's tolerance, and spare the learner 0.30000000000000004.
    return repr(float(f"{value:.12g}") if isinstance(value, float) else value)
