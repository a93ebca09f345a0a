"""Reading names, and the ids that an export needs, out of a gradebook export, a typed sheet or pasted text."""

import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Sequence

from charset_normalizer import from_bytes
from pydantic import Field

from core.classroom.people.access import clean_name
from core.values import Refused, Value

MAX_BYTES = 2_000_000
MAX_UNPACKED = 30_000_000
MAX_ROWS = 10_100
MAX_COLUMNS = 40
MAX_LINE = 2_000
TITLE_ROWS = 20

Rows = Sequence[Sequence[str]]
WHO = r"(?:student|pupil|learner|child|participant|user)s?"
HEADINGS = {
    "given": rf"(?:{WHO}|legal)?(?:first(?:names?)?|givennames?|forenames?)",
    "family": rf"(?:{WHO}|legal)?(?:last(?:names?)?|surnames?|familynames?)",
    "whole": (
        rf"(?!username)(?:{WHO}|full|display|sortable)?(?:full)?names?(?:lastfirst)?|students?|pupils?|learners?"
        rf"|nameof{WHO}|firstnamelastname|firstnamesurname"
    ),
}
CANVAS_IDS = ("ID", "SIS User ID", "SIS Login ID", "Section")
NOT_A_LEARNER = re.compile(
    r"(?i)points possible|points|date|due date|student, test|test student|(?:class |overall )?average|totals?\b.*|#.*"
)
TITLE = re.compile(r"(?i)\b(?:class|period|roster|list|grade|year|section|exported|report)\b|:$")


class Entry(Value):
    name: str
    ids: dict[str, str] = Field(default_factory=dict)

    @property
    def identity(self) -> str:
        return self.ids.get("ID") or self.name.casefold()


def _squashed(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell).casefold()


def _columns(row: Sequence[str]) -> dict[str, int]:
    """Where the names are, if this row is a header."""
    cells = [_squashed(cell[:60]) for cell in row[:MAX_COLUMNS]]
    found = {
        part: i
        for part, pattern in HEADINGS.items()
        for i, cell in reversed(list(enumerate(cells)))
        if re.fullmatch(pattern, cell)
    }
    if "family" in found and "whole" in found:
        found.setdefault("given", found["whole"])
    if "given" in found and "family" in found:
        return {part: found[part] for part in ("given", "family")}
    return {"whole": found.get("whole", found.get("given", 0))} if found.keys() & {"whole", "given"} else {}


def _given_first(name: str) -> str:
    """ "Family, Given" is turned round, and a suffix such as Jr. stays at the end."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if re.fullmatch(r"(?:Jr|Sr|II|III|IV)\.?", part)]
    return " ".join([*reversed([part for part in parts if part not in suffixes]), *suffixes])


def _under_header(rows: Rows, top: int) -> list[Entry]:
    header, columns = [_squashed(cell) for cell in rows[top][:MAX_COLUMNS]], _columns(rows[top])
    canvas = any(cell.startswith("sis") for cell in header)
    ids = {name: header.index(_squashed(name)) for name in CANVAS_IDS if canvas and _squashed(name) in header}
    entries = []
    for number, row in enumerate(rows[top + 1 :], top + 2):
        cells = [" ".join(cell[:MAX_LINE].split()) for cell in row[:MAX_COLUMNS]] + [""] * len(header)
        parts = [cells[i] for i in columns.values() if cells[i]]
        if "whole" in columns and len(header) == 1:
            parts = [", ".join(filter(None, cells))]
        name = _given_first(parts[0]) if parts and "whole" in columns else " ".join(parts)
        # Exports hold rows of points and dates, Canvas adds a test student, and pasted pages repeat their header.
        if (
            not re.search(r"\w", name)
            or NOT_A_LEARNER.fullmatch(parts[0] if len(parts) == 1 else name)
            or _columns(row) == columns
        ):
            continue
        entries.append(
            Entry(
                name=clean_name(name, f"The name in row {number}"),
                ids={key: cells[i][:80] for key, i in ids.items() if cells[i]},
            )
        )
    return entries


def _without_header(lines: Sequence[str]) -> list[Entry]:
    if any(len(line) > MAX_LINE for line in lines):
        raise Refused(f"A line is longer than {MAX_LINE:,} characters. Put one name on each line.")
    lines = [
        re.sub(r"(?<![^\s,;])[^\s,;@]++@[^\s,;]+|^\s*(?:\d+[.):]?|[-*•])[\s,;]+", "", line).strip(" \t,;")
        for line in lines
    ]
    lines = [line for line in lines if line]
    if len(lines) > 1 and TITLE.search(lines[0]):
        lines = lines[1:]
    if len(lines) == 1 and len(names := re.split(r"[,;]", lines[0])) > 2:
        lines = names
    elif len(lines) == 1 and len(names) == 2 and all(" " in name.strip() for name in names):
        raise Refused(
            f"“{lines[0][:60]}” could be one name or two. Put each name on its own line, under the header Name."
        )
    entries = []
    for line in lines:
        cells = [cell for cell in re.split(r"\t|;|\||,(?! )", line) if not re.fullmatch(r"[\d\s.,%/-]*", cell)]
        if len(cells) > 1 or line.count(",") > 2:
            raise Refused(
                f"“{line[:60]}” has several columns, and no row says which holds the names. Add a header such as "
                "Name, or First name and Last name."
            )
        entries += [Entry(name=clean_name(_given_first(cell.strip(' "')), f"“{cell[:30]}”")) for cell in cells]
    return entries


def _entries(readings: Sequence[Rows], lines: Sequence[str]) -> list[Entry]:
    """`readings` are the rows under each possible separator; the one with the widest header is right."""
    if len(lines) > MAX_ROWS:
        raise Refused(f"A roster can have at most {MAX_ROWS - 100:,} rows.")
    headers = [
        (len(_columns(row)), sum(map(bool, row)), -top, -i)
        for i, rows in enumerate(readings)
        for top, row in enumerate(rows[:TITLE_ROWS])
        if _columns(row)
    ]
    *_, top, reading = max(headers, default=(0, 0))
    entries = _under_header(readings[-reading], -top) if headers else _without_header(lines)
    if not entries:
        raise Refused(
            "No names were found. Use a column headed Name, columns for first and last names, or one name a line."
        )
    return entries


def read_pasted(text: str) -> list[Entry]:
    if len(text) > MAX_BYTES:
        raise Refused(f"A roster can be at most {MAX_BYTES // 10**6} MB.")
    if "\0" in text:
        raise Refused("That is not a CSV, xlsx or text file. Save the roster as one of those.")
    text = re.sub(r"\A\s*sep=.\s*", "", unicodedata.normalize("NFC", text).lstrip("\ufeff"))
    readings = []
    for separator in ",;\t|":
        try:
            readings.append(
                list(csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True))
            )
        except csv.Error:
            raise Refused("A cell is far too long. Look for a quotation mark that is never closed.") from None
    return _entries(readings, text.splitlines())


def _read_workbook(data: bytes) -> list[Entry]:
    import openpyxl

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_UNPACKED:
            raise Refused(f"That workbook unpacks to more than {MAX_UNPACKED // 10**6} MB. Save just the names as CSV.")
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets = [
            [
                ["" if cell is None else str(cell) for cell in row]
                for row in sheet.iter_rows(max_row=MAX_ROWS + 1, max_col=MAX_COLUMNS, values_only=True)
            ]
            for sheet in book.worksheets[:5]
        ]
    except Refused:
        raise
    except Exception:  # A damaged workbook fails in many ways.
        raise Refused("That file could not be read as an xlsx workbook. Save it again as xlsx or CSV.") from None
    named = [rows for rows in sheets if any(map(_columns, rows[:TITLE_ROWS]))]
    if len(named) > 1:
        raise Refused("Several sheets of that workbook hold names. Save the one for this class as CSV.")
    rows = [row for row in (named or sheets)[0] if any(row)]
    return _entries([rows], ["\t".join(row) for row in rows])


def read_file(data: bytes) -> list[Entry]:
    if len(data) > MAX_BYTES:
        raise Refused(f"A roster can be at most {MAX_BYTES // 10**6} MB.")
    if data.startswith(b"PK\3\4"):
        return _read_workbook(data)
    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    return read_pasted("\0" if text is None else str(text))
