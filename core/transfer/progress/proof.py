"""The proof record: what a learner did, signed by this installation, and how anyone checks it."""

import json
from datetime import UTC, datetime
from itertools import pairwise
from typing import Any, ClassVar, Literal

from pydantic import Field, ValidationError

from core import sealing
from core.mastery import Event, Mastery
from core.maths.explaining import explain
from core.maths.topics import Posed
from core.transfer.problems.concepts import Concept
from core.transfer.problems.grading import judge
from core.transfer.problems.parts import Test, optional
from core.transfer.problems.problem import Problem, Scale
from core.transfer.progress.history import Progress
from core.transfer.progress.journey import Journey, Mistake, Signals
from core.values import Refused, Value, first_fault

MAX_RECORD = 500_000
NO_PROOF_OF_IDENTITY = "A record shows what was done in one browser. It is no proof of who was at the keyboard."


class RecordedStep(Value):
    event: Event
    at: datetime
    times: int


class RecordedProblem(Value):
    """Without its reference solution."""

    id: str
    title: str
    prompt: str
    setup: str
    recursive: bool
    uses: tuple[str, ...] = optional(())
    files: dict[str, str] = optional({})
    scale: Scale = optional(1)
    tests: tuple[Test, ...]


class Signed(Value):
    format: Literal["chalkproof-proof"] = "chalkproof-proof"
    demo: bool
    learner: str
    concept: str
    title: str
    hints: tuple[str, ...]
    steps: tuple[RecordedStep, ...]
    transfer_problems_tried: int
    issuer: str
    signature: str = ""

    def sealed(self) -> str:
        fields = self.model_dump(mode="json")
        return json.dumps(fields | {"signature": sealing.sign(_signed_bytes(fields))}, indent=2)


class Record(Signed):
    version: Literal[1] = 1
    failed_attempt: Mistake | None
    repeat: bool
    problem: RecordedProblem
    solution: str
    signals: Signals

    def passes(self) -> bool:
        return judge(Problem(**self.problem.model_dump(), solution=""), self.solution).passed


class Answered(Posed):
    answer: str


class MathsRecord(Signed):
    version: Literal[2] = 2
    belief: str | None
    """The last one that was named on the way."""
    answers: tuple[Answered, ...] = Field(min_length=1, max_length=20)
    repeat: ClassVar[bool] = False

    @property
    def solution(self) -> str:
        return "\n".join(f"{each.say} → {each.answer}" for each in self.answers)

    def passes(self) -> bool:
        return all(explain(each.problem, each.answer).status == "right" for each in self.answers)


def record_from(fields: dict[str, Any]) -> Record | MathsRecord:
    return MathsRecord(**fields) if fields.get("version") == 2 else Record(**fields)


class Check(Value):
    name: str
    ok: bool


class Verification(Value):
    valid: bool
    reason: str
    checks: tuple[Check, ...] = ()
    record: Record | MathsRecord | None = None


def _signed_bytes(fields: dict[str, Any]) -> bytes:
    unsigned = {name: value for name, value in fields.items() if name != "signature"}
    return json.dumps(unsigned, sort_keys=True, separators=(",", ":")).encode()


def shared_fields(progress: Progress, learner: str) -> dict[str, Any]:
    assert progress.mastery.stage == "mastered"
    steps = tuple(
        RecordedStep(event=each.event, at=datetime.fromtimestamp(int(each.at), UTC), times=each.times)
        for each in progress.history
    )
    tried = sum(each.event == "transfer opened" for each in steps)
    return {"learner": learner, "steps": steps, "transfer_problems_tried": tried, "issuer": sealing.public_key()}


def issue(concept: Concept, journey: Journey, learner: str) -> str:
    assert journey.unseen
    return Record(
        **shared_fields(journey, learner),
        demo=concept.is_demo,
        concept=concept.id,
        title=concept.title,
        failed_attempt=journey.mistake,
        hints=journey.hints,
        repeat=journey.unseen.repeat,
        problem=RecordedProblem(**journey.unseen.problem.model_dump(include=set(RecordedProblem.model_fields))),
        solution=journey.submitted,
        signals=journey.signals,
    ).sealed()


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # With a key given twice, a reader might believe the value that was not signed.
    if len(fields := dict(pairs)) < len(pairs):
        raise ValueError("a field appears twice")
    return fields


def _in_order(record: Signed) -> bool:
    mastery = Mastery()
    try:
        for step in record.steps:
            mastery = mastery.after(step.event)
    except Refused:
        return False
    tried = sum(step.event == "transfer opened" for step in record.steps)
    timely = all(first.at <= second.at for first, second in pairwise(record.steps))
    return mastery.stage == "mastered" and timely and tried == record.transfer_problems_tried


def verify(text: str) -> Verification:
    """Raises `Refused` for something that is no record at all."""
    if len(text) > MAX_RECORD:
        raise Refused(f"A proof record is at most {MAX_RECORD // 1000} KB.")
    try:
        fields = json.loads(text, object_pairs_hook=_no_repeats)
    except (json.JSONDecodeError, RecursionError):
        fields = None
    except ValueError as error:
        return Verification(valid=False, reason=f"The record was altered: {error}.")
    if not isinstance(fields, dict) or not fields.keys() & {"signature", "issuer", "steps"}:
        raise Refused("That is not a proof record. It should be the JSON file that Transfer offered for download.")
    try:
        record = record_from(fields)
    except ValidationError as error:
        return Verification(valid=False, reason=f"The record was altered. {first_fault(error)}.")
    checks: list[Check] = []
    for name, holds, otherwise in (
        (
            "Nothing was changed since it was signed",
            lambda: sealing.signed_by(record.issuer, _signed_bytes(fields), record.signature),
            "The record was altered: its signature does not match its contents.",
        ),
        (
            "The signer is a trusted issuer",
            lambda: record.issuer in sealing.trusted_issuers(),
            "It was signed by a key that is not trusted here. If you trust its school, get their public key from "
            "them and add it to CHALKPROOF_TRUSTED_ISSUERS.",
        ),
        ("The steps follow the mastery rule", lambda: _in_order(record), "Its steps do not lead to mastery."),
        (
            "The solution passes when it is run again",
            record.passes,
            "Its solution does not pass the problem's tests.",
        ),
    ):
        checks.append(Check(name=name, ok=holds()))  # type: ignore[no-untyped-call]
        if not checks[-1].ok:
            return Verification(valid=False, reason=otherwise, checks=tuple(checks))
    kind = "A demo record, made by clicking. " if record.demo else ""
    reason = f"{kind}Signed by a trusted issuer, with its steps in order, and its solution passes."
    return Verification(valid=True, reason=reason, checks=tuple(checks), record=record)
