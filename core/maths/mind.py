"""A learner at work: each step is taken soundly, unless a belief that they hold has something to say about it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Generic, TypeVar

from core.maths.algebra import Term, total
from core.maths.numbers import Number, number

Result = TypeVar("Result")
Taken = TypeVar("Taken", bound="Step[Any]")


class Step(Generic[Result]):
    """One thing that a student does. `str` of it is the left of that line of working."""

    joined_by = " = "

    def sound(self, mind: "Mind") -> Result:
        raise NotImplementedError

    def by_way_of(self) -> str:
        """What a good student writes before the result, if anything. No belief meets it."""
        return ""


@dataclass(frozen=True)
class Rule:
    belief: str
    steps: tuple[type, ...]
    result: Callable[[Any], Any]
    """What its holder gets at a step: None where the belief is silent, and a list where holders differ."""
    broad: bool
    """It fits almost any problem, so a more particular belief that gives the same answer is the likelier."""


def rule(belief: str, *steps: type, broad: bool = False) -> Callable[[Callable[[Taken], object]], Rule]:
    return lambda result: Rule(belief, steps, result, broad)


@dataclass(frozen=True)
class Line:
    step: Step[Any]
    result: object
    belief: str | None

    def __str__(self) -> str:
        between = "" if self.belief else self.step.by_way_of()
        return self.step.joined_by.join(filter(None, (str(self.step), between, str(self.result))))


def ways(held: Rule, step: Step[Any]) -> list[Any]:
    """Each result that a holder could get there."""
    try:
        found = held.result(step) if isinstance(step, held.steps) else None
    except ArithmeticError:  # A child who meets a division by zero does something else.
        return []
    if found is None:
        return []
    listed = found if isinstance(found, list) else [found]
    return [
        number(each) if isinstance(each, int | Fraction) else total(each) if isinstance(each, Term) else each
        for each in listed
        if each is not None
    ]


@dataclass
class Mind:
    holds: Sequence[tuple[Rule, int]] = ()
    """Each belief, and which of its ways this holder takes."""
    lines: list[Line] = field(default_factory=list)

    def take(self, step: Step[Result]) -> Result:
        for held, way in self.holds:
            if results := ways(held, step):
                result: Result = results[min(way, len(results) - 1)]
                self.lines.append(Line(step, result, held.belief))
                return result
        result = step.sound(self)
        self.lines.append(Line(step, result, None))
        return result


def as_number(it: object) -> Number:
    if not isinstance(it, Number):
        raise ArithmeticError("a number was needed")
    return it
