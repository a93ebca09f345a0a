"""Four accounts of the seasons, all of which work for Europe and North America."""

import re
from collections.abc import Iterator
from random import Random

from core.diagnose.arithmetic import unsure
from core.diagnose.reading.places import Place, place
from core.diagnose.rules import Answer, Posed, Probe, Question, Rules

from .marking import EARTH, MONTHS, SEASONS
from .reading import read_seasons
from .sky import DISTANCE, FACING, LEANING, SOUND, daylight, reason, season, summeriness, timing

HOME = ("London", "Paris", "Chicago", "Toronto", "Berlin", "Madrid", "New York", "Rome", "Dublin", "Warsaw")
SOUTH = ("Buenos Aires", "Cape Town", "Montevideo", "Chile", "Argentina", "South Africa")
EAST = ("Tokyo", "Beijing", "Seoul", "Japan", "Mongolia", "Shanghai")
SOUTH_EAST = ("Sydney", "Melbourne", "New Zealand", "Auckland")
PEAKS = ("January", "July")

WORDINGS = {
    "season": "What season is it in {0} in {1}?",
    "warmth": "Is it warm or cold in {0} in {1}?",
    "reason": "What makes the season in {0} in {1}?",
    "year": "What seasons does {0} have?",
    "where": "Where is it {0} in {1}?",
    "toward": "Which hemisphere leans towards the Sun in {0}?",
    "nearer-place": "Is {0} or {1} nearer the Sun in {2}?",
    "when": "When is it {1} in {0}?",
    "warmer": "Is it warmer in {0} in {1} or in {2}?",
    "seasons": "What season is it in {0} in {1} and in {2}?",
    "both": "What season is it in {0} and in {1} in {2}?",
    "alike": "Do {0} and {1} have the same seasons at the same time?",
    "meanwhile": "When it is {0} in {1}, what season is it in {2}?",
    "daylight": "How long are the days in {0} in {1}?",
    "days-by-season": "How long are the days in {0} in {1}?",
    "longer-days": "Are the days in {0} longer in {1} or in {2}?",
    "days-in-both": "Are the days longer in {0} or in {1} in {2}?",
    "longest-days": "When are the days longest in {0}?",
    "shortest-days": "When are the days shortest in {0}?",
    "nearer": "Is {0} nearer the Sun in {1} or in {2}?",
    "nearest": "When is {0} nearest the Sun?",
    "farthest": "When is {0} farthest from the Sun?",
}
# Claim and speech, for a place to which the belief gives no single season.
NO_SEASON = {
    "equator": ("No real summer or winter", "There's no real summer or winter there. It's about as warm all year."),
    "both": ("It depends on the part", "It depends which part. The north and the south have opposite seasons."),
    "sides": ("It depends on the side", "It depends which side of the world you're on."),
}


def _distance(belief: str, kind: str, name: str, months: tuple[str, ...]) -> Answer:
    """Earth's distance changes by 5 million km, which swamps anything that a place's own position adds."""
    sign: int | str
    if belief == SOUND:
        sign, working = -1, "The whole planet is a bit nearer in early January. That's not what makes the seasons."
    elif belief == DISTANCE:
        sign, working = 1, "July is the hot time, and you get hotter when you move up to a fire."
    elif name == EARTH:
        sign, working = "equator", "It goes round in a circle. It's only bits of it that get nearer or further."
    else:
        sign = timing(belief, place(name))
        working = reason(belief, place(name), "January" if sign == -1 else "July")
    if sign in ("sides", "both"):
        return Answer(claim="It depends on the part", says="It depends which part you mean.", working=working)
    if isinstance(sign, str) or (months and summeriness(sign, months[0]) == summeriness(sign, months[1])):
        return Answer(claim="About the same", says="It stays about the same distance from the Sun.", working=working)
    if months:
        month = max(months, key=lambda each: summeriness(sign, each))
        return Answer(claim=month, says=f"It's nearer the Sun in {month}.", working=working)
    month = PEAKS[(sign == 1) == (kind == "nearest")]
    return Answer(claim=month, says=f"It's {kind} in {month}.", working=working)


def _days(kind: str, where: Place, sign: int, months: list[str]) -> tuple[str, str]:
    hours = [daylight(where, sign, month) for month in months]
    if kind == "daylight":
        if abs(where.latitude) == 90 and hours[0] == 12:
            return "The Sun is on the horizon", "The Sun is just about on the horizon all day there."
        if hours[0] in (0, 24):
            says = "It's light all day there. The Sun never sets." if hours[0] else "It's dark all day there."
            return f"{hours[0]} hours", says
        length = (
            "Day and night are about equal" if hours[0] == 12 else f"Days are {'long' if hours[0] > 12 else 'short'}"
        )
        return f"{hours[0]} hours", f"{length} there, with about {hours[0]} hours of daylight."
    if not sign or (hours and hours[0] == hours[1]):
        return "About the same", "The days stay about the same length there."
    if hours:
        month = months[hours[1] > hours[0]]
        return month, f"The days there are longer in {month}."
    month = "June" if (sign == 1) == (kind == "longest-days") else "December"
    return month, f"The days there are {kind.removesuffix('-days')} in {month}."


def _one_place(belief: str, kind: str, where: Place, rest: list[str]) -> tuple[str, str]:
    sign = timing(belief, where)
    if kind == "days-by-season":
        # Whatever month a belief puts the season in, its days are those of that season's solstice or equinox.
        kind, rest = "daylight", [next(m for m in MONTHS[2::3] if season(-1 if sign == -1 else 1, m) == rest[0])]
    if "day" in kind and (isinstance(sign, int) or sign == "equator"):
        return _days(kind, where, sign if isinstance(sign, int) else 0, rest)
    if isinstance(sign, str):
        return NO_SEASON[sign]
    if kind == "year":
        summer, winter = ("June to August", "December to February")[::sign]
        return summer, f"They have summer from {summer}, and winter from {winter}."
    if kind == "when":
        middle = next(i for i in (0, 3, 6, 9) if season(sign, MONTHS[i]) == rest[0])
        claim = f"{MONTHS[middle - 1]} to {MONTHS[middle + 1]}"
        return claim, f"It's {rest[0]} there in {MONTHS[middle - 1]}, {MONTHS[middle]} and {MONTHS[middle + 1]}."
    found = [season(sign, month) for month in rest]
    if kind in ("warmer", "seasons"):
        # Monsoons upset the order of the months in the tropics, so there only summer against winter is safe.
        gap = summeriness(sign, rest[0]) - summeriness(sign, rest[1])
        if kind == "warmer" and abs(gap) >= (1.7 if abs(where.latitude) < 30 else 0.8):
            return rest[gap < 0], f"It's warmer there in {rest[gap < 0]}, when it's {found[gap < 0]}."
        says = f"{rest[0]} is {found[0]} there, and {rest[1]} is {found[1]}."
        return says, says
    feel = {"summer": "warmer", "winter": "colder"}.get(found[0], "in-between")
    says = f"It's {found[0]} there" + f", so it's their {feel} time of year" * (kind == "warmth")
    if kind == "reason":
        says += f", because of how the Earth {'is tilted' if belief in (SOUND, LEANING) else 'has moved by'} then."
        return says, says
    if where.crosses_equator and belief in (SOUND, LEANING):
        return f"{found[0].title()} in most of it", f"{says}, apart from up near the equator."
    return found[0].title(), f"{says}."


def _two_places(belief: str, kind: str, first: Place, second: Place, when: str) -> tuple[str, str]:
    signs = [timing(belief, each) for each in (first, second)]
    if odd := next((sign for sign in signs if sign in ("sides", "both")), None):
        return NO_SEASON[str(odd)]
    a, b = (sign if isinstance(sign, int) else 0 for sign in signs)
    if kind == "nearer-place":
        gap = summeriness(a, when) - summeriness(b, when)
        nearer = (first, second)[gap < 0].name
        says = f"The nearer one is {nearer}." if gap and belief != SOUND else "They're about the same distance from it."
    elif kind == "days-in-both":
        gap = daylight(first, a, when) - daylight(second, b, when)
        says = f"The days are longer in {(first, second)[gap < 0].name}." if gap else "They're about the same."
    elif kind == "meanwhile" and a and b:
        says = f"It's {SEASONS[(SEASONS.index(when) + a - b) % 4]} there."
    elif kind == "both":
        here, there = (season(sign, when) if sign else "no real summer or winter" for sign in (a, b))
        says = f"Then {first.name} has {here}, and {second.name} has {there}."
        says = f"They're the same. They both have {here}." if here == there else says
    elif a and b:
        says = "They have the same seasons at the same time." if a == b else "They have opposite seasons."
    else:
        says = f"There's no real summer or winter in {(first if b else second).name}. It's about as warm all year."
    return says, says


def _whole_earth(belief: str, kind: str, *times: str) -> Answer:
    """Questions that name no place."""
    month = times[-1]
    if kind == "toward":
        towards, away = ("Northern", "Southern")[:: 1 if 2 < MONTHS.index(month) < 8 else -1]
        says = f"The {towards} Hemisphere leans towards the Sun, and the {away} leans away."
        says = "Neither leans towards the Sun." if month in ("March", "September") else says
        if belief not in (SOUND, LEANING):
            return unsure("I've never thought about that. I don't think it matters.")
        return Answer(claim=says, says=says, working="The axis points the same way all year, while we go round.")
    sign = next((each for each in (1, -1) if season(each, month) == times[0]), 0)
    if not sign or (belief == DISTANCE and sign == -1):
        says = f"Nowhere has {times[0]} then."
    elif belief == DISTANCE:
        says = "Everywhere."
    elif belief == FACING:
        says = "In the Americas, Europe and Africa." if sign == 1 else "In Asia and Australia."
    else:
        says = (
            "In the Northern Hemisphere, like Canada." if sign == 1 else "In the Southern Hemisphere, like Australia."
        )
    return Answer(claim=says, says=says, working=reason(belief, place("Canada" if sign == 1 else "Australia"), month))


def ask(kind: str, *values: str) -> Probe:
    return Probe(kind=kind, values=values)


class Seasons(Rules):
    def read(self, question: Question) -> Probe | None:
        return read_seasons(question)

    def wording(self, probe: Probe) -> str:
        if probe.kind == "several":
            return f"What season is it in {' and in '.join(probe.values[:-1])} in {probe.values[-1]}?"
        return re.sub(r"\bin (?=the (?:equator|\w+ Pole))", "at ", WORDINGS[probe.kind].format(*probe.values))

    def answer(self, belief: str, probe: Probe) -> Answer:
        if probe.kind in ("nearer", "nearest", "farthest"):
            return _distance(belief, probe.kind, probe.values[0], probe.values[1:])
        if probe.kind in ("where", "toward"):
            return _whole_earth(belief, probe.kind, *probe.values)
        places = [place(each) for each in probe.values if each not in MONTHS + SEASONS]
        times = [each for each in probe.values if each in MONTHS + SEASONS]
        if probe.kind == "several":
            each_one = (f"{each.name}: {_one_place(belief, 'season', each, times)[0].lower()}." for each in places)
            claim = says = " ".join(each[0].upper() + each[1:] for each in each_one)
        elif len(places) == 2:
            claim, says = _two_places(belief, probe.kind, places[0], places[1], times[0] if times else "")
        else:
            claim, says = _one_place(belief, probe.kind, places[0], times)
        month = times[0] if times else "June"
        if month in SEASONS:
            sign = timing(belief, places[0])
            month = next(each for each in MONTHS[::3] if season(-1 if sign == -1 else 1, each) == month)
        working = reason(belief, places[-1], month)
        if probe.kind == "nearer-place" and belief == SOUND:
            working = "A few thousand kilometres is nothing when the Sun is 150 million away."
        elif len(places) > 1:
            working = f"I thought about {places[-1].name}. {working}"
        return Answer(claim=claim, says=says, working=working)

    def opening(self, random: Random) -> Probe:
        return ask("season", random.choice(HOME), random.choice(("January", "February", "July", "August")))

    def probes(self, random: Random) -> Iterator[Probe]:
        for places in (SOUTH, EAST, SOUTH_EAST):
            yield ask("season", random.choice(places), random.choice(PEAKS))
        for where in (random.choice(EAST), random.choice(HOME), EARTH):
            yield ask("nearer", where, *random.sample(PEAKS, 2))

    def transfer(self, random: Random) -> Iterator[Posed]:
        stories = (
            "A pen friend in {0} sends a photo taken outside in {1}. What season does it show?",
            "A team flies to {0} for a match in {1}. What season should they pack for?",
            "A film crew will shoot outdoors in {0} in {1}. What season will they find?",
            "A bird arrives in {0} in {1}. What season is it there?",
        )
        for story, places in zip(random.sample(stories, 4), (SOUTH, SOUTH, EAST, SOUTH_EAST), strict=True):
            probe = ask("season", random.choice(places), random.choice(MONTHS[::3]))
            yield Posed(text=story.format(*probe.values), probe=probe, choices=tuple(map(str.title, SEASONS)))
        for story in (
            "An observatory in {0} measures its distance from the Sun every month. When is the distance shorter?",
            "Sunlight takes about 8 minutes to reach {0}. In which month does it have less far to travel?",
        ):
            probe = ask("nearer", random.choice(HOME), *PEAKS)
            yield Posed(text=story.format(*probe.values), probe=probe, choices=PEAKS)


RULES = Seasons()
