"""Matching a conceptual question to one of a scenario's ideas, by its patterns and by meaning together."""

import re
from functools import lru_cache

from core.catalog.meaning import closeness
from core.catalog.numbers import NUMBER, numbers_in, plain
from core.diagnose.reading.remarks import ordinary, stems
from core.diagnose.reading.synonyms import in_terms
from core.diagnose.rules import Probe
from core.diagnose.scenario import Idea, Scenario

# How near a question must come to an idea's phrasings: less near where the idea's own patterns also agree.
NEAR_WITH_PATTERNS = 0.62
NEAR_ALONE = 0.8
NEAR_IN_OWN_WORDS = 0.45
"""Enough where the patterns agree and the question brings no word that is foreign to the scenario."""
FOREIGN_WORD = 0.06
NEAR_AND_AHEAD = 0.68
MARGIN = 0.07
"""How far an idea whose patterns do not agree must lead every other."""
AGREEING = 0.08
"""What it is worth to a rival that its patterns do agree."""
OUTSHONE = 0.2
"""A match this far behind an idea that was ruled out is probably a third question, which nobody wrote."""
# The embedding barely tells opposites apart, so where there are no patterns these words have to agree.
OPERATION_WORDS = {
    "sum": r"add|plus|sum\b",
    "difference": r"subtract|minus",
    "product": r"multipl|times\b|product",
    "quotient": r"divi",
}
TURNING_WORDS = {
    "up": r"bigg|larg|great|more|most|high|long|heav|fast|increas|hot|warm|above|before|first",
    "down": r"small|less|least|few|low|short|light|slow|decreas|cold|cool|below|after|last",
    "not": r"not\b|never|no\b|\w+n't",
    **OPERATION_WORDS,
}
# "A positive one" and "one side" count nothing, though "than one" and "by one" do.
_PRONOUN = (
    r"\b((?:an?|the) (?:\w+ )?(?:positive|negative|decimal|whole|big|small"
    r"|long|short|heavy|light|wrong|right|\w+er)) 1\b"
    r"(?![./_]\d| [×÷+-])"
)
_ONE_OF = r"(?<!than )(?<!by )(?<![\d./_-])\b1(?= (?:of|another|side|number|fraction|decimal|way|thing)\b)"
_BOTH = r"(?<=the )2(?= [a-z]+s\b)|(?<!by )(?<![\d./_-])\b2(?= (?:\w+ )?(?:number|fraction|decimal)s\b)"
_FOR_EXAMPLE = r"(?:like|such as|say|for example|e\.?g\.?)"
_EXAMPLE = rf",? \(?{_FOR_EXAMPLE},? {NUMBER}(?:(?:,| or| and) {NUMBER})*\)?,?(?= [a-z]|\W*$)"


def turning_points(text: str) -> list[str]:
    """A question's numbers, signs and directions, in order."""
    words = "|".join(rf"(?P<{name}>\b(?:{pattern}))" for name, pattern in TURNING_WORDS.items())
    return [match.lastgroup or match[0] for match in re.finditer(rf"{words}|[×÷+]|-?\d[\d./_]*\d|-?\d", text)]


def _operations(text: str) -> set[str]:
    return {name for name, pattern in OPERATION_WORDS.items() if re.search(rf"\b(?:{pattern})", text)}


def _without_examples(text: str) -> str:
    """As in "a fraction, like 1/2", where the noun before it already says what kind of number is meant."""
    return re.sub(rf"\b(fractions?|decimals?|negatives?|numbers?){_EXAMPLE}", r"\1", text)


def _counted(text: str) -> set[str]:
    """The numbers that a question is about."""
    text = re.sub(_ONE_OF, "one", re.sub(_PRONOUN, r"\1 one", text))
    return set(numbers_in(re.sub(_BOTH, "", text)))


@lru_cache(maxsize=64)
def _known(ideas: tuple[Idea, ...]) -> tuple[tuple[int, str], ...]:
    return tuple((i, plain(each)) for i, idea in enumerate(ideas) for each in (idea.ask, *idea.phrasings))


@lru_cache(maxsize=64)
def _own_words(ideas: tuple[Idea, ...]) -> set[str]:
    return ordinary() | stems(" ".join(phrasing for _, phrasing in _known(ideas)))


def _standing(idea: Idea, text: str) -> tuple[bool, bool]:
    """Whether the idea is still possible, and whether its patterns agree."""
    possible = not (idea.unless and re.search(idea.unless, text))
    return possible, possible and bool(idea.needs) and all(re.search(need, text) for need in idea.needs)


def match_idea(scenario: Scenario, text: str) -> tuple[Probe | None, float]:
    """The idea that `text` asks about, if that is clear, and how near it came. Raises `NoModel` unless it is exact."""
    known = _known(scenario.script.ideas)
    exact = [i for i, phrasing in known if phrasing.strip("?.! ") == text.strip("?.! ")]
    if exact or not known:
        return (Probe(kind="idea", values=(str(exact[0]),)), 1.0) if exact else (None, 0.0)
    text = _without_examples(text) if scenario.shipped else text
    # Only ideas with patterns can be trusted with a reworded question.
    wordings = dict.fromkeys([text, in_terms(text) or text] if scenario.shipped else [text])
    return max((_match(scenario, each) for each in wordings), key=lambda found: (bool(found[0]), found[1]))


def _match(scenario: Scenario, text: str) -> tuple[Probe | None, float]:
    ideas, known = scenario.script.ideas, _known(scenario.script.ideas)
    foreign = len(stems(text) - _own_words(ideas))
    floor = min(NEAR_WITH_PATTERNS, NEAR_IN_OWN_WORDS + FOREIGN_WORD * foreign)
    standing, numbers = [_standing(idea, text) for idea in ideas], _counted(text)
    scores = closeness(text, [phrasing for _, phrasing in known], shipped=scenario.shipped)
    ranked = sorted(zip(scores, known, strict=True), reverse=True)
    for score, (i, phrasing) in ranked:
        possible, agreed = standing[i]
        if score < max(floor, ranked[0][0] - OUTSHONE):
            break
        if not ideas[i].needs:
            fits = possible and score >= NEAR_ALONE and turning_points(text) == turning_points(phrasing)
        elif agreed:
            fits = numbers <= set(numbers_in(phrasing))
        else:
            rival = max((s + AGREEING * standing[j][1] for s, (j, _) in ranked if j != i and standing[j][0]), default=0)
            alike = numbers == _counted(phrasing) and _operations(text) == _operations(phrasing)
            fits = possible and alike and score >= max(NEAR_AND_AHEAD + FOREIGN_WORD * foreign, rival + MARGIN)
        if fits:
            return Probe(kind="idea", values=(str(i),)), score
    return None, ranked[0][0]
