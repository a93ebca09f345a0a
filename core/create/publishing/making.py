"""From a sentence, a form or the editor to a manipulative that has passed the gates."""

import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal

from core.catalog.safety import concern
from core.create import live
from core.create.gates.inspection import Gate, Inspection, Watcher, inspect
from core.create.library import library
from core.create.manipulative import Manipulative
from core.create.matching.sentences import match, numbers_for
from core.create.publishing.links import Link, publish
from core.create.remix import Remix, with_numbers
from core.llm.gateway import Fallback, Model
from core.store.database import transaction
from core.store.limits import MINUTE, Limit
from core.store.visitors import Visitor, admit
from core.values import Refused

MAX_SENTENCE = 500
RUNS = Limit("runs through the gates", 240, MINUTE)
FAULT = ("return whole / size", "return whole * size")
Source = Literal["library", "model", "editor"]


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


@dataclass
class Timeline:
    watch: Watcher
    gates: list[Gate] = field(default_factory=list)

    def __call__(self, gate: Gate) -> None:
        self.gates.append(gate)
        self.watch(gate)


def _unwatched(gate: Gate) -> None:
    pass


def _admit(visitor: Visitor) -> None:
    with transaction() as db:
        admit(db, visitor, RUNS)


def _through_the_gates(item: Manipulative, source: Source, remix: Remix | None, watch: Watcher) -> Made:
    inspection = inspect(item, watch)
    message = "" if inspection.page else inspection.gates[-1].detail
    return Made("passed" if inspection.page else "failed", message, inspection.gates, source, item, inspection, remix)


def share(visitor: Visitor, made: Made) -> Made:
    if made.status != "passed" or not (made.item and made.inspection and made.inspection.page):
        return made
    return replace(
        made, status="published", link=publish(visitor, made.item.title, made.inspection.page, made.item.id, made.remix)
    )


def _from_library(item: Manipulative, sentence: str, watch: Watcher) -> Made:
    numbers = numbers_for(item, sentence)
    spelled = " and ".join(item.controls[name].reading(number) for name, number in numbers.items())
    with suppress(Refused):
        remix = with_numbers(item, numbers)
        made = _through_the_gates(remix.applied_to(item), "library", remix, watch)
        if made.status == "passed" or not numbers:
            return replace(
                made, message=made.message or f"Published from the library{f', with your {spelled}' * bool(numbers)}."
            )
    made = _through_the_gates(item, "library", Remix(), watch)
    return replace(
        made,
        message=made.message or f"Published from the library. It cannot show {spelled}, so it uses its own numbers.",
    )


def _from_model(
    model: Model, sentence: str, nearest: tuple[str, ...], timeline: Timeline, base: Manipulative | None = None
) -> Made:
    try:
        code = live.triage(model, f"{base.sentence} {sentence}" if base else sentence, timeline)
        item, inspection = live.write(model, sentence, code, list(nearest), timeline, base)
    except live.Declined as declined:
        return Made("refused", str(declined))
    return Made("passed", "Written by a language model. Try it before you share it.", (), "model", item, inspection)


def _refusal(sentence: str) -> str | None:
    if not 0 < len(sentence.strip()) <= MAX_SENTENCE:
        return f"Give one sentence, of at most {MAX_SENTENCE} characters."
    return f"This is not for a classroom: it has {unfit}." if (unfit := concern(sentence)) else None


def make(
    visitor: Visitor, sentence: str, watch: Watcher = _unwatched, model: Model | None = None, *, fresh: bool = False
) -> Made:
    """A library item is published at once; a model's work waits for `share`. `fresh` always asks the model."""
    started, timeline = time.perf_counter(), Timeline(watch)
    _admit(visitor)
    refusal = _refusal(sentence)
    found = None if refusal else match(sentence)
    made, notice = None, ""
    if found and model and (fresh or found.kind != "found"):
        try:
            made = _from_model(model, sentence, found.nearest, timeline)
        except Fallback as fallback:
            notice = fallback.notice("")
    if not made and found and found.kind == "found":
        made = share(visitor, _from_library(library()[found.nearest[0]], sentence, timeline))
    elif not made and found and found.kind == "not covered":
        made = Made("no_match", "Nothing in the library teaches that, so nothing was published.", nearest=found.nearest)
    made = made or Made(
        "refused", refusal or "Create covers school mathematics and physics, and this does not look like either."
    )
    if made.status == "refused":
        timeline(
            Gate(name="Triage", ok=False, ms=round((time.perf_counter() - started) * 1000, 1), detail=made.message)
        )
    return replace(made, gates=tuple(timeline.gates), message=made.message + notice)


def remix_by_form(visitor: Visitor, name: str, remix: Remix, watch: Watcher = _unwatched) -> Made:
    _admit(visitor)
    return _through_the_gates(remix.applied_to(library()[name]), "library", remix, watch)


def remix_in_editor(visitor: Visitor, item: Manipulative, watch: Watcher = _unwatched) -> Made:
    _admit(visitor)
    return _through_the_gates(item, "editor", None, watch)


def remix_by_sentence(
    visitor: Visitor, base: Manipulative, sentence: str, model: Model, watch: Watcher = _unwatched
) -> Made:
    _admit(visitor)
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
