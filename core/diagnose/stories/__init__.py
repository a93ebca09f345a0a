"""Word problems with two numbers and one step. Each kind needs its own cues, and any other story stays unread."""

import re

from core.diagnose.spoken import N, mixes_measures
from core.diagnose.stories.additive import change, gap, joining, taking
from core.diagnose.stories.multiplicative import fitting, scaling, sharing
from core.diagnose.stories.story import ASK, Story


def read_story(text: str) -> str | None:
    """The calculation that a word problem calls for. `text` has been through `in_signs`."""
    if len(re.findall(N, text)) > 2:
        # "One bag holds…" and "how long is one piece?" use the word as an article.
        text = re.sub(
            r"(?:^|(?<=[.,] )|(?<=\bis )|(?<=\bdoes )|(?<=\band ))1 (?=[a-z]+ (?:[a-z]+s|is|get)\b|[a-z]+\?)",
            "each " if "how many" in text or re.search(r"\b1 [a-z]+( get)?\?", text) else "a ",
            text,
        )
    pieces, asks = re.split(f"({N})", text), re.findall(ASK, text)
    if (
        len(pieces) != 5
        or not asks
        or text.count("?") > 1
        or re.search(r"\b(?:why|twice|double\w*|dozen|half|pairs?)\b", text)
    ):
        return None
    head, a, middle, b, tail = pieces
    story = Story(head, a, middle, b, tail, asks[-1])
    if term := scaling(story) or sharing(story):
        return term
    return (
        None
        if mixes_measures(text)
        else gap(story) or fitting(story) or change(story) or taking(story) or joining(story)
    )
