"""Which commands there are, and how a refusal ends one."""

import io
import sys
from collections.abc import Callable

import typer

from core.commands import classes, content, create, diagnose, hosting, maths, transfer
from core.values import Refused

COMMANDS: dict[str, Callable[..., None]] = {
    "serve": hosting.serve,
    "list": content.list_content,
    "check": content.check,
    "ask": diagnose.ask,
    "grade": transfer.grade,
    "explain": maths.explain,
    "mark": maths.mark,
    "make": create.make,
    "verify": transfer.verify,
    "roster": classes.roster,
    "model-check": hosting.model_check,
    "backup": hosting.backup,
    "restore": hosting.restore,
}

app = typer.Typer(
    help="Find the wrong idea behind a right answer, break it, and prove that it is gone.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for name, command in COMMANDS.items():
    app.command(name)(command)


def run() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        sys.exit(app(prog_name="chalkproof", standalone_mode=False))
    except (Refused, typer.TyperException) as refusal:
        cause = refusal.format_message() if isinstance(refusal, typer.TyperException) else str(refusal)
        print(" ".join(cause.split()), file=sys.stderr)
        sys.exit(2)
