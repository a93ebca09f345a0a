"""Reading a story with a missing amount, by matching what its numbers measure."""

import re

from core.catalog.numbers import value
from core.diagnose.rules import Probe

from .amounts import MIXTURES, Amount, N, amounts_in, ask, label_at, likeness, stems_of

TOTAL = r"\b(?:total|altogether|in all|shar(?:e[ds]?|ing)|split|divided?(?: \S+){0,2} (?:in|between|among))\b"


def read_story(text: str, amounts: list[Amount]) -> Probe | None:
    """Two of the three numbers measure the same thing, and the question asks for a partner of the third."""
    more = re.search(rf"({N}) (?:\w+ )?(?:more|extra)|(?:another|an extra) ({N})", text)
    topping_up = re.search(r"how (?:many|much) (?:more|extra)|how (?:many|much)[a-z ]* (?:i|you|we|to) add", text)
    if re.search(rf"{N} (?:\w+ )?(?:fewer|less)|how (?:many|much) (?:fewer|less)", text):
        return None
    asking = re.search(
        r"how (?:many|much)\b|how (?=long|far|tall|wide|high)|what(?:'s| is| would| will| should| do| happens)"
        r"|what (?:amount of |number of )?(?=\w+ (?:goes|go|do|would|will|is|should)\b)",
        text,
    )
    if not asking and not re.search(
        rf"how about|what about|\bfind\b|work out|[.,] (?:and |so |for |now )?{N}[a-z ]*\?$|[.,] [a-z ]+\?$"
        r"|\b(?:scale|adapt|adjust|convert|change) (?:it|this|that|the recipe)|what if|^scale\b",
        text,
    ):
        return None
    wanted = label_at(re.sub(r"^ ?(?:to |is |would |will )?the ", "", text[asking.end() :])) if asking else frozenset()
    wanted = wanted or stems_of(
        "money" * bool(re.search(r"\b(?:cost|pay|price)\b", text[asking.end() :] if asking else ""))
    )
    if asking and len(wanted) == 0 and re.match(r"how much (?:would|will|is|are|for|do)", text[asking.start() :]):
        wanted = stems_of("money")
    # In "2 red beads to 5 white, so 20 white beads" the noun goes with both, and says nothing about which is which.
    last = amounts[2].label
    if all(likeness(last, each.label) > 1 for each in amounts[:2]):
        nouns = max((last & each.label for each in amounts[:2] if each.label - last), key=len, default=frozenset())
        amounts, wanted = [each._replace(label=each.label - nouns) for each in amounts], wanted - nouns
    scores = []
    for odd, amount in enumerate(amounts):
        a, b = (each.label for i, each in enumerate(amounts) if i != odd)
        scores.append(likeness(a, b) + likeness(wanted, amount.label))
    odd = scores.index(max(scores))
    if scores.count(max(scores)) > 1:
        return None
    base, target = (each for i, each in enumerate(amounts) if i != odd)
    if likeness(wanted, base.label | target.label) > max(1, likeness(wanted, amounts[odd].label)):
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
    made = stems_of(" ".join(re.findall(r"\bmakes? (?:some |a )?([a-z]+)", text))) | MIXTURES
    if (target.label & made) - base.label - stems_of("paint"):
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


def read_offered(text: str) -> Probe | None:
    """ "Would 4 cups need 5 or 6 eggs?" is answered by saying how many they need."""
    asked = re.sub(rf"(?:{N}(?: \w+)? or )?{N}(?=\D*$)", "how many", text, count=1)
    amounts = amounts_in(asked)
    return (
        read_story(asked, amounts)
        if len(amounts) == 3 and "?" in text and not re.search("which|more|how|what|like", text)
        else None
    )


def read_recipe(text: str, amounts: list[Amount]) -> Probe | None:
    """A recipe lists several ingredients, and only one of them is asked about."""
    asking = re.search(r"how (?:many|much) ", text)
    if not asking or re.search(r"\b(?:more|extra|less|fewer|add\w*)\b", text):
        return None
    wanted, (*listed, target) = label_at(text[asking.end() :]), amounts
    bases = [each for each in listed if likeness(each.label, target.label) > 1]
    partners = [each for each in listed if likeness(each.label, wanted) > 1]
    if len(bases) != 1 or len(partners) != 1 or bases == partners:
        return None
    labels = (" ".join(sorted(each.label)) for each in (*bases, *partners))
    return ask("second", bases[0].number, partners[0].number, target.number, *labels)


def read_share(text: str, amounts: list[Amount]) -> Probe | None:
    """The third number is the whole amount, which the two parts must make between them."""
    pair = re.search(rf"({N}):({N})", text)
    parts = [each for each in amounts if pair and each.start in (pair.start(1), pair.start(2))] or amounts[:2]
    whole = next(each for each in amounts if each not in parts)
    if any(likeness(whole.label, each.label) > 1 for each in parts) or re.search(r"\b(?:gets?|got|has) \d|more", text):
        return None
    if not pair and not re.search(rf"{N}[a-z ]* {TOTAL}|total of {N}", text[parts[1].start + 1 :]):
        return None
    return ask("share", parts[0].number, parts[1].number, whole.number)
