"""Four ways to handle negative numbers, all of which put a positive number above a negative one of less size."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random
from typing import Any

from core.catalog.numbers import value
from core.diagnose.arithmetic import OPERATIONS, Arithmetic, Worked, bigger, spelled
from core.diagnose.reading.follow_ups import work
from core.diagnose.rules import Posed, Probe, written

# Each story and its calculation, with `big` greater than `small`.
STORIES = (
    (
        "It is −{small} °C at dusk. Overnight it gets {big} degrees colder. What is the temperature then, in °C?",
        "-{small} - {big}",
    ),
    ("A diver is at −{big} m and swims up {small} m. What is the diver's height now, in metres?", "-{big} + {small}"),
    ("In a quiz you score −{big} in one round and −{small} in the next. What is your total?", "-{big} + -{small}"),
    ("An account stands at −{big} coins, and {small} more are spent. What does it stand at now?", "-{big} - {small}"),
    (
        "Your cards total {big} points. You throw away a card worth −{small}. What do they total now?",
        "{big} - -{small}",
    ),
    (
        "It is {big} °C in a valley and −{small} °C on a peak. How many degrees warmer is the valley?",
        "{big} - -{small}",
    ),
)


def _sizes(random: Random) -> tuple[int, int]:
    return random.randint(6, 9), random.randint(2, 5)


class Signed(Arithmetic):
    knows_negatives = True
    topic = "±"

    def rank(self, belief: str, number: str) -> tuple[Any, str]:
        if belief == "negative-size-is-value" and number.startswith("-"):
            return -value(
                number
            ), f"I looked at the numbers themselves. {written(number)} is still {written(number[1:])} of something."
        return value(number), "I pictured where they go on a number line."

    def calculate(self, belief: str, a: str, sign: str, b: str) -> Worked:
        right = super().calculate(belief, a, sign, b)
        if sign not in ("+", "-"):
            return right
        start, by = value(a), value(b)
        first, second = written(a.lstrip("-")), written(b.lstrip("-"))
        move = by if sign == "+" else -by

        def got(result: Fraction, working: str) -> Worked:
            text = spelled(result, a, b)
            return Worked(result, text, f"{working} That's {text}.")

        if belief == "negative-size-is-value" and min(start, by) < 0:
            size = OPERATIONS[sign](abs(start), abs(by))
            did = f"{first} and {second} together" if sign == "+" else f"{first} take away {second}"
            if start >= 0:
                return got(size, f"I went by the numbers themselves, and did {did}.")
            did = did if size >= 0 else f"{second} take away {first}"
            return got(-abs(size), f"I did {did}, and kept the minus from the front.")
        if belief == "two-negatives-make-positive" and start < 0 and move < 0:
            return got(-right.value, f"{first} and {second} go together, and there's a minus on each, so those cancel.")
        if sign == "-" and by < 0:
            if belief == "subtracting-makes-smaller":
                return got(start + by, f"It's a take away, so I started at {written(a)} and went down {second}.")
            return got(right.value, f"Taking away a minus turns into adding, so I went up {second} from {written(a)}.")
        return got(right.value, f"I started at {written(a)} and went {'down' if move < 0 else 'up'} {second}.")

    def opening(self, random: Random) -> Probe:
        big, small = _sizes(random)
        return bigger(*random.sample((str(big), f"-{small}"), 2))

    def probes(self, random: Random) -> Iterator[Probe]:
        big, small = _sizes(random)
        yield work(f"-{small} - {big}")
        yield work(f"-{big} - -{small}")
        yield work(f"{big} - -{small}")
        yield work(f"-{big} + -{small}")
        yield bigger(f"-{big}", f"-{small}")

    def transfer(self, random: Random) -> Iterator[Posed]:
        for story, term in STORIES:
            big, small = _sizes(random)
            yield Posed(text=story.format(big=big, small=small), probe=work(term.format(big=big, small=small)))


RULES = Signed()
