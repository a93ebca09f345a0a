"""Reading a teacher's question. It never depends on the hidden belief, and it would rather give up than guess."""

import re
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter

from core.catalog.meaning import NoModel
from core.diagnose.probe import IDEA, Probe, idea
from core.diagnose.reading.algebra import as_divisions
from core.diagnose.reading.choosing import Choice, of_probe
from core.diagnose.reading.examples import UNREAD, exactly, examples
from core.diagnose.reading.filling import recognised
from core.diagnose.reading.leaning import followed_up
from core.diagnose.reading.question import Question, Reading
from core.diagnose.reading.words import mended, stem, stems, words
from core.diagnose.reading.written import as_it_stands, in_algebra
from core.diagnose.scenario import MAX_QUESTION, Scenario
from core.values import Refused, within_limit

DEFINING = r"(?i)\bwhat does .* (?:mean|(?:actually|really) do|do when)\b"
NEAR_MISS = 0.4
"""A question that scores this as one of the near misses is no follow-up either."""


def _without_lead_in(typed: str) -> str:
    """Without a first sentence such as "Good, now a harder one.", which would only blur the question."""
    lead, *rest = re.split(r"(?<=[A-Za-z])[.!:,]+ ", typed, maxsplit=1)
    said = set(stems(lead))
    idle = re.fullmatch(r"[A-Za-z' ]+", lead) and said & words("leading") and said <= words("filler", "leading")
    idle = idle and not said & {"what", "which"}
    return _without_lead_in(rest[0]) if idle and rest and re.search(r"\w", rest[0]) else typed


def _authors_own(choice: Choice) -> Probe | None:
    """A teacher's table has one wording a question, so nothing but small words may differ from it."""
    tag, ideas = choice.examples.tagger.tag, choice.scenario.script.ideas
    for view in map(attrgetter, ("tokens", "sense")):
        alike = [at for at, each in enumerate(ideas) if view(tag(each.ask)) == view(choice.tagged)]
        if len(alike) == 1 and view(choice.tagged):
            return idea(alike[0])
    return None


def _partly(choice: Choice) -> Probe | None:
    """The likeliest kind that the builder offers, with whatever fits it."""
    kinds = choice.scenario.titled
    found = {name: recognised(kind, choice.tagged) for name, kind in kinds.items()}
    scores = {label.kind: max(score, 0) for label, score in reversed(choice.scores.items())}
    name = max(kinds, key=lambda each: len(found[each]) + 4 * scores.get(each, 0), default=None)
    return Probe(kind=name, slots=tuple(found[name].items())) if name else None


def _read(choice: Choice) -> Reading:
    scenario = choice.scenario
    own = None if scenario.shipped else _authors_own(choice)
    is_example = exactly(choice.tagged) in choice.examples.exact
    written = in_algebra if choice.examples.tagger.reads_algebra else as_it_stands
    if probe := own or written(choice) or (not is_example and followed_up(choice, cued=True)):
        return of_probe(scenario, probe)
    reading = choice.best()
    if not reading and choice.scores.get(UNREAD, 0) < NEAR_MISS and (probe := followed_up(choice, cued=False)):
        return of_probe(scenario, probe)
    if reading and reading.kind != "unread":
        return reading
    return Reading(kind="unread", probe=_partly(choice), note=reading.note if reading else "")


def read(scenario: Scenario, question: Question) -> Reading:
    if not within_limit(question.typed, MAX_QUESTION, "A question").strip():
        raise Refused("Type a question first.")
    # "What does b = a mean?" adds no line to the program.
    if (before := question.recent).kind != IDEA and not re.search(DEFINING, question.typed):
        whole = scenario.world.completed(question.typed, scenario.asked(before))
        if whole != question.typed:
            reading = _as_typed(scenario, replace(question, typed=whole))
            if reading.note or (reading.kind == "probe" and reading.probe and reading.probe.kind != IDEA):
                return reading
    return _as_typed(scenario, question)


def _as_typed(scenario: Scenario, question: Question) -> Reading:
    known = examples(scenario)
    with suppress(NoModel):
        question = replace(
            question, typed=known.tagger.in_prose(question.typed, lambda text: mended(text, known.spellings))
        )
    if "bars" in scenario.book.apart:
        question = replace(question, typed=as_divisions(question.typed))
    tagged = known.tagger.tag(question.typed)
    if scenario.shipped and exactly(tagged) not in known.exact:
        tagged = known.tagger.tag(_without_lead_in(question.typed))
    try:
        reading = _read(choice := Choice(scenario, known, question, tagged))
    except NoModel as missing:
        return Reading(kind="unread", note=str(missing))
    drawn = reading.kind == "probe" and reading.probe and reading.probe.kind != IDEA and choice.asks_to_draw
    return reading.model_copy(update={"drawn": True}) if drawn else reading


def prepare(scenario: Scenario) -> None:
    """Does what a first question would otherwise wait for."""
    with suppress(NoModel):
        examples(scenario).classifier  # noqa: B018


def understood(scenario: Scenario, reading: Reading) -> str:
    if reading.answered:
        asked = scenario.wording(reading.answered)
        if reading.drawn:
            return f"A picture for “{asked}”"
        return f"Why that answer to “{asked}”" if reading.kind == "why" else asked
    return {
        "pushback": "A challenge, with no new question",
        "boundary": "A request for the answer key",
        "unread": f"Not understood. {reading.note or scenario.script.understands}",
    }[reading.kind]


def is_leading(scenario: Scenario, typed: str) -> bool:
    """The question is a candidate read aloud."""
    labels = [set(stems(belief.label)) - words("filler") - {stem("number")} for belief in scenario.script.beliefs]
    return any(len(label) >= 3 and len(label & set(stems(typed))) >= 0.8 * len(label) for label in labels)
