"""What a learner draws for a step of working, in words. It shows the result that they got, right or wrong."""

import math

from core.maths.mind import Line
from core.maths.numbers import Number
from core.maths.steps import arithmetic as sums
from core.maths.steps import equations
from core.maths.steps import expressions as letters

MOST_PIECES = 100
PICTURES: dict[type, str] = {
    sums.Add: "I draw {a}, and next to it {b}. Put together, I draw {result}.",
    sums.Subtract: "I draw {a}, and cross out {step.b}. What's left is {result}.",
    sums.Multiply: "I draw {a}, and then what {step.b} times that looks like: {result}.",
    sums.Of: "I draw {b}, and ring {step.a} of it. The ringed part is {result}.",
    sums.Divide: "I draw {a}, and split it up by {step.b}. That gives {result}.",
    sums.Compare: "I draw a number line, with {step.a} {side} {step.b}.",
    sums.Round: "I draw a number line with a dot at {step.of}, and an arrow from the dot to {answer}.",
    letters.Expand: "I draw a box for each part of {step}, and the boxes hold {answer}.",
    letters.ExpandPair: "I draw a grid for {step}, and the boxes hold {answer}.",
    equations.Move: "I draw a balance for the equation. After I change it, it shows {answer}.",
    equations.Isolate: "I draw a balance for {step}. At the end it shows {answer}.",
}
ON_A_LINE = "I draw a number line, start at {step.a}, and jump {direction} to {answer}."
SIDES = {"<": "to the left of", ">": "to the right of", "=": "on the same spot as"}


def _sketch(it: object) -> str:
    if not isinstance(it, Number) or it.value <= 0 or max(it.top, it.bottom) > MOST_PIECES:
        return f"a bar marked {it}"
    if it.form == "fraction":
        return f"{'a bar' if it.top <= it.bottom else 'bars'} cut into {it.bottom} with {it.top} shaded"
    return f"{it} dot{'s' * (it.value > 1)}" if it.form == "whole" else f"a bar marked {it}"


def _in_pieces(step: sums.Pair, result: object) -> str | None:
    """The bar models that are taught for fractions."""
    a, b = step.a, step.b
    if min(a.value, b.value) <= 0 or not (a.is_fraction or b.is_fraction):
        return None
    if isinstance(step, sums.Divide):
        if b.form == "whole":
            return f"I draw a bar for {a} and cut it into {b} equal parts. One of them is {result}."
        return f"I draw a bar for {a} and mark off lengths of {b} along it. I count {result} of them."
    if isinstance(step, sums.Multiply):
        amount, part = (a, b) if b.is_fraction and not (isinstance(step, sums.Of) and a.is_fraction) else (b, a)
        cut = f"I draw a bar for {amount} and cut it into {part.bottom} equal parts."
        return f"{cut} Then I shade {part.value * part.bottom} of that size, which is {result}."
    if a.form == b.form == "fraction" and max(a.value, b.value) < 1:
        pieces = math.lcm(a.bottom, b.bottom)
        then = "more" if step.sign == "+" else "of those crossed out"
        shaded = f"{a.value * pieces} shaded, and then {b.value * pieces} {then}"
        fits = step.sign == "+" or a.value >= b.value
        return f"I draw bars cut into {pieces} equal pieces, with {shaded}. That's {result}." if fits else None
    return None


def picture(line: Line) -> str | None:
    step, result = line.step, line.result
    if isinstance(step, sums.Pair) and not line.belief and (bars := _in_pieces(step, result)):
        return bars
    a, b = getattr(step, "a", None), getattr(step, "b", None)
    template, direction = next((PICTURES[each] for each in type(step).__mro__ if each in PICTURES), None), ""
    values = [each.value for each in (a, b, result) if isinstance(each, Number)]
    if isinstance(step, sums.Add | sums.Subtract) and len(values) == 3 and min(values) < 0:
        template, direction = ON_A_LINE, "right" if values[2] > values[0] else "left"
    drawn = {"a": _sketch(a), "b": _sketch(b), "result": _sketch(result), "side": SIDES.get(str(result), "")}
    return template and template.format(step=step, answer=result, direction=direction, **drawn)
