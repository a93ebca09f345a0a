"""What the boards that measure amounts with bars and areas have in common."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from core.catalog.numbers import decimal_text, fraction_text
from core.create.boards.case import Case, Setup, value_of
from core.maths.numbers import Number, decimal_places
from core.maths.trees import Chain, Operation, Tree, unbracketed

ANSWER = "shown('answer')"
Amount = Fraction | int


class Goal(NamedTuple):
    ask: str
    goal: str


class Rule(NamedTuple):
    exact: str
    equals: str
    when: str = "True"


class Claim(NamedTuple):
    """An answer in words, and the formula that is true if the screen bears it out."""

    say: str
    when: str


@dataclass(frozen=True)
class Lesson:
    """The words and checks around one scene."""

    title: str
    picture: str
    height: int
    controls: Mapping[str, Mapping[str, Any]]
    at: Mapping[str, Amount]
    do: str
    why: str
    because: str
    challenges: Sequence[Goal]
    rules: Sequence[Rule]
    ask: str = ""
    unit: str = ""
    claims: tuple[Claim, Claim] | None = None
    """The right one and the wrong one, to choose between. Left out, the student types the number in `answer`."""

    def on(self, case: Case, scene: str, ghost: str, **constants: object) -> Setup:
        """`ghost` is what the picture says of the wrong answer."""
        scale = 100 if self.unit == "%" else 1
        right, wrong = self.claims or (
            Claim(str(it), f"{ANSWER} == {(value_of(it) or 0) * scale}") for it in (case.right, case.wrong)
        )
        more = {"because": self.because, "ask": self.ask or case.question, "unit": self.unit}
        predict = case.prediction(
            self.at, self.do, self.why, right.when, wrong.when, number="" if self.claims else ANSWER, **more
        )
        says = {right.when: right.say, wrong.when: wrong.say}
        predict["options"] = [{**each, "say": says.get(each["when"], each["say"])} for each in predict["options"]]
        elsewhere = " or ".join(f"{name} != {value}" for name, value in self.at.items())
        fields = {name: getattr(self, name) for name in ("title", "picture", "height", "controls")}
        probe = {"belief": f"{elsewhere} or ({wrong.when})", "invariants": [each._asdict() for each in self.rules]}
        challenges = [each._asdict() for each in self.challenges[:3]]
        constants["GHOST"] = re.sub(r"\d+\.\d{5,}", lambda found: _without_long_tail(found[0]), ghost)
        return Setup(scene, constants, {**fields, "predict": predict, "challenges": challenges, "probe": probe})


def _without_long_tail(decimal: str) -> str:
    """The gates take five places in a picture for noise, so the same number is written another way."""
    value = Fraction(decimal)
    places = decimal_places(value) or 0
    return said(value) if places < 5 else f"{value * 10**places}/{10**places}"


def sizes(trees: Iterable[Tree]) -> list[Number]:
    """Empty unless every one is a number above zero."""
    bare = list(map(unbracketed, trees))
    found = [each for each in bare if isinstance(each, Number) and each.value > 0]
    return found if len(found) == len(bare) else []


def operation(tree: Tree) -> tuple[str, list[Number]]:
    """The one sign between some sizes. The sign is empty for anything else."""
    match unbracketed(tree):
        case Chain(parts, signs) if len(set(signs)) == 1 and (found := sizes(parts)):
            return signs[0], found
        case Operation(sign, left, right) if found := sizes((left, right)):
            return sign or "×", found
    return "", []


def said(value: Amount) -> str:
    """As `exact_text` shows it in a scene."""
    exact = Fraction(value)
    return decimal_text(exact) if (exact * 10**4).denominator == 1 else fraction_text(exact, mixed=True)


def in_parts(value: Amount) -> str:
    return fraction_text(Fraction(value), mixed=True)


def in_a_list(items: Iterable[object]) -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} and {last}" if others else last


def roughly(value: Fraction) -> str:
    """For a label that has little room."""
    places = 2 if abs(value) >= Fraction(1, 10) else 4
    return f"{'about ' * (round(value, places) != value)}{decimal_text(round(value, places))}"


def common_measure(*values: Fraction) -> Fraction:
    """The largest amount that goes into each a whole number of times."""
    bottom = math.lcm(*(each.denominator for each in values))
    return Fraction(math.gcd(*(int(each * bottom) for each in values)), bottom)


def round_step(span: Amount, most: int) -> Fraction:
    """The smallest of 1, 2, 5, 10… or their tenths that covers `span` in `most` steps."""
    steps = (each * Fraction(10) ** power for power in range(-4, 16) for each in (1, 2, 5))
    return next((step for step in steps if step * most >= span), Fraction(span))


def multiples(step: Amount, high: Amount, *also: Amount) -> list[Fraction]:
    return sorted({Fraction(step * i) for i in range(1, int(high // step) + 1)} | set(map(Fraction, also)))


def three_of(stops: Sequence[Fraction], *taken: Amount) -> list[Fraction]:
    """Spread over the stops, and none of those taken while there are others."""
    free = [each for each in stops if each and each not in taken]
    if len(free) < 3:
        return [*free, *(each for each in stops if each not in free)][:3]
    return [free[len(free) * sixths // 6] for sixths in (1, 3, 5)]


def slider(label: str, values: Iterable[Amount], start: Amount, **more: object) -> dict[str, Any]:
    stops = sorted(set(map(Fraction, values)))
    show = "mixed" if any(decimal_places(each) is None for each in stops) else "decimal"
    return {"label": label, "values": stops, "start": start, "show": show, **more}


def subsets(label: str, names: Sequence[str]) -> dict[str, Any]:
    """A control for pieces that are each in one of two places. Piece `i` has been moved if bit `i` is set."""
    chosen = ([name for i, name in enumerate(names) if bits >> i & 1] for bits in range(2 ** len(names)))
    return {"label": label, "choices": [", ".join(each) or "none" for each in chosen], "start": 0, "by_hand": True}


def total_of(control: str, amounts: Sequence[Amount]) -> str:
    """A formula for what the pieces chosen by a `subsets` control come to."""
    return " + ".join(f"{control} // {2**i} % 2 * {each}" for i, each in enumerate(amounts))
