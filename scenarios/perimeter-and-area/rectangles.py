"""Rectangles, and the answers about them that come straight from the formulas."""

import math
from fractions import Fraction
from typing import NamedTuple

from core.catalog.numbers import decimal_text as shown
from core.diagnose.rules import Answer


class Rectangle(NamedTuple):
    a: Fraction
    b: Fraction

    @property
    def area(self) -> Fraction:
        return self.a * self.b

    @property
    def perimeter(self) -> Fraction:
        return 2 * (self.a + self.b)

    def __str__(self) -> str:
        return f"{shown(self.a)} by {shown(self.b)}"


def number(result: Fraction, working: str) -> Answer:
    return Answer(claim=shown(result), says=f"It's {shown(result)}.", working=working)


def statement(says: str, working: str) -> Answer:
    return Answer(claim=says.rstrip("."), says=says, working=working)


def difference(before: Fraction, after: Fraction) -> Answer:
    gap = shown(abs(before - after))
    says = f"The difference is {gap}. It's {shown(before)} for the first and {shown(after)} for the second."
    return Answer(claim=gap, says=says, working="I worked them both out and took one from the other.")


def _examples(measure: str, amount: Fraction) -> list[Rectangle]:
    """From the thinnest to the most nearly square, with whole sides if there are enough of those."""
    if measure == "perimeter":
        whole = sorted({Fraction(1), Fraction(2), Fraction(amount // 4)})
        widths = whole if amount >= 8 else [amount / 8, amount / 4]
        return [Rectangle(width, amount / 2 - width) for width in widths]
    widths = [Fraction(each) for each in range(1, math.isqrt(int(amount)) + 1) if not amount % each]
    widths = sorted({*widths[:2], widths[-1]}) if len(widths) > 1 else [Fraction(1, 4), Fraction(1)]
    return [Rectangle(width, amount / width) for width in widths]


def from_one_measure(kind: str, amount: Fraction, *, fence: bool) -> Answer:
    """Only an area or a perimeter is given. `fence` is the belief that either one fixes the other."""
    root = Fraction(round(math.sqrt(amount) * 100), 100)
    side = f"{'about ' * (root**2 != amount)}{shown(root)}"
    if kind == "square-from-perimeter":
        return number(amount / 4, f"The four sides are equal, so I did {shown(amount)} ÷ 4.")
    if kind == "square-from-area":
        return statement(f"Each side is {side}.", f"I looked for a number that times itself makes {shown(amount)}.")
    if kind == "snug" and fence:
        return statement("They all have the same perimeter.", "The same amount inside needs the same fence.")
    if kind == "snug":
        return statement(f"A square, with sides of {side}.", "The thinner you make it, the more edge shows.")
    measure = kind.removeprefix("make-")
    how = f"times to make {shown(amount)}" if measure == "area" else f"add up to {shown(amount / 2)}, which is half"
    listed = ", or ".join(map(str, _examples(measure, amount)))
    return statement(f"You could have {listed}.", f"I looked for two numbers that {how}.")
