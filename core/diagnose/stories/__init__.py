"""Word problems with two numbers and one step. Each kind needs its own cues, and any other story stays unread."""

import re

from core.diagnose.spoken import N, mixes_measures
from core.diagnose.stories.additive import change, debt, gap, joining, taking
from core.diagnose.stories.multiplicative import fitting, part, rate, scaling, sharing
from core.diagnose.stories.story import ASK, Story

IN_ANY_UNITS = (scaling, part, rate, sharing)
IN_ONE_UNIT = (gap, fitting, debt, change, taking, joining)
# Words that hide a third number, or ask for something other than the result.
NOT_ONE_STEP = r"\b(?:why|twice|double\w*|dozen|half|pairs?)\b|\?.*\?"
ONE_OF_MANY = r"(?:^|(?<=[.,] )|(?<=\bi[sf] )|(?<=\bdoes )|(?<=\band ))1 (?=[a-z]+ (?:[a-z]+s|get)\b|[a-z]+\?)"


def read_story(text: str) -> str | None:
    """The calculation that a word problem calls for. `text` has been through `in_signs`."""
    if len(re.findall(N, text)) > 2:
        # "One lap is…" means each lap, and "on one plate" means on a plate.
        text = re.sub(ONE_OF_MANY, "each ", re.sub(r"(?<=\b[oi]n )1 (?=[a-z]+ and\b)", "a ", text))
    pieces, asks = re.split(f"({N})", text), re.findall(ASK, text)
    if len(pieces) != 5 or not asks or re.search(NOT_ONE_STEP, text):
        return None
    head, a, middle, b, tail = pieces
    story = Story(head, a, middle, b, tail, asks[-1])
    kinds = IN_ANY_UNITS if mixes_measures(text) else (*IN_ANY_UNITS, *IN_ONE_UNIT)
    return next(filter(None, (kind(story) for kind in kinds)), None)
