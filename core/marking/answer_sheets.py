"""A class's answers as a sheet: problems as headings, and a row for each student."""

import calendar
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Literal

from core.maths.numbers import Number, Unread
from core.maths.tasks import read_task
from core.sheets import MAX_COLUMNS, Rows, Sheet
from core.values import Refused

Dates = Literal["month-first", "day-first"]
SUM = "=>"
ABOVE = 30
_ASKED = r"(?:what(?:'s|’s| is) |(?:please )?(?:enter|type|write) )?(?:your )?"
_WHO = r"(?:student|pupil|learner|child)"
NAME = rf"{_ASKED}(?:{_WHO}s?|(?:{_WHO}(?:'s|’s)? ?|full |first and last )?names?)"
FIRST, LAST = rf"{_ASKED}(?:first|given|fore) ?name", rf"{_ASKED}(?:last|family|sur) ?name"
EMAIL = r"e-?mail(?: address)?|username"
SECTION = r"class|section|period|group"
NOT_ASKED = (
    rf"{NAME}|{FIRST}|{LAST}|{EMAIL}|{SECTION}|(?:student )?id|#|no|comments?|notes?|date|timestamp"
    r"|(?:start|completion|last modified) time|(?:total )?(?:score|points)|total|(?:quiz )?feedback|grade posted time"
    r"|(?:points|feedback) - .*|.* \[(?:score|feedback)\]"
)
KEY_ROW = r"(?:correct |right )?answers?(?: key)?|key|totals?|average|```\w*"
SCIENTIFIC = r"-?\d(?:[.,]\d{1,20})?[eE][-+]\d\d"
"""One digit before the point and two after the sign, as spreadsheets write it. `2e+3` is algebra."""
MONTHS = {name.lower(): number for number, name in enumerate(calendar.month_abbr) if name}


@dataclass(frozen=True)
class Column:
    heading: str
    problem: str
    unread: str = ""
    """Why the heading is not a problem as it stands."""

    @property
    def read_as(self) -> str:
        return f"Left out. {self.unread}" if self.unread else str(read_task(self.problem))


@dataclass(frozen=True)
class Paper:
    student: str
    section: str
    answers: tuple[str, ...]


@dataclass(frozen=True)
class Answers:
    columns: tuple[Column, ...]
    papers: tuple[Paper, ...]


def _is(pattern: str, cell: str) -> bool:
    return bool(re.fullmatch(pattern, " ".join(cell.lower().split()).strip(" :?*.")))


def column(heading: str, given: str = "") -> Column:
    """`given`, or what follows `=>` in the heading, is the sum behind a wordy heading."""
    problem = re.sub(
        r"(?i)^(?:q(?:uestion)? ?\d+[a-z]?(?:[.):]\s*|\s+)|\(?\d+[a-z]?[.):]\s+|\(?[a-h]\)\s+)",
        "",
        given.strip() or heading.rpartition(SUM)[2].strip(),
    )
    try:
        task = read_task(problem)
        if task.verb in ("calculate", "simplify") and (
            isinstance(task.trees[0], Number) or re.fullmatch(r"(?i)[a-z]+ ?\d*", problem)
        ):
            raise Unread("It does not ask for anything to be worked out.")
    except Unread as unread:
        return Column(heading, problem, str(unread))
    return Column(heading, problem)


def _header(rows: Rows) -> int | None:
    """A title is narrower than the table under it."""
    widths = [sum(map(bool, row)) for row in rows[:ABOVE]]
    wide = [i for i, width in enumerate(widths) if width >= max(widths) - 1 and any(rows[i][1:])]
    named = [i for i in range(len(widths)) if widths[i] > 1 and any(_is(f"{NAME}|{FIRST}", each) for each in rows[i])]
    return next((i for i in named if widths[i] * 2 > max(widths)), next(iter(wide), None))


def _names(head: Sequence[str], body: Rows, columns: Mapping[int, Column]) -> tuple[list[str], int | None]:
    """Also the column that they came from, where its heading did not say so."""

    def under(pattern: str) -> list[list[str]]:
        return [[row[i] for row in body] for i, heading in enumerate(head) if _is(pattern, heading)]

    halves = [[" ".join(each).strip() for each in zip(*under(FIRST)[:1], *under(LAST)[:1], strict=True)]]
    # Microsoft Forms has a Name column even when it is anonymous, and leaves it empty.
    for ways in (under(NAME) + halves, under(EMAIL)):
        if any(best := max(ways, key=lambda names: len(set(names) - {""}), default=[])):
            return best, None
    if (0 in columns and columns[0].unread) or (not head[0] and any(row[0] for row in body)):
        return [row[0] for row in body], 0
    return [""] * len(body), None


def _read(sheet: Sheet, sums: Mapping[str, str]) -> Answers | None:
    rows = [[cell.strip().removeprefix("'") for cell in row[:MAX_COLUMNS]] for row in sheet.rows]
    rows = [row for row in rows if any(row)]
    if (at := _header(rows)) is None:
        return None
    head = rows[at]
    body = [row + [""] * (len(head) - len(row)) for row in rows[at + 1 :] if row != head]
    if longer := next((row for row in body if any(row[len(head) :])), None):
        raise Refused(
            f"The row that starts “{longer[0][:40]}” has more cells than there are headings. Put quotation marks "
            "round an answer that holds a comma."
        )
    columns = {i: column(each, sums.get(each, "")) for i, each in enumerate(head) if each and not _is(NOT_ASKED, each)}
    names, used = _names(head, body, columns)
    columns = {i: each for i, each in columns.items() if i != used}
    section = next((i for i, each in enumerate(head) if _is(SECTION, each)), None)
    papers = (
        Paper(" ".join(name.split()) or f"Row {number}", "" if section is None else row[section], answers)
        for number, (name, row) in enumerate(zip(names, body, strict=True), 1)
        # A row with no name and no number holds units or instructions.
        if re.search(r"[\d<>=]", "".join(answers := tuple(row[i] for i in columns))) or name
        if not _is(KEY_ROW, name)
    )
    return Answers(tuple(columns.values()), tuple(papers))


def read_answers(sheets: Sequence[Sheet], sums: Mapping[str, str] | None = None) -> Answers:
    """Text is cut at its most regular separator. Of a workbook, the first sheet with problems is taken."""
    ways = [max(sheets, key=lambda each: each.regularity)] if sheets[0].separator else sheets
    ways[0].check_quotes()
    found = [answers for each in ways if (answers := _read(each, sums or {})) and answers.columns]
    if not found:
        raise Refused("No problems were found. Put a heading row first: Name, then one problem in each column.")
    best = max(found, key=lambda answers: any(not each.unread for each in answers.columns))
    if not best.papers:
        raise Refused("There are headings, but no rows of answers under them.")
    return best


def _month_and_day(cell: str) -> tuple[int, int] | None:
    """A day of 0 means that the spreadsheet took part of the fraction for a year."""
    if iso := re.fullmatch(r"(\d{4})-(\d\d)-(\d\d)(?:[ T]00:00:00)?", cell):
        year, month, day = map(int, iso.groups())
        return month, day if day > 1 or year == date.today().year else 0
    spelt = re.fullmatch(r"(?:(\d\d?)[-. ]+)?([a-z]{3})(?:[- ](\d\d?)|[- ]\d{4})?", cell.lower())
    if spelt and spelt[2] in MONTHS and (spelt[1] or spelt[3]):
        return MONTHS[spelt[2]], int(spelt[1] or (spelt[3] if int(spelt[3]) <= 12 else 0))
    return None


def is_date(cell: str) -> bool:
    return bool(_month_and_day(cell))


def as_typed(cell: str, dates: Dates | None) -> str:
    """Undoes what a spreadsheet makes of `3/4`, `2:3` and `14`. Raises `Unread` if it could be either way up."""
    if re.fullmatch(SCIENTIFIC, cell):
        return f"{Decimal(cell.replace(',', '.')).normalize():f}"
    if shown := re.fullmatch(r"0?(\d\d?)/0?(\d\d?)/20\d\d", cell):
        return f"{shown[1]}/{shown[2]}"
    if time := re.fullmatch(r"0?(\d\d?):0(\d):00|0?(\d\d?):(\d\d):00", cell):
        return ":".join(filter(None, time.groups()))
    if not (found := _month_and_day(cell)):
        return cell
    if not dates or not found[1]:
        raise Unread(f"The spreadsheet turned a fraction into the date {cell.split(' 00:')[0]}.")
    return "/".join(map(str, found if dates == "month-first" else found[::-1]))
