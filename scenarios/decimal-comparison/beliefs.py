"""How each belief sizes up a decimal, and what follows from that."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from core.catalog.numbers import decimal_text, value
from core.diagnose.arithmetic import unsure
from core.diagnose.rules import Answer

PLACES = ("tenth", "hundredth", "thousandth")


def key(belief: str, number: str) -> tuple[Any, ...]:
    """Everyone looks at the whole-number part first. The beliefs differ over what follows the point."""
    whole, _, digits = number.partition(".")
    part = Fraction(f"0.{digits}0")
    if belief == "longer-decimal-is-larger":
        return int(whole), len(digits), part
    if belief == "shorter-decimal-is-larger":
        return int(whole), part > 0, -len(digits), part
    if belief == "decimal-zeros-do-nothing":
        return int(whole), Fraction(f"0.{digits.replace('0', '')}0")
    return int(whole), part


def working_for(belief: str, numbers: Sequence[str]) -> str:
    wholes, _, tails = zip(*(number.partition(".") for number in numbers), strict=True)
    if len(set(wholes)) == len(wholes):
        return "The whole numbers are different, so I only needed those."
    short, long = min(filter(None, tails), key=len, default=""), max(tails, key=len)
    if belief == "longer-decimal-is-larger" and len(set(map(len, tails))) > 1:
        other = f".{short}" if short != long else "the other one"
        return f"After the point, .{long} goes on further than {other}, like with ordinary numbers."
    if belief == "shorter-decimal-is-larger" and len(short) != len(long):
        pieces = f"{PLACES[len(long) - 1]}s" if len(long) <= len(PLACES) else "really tiny bits"
        return f"The .{long} is cut into {pieces}, and those are littler than the pieces in .{short}."
    if belief == "shorter-decimal-is-larger" and long and not int(long):
        return f"The .{long} means it's been cut up into little bits."
    padded = next((tail for tail in tails if "0" in tail.rstrip("0")), None)
    if belief == "decimal-zeros-do-nothing" and padded:
        return f"Zero is nothing, so .{padded} is just .{padded.replace('0', '')}. Then I went along from the left."
    return "I lined up the points and went along from the left, one column at a time."


def between(belief: str, a: str, b: str) -> Answer:
    """The right answer if the belief accepts it too; otherwise the shortest decimal that it does accept."""
    low, high = sorted((key(belief, a), key(belief, b)))
    rounded = (round((value(a) + value(b)) / 2, places) for places in range(5))
    middle = decimal_text(next((n for n in rounded if (n - value(a)) * (n - value(b)) < 0), value(a)))
    wholes = sorted({number.partition(".")[0] for number in (a, b)})
    nearby = (f"{whole}.{n:0{size}}" for size in (1, 2, 3) for whole in wholes for n in range(1, 10**size))
    found = middle if low < key(belief, middle) < high else next((n for n in nearby if low < key(belief, n) < high), "")
    if not found:
        why = "They're the same number." if low == high else "One comes straight after the other."
        return Answer(claim="None", says="There isn't one in between.", working=why)
    return Answer(claim=found, says=f"{found} is in between.", working=working_for(belief, (a, found, b)))


def halfway(belief: str, a: str, b: str) -> Answer:
    """The true midpoint, for a belief that agrees it lies between them at all."""
    low, high = sorted((key(belief, a), key(belief, b)))
    middle = decimal_text((value(a) + value(b)) / 2)
    if not low < key(belief, middle) < high:
        return Answer(claim="None", says="I can't find one that's halfway.", working="None of the ones I tried fit.")
    return Answer(claim=middle, says=f"{middle} is halfway.", working="It's the same distance from each of them.")


def digit_worth(belief: str, digit: str, number: str) -> Answer:
    tail = number.partition(".")[2]
    skips = belief == "decimal-zeros-do-nothing" and "0" in tail[: tail.index(digit)]
    place = PLACES[(tail.replace("0", "") if skips else tail).index(digit)]
    claim = f"{digit} {place}{'s' * (digit != '1')}"
    working = "I counted the columns after the point" + (", skipping zeros because they're nothing." if skips else ".")
    return Answer(claim=claim, says=f"It's {claim}.", working=working)


def neighbour(belief: str, number: str, way: int) -> Answer:
    """A step of the last column if the belief agrees that it goes that way; otherwise a bigger step."""
    places = len(number.partition(".")[2])
    steps = [value(number) + way * step for step in (Fraction(1, 10**places), Fraction(1), value(number))]
    for found in (decimal_text(step) for step in steps if step >= 0):
        if key(belief, found) != key(belief, number) and (key(belief, found) > key(belief, number)) == (way > 0):
            return Answer(claim=found, says=f"{found} is.", working=working_for(belief, (number, found)))
    return unsure("I can't think of one.")


def counted_on(belief: str, number: str) -> Answer:
    found, working = decimal_text(value(number) + Fraction(1, 10)), "I added one more tenth."
    if belief == "longer-decimal-is-larger" and number.endswith(".9"):
        found, working = f"{number[:-1]}10", "After nine comes ten."
    return Answer(claim=found, says=f"It's {found}.", working=working)
