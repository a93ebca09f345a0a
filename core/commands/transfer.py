"""Transfer's commands."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from core.commands.console import Json, say
from core.values import Refused

if TYPE_CHECKING:
    from core.transfer.problems.problem import Problem

MARKS = {True: "pass", False: "FAIL", None: "----"}


def _problem(name: str, module: str, solution: Path | None, work: list[Path]) -> "Problem":
    from core.catalog.content import read_bytes, read_text
    from core.marking.python import assignment
    from core.marking.supplies import folder_of
    from core.text import text_of
    from core.transfer.problem_checks import proved
    from core.transfer.problems.concepts import find_problem

    if not (path := Path(name)).is_file():
        return proved(find_problem(name))
    text = text_of(read_bytes(path)) or ""
    return assignment(path.name, text, folder_of(path, work), module, read_text(solution) if solution else "")


def grade(
    problem: str,
    work: list[Path],
    module: Annotated[
        str, typer.Option("--as", help="The module in the tests that each submission stands in for.")
    ] = "",
    solution: Annotated[Path | None, typer.Option(help="Proves a test file, and sets the limits.")] = None,
    table: Annotated[Path | None, typer.Option("--csv", help="Also write the results here.")] = None,
    diagnosis: Annotated[bool, typer.Option(help="Without it, failing work is marked much sooner.")] = True,
    as_json: Json = False,
) -> None:
    """Grade files, notebooks, folders or zips against a problem or your own test file, and name the misconceptions."""
    from core.marking import downloads, exports
    from core.marking.python import mark_class
    from core.sandbox.pool import pool

    pool().start(3)
    handins = downloads.handins(file for path in work for file in downloads.on_disk(path))
    kept = []
    for each in mark_class(_problem(problem, module, solution, work), handins, diagnosing=diagnosis):
        mark, found = each.mark, each.diagnosis
        kept += [mark.model_copy(update={"work": "", "results": ()})] * bool(table)
        say(
            as_json,
            f"{MARKS[mark.passed]}  {mark.file}: {each.message}",
            **mark.model_dump(include={"file", "student", "passed", "score", "points", "late", "note"}),
            message=each.message,
            misconception=found.misconception,
            misconceptions=[each.belief for each in mark.beliefs],
            diagnosis=found.kind,
            line=found.line,
            ms=round(each.milliseconds, 1),
        )
    if table:
        try:
            table.write_bytes(exports.plain(kept))
        except OSError as error:
            raise Refused(f"Cannot write {table}: {error.strerror}.") from None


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
