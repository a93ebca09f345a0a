"""The amounts in a question, each labelled by the words around its number."""

import re
from typing import NamedTuple

from core.catalog.numbers import NUMBER, numbers_in, plain
from core.diagnose.rules import Probe

N = f"(?:{NUMBER})"
GAP = r"(?:\?|\bwhat\b|\bhow many\b|\bblank\b|\bsomething\b|\b[a-z]\b|[□☐▢◻⬜]|\[ ?\])"
UNITS = (
    r"cup|part|scoop|spoon|spoonful|tablespoon|teaspoon|tbsp|tsp|can|tin|drop|glass|glasse|litre|liter|ml|g|kg|gram"
    r"|cm|m|inch|inche|ounce|oz|jug|bottle|pot|bucket|shot|paint|gallon|pint|bag|measure|lb|l|tube|shovel|carton|quart"
)
# A number's label ends at the first of these.
BREAKS = (
    r"and|to|for|with|in|per|every|each|if|how|what|which|i|you|we|he|she|they|it|is|are|was|costs?|makes?|needs?|uses?"
    r"|takes?|serves?|feeds?|or|but|then|so|than|as|by|at|on|from|will|would|do|does|did|should|must|can|go|goes|has"
    r"|have|instead|now|there|that|the|a|an|tastes?|requires?|gives?|weighs?|mixed|versus|vs|while|when|be|get|covers?"
    r"|into|were|holds?|fills?|buys?|represents?|stands?|means?|come|coming|this|today|please|like|casts?|did"
)
DILUTERS = {"water", "milk", "white", "soda", "lemonade", "ice"}
NOT_NAMES = {
    "of",
    "more",
    "extra",
    "equivalent",
    "equal",
    "stronger",
    "weaker",
    "sweeter",
    "darker",
    "lighter",
    "one",
    "ones",
}
MIXTURES = {"mix", "mixture", "drink", "punch", "concrete", "same"}


class Amount(NamedTuple):
    number: str
    label: frozenset[str]
    start: int


def ask(kind: str, *values: str) -> Probe:
    return Probe(kind=kind, values=values)


def tidy(typed: str) -> str:
    typed = re.sub(r"\bone(?= (?:is(?! to)|was|measures|that|which|out)\b)", "it", typed, flags=re.I)
    typed = re.sub(r" ones\b", "", re.sub(r"(?<=taste)(s?) more (?:of|like) ", r"\1 more ", typed))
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
    text = re.sub(
        r"\b(?:these|the|those) 2 (?!bec|turn|go|is|was|to|chang|into)(?=[a-z])|\b2 (?=(?:mixes|drinks|ratios"
        r"|recipes|mixtures)\b)",
        "the ",
        text,
    )
    text = re.sub(rf"[$£€] ?({N})", r"\1 money", text)
    text = re.sub(r"(?<=\d) ?(?:dollars?|euros?|cents?|pence|p)\b", " money", text)
    if numbers_in(text):
        text = re.sub(
            r"\b(?:every|each|per|for an?) (?=(?:cup|scoop|spoon|part|can|egg|litre|liter)\b)", "for 1 ", text
        )
    text = re.sub(r"(?<=\d)(?=[a-z]+\b)", " ", text).replace("1/2 of a ", "1/2 ")
    text = re.sub(
        rf"({N})(?: (?:{UNITS})s?)? (?:by|×) ({N})(?=.*(?:photo|picture|enlarg|shape|poster))"
        rf"|(?<=photo is )({N}) by ({N})",
        lambda m: f"{m[1] or m[3]}:{m[2] or m[4]}",
        text,
    )
    text = re.sub(r"^\W*(?:you|that) (?:said|got|gave)[^.?]*[.?] |(?<=between )2 |(?<=among )2 ", "", text)
    text = re.sub(r"(?<=, )(?!for|with|now|and|so|try|use)([a-z]+) (?:= )?(\d+)(?=, [a-z]+\?$)", r"\2 \1", text)
    text = re.sub(r"\b([a-z]+) ?: ?([a-z]+) = (?=\d+ ?:)", r"\1 to \2 is ", text)
    text = re.sub(r"\b1/2 of (?=the (?:recipe|ratio|mix)|\d+:)", "halve ", text)
    text = re.sub(r"^2 (?=\w+ (?:share|split|divide))", "", text)
    text = re.sub(r"(?<=[.,] )(?:cost|price) (?:of|for) ", "how much for ", text)
    text = re.sub(r"\b2 (?=towns|cities|places|villages|points|(?:\w+ )?(?:ratios|mixes|drinks|jugs have))", "", text)
    text = re.sub(rf"({N} [a-z ]+): ?(?:\?|x\b) ([a-z]+)\W*$", r"\1, how many \2?", text)
    text = re.sub(rf"(?:\?|\bx) ([a-z]+) ?: ?({N} [a-z]+)\W*$", r"for \2, how many \1?", text)
    text = re.sub(rf"(?<=[.,] )(?!how|what|and|now|so|same)([a-z]+ (?:for|with|if)\b[a-z ]* {N})", r"how much \1", text)
    if len(numbers_in(text)) == 2:
        # A unit rate is asked for without its 1.
        text = re.sub(
            r"(\b(?:how|what)\b[^.?\d]*?) (?:for |in |of )?(?:per|each|a single)\b(?= \w|\W*$)", r"\1 for 1", text
        )
    text = re.sub(rf"(from {N}(?: \w+){{0,3}}?) to ({N})", r"\1 upto \2", text)
    text = re.sub(rf"({N})(?: ?: ?| is to | to |-to-)(?={N}|{GAP})", lambda m: _colon(m, text), text)
    return re.sub(rf"({GAP}) ?(?::|\bto\b) ?(?={N}(?:\W*$| ?[?.,=]| is| so))", r"\1:", text)


def _colon(match: re.Match[str], text: str) -> str:
    """In "add 2 to 3" and "3 to a cup" the word is not a ratio's."""
    verb = re.search(r"\badd\w* $", text[: match.start()]) or re.match(r"[ai] ", text[match.end() :])
    between_ratios = text[: match.start()].endswith(":") and re.match(rf"{N}:", text[match.end() :])
    return match[0] if (verb or between_ratios) and ":" not in match[0] else f"{match[1]}:"


def stems_of(words: str) -> frozenset[str]:
    stems = {re.sub(r"(?<=[a-z]{2})(?:(?<=o)es|(?<!s)s)$", "", word) for word in re.findall(r"[a-z]+", words)}
    alike = {"person": "people", "width": "wide", "height": "tall", "high": "tall", "length": "long", "min": "minute"}
    alike |= {"metre": "m", "meter": "m", "kilometre": "km", "kilometer": "km", "centimetre": "cm", "centimeter": "cm"}
    alike |= {"won": "win", "lost": "loss", "lose": "loss", "losse": "loss"}
    alike |= dict.fromkeys(("guest", "serving", "friend"), "people") | dict.fromkeys(("kid", "children"), "child")
    return frozenset(alike.get(stem, stem) for stem in stems - NOT_NAMES)


def label_at(after: str) -> frozenset[str]:
    return stems_of(re.split(rf"[^a-z -]|(?<! of)\b(?:{BREAKS}|upto)\b(?! of)", re.sub(" of the ", " of ", after))[0])


def amounts_in(text: str) -> list[Amount]:
    found = []
    for match in re.finditer(N, text):
        label = label_at(text[match.end() :])
        named = re.search(
            r"(\w+) (?:goes(?: up| down)? from|is|was|to|from|becomes|of|goes up to) $|\b(serves|feeds) $",
            text[: match.start()],
        )
        if named and all(re.fullmatch(UNITS, word) for word in label):
            label |= stems_of("people" if named[2] else "" if re.fullmatch(BREAKS, named[1]) else named[1])
        label |= stems_of(" ".join(re.findall(r"\b(won|lost) $", text[: match.start()])))
        if not label and "recipe" in text and text[: match.start()].endswith(" for "):
            label = stems_of("people")
        found.append(Amount(match[0], label, match.start()))
    for at, each in enumerate(found[1:], 1):
        # In "from 3 cups of juice to 5" both numbers measure the same thing.
        if text[: each.start].endswith("upto ") and all(re.fullmatch(UNITS, word) for word in each.label):
            found[at] = each._replace(label=found[at - 1].label)
    # In "red to blue is 2:3" the names come apart from their numbers.
    pair = re.search(rf"({N}):{N}", text)
    names = re.search(r"(?:ratio of |mix\w* )(?:the )?([a-z ]+?) (?:to|and|with) (\w+)", text) or re.search(
        r"\b(?!equivalent|equal|need|want|have|it\b|up\b)([a-z]+)(?: to | and "
        r"|:)([a-z]+)\b(?: paint)?(?: (?:is|are|in|at|mixed|the|a|ratio|of))* ?\(?\d",
        text,
    )
    if pair and not names and (copy := re.search(r"\b(model|map|drawing|plan)\b.*\b(?:real|actual)", text)):
        # A scale is written with the copy first, and both are measured in the last number's unit.
        small = bool(re.search(rf"{copy[1]}[a-z ]* {N}(?!:)|{N} [a-z ]*on the {copy[1]}", text[pair.end() :]))
        labels = (copy[1], "real", copy[1] if small else "real")
        if len(found) == 3 and found[0].start == pair.start():
            return [each._replace(label=frozenset({name})) for each, name in zip(found, labels, strict=True)]
    names = re.search(rf"([a-z]+) (?:is |gets )?(?:mixed|diluted) {N}:{N} with ([a-z]+)", text) or names
    names = names or re.search(r"\d,? \(?(?:of )?([a-z]+)(?: to |:)([a-z]+)", text)
    if pair and names:
        at = next(i for i, each in enumerate(found) if each.start == pair.start())
        found[at : at + 2] = [each._replace(label=stems_of(names[i + 1])) for i, each in enumerate(found[at : at + 2])]
    return found


def likeness(a: frozenset[str], b: frozenset[str]) -> int:
    return sum(1 if re.fullmatch(UNITS, word) else 3 for word in a & b)
