"""Word problems with two numbers and one step. Each kind needs its own cues, and any other story stays unread."""

import re
from collections.abc import Callable

from core.diagnose.reading.spoken_signs import N, mixes_measures
from core.diagnose.reading.stories.additive import change, debt, gap, joining, taking
from core.diagnose.reading.stories.likely import LIKELY
from core.diagnose.reading.stories.multiplicative import fitting, part, rate, scaling, sharing
from core.diagnose.reading.stories.story import ASK, GAP, Story

IN_ANY_UNITS = (scaling, part, rate, sharing)
IN_ONE_UNIT = (gap, fitting, debt, change, taking, joining)
# Words that hide a third number, or ask for something other than the result.
NOT_ONE_STEP = r"\b(?:why|twice|double\w*|dozen|half|pairs?)\b|\?.*\?"
ONE_OF_MANY = r"(?:^|(?<=[.,] )|(?<=\bi[sf] )|(?<=\bdoes )|(?<=\band ))1 (?=[a-z]+ (?:[a-z]+s|get)\b|[a-z]+\?)"
FOR_ONE = (
    r"(?:(?<=\bmake )|(?<=\bfor )|(?<=\bfill )|(?<=\bin )|(?<=^)|(?<=\. ))"
    r"1 (?=[a-z]+(?:[.,?]| of the| of \w+ \w+s\b))"
)
# "Two planks, 1/4 m and 2/3 m" counts the things that are then measured.
COUNTS_THINGS = r"(?:^|(?<=\bhave )|(?<=\bare ))2 (?=[a-z]+s\b[^\d]*\d\S* (?:[a-z]+ ){0,3}and \d)"
SCALED = {"doubl": "making 2 batches", "tripl": "making 3 batches", "halv": "making 1/2 of the recipe"}
# A last sentence with no question word: "Area?", "Which floor is it on?", "Find the total."
BARE_ASK = (
    r"(?<=[.,;] )(?:(?:which (?:floor|level|number)|find|work out|tell me|calculate)\b[^.?]*"
    r"|(?!wh|is|do|and|then|so|right|ok)(?:\w+ ){0,2}\w+(?=\?$))"
)
# Talk about the numbers themselves, or a choice between them.
NOT_A_STORY = (
    r"\b(?:numerator|denominator|digit|decimal|fractions|common|equivalent|same as|answer|multipl\w+|closer|who"
    r"|or(?= -?\d| (?:more|less|big|small|not))"
    r"|which (?!floor|level|number))"
)
# The whole from a part, a speed from a distance, and a change by a part of itself all take another step.
NOT_AS_TOLD = (
    r"^\W*(?:if )?# of [a-z ]+ (?:is|are|was|equals|makes) #|# \w+ in # (?:of )?(?:an? )?(?:hour|min|sec|day)"
    r"|\b(?:reduced|increased|cut|discounted|grows?|shrinks?|(?:up|down)) by #[.,?].*\b(?:price|cost|tall|long|pay)"
)


def _about_only_one(story: Story) -> bool:
    """ "I ran 1/2 km and Jo ran 2/3 km. How far did Jo run?" only repeats a number."""
    asked = re.search(r"\b(?:did|does) (?!the\b|they|we|s?he\b|it\b|each|that)(\w+) \w+$", story.ask)
    parallel = re.fullmatch(r"(\w+) (\w+) .*#.*\b(\w+) \2 ", f"{story.head}#{story.middle}")
    return bool(asked and parallel and parallel[1] != parallel[3] and asked[1] in (parallel[1], parallel[3])) and (
        not story.asks(GAP)
    )


def read_story(text: str, topic: str = "") -> str | None:
    """The calculation that a word problem calls for.

    `text` has been through `in_signs`; `topic` is a key of `LIKELY`.
    """
    if len(re.findall(N, text)) == 1:
        text = re.sub(r"\b(doubl|tripl|halv)(?:e[sd]?|ing) (?:it|that|the recipe)", lambda m: SCALED[m[1]], text)
    if len(re.findall(N, text)) > 2:
        text = re.sub(r"^1 (?=[a-z]+ [a-z]+ -?\d.*\b(?:the other|another)\b)", "a ", text)
    if len(re.findall(N, text)) > 2:
        # "One lap is…" means each lap, and "on one plate" means on a plate.
        text = re.sub(ONE_OF_MANY, "each ", re.sub(r"(?<=\b[oi]n )1 (?=[a-z]+ and\b)", "a ", text))
    if len(re.findall(N, text)) > 2:
        text = re.sub(COUNTS_THINGS, "", re.sub(FOR_ONE, "each ", text))
    pieces, asks = re.split(f"({N})", text), re.findall(ASK, text) or re.findall(BARE_ASK, text)
    if len(pieces) != 5 or not asks or re.search(NOT_ONE_STEP, text):
        return None
    head, a, middle, b, tail = pieces
    story = Story(head, a, middle, b, tail, asks[-1])
    if story.has(NOT_AS_TOLD) or _about_only_one(story):
        return None
    kinds: tuple[Callable[[Story], str | None], ...] = (
        IN_ANY_UNITS if mixes_measures(text) else (*IN_ANY_UNITS, *IN_ONE_UNIT)
    )
    convertible = topic in "×" or not mixes_measures(text)
    if topic and convertible and not re.search(NOT_A_STORY, text) and len(re.findall(r"[a-z]+", text)) > 5:
        kinds = (*kinds, LIKELY[topic])
    return next(filter(None, (kind(story) for kind in kinds)), None)
