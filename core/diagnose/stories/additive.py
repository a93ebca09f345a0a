"""Stories that call for adding or subtracting. Each function gives the calculation, if the story is its kind."""

import re

from core.catalog.numbers import value
from core.diagnose.stories.story import EACH, GAP, HAD, LEFT, TOTAL, USED, Story

UP = (
    r"rises?|rose|(?:go\w*|went|moves?|moved|warm\w*|count|comes?) up|up|warms?|increase[sd]?|climbs?|climbed|gains?|gained"
    r"|earns?|earned|deposits?|deposited|pa(?:y|ys|id)(?: \w+)? (?:back|off|in)|receives?|wins?|won|ascends?|grows?|grew"
    r"|(?:gets?|got|finds?|found|given|gives? (?:me|you))|right|forwards?"
)
DOWN = (
    r"drops?|dropped|falls?|fell|down|cools?|cooled|decrease[sd]?|sinks?|sank|dives?|dived|descends?|loses?|lost"
    r"|spends?|spent|withdraws?|withdrew|borrows?|borrowed|left|backwards?|(?:go|count|move)s? back"
)


def change(story: Story) -> str | None:
    """Temperatures, heights, balances and steps along a line."""
    if story.has(rf"{EACH}|\btimes\b|# of\b|# as\b") or story.asks(GAP) or "/" in story.b:
        return None
    owing = re.search(r"\b(?:owe[sd]?(?: \w+){0,2}|debt of|overdrawn by) $", story.head) or re.match(
        r"(?: \w+)? (?:in debt|overdrawn)", story.middle
    )
    a, b = "-" * bool(owing and story.a[0] != "-") + story.a, story.b
    if a[0] == "-" and b[0] != "-" and re.search(r"\b(?:owe[sd]?|debt)\b", story.middle):
        if re.search(
            r"\b(?:cancel\w*|forgiv\w*|forgave|tak\w+ away|taken|remov\w+|wipe\w*|lets?)\b", story.middle + story.tail
        ):
            return f"{a} - -{b}"
        if not re.search(rf"\b(?:{UP}|pays?|paid|owes? (?:me|you)|owed)\b", story.middle):
            return f"{a} + -{b}" if not re.search(r"\b(?:who|which)\b", story.tail) else None
    if not story.asks(
        r"now|then|new|end|land|finish|after|balance|temperature|score|where|floor|left|have|owe|depth|number"
    ):
        return None
    if b[0] == "-" or story.asks(r"before|start|origin|first|\bwas\b(?!.*(?:then|after|end))"):
        return None
    by = r"(?: by| another| a further| down| up)* $"
    steps = r"(?: [a-z]+){0,2}?(?: to the)? "
    if re.match(rf"{steps}(?:colder|cooler|lower|deeper|left|down|back(?:wards?)?)\b", story.tail) and not owing:
        return (
            f"{a} - {b}"
            if re.search(r"\b(?:gets?|got|is|move\w*|go\w*|went|jump\w*|count|step|walk|take|becomes?) $", story.middle)
            else None
        )
    if re.match(rf"{steps}(?:warmer|hotter|higher|right|up|forwards?)\b", story.tail):
        return f"{a} + {b}"
    if (
        re.search(rf"\b(?:{DOWN}){by}", story.middle)
        and not story.has(r"\b(?:who|which)\b")
        and not re.search(rf"\b(?:{DOWN}){by}", story.head)
    ):
        return f"{a} - {b}"
    if re.search(rf"\b(?:{UP}{'|pays?|paid' * bool(owing)}){by}", story.middle) and not re.search(
        rf"\b(?:{DOWN}){by}", story.head
    ):
        return f"{a} + {b}"
    return None


def gap(story: Story) -> str | None:
    between = re.search(
        r"\b(?:(?:difference|distance|gap) between|how far (?:apart )?(?:is it|is|are)(?: from)?) $", story.head
    )
    moved = re.search(r"\b(?:from|was) $", story.head) and story.asks(
        r"\bhow (?:many degrees|much)\b.*\b(?:rise|fall|drop|change|up|down)"
    )
    if between or moved or (story.asks(GAP) and (story.alike or re.fullmatch(r" than ", story.middle))):
        low, high = sorted((story.a, story.b), key=value)
        return f"{high} - {low}"
    return None


def taking(story: Story) -> str | None:
    # "I eat half" of an amount is a product, not a difference.
    bare_half = story.b == "1/2" and not story.units[1]
    counted = story.alike or (story.a.isdigit() and story.b.isdigit() and not story.has(EACH))
    if counted and not bare_half and story.asks(r"left|remain|\bnow\b") and re.search(HAD, story.head):
        taken = re.search(USED, story.middle) and not re.search(USED, story.head)
        return (
            f"{story.a} - {story.b}"
            if taken and not story.has(r"gives? (?:me|you)|gave (?:me|you)|pours? in")
            else None
        )
    return None


def joining(story: Story) -> str | None:
    if not story.alike or story.asks(rf"{LEFT}|{GAP}|how many (?!{story.units[0] or '#'})"):
        return None
    again = re.search(
        r"\b(?:then|another|adds?|added|later|more|gives? (?:me|you)|gets?|buys?|pours? in|mix\w*)\b", story.middle
    ) or re.match(r"(?: \w+)? more\b", story.tail)
    verbs = re.findall(r"\b(?:eat|ate|walk|ran|run|drank|drink|read|paint|use)", story.head)
    repeated = (
        verbs
        and re.search(r"\band\b", story.middle)
        and story.asks(r"\b(?:we|they|gone|is that|so far|(?:is|been|was) \w+e[dn])\b|did (?:i|you|s?he)\b")
        and not story.has(r"\b(?:friend|sister|brother)\b.*did (?:i|you|s?he)\b")
    )
    mixed_up = (
        re.search(USED, story.middle)
        and re.search(HAD, story.head)
        and not re.search(f"{USED}|\\bis eaten", story.head + story.middle[:24].split(" and ")[0])
        and not story.has(r"gives? (?:me|you)|pours? in")
    )
    if (story.asks(TOTAL) or again or repeated) and not mixed_up and not story.has(r"# \w* ?(?:more|less|\w+er) than"):
        return f"{story.a} + {story.b}"
    return None
