"""Reading which is bigger, which is closer, and what order they go in."""

import re

from core.diagnose.reading.spoken_signs import MEASURES, TERM, is_calculation, mixes_measures, start_of
from core.diagnose.rules import Probe

BIGGER = (
    r"\b(?:bigger|biggest|larger|largest|greater|greatest|more|most|higher|highest|increases?|grows?|above"
    r"|over(?= [-#\d])|go(?:es)? up)\b|>"
)
SMALLER = (
    r"\b(?:smaller|smallest|less|lesser|least|fewer|lower|lowest|decreases?|shrinks?|below|under(?= [-#\d])"
    r"|go(?:es)? down)\b|<"
)
# Each kind of comparison, and the words that ask for it.
DIRECTIONS = {
    "colder": r"\b(?:cold|cool|chilli)(?:er|est)\b",
    "warmer": r"\b(?:warm|hott)(?:er|est)\b",
    "bigger": rf"{BIGGER}|\b(?:long|tall|heavi|wid|rich|thick|wett|raini|full|dear|prici)(?:er|est)\b"
    r"|\bbetter off\b|\bbeats?\b|\bw(?:ins?|on|inner)\b"
    r"|\bbetter(?=.*\b(?:balance|score))|\brather (?:have|get|win|eat|be given)\b|\bwould you (?:pick|choose|prefer)\b"
    r"|\b(?:to|on) the right\b|\b(?:further|farther|furthest|farthest)\b"
    r"(?! (?:to the |to |along to the )?(?:left|down|below))",
    "smaller": rf"{SMALLER}|\b(?:short|light|poor|cheap|thinn|narrow|dri|tini|littl)(?:er|est)\b"
    r"|\bworse(?: off|(?=.*\b(?:balance|score)))"
    r"|\b(?:to the|on the|further|farther|furthest) left\b|\bcomes? (?:first|before)\b|\bfurther down\b",
}
EQUAL = r"\b(?:same|equivalent|equal|equals|compares?|comparing|versus|vs|different|symbol|sign goes)\b|="
_LISTING = (
    r"\b(?:order|ordering|sort|arrange|rank"
    r"|(?:small|least|big|larg|great|low|high|cold|warm)\w* to (?:the )?\w+(?:est|st))\b"
)
_DOWNWARDS = (
    r"\bdescending|\bdecreasing|^(?:(?!small|least|low|cold|short|light).)*\b"
    r"(?:biggest|largest|greatest|highest|warmest|hottest|most|longest|heaviest)\b"
)
_UNIT = r"(?: (?:of )?(?:an? |the )?[a-z]+(?: of [a-z]+)?)?"
# What may stand between two things that are being compared.
_JOIN = (
    rf"{_UNIT}(?:[,;:]? (?:or|and|vs?\.?|versus|with|to|against|compared? (?:to|with))"
    r"(?: is it| just| only| an?| floor| level| (?:someone|somebody)(?: with| on| at)?)?|[,;]| ?[<>=?]+)|"
    rf"|{_UNIT}(?:[,?:]? [a-z' ,]{{0,60}}?(?:than|same(?: \w+)? as|as \w+ as|equals?(?: to)?|equivalent to|beats?"
    r"|above|below|over|under|before|(?:left|right) of|different (?:from|to)))"
    r"(?: just| only| an?| the(?: original| starting)?)?"
)
_ONLY_COUNTS = (
    r"# (?:\w+ )?(?:numbers?|fractions?|decimals?|negatives?|positives?|digits?|places?|zeros?|factors?|times)\b"
    r"(?! line)"
)
# "Two runners", "one bag" and "these three decimals" count the things compared, and are not among them.
_NOT_A_THING = rf"(?:{'|'.join(MEASURES)}|or|and|i|wa|v|plu|minu|time|whole|to|from|in|than|equal|versu|les|beat)s?\b"
_COUNTED = (
    rf"(?:^|(?<=\. )|(?<=\band ))1 (?!{_NOT_A_THING})(?=[a-z]+ "
    r"(?:[a-z]+s|[a-z]+ed|ran|cost|had|grew|threw|swam|got|took|ate|drank|held)\b)"
    rf"|(?:^|(?<=\. )|(?<=\bthese )|(?<=\bthe )|(?<=\bare )|(?<=\bhave ))[2-5] (?!{_NOT_A_THING})"
    r"(?=(?:[a-z]+s|people|children)\b(?! (?:or|than|\w+er than|more|less)\b))"
)
_CALCULATES = (
    r"\b(?:add\w*|plus|subtract\w*|multipl\w*|times|divid\w+|product|sum|each|every|per|twice|double|then|after"
    r"|another(?= #)|as (?:many|much) (?!as))\b"
)


def _direction(text: str) -> str | None:
    """The first one named, so that "more or less" is "more"."""
    found = [(match.start(), kind) for kind, words in DIRECTIONS.items() if (match := re.search(words, text))]
    return min(found)[1] if found else None


def _listed(shape: str) -> bool:
    return all(re.fullmatch(_JOIN, between.rstrip()) for between in shape.split("#")[1:-1])


def _nearness(shape: str, terms: list[str]) -> Probe | None:
    near = re.search(
        r"\b(?:(clos|near)(?:er|est)(?: to)?|(?:further|farther|furthest|farthest)(?: away)? from) #", shape
    )
    repeated = len(re.findall(r"closer|nearer", shape)) > 1
    if not near or len(terms) < 3 or (repeated and "#" not in shape[: near.start()]):
        return None
    # "Is 0.4 closer to 0 or 1?" measures from the first; "Which is closer to 1, …" from the one after "to".
    subject = shape[: near.start()].count("#") == 1
    target = 0 if subject else shape[: near.start()].count("#")
    return Probe(kind="closer" if near[1] else "further", values=(terms[target], *terms[:target], *terms[target + 1 :]))


def _contest(shape: str, terms: list[str]) -> Probe | None:
    """As in "A ran 0.5 km and B ran 0.45 km. Who ran further?"."""
    ask = re.search(
        r"\b(?:who|whose|which|where|when)\b[^#.?]*[.?]*$|(?<=[.,] )(?:is|was|did|does|do|has) [^#.?]*\?$", shape
    )
    # "Would you get more juice from a 0.33 litre can or a 0.5 litre bottle?" asks before it gives the numbers.
    ask = ask or re.search(r"\b(?:who|which|would|is|does|do)\b[^#.?]*(?=#[^#.?]*\bor\b[^#.?]*#[^#.]*$)", shape)
    if not ask or re.search(_CALCULATES, shape) or any(" " in term for term in terms):
        return None
    if re.search(
        r"# \w* ?(?:more|less|\w+er) than|# of (?:it|them|that)"
        r"|\b(?:rises?|drops?|falls?|by #|left over|has \w+ left)\b",
        shape,
    ):
        return None
    # A stray "one" among decimals is far more likely a pronoun than a third competitor.
    if "1" in terms and sum("." in term for term in terms) == len(terms) - 1 > 1:
        return None
    kind = _direction(ask[0])
    if re.search(r"# (?:s|secs?|seconds|min\w*)\b|\b(?:race|times?|sprint)\b", shape) and re.search(
        r"fast|quick|\bw[io]ns?\b|slow|first|better|best", ask[0]
    ):
        kind = "bigger" if "slow" in ask[0] else "smaller"
    elif re.search(r"\b(?:better|best) (?:deal|buy|price|value)", ask[0]):
        kind = "smaller"
    elif re.search(r"\b(?:better|best|first)\b", ask[0]) and re.search(r"jump|thr[eo]w|scor|mark|points", shape):
        kind = "bigger"
    elif re.search(r"deeper|deepest", ask[0]) and all(term[0] == "-" for term in terms):
        kind = "smaller"
    elif re.search(r"\b(?:owe\w*|debt|overdrawn)\b", shape):
        owing = len(re.findall(r"\b(?:owes?|debt of) #", shape)) == len(terms) and "-" not in "".join(terms)
        if not owing or not re.search(r"off\b|rich|poor|money|balance", ask[0]) or "owe" in ask[0]:
            return None
        terms = [f"-{term}" for term in terms]
    return Probe(kind=kind, values=tuple(terms)) if kind else None


def read_comparison(text: str) -> Probe | None:
    """`text` has been through `in_signs`."""
    text = re.sub(r"\b(an?|the|my|your|his|her) ([a-z]+) 1 (?=(?:is|was|[a-z]+s|[a-z]+ed) \d)", r"\1 \2 one ", text)
    text = re.sub(r"\b(?:the|an?) \d+ (?:m|met\w+|km)(?=,| race| sprint| final| dash)", "the race", text)
    text = re.sub(rf"\bis ({TERM}) (\w+er|more|less),? or (?:is )?({TERM})(?: \2)?", r"which is \2: \1 or \3", text)
    text = re.sub(r"\b(at|in|on|from|for) 1 (?=[a-z]+\b.*\b(?:the other|another)\b)", r"\1 one ", text)
    if len(re.findall(TERM, uncounted := re.sub(_COUNTED, " ", text))) >= 2:
        # After "one parcel", "another" is the second parcel and not more of the first.
        text = uncounted.replace(" another ", " the other ") if text.startswith("1 ") else uncounted
    text = re.sub(r"\b(?:is there|do you see) (?:any|a) difference between (\S+) and ", r"is \1 the same as ", text)
    text = re.sub(r"\b(?:put|write|goes|insert) [<>][<>=, or]* between ", "compare ", text)
    terms, shape = re.findall(TERM, text), re.sub(TERM, "#", text)
    if mixes_measures(text) or (
        re.search(rf"{_ONLY_COUNTS}|\bbetween\b(?! # (?:and|or) #\W+which)(?!.*\bwhich\b)|\bhow (?:much|many)\b", shape)
        and not re.search(r"\bsymbol|\bsign goes", shape)
    ):
        return None
    if re.search(r"# \w+ (?:away|from)\b.*\b(?:clos|near)(?:er|est)\W*$", shape):
        return _contest(re.sub(r"(?:clos|near)(?:er|est)", "less", shape), terms)
    if re.search(r"\b(?:clos|near)(?:er|est)\b|\b(?:fu|fa)rthe(?:r|st)(?: away)? from\b", shape):
        return _nearness(shape, terms) if len(terms) <= 5 else None
    # "Is it more than 6 or less than 6?" names the 6 twice.
    if len(set(terms)) < len(terms) and len(terms) > 2:
        shape = re.sub(r"(than #|[<>] ?#),? or (?:\w+ than|[<>]) ?#", r"\1", shape)
        terms = list(dict.fromkeys(terms))
    kind = _direction(shape)
    if len(terms) == 1 and is_calculation(terms[0]) and kind:
        if re.search(
            r"\bthan (?!(?:what|the (?:number|one|start|first|original)|you|it was|before))|\b(?:other|both|either)\b",
            shape,
        ):
            return None
        return Probe(kind=kind, values=(terms[0], start_of(terms[0])))
    tangled = len(terms) > 2 and "than" in shape and not re.fullmatch(r"[^#]*#[^#]*\bthan\b(?:(?!than).)*", shape)
    if tangled or not 2 <= len(terms) <= 6:
        return None
    if not _listed(shape):
        lone = (
            len(terms) == 2 and is_calculation(terms[0]) and re.search(r"(?:than|above|below|over|under|the) #", shape)
        )
        return Probe(kind=kind, values=tuple(terms)) if kind and lone else _contest(shape, terms)
    if re.search(
        rf"{_CALCULATES}|\b(?:number|fraction|decimal|something|anything)s? (?:that(?:'s| is) )?\w+ than #"
        r"|\b(?:owe\w*|debt)\b",
        shape,
    ) and not any(" " in term for term in terms):
        return _contest(shape, terms)
    if re.search(_LISTING, shape) and not re.search(r"order matter|which (?:comes|goes|is)", shape):
        return Probe(kind="descending" if re.search(_DOWNWARDS, shape) else "order", values=tuple(terms))
    if not kind and len(terms) == 2 and re.search(r"\b(?:same|equivalent|equals?|different)\b|# = #", shape):
        return Probe(kind="same", values=tuple(terms))
    if re.search(r"# (?:s|secs?|seconds)\b", shape) and re.search(r"fast|quick|slow|\bw[io]n", shape):
        kind = "bigger" if "slow" in shape else "smaller"
    if not kind and (re.search(EQUAL, shape) or (re.search(r"# or # ?\?*$", shape) and len(shape) < 10)):
        kind = "bigger"
    if not kind:
        return _contest(shape, terms)
    return Probe(kind=kind, values=tuple(sorted(terms, key=lambda term: " " not in term)))
