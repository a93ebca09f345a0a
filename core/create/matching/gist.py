"""A teacher's sentence as the classifier sees it."""

import re

from core.catalog.classifier import Sample

_CHATTER = re.compile(
    r"\b(?:an?|the|my|our|your?|i|we|he|she|it|they|them|their|his|her|me|us|is|are|was|were|be|been|am|do|does|did"
    r"|have|has|had|will|would|could|can|should|to|of|for|that|this|these|those|and|or|but|so|as|if|when|then|there"
    r"|just|really|still|all|very|with|about|on|in|at|by|who|what|how|why|students?|pupils?|kids?|class|children"
    r"|thinks?|believes?|says?|said|tells?|told|wrote|write|want|like|love|need|something|make|show|let|see|help"
    r"|please|get|got|keep|sure|insists?|convinced|reckon|according)(?:'\w+)?\b(?!')|[,;?!\"]|[.:](?!\d)"
)
REPORTING = ("equals", "makes", "gives", "gets", "answer", "answers", "put", "than", "comes", "always", "often", "find")
_VARIABLE = re.compile(r"(?<![a-z'])[b-z](?![a-z])")
YEAR_GROUP = re.compile(
    r"\b(?:years?|grades?|period|algebra|key stage) \d+(?:s|\b)(?![./]\d)"
    r"|\b\d+(?:st|nd|rd|th)?[ -](?:grade|year.old)\w*"
)


def _gist(text: str) -> str:
    """Without the words that any teacher's sentence has, and with all numbers alike."""
    return " ".join(re.sub(r"\d+", "3", _CHATTER.sub(" ", YEAR_GROUP.sub(" ", text))).split()) or text


def _stems(gist: str) -> set[str]:
    """The start of each word, the shape of each number, and each sign alone and between its neighbours."""
    stems = [word[:5] for word in re.findall(r"-?3(?:[/.]3)?|[a-z]+|[^\s\w]", _VARIABLE.sub("x", gist))]
    return {
        *stems,
        *(" ".join(stems[at - 1 : at + 2]) for at in range(1, len(stems) - 1) if stems[at] in "+-×÷=<>^():%"),
    }


def sample(text: str) -> Sample:
    return Sample((text, gist := _gist(text)), frozenset(_stems(gist)))


def is_chatter(word: str) -> bool:
    return not re.search("[a-z]", _CHATTER.sub("", word)) or word.strip(",.:;") in REPORTING
