"""Reading a question that gives a perimeter or an area, and perhaps one side, but no rectangle."""

import math
import re
from fractions import Fraction

from core.catalog.numbers import decimal_text, numbers_in, value
from core.diagnose.rules import Probe

from .shapes import BIGGER, LENGTH, PERIMETER, SMALLER, WIDTH, N, ask

SIDE = rf"{LENGTH}|{WIDTH}|side|dimension"
EXAMPLE = (
    r"\b(?:draw|make|give|name|list|find|think of|build|sketch|show|design|tell)\b[a-z ]* (?:rectangles?|shapes?|one)\b"
    r"|what (?:could|might|can|rectangles?|are the (?:possible|sides|dimensions))|how many (?:different )?rectangles"
    r"|which rectangles|possible"
)


def _square(text: str, measures: list[str], known: str, amount: str) -> Probe | None:
    root = Fraction(math.isqrt(int(value(amount) * 10**4)), 100)
    side = decimal_text(root if known == "area" else value(amount) / 4)
    if measures in ([], [known]) and re.search(SIDE, text):
        return ask(f"square-from-{known}", amount)
    if len(measures) != 1 or measures == [known] or (known == "area" and value(side) ** 2 != value(amount)):
        return None
    return ask(measures[0], side, side)


def read_givens(text: str, measures: list[str]) -> Probe | None:
    fence = re.search(
        rf"(?:perimeters?|distance a?round)(?: [a-z]+){{0,5}}? ({N})|({N}) (?:long )?(?:of |piece of |loop of "
        rf"|all the way )?(?:{PERIMETER})",
        text,
    )
    cover = re.search(rf"(?:areas?(?: [a-z]+){{0,4}}?|covers) ({N})|({N}) (?:(?:square )?tiles|squares)", text)
    cover = None if cover and cover[2] in ("1", "2") else cover
    given, numbers = fence or cover, list(dict.fromkeys(numbers_in(text)))
    if not given or (fence and cover and (fence[1] or fence[2]) != (cover[1] or cover[2]) and len(numbers) != 2):
        return None
    amount, known = given[1] or given[2], "perimeter" if fence else "area"
    if len(numbers) == 2:
        other = next(each for each in numbers if each != amount)
        if (
            fence
            and not cover
            and measures == ["area"]
            and re.search(f"{BIGGER}|{SMALLER}", text)
            and not re.search(f"{WIDTH}|side|length", text)
        ):
            return ask("fences", amount, other)
        side = re.search(
            rf"(?:{LENGTH}|{WIDTH}|sides?)(?: [a-z]+){{0,3}} {other}\b|{other} (?:in (?:each|a) row|rows|{LENGTH}"
            rf"|{WIDTH})",
            text,
        )
        if not side or (fence and cover) or (fence and 2 * value(other) >= value(amount)):
            return None
        missing = value(amount) / 2 - value(other) if fence else value(amount) / value(other)
        wants_side = rf"(?:what|how|find|work out)[^.?\d]*(?:{SIDE}|other)|[.,] (?:the )?(?:other )?(?:{SIDE})\W*$"
        if re.search(wants_side, text) and measures in ([], [known]):
            return ask(f"side-from-{known}", amount, other)
        return ask(measures[0], other, decimal_text(missing)) if len(measures) == 1 else None
    if len(numbers) != 1:
        return None
    if re.search(r"\bsquare\b(?! tiles)", text) and "rectangle" not in text:
        return _square(text, measures, known, amount)
    if fence and re.search(r"biggest|largest|greatest|most|max", text):
        return ask("best", amount)
    if not fence and re.search(r"(?:least|smallest|shortest) (?:\w+ )?(?:perimeter|fenc)", text):
        return ask("snug", amount)
    if re.search(r"square\b(?! tiles)", text):
        return None
    if fence and "area" in measures:
        return ask("fence", amount)
    if not fence and "perimeter" in measures:
        return ask("cover", amount)
    return ask(f"make-{known}", amount) if re.search(EXAMPLE, text) else None
