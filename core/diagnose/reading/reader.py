"""Reading a teacher's question. It never depends on the hidden belief, and it would rather give up than guess."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from operator import attrgetter

from core.catalog.meaning import NoModel
from core.diagnose.probe import IDEA, Probe, idea
from core.diagnose.reading.algebra import as_divisions
from core.diagnose.reading.choosing import Choice
from core.diagnose.reading.examples import UNREAD, Label, exactly, examples
from core.diagnose.reading.filling import recognised
from core.diagnose.reading.follow_ups import follow_up
from core.diagnose.reading.question import Question, Reading
from core.diagnose.reading.tagging import BREAKS, Tagged
from core.diagnose.reading.words import mended, stem, stems, words
from core.diagnose.scenario import MAX_QUESTION, Scenario
from core.diagnose.worlds.numbers import ANY_PROBLEM
from core.values import Refused, within_limit

NEAR_MISS = 0.5
"""A question that scores this as one of the near misses is no follow-up either."""


def _cores(typed: str) -> Iterator[str]:
    """The question, and then with less and less of the small talk round it."""
    pieces, small = typed.split(), words("filler", "leading", "drawing") | {"number"}

    def idle(piece: str) -> bool:
        return bool(re.fullmatch(r"[A-Za-z'’]*\W?", piece)) and set(stems(piece)) <= small

    starts = next((at for at, piece in enumerate(pieces) if not idle(piece)), 0)
    ends = next((at for at in range(len(pieces), 0, -1) if not idle(pieces[at - 1])), 0)
    # Without its first word, "Is 5 more than 3?" would be a sum.
    compares = "than" in stems(typed) and "what" not in stems(typed)
    lead, _, problem = typed.rpartition(": ")
    if lead and not re.search(r"\d", lead) and len(set(stems(lead)) - small) == 1:
        yield from (typed, problem)  # "Now with a letter: 6(x + 4)"
    for start in range(1 if compares else starts + 1):
        for end in dict.fromkeys((len(pieces), ends)):
            yield " ".join(pieces[start:end]).rstrip(",")


def _without_lead_in(typed: str) -> str:
    """Without a first sentence such as "Good, now a harder one.", which would only blur the question."""
    lead, *rest = re.split(r"(?<=[A-Za-z])[.!:,]+ ", typed, maxsplit=1)
    said = set(stems(lead))
    idle = re.fullmatch(r"[A-Za-z' ]+", lead) and said & words("leading") and said <= words("filler", "leading")
    idle = idle and not said & {"what", "which"}
    return _without_lead_in(rest[0]) if idle and rest and re.search(r"\w", rest[0]) else typed


def _as_it_stands(choice: Choice) -> Probe | None:
    """A problem that the scenario's world reads by itself. If one of the kinds says the same, it is of that kind."""
    scenario = choice.scenario
    probe = next(filter(None, map(scenario.world.recognise, _cores(choice.question.typed))), None)
    if not probe:
        return None
    wanted = scenario.world.identity(scenario.asked(probe))
    for name, kind in scenario.book.kinds.items():
        for order in kind.wordings if (kind.title or kind.says) and name != probe.kind else ():
            with suppress(Refused):
                if (own := choice.probe(Label(name, order))) and scenario.world.identity(scenario.asked(own)) == wanted:
                    return own
    return probe


def _authors_own(choice: Choice) -> Probe | None:
    """A teacher's table has one wording a question, so nothing but small words may differ from it."""
    tag, ideas = choice.examples.tagger.tag, choice.scenario.script.ideas
    for view in map(attrgetter, ("tokens", "sense")):
        alike = [at for at, each in enumerate(ideas) if view(tag(each.ask)) == view(choice.tagged)]
        if len(alike) == 1 and view(choice.tagged):
            return idea(alike[0])
    return None


def _followed_up(choice: Choice, *, cued: bool) -> Probe | None:
    """Without a word such as "instead", it is taken for a follow-up only once it is nothing else."""
    before, said = choice.question.recent, set(choice.tagged.outside(choice.tagged.mentions))
    cues = said & words("following", "swapping", "reversing") - words("wavering")
    if choice.tagged.tokens[:1] in (("is",), ("are",), ("which",), ("does",)):
        cues -= {"and"}
    if before.kind == IDEA or choice.question.after_unread or (cued and said and not cues):
        return None
    if cued and ("happen", "to") in pairwise(choice.tagged.stems):
        return None  # "What happens to a pen on the Moon?" is a question of its own.
    if {"did", "happened"} & {*choice.tagged.tokens}:
        return None  # "What did you do with the 2?" is about the last answer.
    if not cued and said <= words("filler") and said & {"is", "are", "was", "what"} and "if" not in said:
        return None  # "Is it 24?" offers an answer, and "What's a tenth?" asks something new.
    if re.search(r"\b(?:as well|also|too)\b", choice.question.typed):
        return None  # It adds a number, and replaces none.
    objects = {choice.tagged.tokens[each.last + 1 :][:1] for each in choice.tagged.mentions if each.role == "choice"}
    if objects & {("it",), ("that",)} and not said & words("swapping"):
        return None  # "Now decrease that by 10%" goes on from the answer.
    if cued and "times" in choice.tagged.tokens:
        return None  # It has the stem of "this time".
    familiar = () if cued else choice.examples.words.get(before.kind, ())
    wording = "" if cued else choice.scenario.wording(before)
    probe = follow_up(choice.tagged, choice.scenario.asked(before), wording, familiar)
    # Naming the same thing again, in other words, asks something new about it.
    return None if probe == before and not cued else probe


def _partly(choice: Choice) -> Probe | None:
    """The likeliest kind that the builder offers, with whatever fits it."""
    kinds = {name: kind for name, kind in choice.scenario.book.kinds.items() if kind.title}
    found = {name: recognised(kind, choice.tagged) for name, kind in kinds.items()}
    scores = {label.kind: max(score, 0) for label, score in reversed(choice.scores.items())}
    name = max(kinds, key=lambda each: len(found[each]) + 4 * scores.get(each, 0), default=None)
    return Probe(kind=name, slots=tuple(found[name].items())) if name else None


def _of_probe(scenario: Scenario, probe: Probe) -> Reading:
    try:
        scenario.claims(probe)
    except Refused as refusal:
        return Reading(kind="unread", probe=probe, note=str(refusal))
    return Reading(kind="probe", probe=probe)


def _in_algebra(choice: Choice) -> Probe | None:
    """The engine takes almost any words for letters, so the kinds and the question before have the first say."""
    scenario, tagged, question = choice.scenario, choice.tagged, choice.question
    types = [each.type for each in tagged.binding]
    valued = "given" in question.recent.values and "given" in question.opening.values
    if types == ["solution"] or (types == ["sum"] and valued):
        probe = _followed_up(choice, cued=True)
        if probe and _of_probe(scenario, probe).kind == "probe":
            return probe
    if types == ["solution"]:
        return None
    bare = len(types) == 1 and set(tagged.outside(tagged.mentions)) <= words("filler", "leading")
    if not bare or (types == ["equation"] and "sides" in scenario.book.apart):
        best = choice.best()
        if best and best.kind == "probe" and best.probe and best.probe.kind not in (IDEA, ANY_PROBLEM):
            return best.probe
    probe = _as_it_stands(choice)
    if types not in (["sum"], ["equation"]) or not (probe or bare):
        return probe
    found = tagged.binding[0].value
    stray = probe and set(re.sub(r"\b[A-Za-z]{2,}\b|[^a-z]", "", probe.values.get("problem", ""))) - set(found)
    return scenario.world.recognise(found) if stray or not probe else probe


def _read(choice: Choice) -> Reading:
    scenario = choice.scenario
    own = None if scenario.shipped else _authors_own(choice)
    is_example = exactly(choice.tagged) in choice.examples.exact
    written = _in_algebra if choice.examples.tagger.reads_algebra else _as_it_stands
    if probe := own or written(choice) or (not is_example and _followed_up(choice, cued=True)):
        return _of_probe(scenario, probe)
    reading = choice.best()
    if not reading and choice.scores.get(UNREAD, 0) < NEAR_MISS and (probe := _followed_up(choice, cued=False)):
        return _of_probe(scenario, probe)
    if reading and reading.kind != "unread":
        return reading
    return Reading(kind="unread", probe=_partly(choice), note=reading.note if reading else "")


def _asks_to_draw(tagged: Tagged) -> bool:
    """Not as in "What current does it draw?"."""
    openers = {*BREAKS, ":", "you", "to", "then", "just", stem("please"), *words("leading")}
    return any(word in ("draw", "sketch") and stem(last) in openers for last, word in pairwise((".", *tagged.tokens)))


def read(scenario: Scenario, question: Question) -> Reading:
    if not within_limit(question.typed, MAX_QUESTION, "A question").strip():
        raise Refused("Type a question first.")
    if (before := question.recent).kind != IDEA:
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
        reading = _read(Choice(scenario, known, question, tagged))
    except NoModel as missing:
        return Reading(kind="unread", note=str(missing))
    drawn = reading.kind == "probe" and reading.probe and reading.probe.kind != IDEA and _asks_to_draw(tagged)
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
