"""Stories that call for adding or subtracting. Each function gives the calculation, if the story is its kind."""

import re

from core.catalog.numbers import value
from core.diagnose.reading.stories.story import EACH, GAP, HAD, LEFT, TOTAL, USED, Story

_BY = r"(?: by| another| a further| down| up)* $"
UP = (
    r"\b(?:rise[sn]?|rose|warmed|up|warms?|increase[sd]?|climbs?|climbed|ascends?|grows?|grew|right|forwards?"
    r"|gains?|gained|earns?|earned|deposits?|deposited|pa(?:y|ys|id)(?: \w+)? (?:back|off|in)|receives?|wins?|won"
    rf"|gets?|got|finds?|found|given|gives? (?:me|you)){_BY}"
)
DOWN = (
    r"\b(?:drops?|dropped|falls?|fell|fallen|down|cools?|cooled|decrease[sd]?|sinks?|sank|dives?|dived|descends?|loses?|lost"
    rf"|spends?|spent|withdraws?|withdrew|borrows?|borrowed|left|backwards?|(?:go|count|move)s? back){_BY}"
)
# The direction can also follow the number: "gets 5 degrees colder", "moves 3 steps to the right".
MOVES = r"\b(?:gets?|got|is|move\w*|go\w*|went|jump\w*|count|step|walk|take|becomes?) $"
_STEPS = r"(?: [a-z]+){0,2}?(?: to the)? "
UPWARDS = rf"{_STEPS}(?:warmer|hotter|higher|right|up|forwards?)\b"
DOWNWARDS = rf"{_STEPS}(?:colder|cooler|lower|deeper|left|down|back(?:wards?)?)\b"
OUTCOME = (
    r"now|then|new|end|land|finish|after|where|left|have|is it$"
    r"|balance|account|temperature|score|floor|depth|height|number"
)
EARLIER = r"before|start|origin|first|\bwas\b(?!.*(?:then|after|end))"
OWES = r"\b(?:owe[sd]?(?: \w+){0,2}|debt of|overdrawn by) $"
FORGIVEN = r"\b(?:cancel\w*|forgiv\w*|forgave|tak\w+ away|taken|remov\w+|wipe\w*)\b"
GIVEN = r"gives? (?:me|you)|gave (?:me|you)|pours? in"
AGAIN = rf"\b(?:then|another|adds?|added|later|more|already|gets?|buys?|mix\w*|{GIVEN})\b"


def debt(story: Story) -> str | None:
    """What is owed counts as a balance below zero."""
    if not (story.opens(OWES) or story.between(r"^(?: \w+)? (?:in debt|overdrawn)")):
        return None
    if story.has(rf"{EACH}|\b(?:times|who|which)\b|-#") or story.asks(f"{GAP}|{EARLIER}") or "/" in story.b:
        return None
    balance, amount = f"-{story.a.lstrip('-')}", story.b
    if amount.startswith("-") or story.between(r"owes? (?:me|you)|\bowed\b"):
        return None
    if story.has(FORGIVEN):
        return f"{balance} - -{amount}"
    if story.between(OWES):
        return f"{balance} + -{amount}"
    if story.between(DOWN):
        return f"{balance} - {amount}"
    return f"{balance} + {amount}" if story.between(rf"{UP}|\b(?:pays?|paid|repay\w*) $") else None


def change(story: Story) -> str | None:
    """Temperatures, heights, balances and steps along a line."""
    if story.has(rf"{EACH}|# of\b|# as\b|\b(?:times|who|which|owe[sd]?|debt|overdrawn)\b") or story.opens(DOWN):
        return None
    if story.asks(f"{GAP}|{EARLIER}") or not story.asks(OUTCOME) or story.between(r"^ \w* ?(?:below|under|deep)"):
        return None
    if story.b.startswith("-") or ("/" in story.b and not story.alike):
        return None
    if story.goes_on(DOWNWARDS):
        return f"{story.a} - {story.b}" if story.between(MOVES) else None
    if story.between(DOWN):
        return f"{story.a} - {story.b}"
    return f"{story.a} + {story.b}" if story.goes_on(UPWARDS) or story.between(UP) else None


def gap(story: Story) -> str | None:
    apart = story.opens(r"\b(?:(?:difference|distance|gap) between|how far (?:apart )?(?:is it|is|are)(?: from)?) $")
    moved = story.opens(r"\b(?:from|was) $") and story.between(r"\b(?:to|is|it's) $")
    moved &= story.asks(r"\bhow (?:many degrees|much)\b.*\b(?:rise|fall|drop|change|up|down)")
    if apart or moved or (story.asks(GAP) and (story.alike or story.middle == " than ")):
        low, high = sorted((story.a, story.b), key=value)
        return f"{high} - {low}"
    return None


def taking(story: Story) -> str | None:
    # "I eat half" of an amount is a product, not a difference.
    bare_half = story.b == "1/2" and not story.units[1]
    counted = story.alike or (story.a.isdigit() and story.b.isdigit() and not story.has(EACH))
    taken = story.opens(HAD) and not story.opens(USED) and story.between(USED) and not story.has(GIVEN)
    asked = story.asks(r"left|remain|\bnow\b") and not story.between(r"\binto\b")
    return f"{story.a} - {story.b}" if counted and taken and asked and not bare_half else None


def joining(story: Story) -> str | None:
    if not story.alike or story.a.startswith("-") or story.asks(rf"{LEFT}|{GAP}|how many (?!{story.units[0] or '#'})"):
        return None
    if story.has(r"\b(?:below|under\w*|deep)\b") or story.goes_on(r"[a-z ]*\b(?:away|off)\b"):
        return None
    if story.has(r"# \w* ?(?:more|less|\w+er) than|\b(?:cut|divid)\w*\b.*\binto\b"):
        return None
    # What one has and what one then uses are not added.
    if story.opens(HAD) and not story.opens(USED) and story.between(USED) and not story.has(GIVEN):
        return None
    repeated = (
        story.opens(r"\b(?:eat|ate|walk|ran|run|drank|drink|read|paint|use)")
        and story.between(r"\band\b|[,.]")
        and story.asks(r"\b(?:we|they|gone|is that|so far|(?:is|been|was) \w+e[dn])\b|did (?:i|you|s?he)\b")
        and not re.search(r"\b(?:friend|sister|brother|you|i)\b.*did (?:i|you|s?he)\b", story.middle + story.ask)
    )
    again = story.between(AGAIN) or story.goes_on(r"(?: \w+)? more\b")
    return f"{story.a} + {story.b}" if story.asks(TOTAL) or again or repeated else None
