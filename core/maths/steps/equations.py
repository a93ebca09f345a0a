"""Steps in solving an equation or an inequality."""

from dataclasses import dataclass

from core.maths.algebra import Sum, Term, exact_root, term, total
from core.maths.answers import FLIPPED, Equation, Quantity, Solution
from core.maths.mind import Mind, Step
from core.maths.numbers import Number, Unread, like


@dataclass(frozen=True)
class ClearFraction(Step[Equation]):
    """`top / bottom = other`. The top may be a row of terms, and the bottom may hold the letter."""

    top: Sum
    bottom: Sum
    sign: str
    other: Sum
    joined_by = ", so "

    def sound(self, mind: Mind) -> Equation:
        negative = not self.bottom.unknowns and self.bottom.coefficient(0) < 0
        return Equation(self.top, FLIPPED[self.sign] if negative else self.sign, self.other * self.bottom)

    def __str__(self) -> str:
        return f"({self.top})/({self.bottom}) {self.sign} {self.other}"


@dataclass(frozen=True)
class Move(Step[Equation]):
    """Taking a term off one side: a letter's term off the right, or a number off the left."""

    equation: Equation
    term: Term
    joined_by = ", so "

    def sound(self, mind: Mind) -> Equation:
        left, right = (total(side, -self.term).collected for side in (self.equation.left, self.equation.right))
        return Equation(left, self.equation.sign, right)

    def __str__(self) -> str:
        return str(self.equation)


@dataclass(frozen=True)
class Isolate(Step[Solution]):
    """From `coefficient × letter = value`. For `x/3` the coefficient is 1/3."""

    coefficient: Number
    letter: str
    sign: str
    value: Number
    joined_by = ", so "

    def giving(self, value: Number, sign: str | None = None) -> Solution:
        """With the sign that a good student would have, unless another is given."""
        return Solution(
            self.letter, sign or (FLIPPED[self.sign] if self.coefficient.value < 0 else self.sign), (value,)
        )

    def sound(self, mind: Mind) -> Solution:
        return self.giving(like(self.value.value / self.coefficient.value, self.value))

    def __str__(self) -> str:
        return f"{term(self.coefficient.value, {self.letter: 1})} {self.sign} {self.value}"


@dataclass(frozen=True)
class TurnRound(Step[Equation]):
    """The letter is only on the right, so the sides are swapped."""

    equation: Equation
    joined_by = ", so "

    def sound(self, mind: Mind) -> Equation:
        return Equation(self.equation.right, FLIPPED[self.equation.sign], self.equation.left)

    def __str__(self) -> str:
        return str(self.equation)


@dataclass(frozen=True)
class Zeros(Step[Solution]):
    """`of` is a quadratic that equals 0."""

    of: Sum
    right: Sum | None = None
    """The right side as it was given, before everything was brought to the left."""
    joined_by = ", so "

    def sound(self, mind: Mind) -> Solution:
        if not self.of.quadratic:
            raise Unread("Only linear and quadratic equations in one letter are covered.")
        letter, a, b, c = self.of.quadratic
        if (root := exact_root(b * b - 4 * a * c)) is None:
            raise Unread("That quadratic has no solution that is a whole number or a fraction.")
        zeros: list[Quantity] = [like(each) for each in sorted({(-b - root) / (2 * a), (-b + root) / (2 * a)})]
        return Solution(letter, "=", tuple(zeros))

    def __str__(self) -> str:
        return f"{self.of} = 0"
