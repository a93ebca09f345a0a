"""The command line. Each command imports what it needs when it runs, so that none waits for the others' libraries."""

import io
import json
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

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
    from core.transfer.diagnosis import assess
    from core.transfer.problems import draw

    drawn = draw(find_problem(problem))
    warm_up()
    for file in files:
        started = time.perf_counter()
        feedback = assess(drawn, read_text(file))
        passed = feedback.verdict.passed
        say(
            as_json,
            f"{'pass' if passed else 'FAIL'}  {file}: {feedback.message}",
            file=str(file),
            passed=passed,
            misconception=feedback.diagnosis.misconception,
            message=feedback.message,
            diagnosis=feedback.diagnosis.kind,
            line=feedback.diagnosis.line,
            ms=round((time.perf_counter() - started) * 1000, 1),
        )


def run() -> None:
    try:
        app(prog_name="chalkproof")
    except Refused as refusal:
        print(refusal, file=sys.stderr)
        sys.exit(2)
