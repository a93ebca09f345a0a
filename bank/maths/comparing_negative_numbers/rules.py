"""Beliefs about the order of negative numbers, and about absolute value."""

from core.maths.mind import rule
from core.maths.numbers import Number, like, negated
from core.maths.steps.arithmetic import Absolute, Add, Compare, Pair, Subtract, comparison


def _by_sizes(step: Pair) -> Number:
    """The sum is done on the sizes, and a minus at the front stays there."""
    size = abs(step.a.value) + abs(step.b.value) * (1 if isinstance(step, Add) else -1)
    return like(-abs(size) if step.a.value < 0 else size, step.a, step.b)


@rule("negative-size-is-value", Compare, Add, Subtract)
def negative_size_is_value(step: Compare | Pair) -> list[str] | Number | None:
    """Some still put every negative number below zero, and some go by size alone."""
    a, b = step.a.value, step.b.value
    if min(a, b) >= 0:
        return None
    if isinstance(step, Pair):
        return _by_sizes(step)
    by_size = comparison(abs(a), abs(b))
    return [by_size if max(a, b) < 0 else comparison(a, b), by_size]


@rule("zero-is-the-smallest-number", Compare)
def zero_is_the_smallest_number(step: Compare) -> str | None:
    a, b = step.a.value, step.b.value
    return None if a and b else comparison(abs(a), abs(b))


@rule("negative-decimal-part-counts-up", Compare)
def negative_decimal_part_counts_up(step: Compare) -> str | None:
    a, b = step.a, step.b
    alike = max(a.value, b.value) < 0 and a.whole == b.whole and "fraction" not in (a.form, b.form)
    return comparison(-a.value, -b.value) if alike else None


@rule("absolute-value-flips-the-sign", Absolute)
def absolute_value_flips_the_sign(step: Absolute) -> Number:
    return negated(step.of)


@rule("absolute-bars-do-nothing", Absolute)
def absolute_bars_do_nothing(step: Absolute) -> Number:
    return step.of
