"""Beliefs about substituting into expressions."""

from fractions import Fraction
from math import prod

from core.maths.mind import rule
from core.maths.steps.expressions import Substitute


def _factors(step: Substitute) -> list[Fraction]:
    """What stands side by side in the term, with each power worked out."""
    values, front = dict(step.values), step.into.coefficient
    return [front] * (front != 1) + [values[letter].value ** index for letter, index in step.into.letters]


@rule("substituted-value-is-a-digit", Substitute)
def substituted_value_is_a_digit(step: Substitute) -> int | None:
    parts = _factors(step)
    if len(parts) < 2 or any(each.denominator > 1 for each in parts) or min(parts[1:]) < 0:
        return None
    return int("".join(map(str, parts)))


@rule("side-by-side-means-add", Substitute)
def side_by_side_means_add(step: Substitute) -> Fraction | None:
    parts = _factors(step)
    return sum(parts, Fraction(0)) if len(parts) > 1 else None


@rule("power-covers-whole-term", Substitute)
def power_covers_whole_term(step: Substitute) -> Fraction | None:
    if len(parts := _factors(step)) < 2 or not step.into.letters or step.into.letters[-1][1] < 2:
        return None
    letter, index = step.into.letters[-1]
    return (prod(parts[:-1], start=Fraction(1)) * dict(step.values)[letter].value) ** index


@rule("letters-swap-values", Substitute, broad=True)
def letters_swap_values(step: Substitute) -> Fraction | None:
    if len(step.values) != 2 or not step.into.letters:
        return None
    (a, first), (b, second) = step.values
    return Fraction(step.into.at({a: second.value, b: first.value}))


@rule("substituting-drops-minus", Substitute)
def substituting_drops_minus(step: Substitute) -> Fraction | None:
    values = {letter: each.value for letter, each in step.values}
    if all(values[letter] >= 0 for letter, _ in step.into.letters):
        return None
    return Fraction(step.into.at({letter: abs(each) for letter, each in values.items()}))


@rule("value-replaces-whole-term", Substitute)
def value_replaces_whole_term(step: Substitute) -> Fraction | None:
    if step.into.coefficient == 1 or not step.into.letters:
        return None
    return prod(_factors(step)[1:], start=Fraction(1))
