"""The parts of a problem: a test, a value that varies, and a teacher's own test file."""

import ast
from random import Random
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from core.sandbox.python import Trigger
from core.transfer.problems.literals import literal, printed_lines
from core.transfer.problems.programs import MAX_CODE, parse
from core.values import Value

Code = Annotated[str, Field(max_length=MAX_CODE)]
Bound = Annotated[int, Field(ge=-(10**18), le=10**18)]
Count = Annotated[int, Field(ge=0, le=50)]


def optional(default: Any, **limits: Any) -> Any:
    """A field that is written only when it is used, so that a record without it reads as it always did."""
    return Field(default, exclude_if=lambda value: value == default, **limits)


class Test(Trigger):
    __test__ = False

    call: Code = ""
    """An expression, or statements that end in one. Left out, the program is run as a script."""
    stdin: Code | None = optional(None)
    expect: Code | None = optional(None)
    """A Python literal. Left out, it is whatever the solution gives."""
    stdout: Code | None = optional(None)
    """Left out of a script, or of a call whose solution prints and returns nothing, it is what the solution prints."""
    raises: str | None = optional(None, pattern=r"^[A-Za-z_][\w.]{0,80}$")
    name: str = optional("")
    """Its name in a teacher's own test file, which then decides whether it passes."""
    points: float = optional(1, ge=0, le=1_000)
    hidden: bool = False
    times: int = Field(1, ge=1, le=20)
    """How often to draw a test that holds `$values`."""

    @field_validator("expect", mode="before")
    @classmethod
    def _is_literal(cls, expect: Any) -> str:
        text = expect if isinstance(expect, str) else repr(expect)
        literal(text)
        return text.strip()

    @field_validator("stdin", "stdout", mode="before")
    @classmethod
    def _is_text(cls, given: Any) -> Any:
        """A list is one line an item."""
        lines = given if isinstance(given, list) else [given]
        return "\n".join(map(str, lines)) if all(type(each) in (str, int, float) for each in lines) else given

    @field_validator("call")
    @classmethod
    def _ends_in_a_value(cls, call: str) -> str:
        tree = parse(call.strip().replace("$", "_"))
        if call and not (tree and tree.body and isinstance(tree.body[-1], ast.Expr)):
            raise ValueError(f"{call[:40]} must be Python that ends in an expression, such as total(3)")
        return call.strip()

    @model_validator(mode="after")
    def _expects_one_thing(self) -> Self:
        if self.expect is not None and (self.raises or not self.call):
            raise ValueError("expect needs a call that returns; a script's output goes under stdout")
        return self

    @property
    def is_answered(self) -> bool:
        return bool(self.name or self.raises or self.stdout is not None or self.expect is not None)

    @property
    def label(self) -> str:
        """As a learner reads it."""
        typed = [] if not self.stdin else ["Type:", *self.stdin.splitlines()]
        return "\n".join(filter(None, [self.name, self.call, *typed])) or "Run it"

    @property
    def expected(self) -> str:
        parts = [] if self.expect is None else [repr(literal(self.expect))]
        parts += [] if self.stdout is None else ["prints:"] * bool(self.call) + printed_lines(self.stdout)
        return "\n".join(parts + [f"raises {self.raises}"] * bool(self.raises))


class Suite(Value):
    file: str
    runner: Literal["unittest", "pytest", "doctest", "asserts"]
    module: str
    """What a submission stands in for."""
    names: frozenset[str] = frozenset()
    """Every word in the tests, for telling which of a student's files they are about."""
    unimported: bool
    """The tests use the submission's names without importing them."""
    prepared: str
    """Her files, compiled by the sandbox."""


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
