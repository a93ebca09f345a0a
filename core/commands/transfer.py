"""Transfer's commands."""

import time
from pathlib import Path

import typer

from core.commands.console import Json, say
from core.values import Refused

MARKS = {True: "pass", False: "FAIL", None: "----"}


def grade(problem: str, files: list[Path], as_json: Json = False) -> None:
    """Grade Python files against a bank problem or a YAML file, and name the misconception."""
    from core.catalog.content import read_text
    from core.sandbox.python import warm_up
    from core.transfer.diagnosis.experiments import assess
    from core.transfer.diagnosis.feedback import Diagnosis
    from core.transfer.problem_checks import proved
    from core.transfer.problems.concepts import find_problem

    drawn = proved(find_problem(problem))
    if missing := [file for file in files if not file.is_file()]:
        raise Refused(f"{missing[0]} is not a file.")
    warm_up()
    for file in files:
        started = time.perf_counter()
        try:
            feedback = assess(drawn, read_text(file))
            passed: bool | None
            passed, message, diagnosis = feedback.verdict.passed, feedback.message, feedback.diagnosis
        except Refused as refusal:  # One file that cannot be read should not hold up the rest of a class.
            passed, message, diagnosis = None, str(refusal), Diagnosis(kind="none")
        say(
            as_json,
            f"{MARKS[passed]}  {file}: {message}",
            file=str(file),
            passed=passed,
            misconception=diagnosis.misconception,
            message=message,
            diagnosis=diagnosis.kind,
            line=diagnosis.line,
            ms=round((time.perf_counter() - started) * 1000, 1),
        )


def verify(record: Path, as_json: Json = False) -> None:
    """Check a proof record's signature and steps, and run its solution again."""
    from core.catalog.content import read_text
    from core.transfer.progress import proof

    result = proof.verify(read_text(record))
    say(
        as_json,
        f"{'Valid' if result.valid else 'Not valid'}. {result.reason}",
        valid=result.valid,
        reason=result.reason,
    )
    raise typer.Exit(0 if result.valid else 1)
