"""Units that change what a number is worth: 50p against £0.50, or 1.5 m against 150 cm."""

import re
from dataclasses import dataclass, field
from fractions import Fraction

from core.maths.numbers import Unread, number


@dataclass(frozen=True)
class Unit:
    measures: str
    size: Fraction
    name: str = field(default="", compare=False)
    """As it was typed."""

    def of(self, amount: object, power: int = 1) -> str:
        return f"{self.name}{amount}" if self.name in "$£€" else f"{amount} {self.name}{' ²³'[power - 1]}".strip()


SIZES = {
    "money": {"[$£€]|dollars?|pounds?|euros?": "100", "[pc¢]|pence|cents?": "1"},
    "length": {
        "mm|millimet(?:re|er)s?": "1",
        "cm|centimet(?:re|er)s?": "10",
        "m|met(?:re|er)s?": "1000",
        "km|kilomet(?:re|er)s?": "1000000",
        r"in(?=$|\^)|inch(?:es)?": "25.4",
        "ft|f(?:oo|ee)t": "304.8",
        "yards?": "914.4",
        "miles?": "1609344",
    },
    "mass": {
        "mg|milligrams?": "0.001",
        "g|grams?": "1",
        "kg|kilograms?": "1000",
        "oz": "28.349523125",
        "lbs?": "453.59237",
    },
    "capacity": {"ml|millilit(?:re|er)s?": "1", "l|lit(?:re|er)s?": "1000"},
    "time": {"s|seconds?": "1", "mins?|minutes?": "60", "h|hrs?|hours?": "3600"},
}
NAMED = {names: Unit(measures, Fraction(size)) for measures, own in SIZES.items() for names, size in own.items()}
MEASURE = re.compile(
    r"(?P<coin>[$£€])? ?(?P<amount>(?:\d+ )?\d+/[1-9]\d*|\d*\.\d+|\d+)(?P<pi>π?)"
    rf"(?: ?(?P<square>(?:square|sq\.?|cubic) )?(?P<name>{'|'.join(NAMED)})(?:\^?(?P<power>[23])(?!\d))?(?![a-z/\d]))?"
)


def _unit(found: re.Match[str]) -> Unit | None:
    name = found["coin"] or found["name"] or ""
    return next((Unit(it.measures, it.size, name) for names, it in NAMED.items() if re.fullmatch(names, name)), None)


def _amount(found: re.Match[str]) -> Fraction:
    return sum(map(Fraction, found["amount"].split()), Fraction(0))


def _power(found: re.Match[str], otherwise: int = 1) -> int:
    return int(found["power"] or (3 if found["square"] == "cubic " else 2 if found["square"] else otherwise))


@dataclass(frozen=True)
class Measure:
    amount: Fraction
    unit: Unit
    power: int


def measures_in(text: str) -> list[Measure]:
    return [Measure(_amount(each), unit, _power(each)) for each in MEASURE.finditer(text) if (unit := _unit(each))]


def in_units(answer: str, units: tuple[Unit, ...], power: int = 1) -> str:
    """With each measure as a bare number of the problem's own unit. `power` is 2 for an area and 3 for a volume."""
    if re.search(r"\d ?(?:h|hrs?|m|ft) ?\d\d$", answer):
        raise Unread("Give each part its unit, as in: 2 h 30 min.")
    ended, last = -1, Unit("", Fraction(0))

    def changed(found: re.Match[str]) -> str:
        nonlocal ended, last
        unit = _unit(found)
        own = next((each for each in units if unit and each.measures == unit.measures), None)
        if unit and not own and power == 3 and unit.measures == "capacity":
            raise Unread("Give the volume in the cube of the problem's own unit.")
        if not (unit and own):
            return found[0]
        # 1 m 50 cm is one length.
        joined = found.start() == ended and unit.measures == last.measures and unit.size < last.size
        ended, last = found.end(), unit
        value = _amount(found) * (unit.size / own.size) ** _power(found, power)
        return f"{'&' if joined else ' '}{found['amount'] if unit == own else number(value)}{found['pi']}"

    def added(parts: re.Match[str]) -> str:
        return str(number(sum(map(Fraction, parts[0].split("&")), Fraction(0))))

    return re.sub(r"[\d./]+(?:&[\d./]+)+", added, MEASURE.sub(changed, answer)).strip() if units else answer
