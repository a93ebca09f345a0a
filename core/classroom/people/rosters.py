"""Reading names, and the ids that an export needs, out of a gradebook export, a typed sheet or pasted text."""

import re
from collections.abc import Sequence

from pydantic import Field

from core import sheets
from core.classroom.people.access import clean_name
from core.classroom.people.name_lists import MAX_LINE, given_first, names_in, read_list
from core.marking.exports import CANVAS_IDS
from core.sheets import MAX_COLUMNS, Rows, Sheet
from core.values import Refused, Value

TITLE_ROWS = 20

WHO = r"(?:student|pupil|learner|child|participant|user)s?"
HEADINGS = {
    "given": rf"(?:{WHO}|legal)?(?:first(?:names?)?|givennames?|forenames?)",
    "family": rf"(?:{WHO}|legal)?(?:last(?:names?)?|surnames?|familynames?)",
    "whole": (
        rf"(?!username)(?:{WHO}|full|display|sortable)?(?:full)?names?(?:lastfirst)?"
        rf"|nameof{WHO}|firstnamelastname|firstnamesurname"
    ),
    # Beside a column that says "name", this one holds a number.
    "person": r"students?|pupils?|learners?",
}
NOT_A_LEARNER = re.compile(
    r"(?i)points possible|points|date|due date|student, test|test student|(?:class |overall )?average|totals?\b.*|#.*"
)


class Entry(Value):
    name: str
    ids: dict[str, str] = Field(default_factory=dict)


class Columns(Value):
    """Where a teacher says that the names are."""

    parts: tuple[int, ...]
    """Counted from 0, in the order in which a name is said."""
    header_rows: int = 1


def _squashed(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell.replace("#", "number")).casefold()


def name_columns(row: Sequence[str]) -> dict[str, int]:
    """Where the names are, if this row is a header."""
    cells = [_squashed(cell[:60]) for cell in row[:MAX_COLUMNS]]
    found = {
        part: i
        for part, pattern in HEADINGS.items()
        for i, cell in reversed(list(enumerate(cells)))
        if re.fullmatch(pattern, cell)
    }
    if "person" in found and not found.keys() >= {"given", "family"}:
        found.setdefault("whole", found["person"])
    if "family" in found and "whole" in found:
        found.setdefault("given", found["whole"])
    if "given" in found and "family" in found:
        return {part: found[part] for part in ("given", "family")}
    return {"whole": found.get("whole", found.get("given", 0))} if found.keys() & {"whole", "given"} else {}


def _entries(rows: Rows, columns: Columns) -> list[Entry]:
    top = columns.header_rows
    header = [_squashed(cell) for cell in rows[top - 1][:MAX_COLUMNS]] if 0 < top <= len(rows) else []
    canvas = any(cell.startswith("sis") for cell in header)
    kept = CANVAS_IDS if canvas else ("ID number", "Section")
    ids = {name: header.index(_squashed(name)) for name in kept if _squashed(name) in header}
    found = []
    for number, row in enumerate(rows[top:], top + 1):
        cells = [" ".join(cell[:MAX_LINE].split()) for cell in row[:MAX_COLUMNS]] + [""] * MAX_COLUMNS
        name = (", " if len(header) == 1 else " ").join(
            filter(None, cells if len(header) == 1 else [cells[i] for i in columns.parts])
        )
        # Exports hold rows of points and dates, Canvas adds a test student, and pasted pages repeat their header.
        if re.search(r"\w", name) and not NOT_A_LEARNER.fullmatch(name) and list(map(_squashed, row)) != header:
            found.append((number, name, {key: cells[i][:80] for key, i in ids.items() if cells[i]}))
    written = [name for _, name, _ in found]
    if sum(not re.search(r"[^\W\d]", name) for name in written) > len(written) / 2:
        raise Refused(
            f"The column that should hold names holds numbers, such as {written[0][:20]}. Choose the columns."
        )
    names = (
        names_in(written) if len(header) == 1 else [[given_first(n) if len(columns.parts) == 1 else n] for n in written]
    )
    return [
        Entry(name=clean_name(name, f"The name in row {number}"), ids=own)
        for (number, _, own), several in zip(found, names, strict=True)
        for name in several
    ]


def likeliest(ways: Sequence[Sheet]) -> tuple[Sheet, Columns | None]:
    """The way to read a file that gives the widest header, and where that says the names are."""
    headers = [
        (len(found), sum(map(bool, row)), -top, -i)
        for i, sheet in enumerate(ways)
        for top, row in enumerate(sheet.rows[:TITLE_ROWS])
        if (found := name_columns(row))
    ]
    if not headers:
        return max(ways, key=lambda sheet: sheet.regularity), None
    if not ways[0].separator and len({each[-1] for each in headers}) > 1:
        raise Refused("Several sheets of that workbook hold names. Save the one for this class as CSV.")
    *_, top, way = max(headers)
    return ways[-way], Columns(parts=tuple(name_columns(ways[-way].rows[-top]).values()), header_rows=1 - top)


def read(ways: Sequence[Sheet], chosen: Columns | None = None) -> list[Entry]:
    sheet, columns = likeliest(ways)
    if columns := chosen or columns:
        sheet.check_quotes()
        entries = _entries(sheet.rows, columns)
    else:
        entries = [Entry(name=clean_name(name, f"“{name[:30]}”")) for name in read_list(sheet.lines)]
    if not entries:
        raise Refused(
            "No names were found. Use a column headed Name, columns for first and last names, or one name a line."
        )
    return entries


def read_pasted(text: str) -> list[Entry]:
    return read(sheets.pasted(text))


def read_file(data: bytes, chosen: Columns | None = None) -> list[Entry]:
    return read(sheets.from_file(data), chosen)
