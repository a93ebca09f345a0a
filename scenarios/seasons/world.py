"""Four accounts of the seasons, all of which work for Europe and North America."""

from itertools import product

from core.diagnose.asked import Asked, listed
from core.diagnose.phrasebook import Entry
from core.diagnose.probe import Answer, unsure
from core.diagnose.worlds.world import World
from core.values import Refused

from . import sky
from .sky import DISTANCE, FACING, HOME, LEANING, MONTHS, SEASONS, SOUND, middle, season, summeriness, timing

MOST_VISITS = 4
AT_ONCE = ("meanwhile", "then", "abroad")
NO_SEASON = "no real summer or winter"
FEELS = {"summer": "the warm time of year", "winter": "the cold time of year"}
Said = tuple[str, str]
"""The claim, and how it is said."""


def plainly(says: str) -> Said:
    return says, says


def at(place: Entry) -> str:
    on_a_line = abs(place.facts["lat"]) in (0, 23.4, 90) and "lon" not in place.facts
    return "here" if place.name == HOME.name else f"{'at' if on_a_line else 'in'} {place.name}"


def places_of(asked: Asked) -> list[Entry]:
    """A journey is about where it ends."""
    places = list({each.name: each for each in asked.entries("place")}.values()) if asked["place"] else [HOME]
    return places[-1:] if asked.kind == "journey" else places


def months_of(asked: Asked) -> list[str]:
    return list(dict.fromkeys(asked.each("month")))[-1 if asked.kind == "journey" else 0 :]


def visits(places: list[Entry], months: list[str]) -> list[tuple[Entry, str]]:
    pairs = list(zip(places, months, strict=True) if len(places) == len(months) else product(places, months))
    if len(pairs) > MOST_VISITS:
        raise Refused("Ask about fewer places and months at once.")
    return pairs


def one_season(belief: str, kind: str, place: Entry, sign: int, month: str) -> Said:
    if not sign:
        return NO_SEASON.capitalize(), f"There's {NO_SEASON} {at(place)}. It's about as warm all year."
    name, latitude = season(sign, month), abs(place.facts["lat"])
    says = f"It's {name} {at(place)}"
    if kind == "reason":
        return plainly(
            f"{says}, because of how the Earth {'is tilted' if belief in (SOUND, LEANING) else 'has moved by'} then."
        )
    if "partly_equatorial" in place.facts:
        says = f"It's {name} in most of {place.name}"
    if latitude < sky.TILT and name == "winter":
        says += ", but that's in the tropics, so it isn't a very cold one"
    elif latitude < sky.TILT and kind == "warmth":
        says += ", and that's in the tropics, so it's warm"
    elif kind == "warmth" and latitude > 70 and name == "summer":
        says += ", but even then it isn't warm"
    elif kind == "warmth":
        says += f", so it's {FEELS.get(name, 'between the hot time and the cold time')}"
    return name.title(), f"{says}."


def seasons(belief: str, kind: str, signs: dict[str, int], pairs: list[tuple[Entry, str]]) -> Said:
    (place, month), *rest = pairs
    if not rest or (not any(signs.values()) and len(signs) == 1):
        return one_season(belief, kind, place, signs[place.name], month)
    found = [season(signs[each.name], when) if signs[each.name] else NO_SEASON for each, when in pairs]
    if len(signs) > 1:
        dated = len({when for _, when in pairs}) > 1
        told = [f"{name} {at(each)}{f' in {when}' * dated}" for name, (each, when) in zip(found, pairs, strict=True)]
        return plainly(f"It's {listed(told)}.".replace("It's no", "There's no"))
    gap = summeriness(signs[place.name], month) - summeriness(signs[place.name], rest[0][1])
    # Monsoons upset the order of the months in the tropics, so there only summer against winter is safe.
    if kind == "warmth" and len(pairs) == 2 and abs(gap) >= (1.7 if abs(place.facts["lat"]) < 30 else 0.8):
        warm, cold = (month, rest[0][1])[:: 1 if gap > 0 else -1]
        return warm, f"It's warmer {at(place)} in {warm}, and colder in {cold}."
    return plainly(f"It's {listed([f'{name} in {when}' for name, (_, when) in zip(found, pairs, strict=True)])}.")


def days(signs: dict[str, int], pairs: list[tuple[Entry, str]], labels: list[str]) -> Said:
    hours = [sky.daylight(place, signs[place.name], month) for place, month in pairs]
    if len(pairs) > 1:
        told = listed([f"{each} hours {label}" for each, label in zip(hours, labels, strict=True)])
        longest = f"The days are {'longest' if hours[2:] else 'longer'} {labels[hours.index(max(hours))]}."
        return plainly(f"{longest if hours.count(max(hours)) == 1 else 'They get about the same.'} It's about {told}.")
    where, claim = at(pairs[0][0]), f"{hours[0]} hours"
    if abs(pairs[0][0].facts["lat"]) == 90 and hours[0] == 12:
        return plainly(f"The Sun is just about on the horizon all day {where}.")
    if hours[0] in (0, 24):
        return claim, f"It's light all day {where}. The Sun never sets." if hours[0] else f"It's dark all day {where}."
    length = "Day and night are about equal" if hours[0] == 12 else f"Days are {'long' if hours[0] > 12 else 'short'}"
    return claim, f"{length} {where}, with about {claim} of daylight."


def through_the_year(asked: Asked, place: Entry, sign: int) -> Said:
    if asked.kind == "longest":
        longest, shortest = ("June", "December")[:: sign or 1]
        says = f"The days {at(place)} are longest in {longest}, and shortest in {shortest}."
        return (longest, says) if sign else plainly(f"The days {at(place)} stay about the same length all year.")
    if not sign:
        return one_season("", "", place, 0, "")
    spans = {
        name: f"{middle(sign, name, -1)} to {middle(sign, name, 1)}" for name in asked.each("season") or SEASONS[2::-2]
    }
    return listed(
        list(spans.values())
    ), f"It's {listed([f'{name} from {span}' for name, span in spans.items()])} {at(place)}."


def two_places(asked: Asked, signs: dict[str, int], given: Entry, place: Entry) -> Said:
    first, second = signs[given.name], signs[place.name]
    if not (first and second):
        return one_season("", "", place if first else given, 0, "")
    if asked.kind == "alike":
        return plainly(f"They have {'the same seasons at the same time' if first == second else 'opposite seasons'}.")
    name = SEASONS[(SEASONS.index(given_season(asked)) + first - second) % 4]
    return name.title(), f"It's {name} {at(place)}{' too' * (first == second)}."


def given_season(asked: Asked) -> str:
    """In "Is it winter there when it's summer here?" it is the last."""
    return asked.each("season")[-1 if asked.kind == "then" else 0]


def distance(belief: str, asked: Asked, signs: dict[str, int]) -> tuple[str, str, str]:
    """Earth's distance changes by 5 million km, which swamps anything that a place's own position adds."""
    (place, *others), months = places_of(asked), months_of(asked)
    working = {
        SOUND: "The whole planet is a bit nearer in early January. Where you are on it hardly counts.",
        DISTANCE: "July is the hot time, and you get hotter when you move up to a fire. We all move in together.",
    }.get(belief) or sky.reason(belief, place, months[0] if months else "July")
    if others:
        if len(months) != 1 or others[1:]:
            raise Refused("Compare two places in one month, or one place in two months.")
        gap = summeriness(signs[place.name], months[0]) - summeriness(signs[others[0].name], months[0])
        says = f"The nearer one is {(place, others[0])[gap < 0].name}."
        return *plainly(says if gap and belief != SOUND else "They're about the same distance from it."), working
    sign = -1 if belief == SOUND else signs[place.name]
    ranked = sorted(months if months[1:] else ("January", "July"), key=lambda each: -summeriness(sign, each))
    if summeriness(sign, ranked[0]) == summeriness(sign, ranked[-1]):
        return "About the same", "It's about the same distance from the Sun.", working
    ends = ("nearer", "further away") if months[1:] else ("nearest", "furthest away")
    says = f"{ends[0]} in {ranked[0]}, and {ends[1]} in {ranked[-1]}."
    if not asked["place"] and belief in (LEANING, FACING):
        return "Only our part changes", f"The whole planet stays about the same, but our part is {says}", working
    return ranked[0], f"It's {says}", working


def whole_earth(belief: str, asked: Asked) -> Answer:
    month = asked["month"]
    if asked.kind == "toward":
        if belief not in (SOUND, LEANING):
            return unsure("I've never thought about that. I don't think it matters.")
        towards, away = ("Northern", "Southern")[:: 1 if 2 < MONTHS.index(month) < 8 else -1]
        says = f"The {towards} Hemisphere leans towards the Sun, and the {away} leans away."
        says = "Neither half leans towards the Sun." if month in ("March", "September") else says
        working = "The axis points the same way all year, while we go round."
    else:
        sign = next((each for each in (1, -1) if season(each, month) == asked["season"]), 0)
        says = {
            DISTANCE: {1: "Everywhere."},
            FACING: {1: "In the Americas, Europe and Africa.", -1: "In Asia and Australia."},
        }.get(belief, {1: "In the Northern Hemisphere.", -1: "In the Southern Hemisphere."}).get(
            sign, f"Nowhere has {asked['season']} then."
        )
        working = sky.reason(belief, HOME, month)
    return Answer(claim=says, says=says, working=working, draws=sky.PICTURES[belief])


def ends_of(asked: Asked) -> list[Entry]:
    """The places that are asked about, with the one that is given first."""
    places = places_of(asked)
    if asked.kind == "alike" and len(places) > 2:
        raise Refused("Compare two places at a time.")
    if asked.kind == "alike":
        return [HOME, *places][-2:]
    return [asked.entry("given") if asked["given"] else HOME, *places] if asked.kind in AT_ONCE else places


class Seasons(World):
    def wording(self, asked: Asked) -> str:
        places, link = ends_of(asked), "or" if asked.kind == "nearer" else "and"
        where = " and ".join(map(at, places_of(asked)))
        if asked.kind in ("nearer", "nearest", "alike"):
            where = (
                listed(["we" if each is HOME else each.name for each in places], link)
                if asked["place"]
                else "the Earth"
            )
        told = {"season": given_season(asked)} if asked.kind in AT_ONCE else {}
        return asked.filled(
            asked.declared.says, place=where, given=at(places[0]), month=f" {link} in ".join(months_of(asked)), **told
        )

    def answer(self, belief: str, asked: Asked) -> Answer:
        if asked.kind in ("where", "toward"):
            return whole_earth(belief, asked)
        places, months = ends_of(asked), months_of(asked)
        signs = {each.name: sign for each in places if (sign := timing(belief, each)) is not None}
        last, named = signs.get(places[-1].name), list(dict.fromkeys(asked.each("season")))
        working = sky.reason(belief, places[-1], months[-1] if months else middle(last, named[0]) if named else "July")
        if mixed := [each for each in places if each.name not in signs]:
            which = "side of the world you're on" if belief == FACING else "part of it you're in"
            said, working = plainly(f"It depends which {which}."), sky.reason(belief, mixed[0], "July")
        elif asked.kind in ("nearer", "nearest"):
            claim, says, working = distance(belief, asked, signs)
            said = claim, says
        elif asked.kind in (*AT_ONCE, "alike"):
            said = two_places(asked, signs, *places)
            working = sky.reason(
                belief, places[1], middle(signs[places[0].name], given_season(asked)) if named else "July"
            )
        elif asked.kind in ("daylight", "days"):
            # Whatever month a belief puts a season in, its days are those of that season's solstice or equinox.
            when = named or months
            pairs = visits(places, when)
            labels = [
                f"in {each}" if len(places) == 1 else at(place) + f" in {each}" * bool(when[1:])
                for place, each in pairs
            ]
            said = days(
                signs,
                [(place, middle(signs[place.name], each, -1) if named else each) for place, each in pairs],
                labels,
            )
        elif months:
            said = seasons(belief, asked.kind, signs, visits(places, months))
            if len(named) == 1:
                said = said[0], f"{'Yes' if said[0] == named[0].title() else 'No'}, {said[1][0].lower()}{said[1][1:]}"
        else:
            said = through_the_year(asked, places[0], signs[places[0].name])
        return Answer(claim=said[0], says=said[1], working=working, draws=sky.PICTURES[belief])


WORLD = Seasons()
