"""What a language model may propose in Transfer, and the checks that decide whether it is used."""

import secrets
import threading
from collections.abc import Sequence
from contextlib import suppress

from pydantic import BaseModel, Field, ValidationError

from core.catalog.misconceptions import misconceptions
from core.catalog.safety import concern_for_students
from core.llm.gateway import Fallback, Model, Rejected, Use
from core.store.database import new_id
from core.store.visitors import read_note, write_note
from core.transfer.anonymous import without_name, without_notes
from core.transfer.diagnosis.case import Case, Lead
from core.transfer.diagnosis.experiments import experiment
from core.transfer.diagnosis.feedback import Diagnosis, Feedback
from core.transfer.hints.guard import objection
from core.transfer.hints.ladder import Hint
from core.transfer.problem_checks import check_problem, same_shape
from core.transfer.problems.concepts import Concept
from core.transfer.problems.problem import Problem, draw
from core.transfer.problems.programs import MAX_CODE
from core.transfer.problems.unseen import Unseen, flaws
from core.values import Refused, first_fault

DIAGNOSE = Use(name="diagnosis", strong=False, seconds=15, tokens=2_000)
HINT = Use(name="hint", strong=False, seconds=10, tokens=800)
WRITE = Use(name="transfer problem", strong=True, seconds=120, tokens=6_000)
DRAWS = 3
MAX_REPAIRED_LINES = 3

_preparing: dict[tuple[str, str], threading.Thread] = {}


class Proposal(BaseModel):
    misconception: str = Field(max_length=60)
    line: int
    repaired_program: str


class Question(BaseModel):
    hint: str = Field(max_length=300)


class FreshProblem(BaseModel):
    title: str = Field(max_length=60)
    prompt: str = Field(max_length=600)
    solution: str = Field(max_length=900)
    mistaken_solution: str = Field(max_length=900)
    visible_calls: list[str] = Field(max_length=3)
    hidden_calls: list[str] = Field(max_length=8)


def _situation(model: Model, problem: Problem, code: str, feedback: Feedback) -> dict[str, str]:
    """Neither the solution nor a hidden test is ever put in a prompt that words something for the learner."""
    own = {"program": without_notes(code), "what_happened": feedback.happened}
    return {"task": problem.prompt} | {part: without_name(text, model.visitor) for part, text in own.items()}


def propose_diagnosis(model: Model, problem: Problem, code: str, feedback: Feedback) -> Diagnosis:
    beliefs = {name: each.title for name, each in misconceptions().items() if each.subject == "python"}
    instructions = (
        "A beginner's Python program fails. Choose the id of the misconception behind it, or 'none' if it is a slip. "
        "Give its line, and the program with the smallest change that makes it do what its writer meant. "
        f"Misconceptions: {beliefs}"
    )
    situation = _situation(model, problem, code, feedback)
    proposal, lines = model.ask(DIAGNOSE, instructions, situation, Proposal), situation["program"].split("\n")
    if proposal.misconception not in beliefs or not 1 <= proposal.line <= len(lines):
        raise Rejected("it named no belief that is in the catalog")
    repaired = proposal.repaired_program[:MAX_CODE]
    # A program written afresh would pass whatever the belief, so only a small change to that line is evidence.
    gone = set(lines) - set(repaired.split("\n"))
    small = len(set(repaired.split("\n")) - set(lines)) <= MAX_REPAIRED_LINES and len(gone) <= MAX_REPAIRED_LINES
    lead = Lead(proposal.line, repaired if small and (not gone or lines[proposal.line - 1] in gone) else None)
    [finding] = experiment(Case(problem, code, feedback.verdict), [(proposal.misconception, lead)])
    failing = len(feedback.verdict.results) - feedback.verdict.passes
    confirmed = finding.fixed == failing
    return Diagnosis(
        kind="confirmed" if confirmed else "likely",
        misconception=proposal.misconception,
        line=proposal.line,
        fixed=failing * confirmed,
        failing=failing,
    )


def second_opinion(model: Model | None, problem: Problem, code: str, feedback: Feedback) -> tuple[Diagnosis, str]:
    """The diagnosis and its source. The model is asked only where the rules found nothing."""
    untouched = code.split() == problem.starting_code.split()
    if not model or not feedback.verdict.first_failure or feedback.diagnosis.kind != "none" or untouched:
        return feedback.diagnosis, "Found by running your code. No language model was used."
    try:
        diagnosis = propose_diagnosis(model, problem, code, feedback)
    except Fallback as fallback:
        return feedback.diagnosis, fallback.notice("The rules named no belief.")
    proof = "confirmed by running its repair" if diagnosis.kind == "confirmed" else "unconfirmed"
    return diagnosis, f"Proposed by a language model; {proof}."


def word_hint(model: Model, problem: Problem, code: str, feedback: Feedback, hint: str) -> str:
    instructions = (
        "Reword a tutor's hint for this beginner's Python program, as one short open question. You may quote their "
        "own code. Never show other code, never name or describe the fix, and do not suggest a change."
    )
    worded = model.ask(
        HINT, instructions, {**_situation(model, problem, code, feedback), "hint": hint}, Question
    ).hint.strip()
    if objection(worded, problem, code) or concern_for_students(worded):
        raise Rejected("the guard stopped its hint")  # Without the guard's reason, which can quote the leak.
    return worded


def reworded(model: Model | None, problem: Problem, code: str, feedback: Feedback, hint: Hint) -> Hint:
    if not model:
        return hint
    try:
        text = word_hint(model, problem, code, feedback, hint.text)
    except Fallback as fallback:
        return hint.model_copy(update={"source": fallback.notice(hint.source)})
    return hint.model_copy(update={"text": text, "source": "Worded by a language model, and passed by the hint guard."})


def write_problem(model: Model, concept: Concept) -> Problem:
    """One draw, which passes the same proofs as the bank's or raises."""
    instructions = (
        "Write one short Python problem for a beginner on the given concept, with a story, names and data shapes "
        "unlike those already used. The prompt names the function and states every case, without hinting at the trap. "
        "The mistaken solution is what someone with the misconception would write: it must run, and give a wrong "
        "result on a hidden call. Calls are Python expressions with literal arguments that return plain data."
    )
    existing = (*concept.practice, *concept.transfer)
    given = {"concept": concept.explanation, "misconception": misconceptions()[concept.misconception].belief}
    fresh = model.ask(
        WRITE,
        instructions,
        {**given, "already_used": [each.title for each in existing], "variation": secrets.randbelow(10**6)},
        FreshProblem,
    )
    tests = [
        {"call": call, "hidden": hidden}
        for hidden, calls in ((False, fresh.visible_calls), (True, fresh.hidden_calls))
        for call in calls
    ]
    fields = fresh.model_dump(include={"title", "prompt", "solution"}) | {
        "mistake": fresh.mistaken_solution,
        "tests": tests,
        "recursive": concept.practice[0].recursive,
    }
    try:
        problem = draw(Problem.model_validate({**fields, "id": f"{concept.id}/model-{new_id()}"}))
        found = [*check_problem(problem), *flaws(problem, [each.solution for each in concept.practice])]
    except ValidationError as error:
        raise Rejected(f"its problem was malformed ({first_fault(error)})") from None
    except Refused:
        raise Rejected("its problem's own solution does not run") from None
    if not problem.entry_points or not all(name in problem.prompt for name in problem.entry_points):
        found.append("the prompt does not name the function")
    if any(same_shape(problem, each) for each in existing) or concern_for_students(
        f"{problem.title}\n{problem.prompt}"
    ):
        found.append("it repeats a problem in the bank, or is unfit for a classroom")
    if found:
        raise Rejected("its problem failed the proofs")
    return problem


def _writable(concept: Concept) -> bool:
    """A model is asked only for functions, and only on a misconception in the catalog."""
    return bool(concept.misconception) and not concept.practice[0].is_script


def _prepare(model: Model, concept: Concept) -> None:
    result = ""
    for _ in range(DRAWS):
        try:
            result = write_problem(model, concept).model_dump_json()
            break
        except Fallback as fallback:
            result = str(fallback)
            if not isinstance(fallback, Rejected):
                break
    with suppress(Refused):
        write_note(model.visitor, f"prepared:{concept.id}", result)
    del _preparing[model.visitor.id, concept.id]


def prepare_ahead(model: Model | None, concept: Concept) -> threading.Thread | None:
    """Starts writing this visitor's unseen problem while they practise, so that they never wait for it."""
    if not model or concept.is_demo or not _writable(concept) or read_note(model.visitor, f"prepared:{concept.id}"):
        return None
    thread = threading.Thread(target=_prepare, args=(model, concept), daemon=True)
    if _preparing.setdefault((model.visitor.id, concept.id), thread) is thread:
        thread.start()
    return _preparing.get((model.visitor.id, concept.id))


def prepared(model: Model | None, concept: Concept, solutions: Sequence[str]) -> Unseen | str:
    """The problem that is waiting, if it is also fair against this learner's practice; or else where theirs is from."""
    if not model or concept.is_demo or not _writable(concept):
        return "From the problem bank."
    waiting = read_note(model.visitor, f"prepared:{concept.id}") or "its problem was not ready in time"
    write_note(model.visitor, f"prepared:{concept.id}", "")
    if waiting.startswith("{"):
        problem = Problem.model_validate_json(waiting)
        if not flaws(problem, solutions):
            return Unseen(
                problem=problem, repeat=False, source="Written by a language model, and proved by running it."
            )
        waiting = "your practice solution already solves its problem"
    return Fallback(waiting).notice("From the problem bank.")
