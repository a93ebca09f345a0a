"""Commands about a class."""

import re
from pathlib import Path
from typing import Annotated

import typer

from core.commands.console import Json, say
from core.values import Refused


def roster(
    file: Path,
    columns: Annotated[str, typer.Option(help="Where the names are, such as 2,1 for given and family names.")] = "",
    header_rows: Annotated[int, typer.Option(min=0, help="With --columns: the rows above the first name.")] = 1,
    as_json: Json = False,
) -> None:
    """Show the names that importing a roster would read."""
    from core.catalog.content import read_bytes
    from core.classroom.people.rosters import Columns, read_file

    if not re.fullmatch(r"(?:[1-9]\d?,?){0,4}", columns):
        raise Refused("--columns takes column numbers, such as 2,1.")
    parts = tuple(int(number) - 1 for number in re.findall(r"\d\d?", columns))
    for entry in read_file(read_bytes(file), Columns(parts=parts, header_rows=header_rows) if parts else None):
        say(as_json, entry.name, **entry.model_dump())
