"""Four ways to multiply, all of which work on whole numbers."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from core.catalog.numbers import value
from core.diagnose.arithmetic import Arithmetic, Worked, bigger, spelled
from core.diagnose.reading.follow_ups import work
from core.diagnose.rules import Posed, Probe, written

PROPER = ("1/2", "1/3", "2/3", "3/4", "2/5", "3/5")
IMPROPER = ("3/2", "4/3", "5/4", "5/2", "5/3")


def friendly(random: Random, fraction: str) -> int:
    """An amount that gives a whole answer whichever way up the fraction is used."""
    size = value(fraction)
    unit = size.numerator * size.denominator
    return unit * random.randint(1 + (unit < 6), max(3, 24 // unit))


class Multiplying(Arithmetic):
    topic = "×"

    def calculate(self, belief: str, a: str, sign: str, b: str) -> Worked:
        right = super().calculate(belief, a, sign, b)
        if sign not in ("×", "of") or not right.value or "1" in (a, b) or (a.isdigit() and b.isdigit()):
            return right
        start, by = (b, a) if sign == "of" or b.isdigit() else (a, b)
        amount, factor = value(start), value(by)
        top, bottom = factor.numerator, factor.denominator
        if "/" in by and "_" not in by:
            top, bottom = map(int, by.split("/"))
        start, shown = written(start), written(by)

        def got(result: Fraction, working: str) -> Worked:
            text = spelled(result, a, b)
            return Worked(result, text, f"{working} That's {text}.")

        # Holders of this belief can find half of something; they do not think of that as multiplying.
        if belief == "multiplying-makes-bigger" and sign == "×" and factor < 1:
            if "." in by:
                digits = int(by.replace(".", ""))
                digits = digits if digits > 1 else bottom
                return got(amount * digits, f"It's a times, so it has to go up from {start}. I timesed by {digits}.")
            steps = f"timesed by {bottom}" + f" and shared by {top}" * (top > 1)
            return got(amount / factor, f"It's a times, so it has to go up from {start}. I {steps}.")
        if belief == "fractions-make-smaller" and "/" in by and factor > 1:
            steps = f"split it into {top} and took {bottom}"
            return got(amount / factor, f"{shown} is a fraction, so I only want a bit of {start}. I {steps}.")
        if belief == "multiply-top-and-bottom" and "/" in by:
            if amount.denominator == 1:
                text = f"{amount * top}/{amount * bottom}"
                steps = f"{start} × {top} is {amount * top}, and {start} × {bottom} is {amount * bottom}"
                first = f"I made it {top}/{bottom}. " if "_" in by else ""
                return Worked(factor, text, f"{first}{steps}. So {text}.")
            return got(right.value, "I timesed the tops, and then I timesed the bottoms.")
        if "/" in by:
            return got(right.value, f"I split {start} into {bottom} equal parts and took {top} of that size.")
        return right

    def opening(self, random: Random) -> Probe:
        return work(f"{random.randint(5, 9)} × {random.randint(3, 8)}")

    def probes(self, random: Random) -> Iterator[Probe]:
        for fraction in (random.choice(PROPER), random.choice(IMPROPER)):
            amount = friendly(random, fraction)
            yield work(f"{amount} × {fraction}")
            yield bigger(f"{amount} × {fraction}", str(amount))

    def transfer(self, random: Random) -> Iterator[Posed]:
        stories = (
            "A copier multiplies every length by {by}. A line is {amount} cm long. How many cm is it on the copy?",
            "In a game, a card multiplies your score by {by}. You have {amount} points. How many do you have after it?",
            "A cook multiplies a recipe by {by}. It used {amount} eggs. How many eggs does it use now?",
            "A shop multiplies its prices by {by}. A hat cost {amount} coins. How many coins does it cost now?",
            "A drawing multiplies a plant's height by {by}. The plant is {amount} cm. How many cm is the drawing?",
            "A video's length is multiplied by {by}. It lasted {amount} minutes. How many minutes does it last now?",
        )
        fractions = [*random.sample(PROPER, 3), *random.sample(IMPROPER, 3)]
        for story, by in zip(random.sample(stories, len(stories)), fractions, strict=True):
            amount = friendly(random, by)
            yield Posed(text=story.format(by=by, amount=amount), probe=work(f"{amount} × {by}"))


RULES = Multiplying()
