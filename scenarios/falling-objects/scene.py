"""The scene that a question sets: what is dropped, from how high, and whether there is air."""

import re

from core.catalog.numbers import NUMBER
from core.diagnose.rules import Question

from .things import SHAPES, any_name, compiled, kind_of

N = f"(?:{NUMBER})"
UNITS = (
    (r"kgs?|kilo(?:gram(?:me)?)?s?", "kg"),
    (r"g|gram(?:me)?s?", "g"),
    (r"lbs?|pounds?", "lb"),
    (r"oz|ounces?", "oz"),
    (r"tonnes?|tons?", "tonne"),
    (r"n|newtons?", "newton"),
    (r"m|met(?:er|re)s?", "m"),
    (r"cm|centimet(?:er|re)s?", "cm"),
    (r"km|kilomet(?:er|re)s?", "km"),
    (r"ft|feet|foot", "ft"),
    (r"inch(?:es)?", "inch"),
    (r"s|secs?|seconds?|2nd", "s"),
)
MASS = rf"{N} (?:kg|g|lb|oz|tonne|newton)\b"
HEIGHT = rf"{N} (?:m|cm|km|ft|inch)\b"
DRAG = r"(?:air resistance|wind resistance|air friction|drag|friction)"
# The first that is found wins: the Moon is also a vacuum, and "no air resistance" also says "no air".
PLACES = {
    "moon": r"\bmoon|lunar|apollo",
    "ideal": (
        rf"(?:ignor|neglect|forget|disregard|leav\w+ out|set\w* aside)\w* (?:about )?(?:the |any |all )?(?:{DRAG}|air)"
        rf"|(?:no|without|\b0|negligible|n't any|(?:turn|switch)\w* off|remov\w+|tak\w+ away) (?:any |the )?{DRAG}"
        rf"|(?:{DRAG}|air) (?:is |was |were |can be |being )?(?:negligible|ignored|neglected|aside)|frictionless"
        rf"|{DRAG} (?:is |was |were )?(?:(?:does|did)n't|(?:turned|switched) off|removed|0\b|n't a factor|not a factor)"
        r"|(?:pretend|assum\w+) (?:the )?air (?:doesn't|has no|makes no)"
    ),
    "vacuum": (
        r"va[ck]+u+m+(?! cleaner)|airless|air-free|\b(?:no|without|n't(?: have)?|\b0)(?: any| an| the)?[ -](?:air"
        r"|atmosphere)\b"
        r"|(?<!in the )(?<!through the )(?<!in )\b(?:air|atmosphere)(?:'s)? (?:\w+ ){0,3}"
        r"(?:out|removed|away|gone|vanish\w*|disappear\w*|extracted)\b"
        r"|(?:remov\w+|out|away|rid of|empt\w+ of|drained of) (?:all )?(?:of )?(?:the |its )?(?:air|atmosphere)\b"
        r"|(?:air|atmosphere) (?:did|does)n't exist|air (?:was|were)n't there|evacuated|empty space|not even air"
        r"|(?:los[et]s?|losing) (?:all )?(?:of )?(?:its|the|our) (?:air|atmosphere)"
    ),
    "air": (
        r"\b(?:in|with|through|is|there's) (?:the |normal |ordinary |regular )?air\b|air (?:back|in again)"
        r"|(?:on|to) earth|classroom|outside|outdoors|playground|in (?:this|the|an? \w+) room|real (?:life|world)"
    ),
}
AIR_BACK = r"\bair (?:\w+ ){0,2}back\b|(?:let|put)\w* (?:the )?air in"
AIR_STAYS = (
    rf"(?:not|n't|never) (?:ignor|neglect|forget|remov|pump|tak)\w* (?:out |about |away )?(?:the )?(?:air|{DRAG})"
    rf"|(?:air|{DRAG}) (?:is|was|has|can) ?(?:not|n't|'t) (?:been |be )?(?:removed|pumped|taken|ignored|negligible)"
)
WEATHER = (
    r"(?:on an? )?(?:still|calm|windless) (?:day|morning|air)|(?:with )?(?:no|without(?: any)?) (?:wind"
    r"|breeze)\b(?! res)"
)
# Heights in metres that stand for the places that people drop things from.
LANDMARKS = {
    r"(?:aero|air)?plane\b|helicopter": "1000",
    r"skyscraper|eiffel|empire state": "300",
    r"tower|cliff|tall building|lighthouse|crane|pisa": "50",
    r"roof|building|bridge|balcony|window|tree ?house|diving board|bleachers|stairwell": "10",
}
FLOORS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
OPPOSITES = {"heavy": "light", "light": "heavy", "big": "small", "small": "big"}
QUANTITIES = r"accel|force|speed|pull|gap|differ|effect|drop\b|fall\b|height|distance|mass\b(?! of)"
# The noun in "a heavy toolbox and", which needs no entry in the list because its weight has been given.
UNLISTED = (
    r" (?!(?:ones?|each|both|too|and|than|first|falls?|lands?|hits?|drops?|wins?|\w+ed|\w+ly|\w+ing|together"
    r"|instead|then)\b)"
    r"([a-z]{4,})(?= (?:and an?|or an?|are dropped)\b)"
)
LOOKS = r"red|blue|green|yellow|black|white|shiny|old|new|round|smooth|single|ordinary|normal|regular|glass"
PEOPLE = r"child|kid|man|woman|person|adult|cat|dog|squirrel"
HANDLES = (
    r"drops? (?:an?|his|her|the|\d)|dropped (?:an?|his|her|the|\d)|lets? go|holds?|knocks?|releases?|stand"
    r"|climbs?|leans?"
)
UPON = r"off|from|onto|on|into|in|inside|out of|above|over"


def setting_of(text: str) -> list[str]:
    if re.search(f"{AIR_BACK}|{AIR_STAYS}", text):
        return ["air"]
    return [name for name, words in PLACES.items() if re.search(words, text)]


def heights_in(text: str) -> list[str]:
    stated = list(dict.fromkeys(re.findall(HEIGHT, text)))
    return stated or [f"{m} m" for words, m in LANDMARKS.items() if re.search(rf"\b(?:{words})", text)][:1]


def tidy(question: Question) -> str:
    text = re.sub(
        r"\b(?:an?|1/2 of an?) (?=(?:kilo|ton|pound|ounce|gram|met|second\b|2nd (?:to|$)))", _one, question.text
    )
    text = re.sub(r"(?:not|n't|instead of|rather than) (?:in |on )?(?:a |the )?(?:vacuum|moon)", "", text)
    text = re.sub(r"\b(?:in|during) (?:the|its) 1st (?:second|2nd)\b", "in 1 s", text)
    text = re.sub(rf"\b({'|'.join(FLOORS)})(?=[ -](?:floor|stor))", lambda m: f"{FLOORS.index(m[1]) + 2}th", text)
    # The coin has been taken for a fraction.
    text = re.sub(
        r"(?<!\d )\b1/4(?=\W*$|[,.?]| (?:and|or|are|is|vs|from|off|lands?|hits?|falls?|take)\b)", "a quarter", text
    )
    text = re.sub(r"(?:\d+[ -]|[$£€]\d+ )(?:(?:pound|dollar|euro) )?(?:note|bill)\b", "banknote", text)
    text = re.sub(r"(?<=[fm] a )hot.air balloon", "helicopter", text)
    text = _filled(re.sub(r"\b(?:tiny|little)\b", "small", text))
    text = _reshaped(re.sub(WEATHER, "in air", text))
    text = re.sub(
        r"(?<=\d)[ -]stor(?:e?ys?|ies)\b|(?<=\d) floors\b|(?<=\d)(?:st|nd|rd|th)[ -](?:floor|stor\w+)", "§", text
    )
    text = re.sub(r"(\d+)§", lambda m: f"{3 * int(m[1])} m", text)
    text = re.sub(r"1/2[ -]+(full|empty)|1/2[ -]+(?:of )?(?:a )?(brick)", lambda m: f"half-{m[1] or m[2]}", text)
    text = re.sub(
        r"\b(?:1|one|other)(?: is)?(?: made)?(?: of)? (steel|iron|metal|lead|wood|plastic|rubber"
        r"|foam)(?:en)?\b(?! ball| block)",
        r"\1 ball",
        text,
    )
    text = re.sub(rf"({N}) (and|or) ({N}) ?(kg|kilo\w*|g|grams|lbs?|pounds)\b", r"\1 \4 \2 \3 \4", text)
    for names, unit in UNITS:
        text = re.sub(
            rf"(?<=\d)[ -]?(?:{names})\b(?!/)" if unit != "s" else rf"(?<=\d)(?:[ -](?:{names})|s)\b", f" {unit}", text
        )
    text = re.sub(r"\b(heav)(?:ier|iest)\b", r"heavy", text)
    text = re.sub(rf"\b(?:{LOOKS}) (?=\w)", "", re.sub(rf"({MASS}) (?:1|one)\b", r"\1", text))
    return re.sub(
        r"\b(light|small|big)g?(?:er|est)\b", r"\1", re.sub(r"\b(?:larger?|huge|massive|giant|enormous)\b", "big", text)
    )


def _filled(text: str) -> str:
    """A full container against an empty one. What it is full of does not fall by itself."""
    container = re.search(
        r"\b(bottle|box|backpack|suitcase|bucket|jar|bag|cup|barrel|(?:(?<=2 )|(?<=identical ))can(?=s))(?:e?s)?\b",
        text,
    )
    state = r"(?<!1/2[ -])\b(?:full|filled|packed)\b(?: (?:of|with) \w+)?"
    if not (container and re.search(state, text) and re.search(r"(?<!1/2[ -])\bempty\b(?! space)", text)):
        return text
    rest = re.sub(rf"{state}|\bempty\b|\b(?:water )?{container[1]}(?:e?s)?\b(?: of \w+)?", "", text)
    full, empty = ("full", "empty") if kind_of(f"empty {container[1]}") else ("heavy", "light")
    return f"a {full} {container[1]} and an {empty} {container[1]}: {rest}"


def _reshaped(text: str) -> str:
    """However paper or foil was screwed up, it gets one name."""
    squeezed = r"(?:crumpl|scrunch|screw|ball|crush|wadd|squash|squeez|roll)(?:ed|es)|crumple|scrunch"
    if not re.search(r"paper|sheet|foil", text):
        return text
    both = "a flat piece of foil and a ball of foil" if "foil" in text else "a flat sheet and a crumpled sheet"
    text = re.sub(rf"\b(?:{squeezed})(?:[- ]up)?(?: into a (?:tight )?ball)?\b(?! off)", "crumpled", text)
    if "crumpled" in text and re.search(r"\bflat\b|\bthe other\b|uncrumpled|foil", text):
        stuff = r"\b(?:(?:sheet|piece|ball)s? of )?(?:tin ?|alumini?um )?(?:paper|foil|sheets?|ball)\b"
        rest = re.sub(rf"{stuff}|\b(?:flat|(?:un)?crumpled)\b|\b(?:1|one|the other|identical)\b(?! m)", "", text)
        return f"{both}: {rest}"
    return text


def _one(match: re.Match[str]) -> str:
    return "1/2 " if match[0].startswith("1/2") else "1 "


def things_in(text: str) -> list[str]:
    """Descriptions such as "2 kg ball", in order. A mass or a size with no noun borrows another's."""
    noun = rf"\b({any_name()})(?:e?s)?\b"
    pattern = (
        rf"(?:({MASS})(?: of)? |\b(heavy|light|big|small) )"
        rf"(?:(?:heavy|light|solid|metal|iron|steel|lead) )??{noun}"
        rf"|{noun}(?:,? \(?(?:(?:that |which )?weigh\w*|of mass|with (?:a )?mass(?: of)?|of|is) ({MASS})| \(({MASS}))?"
        rf"|({MASS})|\b(heavy|light|big|small)\b"
    )
    # Whoever lets go, and whatever they stand on or drop things onto, is not what falls.
    text = re.sub(rf"\b(?:{PEOPLE}) (?=(?:\w+ )?(?:{HANDLES}))|car park", " ", text)
    text = compiled(rf"\b(?:{UPON}) (?:an?|the|his|her|my|your|their) (?:(?:big|small|top of an?) )?{noun}").sub(
        " ", text
    )
    text = re.sub(rf"({MASS}) of (?:steel|iron|metal|lead|gold)\b(?! b)", r"\1 metal block", text)
    # A material or a quantity is not a second object.
    text = re.sub(
        r"\b(?:paper|feather|stone|rubber) (?=receipt|napkin|ticket|envelope|tissue|pillow|boot|glove|bag)", "", text
    )
    text = re.sub(r"\b(?:think|does|is|do|its|their|more|less|if|whether|about|and|or|by) (?:weight|mass)\b", " ", text)
    text = re.sub(rf"\b(?:big|small) (?={QUANTITIES})", "", text)
    found: list[tuple[str, str]] = []
    for match in compiled(pattern).finditer(
        re.sub(r"(?:same|equal|the|its|their|different) (?:mass|weight)(?:es|s)?", "", text)
    ):
        measure = match[1] or match[5] or match[6] or match[7] or match[2] or match[8] or ""
        unlisted = re.match(UNLISTED, match.string[match.end() :]) if match[7] or match[8] else None
        name = match[3] or match[4] or (unlisted[1] if unlisted else "")
        kind = kind_of(name)
        name = kind.name if kind else {"thing": "object", "item": "object", "mass": "object"}.get(name, name)
        found.append((measure, name))
    shared = next((name for _, name in found if name), "object")
    weighed = [each for each in found if each[0][:1].isdigit()]
    measured = [each for each in found if each[0]]
    named = [each for each in found if each[1] and not re.fullmatch(SHAPES, each[1])]
    if len(set(weighed)) >= 2:
        found = weighed
    elif len({name for _, name in named}) >= 2:
        found = list({name: (measure, name) for measure, name in reversed(named)}.values())[::-1]
    elif len({measure for measure, _ in measured}) >= 2:
        found = measured
    elif len(measured) == 1 and len(found) == 2 and measured[0][0] in OPPOSITES and not measured[0][1]:
        # "Two balls, and one is heavier."
        found = [measured[0], (OPPOSITES[measured[0][0]], "")] if re.search(r"\b(?:2|both)\b", text) else found
    elif weighed:
        # "Both weigh 1 kg, and one is a ball" mentions one thing twice.
        found = [each for each in found if each[0] or not re.fullmatch(SHAPES, each[1]) or weighed[0][1]]
    if (
        len({name for _, name in found}) == 1
        and re.search(r"(?:filled with|full of) (?:sand|water|lead)|hollow.*solid|solid.*hollow", text)
        and not measured
    ):
        found = [("heavy", shared), ("light", shared)]
    return list(dict.fromkeys(f"{measure} {name or shared}".strip() for measure, name in found))
