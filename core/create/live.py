"""A language model writes a manipulative and its probe. The same four gates decide, and their trace goes back to it."""

import time
from functools import cache

from pydantic import BaseModel, Field

from core.catalog.standards import standard
from core.create.gates.inspection import Gate, Inspection, Watcher, inspect
from core.create.library import library
from core.create.manipulative import Manipulative
from core.create.reference import reference
from core.create.remix import as_yaml, from_editor
from core.llm.gateway import Model, Rejected, Use
from core.values import Refused

TRIAGE = Use(name="triage", strong=False, seconds=10, tokens=600)
WRITE = Use(name="manipulative", strong=True, seconds=150, tokens=12_000)
ATTEMPTS = 4


class Triage(BaseModel):
    safe_for_a_classroom: bool
    mathematics_or_physics: bool
    standard: str = Field(max_length=40)


class Draft(BaseModel):
    source: str
    data: str


class Declined(Exception):
    """The model judged the sentence unsafe or out of scope."""


@cache
def _instructions() -> str:
    return (
        "Write a manipulative that breaks the misconception in a teacher's sentence: a picture that students drag on "
        "a phone. Give `source` (Python) and `data` (YAML), in the form of the examples, leaving out `misconception`. "
        "It is run through every state. Nothing may leave the frame, labels may not overlap, every control must change "
        "the picture, a handle is needed, and the start must not give away the prediction. The probe needs invariants "
        "on a displayed number and on the geometry, strong enough to fail when model() is changed, and a `belief` "
        "that some state makes false. If `last_attempt` is given, repair it using its trace. If `change_this` is "
        f"given, change it as the sentence asks.\n\n{reference()}"
    )


def _timed(name: str, started: float, ok: bool, detail: str) -> Gate:
    return Gate(name=name, ok=ok, ms=round((time.perf_counter() - started) * 1000, 1), detail=detail)


def triage(model: Model, sentence: str, watch: Watcher) -> str:
    started = time.perf_counter()
    instructions = (
        "A teacher asks for an interactive picture for students. Say whether the request is safe for a classroom, "
        "whether it is school mathematics or physics, and give the best Common Core (like 6.NS.A.1) or NGSS "
        "(like MS-PS2-2) code."
    )
    verdict = model.ask(TRIAGE, instructions, {"sentence": sentence}, Triage)
    if not (verdict.safe_for_a_classroom and verdict.mathematics_or_physics):
        why = "not school mathematics or physics" if verdict.safe_for_a_classroom else "not for a classroom"
        raise Declined(f"The language model judged this {why}.")
    if not (code := standard(verdict.standard)):
        raise Rejected("it named a standard that does not exist")
    watch(_timed("Model triage", started, True, f"In scope, for {code.code}."))
    return code.code


def write(
    model: Model, sentence: str, code: str, nearest: list[str], watch: Watcher, base: Manipulative | None = None
) -> tuple[Manipulative, Inspection]:
    """`code` is the standard that triage gave."""

    def shown(item: Manipulative) -> dict[str, str]:
        return {"source": item.source, "data": as_yaml(item)}

    given: dict[str, object] = {"sentence": sentence, "standard": code}
    given |= {"change_this": shown(base)} if base else {"examples": [shown(library()[name]) for name in nearest[:2]]}
    for attempt in range(1, ATTEMPTS + 1):
        started, name = time.perf_counter(), f"Attempt {attempt}"
        draft = model.ask(WRITE, _instructions(), given, Draft)
        try:
            item = from_editor(draft.data, draft.source).model_copy(update={"standard": code, "misconception": ""})
        except Refused as refusal:
            trace = str(refusal)
            watch(_timed(name, started, False, trace))
        else:
            watch(_timed(name, started, True, "The language model wrote a manipulative and its probe."))
            inspection = inspect(item, watch, model.moderate)
            if inspection.page:
                return item, inspection
            trace = inspection.gates[-1].detail
        given["last_attempt"] = draft.model_dump() | {"trace": trace}
    raise Rejected(f"none of its {ATTEMPTS} attempts passed the gates")
