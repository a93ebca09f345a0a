"""Reading what is asked about places and months."""

import re

from core.diagnose.reading.places import places_in
from core.diagnose.rules import Probe, Question

from .asking import ASKING, DAYLIGHT, DISTANCE, FILLER, LINKS, LOW, OTHER_ASKS, UNKNOWN_PLACE, WARMTH, WHEN
from .marking import DATES, EARTH, MONTHS, SEASON, SEASONS, marked, seasons_in


def _follow_up(text: str, places: list[str], months: list[str], previous: Probe) -> Probe | None:
    """ "And in July?" and "what about Peru?" change one thing in the last question."""
    values = list(previous.values)
    where = [i for i, each in enumerate(values) if each not in MONTHS + SEASONS]
    when = [i for i, each in enumerate(values) if each in MONTHS]
    named = [i for i, each in enumerate(values) if each in SEASONS]
    if previous.kind in ("toward", "where") and places:
        return _at("season", places[0], (months or values)[-1])
    if previous.kind == "idea" or len(places) > len(where) or len(months) > 1:
        return None
    if places and months:
        kind = "daylight" if "day" in previous.kind else "season"
        return Probe(kind=kind, values=(places[0], months[0])) if len(places) == 1 else None
    if months and len(when) != 1:
        kind = "daylight" if "day" in previous.kind else "season"
        return None if "near" in previous.kind or "far" in previous.kind else _at(kind, values[where[-1]], months[0])
    if len(seasons := seasons_in(text)) > len(named) or (places and values[0] == EARTH):
        return None
    for slots, news in ((where, places), (when, months), (named, seasons)):
        for slot, new in zip(reversed(slots), reversed(news), strict=False):
            values[slot] = new
    return Probe(kind=previous.kind, values=tuple(values))


def _at(kind: str, *values: str) -> Probe:
    return Probe(kind=kind, values=values)


def _distance(text: str, places: list[str], months: list[str]) -> Probe | None:
    if re.search(
        r"because|cause|mean|reason|matter|affect|make|told|shouldn't|wouldn't|\bif\b.*(?:hot|cold|warm|winter"
        r"|summer)|did you know|surprise|your (?:think|mind|idea)"
        r"|how (?:can|does|do)",
        text,
    ) or (re.search("how (?:far|close)", text) and not months):
        return None
    if len(set(places)) > 1:
        return _at("nearer-place", *places, *months) if len(places) == 2 and len(months) == 1 else None
    where = places[0] if places and not re.search(r"\bearth|planet", text) else EARTH
    if len(months) == 2:
        return _at("nearer", where, *months)
    if len(months) == 1:
        return _at("nearer", where, months[0], MONTHS[MONTHS.index(months[0]) - 6])
    if re.search(r"\bwhen (?:is|are|do)|month|time of (?:the )?year|which season|what season", text):
        return _at("farthest" if re.search(LOW, text) and not re.search("close|near", text) else "nearest", where)
    return None


def _implied(text: str) -> list[str]:
    signs = {
        "winter": r"snow|freez|ski\b|skiing|sled|blizzard|cold",
        "summer": r"heat ?wave|sunbath|boiling|\bhot\b|swelter",
        "autumn": r"leaves (?:\w+ )?(?:fall|turn|drop)|harvest",
        "spring": r"blossom|daffodil|lambs",
    }
    return [season for season, sign in signs.items() if re.search(sign, text)]


def _two_places(text: str, places: list[str], months: list[str], seasons: list[str]) -> Probe | None:
    if re.search(DAYLIGHT, text):
        return _at("days-in-both", *places, *months) if len(months) == 1 else None
    # "It's summer in London; what about Sydney?" tells of one place and asks about the other.
    clauses = re.split(
        r"[.?!,;] |(?=\b(?:when|while|if)\b)|(?=\b(?:what|which)\b)|(?<=@ )(?=is it|does it|will it)", text
    )
    asking = [bool(re.match(ASKING, clause)) for clause in clauses]
    homes = [i for i, clause in enumerate(clauses) for _ in range(clause.count("@"))]
    if len(homes) == 2 and asking[homes[0]] != asking[homes[1]] and not re.search(r"\b(?:than|same|both)\b", text):
        asked = asking[homes[1]]
        told = seasons_in(clauses[homes[not asked]]) or _implied(clauses[homes[not asked]])
        if len(months) == 1:
            return _one_place(f"{clauses[homes[asked]]} like", places[asked], months, seasons)
        if told and not months:
            return _at("meanwhile", told[0], places[not asked], places[asked])
    if (
        len(months) == 1
        and re.search(r"from @ to (?:the )?@", text)
        and not re.search(r"than|same|both|differ|chang", text)
    ):
        return _one_place(text, places[1], months, seasons)
    if len(months) == 1:
        return _at("both", *places, *months)
    compared = re.search(
        r"same|differ|opposite|both|together|\btoo\b|also|as well|match|like|compar|share|chang|@ and @", text
    )
    return _at("alike", *places) if compared and not months and (seasons or "season" in text) else None


def _one_place(text: str, where: str, months: list[str], seasons: list[str]) -> Probe | None:
    daylight, warmth = re.search(DAYLIGHT, text), re.search(WARMTH, text)
    if len(months) == 2:
        if daylight:
            return _at("longer-days", where, *months)
        return _at("warmer" if warmth else "seasons", where, *months) if warmth or seasons or "season" in text else None
    if len(months) == 1:
        if daylight:
            return _at("daylight", where, *months)
        if seasons or re.search(r"season|time of (?:the )?year|their leaves|the leaves|blossom|bloom|harvest", text):
            return _at("season", where, *months)
        return (
            _at("warmth", where, *months)
            if warmth
            or re.search(r"(?:\b(?:it|be|outside)|[@#]) (?:\w+ )?like\b|\? like$|^\W*(?:what|how) about.* like$", text)
            else None
        )
    if not months and daylight and len(set(seasons)) == 1 and not re.search(r"\bwhen\b|month", text):
        return _at("days-by-season", where, seasons[0])
    if (
        not months
        and not daylight
        and re.search(r"^(?:does|do|is there)\b.*\b(?:have|get|ever)\b|seasons|all year", text)
    ):
        return _at("year", where) if seasons or warmth or "seasons" in text else None
    if months or not re.search(WHEN, text):
        return None
    if daylight:
        if not re.search(r"(?:long|short)(?:est|er)|most|least", text) or ("night" in text and "day" not in text):
            return None
        return _at("shortest-days" if re.search(LOW, text) else "longest-days", where)
    if len(set(seasons)) == 1:
        return _at("when", where, seasons[0])
    if warmth and not seasons:
        return _at("when", where, "winter" if re.search(r"cold|cool|snow|ski|freez", text) else "summer")
    return None


def _probe(question: Question) -> Probe | None:
    text, places, months = marked(question)
    seasons, previous = seasons_in(text), question.previous
    bare = not re.sub(rf"\b(?:{FILLER})\b|{SEASON}|\W", "", text)
    # "And her cousin in Osaka?" asks nothing of its own, so it is the last question again.
    linked = re.fullmatch(
        rf"\W*(?:(?:ok\w*|so|good|right)\W+)?(?:{LINKS})\b(?:,? [\w']+){{0,7}} [@#](?: instead| then)?\W*", text
    )
    bare = bare or bool(
        linked
        and not re.search(
            rf"{DAYLIGHT}|{DISTANCE}|{WARMTH}|{OTHER_ASKS}|\b(?:when|why|where|which)\b|season|(?<!^)what (?!about|if)",
            text,
        )
    )
    if bare and (places or months or seasons) and not (seasons and (places or months)):
        return _follow_up(text, places, months, previous) or (
            _at("season", *places, *months) if len(places) == len(months) == 1 else None
        )
    if previous.kind in ("nearest", "farthest") and (
        way := re.fullmatch(r"\W*(?:and|what about) (\w+est)(?: away)?\W*", text)
    ):
        return _at("farthest" if way[1].startswith("f") else "nearest", *previous.values)
    if len(months) == 1 and re.search(r"(?:hemisphere|half|pole|@).* (?:tilt|lean|point)\w* (?:to|away|in #)", text):
        return None if re.search(r"season|summer|winter|\bif\b", text) else _at("toward", *months)
    anywhere = (
        r"^where\b(?! is the (?:earth|sun))|(?:which|name an?|any) (?:\w+ )?(?:countr|place|hemisphere|part|half)"
        r"|anywhere|somewhere|\bwhere (?:should|could|would|can|might)\b"
    )
    sought = seasons or _implied(re.sub("warm|beach", "hot", text))
    if len(months) == len(set(sought)) == 1 and not places and re.search(rf"{anywhere}|\bever\b|^can\b", text):
        return _at("where", sought[0], *months)
    if places == [question.opening.values[0]] and not months and len(set(seasons)) == 2 and re.search(anywhere, text):
        # The opening is always set in the north, so its season gives the month.
        ours = seasons_in(min(re.split(r"[.,;?]|\b(?:when|while)\b", text), key=lambda clause: "@" not in clause))
        if len(ours) == 1:
            return _at("where", *(set(seasons) - set(ours)), MONTHS[3 * SEASONS.index(ours[0])])
    earlier = [each for each in previous.values if each in MONTHS]
    later = re.fullmatch(r"\D*\b([36]) months (?:later|on|after that)\W*", question.text)
    if later and not places and not months and len(earlier) == 1:
        return _follow_up("", [], [MONTHS[(MONTHS.index(earlier[0]) + int(later[1])) % 12]], previous)
    if re.search(OTHER_ASKS, text) or (not months and re.search("solstice|equinox", text)):
        return None
    if re.search(DISTANCE, text):
        return _distance(text, places, months)
    places = list(dict.fromkeys(places))
    if len(places) == 2:
        return _two_places(text, places, months, seasons)
    if len(places) in (3, 4) and len(months) == 1 and (seasons or "season" in text) and not re.search(DAYLIGHT, text):
        return _at("several", *places, *months)
    if len(places) > 2 or re.search(
        r"every ?(?:where|one|body)|world(?! cup)(?!.*@)|whole (?:earth|planet)|every (?:country|place)"
        r"|hemispheres|anywhere|^where\b",
        text,
    ):
        return None
    before = [] if previous.kind == "idea" else [each for each in previous.values if each not in MONTHS + SEASONS]
    if not places:
        # A capital letter that is no month or known place may well be a place that the atlas lacks.
        names = re.findall(r"(?<=[a-z,] )(?!Sun|Earth|Day|Eve|Year)[A-Z]\w+", question.typed)
        if any(not re.match("|".join([*DATES.values(), "new", *SEASONS]), name.lower()) for name in names):
            return None
        if re.search(r"\bsun\b", text) and not re.search(DAYLIGHT, text):
            return None
        if re.search(rf"{UNKNOWN_PLACE}|\b(?:north|south|poles?|tropics)\b", text) or not (
            months or re.search(r"(?<!are )(?<!is )there\W*$|^\W*when", text)
        ):
            return None
        places = [each for each in before if each != EARTH][-1:] or [question.opening.values[0]]
    if probe := _one_place(text, places[0], months, seasons):
        # Whether the equator has seasons, and why, is one of the ideas.
        return None if probe == _at("year", "the equator") else probe
    # With no month of its own, "what season is it in Peru?" is about the month under discussion.
    timeless = (
        r"\bwhen\b|\bwhere\b|\bname\b|always|ever\b|all year|seasons|now|today|\bhave\b|\bget\b|\w+er\b.*\b(?:in"
        r"|than)\b.*\bin\b"
    )
    if months or len(earlier) != 1 or re.search(timeless, re.sub(SEASON, "", text)):
        return None
    if seasons and (re.search(f"{DAYLIGHT}|{WARMTH}", text) or re.search(rf"\bin (?:the )?{SEASON}", text)):
        return None
    return _one_place(text, places[0], earlier, seasons)


def read_seasons(question: Question) -> Probe | None:
    probe = _probe(question)
    if question.has(
        r"\b(?:why|how come|how (?:can|could)|explain|what (?:makes|causes)|because)\b"
    ) and not question.has(r"\band (?:why|explain)\b|\? (?:why|explain)\b"):
        # A reason is wanted: the working behind an earlier answer, or else one of the ideas.
        if probe in (question.previous, question.opening) and question.has("why|explain"):
            return probe
        fresh = probe and probe.kind in ("season", "warmth") and not question.has(r"because|\bthan\b")
        return _at("reason", *probe.values) if probe and fresh and places_in(question.typed) else None
    return probe
