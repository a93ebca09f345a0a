"""Commands for whoever runs the server."""

import logging
import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from core.commands.console import Json, say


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


def model_check(
    size: Annotated[int, typer.Option(min=1, help="The most cases in each suite.")] = 12, as_json: Json = False
) -> None:
    """Run the live suites against the configured language model."""
    from core.commands.model_suites import run_suites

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


def backup(file: Path) -> None:
    """Copy the database and the stored keys to one file. The server may be running."""
    from core.store.backups import back_up

    logging.disable()  # A failure is told once, with its cause.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # So that an unfinished copy is cleared away.
    back_up(file)


def restore(file: Path) -> None:
    """Load a backup into an empty data folder and database."""
    from core.store.backups import restore_from

    logging.disable()
    restore_from(file)
