"""Commands for authors."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from core.commands.console import Json, say


def list_content(
    kind: Literal["scenarios", "manipulatives", "concepts", "misconceptions", "lessons"], as_json: Json = False
) -> None:
    """List what ships."""
    from core.commands.listing import listing

    for row in listing(kind):
        say(as_json, f"{row['id']:36} {row['title']}", **row)


def check(paths: Annotated[list[Path] | None, typer.Argument()] = None, as_json: Json = False) -> None:
    """Prove content by running it. With no path, all that ships."""
    from core.commands import checks

    all_ok = True
    for report in map(checks.check, list(checks.items(paths or ()))):
        lines = [f"{'ok    ' if report.ok else 'FAILED'} {report.id}", *report.problems]
        say(as_json, "\n       ".join(lines), **report.model_dump())
        all_ok &= report.ok
    raise typer.Exit(0 if all_ok else 1)
