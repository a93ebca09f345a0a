"""Rows of cells: from a CSV or xlsx file or from pasted text, and to a CSV file."""

import csv
import io
import re
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from core.text import text_of
from core.values import Refused, one_newline

MAX_BYTES = 2_000_000
MAX_UNPACKED = 30_000_000
MAX_ROWS = 10_100
MAX_COLUMNS = 100
SEPARATORS = ",;\t|"

Rows = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Sheet:
    rows: Rows
    lines: Sequence[str]
    separator: str = ""
    """Empty for a workbook's sheet."""

    @property
    def regularity(self) -> int:
        """How many separators fall in rows of the usual width. The right separator has the most."""
        widths = Counter(len(row) for row in self.rows if any(row))
        return max((count * count * (width - 1) for width, count in widths.items()), default=0)

    def check_quotes(self) -> None:
        """A quotation mark that is never closed swallows the rows after it."""
        line = 1
        for row in self.rows if self.separator else ():
            inner = [each for cell in row for each in cell.split("\n")[1:] if each.strip()]
            if inner and (self._is_malformed(line) or all(self._looks_like_a_row(each, row) for each in inner)):
                raise Refused(
                    f"Line {line} opens a quotation mark that is not closed on that line, so the rows after it would "
                    "be lost. Close it or remove it."
                )
            line += 1 + sum(cell.count("\n") for cell in row)

    def _is_malformed(self, line: int) -> bool:
        own = (f"{each}\n" for each in self.lines[line - 1 :])
        try:
            next(csv.reader(own, delimiter=self.separator, skipinitialspace=True, strict=True))
        except csv.Error:
            return True
        return False

    def _looks_like_a_row(self, line: str, row: Sequence[str]) -> bool:
        return len(re.findall(rf"{re.escape(self.separator)}(?! )", line)) >= max(1, len(row) - 1)


def _check_size(size: int, rows: int = 0) -> None:
    if size > MAX_BYTES:
        raise Refused(f"A sheet can be at most {MAX_BYTES // 10**6} MB.")
    if rows > MAX_ROWS:
        raise Refused(f"A sheet can have at most {MAX_ROWS - 100:,} rows.")


def pasted(text: str) -> list[Sheet]:
    """The text as each separator would cut it."""
    _check_size(len(text))
    if "\0" in text:
        raise Refused("That is not a CSV, xlsx or text file. Save it as one of those.")
    text = re.sub(r"\A\s*sep=.\s*", "", one_newline(unicodedata.normalize("NFC", text)).lstrip("\ufeff"))
    _check_size(0, len(lines := text.split("\n")))
    try:
        return [
            Sheet(list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)), lines, separator)
            for separator in SEPARATORS
        ]
    except csv.Error:
        raise Refused("A cell is far too long. Look for a quotation mark that is never closed.") from None


def _as_shown(value: object, number_format: str | None) -> str:
    """A cell typed as 25% holds 0.25, and one typed as 3/4 may hold 0.75."""
    if isinstance(value, int | float) and (number_format or "").endswith("%"):
        return f"{value * 100:.10g}%"
    if isinstance(value, float) and "?/" in (number_format or ""):
        whole, part = divmod(abs(Fraction(value).limit_denominator(9999)), 1)
        return "-" * (value < 0) + " ".join(str(each) for each in (whole, part) if each)
    return "" if value is None else str(value)


def _workbook(data: bytes) -> list[Sheet]:
    import openpyxl

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_UNPACKED:
            raise Refused(f"That workbook unpacks to more than {MAX_UNPACKED // 10**6} MB. Save one sheet as CSV.")
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets = [
            [
                [_as_shown(cell.value, cell.number_format) for cell in row]
                for row in sheet.iter_rows(max_row=MAX_ROWS + 1, max_col=MAX_COLUMNS)
                if any(cell.value is not None for cell in row)
            ]
            for sheet in book.worksheets[:5]
        ]
    except Refused:
        raise
    except Exception:  # A damaged workbook fails in many ways.
        raise Refused("That file could not be read as an xlsx workbook. Save it again as xlsx or CSV.") from None
    _check_size(0, max(map(len, sheets), default=0))
    return [Sheet(rows, ["\t".join(row).rstrip() for row in rows]) for rows in sheets] or [Sheet([], [])]


def from_file(data: bytes) -> list[Sheet]:
    """A workbook's sheets, or the ways to cut a text file."""
    _check_size(len(data))
    if data.startswith(b"PK\3\4"):
        return _workbook(data)
    text = text_of(data)
    return pasted("\0" if text is None else text)


def as_csv(rows: Iterable[Sequence[str]]) -> bytes:
    out = io.StringIO()
    # A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
    csv.writer(out).writerows([re.sub(r"^(?=\s*[=+\-@])", "'", cell) for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")
