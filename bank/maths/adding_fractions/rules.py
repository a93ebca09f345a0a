"""Beliefs about adding and subtracting fractions."""

from core.maths.mind import rule
from core.maths.numbers import Number, fraction
from core.maths.steps.arithmetic import Add, Pair, Subtract


def _plain_fractions(step: Pair) -> bool:
    return step.a.form == step.b.form == "fraction"


def _combined(step: Pair, a: int, b: int) -> int:
    return a + b if isinstance(step, Add) else a - b


@rule("add-tops-and-bottoms", Add, Subtract)
def add_tops_and_bottoms(step: Pair) -> Number | None:
    if not _plain_fractions(step):
        return None
    return fraction(_combined(step, step.a.top, step.b.top), _combined(step, step.a.bottom, step.b.bottom))
