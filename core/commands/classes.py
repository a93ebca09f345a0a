"""Commands about a class."""

from pathlib import Path

from core.commands.console import Json, say


def roster(file: Path, as_json: Json = False) -> None:
    """Show the names that importing a roster would read."""
    from core.catalog.content import read_bytes
    from core.classroom.people.rosters import read_file

    for entry in read_file(read_bytes(file)):
        say(as_json, entry.name, **entry.model_dump())
