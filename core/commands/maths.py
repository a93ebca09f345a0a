"""Mathematics from a terminal."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from core.commands.console import Json, say, typed_lines
from core.values import Refused


def explain(as_json: Json = False) -> None:
    """Explain answers. Each line of standard input holds a problem, a tab and an answer, or lines of working."""
    from core.maths.lines import explain_work

    for line in typed_lines():
        problem, _, answer = line.partition("\t")
        found = explain_work(problem.strip(), answer.strip().replace("\t", "\n"))
        detail = found.message or ", ".join(found.beliefs)
        where = f" (line {found.faulty_line})" * bool(found.faulty_line)
        fields = found.model_dump(exclude={"working"}) | {"working": [each.text for each in found.working]}
        say(as_json, f"{found.status:12}{problem} → {answer}  {detail}".rstrip() + where, **fields)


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
