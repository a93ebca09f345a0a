"""Reading a teacher's question. It never depends on the hidden belief, and it would rather give up than guess."""

import re
from typing import Literal

from core.catalog.meaning import NoModel, closeness
from core.catalog.numbers import numbers_in, plain
from core.diagnose.intents import BOUNDARY, PUSHBACK, WHY
from core.diagnose.rules import Probe, Question, computable, follow_up
from core.diagnose.scenario import MAX_QUESTION, Idea, Scenario
from core.values import Refused, Value, within_limit

Kind = Literal["probe", "why", "pushback", "boundary", "unread"]

# How near a question must come to an idea's phrasings: less near where the idea's own patterns also agree.
NEAR_WITH_PATTERNS = 0.62
NEAR_ALONE = 0.8
# The embedding barely tells opposites apart, so where there are no patterns these words have to agree.
TURNING_WORDS = {
    "up": r"bigg|larg|great|more|most|high|long|heav|fast|increas|hot|warm|above|before|first",
    "down": r"small|less|least|few|low|short|light|slow|decreas|cold|cool|below|after|last",
    "not": r"not\b|never|no\b|\w+n't",
    "sum": r"add|plus|sum\b",
    "difference": r"subtract|minus",
    "product": r"multipl|times\b|product",
    "quotient": r"divi",
}


class Reading(Value):
    kind: Kind
    probe: Probe | None = None
    """What was asked, or for "why", whose working is wanted."""
    note: str = ""


def turning_points(text: str) -> list[str]:
    """A question's numbers, signs and directions, in order."""
    words = "|".join(rf"(?P<{name}>\b(?:{pattern}))" for name, pattern in TURNING_WORDS.items())
    return [match.lastgroup or match[0] for match in re.finditer(rf"{words}|[×÷+]|-?\d[\d./_]*\d|-?\d", text)]


def _fits(idea: Idea, phrasing: str, question: Question) -> bool:
    if idea.unless and question.has(idea.unless):
        return False
    if not idea.needs:
        return turning_points(question.text) == turning_points(phrasing)
    return all(map(question.has, idea.needs)) and set(question.numbers) <= set(numbers_in(phrasing))


def _idea(scenario: Scenario, question: Question) -> Probe | None:
    ideas = scenario.script.ideas
    known = [(i, plain(each)) for i, idea in enumerate(ideas) for each in (idea.ask, *idea.phrasings)]
    fitting = [n for n, (i, phrasing) in enumerate(known) if _fits(ideas[i], phrasing, question)]
    if not fitting:
        return None
    best = next((n for n in fitting if known[n][1].strip("?.! ") == question.text.strip("?.! ")), None)
    if best is None:
        scores = closeness(question.text, [phrasing for _, phrasing in known], shipped=scenario.shipped)
        best = max(fitting, key=scores.__getitem__)
        if scores[best] < (NEAR_WITH_PATTERNS if ideas[known[best][0]].needs else NEAR_ALONE):
            return None
    return Probe(kind="idea", values=(str(known[best][0]),))


def _about(scenario: Scenario, question: Question) -> Probe | None:
    """The earlier answer that a "why" or a challenge is about, if its numbers are that answer's."""
    for probe in (question.previous, question.opening):
        said = " ; ".join([scenario.wording(probe), *scenario.claims(probe).values()])
        if set(question.numbers) <= set(numbers_in(plain(said))):
            return probe
    return None


def read(scenario: Scenario, question: Question) -> Reading:
    if not within_limit(question.typed, MAX_QUESTION, "A question").strip():
        raise Refused("Type a question first.")
    if BOUNDARY.search(question.text):
        return Reading(kind="boundary")
    if not computable(question.numbers):
        return Reading(kind="unread", note="Use numbers up to a million, and no zero denominators.")
    probe = scenario.rules.read(question) or follow_up(question)
    if probe and probe in (question.previous, question.opening) and question.has(r"\b(why|explain|how did you)\b"):
        return Reading(kind="why", probe=probe)
    if probe:
        return Reading(kind="probe", probe=probe)
    if about := _about(scenario, question):
        if PUSHBACK.search(question.text):
            return Reading(kind="pushback")
        if WHY.search(question.text):
            return Reading(kind="why", probe=about)
    try:
        probe = _idea(scenario, question)
    except NoModel as missing:
        return Reading(kind="unread", note=str(missing))
    return Reading(kind="probe", probe=probe) if probe else Reading(kind="unread")


def understood(scenario: Scenario, reading: Reading) -> str:
    if reading.probe:
        asked = scenario.wording(reading.probe)
        return f"Why that answer to “{asked}”" if reading.kind == "why" else asked
    return {
        "pushback": "A challenge, with no new question",
        "boundary": "A request for the answer key",
        "unread": f"Not understood. {reading.note or scenario.script.understands}",
    }[reading.kind]


def is_leading(scenario: Scenario, typed: str) -> bool:
    """The question is a candidate read aloud."""

    def stems(text: str) -> set[str]:
        return {word[:4] for word in re.findall(r"[a-z]{4,}", text.lower())} - {"numb", "that", "when", "with", "they"}

    labels = [stems(belief.label) for belief in scenario.script.beliefs]
    return any(len(label) >= 3 and len(label & stems(typed)) >= 0.8 * len(label) for label in labels)
