"""Where each belief puts summer, and the reason that it gives."""

import math

from core.diagnose.reading.places import Place

from .marking import MONTHS, SEASONS

SOUND, DISTANCE = "tilt-changes-sunlight", "seasons-from-distance"
LEANING, FACING = "tilt-brings-us-closer", "summer-side-faces-sun"
TILT = 23.44
EQUATORIAL = 10
# The half of the world that holds the Americas, Europe and Africa, which is the learner's own side.
OUR_SIDE = (-125, 55)


def timing(belief: str, where: Place) -> int | str:
    """1 where the belief puts summer in July, -1 where it puts it in January, or else why it cannot."""
    if belief == DISTANCE:
        return 1
    if belief == FACING:
        return "sides" if where.longitude is None else 1 if OUR_SIDE[0] <= where.longitude <= OUR_SIDE[1] else -1
    if abs(where.latitude) < EQUATORIAL:
        return "both" if where.name == "Africa" else "equator"
    return 1 if where.latitude > 0 else -1


def season(sign: int, month: str) -> str:
    """By whole months, as weather services count them."""
    return SEASONS[((MONTHS.index(month) + 1) // 3 + 1 - sign) % 4]


def summeriness(sign: int, month: str) -> float:
    return round(-sign * math.cos(MONTHS.index(month) * math.pi / 6), 3)


def daylight(where: Place, sign: int, month: str) -> int:
    """Hours on about the 21st. A belief that ignores the equator treats it like anywhere else."""
    latitude = 45 if sign and abs(where.latitude) < EQUATORIAL else abs(where.latitude)
    latitude = latitude * sign if sign else where.latitude
    declination = round(TILT * math.sin((MONTHS.index(month) - 2) * math.pi / 6), 3)
    sunset = -math.tan(math.radians(latitude)) * math.tan(math.radians(declination))
    return round(24 / math.pi * math.acos(max(-1, min(1, sunset))))


def reason(belief: str, where: Place, month: str) -> str:
    sign = timing(belief, where)
    if isinstance(sign, str):
        return {
            "sides": "That goes right round the world, so some of it is turned to the Sun and some is round the back.",
            "both": "The equator runs through the middle of it, and the two halves take turns.",
            "equator": "Round the middle of the Earth, the Sun is high in the sky every month."
            if belief == SOUND
            else "The middle of the Earth doesn't tip in or out, so it stays the same way off from the Sun.",
        }[sign]
    stage = {"summer": 0, "winter": 1}.get(season(sign, month), 2)
    return {
        SOUND: (
            f"In {month} their half leans towards the Sun, so it climbs higher and stays up longer.",
            f"In {month} their half leans away, so the Sun is lower and its light is spread out.",
            f"In {month} their half isn't leaning much either way, so the Sun gets middling high.",
        ),
        DISTANCE: (
            f"In {month} we've swung in near the Sun, and they're on the same planet as us.",
            f"In {month} we're out at the far end of the orbit, and they're on the same planet as us.",
            f"In {month} the planet is partway between the near end of its orbit and the far end.",
        ),
        LEANING: (
            f"In {month} their half leans in, so the heat doesn't have as far to go.",
            f"In {month} their half leans back, so the heat has further to go.",
            f"In {month} their half isn't leaning in or back, so it's a middling way from the Sun.",
        ),
        FACING: (
            f"By {month} the Earth has turned so that their part is at the front, getting the Sun.",
            f"By {month} the Earth has turned so that their part is round the back.",
            f"In {month} their part is halfway round, between the front and the back.",
        ),
    }[belief][stage]
