"""Handing in a class's mathematics answers: as a file, pasted, or typed into a grid."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePath
from zlib import crc32

import streamlit as st

from core import sheets
from core.classroom.cohort.overview import names_in
from core.marking.answer_sheets import Answers, Dates, is_date, read_answers
from core.marking.maths import mark_answers
from core.marking.sample import maths_sample
from core.sheets import Sheet
from core.store.drafts import FORM
from core.values import Refused, counted
from pages.parts.common.drafts import Drafted
from pages.parts.common.text import listed, safe, table
from pages.parts.common.visit import action, refusals, visitor
from pages.parts.mark.filing import file_away, which_class

DRAFT = FORM + "answers"
MAX_PROBLEMS = 20
ROWS = 35
ORDERS: dict[Dates, str] = {"month-first": "Month first: 3/4 is 4 March", "day-first": "Day first: 3/4 is 3 April"}


def _grid(draft: Drafted, class_id: str | None) -> list[Sheet]:
    typed = draft.text("problems", "The problems, one on each line", 120, placeholder="1/2 + 1/3\nSolve 2x + 3 = 11")
    if len(problems := list(dict.fromkeys(filter(None, map(str.strip, typed.split("\n")))))) > MAX_PROBLEMS:
        raise Refused(f"The grid takes at most {MAX_PROBLEMS} problems.")
    if not problems:
        return []
    # The grid reports changes to the rows that it was first given, so those must stay as they were.
    head, field = ["Name", *problems], f"grid {class_id}"
    key = f"mark.grid.{crc32(repr((head, field)).encode())}"
    if key not in st.session_state:
        names = names_in(visitor(), class_id).values() if class_id else ()
        kept = json.loads(draft.fields.get(field, "[]")) or [{"Name": name} for name in names]
        kept += [{}] * max(3, ROWS * (not names) - len(kept))
        st.session_state[f"{key}.rows"] = [_under(head, row) for row in kept]
    pinned = {"Name": st.column_config.Column(pinned=True)}
    edited = st.data_editor(st.session_state[f"{key}.rows"], key=key, hide_index=True, column_config=pinned)
    rows = [row for row in edited if any(row.values())]
    if st.session_state[key]["edited_rows"]:
        action(draft.set)(field, json.dumps(rows))
    cells = [[row[each] or "" for each in head] for row in rows]
    return [Sheet([head, *cells], [])] if any(any(row[1:]) for row in cells) else []


def _under(head: Sequence[str], row: dict[str, str]) -> dict[str, str]:
    """A problem that was corrected keeps the answers that were typed under it."""
    renamed = {new: row[old] for new, old in zip(head, row, strict=False) if old not in head}
    return {each: row.get(each) or renamed.get(each) or "" for each in head}


def _given(draft: Drafted, class_id: str | None) -> tuple[str, Sequence[Sheet]]:
    """A title, and the answers."""
    ways = ["Upload", "Paste", "Type them in"]
    way = st.radio("How", ways, horizontal=True, label_visibility="collapsed", key="by", bind="query-params")
    if way == "Upload":
        file = st.file_uploader(
            "A Google Forms or Microsoft Forms export, or your own sheet: problems as headings, and a row a student",
            max_upload_size=sheets.MAX_BYTES // 10**6,
        )
        return (PurePath(file.name).stem, sheets.from_file(file.getvalue())) if file else ("", [])
    if way == "Paste":
        with st.container(key="prompt-answers"):
            text = draft.text("pasted", "Problems as headings, and a row a student", 200, placeholder="Name, 1/2 + 1/3")
        return "", sheets.pasted(text) if text.strip() else []
    return "", _grid(draft, class_id)


def _settled(draft: Drafted, given: Sequence[Sheet]) -> tuple[Answers, Dates | None]:
    """Shows how the sheet was read, and asks about what could not be."""
    wordy = {each.heading: each.unread for each in read_answers(given).columns if each.unread}
    if wordy:
        st.markdown("**Give each of these its sum, or leave it empty to skip the column.**")
    sums = {
        heading: draft.text(
            f"sum {crc32(heading.encode())}", safe(heading[:300]), placeholder="3/4 of 20", max_chars=200
        )
        for heading in list(wordy)[:MAX_PROBLEMS]
    }
    answers = read_answers(given, sums)
    st.caption(f"{counted(len(answers.papers), 'student')} found.")
    if twice := [name for name, rows in Counter(each.student for each in answers.papers).items() if rows > 1]:
        st.info(f"More than one row has the same name: {listed(twice)}. Each row is marked by itself.")
    table(("Heading", "Read as"), [(each.heading, each.read_as) for each in answers.columns])
    if not any(is_date(cell) for paper in answers.papers for cell in paper.answers):
        return answers, None
    question = "The spreadsheet turned some fractions into dates. How does it write dates?"
    return answers, st.radio(question, ORDERS, None, ORDERS.__getitem__)


def _mark(title: str, answers: Answers, dates: Dates | None, class_id: str | None) -> None:
    file_away(title, (each.mark for each in mark_answers(answers, dates)), len(answers.papers), class_id)


def form() -> None:
    if st.button("See it on a sample class", icon=":material/science:"):
        with refusals():
            _mark("Sample exit ticket", maths_sample(), None, None)
    draft, class_id = Drafted(DRAFT), which_class()
    st.caption("No answer key is needed.")
    draft.undo_button()
    with refusals():
        title, given = _given(draft, class_id)
        settled = _settled(draft, given) if given else None
        if st.button("Mark it", type="primary"):
            if not settled:
                raise Refused("Give the students' answers first.")
            first = next((each.problem for each in settled[0].columns if not each.unread), "")
            _mark(title or f"Answers to {first}", *settled, class_id)
