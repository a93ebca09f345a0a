"""Numbers written in words: `twenty-one`, `three point five`, `two and a half`, `five eighths`."""

import re
from decimal import Decimal

from text_to_num import alpha2digit

PARTS = {
    "half": 2,
    "halve": 2,
    "third": 3,
    "quarter": 4,
    "fourth": 4,
    "fifth": 5,
    "sixth": 6,
    "seventh": 7,
    "eighth": 8,
}
PARTS |= {"ninth": 9, "tenth": 10, "eleventh": 11, "twelfth": 12, "twentieth": 20, "hundredth": 100, "thousandth": 1000}
SCALES = {"hundred": 2, "thousand": 3, "million": 6}
NUMBER_WORD = re.compile(
    r"\b(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty|fifty|sixty"
    rf"|seventy|eighty|ninety|hundred|thousand|million|{'|'.join(PARTS)})s?\b"
)


def _scaled(found: re.Match[str]) -> str:
    """`3.5 million`."""
    return f"{Decimal(found[1]).scaleb(sum(SCALES[word] for word in found[2].split())):f}"


def words_as_digits(text: str) -> str:
    """What follows "nearest" names a place, and is left alone."""
    text, nearest, place = text.partition("nearest")
    text = re.sub(rf"(?<![\d.,/])(\d+(?:\.\d+)?)((?: (?:{'|'.join(SCALES)})\b)+)", _scaled, text)
    marked = re.sub(rf"[ -]?\b({'|'.join(PARTS)})s?\b", lambda part: f" /{PARTS[part[1]]} ", text)
    digits = alpha2digit(re.sub(r"\b(?:an?) (?=/|hundred|thousand|million)", "one ", marked), "en", threshold=0)
    digits = re.sub(r"(?:(\d) +)?(?<![\d)])/(?=\d)", lambda start: f"{start[1] or 1}/", digits)
    return f"{digits} {nearest}{place}"
