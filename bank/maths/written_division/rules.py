"""Beliefs about written division."""

from fractions import Fraction

from core.maths.mind import rule
from core.maths.steps.arithmetic import Divide


def _by_a_whole(step: Divide) -> bool:
    return step.a.form in ("whole", "decimal") and step.b.form == "whole" and step.a.value > 0 and step.b.value > 1


def _whole(step: Divide) -> bool:
    return _by_a_whole(step) and step.a.form == "whole" and step.a.value >= step.b.value


@rule("quotient-zero-is-skipped", Divide)
def quotient_zero_is_skipped(step: Divide) -> Fraction | None:
    if not _by_a_whole(step) or step.a.digits % step.b.whole:
        return None
    digits = str(step.a.digits // step.b.whole).zfill(step.a.places + 1)
    point = len(digits) - step.a.places
    return Fraction(f"0{digits[:point].replace('0', '')}.{digits[point:].replace('0', '')}0")


@rule("remainder-is-not-carried", Divide)
def remainder_is_not_carried(step: Divide) -> Fraction | None:
    digits, by = str(step.a.digits), step.b.whole
    if not (_by_a_whole(step) and by < 10):
        return None
    start = 1 if int(digits[0]) >= by else 2
    if len(digits) <= start:
        return None
    return Fraction(int("".join(str(int(each) // by) for each in (digits[:start], *digits[start:]))), 10**step.a.places)


@rule("remainder-after-the-point", Divide)
def remainder_after_the_point(step: Divide) -> Fraction | None:
    if not _by_a_whole(step) or step.a.digits < step.b.whole or str(step.b).rstrip("0") == "1":
        return None
    groups, left = divmod(step.a.digits, step.b.whole)
    return Fraction(f"{groups}.{left}") / Fraction(10) ** step.a.places


@rule("remainder-is-thrown-away", Divide)
def remainder_is_thrown_away(step: Divide) -> Fraction | None:
    if not _by_a_whole(step) or step.a.digits < step.b.whole:
        return None
    return Fraction(step.a.digits // step.b.whole, 10**step.a.places)


@rule("divisor-is-split-into-places", Divide)
def divisor_is_split_into_places(step: Divide) -> Fraction | int | None:
    a, (tens, ones) = step.a.whole, divmod(step.b.whole, 10)
    if not (_whole(step) and 0 < tens < 10 and ones):
        return None
    if a < 100 and a % 10 and not (a // 10 % tens or a % 10 % ones):
        return a // 10 // tens * 10 + a % 10 // ones
    return None if a % tens or a % ones else Fraction(a, 10 * tens) + a // ones


@rule("cancelled-zeros-are-put-back", Divide)
def cancelled_zeros_are_put_back(step: Divide) -> list[Fraction] | None:
    if not _whole(step) or step.a.whole % 10 or step.b.whole % 10:
        return None
    back = step.b.whole // int(str(step.b).rstrip("0"))
    return [step.a.value / step.b.value * each for each in (back, back * back)]
