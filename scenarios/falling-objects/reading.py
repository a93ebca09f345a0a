"""Reading what a question asks about the things that it drops."""

import math
import re

from core.catalog.numbers import numbers_in, value
from core.diagnose.rules import Probe, Question

from .scene import AIR_BACK, HEIGHT, LANDMARKS, MASS, PLACES, N, heights_in, setting_of, things_in, tidy
from .things import any_name, compiled, thing

TIMES = rf"(twice|doubl\w+|tripl\w+|quadrupl\w+|halv\w+|1/2|{N} ?(?:times|x))"
FACTORS = {"twic": "2", "doub": "2", "trip": "3", "quad": "4", "halv": "1/2"}
FALLS = (
    r"\b(?:drop|fall|fell|land|hit|reach|lets? go|knock|releas|ground|floor|1st|first|faster|quicker|slower|win|race"
    r"|float|keep up|jump|beat|sooner|before|longer|slowest|fastest|quickest|arriv|bottom|touch|down\b|winner"
    r"|vs?\b|off (?:an?|the)|predict|versus|against|same time|tie\b)"
)
OTHER_ASKS = (
    r"\b(?:thr[oe]w|toss|(?:roll|slid|push)(?!\w* (?:\w+ ){0,7}(?:off|over the edge|out of))|ramp|slope|fired?\b"
    r"|shot\b(?! ?put)|kick|bounce|sideways|horizontal|(?:in|into|under|through) ?water\b(?! b)|honey|oil\b|syrup"
    r"|mars\b|jupiter|venus|saturn|pluto|(?:other|bigger|different) planet|(?<!empty )space\b(?! ?suit)|orbit|iss\b"
    r"|parachut|helium|hot.air|energy|momentum|damage|hurt|dent\b|crater|paper (?:aero|air)?plane"
    r"|tied\b|tie (?:\w+ ){1,4}(?:to|together)|glued?\b(?! stick)|taped?\b|strap|stuck|joined|attach"
    r"|terminal|later than|seconds? (?:later|after|before)|head start|wind[y ](?!res)|hits? (?:\w+ ){0,2}harder"
    r"|how high"
    r"|on top of (?:an?|the) (?:text)?book|air(?: resistance)? (?:do|affect)\b|what is a vacuum|scale|forces|graph)"
)
FILLER = r"ok|okay|so|now|and|but|then|what|how|about|if|it|was|were|is|in|on|an?|the|with|of|we|you|i|did|do|this|that"
FILLER += (
    r"|they|re|them|there|same|thing|question|try|instead|again|from|happens?|would|chamber|tube|all|took|take|pump\w*"
)
FILLER += (
    r"|two|2|both|experiment|or|vs|versus|back|up|here|used?|one|other|swap\w*|for|s|resistance|box|room|suck\w*"
    r"|tall|top|off|high|really|very|let|put|suppose|imagine|say|time|repeat|had|at|to|go|those|these|change\w*|be"
)


def _factor(text: str, of: str) -> str | None:
    match = re.search(
        rf"{TIMES} (?:as |the |its |that |of the |more )*(?:{of})|(?:{of}) (?:is |was |were )?(doubled|tripled|halved)",
        text,
    )
    word = (match[1] or match[2]) if match else ""
    return FACTORS.get(word[:4]) or next(iter(numbers_in(word)), None)


def ask(kind: str, *values: str) -> Probe:
    return Probe(kind=kind, values=values)


def _swapped(pair: list[str], new: str) -> list[str]:
    """A new object takes the place of the one that is most like it."""
    if "paper" in new and sum("paper" in each for each in pair) == 1:
        return [new if "paper" in each else each for each in pair]
    gaps = [abs(math.log(thing(each).terminal / thing(new).terminal)) for each in pair]
    return [new, pair[1]] if gaps[0] < gaps[1] and not re.match(MASS, new) else [pair[0], new]


def _follow_up(previous: Probe, things: list[str], heights: list[str], where: str | None) -> Probe | None:
    """Every probe keeps its setting first, then its objects, then its height."""
    if previous.kind == "idea":
        return None
    setting, *rest = previous.values
    if previous.kind in ("race", "reason") and len(things) <= 2 and len(heights) <= 1:
        pair = _swapped(rest[:2], things[0]) if len(things) == 1 else things or rest[:2]
        return ask("race", where or setting, *pair, *(heights or rest[2:]))
    if previous.kind in ("drop", "time") and len(things) <= 1 and len(heights) <= len(rest[1:]):
        return ask(previous.kind, where or setting, *(things or rest[:1]), *(heights or rest[1:]))
    if previous.kind == "new-mass" and len(things) == 1 and re.match(MASS, things[0]) and not heights:
        return ask(previous.kind, where or setting, *rest[:2], " ".join(things[0].split()[:2]))
    if previous.kind == "new-height" and len(heights) == 1 and not things:
        return ask(previous.kind, where or setting, *rest[:2], *heights)
    return None if things or heights else ask(previous.kind, where or setting, *rest)


def _changed(text: str, things: list[str], pair: tuple[str, ...]) -> list[str] | None:
    """As in "a coin instead of the feather" and "what if she crumples the paper?"."""
    flat, crumpled = "flat sheet of paper", "crumpled sheet of paper"
    if re.search(r"crumpled (?:it|the (?:paper|sheet))|paper (?:was|is|were) crumpled", text) and crumpled not in pair:
        swap = {flat: crumpled} if set(things) <= {crumpled, *pair} and re.search(r"\b(?:if|now|and)\b", text) else {}
    elif len(things) == 2 and re.search(r"instead of|in place of|rather than", text):
        swap = {things[1]: things[0]} if not re.match(r"\W*(?:\w+ )?instead", text) else {things[0]: things[1]}
    elif len(things) == 2 and re.search(r"\b(?:swap|replac|switch)", text):
        swap = {things[0]: things[1]}
    else:
        return None
    return [swap.get(each, each) for each in pair] if swap.keys() & set(pair) else None


def _timed(text: str, where: str, things: list[str], heights: list[str]) -> Probe | None:
    seconds, masses = re.findall(rf"({N}) s\b", text), list(dict.fromkeys(re.findall(MASS, text)))
    heavier, higher = _factor(text, "heavy|mass|weigh|much"), _factor(text, "high|height|far|tall|distance")
    speeds = re.findall(rf"({N}) ?(?:m/s|m per second|m a second)", text)
    if speeds:
        known = (
            len(speeds) == 1 and len(seconds) == 2 and bool(re.search(r"\d.*(?:how fast|what.*speed|what about)", text))
        )
        return ask("new-speed", where, speeds[0], *seconds) if known else None
    if (
        len(seconds) == 1
        and re.search(r"how (?:fast|far|quick)|speed|velocity", text)
        and not heights
        and len(things) <= 1
    ):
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
    text, previous = tidy(question), question.previous
    if re.search(OTHER_ASKS, text) or any(value(each) <= 0 for each in numbers_in(re.sub(PLACES["ideal"], "", text))):
        return None
    settings = setting_of(text)
    where = next(iter(settings), None)
    if re.search(r"with (?:air )?(?:and|or|then) without|without (?:air )?(?:and|or|then) with\b", text):
        return None
    if not where and re.search(r"\bair\b(?! resist)|atmosphere", text):
        # Something has been said about the air, and it may be that there is none.
        return None
    things = things_in(re.sub(r"same thing|(?:vacuum|airless) (?:box|jar)|bell jar", "", text))
    heights = heights_in(text)
    if previous.kind == "race" and (changed := _changed(text, things, previous.values[1:3])):
        return ask("race", where or previous.values[0], *changed, *(heights or previous.values[3:]))
    rest = "|".join(
        [AIR_BACK, *PLACES.values(), *LANDMARKS, MASS, HEIGHT, rf"\b(?:{any_name()}|{FILLER}|dropped)\b", r"\W"]
    )
    linked = not things or re.match(r"\W*(?:(?:ok\w*|so)\W+)?(?:and|what about|how about|now|same|try)|.*instead", text)
    if (where or things or heights) and not compiled(rest).sub("", text) and (linked or len(things) == 2):
        return (_follow_up(previous, things, heights, where) if linked else None) or (
            ask("race", where or "air", *things, *heights[:1]) if len(things) == 2 else None
        )
    if (
        "moon" in settings
        and re.search(r"\bearth|\bhere\b", text)
        and len(things) < 2
        and re.search(r"\b(?:than|or|same|compar\w+)\b", text)
    ):
        return None
    there = previous.kind != "idea" and re.search(
        r"\b(?:still (?:\w+ )?(?:fall|land|hit|win|beat|get|reach|there|on the|in the)|up there|there\W*$"
        r"|in there)|^\W*(?:and|what about)",
        text,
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
        gains = re.search(r"accelerat|speeds? up (?:more|faster|quicker)", text)
        return ask("acceleration", setting, *things) if len(things) == 2 and gains else None
    if len(things) == len(heights) == 2 and re.search(r"1st|first|same time|together|sooner|before", text):
        return ask("staggered", setting, *things, *heights)
    if len(things) == 3 and len(heights) <= 1 and re.search(r"1st|first|order|fastest|last\b|together|happens", text):
        return ask("order", setting, *things, *heights)
    if len(things) == 2 and len(heights) <= 1:
        if re.search(r"\b(?:ever|can something)\b", text):
            return None
        if re.search(r"pull|force|gravity", text) and not re.search(r"1st|first|faster|same time", text):
            return ask("pull", setting, *things)
        outcome = r"what (?:\w+ ){0,2}(?:happen|see)|\bor\b|predict|los[et]|behind|compar|describe|result|show|expect"
        if re.search(FALLS, text) or (where and re.search(outcome, text) and not re.search("heavy|weigh", text)):
            uneven = re.search(r"higher|\blower|different heights|(?:same|equal) (?:mass|weight)|weigh the same", text)
            return (
                None if uneven and not re.search("paper|foil", things[0]) else ask("race", setting, *things, *heights)
            )
        weighs = re.search(r"(?:which|what)\b.*is heavy|weighs? (?:more|less|the same)|heavy than", text)
        return ask("weight", setting, *things) if weighs else None
    again = (
        r"\b(?:they|them|those|that|this|it (?:be|make|change)|anything change|now|same (?:\w+ )?(?:test|drop"
        r"|experiment|result)|your answer|which)\b"
    )
    general = (
        r"\b(?:things|objects|anything(?! change)|everything|something|gravity|weigh\w*|mass|you think that"
        r"|is there|mean)\b"
    )
    again += r"|^\W*(?:(?:ok\w*|so|good|right)\W+)?(?:and|what if|what about|how about|suppose|imagine|same)\b"
    moved = (where or len(heights) == 1) and not things and re.search(again, text) and not re.search(general, text)
    if previous.kind == "race" and moved:
        return _follow_up(previous, things, heights, where)
    if not re.search(FALLS, text) or len(things) > 1:
        return None
    if len(heights) == 2:
        if re.search(r"faster|speed|harder", text):
            return ask("impact", setting, *heights)
        return ask("heights", setting, *heights) if re.search(r"1st|first|same time|together|sooner", text) else None
    if re.search(r"identical|(?:same|equal) (?:mass|weight)|\b(?:2|both) [\d.]+ k?g", text):
        unlike = re.search(
            r"different|but|shape|big|flat|crumpl|surface|\b(?:1|one|other)\b(?! k?g| lands| hits)", text
        )
        twin = things[0] if things else "ball"
        return None if unlike else ask("race", setting, twin, twin, *heights)
    alone = not re.search(
        r"\b(?:which|than|and an?|or an?|1st|first|faster|slower|same|together|different|2|how|things|objects"
        r"|speed|effect|pull|force|matter)\b",
        text,
    )
    if (
        things
        and alone
        and re.search(
            r"what (?:\w+ )?(?:happen|do)|what (?:will|would) .* do\b|(?:will|would|does|do)\b.*\b(?:fall|float"
            r"|drop)\b",
            text,
        )
    ):
        return ask("drop", setting, *things)
    return None


def read_fall(question: Question) -> Probe | None:
    probe = _probe(question)
    if question.has(r"\b(?:why|how come|explain)\b") and not question.has(r"(?:\band|\?) (?:why|explain)\b"):
        # A reason is wanted: the working behind an earlier answer, or else one of the ideas.
        earlier = (question.previous, question.opening)
        reshaped = question.has(r"crumpl|scrunch|screw|fold") and not (probe and probe.kind == "race")
        named = set() if reshaped else set(probe.values) if probe else set(things_in(tidy(question)))
        moved = not probe and any(map(question.has, [*PLACES.values(), r"\bif\b|slow|drift|float"]))
        same = next((each for each in earlier if named and not moved and named <= set(each.values)), None)
        return same or (ask("reason", *probe.values) if probe and probe.kind == "race" else None)
    return probe
