"""A teacher's sentence as the classifier sees it."""

import re
from itertools import pairwise

from core.catalog.classifier import Sample
from core.create.matching.stance import YEAR_GROUP
from core.create.matching.terms import in_terms, signed_terms

_CHATTER = re.compile(
    r"\b(?:an?|the|my|our|your?|i|we|he|she|it|they|them|their|his|her|me|us|is|are|was|were|be|been|am|do|does|did"
    r"|have|has|had|will|would|could|can|should|to|of|for|that|this|these|those|and|or|but|so|as|if|when|then|there"
    r"|just|really|still|all|very|with|about|on|in|at|by|who|what|how|why|students?|pupils?|kids?|class|children"
    r"|thinks?|believes?|says?|said|tells?|told|wrote|write|want|like|love|need|something|make|show|let|see|help"
    r"|please|get|got|keep|sure|insists?|convinced|reckon|according)(?:'\w+)?\b(?!')|[,;?!\"]|[.:](?!\d)"
)
REPORTING = ("equals", "makes", "gives", "gets", "answer", "answers", "put", "than", "comes", "always", "often", "find")
# They frame a belief or a request, and are no part of either.
_FRAMING = re.compile(
    r"\b(?:not|\w+n't|never|instead|rather|than|from|into|without|before|between|even|always|must|only|being|doing"
    r"|forg[eo]t\w*|giv\w+|gets|find\w*|answer\w*|ask\w*|us(?:es?|ed|ing)|calculat\w+|work\w*|out|problems?|wrong\w*"
    r"|lessons?|teach\w*|introduc\w+|interactive|visual\w*|manipulative|activity|explor\w+|understand\w*|things?)\b"
)
_VARIABLE = re.compile(r"(?<![a-z'])[b-z](?![a-z])")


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


def words_of(text: str) -> set[str]:
    """The stems of those that say something."""
    return {each for each in _stems(_gist(_FRAMING.sub(" ", in_terms(text)))) if each.isalpha() and len(each) > 2}


def sample(text: str) -> Sample:
    terms, gist = signed_terms(text), _gist(in_terms(text))
    features = {*_stems(gist), *(f"={each}" for each in terms), *map(">".join, pairwise(terms))}
    # These numbers are part of a rule, where others are only examples.
    return Sample((text, gist), frozenset({*features, *re.findall(r"(?<=by |of |to )(?:0|2|10+)\b(?![./]\d)", text)}))


def is_chatter(word: str) -> bool:
    return not re.search("[a-z]", _CHATTER.sub("", word)) or word.strip(",.:;") in REPORTING
