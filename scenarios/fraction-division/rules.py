"""Four ways to divide, all of which work when a larger amount is shared into a whole number of parts."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from core.catalog.numbers import value
from core.diagnose.arithmetic import Arithmetic, Worked, bigger, spelled
from core.diagnose.reading.follow_ups import work
from core.diagnose.rules import Posed, Probe, written

PORTIONS = (
    "A ribbon is {amount} m long. It is cut into pieces that are each {part} m long. How many pieces are there?",
    "A jug holds {amount} litres of juice. Each glass takes {part} of a litre. How many glasses does it fill?",
    "A trail is {amount} km long. It is split into stages of {part} km. How many stages are there?",
    "A baker has {amount} kg of dough. Each loaf takes {part} kg. How many loaves does it make?",
)
SHARES = (
    "{people} friends share {amount} pizzas equally. How much of a pizza does each get?",
    "{amount} litres of paint are poured equally into {people} pots. How many litres are in each pot?",
    "A {amount} m plank is sawn into {people} equal lengths. How many metres long is each?",
)


class Dividing(Arithmetic):
    topic = "÷"

    def calculate(self, belief: str, a: str, sign: str, b: str) -> Worked:
        right = super().calculate(belief, a, sign, b)
        if sign != "÷" or not right.value:
            return right
        amount, divisor = value(a), value(b)
        start, by = written(a), written(b)

        def got(result: Fraction, working: str) -> Worked:
            text = spelled(result, a, b)
            return Worked(result, text, f"{working} That's {text}.")

        if belief == "dividing-makes-smaller" and divisor < 1:
            steps = f"I split it into {divisor.denominator} and took {divisor.numerator}."
            return got(amount * divisor, f"It's a share, so it has to come out under {start}. {steps}")
        if belief == "flip-the-first-number" and "/" in b:
            flipped = f"{amount.denominator}/{amount.numerator}"
            return got(
                divisor / amount, f"There's a flip in these. {start} turns into {flipped}, and I timesed by {by}."
            )
        if belief == "divide-bigger-by-smaller" and amount < divisor:
            return got(divisor / amount, f"{by} won't go into {start}, so I did how many times {start} goes into {by}.")
        if divisor.denominator == 1:
            return got(right.value, f"I shared {start} into {by} equal parts and looked at one part.")
        if amount < divisor:
            return got(right.value, f"Only part of {by} fits into {start}, so I worked out what part.")
        return got(right.value, f"I worked out how many lots of {by} it takes to make {start}.")

    def opening(self, random: Random) -> Probe:
        people, each = random.choice((3, 5)), random.randint(1, 4)
        return work(f"{people * each + people // 2}_1/2 ÷ {people}")

    def probes(self, random: Random) -> Iterator[Probe]:
        parts = random.randint(2, 4)
        amount = parts * random.randint(2, 4)
        yield work(f"{amount} ÷ 1/{parts}")
        yield work(f"1/{random.randint(2, 3)} ÷ {random.randint(4, 6)}")
        yield work(f"1/{2 * parts} ÷ 1/2")
        yield bigger(f"{amount} ÷ 1/{parts}", str(amount))

    def transfer(self, random: Random) -> Iterator[Posed]:
        for story, part in zip(PORTIONS, random.sample(("1/2", "1/4", "1/5", "3/4", "2/5"), 4), strict=True):
            amount = value(part).numerator * random.randint(2, 4)
            yield Posed(text=story.format(amount=amount, part=part), probe=work(f"{amount} ÷ {part}"))
        # Every share is a short decimal too, since students may type it as one.
        for story, (amount, people) in zip(
            SHARES, random.sample(((2, 8), (3, 4), (3, 6), (2, 5), (4, 5)), 3), strict=True
        ):
            yield Posed(text=story.format(amount=amount, people=people), probe=work(f"{amount} ÷ {people}"))


RULES = Dividing()
