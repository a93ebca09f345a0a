"""What is dropped, where, and how long it really takes."""

import math
from typing import NamedTuple

from core.diagnose.asked import Asked
from core.diagnose.phrasebook import Entry
from core.values import Refused

EARTH, STEEL = 9.8, 7.8


class Place(NamedTuple):
    name: str
    g: float
    air: float
    """Its density, as a share of ours."""
    seems_airless: bool


class Body(NamedTuple):
    name: str
    kg: float
    terminal: float
    weighed: bool = False

    def time(self, metres: float, place: Place) -> float:
        """From rest, with drag proportional to the square of the speed."""
        if not place.air:
            return math.sqrt(2 * metres / place.g)
        terminal = self.terminal * math.sqrt(place.g / EARTH / place.air)
        x = place.g * metres / terminal**2
        return terminal / place.g * (x + math.log1p(math.sqrt(-math.expm1(-2 * x))))


def size(asked: Asked, slot: str) -> float:
    if not 1e-9 <= (amount := asked.size(slot)) <= 1e9:
        raise Refused("Use masses, heights and times that are above zero and not enormous.")
    return float(amount)


def place_of(asked: Asked) -> Place:
    """The most particular one, as "on the Moon, in a vacuum" is the Moon."""
    named = {each.name: each.facts for each in asked.entries("place")}
    if any("g" not in each for each in named.values()):
        raise Refused("Drop things in air, in a vacuum, on the Moon or on Mars.")
    name, facts = min(named.items(), key=lambda each: (each[1]["g"], "airless" not in each[1], each[1]["air"]))
    if facts["g"] != EARTH and any(each["air"] and other != name for other, each in named.items()):
        raise Refused("Ask about one place at a time.")
    return Place(name, facts["g"], min(each["air"] for each in named.values()), "airless" in facts)


def body(thing: Entry, asked: Asked, which: str) -> Body:
    """With the mass, build and material that the question gives it."""
    mass, build, material = (f"{which}_{each}" for each in ("mass", "build", "material"))
    kg, terminal = thing.facts["kg"], thing.facts["terminal"]
    if asked[material] and thing.facts.get("plain"):
        share = asked.entry(material).facts["density"] / STEEL
        kg, terminal = kg * share, terminal * math.sqrt(share)
    own = size(asked, mass) if asked[mass] else kg * (asked.entry(build).facts["times"] if asked[build] else 1)
    described = [each for each in (asked[mass], asked[build], asked[material]) if each not in thing.name]
    name = " ".join([*described, thing.name])
    # For one shape and material, mass goes as length cubed and drag as length squared.
    power = 1 / 2 if asked[build] and "same_size" in asked.entry(build).facts else 1 / 6
    return Body(name, own, terminal * (own / kg) ** power, bool(asked[mass]))


def bodies(asked: Asked) -> list[Body]:
    """One thing with two descriptions, as in "two stones, 2 kg and 8 kg", is two."""
    things = asked.entries("first") if asked["first"] else [Entry(name="weight", facts={"kg": 1, "terminal": 100})]
    if asked.kind == "order":
        if len(found := [body(each, asked, "") for each in {each.name: each for each in things}.values()]) != 3:
            raise Refused("Name three things that this learner knows.")
        return found
    if "second_mass" not in asked.declared.slots:
        return [body(things[0], asked, "first")]
    twice = any(asked[f"first_{each}"] and asked[f"second_{each}"] for each in ("mass", "build", "material"))
    if not (asked["second"] or twice or asked["second_height"] or asked["second_perch"]):
        raise Refused("Name two things that this learner knows, or give their masses.")
    return [
        body(things[0], asked, "first"),
        body(asked.entry("second") if asked["second"] else things[0], asked, "second"),
    ]


def metres(asked: Asked, which: str = "") -> float:
    """With no height, things are dropped from as high as an arm reaches."""
    height, perch = f"{which}height", f"{which}perch"
    return size(asked, height) if asked[height] else asked.entry(perch).facts["metres"] if asked[perch] else 2
