"""Reading ratios out of notation, comparisons and follow-ups."""

import re

from core.catalog.numbers import numbers_in, value
from core.diagnose.rules import Probe, Question

from .amounts import DILUTERS, GAP, UNITS, Amount, N, amounts_in, ask, label_at, likeness, stems_of, tidy
from .stories import TOTAL, read_offered, read_recipe, read_share, read_story

MIX = (
    "A drink has {0} cups of juice to {1} cups of water. How many cups of water go with {2} cups of juice, "
    "for the same taste?"
)
OTHER_ASKS = (
    r"\b(?:percent\w*|left|area|workers?|painters?|builders?|taps|pumps|years? old|ages?|older|laps?|dry|boil"
    r"|numerator|denominator|product|(?<!the same )difference|graph|angle)\b|%"
)
SAME = (
    r"\b(?:same|equivalent|equal|proportion\w*|match\w*|different\w*|alike|change[sd]?|identical|scaled|version"
    r"|as strong|tastes? like|looks? like|(?:that|this|it|he|she) (?:okay|ok|right|correct|allowed|work))\b|="
)
MORE = (
    r"strong|concentrated|sweet|dark|deep|intense|sour|salti|spici|\b\w+ier\b|\b(?:bluer|redder|greener|pinker)\b"
    r"|\bmore \w+"
)
LESS = r"weak|(?:more )?(?:water(?:y|ier)|dilute)|light|pale|\bless \w+"
BECOMES = r"bec[oa]mes?|is now|turns? into|goes(?: up| down)? to|changes? to|to|upto|into|was|were|is"
FACTORS = {"doubl": "2", "twice": "2", "tripl": "3", "trebl": "3", "quadr": "4", "halv": "1/2"}


def _notation(text: str) -> Probe | None:
    text = re.sub(rf"what (?:does|will|would|happens to) the {N}", "what", text)
    text = re.sub(rf"^({GAP}/\d+|\d+/{GAP}) ?= ?(\d+/\d+)", r"\2 = \1", text)
    text = re.sub(rf"(\d+)/(\d+)(?= ?= ?(?:\d+/{GAP}|{GAP}/\d))", r"\1:\2", text)
    text = re.sub(rf"(\d)/({GAP})|({GAP})/(\d)", lambda m: f"{m[1] or m[3]}:{m[2] or m[4]}", text)
    known = re.findall(rf"({N}):({N})", text)
    if len(known) != 1:
        return None
    rest = re.sub(rf"{N}:{N}", "", text)
    if (found := re.search(rf"the ({N}) (?:{BECOMES}) ({N})", rest)) and found[1] in known[0]:
        return ask("second" if found[1] == known[0][0] else "first", *known[0], found[2])
    if len(numbers_in(text)) != 3 or ("side" in text and value(known[0][0]) > value(known[0][1])):
        return None
    if found := re.search(
        rf"({N}):{GAP}|(?:former (?:number|part|term)|short(?:er)? side|width|starts? with|begins? with)\D*({N})", rest
    ):
        return ask("second", *known[0], found[1] or found[2])
    if found := re.search(
        rf"{GAP}:({N})|(?:latter (?:number|part|term)|long(?:er)? side|height|ends? (?:with|in))\D*({N})", rest
    ):
        return ask("first", *known[0], found[1] or found[2])
    return None


def _comparison(text: str, amounts: list[Amount]) -> Probe | None:
    a, b, c, d = amounts
    crossed = likeness(a.label, d.label), likeness(b.label, c.label)
    if all(crossed) and sum(crossed) > likeness(a.label, c.label) + likeness(b.label, d.label):
        c, d = d, c
    elif likeness(a.label, b.label) > max(1, likeness(a.label, c.label)) and "upto" in text:
        b, c = c, b
    more, less = re.search(MORE, text), re.search(LESS, text)
    word = ""
    if re.search(r"better (?:value|deal|buy)|cheaper", text):
        word, flip = "better value", "money" in a.label
        if "money" not in a.label | b.label:
            return None
    elif (more or less) and not (more and re.match(r"more (?:cups?|of|than|water|milk|white)\b", more[0])):
        word = "stronger" if more and not (less and less.start() <= more.start()) else "weaker"
        quality = (more if word == "stronger" else less) or [""]
        points = [any(stem[:4] in quality[0] for stem in each.label - DILUTERS) for each in (a, b)]
        flip = points[1] > points[0] or bool(a.label & DILUTERS and not b.label & DILUTERS and not points[0])
    elif size := re.search(r"(bigg|larg|great|high)e|small|lower", text):
        word, flip = "bigger" if size[1] else "smaller", False
    if word:
        return ask(word, *(each.number for each in ((b, a, d, c) if flip else (a, b, c, d))))
    return ask("same", *(each.number for each in (a, b, c, d))) if re.search(SAME, text) else None


def _changed(text: str, question: Question) -> Probe | None:
    """One ratio, and something done to both of its parts."""
    both = r"(?:each|both|everything|all)\b"
    adding = re.search(
        rf"\b(?:add\w*|put in|increas\w+) (?:an? (?:extra|more)|another|({N}))[a-z ]{{0,24}}? {both}", text
    )
    adding = adding or re.search(rf"\b(?:add\w*|put in) ({N}) [a-z ]+? and \1 (?=[a-z])", text)
    times = re.search(
        rf"\b({'|'.join(FACTORS)})|(?:(?:multipl\w+|scal\w+)[a-z ]* by|(?<=\d )(?:up |down )?by|factor(?: of)?) ({N})"
        rf"|({N}) (?:times|batches)|× ({N})",
        text,
    )
    change = adding or times
    if not change or (adding and times):
        return None
    rest = numbers_in(text[: change.start()] + " " + text[change.end() :])
    if (
        not rest
        and question.previous.kind != "idea"
        and re.search(r"\d", change[0])
        and re.search(r"\b(?:it|that)\b", text)
    ):
        rest = list(question.previous.values[:2]) if question.previous != question.opening else []
    if len(rest) != 2 or (all("/" in each for each in rest[:1]) and not re.search(r":|ratio|recipe|mix", text)):
        return None
    if adding:
        grown = [str(value(each) + value(adding[1] or "1")) for each in rest]
        return ask("same", *rest, *grown) if re.search(f"{SAME}|{MORE}|{LESS}|taste|happens", text) else None
    factor = FACTORS.get(change[1] or "") or change[2] or change[3] or change[4]
    if change[0].startswith(("by", "up", "down")) and not re.search(r"scal|multipl|times|divid", text):
        return None
    if re.search(r"divid|down by", text) and value(factor) > 1:
        factor = str(1 / value(factor))
    if re.search(rf"{SAME}|taste", text) and re.search(rf"{both}|recipe", text) and not re.search(r"how m|what", text):
        return ask("same", *rest, *(str(value(each) * value(factor)) for each in rest))
    return None if re.search(r"\b(?:only|just)\b", text) else ask("times", *rest, factor)


def _new_amount(text: str, lead: str, previous: Probe) -> Probe | None:
    """The last mix again, with another amount of either of its parts."""
    one = re.fullmatch(
        rf"(?:{lead}|(?:[a-z ]+, )?(?:(?:and|so|now|but) )*(?:how m(?!any of)[a-z ]+ (?:for|with)|[a-z' ]*\b(?:if"
        rf"|use|have"
        rf"|want|need|had|got)\b[a-z' ]*) )({N})([a-z ]*)(?:[.,?] (?:how m|what)[a-z ]+)?\W*",
        text,
    )
    if not one or re.search(
        r"\b(?:more|less|extra|add\w*|both|each|times|as much|as many|tak\w+|multipl\w+|divid\w+)\b", text
    ):
        return None
    labels = ("juice", "water") if previous.kind == "mix" else previous.values[3:]
    known, named = [frozenset(label.split()) for label in labels], label_at(one[2])
    if not re.fullmatch(lead, text[: one.start(1)]) and not re.search(r"how m", text):
        return None
    fits = [likeness(named, label) for label in known] or [0, 0]
    if fits[0] == fits[1] and not all(re.fullmatch(UNITS, word) for word in named):
        return None
    if known and max(fits) < 3 and (wanted := re.search(r"how m\w+ ", text)):
        fits = [-likeness(label_at(text[wanted.end() :]), label) for label in known]
    kind = previous.kind if fits[0] == fits[1] else "second" if fits[0] > fits[1] else "first"
    return ask(kind, *previous.values[:2], one[1], *labels * (kind != "mix"))


def _follow_up(text: str, previous: Probe) -> Probe | None:
    lead = (
        r"\W*(?:(?:ok|okay|so|now|and|but|then|good)\W+)*(?:(?:what|how) about|(?:what )?if (?:\w+ ){1,4}|try|and"
        r"|now) ?(?:with |for )?"
    )
    if previous.kind in ("mix", "first", "second") and (probe := _new_amount(text, lead, previous)):
        return probe
    if previous.kind != "idea" and (
        pairs := re.fullmatch(rf"{lead}({N}):({N})(?: (?:and|or|vs\.?) ({N}):({N}))?(?: instead)?\W*", text)
    ):
        given = [each for each in pairs.groups() if each]
        if len(previous.values) == 2:
            return ask(previous.kind if len(given) == 2 else "same", *given)
        kind = previous.kind if len(previous.values) == 4 else "same"
        return ask(kind, *[*previous.values[:2], *given][-4:])
    return None


def read_ratio(question: Question) -> Probe | None:
    if mix := question.find(re.sub(r"\{\d\}", "#", re.escape(MIX.lower()).replace(r"\{", "{").replace(r"\}", "}"))):
        return ask("mix", *mix)
    text = tidy(question.typed)
    pairs = re.findall(rf"({N}):({N})", text)
    if 2 < len(pairs) < 6 and 2 * len(pairs) == len(numbers_in(text)) and re.search(rf"which.*(?:{SAME})", text):
        # The ratio to match is the one that the word of likeness points at.
        at = len(re.findall(rf"{N}:{N}", re.split(SAME, text)[0])) % len(pairs)
        return ask("matches", *pairs.pop(at), *(part for pair in pairs for part in pair))
    # Numbers offered as alternatives, as in "by 3, 4 or 5", are not the parts of a ratio.
    if re.search(rf"(?<!:)\b{N}, {N},? or {N}(?!:)", text):
        return None
    if re.search(rf"{OTHER_ASKS}|{N}:{N}:|[÷+] |(?<!:)\b\d+ × ", text) or any(
        number.startswith("-") for number in numbers_in(text)
    ):
        return None
    if re.search(rf"{TOTAL}|fraction", text) and len(amounts := amounts_in(text)) < 4:
        if len(amounts) == 2 and re.search(
            r"(?:what|which) fraction|how m\w+ [a-z ]*(?:total|altogether|in all)", text
        ):
            return ask("whole", *(each.number for each in amounts))
        return read_share(text, amounts) if len(amounts) == 3 and "fraction" not in text else None
    if re.search(TOTAL, text):
        return None
    if probe := _follow_up(text, question.previous) or _notation(text):
        return probe
    if len(fractions := re.findall(r"(?<![\d_])\d+/\d+", text)) == 2 == len(numbers_in(text)) and "ratio" in text:
        text = re.sub("|".join(fractions), lambda match: match[0].replace("/", ":"), text)
    amounts = amounts_in(text)
    written = [match.start(part) for match in re.finditer(rf"({N}):({N})", text) for part in (1, 2)]
    if len(amounts) == 4 and re.search(
        r"(?:what|find|how)\b.*(?:factor|multipl\w+(?: \w+)? by|get from|go from|did (?:i|you|we) do|was done)", text
    ):
        return ask("factor", *(each.number for each in amounts)) if len(written) == 4 else None
    if len(written) == 4 and not re.search(r"how (?:many|much)", text):
        # Any other number is part of an argument about these two ratios, as in "both differ by 1".
        return _comparison(text, [each for each in amounts if each.start in written])
    if probe := _changed(text, question):
        return probe
    if len(amounts) == 4 and not re.search(
        r"how (?:many|much)|\badd\w* (?:another|\d+ (?:\w+ )?more)|\d (?:more|extra)", text
    ):
        return _comparison(text, amounts) or read_offered(text)
    if len(amounts) == 5 and re.search(rf"{N}(?: \w+)? or {N}", text):
        return read_offered(text)
    if len(amounts) > 3:
        return read_recipe(text, amounts)
    if len(amounts) == 3:
        return read_story(text, amounts)
    if len(amounts) == 2 and re.search(
        rf"what does (?:\w+ ){{0,3}}{N}:{N}.* (?:mean|tell)|what(?:'s| is) the ratio of", text
    ):
        swapped = (named := re.search(r"ratio of (\w+)", text)) and likeness(stems_of(named[1]), amounts[1].label)
        return ask("meaning", *(each.number for each in amounts[:: -1 if swapped else 1]))
    if len(amounts) == 2 and re.search(r"simpl|lowest terms|reduce", text):
        return ask("simplify", *(each.number for each in amounts))
    wants_another = (
        r"equivalent|(?:another|different|bigger) (?:ratio|mix|recipe|batch)"
        r"|(?:ratio|mix|recipe)e?s? (?:that|which)?\W*(?:is |'s |are |tastes? |would taste )?(?:the same|equal|match)"
        r"|scale\b[^?]* up\W*$|another way"
    )
    if len(amounts) == 2 and re.search(wants_another, text) and len(re.findall(rf"{N}:{N}", text)) <= 1:
        return ask("another", *(each.number for each in amounts))
    return None
