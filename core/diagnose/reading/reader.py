"""Reading a teacher's question. It never depends on the hidden belief, and it would rather give up than guess."""

import re
from dataclasses import replace
from typing import Literal

from core.catalog.meaning import NoModel
from core.catalog.numbers import numbers_in, plain
from core.diagnose.reading.ideas import match_idea
from core.diagnose.reading.intents import BOUNDARY, PUSHBACK, WHY
from core.diagnose.reading.remarks import remark
from core.diagnose.reading.typos import mended, vocabulary
from core.diagnose.rules import Probe, Question, computable, follow_up
from core.diagnose.scenario import MAX_QUESTION, Scenario
from core.values import Refused, Value, within_limit

Kind = Literal["probe", "why", "pushback", "boundary", "unread"]


class Reading(Value):
    kind: Kind
    probe: Probe | None = None
    """What was asked, or for "why", whose working is wanted."""
    note: str = ""


def _about(scenario: Scenario, question: Question) -> Probe | None:
    """The earlier answer that a "why" or a challenge is about, if its numbers are that answer's."""
    for probe in (question.previous, question.opening):
        said = " ; ".join([scenario.wording(probe), *scenario.claims(probe).values()])
        if set(question.numbers) <= set(numbers_in(plain(said))):
            return probe
    return None


def _by_pattern(scenario: Scenario, question: Question) -> Reading | None:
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
    return None


def _topic(scenario: Scenario) -> str:
    """The words that a scenario is written in."""
    script = scenario.script
    asked = (each for idea in script.ideas for each in (idea.ask, *idea.phrasings))
    return " ".join([script.title, script.understands, *script.examples, *asked]).lower()


def _by_meaning(scenario: Scenario, question: Question) -> Reading:
    probe, nearness = match_idea(scenario, question.text)
    about = _about(scenario, question)
    if nearness < 1:
        said = plain(scenario.wording(about)) if about else ""
        kind, score = remark(question.text, said, " ".join(idea.ask for idea in scenario.script.ideas).lower())
        if score > nearness and kind != "other" and (about or kind == "boundary"):
            return Reading(kind=kind, probe=about if kind == "why" else None)
    return Reading(kind="probe", probe=probe) if probe else Reading(kind="unread")


def read(scenario: Scenario, question: Question) -> Reading:
    if not within_limit(question.typed, MAX_QUESTION, "A question").strip():
        raise Refused("Type a question first.")
    reading = _by_pattern(scenario, question)
    try:
        retyped = replace(question, typed=mended(question.typed, vocabulary(_topic(scenario))))
        # "Three fiths" reads well enough as 3, so a slip that hid part of a number overrules the first reading.
        if reading and (reading.kind != "probe" or retyped.numbers == question.numbers):
            return reading
        return (_by_pattern(scenario, retyped) if retyped != question else None) or _by_meaning(scenario, retyped)
    except NoModel as missing:
        return reading or Reading(kind="unread", note=str(missing))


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
