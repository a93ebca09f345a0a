"""Finding the places and months that a question is about, among those that its story mentions."""

import re
from difflib import get_close_matches

from core.diagnose.reading.places import folded, places_in
from core.diagnose.rules import Question

SEASONS = ("winter", "spring", "summer", "autumn")
EARTH = "Earth"
DATES = {
    "January": r"jan(?:uary)?|new year'?s?(?: day)?(?!'?s? eve)|australia day",
    "February": r"feb(?:ruary|uary)?|valentine'?s?(?: day)?",
    "March": r"march|mar|(?:st\.? |saint )patrick'?s(?: day)?",
    "April": r"apr(?:il)?|easter",
    "May": r"(?<!it )(?<!you )(?<!they )may(?! (?:i|be|have|we)\b)",
    "June": r"june?",
    "July": r"july?",
    "August": r"aug(?:ust)?",
    "September": r"sept?(?:ember)?",
    "October": r"oct(?:ober)?|hallowe'?en",
    "November": r"nov(?:ember)?|thanksgiving",
    "December": r"dec(?:ember)?|(?:christmas|xmas)(?: day| eve)?|boxing day|new year'?s? eve|hanukkah",
}
MONTHS = tuple(DATES)
SEASON = (
    r"\b(winter|spring|summer|autumn|(?<=it )fall|(?<=it's )fall|(?<=or )fall|fall(?! (?:in|on|during)\b))(?:time|s)?\b"
)
HERE = (
    r"\b(?:here|at home|where (?:you|we) live|for us"
    r"|(?:we|you)(?=(?:'re| are| have)(?: having| in)? (?:summer|winter|spring|autumn))"
    r"|(?:our|your)(?= (?:summer|winter|spring|autumn)))\b"
)
NAMED_FOR_A_MONTH = (
    r"\b(?<!in )(?:April|May|June|Summer|Autumn)(?= (?:lives|flies|moves|goes|says|thinks|visits|is (?:going"
    r"|flying))\b)"
)
LONG_WORDS = ("january", "february", "august", "september", "october", "november", "december", "christmas", "autumn")
SLIPS = {"apirl": "april", "aprill": "april", "arpil": "april", "marhc": "march", "juley": "july", "jully": "july"}
SLIPS |= {"jluy": "july", "juen": "june", "sumer": "summer", "summmer": "summer", "wintr": "winter", "autum": "autumn"}
GOES = r"\b(?:to|for|visit\w*|reach\w*|(?:land|arriv|holiday|vacation|end\w* up|settl)\w* (?:in|at)) (?:the )?@"
TRAVEL = (
    r"\b(?:fl[iye]\w*|mov\w+|travel\w*|go(?:es|ing)?|went|sail\w*|trip|visit\w*|leav\w+|emigrat\w+|head\w*|off"
    r"|sen[dt]\w*|post\w*|migrat\w+|tour\w*)\b"
)
COMPARES = (
    r"\b(?:than|same|both|each|chang\w+|differ\w*|compar\w+|either|opposite|too|also|as well|which (?:one|city|place"
    r"|country|is)|who)\b"
)


def _respelled(word: re.Match[str]) -> str:
    typed = word[0].lower()
    if typed in SLIPS or len(typed) < 5 or typed.startswith(LONG_WORDS):
        return SLIPS.get(typed, word[0])
    close = get_close_matches(typed, [each for each in LONG_WORDS if each[0] == typed[0]], 1, 0.8)
    return close[0] if close else word[0]


def _only(text: str, mark: str, found: list[str], keep: range | list[int]) -> tuple[str, list[str]]:
    """Unmarks all but the marks at these positions in the text."""
    spots = [at for at, letter in enumerate(text) if letter == mark]
    kept = [each for at, each in zip(spots, found, strict=True) if at in keep]
    return "".join("_" if letter == mark and at not in keep else letter for at, letter in enumerate(text)), kept


def _to_the_point(text: str, places: list[str], months: list[str]) -> tuple[str, list[str], list[str]]:
    """A story may pass through several places and months, and ask about only one of each."""
    start = max((match.end() for match in re.finditer(r"[.!;:] (?=.*\w)", text)), default=0)
    asking, last = range(start, len(text)), text[start:]
    if start and len(set(months)) > 1 and not re.search(COMPARES, last):
        arrival = re.search(r"\b(?:arriv|land|get\w* there|reach)[^#.]*#", text)
        if last.count("#") == 1:
            text, months = _only(text, "#", months, asking)
        elif arrival and "#" not in last and re.search(r"arriv|land|get\w* there", last):
            text, months = _only(text, "#", months, [arrival.end() - 1])
    if len(set(places)) < 2 or not months or re.search(COMPARES, last):
        return text, places, months
    ends = [match.end() - 1 for match in re.finditer(GOES, text)]
    if start and "@" in last:
        text, places = _only(text, "@", places, asking)
    elif ends and re.search(TRAVEL, text):
        behind = re.search(
            r"\b(?:back home|le(?:ft|ave|aving) behind|when (?:\w+ ){1,2}(?:leaves?|left|takes? off))", last
        )
        text, places = _only(text, "@", places, [text.index("@") if behind else ends[-1]])
    else:
        return text, places, months
    # The question proper says what is wanted, whatever weather the story began in.
    if start and re.search(rf"season|{SEASON}", last):
        text = " ".join([*re.findall("[@#]", text[:start]), text[start:]])
    return text, places, months


def marked(question: Question) -> tuple[str, list[str], list[str]]:
    """The question with `@` for each place and `#` for each month, and those places and months."""
    text = re.sub(r"[@#]", " ", folded(question.typed))
    text = re.sub(NAMED_FOR_A_MONTH, "she", re.sub(r"[A-Za-z]{4,}", _respelled, text))
    text = re.sub(
        r"\b(northern|southern)(?: one\b|(?= (?:does|is|has|and|or)\b|\W*$))", r"\1 hemisphere", text, flags=re.I
    )
    mentions = places_in(text)
    for mention in reversed(mentions):
        text = f"{text[: mention.start]}@{text[mention.end :]}"
    text, names = " ".join(text.lower().split()), (mention.place.name for mention in mentions)
    text = re.sub(r"\bmid-?(?=summer|winter)", "", re.sub(r"\b(?:our|the|this) planet\b", "earth", text))
    # "Here" is where the opening was set, unless the question goes on to say where.
    text = re.sub(r"\bhere (?=in (?:the )?@)", "", text)
    places = [next(names) if each == "@" else question.opening.values[0] for each in re.findall(f"@|{HERE}", text)]
    text = re.sub(HERE, "@", text)
    dates = "|".join(rf"\b(?P<{month}>{pattern})\b" for month, pattern in DATES.items())
    months = [match.lastgroup or "" for match in re.finditer(dates, text)]
    text, places, months = _to_the_point(re.sub(dates, "#", text), places, months)
    return text, places, list(dict.fromkeys(months))


def seasons_in(text: str) -> list[str]:
    return [season.replace("fall", "autumn") for season in re.findall(SEASON, text)]
