"""Four ways to add and subtract fractions, all of which work when only one of the numbers has a fraction in it."""

import math
import re
from collections.abc import Iterator
from fractions import Fraction
from random import Random
from typing import NamedTuple

from core.catalog.numbers import value
from core.diagnose.arithmetic import Arithmetic, Worked, bigger, unsure
from core.diagnose.reading.follow_ups import work
from core.diagnose.rules import Answer, Posed, Probe, Question

# Neither bottom divides the other, so that all four ways give different answers.
UNLIKE = (("1/2", "1/3"), ("1/3", "1/4"), ("1/2", "1/5"), ("2/5", "1/4"), ("1/4", "2/3"), ("1/3", "2/5"))
# These total a short decimal, since students may type it as one.
MEASURED = (
    ("1/2", "1/4"),
    ("1/2", "1/5"),
    ("2/5", "1/2"),
    ("1/4", "1/5"),
    ("2/5", "1/4"),
    ("1/2", "3/10"),
    ("3/5", "1/10"),
)
STORIES = (
    "You walk {a} km to a shop, then {b} km more to a park. How many km do you walk in all?",
    "A jug holds {a} of a litre of juice. You pour in {b} of a litre of water. How many litres are in it now?",
    "A seedling grows {a} cm one day and {b} cm the next. How many cm does it grow in the two days?",
    "A bag holds {a} kg of nuts and {b} kg of raisins. How many kg is that together?",
    "You paint {a} of a fence before lunch and another {b} of the fence after. What fraction is painted?",
    "You read for {a} of an hour, then draw for {b} of an hour. What fraction of an hour is that in all?",
)


class Mixed(NamedTuple):
    whole: int
    top: int
    bottom: int


def parts(number: str) -> Mixed:
    whole, _, fraction = number.rpartition("_")
    top, bottom = fraction.split("/")
    return Mixed(int(whole or 0), int(top), int(bottom))


def common_bottom(a: str, b: str) -> int:
    return math.lcm(parts(a).bottom, parts(b).bottom)


def _bottom(belief: str, first: int, sign: str, second: int) -> tuple[int, str]:
    """The denominator that a wrong belief ends with, and how it got there."""
    if belief == "add-tops-and-bottoms" and sign == "+":
        return first + second, f"Underneath, {first} + {second} is {first + second}."
    if belief == "add-tops-and-bottoms" and first != second:
        low, high = sorted((first, second))
        return high - low, f"Underneath, {high} − {low} is {high - low}."
    if belief == "add-tops-and-bottoms":
        return first, f"Underneath it would be 0, and you can't have that, so I left it as {first}."
    if belief == "keep-the-bigger-denominator":
        return max(first, second), f"It can only have one number underneath, so I went with the {max(first, second)}."
    common = math.lcm(first, second)
    return common, f"{first} and {second} both go into {common}, so I wrote {common} underneath."


def _in_equal_pieces(a: str, sign: str, b: str, result: str) -> str:
    common = common_bottom(a, b)
    first, second = (f"{value(number) * common}/{common}" for number in (a, b))
    if parts(a).bottom == parts(b).bottom:
        return f"The pieces are the same size already, so I just counted them. That's {result}."
    return f"I cut them into pieces of one size: {first} {'+' if sign == '+' else '−'} {second}. That's {result}."


class Adding(Arithmetic):
    topic = "+"

    def calculate(self, belief: str, a: str, sign: str, b: str) -> Worked:
        right = super().calculate(belief, a, sign, b)
        if sign not in ("+", "-") or "/" not in a or "/" not in b:
            return right
        first, second = parts(a), parts(b)
        like = first.bottom == second.bottom
        if belief == "add-same-size-pieces" or (like and belief != "add-tops-and-bottoms"):
            return right._replace(working=_in_equal_pieces(a, sign, b, right.text))
        if sign == "+":
            whole, top = first.whole + second.whole, first.top + second.top
            tops = f"On top, {first.top} + {second.top} is {top}."
        else:
            # Children who work on the parts separately take the smaller from the larger, whichever comes first.
            low, high = sorted((first.top, second.top))
            whole, top = abs(first.whole - second.whole), high - low
            tops = f"On top, {high} − {low} is {top}."
        bottom, bottoms = _bottom(belief, first.bottom, sign, second.bottom)
        result = whole + Fraction(top, bottom)
        text = f"{whole} {top}/{bottom}".removeprefix("0 ") if top else str(whole)
        # A right answer is spelled as everyone else spells it, or the spelling alone would give the belief away.
        text = right.text if result == right.value else text
        wholes = f"The wholes come to {whole}. " if first.whole or second.whole else ""
        return Worked(result, text, f"{wholes}{tops} {bottoms} That's {text}.")

    def fact(self, belief: str, probe: Probe) -> Answer:
        right = super().fact(belief, probe)
        if (belief, probe.kind, right.mode) != ("common-denominator-same-tops", "renamed", "answer"):
            return right
        if not re.fullmatch(r"\d+/\d+", probe.values[0]):
            return right
        claim = f"{parts(probe.values[0]).top}/{probe.values[1]}"
        return Answer(claim=claim, says=f"It's {claim}.", working="I rubbed out the bottom and wrote the new one.")

    def read(self, question: Question) -> Probe | None:
        pair = [number for number in question.numbers if re.fullmatch(r"\d+/\d+", number)]
        asks = r"\b(?:what|which|find|give|name)\b(?: \w+|'s){0,4} (?:common denominator|lcd)\b"
        if len(pair) == len(question.numbers) == 2 and question.has(asks) and not question.has(r"\bwhy\b"):
            return Probe(kind="common", values=tuple(pair))
        return super().read(question)

    def wording(self, probe: Probe) -> str:
        if probe.kind == "common":
            return f"What is a common denominator for {' and '.join(probe.values)}?"
        return super().wording(probe)

    def answer(self, belief: str, probe: Probe) -> Answer:
        if probe.kind != "common":
            return super().answer(belief, probe)
        if not all("/" in number for number in probe.values):
            return unsure("I need two fractions for that.")
        # All four can find one when told to. They differ in whether they use it, and how.
        common = common_bottom(*probe.values)
        return Answer(
            claim=str(common),
            says=f"Both bottoms go into {common}.",
            working="I counted up in each bottom number until they met.",
        )

    def opening(self, random: Random) -> Probe:
        fraction = random.choice(("1/2", "1/3", "2/3", "1/4", "3/4", "2/5"))
        return work(f"{random.randint(1, 4)}_{fraction} + {random.randint(2, 5)}")

    def probes(self, random: Random) -> Iterator[Probe]:
        a, b = random.choice(UNLIKE)
        bottom = random.choice((5, 7, 9))
        yield work(f"{a} + {b}")
        yield work(f"1/2 + 1/{random.choice((4, 6, 8))}")
        yield work(f"{random.randint(1, 2)}/{bottom} + 2/{bottom}")
        yield bigger(f"1/2 + 1/{bottom}", "1/2")

    def transfer(self, random: Random) -> Iterator[Posed]:
        for story, (a, b) in zip(STORIES, random.sample(MEASURED, len(STORIES)), strict=True):
            yield Posed(text=story.format(a=a, b=b), probe=work(f"{a} + {b}"))


RULES = Adding()
