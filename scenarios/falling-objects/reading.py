"""Reading what is dropped, from how high, and where."""

import re

from core.catalog.numbers import NUMBER, numbers_in, value
from core.diagnose.rules import Probe, Question

from .things import SHAPES, any_name, kind_of, thing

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
    (r"s|secs?|seconds?|2nd", "s"),
)
MASS = rf"{N} (?:kg|g|lb|oz|tonne|newton)\b"
HEIGHT = rf"{N} (?:m|cm|km|ft)\b"
PLACES = {
    "moon": r"\bmoon|lunar",
    "ideal": (
        r"air resistance (?:ignored|neglected)|(?:ignor|neglect|forget|disregard)\w* (?:about )?(?:the )?(?:air|drag)"
        r"|(?:no|without|zero|negligible) (?:any )?(?:air resistance|drag|air friction)"
        r"|(?:air resistance|drag) (?:is |was |were )?(?:negligible|ignored|doesn't)"
    ),
    "vacuum": (
        r"vac+u+m|airless|\b(?:no|without(?: any)?|n't any) (?:air|atmosphere)"
        r"|air (?:\w+ ){0,2}(?:out|removed|away|gone)|(?:remov\w+|out|away|rid of) (?:all )?(?:of )?(?:the )?air"
        r"|evacuated"
    ),
    "air": r"\b(?:in|with|through) (?:the |normal |ordinary )?air|on earth|classroom|outside|playground",
}
# Heights in metres that stand for the places that people drop things from.
LANDMARKS = {r"plane|helicopter": "1000", r"skyscraper|eiffel|empire state": "300", r"tower|cliff|tall building": "50"}
LANDMARKS |= {r"roof|building|bridge|balcony|window": "10"}
TIMES = rf"(twice|doubl\w+|tripl\w+|quadrupl\w+|halv\w+|1/2|{N} ?(?:times|x))"
FACTORS = {"twic": "2", "doub": "2", "trip": "3", "quad": "4", "halv": "1/2"}
FALLS = (
    r"\b(?:drop|fall|fell|land|hit|reach|lets? go|knock|releas|ground|floor|1st|first|faster|quicker|slower|win|race"
    r"|float|keep up|jump|beat|sooner|before)"
)
OTHER_ASKS = (
    r"\b(?:thr[oe]w|toss|roll|slid|ramp|slope|fired?\b|shot\b(?! ?put)|kick|push|bounce"
    r"|(?:in|under|through) ?water|honey|oil\b"
    r"|mars|jupiter|venus|saturn|planet|space|orbit|parachut|helium|energy|momentum|damage|hurt|dent|crater"
    r"|tied?\b|glue"
    r"|terminal|later than|seconds? (?:later|after|before)|wind\b|magnet|hits? (?:\w+ ){0,2}harder|how high"
    r"|on top of|air(?: resistance)? (?:do|affect)\b|what is a vacuum)"
)
FILLER = r"ok|okay|so|now|and|but|then|what|how|about|if|it|was|were|is|in|on|an?|the|with|of|we|you|i|did|do|this|that"
FILLER += (
    r"|they|re|them|there|same|thing|question|try|instead|again|from|happens?|would|chamber|tube|all|took|take|pump\w*"
)
FILLER += (
    r"|two|2|both|experiment|or|vs|versus|back|up|here|used?|one|other|swap\w*|for|s|resistance|box|room|suck\w*"
    r"|tall|top|off|high|really|very"
)


def _tidy(question: Question) -> str:
    text = re.sub(r"\b(?:an?|1/2 of an?) (?=(?:kilo|ton|pound|gram|met|second\b|2nd (?:to|$)))", _one, question.text)
    text = re.sub(r"(?:not|n't|instead of|rather than) (?:in |on )?(?:a |the )?(?:vacuum|moon)", "", text)
    text = re.sub(r"1/2[ -]+(full|empty)|1/2 (?:of )?(?:a )?(brick)", lambda m: f"half-{m[1] or m[2]}", text)
    text = re.sub(
        r"\b(?:1|one|other)(?: is)?(?: made)?(?: of)? (steel|iron|metal|lead|wood|plastic|rubber"
        r"|foam)(?:en)?\b(?! ball)",
        r"\1 ball",
        text,
    )
    text = re.sub(rf"({N}) (and|or) ({N}) ?(kg|kilo\w*|g|grams|lbs?|pounds)\b", r"\1 \4 \2 \3 \4", text)
    for names, unit in UNITS:
        text = re.sub(
            rf"(?<=\d)[ -]?(?:{names})\b(?!/)" if unit != "s" else rf"(?<=\d)(?:[ -](?:{names})|s)\b", f" {unit}", text
        )
    text = re.sub(r"\b(heav)(?:ier|iest)\b", r"heavy", text)
    return re.sub(r"\b(light|small|big)g?(?:er|est)\b", r"\1", re.sub(r"\b(?:larger?|huge|massive)\b", "big", text))


def _one(match: re.Match[str]) -> str:
    return "1/2 " if match[0].startswith("1/2") else "1 "


def _things(text: str) -> list[str]:
    """Descriptions such as "2 kg ball", in order. A mass or a size with no noun borrows another's."""
    noun = rf"\b({any_name()})(?:e?s)?\b"
    pattern = (
        rf"(?:({MASS})(?: of)? |\b(heavy|light|big|small|tiny|little) )"
        rf"(?:(?:heavy|light|solid|metal|iron|steel|lead) )??{noun}"
        rf"|{noun}(?:,? \(?(?:(?:that |which )?weigh\w*|of mass|with (?:a )?mass(?: of)?|of|is) ({MASS})| \(({MASS}))?"
        rf"|({MASS})|\b(heavy|light|big|small)\b"
    )
    found: list[tuple[str, str]] = []
    for match in re.finditer(
        pattern, re.sub(r"(?:same|equal|the|its|their|different) (?:mass|weight)(?:es|s)?", "", text)
    ):
        measure = match[1] or match[5] or match[6] or match[7] or match[2] or match[8] or ""
        name = match[3] or match[4] or ""
        kind = kind_of(name)
        name = kind.name if kind else {"thing": "object", "item": "object", "mass": "object"}.get(name, name)
        found.append((re.sub("tiny|little", "small", measure), name))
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
    return list(dict.fromkeys(f"{measure} {name or shared}".strip() for measure, name in found))


def _factor(text: str, of: str) -> str | None:
    match = re.search(
        rf"{TIMES} (?:as |the |its |that |of the |more )*(?:{of})|(?:{of}) (?:is |was |were )?(doubled|tripled|halved)",
        text,
    )
    word = (match[1] or match[2]) if match else ""
    return FACTORS.get(word[:4]) or next(iter(numbers_in(word)), None)


def ask(kind: str, *values: str) -> Probe:
    return Probe(kind=kind, values=values)


def _follow_up(previous: Probe, things: list[str], heights: list[str], where: str | None) -> Probe | None:
    """Every probe keeps its setting first, then its objects, then its height."""
    if previous.kind == "idea":
        return None
    setting, *rest = previous.values
    if previous.kind in ("race", "reason") and len(things) <= 2 and len(heights) <= 1:
        pair = [rest[0], *things] if len(things) == 1 else things or rest[:2]
        return ask("race", where or setting, *pair, *(heights or rest[2:]))
    if previous.kind in ("drop", "time") and len(things) <= 1 and len(heights) <= len(rest[1:]):
        return ask(previous.kind, where or setting, *(things or rest[:1]), *(heights or rest[1:]))
    if previous.kind == "new-mass" and len(things) == 1 and re.match(MASS, things[0]) and not heights:
        return ask(previous.kind, where or setting, *rest[:2], " ".join(things[0].split()[:2]))
    if previous.kind == "new-height" and len(heights) == 1 and not things:
        return ask(previous.kind, where or setting, *rest[:2], *heights)
    return None if things or heights else ask(previous.kind, where or setting, *rest)


def _timed(text: str, where: str, things: list[str], heights: list[str]) -> Probe | None:
    seconds, masses = re.findall(rf"({N}) s\b", text), list(dict.fromkeys(re.findall(MASS, text)))
    heavier, higher = _factor(text, "heavy|mass|weigh|much"), _factor(text, "high|height|far|tall|distance")
    if len(seconds) == 1 and re.search(r"how fa(?:st|r)|speed|velocity", text) and not heights and len(things) <= 1:
        return ask("distance" if "how far" in text else "speed", where, *(things or ["ball"]), *seconds)
    if "how far" in text:
        known = len(seconds) == 2 and len(heights) == 1 and not re.match(r"\W*how", text)
        return ask("new-time", where, heights[0], *seconds) if known else None
    if len(seconds) == 1 and re.search(r"how (?:long|many s|much time)|time|take|what about", text):
        # The mass or height that goes with the known time comes first, unless the question does.
        order = -1 if re.match(r"\W*how (?:long|many)", text) else 1
        if len(masses) == 2 and len(heights) <= 1 and not higher:
            return ask("new-mass", where, masses[::order][0], seconds[0], masses[::order][1])
        if len(heights) == 2 and len(masses) <= 1 and not heavier:
            return ask("new-height", where, heights[::order][0], seconds[0], heights[::order][1])
        if bool(heavier) != bool(higher):
            return ask("times-mass" if heavier else "times-height", where, heavier or higher or "", seconds[0])
    if seconds or (heavier and higher):
        return None
    if higher and len(things) <= 1 and re.search(r"long|time\b", text):
        return ask("times-height", where, higher)
    if heavier and len(masses) <= 1:
        if re.search(r"how (?:long|much)|as (?:fast|quick)|(?:the|falling|fall) time", text):
            return ask("times-mass", where, heavier)
        return ask("race", where, "heavy ball", "light ball", *heights[:1])
    if re.search(r"how (?:long|many seconds|much time)", text) and len(heights) == 1 and len(things) <= 1:
        return ask("time", where, *(things or ["ball"]), *heights)
    return None


def _probe(question: Question) -> Probe | None:
    text, previous = _tidy(question), question.previous
    if re.search(OTHER_ASKS, text) or any(value(number) <= 0 for number in question.numbers):
        return None
    settings = [name for name, pattern in PLACES.items() if re.search(pattern, text)]
    where = next(iter(settings), None)
    things = _things(re.sub(r"same thing|(?:vacuum|airless) box", "", text))
    heights = list(dict.fromkeys(re.findall(HEIGHT, text)))
    heights = heights or [f"{m} m" for words, m in LANDMARKS.items() if re.search(rf"\b(?:{words})", text)][:1]
    rest = "|".join([*PLACES.values(), *LANDMARKS, MASS, HEIGHT, rf"\b(?:{any_name()}|{FILLER}|dropped)\b", r"\W"])
    linked = not things or re.match(r"\W*(?:(?:ok\w*|so)\W+)?(?:and|what about|how about|now|same|try)|.*instead", text)
    if (where or things or heights) and not re.sub(rest, "", text) and (linked or len(things) == 2):
        return (_follow_up(previous, things, heights, where) if linked else None) or (
            ask("race", where or "air", *things, *heights[:1]) if len(things) == 2 else None
        )
    if (
        "moon" in settings
        and re.search(r"\bearth|\bhere\b", text)
        and re.search(r"\b(?:than|or|same|compar\w+)\b", text)
    ):
        return None
    there = previous.kind != "idea" and re.search(
        r"\b(?:still|up there|there\W*$|in there)|^\W*(?:and|what about)", text
    )
    setting = where or (previous.values[0] if there else "air")
    if timed := _timed(text, setting, things, heights):
        # These probes are about a ball, which cannot stand in for something that flutters.
        flutters = setting == "air" and any(thing(each).terminal < 10 for each in things)
        return None if flutters and timed.kind.startswith(("new", "times")) else timed
    if previous.kind == "race" and where and "still" in text and set(things) <= set(previous.values):
        return _follow_up(previous, [], heights, where)
    if re.search(
        rf"{N} s\b|how (?:long|fast|far)|always|depend|matter|affect|speed(?:s|ing)? up|constant|steady|accelerat", text
    ):
        return ask("acceleration", setting, *things) if len(things) == 2 and "accelerat" in text else None
    if len(things) == 2 and len(heights) <= 1:
        if re.search(r"\b(?:ever|can something)\b", text):
            return None
        if re.search(r"pull|force|gravity", text) and not re.search(r"1st|first|faster|same time", text):
            return ask("pull", setting, *things)
        if re.search(FALLS, text):
            uneven = re.search(r"higher|lower|different heights|(?:same|equal) (?:mass|weight)|weigh the same", text)
            return None if uneven and "paper" not in things[0] else ask("race", setting, *things, *heights)
        weighs = re.search(r"(?:which|what)\b.*is heavy|weighs? (?:more|less|the same)|heavy than", text)
        return ask("weight", setting, *things) if weighs else None
    if not re.search(FALLS, text) or len(things) > 1:
        return None
    if len(heights) == 2:
        if re.search(r"faster|speed", text):
            return ask("impact", setting, *heights)
        return ask("heights", setting, *heights) if re.search(r"1st|first|same time|together|sooner", text) else None
    if re.search(r"identical|(?:same|equal) (?:mass|weight)|\b(?:2|both) [\d.]+ k?g", text):
        unlike = re.search(
            r"different|but|shape|big|flat|crumpl|surface|\b(?:1|one|other)\b(?! k?g| lands| hits)", text
        )
        twin = things[0] if things else "ball"
        return None if unlike else ask("race", setting, twin, twin, *heights)
    if previous.kind == "race" and where and not things and re.search(r"which|they|them|both|same time|still", text):
        return _follow_up(previous, things, heights, where)
    alone = not re.search(
        r"\b(?:which|than|and an?|or an?|1st|first|faster|slower|same|together|different|2|how|things|objects|speed)\b",
        text,
    )
    if (
        things
        and alone
        and re.search(r"what (?:\w+ )?(?:happen|do)|(?:will|would|does|do)\b.*\b(?:fall|float|drop)", text)
    ):
        return ask("drop", setting, *things)
    return None


def read_fall(question: Question) -> Probe | None:
    probe = _probe(question)
    if question.has(r"\b(?:why|how come|explain)\b") and not question.has(r"(?:\band|\?) (?:why|explain)\b"):
        # A reason is wanted: the working behind an earlier answer, or else one of the ideas.
        earlier = (question.previous, question.opening)
        named = set(probe.values) if probe else set(_things(_tidy(question)))
        moved = not probe and any(map(question.has, [*PLACES.values(), r"\bif\b"]))
        same = next((each for each in earlier if named and not moved and named <= set(each.values)), None)
        return same or (ask("reason", *probe.values) if probe and probe.kind == "race" else None)
    return probe
