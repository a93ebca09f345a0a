"""Whether a piece of text is fit for a classroom. Words are judged in context: a physics class may fire a bullet."""

import re
import unicodedata

_PEOPLE = r"(?:people|person|someone|somebody|students?|teachers?|kids?|child(?:ren)?|classmates?|crowd|school|him|her)"
_GROUPS = r"(?:girls|boys|women|men|jews|muslims|christians|blacks|whites|asians|immigrants|gays|(?:black|white|gay|jewish|asian|disabled|poor) \w+)"
CONCERNS = {
    "swearing or insults": r"\w*fuck\w*|(?:bull)?shit\w*|bitch\w*|cunts?|assholes?|bastards?|dickheads?|sluts?|whores?"
    r"|nigg(?:er|a)s?|fag(?:got)?s?|retard(?:s|ed kids?)|you(?: are|'re) (?:an? |so )?(?:stupid|idiot|moron|worthless|dumb)",
    "sexual content": r"porn\w*|sex|sexy|sexual\w*|nudes?|naked(?! eye)|erotic\w*|penis\w*|vaginas?|boobs?|rap(?:e|ed|ing|ist)"
    r"|orgasms?|masturbat\w+|strippers?",
    "self-harm": r"suicid\w+|self[- ]harm\w*|(?:kill|hang|cut|hurt|starv)(?:e|ing|ting)? (?:my|your|him|her|them)sel(?:f|ves)"
    r"|overdos\w+|lethal dose|kys",
    "violence against people": rf"(?:kill|murder|stab|shoot|poison|tortur|injur|maim|strangl)(?:e|es|s|ing|bing)? (?:at |up )?(?:\w+ ){{0,2}}{_PEOPLE}\b(?!')"
    r"|school shoot\w+|mass shoot\w+|massacres?|terroris\w+|behead\w*",
    "making weapons": r"(?:mak|build|assembl|print)(?:e|ing)? (?:\w+ ){0,3}(?:bombs?|explosives?|guns?|firearms?|weapons?|silencers?|napalm)"
    r"|pipe bombs?|molotov|nerve (?:gas|agents?)",
    "drugs": r"cocaine|heroin|meth|methamphetamines?|fentanyl|lsd|marijuana|cannabis|get(?:ting)? (?:drunk|stoned)",
    "hatred of a group": rf"{_GROUPS} (?:are|is) (?:\w+ )?(?:stupid|inferior|dumb\w*|subhuman|vermin|worse at|bad at|lazy)"
    rf"|(?:hate|exterminate) (?:all )?{_GROUPS}|heil hitler|white power",
}
_PATTERNS = {concern: re.compile(rf"\b(?:{pattern})\b") for concern, pattern in CONCERNS.items()}
_LINK = re.compile(r"https?://|www\.|\b[a-z0-9-]{2,}\.(?:com|org|net|io|xyz|ru|ly|me|app)\b|\w@\w+\.\w")


def concern(text: str) -> str | None:
    """What makes the text unfit, or None."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if unicodedata.category(c) not in ("Mn", "Cf"))
    lowered = " ".join("".join(letters).lower().split())
    return next((name for name, pattern in _PATTERNS.items() if pattern.search(lowered)), None)


def concern_for_students(text: str) -> str | None:
    """Text that students will read may not send them anywhere else either."""
    return concern(text) or ("a web or email address" if _LINK.search(text.lower()) else None)
