"""Mathematics from a terminal."""

import gc
import json
import os
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from core.commands.console import Json, say
from core.values import Refused

BLOCK = 2**20
MANY = 500
"""Fewer lines than this are explained sooner than other processes can start."""
CHUNK = 50
MAX_WORKERS = 8


def _batches() -> Iterator[list[str]]:
    """The lines that have arrived so far, so that a program which sends one and waits for its reply gets it."""
    rest = b""
    while True:
        block = os.read(sys.stdin.fileno(), BLOCK)
        lines = re.split(rb"[\r\n]", block)
        lines[0] = rest + lines[0]
        rest = lines.pop() if block else b""
        yield [text for each in lines if (text := each.decode("utf-8-sig", "replace").strip())]
        if not block:
            return


def _explained(as_json: bool, line: str) -> str:
    from core.maths.lines import explain_work

    problem, _, answer = line.partition("\t")
    found = explain_work(problem.strip(), answer.strip().replace("\t", "\n"))
    if as_json:
        return json.dumps(found.model_dump(exclude={"working"}) | {"working": [each.text for each in found.working]})
    detail = found.message or ", ".join(found.beliefs)
    where = f" (line {found.faulty_line})" * bool(found.faulty_line)
    return f"{found.status:12}{problem} → {answer}  {detail}".rstrip() + where


def _as_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends its workers.
    gc.set_threshold(100_000)  # By default a sixth of the time goes on searching the caches for garbage.


def explain(as_json: Json = False) -> None:
    """Explain answers. Each line of standard input holds a problem, a tab and an answer, or lines of working."""
    from multiprocessing import Pool

    work, pool, cores = partial(_explained, as_json), None, min(os.cpu_count() or 1, MAX_WORKERS)
    with ExitStack() as stack:
        for lines in _batches():
            if not pool and len(lines) >= MANY:
                pool = stack.enter_context(Pool(cores, _as_worker))
            for text in pool.imap(work, lines, CHUNK) if pool else map(work, lines):
                print(text, flush=True)


def mark(
    sheet: Path,
    dates: Annotated[
        Literal["month-first", "day-first"] | None,
        typer.Option(help="How the spreadsheet writes dates, to recover fractions that it turned into them."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Mark a CSV or xlsx sheet with problems as headings and a row for each student, and name their beliefs."""
    from core import sheets
    from core.marking.answer_sheets import read_answers
    from core.marking.maths import mark_answers

    try:
        with sheet.open("rb") as file:
            answers = read_answers(sheets.from_file(file.read(sheets.MAX_BYTES + 1)))
    except OSError as error:
        raise Refused(f"Cannot read {sheet}: {error.strerror}.") from None
    results = mark_answers(answers, dates)
    for column in (each for each in answers.columns if each.unread):
        print(f"Left out “{column.heading}”: {column.unread}", file=sys.stderr)
    for each in results:
        beliefs = [found.belief for found in each.mark.beliefs]
        say(
            as_json,
            f"{each.mark.student}: {each.mark.message} {', '.join(beliefs)}".rstrip(),
            student=each.mark.student,
            right=each.right,
            answered=each.answered,
            beliefs=beliefs,
            leads=each.leads,
            note=each.mark.note,
        )
