"""Reading ratios out of notation, and out of stories by matching the words that follow each number."""

import re
from typing import NamedTuple

from core.catalog.numbers import NUMBER, numbers_in, plain, value
from core.diagnose.rules import Probe, Question

N = f"(?:{NUMBER})"
GAP = r"(?:\?|\bwhat\b|\bhow many\b|\bblank\b|\bsomething\b|\b[a-z]\b|[□☐▢◻⬜]|\[ ?\])"
MIX = (
    "A drink has {0} cups of juice to {1} cups of water. How many cups of water go with {2} cups of juice, "
    "for the same taste?"
)
UNITS = (
    r"cup|part|scoop|spoon|spoonful|tablespoon|teaspoon|tbsp|tsp|can|tin|drop|glass|glasse|litre|liter|ml|g|kg|gram"
    r"|cm|m"
)
UNITS += r"|inch|inche|ounce|oz|jug|bottle|pot|bucket|shot|paint|gallon|pint|bag|measure|lb"
# A number's label ends at the first of these.
BREAKS = (
    r"and|to|for|with|in|per|every|each|if|how|what|which|i|you|we|he|she|they|it|is|are|was|costs?|makes?|needs?|uses?"
)
BREAKS += (
    r"|takes?|serves?|feeds?|or|but|then|so|than|as|by|at|on|from|will|would|do|does|did|should|must|can|go|goes|has"
    r"|have"
)
BREAKS += (
    r"|instead|now|there|that|the|a|an|tastes?|requires?|gives?|weighs?|mixed|versus|vs|while|when|be|get|covers?|into"
)
DILUTERS = {"water", "milk", "white", "soda", "lemonade", "ice"}
MIXTURES = {"mix", "mixture", "drink", "punch", "concrete", "same"}
OTHER_ASKS = (
    r"\b(?:total|altogether|in all|shar(?:e[ds]?|ing)|split|divided? (?:in|between|among)|fraction of|percent\w*"
    r"|left|area"
    r"|workers?|painters?|builders?|taps?|pumps?|years? old|ages?|older|laps?|dry|boil|numerator|denominator"
    r"|product|difference|graph|angle)\b|%"
)
SAME = r"\b(?:same|equivalent|equal|proportion\w*|match\w*|different\w*|alike|change[sd]?|identical)\b|="
MORE = (
    r"strong|concentrated|sweet|dark|deep|intense|sour|salti|spici|\b\w+ier\b|\b(?:bluer|redder|greener|pinker)\b"
    r"|\bmore \w+"
)
LESS = r"weak|(?:more )?(?:water(?:y|ier)|dilute)|light|pale|\bless \w+"
FACTORS = {"doubl": "2", "twice": "2", "tripl": "3", "trebl": "3", "quadr": "4", "halv": "1/2"}


class Amount(NamedTuple):
    number: str
    label: frozenset[str]
    start: int


def ask(kind: str, *values: str) -> Probe:
    return Probe(kind=kind, values=values)


def _tidy(typed: str) -> str:
    typed = re.sub(r"\bone(?= (?:is(?! to)|was|measures|that|which|out)\b)", "it", typed, flags=re.I)
    text = plain(re.sub(r"(?<=\d),(?=\d+:)", ", ", re.sub(r"_+|\.{3}|…", " ? ", typed)))
    text = re.sub(r"\b(?:the )?(?:1st|2nd)\b", lambda match: "former" if "1st" in match[0] else "latter", text)
    text = re.sub(
        r"\b(mix|jug|recipe|drink|batch|pitcher|glass|class|paint|mixture) [12]\b(?= (?:has|is|uses)|:| ?\()",
        r"\1",
        text,
    )
    text = re.sub(
        r"\b1 (?=(?:(?:jug|mix|drink|recipe|class|pitcher|glass|batch|mixture|person|bottle) )?(?:has|uses"
        r"|is made|with|mixes))",
        "one ",
        text,
    )
    text = re.sub(r"\b(?:these|the|those) 2 (?=[a-z])|\b2 (?=(?:mixes|drinks|ratios|recipes|mixtures)\b)", "the ", text)
    text = re.sub(rf"[$£€] ?({N})", r"\1 money", text)
    text = re.sub(r"(?<=\d) ?(?:dollars?|euros?|cents?|pence|p)\b", " money", text)
    text = re.sub(r"\b(?:every|each|per|for an?) (?=(?:cup|scoop|spoon|part|can|egg|litre|liter)\b)", "for 1 ", text)
    text = re.sub(r"(?<=\d)(?=[a-z]+\b)", " ", text).replace("1/2 of a ", "1/2 ")
    text = re.sub(
        rf"({N})(?: (?:{UNITS})s?)? (?:by|×) ({N})(?=.*(?:photo|picture|enlarg|shape|poster))"
        rf"|(?<=photo is )({N}) by ({N})",
        lambda m: f"{m[1] or m[3]}:{m[2] or m[4]}",
        text,
    )
    text = re.sub(rf"(from {N}(?: \w+){{0,3}}?) to ({N})", r"\1 upto \2", text)
    text = re.sub(rf"({N})(?: ?: ?| is to | to |-to-)(?={N}|{GAP})", lambda m: _colon(m, text), text)
    return re.sub(rf"({GAP}) ?(?::|\bto\b) ?(?={N}(?:\W*$| ?[?.,=]| is| so))", r"\1:", text)


def _colon(match: re.Match[str], text: str) -> str:
    """In "add 2 to 3" and "3 to a cup" the word is not a ratio's."""
    verb = re.search(r"\badd\w* $", text[: match.start()]) or re.match(r"[ai] ", text[match.end() :])
    between_ratios = text[: match.start()].endswith(":") and re.match(rf"{N}:", text[match.end() :])
    return match[0] if (verb or between_ratios) and ":" not in match[0] else f"{match[1]}:"


def _stems(words: str) -> frozenset[str]:
    stems = {re.sub(r"(?<=[a-z]{2})(?:(?<=o)es|(?<!s)s)$", "", word) for word in re.findall(r"[a-z]+", words)}
    alike = {"person": "people", "width": "wide", "height": "tall", "high": "tall", "length": "long", "min": "minute"}
    alike |= dict.fromkeys(("guest", "serving", "friend"), "people") | dict.fromkeys(("kid", "children"), "child")
    return frozenset(alike.get(stem, stem) for stem in stems - {"of", "more", "extra", "equivalent", "equal"})


def _label(after: str) -> frozenset[str]:
    return _stems(re.split(rf"[^a-z -]|(?<! of)\b(?:{BREAKS}|upto)\b(?! of)", re.sub(" of the ", " of ", after))[0])


def _amounts(text: str) -> list[Amount]:
    found = []
    for match in re.finditer(N, text):
        label = _label(text[match.end() :])
        named = re.search(r"(\w+) (?:is|was|to|from|becomes|of|goes up to) $|\b(serves|feeds) $", text[: match.start()])
        if named and all(re.fullmatch(UNITS, word) for word in label):
            label |= _stems("people" if named[2] else "" if re.fullmatch(BREAKS, named[1]) else named[1])
        if not label and "recipe" in text and text[: match.start()].endswith(" for "):
            label = _stems("people")
        found.append(Amount(match[0], label, match.start()))
    # In "red to blue is 2:3" the names come apart from their numbers.
    pair = re.search(rf"({N}):{N}", text)
    names = re.search(r"(?:ratio of |mix\w* )(?:the )?([a-z ]+?) (?:to|and|with) (\w+)", text) or re.search(
        r"\b(?!equivalent|equal|need|want|have|it\b|up\b)([a-z]+)(?: to | and "
        r"|:)([a-z]+)\b(?: paint)?(?: (?:is|are|in|at|mixed|the|a|ratio|of))* ?\(?\d",
        text,
    )
    names = names or re.search(r"\d,? \(?(?:of )?([a-z]+)(?: to |:)([a-z]+)", text)
    if pair and names:
        at = next(i for i, each in enumerate(found) if each.start == pair.start())
        found[at : at + 2] = [each._replace(label=_stems(names[i + 1])) for i, each in enumerate(found[at : at + 2])]
    return found


def _likeness(a: frozenset[str], b: frozenset[str]) -> int:
    return sum(1 if re.fullmatch(UNITS, word) else 3 for word in a & b)


def _story(text: str, amounts: list[Amount]) -> Probe | None:
    """Two of the three numbers measure the same thing, and the question asks for a partner of the third."""
    more = re.search(rf"({N}) (?:\w+ )?(?:more|extra)|(?:another|an extra) ({N})", text)
    topping_up = re.search(r"how (?:many|much) (?:more|extra)|how (?:many|much)[a-z ]* (?:i|you|we|to) add", text)
    if re.search(rf"{N} (?:\w+ )?(?:fewer|less)|how (?:many|much) (?:fewer|less)", text):
        return None
    asking = re.search(
        r"how (?:many|much)\b|how (?=long|far|tall|wide|high)|what(?:'s| is| would| will| should| do| happens)", text
    )
    if not asking and not re.search(
        rf"how about|what about|\bfind\b|work out|[.,] (?:and |so |for |now )?{N}[a-z ]*\?$|\. \w+\?$", text
    ):
        return None
    wanted = _label(re.sub(r"^ ?(?:to |is |would |will )?the ", "", text[asking.end() :])) if asking else frozenset()
    wanted = wanted or _stems(
        "money" * bool(re.search(r"\b(?:cost|pay|price)\b", text[asking.end() :] if asking else ""))
    )
    scores = []
    for odd, amount in enumerate(amounts):
        a, b = (each.label for i, each in enumerate(amounts) if i != odd)
        scores.append(_likeness(a, b) + _likeness(wanted, amount.label))
    odd = scores.index(max(scores))
    if scores.count(max(scores)) > 1:
        return None
    base, target = (each for i, each in enumerate(amounts) if i != odd)
    if _likeness(wanted, base.label | target.label) > max(1, _likeness(wanted, amounts[odd].label)):
        return None
    gaps = [text[amounts[i].start : amounts[i + 1].start] for i in (0, 1)]
    stops = [bool(re.search(r"[.?!;] ", gap)) for gap in gaps]
    asked_first = bool(asking and asking.start() < amounts[1].start and not re.search(N, text[: asking.start()]))
    if odd == 2 and "upto" not in gaps[0]:
        if "instead of" not in gaps[0] and not (stops[0] and not stops[1]) and not asked_first:
            return None
        base, target = target, base
    elif odd == 1 and ((stops[0] and not stops[1]) or (asked_first and re.search(r"\b(?:if|when|given)\b", gaps[0]))):
        base, target = target, base
    if odd == 0 and "instead of" in gaps[1]:
        base, target = target, base
    # An amount of the finished mix is a total, which is neither of the ratio's parts.
    made = _stems(" ".join(re.findall(r"\bmakes? (?:some |a )?([a-z]+)", text))) | MIXTURES
    if (target.label & made) - base.label - _stems("paint"):
        return None
    new = value(target.number)
    if more and (more[1] or more[2]) != target.number:
        return None
    if more or (topping_up and re.search(r"\b(?:add\w*|put in|pour in) $", text[: target.start])):
        new += value(base.number)
    if topping_up:
        return ask("extra", base.number, amounts[odd].number, str(new)) if new > value(base.number) else None
    if not more and re.search(r"\bi add $", text[: target.start]):
        return None
    # The labels ride along, so that a follow-up can name either quantity.
    pair = (amounts[odd], base) if odd == 0 else (base, amounts[odd])
    labels = (" ".join(sorted(each.label | (wanted if each is amounts[odd] else target.label))) for each in pair)
    numbers = (*(each.number for each in pair), str(new) if more else target.number)
    return ask("first" if odd == 0 else "second", *numbers, *labels)


def _notation(text: str) -> Probe | None:
    text = re.sub(rf"(\d+)/(\d+)(?= ?= ?(?:\d+/{GAP}|{GAP}/\d))", r"\1:\2", text)
    text = re.sub(rf"(\d)/({GAP})|({GAP})/(\d)", lambda m: f"{m[1] or m[3]}:{m[2] or m[4]}", text)
    known = re.findall(rf"({N}):({N})", text)
    if len(known) != 1:
        return None
    rest = re.sub(rf"{N}:{N}", "", text)
    if (found := re.search(rf"the ({N}) (?:becomes|is now|turns into|goes to|changes to|to) ({N})", rest)) and found[
        1
    ] in known[0]:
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
    crossed = _likeness(a.label, d.label), _likeness(b.label, c.label)
    if all(crossed) and sum(crossed) > _likeness(a.label, c.label) + _likeness(b.label, d.label):
        c, d = d, c
    elif _likeness(a.label, b.label) > max(1, _likeness(a.label, c.label)) and "upto" in text:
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


def _offered(text: str) -> Probe | None:
    """ "Would 4 cups need 5 or 6 eggs?" is answered by saying how many they need."""
    asked = re.sub(rf"(?:{N}(?: \w+)? or )?{N}(?=\D*$)", "how many", text, count=1)
    amounts = _amounts(asked)
    return (
        _story(asked, amounts)
        if len(amounts) == 3 and "?" in text and not re.search("which|more|how|what", text)
        else None
    )


def _changed(text: str, question: Question) -> Probe | None:
    """One ratio, and something done to both of its parts."""
    both = r"(?:each|both|everything|all)\b"
    adding = re.search(
        rf"\b(?:add\w*|put in|increas\w+) (?:an? (?:extra|more)|another|({N}))[a-z ]{{0,24}}? {both}", text
    )
    adding = adding or re.search(rf"\b(?:add\w*|put in) ({N}) [a-z ]+? and \1 (?=[a-z])", text)
    times = re.search(
        rf"\b({'|'.join(FACTORS)})|(?:(?:multipl\w+|scal\w+)[a-z ]* by|factor(?: of)?) ({N})"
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
    if re.search(rf"{SAME}|taste", text) and re.search(rf"{both}|recipe", text) and not re.search(r"how m|what", text):
        return ask("same", *rest, *(str(value(each) * value(factor)) for each in rest))
    return None if re.search(r"\b(?:only|just)\b", text) else ask("times", *rest, factor)


def _follow_up(text: str, previous: Probe) -> Probe | None:
    lead = (
        r"\W*(?:(?:ok|okay|so|now|and|but|then|good)\W+)*(?:(?:what|how) about|what if (?:\w+ ){1,3}|try|and"
        r"|now) ?(?:with |for )?"
    )
    if previous.kind in ("mix", "first", "second") and (
        one := re.fullmatch(
            rf"(?:{lead}|(?:and )?how m(?!any of)[a-z ]+ (?:for|with|if [a-z ]+) )({N})([a-z ]*)\W*", text
        )
    ):
        labels = ("juice", "water") if previous.kind == "mix" else previous.values[3:]
        named = _label(one[2])
        fits = [_likeness(named, frozenset(label.split())) for label in labels] or [0, 0]
        if re.search(r"\b(?:more|less|extra)\b", text):
            return None
        if fits[0] != fits[1]:
            return ask("second" if fits[0] > fits[1] else "first", *previous.values[:2], one[1], *labels)
        unnamed = all(re.fullmatch(UNITS, word) for word in named)
        return ask(previous.kind, *previous.values[:2], one[1], *previous.values[3:]) if unnamed else None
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
    text = _tidy(question.typed)
    if re.search(rf"{OTHER_ASKS}|{N}:{N}:|[÷+] |(?<!:)\b\d+ × ", text) or any(
        number.startswith("-") for number in numbers_in(text)
    ):
        return None
    if probe := _follow_up(text, question.previous) or _notation(text):
        return probe
    if len(fractions := re.findall(r"(?<![\d_])\d+/\d+", text)) == 2 == len(numbers_in(text)) and "ratio" in text:
        text = re.sub("|".join(fractions), lambda match: match[0].replace("/", ":"), text)
    amounts = _amounts(text)
    written = [match.start(part) for match in re.finditer(rf"({N}):({N})", text) for part in (1, 2)]
    if len(written) == 4 and not re.search(r"how (?:many|much)", text):
        # Any other number is part of an argument about these two ratios, as in "both differ by 1".
        return _comparison(text, [each for each in amounts if each.start in written])
    if probe := _changed(text, question):
        return probe
    if len(amounts) == 4 and not re.search(
        r"how (?:many|much)|\badd\w* (?:another|\d+ (?:\w+ )?more)|\d (?:more|extra)", text
    ):
        return _comparison(text, amounts) or _offered(text)
    if len(amounts) == 5 and re.search(rf"{N}(?: \w+)? or {N}", text):
        return _offered(text)
    if len(amounts) == 3:
        return _story(text, amounts)
    if len(amounts) == 2 and re.search(
        rf"what does (?:\w+ ){{0,3}}{N}:{N}.* (?:mean|tell)|what(?:'s| is) the ratio of", text
    ):
        swapped = (named := re.search(r"ratio of (\w+)", text)) and _likeness(_stems(named[1]), amounts[1].label)
        return ask("meaning", *(each.number for each in amounts[:: -1 if swapped else 1]))
    if len(amounts) == 2 and re.search(r"simpl|lowest terms|reduce", text):
        return ask("simplify", *(each.number for each in amounts))
    wants_another = (
        r"equivalent|(?:another|different|bigger) (?:ratio|mix|recipe|batch)"
        r"|ratio (?:that|which)?\W*(?:is |'s )?(?:the same|equal)"
    )
    if len(amounts) == 2 and re.search(wants_another, text) and len(re.findall(rf"{N}:{N}", text)) <= 1:
        return ask("another", *(each.number for each in amounts))
    return None
