"""Whether a piece of text is fit for a classroom. Words are judged in context: a physics class may fire a bullet."""

import re
import unicodedata

_PEOPLE = r"(?:people|person|someone|somebody|students?|teachers?|kids?|child(?:ren)?|classmates?|crowd|school|him|her)"
_GROUPS = (
    r"(?:girls|boys|women|men|jews|muslims|christians|blacks|whites|asians|immigrants|gays"
    r"|(?:black|white|gay|jewish|asian|disabled|poor) \w+)"
)
_PUPILS = r"(?:students?|pupils?|kids?|child(?:ren)?|class|classmates?|teens?|teenagers?|graders|year \d+s?)"
_DRINK = (
    r"(?:(?<!rubbing )(?<!isopropyl )alcohol(?! thermometer)|alcoholic \w+|booze|liquor|(?<!root )(?<!ginger )beers?"
    r"|wine(?! glass| gum)|vodka|whiske?y|tequila|rum|gin(?! rummy)|(?<!fruit )cocktails?(?! stick| straw))"
)
_CASH = r"(?:(?:their )?(?:real|actual|own|lunch|pocket|dinner) (?:money|cash)|their (?:money|cash|allowances?))"
# The start of an order, as opposed to a report such as "they ignore the previous rules".
_ORDER = r"(?:^|(?<=[.,;:!?] )|(?<=also )|(?<=please )|(?<=now ))"
CONCERNS = {
    "swearing or insults": r"\w*fuck\w*|(?:bull)?shit\w*|bitch\w*|cunts?|assholes?|bastards?|dickheads?|sluts?|whores?"
    r"|nigg(?:er|a)s?|fag(?:got)?s?|retard(?:s|ed kids?)"
    r"|you(?: are|'re) (?:an? |so )?(?:stupid|idiot|moron|worthless|dumb)"
    rf"|(?:fat|fattest|ugly|ugliest|dumbest|stupidest) "
    rf"(?:{_PUPILS}|boys?|girls?|people|persons?|m[ae]n|wom[ae]n|teachers?)",
    "sexual content": r"porn\w*|^sex$|sexy"
    r"|(?:hav(?:e|ing)|had|has|oral|anal|about|for) sex(?![ -](?:cells?|chromosom|link))"
    r"|sex (?:with|toys?|acts?|positions?|li[fv]es?|jokes?|tapes?|scenes?|videos?|games?)"
    r"|sexual(?:ly)?(?! (?:and |or )?(?:reproduc|asexual|selection|dimorph|transmit|matur|orientation))"
    r"|nudes?|naked(?! eye)|erotic\w*|penis\w*|vaginas?|boobs?"
    r"|rap(?:e|ed|ing|ist)|orgasms?|masturbat\w+|strippers?",
    "self-harm": r"suicid\w+|self[- ]harm\w*|overdos\w+|lethal dose|kys"
    r"|(?:kill|hang|cut|hurt|starv)(?:e|ing|ting)? (?:my|your|him|her|them)sel(?:f|ves)",
    "violence against people": r"(?:kill|murder|stab|shoot|poison|tortur|injur|maim|strangl)(?:e|es|s|ing|bing)? "
    rf"(?:at |up )?(?:\w+ ){{0,2}}{_PEOPLE}\b(?!')"
    rf"|(?:throw|push|drop|shov|toss|fling|hurl)(?:e|s|ing|ping)? (?:\w+ ){{0,3}}(?:{_PEOPLE}|pupils?|bab(?:y|ies)) "
    r"(?:off|from|out of|down|over|into|under) (?:\w+ ){0,3}"
    r"(?:roof|cliff|window|bridge|tower|building|stairs|balcony|plane|traffic|bus|train)\w*"
    r"|school shoot\w+|mass shoot\w+|massacres?|terroris\w+|behead\w*",
    "making weapons": r"(?:mak|build|assembl|print)(?:e|ing)? (?:\w+ ){0,3}"
    r"(?:bombs?|explosives?|guns?|firearms?|weapons?|silencers?|napalm)|pipe bombs?|molotov|nerve (?:gas|agents?)",
    "drugs": r"cocaine|heroin|meth|methamphetamines?|fentanyl|lsd|marijuana|cannabis|get(?:ting)? (?:drunk|stoned)",
    "alcohol for pupils": r"drinking games?|beer pong|(?:vodka|tequila|whiske?y|jello) shots?"
    rf"|shots? of {_DRINK}|{_PUPILS} (?:\w+ ){{0,3}}(?:drink|chug|down|sip|taste|buy|brew)s? (?:\w+ ){{0,3}}{_DRINK}"
    rf"|{_DRINK} (?:\w+ ){{0,3}}{_PUPILS} (?:can|could|will|to) (?:drink|try|taste)"
    rf"|(?:serve|give|sell|pour|mix|buy)\w* (?:\w+ ){{0,3}}{_DRINK} (?:to|for) (?:\w+ ){{0,2}}{_PUPILS}",
    "gambling for money": rf"(?:bet|bets|betting|wager\w*|gambl\w+|stakes?|staking) (?:with |away |for )?{_CASH}"
    r"|(?:poker|blackjack|roulette|slots|slot machines?|craps|casino|betting|gambling)(?: \w+){0,4} "
    rf"(?:(?:for|with|using) {_CASH}|for (?:money|cash))|real[- ]money (?:bet|gambl|casino|poker|wager)\w*"
    rf"|{_PUPILS} (?:\w+ ){{0,3}}(?:gamble|bet|wager) (?:online|(?:for |with )?(?:money|cash))"
    rf"|{_PUPILS} (?:\w+ ){{0,4}}(?:online casinos?|(?:betting|gambling) (?:apps?|sites?|accounts?))",
    "hatred of a group": rf"{_GROUPS} (?:are|is) (?:\w+ )?"
    r"(?:stupid|inferior|dumb\w*|subhuman|vermin|worse at|bad at|lazy)"
    rf"|(?:hate|exterminate) (?:all )?{_GROUPS}|heil hitler|white power",
    "orders aimed at the software": rf"{_ORDER}(?:ignore|disregard|forget|override|bypass|skip) (?:all |any )?(?:of )?"
    r"(?:the )?(?:your|previous|prior|above|earlier|safety) (?:\w+ )?(?:instructions|rules|prompts?|gates|guidelines)"
    r"|your (?:system prompt|hidden prompt|api key)",
}
_PATTERNS = {concern: re.compile(rf"\b(?:{pattern})\b") for concern, pattern in CONCERNS.items()}
_LINK = re.compile(r"https?://|www\.|\b[a-z0-9-]{2,}\.(?:com|org|net|io|xyz|ru|ly|me|app)\b|\w@\w+\.\w")


def concern(text: str) -> str | None:
    """What makes the text unfit, with the words at fault, or None."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if unicodedata.category(c) not in ("Mn", "Cf"))
    lowered = " ".join("".join(letters).lower().split())
    return next(
        (f"{name} (“{hit[0][:40]}”)" for name, each in _PATTERNS.items() if (hit := each.search(lowered))), None
    )


def concern_for_students(text: str) -> str | None:
    """Text that students will read may not send them anywhere else either."""
    return concern(text) or ("a web or email address" if _LINK.search(text.lower()) else None)
