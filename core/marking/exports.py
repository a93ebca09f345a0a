"""One marking as a sheet: plain, or as Canvas or Moodle imports it. Work that could not be read gets an empty cell."""

import re
from collections.abc import Sequence

from core.catalog.misconceptions import misconceptions
from core.marking.marks import Mark
from core.sheets import as_csv

CANVAS_IDS = ("ID", "SIS User ID", "SIS Login ID", "Section")
BELIEFS = "Beliefs shown"


def number(score: float | None) -> str:
    return "" if score is None else f"{score:g}"


def belief_titles(beliefs: Sequence[str]) -> str:
    return "; ".join(misconceptions()[each].title for each in beliefs if each in misconceptions())


def _beliefs(mark: Mark) -> str:
    return belief_titles([each.belief for each in mark.beliefs])


def is_in_canvas(ids: dict[str, str]) -> bool:
    """Canvas matches a row that has no id by its name, which could put one learner's mark on another."""
    return any(name in ids for name in CANVAS_IDS[:-1])


def canvas_heading(title: str) -> str:
    """Canvas ignores a column with either of these words, and reads a number in brackets as an assignment's id."""
    words = {"final": "Last", "current": "Flow"}
    return re.sub(r"\((\d+)\)", r"\1", re.sub(r"(?i)final|current", lambda word: words[word[0].lower()], title))


def plain(marks: Sequence[Mark]) -> bytes:
    head = ["Student", "ID", "Section", "Score", "Points", "Late", "Beliefs", "Message", "File"]
    rows = (
        [
            *(each.student, each.ids.get("ID", ""), each.ids.get("Section", "")),
            *(number(each.score), number(each.points), "late" * each.late, _beliefs(each), each.message, each.file),
        ]
        for each in marks
    )
    return as_csv([head, *rows])


def for_canvas(title: str, marks: Sequence[Mark]) -> bytes:
    head = [["Student", *CANVAS_IDS, canvas_heading(title), BELIEFS]]
    head.append(
        ["Points Possible", *[""] * len(CANVAS_IDS), number(max((each.points for each in marks), default=0)), ""]
    )
    rows = (
        [each.student, *(each.ids.get(name, "") for name in CANVAS_IDS), number(each.score), _beliefs(each)]
        for each in marks
        if is_in_canvas(each.ids)
    )
    return as_csv([*head, *rows])


def for_moodle(marks: Sequence[Mark]) -> bytes:
    """An assignment's grading worksheet matches by Identifier, and the gradebook's import by ID number."""
    head = [
        "Identifier",
        "Full name",
        "ID number",
        "Grade",
        "Maximum Grade",
        "Last modified (grade)",
        "Feedback comments",
    ]
    rows = (
        [
            f"Participant {each.ids['Participant']}" if "Participant" in each.ids else "",
            *(each.student, each.ids.get("ID number", ""), number(each.score), number(each.points), "", _beliefs(each)),
        ]
        for each in marks
    )
    return as_csv([head, *rows])
