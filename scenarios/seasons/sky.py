"""Where each belief puts summer, and the reason that it gives."""

import calendar
import math

from core.diagnose.phrasebook import Entry

SOUND, DISTANCE = "tilt-changes-sunlight", "seasons-from-distance"
LEANING, FACING = "tilt-brings-us-closer", "summer-side-faces-sun"
MONTHS = tuple(calendar.month_name)[1:]
SEASONS = ("winter", "spring", "summer", "autumn")
TILT, EQUATORIAL = 23.44, 10
# The half of the world that holds the Americas, Europe and Africa, which is the learner's own side.
OUR_SIDE = (-125, 55)
HOME = Entry(name="our town", facts={"lat": 48, "lon": -20})
REASONS = {
    SOUND: (
        "the {half} half leans towards the Sun, so the Sun climbs higher there and stays up longer",
        "the {half} half leans away, so the Sun is lower there and its light is spread out",
        "the {half} half isn't leaning in or away much, so the Sun gets middling high",
    ),
    DISTANCE: (
        "we've swung in near the Sun, and we're all on the same planet",
        "we're out at the far end of the orbit, and we're all on the same planet",
        "the planet is partway between the near end of its orbit and the far end",
    ),
    LEANING: (
        "the {half} half leans in, so the heat doesn't have as far to go",
        "the {half} half leans back, so the heat has further to go",
        "the {half} half isn't leaning in or back, so it's a middling way from the Sun",
    ),
    FACING: (
        "the Earth has turned so that {place} is at the front, getting the Sun",
        "the Earth has turned so that {place} is round the back",
        "{place} is halfway round, between the front and the back",
    ),
}
PICTURES = {
    SOUND: "I'd draw the Earth tilted, with straight rays on the summer half and slanting ones on the winter half.",
    DISTANCE: "I'd draw a long oval round the Sun, with the Earth close in for summer and far out for winter.",
    LEANING: "I'd draw the Earth tilted, with a short arrow to the summer half and a long one to the winter half.",
    FACING: "I'd draw the Earth next to the Sun, and write summer on the side that's lit and winter on the back.",
}


def timing(belief: str, place: Entry) -> int | None:
    """1 where the belief puts summer in July, -1 in January, and 0 never. None if parts of the place differ."""
    if belief == DISTANCE:
        return 1
    if belief == FACING:
        return None if "lon" not in place.facts else 1 if OUR_SIDE[0] <= place.facts["lon"] <= OUR_SIDE[1] else -1
    if abs(place.facts["lat"]) < EQUATORIAL:
        return None if "straddles" in place.facts else 0
    return 1 if place.facts["lat"] > 0 else -1


def season(sign: int, month: str) -> str:
    """By whole months, as weather services count them."""
    return SEASONS[((MONTHS.index(month) + 1) // 3 + 1 - sign) % 4]


def middle(sign: int | None, name: str, later: int = 0) -> str:
    """A season's middle month, or one so many months later."""
    at = next(at for at in (0, 3, 6, 9) if season(sign or 1, MONTHS[at]) == name)
    return MONTHS[(at + later) % 12]


def summeriness(sign: int, month: str) -> float:
    return round(-sign * math.cos(MONTHS.index(month) * math.pi / 6), 3)


def daylight(place: Entry, sign: int, month: str) -> int:
    """Hours on about the 21st. A belief that ignores the equator treats it like anywhere else."""
    own = place.facts["lat"]
    latitude = sign * (45 if abs(own) < EQUATORIAL else abs(own)) if sign else own
    declination = round(TILT * math.sin((MONTHS.index(month) - 2) * math.pi / 6), 3)
    sunset = -math.tan(math.radians(latitude)) * math.tan(math.radians(declination))
    return round(24 / math.pi * math.acos(max(-1, min(1, sunset))))


def reason(belief: str, place: Entry, month: str) -> str:
    sign = timing(belief, place)
    if sign is None and belief == FACING:
        return "That goes right round the world, so some of it is turned to the Sun and some is round the back."
    if sign is None:
        return "The equator runs through the middle of it, and the two halves take turns."
    if not sign and belief == SOUND:
        return "Round the middle of the Earth, the Sun is high in the sky every month."
    if not sign:
        return "The middle of the Earth doesn't tip in or out, so it stays the same way off from the Sun."
    because = REASONS[belief][{"summer": 0, "winter": 1}.get(season(sign, month), 2)]
    return f"In {month} {because.format(half='north' if sign == 1 else 'south', place=place.name)}."
