"""How a learner tells a step of working aloud."""

from core.maths.explaining import Outcome, shown
from core.maths.mind import Line
from core.maths.numbers import Number
from core.maths.steps import arithmetic as sums

RELATIONS = {"<": "is less than", ">": "is more than", "=": "is the same as"}


def _method(step: sums.Pair) -> str:
    """The way that a child is taught to do it, where there is more to say than the sum itself."""
    a, b = step.a, step.b
    if isinstance(step, sums.Add | sums.Subtract):
        if min(a.value, b.value, a.value - b.value * (step.sign == "−")) < 0:
            way = "up" if (b.value > 0) == (step.sign == "+") else "down"
            turn = "Taking away a minus turns into adding. " * (step.sign == "−" and b.value < 0)
            return f"{turn}I started at {a} and went {way} {str(b).lstrip('−')}."
        if a.is_fraction and b.is_fraction:
            alike = "The pieces are the same size already, so I counted them."
            return alike if a.bottom == b.bottom else "I cut them both into pieces of one size."
    elif min(a.value, b.value) > 0 and (a.is_fraction or b.is_fraction):
        if isinstance(step, sums.Divide):
            shared = f"I shared {a} into {b} equal parts and looked at one part."
            return shared if b.form == "whole" else f"I worked out how many lots of {b} it takes to make {a}."
        if a.is_fraction and b.is_fraction:
            return "I timesed the tops, and then I timesed the bottoms." * (a.form == b.form == "fraction")
        amount, part = (b, a) if a.is_fraction else (a, b)
        if amount.value % part.bottom:
            return f"I counted up {amount} lots of {part}."
        return f"I split {amount} into {part.bottom} equal parts and took {part.top} of that size."
    return ""


def method(result: Outcome) -> str:
    """Of a problem with one step, which was taken soundly."""
    step = result.lines[0].step if len(result.lines) == 1 and not result.held else None
    if isinstance(step, sums.Compare) and min(step.a.value, step.b.value) < 0:
        return "I pictured where they go on a number line."
    return _method(step) if isinstance(step, sums.Pair) else ""


def _compared(line: Line) -> str:
    step = line.step
    return f"{step.a} {RELATIONS[str(line.result)]} {step.b}" if isinstance(step, sums.Compare) else str(line)


def steps_told(result: Outcome) -> list[str]:
    spoken = {str(line): _compared(line) for line in result.lines}
    told = [spoken.get(each.text, each.text) for each in shown(result)]
    return [] if not result.lines and isinstance(result.answer, Number) else list(dict.fromkeys(told))
