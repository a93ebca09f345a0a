"""From a sentence, a form or the editor to a manipulative that has passed the gates."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import islice
from typing import Literal

from core.catalog.safety import concern
from core.create import live
from core.create.gates.inspection import Gate, Inspection, Watcher, inspect
from core.create.gates.plainly import in_her_words
from core.create.library import library
from core.create.manipulative import Manipulative
from core.create.matching.examples import worked_example
from core.create.matching.offers import Offer, offers
from core.create.matching.sentences import Match, match
from core.create.matching.stance import her_numbers
from core.create.publishing.links import Link, publish
from core.create.remix import Remix
from core.llm.gateway import Fallback, Model
from core.store.database import transaction
from core.store.limits import MINUTE, Limit
from core.store.visitors import Visitor, admit
from core.values import Refused

MAX_SENTENCE = 500
RUNS = Limit("runs through the gates", 240, MINUTE)
FAULT = ("return whole / size", "return whole * size")
MOST_TRIES = 4
Source = Literal["library", "model", "editor"]
TRY_THIS = "Try a sentence such as “For 1/2 + 1/3, my students write 2/5”, or pick from the gallery."


@dataclass(frozen=True)
class Made:
    status: Literal["passed", "published", "failed", "no_match", "refused"]
    message: str = ""
    gates: tuple[Gate, ...] = ()
    source: Source | None = None
    item: Manipulative | None = None
    inspection: Inspection | None = None
    remix: Remix | None = None
    link: Link | None = None
    nearest: tuple[str, ...] = ()
    other_numbers: bool = False
    """Some of her numbers have no place in it."""


@dataclass
class Timeline:
    watch: Watcher
    gates: list[Gate] = field(default_factory=list)

    def __call__(self, gate: Gate) -> None:
        self.gates.append(gate)
        self.watch(gate)


def _unwatched(gate: Gate) -> None:
    pass


def admit_run(visitor: Visitor) -> None:
    with transaction() as db:
        admit(db, visitor, RUNS)


def _through_the_gates(item: Manipulative, source: Source, remix: Remix | None, watch: Watcher) -> Made:
    inspection = inspect(item, watch)
    message = "" if inspection.page else inspection.gates[-1].detail
    message = in_her_words(message, item) if source == "library" else message
    return Made("passed" if inspection.page else "failed", message, inspection.gates, source, item, inspection, remix)


def share(visitor: Visitor, made: Made) -> Made:
    if made.status != "passed" or not (made.item and made.inspection and made.inspection.page):
        return made
    return replace(made, status="published", link=publish(visitor, made.item, made.inspection.page, made.remix))


def _with_her_numbers(made: Made, sentence: str, offer: Offer) -> Made:
    """A number of hers may be in the question by chance, and perhaps with another meaning."""
    hers, asked = her_numbers(sentence), her_numbers(made.item.prediction.ask) if made.item else []
    if not (unplaced := [each for each in hers if offer.used is not None and each not in offer.used]):
        return replace(made, message="Published." + " It uses your numbers." * bool(hers))
    absent = " or ".join(each for each in unplaced if each not in asked)
    by_chance = " and ".join(each for each in unplaced if each in asked)
    check = f" Its question is its own, so check what it does with {by_chance}." * bool(by_chance)
    unused = f" It does not use your {absent}." * bool(absent)
    return replace(made, message=f"Published.{unused}{check}", other_numbers=True)


def _first_to_pass(found: Iterable[Offer], sentence: str) -> Made | None:
    for offer in islice(found, MOST_TRIES):
        with suppress(Refused):
            made = _through_the_gates(offer.remix.applied_to(offer.original), "library", offer.remix, _unwatched)
            if made.status == "passed":
                return _with_her_numbers(made, sentence, offer)
    return None


def _without_a_model(sentence: str, meant: Callable[[], Match]) -> Made:
    example = worked_example(sentence)
    if example and (found := example.explained) and found.status in ("right", "unfinished"):
        why = f"{found.answer_read_as} is a right answer to “{found.problem_read_as}”, so there is nothing to break."
    elif made := _first_to_pass(offers(sentence, example, meant), sentence):
        return made
    elif example or meant().on_subject:
        why = "Nothing here is sure to confront that belief, so nothing was published."
    else:
        return Made("refused", f"Create covers school mathematics and physics, and this looks like neither. {TRY_THIS}")
    return Made(
        "no_match", f"{why} Pick one of the nearest, or give a problem and their answer.", nearest=meant().nearest
    )


def _from_model(
    model: Model, sentence: str, nearest: tuple[str, ...], timeline: Timeline, base: Manipulative | None = None
) -> Made:
    try:
        code = live.triage(model, f"{base.sentence} {sentence}" if base else sentence, timeline)
        item, inspection = live.write(model, sentence, code, list(nearest), timeline, base)
    except live.Declined as declined:
        return Made("refused", f"{declined} {TRY_THIS}")
    return Made("passed", "Written by a language model. Try it before you share it.", (), "model", item, inspection)


def _refusal(sentence: str) -> str | None:
    if not 0 < len(sentence.strip()) <= MAX_SENTENCE:
        return f"Give one sentence, of at most {MAX_SENTENCE} characters. {TRY_THIS}"
    return (
        f"This is not for a classroom: it has {unfit}. Say the idea with objects instead. {TRY_THIS}"
        if (unfit := concern(sentence))
        else None
    )


def make(
    visitor: Visitor, sentence: str, watch: Watcher = _unwatched, model: Model | None = None, *, fresh: bool = False
) -> Made:
    """A library item is published at once; a model's work waits for `share`. `fresh` always asks the model."""
    started, timeline = time.perf_counter(), Timeline(watch)
    admit_run(visitor)
    refusal = _refusal(sentence)
    meant, notice = cache(partial(match, sentence)), ""
    made = Made("refused", refusal) if refusal else _without_a_model(sentence, meant)
    if model and not refusal and (fresh or made.status != "passed"):
        try:
            made = _from_model(model, sentence, meant().nearest, timeline)
        except Fallback as fallback:
            notice = fallback.notice("")
    if made.source == "library":
        timeline.gates[:] = made.gates
        made = share(visitor, made)
    if made.status == "refused":
        timeline(
            Gate(name="Triage", ok=False, ms=round((time.perf_counter() - started) * 1000, 1), detail=made.message)
        )
    return replace(made, gates=tuple(timeline.gates), message=made.message + notice)


def remix_by_form(visitor: Visitor, original: Manipulative, remix: Remix, watch: Watcher = _unwatched) -> Made:
    admit_run(visitor)
    made = _through_the_gates(remix.applied_to(original), "library", remix, watch)
    return made if original.id else replace(made, remix=None)


def remix_in_editor(visitor: Visitor, item: Manipulative, watch: Watcher = _unwatched) -> Made:
    admit_run(visitor)
    return _through_the_gates(item, "editor", None, watch)


def remix_by_sentence(
    visitor: Visitor, base: Manipulative, sentence: str, model: Model, watch: Watcher = _unwatched
) -> Made:
    admit_run(visitor)
    timeline = Timeline(watch)
    try:
        made = (
            Made("refused", refusal)
            if (refusal := _refusal(sentence))
            else _from_model(model, sentence, (), timeline, base)
        )
    except Fallback as fallback:
        made = Made("no_match", fallback.notice("Nothing was changed."))
    return replace(made, gates=tuple(timeline.gates))


def faulty_and_repaired() -> tuple[Manipulative, Manipulative]:
    """A deliberately faulty item, for watching the gates catch it, and its prepared repair."""
    repaired = library()["dividing-by-a-fraction"]
    return repaired.model_copy(update={"id": "", "source": repaired.source.replace(*FAULT)}), repaired
