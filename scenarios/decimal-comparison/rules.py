"""Four ways to rank decimals, all of which work when they are equally long and have no zeros after the point."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from random import Random
from typing import Any

from core.catalog.numbers import value
from core.diagnose.arithmetic import Arithmetic, bigger, unsure
from core.diagnose.rules import Answer, Posed, Probe, Question

from .beliefs import between, counted_on, digit_worth, halfway, key, neighbour, working_for

DECIMAL = r"(?<![\d./_-])(\d+(?:\.\d{1,3})?)(?![\d/_]|\.\d)"
BETWEEN = (
    r"(?:number|decimal|something|anything|what(?:'s| is| comes| goes| lies))"
    rf"\D*between {DECIMAL} and {DECIMAL}\W*$"
)
NEIGHBOUR = (
    r"\b(?:give|name|tell|think of|find|write|say)\b[a-z ]* (?:number|decimal) (?:that(?:'s| is) )?(?:just |a bit )?"
    rf"(bigger|larger|greater|more|smaller|less|lower) than {DECIMAL}\W*$"
)
COUNTING = (
    r"\bcomes? (?:next|(?:straight |just |right )?after)\b|\bnext (?:number|decimal)|what(?:'s| is) next|keep counting"
)
WORDINGS = {
    "between": "Name a number between {} and {}.",
    "halfway": "What is halfway between {} and {}?",
    "worth": "What is the {} in {} worth?",
    "above": "Name a number bigger than {}.",
    "below": "Name a number smaller than {}.",
    "next": "Counting in tenths, what comes after {}?",
}
# Each story, whether it asks for the bigger or the smaller, and a whole-number part that suits it.
STORIES = (
    ("Two long jumps measure {a} m and {b} m. Which is further?", "bigger", 3),
    ("Two parcels weigh {a} kg and {b} kg. Which is heavier?", "bigger", 2),
    ("Two runners finish in {a} seconds and {b} seconds. Which time is quicker?", "smaller", 14),
    ("Two bottles hold {a} litres and {b} litres. Which holds more?", "bigger", 1),
    ("Two paths are {a} km and {b} km long. Which is the shorter walk?", "smaller", 5),
    ("Two gymnasts score {a} and {b}. Which score is higher?", "bigger", 8),
)


def _about_a_zero(question: Question) -> Probe | None:
    """Asking what a zero does to one decimal is asking how it compares with and without it."""
    if found := question.find(
        r"\b(?:add|put|stick|writ)\w* (?:an?|another|an extra) 0 (?:to|on|onto|at) the end of (\d+\.\d+)"
    ):
        return Probe(kind="same", values=(found[0], f"{found[0]}0"))
    found = question.find(r"\b(?:what|does|is|why|do)\b\D*\bthe 0 (?:\w+ ){0,2}in (\d+\.\d+)")
    whole, _, tail = found[0].partition(".") if found else ("", "", "")
    if (
        found
        and tail.count("0") == 1 < len(tail)
        and question.has(r"\bdo\b|matter|chang|difference|\bfor\b|important|need|job|there")
    ):
        return Probe(kind="same", values=(found[0], f"{whole}.{tail.replace('0', '')}"))
    return None


def _pairs(random: Random, whole: int) -> list[tuple[str, str]]:
    """One where the shorter is bigger, one where the longer is, and one that turns on a zero."""
    low, high, last = random.randint(1, 4), random.randint(6, 8), random.randint(1, 9)
    return [
        (f"{whole}.{high}", f"{whole}.{low}{last}"),
        (f"{whole}.{low}", f"{whole}.{high}{last}"),
        (f"{whole}.{low}", f"{whole}.0{high}"),
    ]


class Comparing(Arithmetic):
    def ranks(self, belief: str, numbers: Sequence[str]) -> tuple[list[Any], str]:
        if any("/" in number or number.startswith("-") for number in numbers):
            return super().ranks(belief, numbers)
        return [key(belief, number) for number in numbers], working_for(belief, numbers)

    def distances(self, belief: str, target: str, numbers: Sequence[str]) -> tuple[list[Any], str]:
        (mark, *keys), why = self.ranks(belief, [target, *numbers])
        if min(keys) < mark < max(keys):
            return super().distances(belief, target, numbers)
        # With all of them on one side of the target, the belief's own order says which is nearer.
        levels = sorted(set(keys), reverse=max(keys) <= mark)
        return [levels.index(each) for each in keys], why

    def fact(self, belief: str, probe: Probe) -> Answer:
        whole, _, tail = probe.values[0].partition(".")
        if belief != "decimal-zeros-do-nothing" or probe.kind == "aloud" or "0" not in tail.rstrip("0"):
            return super().fact(belief, probe)
        short = f"{whole}.{tail.replace('0', '')}"
        answer = super().fact(belief, Probe(kind=probe.kind, values=(short, *probe.values[1:])))
        return answer.model_copy(update={"working": f"Zero is nothing, so it's just {short}. {answer.working}"})

    def read(self, question: Question) -> Probe | None:
        if (pair := question.find(BETWEEN)) and not question.has(
            r"how many|differen|sign|symbol|[<>]|gap|distance|half|1/2|middle|whole"
        ):
            return Probe(kind="between", values=pair)
        if pair := question.find(rf"(?:1/2 ?way|halfway|midway|the middle) (?:between|of) {DECIMAL} and {DECIMAL}\W*$"):
            return Probe(kind="halfway", values=pair)
        if found := question.find(NEIGHBOUR):
            return Probe(kind="below" if re.match("small|less|low", found[0]) else "above", values=found[1:])
        counting = re.search(COUNTING, question.text)
        if counting and (last := question.numbers[-1:]) and re.fullmatch(r"\d+\.\d", last[0]):
            steps = {value(b) - value(a) for a, b in pairwise(question.numbers)}
            return Probe(kind="next", values=(last[0],)) if steps <= {Fraction(1, 10)} else None
        worth = question.find(r"\bthe (?:digit )?([1-9]) (?:\w+,? ){0,2}in (?:the number )?(\d+\.\d{1,3})(?!\d)")
        if turned := question.find(r"^\D*\bin (\d+\.\d{1,3}),? \D*\bthe (?:digit )?([1-9])\b(?!\.\d)"):
            worth = turned[::-1]
        if worth and question.has(r"value|worth|mean|represent|stand for|place|column"):
            once = worth[1].count(worth[0]) == 1 and worth[0] in worth[1].partition(".")[2]
            return Probe(kind="worth", values=worth) if once else None
        return _about_a_zero(question) or super().read(question)

    def wording(self, probe: Probe) -> str:
        return WORDINGS[probe.kind].format(*probe.values) if probe.kind in WORDINGS else super().wording(probe)

    def answer(self, belief: str, probe: Probe) -> Answer:
        if probe.kind not in WORDINGS:
            return super().answer(belief, probe)
        # A follow-up can swap in any number at all.
        if self.read(Question(self.wording(probe), probe, probe)) != probe:
            return unsure("I don't know how to do it with those numbers.")
        if probe.kind == "halfway":
            return halfway(belief, *probe.values)
        if probe.kind == "next":
            return counted_on(belief, *probe.values)
        if probe.kind in ("above", "below"):
            return neighbour(belief, probe.values[0], 1 if probe.kind == "above" else -1)
        return (between if probe.kind == "between" else digit_worth)(belief, *probe.values)

    def opening(self, random: Random) -> Probe:
        whole = random.randint(0, 6)
        return bigger(*(f"{whole}.{tenths}{random.randint(1, 9)}" for tenths in random.sample(range(1, 10), 2)))

    def probes(self, random: Random) -> Iterator[Probe]:
        pairs = _pairs(random, random.randint(0, 4))
        yield from (bigger(*random.sample(pair, 2)) for pair in pairs)
        yield Probe(kind="order", values=tuple(random.sample((pairs[1][1], *pairs[2]), 3)))

    def transfer(self, random: Random) -> Iterator[Posed]:
        for number, (story, kind, whole) in enumerate(random.sample(STORIES, len(STORIES))):
            a, b = random.sample(_pairs(random, whole)[number % 3], 2)
            probe = Probe(kind=kind, values=(a, b))
            yield Posed(text=story.format(a=a, b=b), probe=probe, choices=(a, b, "They are equal"))


RULES = Comparing()
