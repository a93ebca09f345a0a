"""Importing a roster, and the slips that come of it."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import streamlit as st

from core import sheets
from core.classroom.people import places, private_codes, rosters
from core.classroom.people.name_lists import NeedsColumns
from core.classroom.people.teaching import Class, roster_draft
from core.sheets import Sheet
from core.values import Refused, counted
from core.web.documents import document
from core.web.sharing import qr_code
from pages.parts.common import drafts
from pages.parts.common.confirming import confirm
from pages.parts.common.sharing import address
from pages.parts.common.text import table
from pages.parts.common.visit import action, refusal, visitor

PREVIEWED = 200
STATUS = {"new": "New", "known": "Already here", "gets ids": "Already here; gets an id"}


def slips(group: Class) -> None:
    if not (waiting := private_codes.unsaved_slips(visitor(), group.id)):
        return
    url = address("/class").url
    with st.container(border=True):
        st.markdown(
            f"**{counted(len(waiting), 'slip')} to hand out.** They stay here until you say that you have them."
        )
        with st.container(horizontal=True):
            page = partial(document, "slips", class_name=group.name, slips=waiting, url=url, qr=qr_code(url))
            st.download_button(
                "Download slips to print", page, "code-slips.html", "text/html", on_click="ignore", type="primary"
            )
            confirm(
                "I have them",
                "These codes keep working, but can never be shown again, only replaced.",
                "Hide the codes for good",
                partial(private_codes.mark_saved, visitor(), [slip.code for slip in waiting]),
            )
        with st.container(height=220 if len(waiting) > 5 else "content", border=False):
            table(("Name", "Personal code"), [(slip.name, slip.code) for slip in waiting[:PREVIEWED]])


def _chosen_columns(ways: Sequence[Sheet], *, needed: bool) -> rosters.Columns | None:
    sheet = rosters.likeliest(ways)[0]
    top = max(range(min(len(sheet.rows), rosters.TITLE_ROWS)), key=lambda i: sum(map(bool, sheet.rows[i])), default=0)
    cells = [cell[:30] for cell in (sheet.rows or [[]])[top][: sheets.MAX_COLUMNS]]
    with st.expander("Choose the columns", expanded=needed):
        parts = st.multiselect(
            "Which hold the name? Pick the given name first.",
            range(len(cells)),
            format_func=lambda i: f"{i + 1}: {cells[i]}",
            key=f"classes.columns.{hash(tuple(cells))}",
        )
        headed = st.checkbox("That row is a header, not a learner", value=True)
    return rosters.Columns(parts=tuple(parts), header_rows=top + headed) if parts else None


def _entries(ways: Sequence[Sheet]) -> list[rosters.Entry]:
    try:
        entries, trouble = rosters.read(ways), None
    except Refused as refused:
        entries, trouble = [], refused
    message = st.empty()
    if chosen := _chosen_columns(ways, needed=isinstance(trouble, NeedsColumns)):
        return rosters.read(ways, chosen)
    if trouble:
        with message:
            refusal(str(trouble))
    return entries


def import_roster(group: Class) -> None:
    st.subheader("Import a roster", anchor=False)
    imports, draft = st.session_state.get("classes.imports", 0), drafts.Drafted(roster_draft(group.id))
    file = st.file_uploader(
        "A Canvas, Moodle or Google Classroom export, or your own sheet",
        ["csv", "tsv", "txt", "xlsx"],
        key=f"classes.file.{group.id}.{imports}",
        max_upload_size=2,
    )
    with st.container(key="prompt-roster"):
        pasted = draft.text("names", "Or paste names, one a line", 100, disabled=bool(file))
    if not (file or pasted.strip()):
        return
    if not (entries := _entries(sheets.from_file(file.getvalue()) if file else sheets.pasted(pasted))):
        return

    def add() -> None:
        places.add_roster(visitor(), group.id, entries)
        st.session_state["classes.imports"] = imports + 1
        if not file:
            drafts.discard(draft.name)

    arrivals = sorted(places.preview_roster(visitor(), group.id, entries), key=lambda each: each.status != "new")
    with st.container(height=220 if len(arrivals) > 5 else "content", border=False):
        rows = [(each.entry.name, each.entry.ids.get("ID", ""), STATUS[each.status]) for each in arrivals[:PREVIEWED]]
        table(("Name", "Canvas id", "In this class"), rows)
    counts = Counter(each.status for each in arrivals)
    st.caption(
        f"{counts['new']:,} new, {len(arrivals) - counts['new']:,} already here. Only names, sections and ids are kept."
    )
    label = f"Add {counted(counts['new'], 'learner')}" if counts["new"] else "Save the ids"
    if counts["new"] or counts["gets ids"]:
        st.button(label, type="primary", on_click=action(add))
