"""The command line. Each command imports what it needs when it runs, so that none waits for the others' libraries."""

import io
import json
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from core.values import Refused

app = typer.Typer(
    help="Find the wrong idea behind a right answer, break it, and prove that it is gone.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


def say(as_json: bool, text: str, **fields: Any) -> None:
    print(json.dumps(fields) if as_json else text, flush=True)


@app.command()
def serve(port: int = 8501, host: str = "0.0.0.0") -> None:
    """Run the app. It listens on every address by default, so that students' phones can reach it."""
    import runpy

    from core.settings import ROOT, settings

    settings()
    options = {"server.port": port, "browser.serverPort": port, "server.address": host}
    sys.argv = [
        "streamlit",
        "run",
        str(ROOT / "streamlit_app.py"),
        *(f"--{name}={value}" for name, value in options.items()),
    ]
    runpy.run_module("streamlit", run_name="__main__")


@app.command("list")
def list_content(
    kind: Literal["scenarios", "manipulatives", "concepts", "misconceptions", "lessons"], as_json: Json = False
) -> None:
    """List what ships."""
    from core.listing import listing

    for row in listing(kind):
        say(as_json, f"{row['id']:36} {row['title']}", **row)


@app.command()
def check(paths: Annotated[list[Path] | None, typer.Argument()] = None, as_json: Json = False) -> None:
    """Prove content by running it. With no path, all that ships."""
    from core import checking

    all_ok = True
    for report in map(checking.check, list(checking.items(paths or ()))):
        lines = [f"{'ok    ' if report.ok else 'FAILED'} {report.id}", *report.problems]
        say(as_json, "\n       ".join(lines), **report.model_dump())
        all_ok &= report.ok
    raise typer.Exit(0 if all_ok else 1)


def typed_lines() -> Iterator[str]:
    stream = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")
    return filter(None, map(str.strip, stream))


@app.command()
def ask(scenario: str, as_json: Json = False) -> None:
    """Put questions, one a line on standard input, to all four learners of a scenario."""
    from core.diagnose.interview import interview
    from core.diagnose.scenario import shipped_scenario

    for heard in interview(shipped_scenario(scenario), typed_lines()):
        lines = [f"{heard.question}  [{heard.kind}, {heard.bits:.2f} bits]", f"Read as: {heard.understood}"]
        lines += [f"{belief}: {text}" for belief, text in heard.replies.items() if heard.kind != "unread"]
        say(as_json, "\n    ".join(lines), **heard.model_dump())


@app.command()
def grade(problem: str, files: list[Path], as_json: Json = False) -> None:
    """Grade Python files against a bank problem or a YAML file, and name the misconception."""
    from core.catalog.content import read_text
    from core.sandbox.python import warm_up
    from core.transfer.concepts import find_problem
    from core.transfer.diagnosis import Diagnosis, assess
    from core.transfer.problems import draw

    drawn = draw(find_problem(problem))
    if missing := [file for file in files if not file.is_file()]:
        raise Refused(f"{missing[0]} is not a file.")
    warm_up()
    for file in files:
        started = time.perf_counter()
        try:
            feedback = assess(drawn, read_text(file))
            passed, message, diagnosis = feedback.verdict.passed, feedback.message, feedback.diagnosis
        except Refused as refusal:  # One file that cannot be read should not hold up the rest of a class.
            passed, message, diagnosis = False, str(refusal), Diagnosis(kind="none")
        say(
            as_json,
            f"{'pass' if passed else 'FAIL'}  {file}: {message}",
            file=str(file),
            passed=passed,
            misconception=diagnosis.misconception,
            message=message,
            diagnosis=diagnosis.kind,
            line=diagnosis.line,
            ms=round((time.perf_counter() - started) * 1000, 1),
        )


@app.command()
def make(as_json: Json = False) -> None:
    """Publish a manipulative for each sentence on standard input."""
    from core.create import making
    from core.llm.gateway import model_for
    from core.store.visitors import OPERATOR

    for sentence in typed_lines():
        made = making.share(OPERATOR, making.make(OPERATOR, sentence, model=model_for(OPERATOR)))
        item, path = made.item if made.link else None, made.link.path if made.link else None
        status = "no_match" if made.status == "failed" else made.status
        say(
            as_json,
            f"{status}  {sentence}\n    {made.message} {path or ' '.join(made.nearest)}",
            sentence=sentence,
            status=status,
            source=made.source if item else None,
            standard=item.standard if item else None,
            path=path,
            gates=[gate.model_dump() for gate in made.gates],
            item=item.id or None if item else None,
            nearest=made.nearest,
            message=made.message,
        )


@app.command()
def verify(record: Path, as_json: Json = False) -> None:
    """Check a proof record's signature and steps, and run its solution again."""
    from core.catalog.content import read_text
    from core.transfer import proof

    result = proof.verify(read_text(record))
    say(
        as_json,
        f"{'Valid' if result.valid else 'Not valid'}. {result.reason}",
        valid=result.valid,
        reason=result.reason,
    )
    raise typer.Exit(0 if result.valid else 1)


@app.command()
def roster(file: Path, as_json: Json = False) -> None:
    """Show the names that importing a roster would read."""
    from core.catalog.content import read_bytes
    from core.classroom.rosters import read_file

    for entry in read_file(read_bytes(file)):
        say(as_json, entry.name, **entry.model_dump())


@app.command("model-check")
def model_check(
    size: Annotated[int, typer.Option(min=1, help="The most cases in each suite.")] = 12, as_json: Json = False
) -> None:
    """Run the live suites against the configured language model."""
    from core.model_check import run_suites

    for suite in run_suites(size):
        counts = f"{suite.passed} of {suite.tried} passed, {suite.fell_back} fell back"
        say(
            as_json,
            (
                f"{suite.suite}: {counts}; p50 {suite.p50_ms:,.0f} ms, p95 {suite.p95_ms:,.0f} ms, {suite.tokens:,} "
                f"tokens. See {suite.replies}"
            ),
            **suite.model_dump(),
        )


@app.command()
def backup(file: Path) -> None:
    """Copy the database and the stored keys to one file. The server may be running."""
    from core.store.backups import back_up

    back_up(file)


@app.command()
def restore(file: Path) -> None:
    """Load a backup into an empty data folder and database."""
    from core.store.backups import restore_from

    restore_from(file)


def run() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        sys.exit(app(prog_name="chalkproof", standalone_mode=False))
    except (Refused, typer.TyperException) as refusal:
        cause = refusal.format_message() if isinstance(refusal, typer.TyperException) else str(refusal)
        print(" ".join(cause.split()), file=sys.stderr)
        sys.exit(2)
