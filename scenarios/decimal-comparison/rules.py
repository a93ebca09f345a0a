"""Four ways to rank decimals, all of which work when they are equally long and have no zeros after the point."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import Any

from core.catalog.numbers import decimal_text, value
from core.diagnose.arithmetic import Arithmetic, bigger, unsure
from core.diagnose.rules import Answer, Posed, Probe, Question

PLACES = ("tenth", "hundredth", "thousandth")
DECIMAL = r"(?<![\d./_-])(\d+(?:\.\d{1,3})?)(?![\d/_]|\.\d)"
BETWEEN = (
    r"(?:number|decimal|something|anything|what(?:'s| is| comes| goes| lies))"
    rf"\D*between {DECIMAL} and {DECIMAL}\W*$"
)
# Each story, whether it asks for the bigger or the smaller, and a whole-number part that suits it.
STORIES = (
    ("Two long jumps measure {a} m and {b} m. Which is further?", "bigger", 3),
    ("Two parcels weigh {a} kg and {b} kg. Which is heavier?", "bigger", 2),
    ("Two runners finish in {a} seconds and {b} seconds. Which time is quicker?", "smaller", 14),
    ("Two bottles hold {a} litres and {b} litres. Which holds more?", "bigger", 1),
    ("Two paths are {a} km and {b} km long. Which is the shorter walk?", "smaller", 5),
    ("Two gymnasts score {a} and {b}. Which score is higher?", "bigger", 8),
)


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


def _working(belief: str, numbers: Sequence[str]) -> str:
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


def _between(belief: str, a: str, b: str) -> Answer:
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
    return Answer(claim=found, says=f"{found} is in between.", working=_working(belief, (a, found, b)))


def _worth(belief: str, digit: str, number: str) -> Answer:
    tail = number.partition(".")[2]
    skips = belief == "decimal-zeros-do-nothing" and "0" in tail[: tail.index(digit)]
    place = PLACES[(tail.replace("0", "") if skips else tail).index(digit)]
    claim = f"{digit} {place}{'s' * (digit != '1')}"
    working = "I counted the columns after the point" + (", skipping zeros because they're nothing." if skips else ".")
    return Answer(claim=claim, says=f"It's {claim}.", working=working)


def _about_a_zero(question: Question) -> Probe | None:
    """Asking what a zero does to one decimal is asking how it compares with and without it."""
    if found := question.find(
        r"\b(?:add|put|stick|writ)\w* (?:an?|another|an extra) 0 (?:to|on|onto|at) the end of (\d+\.\d+)"
    ):
        return Probe(kind="same", values=(found[0], f"{found[0]}0"))
    found = question.find(r"\b(?:what|does)\b\D*\bthe 0 (?:\w+ ){0,2}in (\d+\.\d+)")
    whole, _, tail = found[0].partition(".") if found else ("", "", "")
    if found and tail.count("0") == 1 < len(tail) and question.has(r"\bdo\b|matter|chang|difference|\bfor\b"):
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
        return [key(belief, number) for number in numbers], _working(belief, numbers)

    def distances(self, belief: str, target: str, numbers: Sequence[str]) -> tuple[list[Any], str]:
        (mark, *keys), why = self.ranks(belief, [target, *numbers])
        if min(keys) < mark < max(keys):
            return super().distances(belief, target, numbers)
        # With all of them on one side of the target, the belief's own order says which is nearer.
        levels = sorted(set(keys), reverse=max(keys) <= mark)
        return [levels.index(each) for each in keys], why

    def read(self, question: Question) -> Probe | None:
        if (pair := question.find(BETWEEN)) and not question.has(
            r"how many|differen|sign|symbol|[<>]|gap|distance|half|1/2|middle|whole"
        ):
            return Probe(kind="between", values=pair)
        worth = question.find(r"\bthe (?:digit )?([1-9]) (?:\w+ ){0,2}in (?:the number )?(\d+\.\d{1,3})(?!\d)")
        if worth and question.has(r"value|worth|mean|represent|stand for|place|column"):
            once = worth[1].count(worth[0]) == 1 and worth[0] in worth[1].partition(".")[2]
            return Probe(kind="worth", values=worth) if once else None
        return _about_a_zero(question) or super().read(question)

    def wording(self, probe: Probe) -> str:
        if probe.kind == "between":
            return "Name a number between {} and {}.".format(*probe.values)
        if probe.kind == "worth":
            return "What is the {} in {} worth?".format(*probe.values)
        return super().wording(probe)

    def answer(self, belief: str, probe: Probe) -> Answer:
        if probe.kind not in ("between", "worth"):
            return super().answer(belief, probe)
        # A follow-up can swap in any number at all.
        if self.read(Question(self.wording(probe), probe, probe)) != probe:
            return unsure("I don't know how to do it with those numbers.")
        return (_between if probe.kind == "between" else _worth)(belief, *probe.values)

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
