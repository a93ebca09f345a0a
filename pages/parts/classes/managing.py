"""Looking after a class: its roster, assignments, codes and keys."""

from functools import partial

import streamlit as st

from core.classroom.cohort import gradebook
from core.classroom.cohort.overview import Dashboard
from core.classroom.people import rosters, teaching
from core.classroom.people.teaching import Class, Slip
from core.store.authored import titles
from core.transfer.problems.concepts import concepts
from core.web.documents import document
from core.web.sharing import qr_code
from pages.parts.common.sharing import address
from pages.parts.common.text import safe, secret, table
from pages.parts.common.visit import action, refusals, visitor

PREVIEWED = 200


def _keep_slips(group: Class, slips: list[Slip]) -> None:
    st.session_state[f"classes.slips.{group.id}"] = slips


def _slips(group: Class) -> None:
    slips = st.session_state.get(f"classes.slips.{group.id}")
    if slips == []:
        st.info("There are no new slips: everyone listed is already in the class.")
    elif slips:
        st.success(
            "Download the slips now. Codes are stored only as hashes, so they cannot be shown again, only replaced."
        )
        url = address("/class").url
        page = document("slips", class_name=group.name, slips=slips, url=url, qr=qr_code(url))
        st.download_button(
            "Download slips to print", page, "code-slips.html", "text/html", on_click="ignore", type="primary"
        )
        table(("Name", "Personal code"), [(slip.name, slip.code) for slip in slips[:PREVIEWED]])
        st.button("Hide the codes", on_click=st.session_state.pop, args=(f"classes.slips.{group.id}",))


def _roster(group: Class) -> None:
    st.subheader("Import a roster", anchor=False)
    imports = st.session_state.get("classes.imports", 0)

    def add() -> None:
        _keep_slips(group, teaching.add_roster(visitor(), group.id, entries))
        st.session_state["classes.imports"] = imports + 1

    file = st.file_uploader(
        "A Canvas, Moodle or Google Classroom export, or your own sheet",
        ["csv", "tsv", "txt", "xlsx"],
        key=f"classes.file.{imports}",
    )
    pasted = st.text_area(
        "Or paste names, one a line", height=100, disabled=bool(file), key=f"classes.pasted.{imports}"
    )
    if file or pasted.strip():
        entries = rosters.read_file(file.getvalue()) if file else rosters.read_pasted(pasted)
        with st.container(height=220 if len(entries) > 5 else "content", border=False):
            table(("Name", "Canvas id"), [(entry.name, entry.ids.get("ID", "")) for entry in entries[:PREVIEWED]])
        st.caption("Only names and Canvas's ids are kept.")
        st.button(
            f"Add these {len(entries):,}",
            type="primary",
            on_click=action(add),
        )


def _assignments(group: Class, board: Dashboard) -> None:
    st.subheader("Assign Python work", anchor=False)
    choices = {name: concept.title for name, concept in concepts().items()} | titles(visitor(), "concept")
    with st.form("assign", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        st.selectbox("Concept", choices, format_func=choices.__getitem__, key="classes.topic")
        st.date_input("Due", None, key="classes.due")
        st.form_submit_button(
            "Assign",
            on_click=action(
                lambda: teaching.assign(
                    visitor(), group.id, st.session_state["classes.topic"], st.session_state["classes.due"]
                )
            ),
        )
    for each, _ in board.not_started:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(safe(each.title) + (f", due {each.due:%d %B}" if each.due else ""), width="stretch")
            st.button(
                "Unassign",
                key=f"unassign-{each.topic}",
                on_click=action(teaching.unassign),
                args=(visitor(), group.id, each.topic),
            )
    st.page_link("pages/write_problems.py", label="Write your own problems", icon=":material/edit:")


def _people(group: Class, board: Dashboard) -> None:
    st.subheader("Learners and keys", anchor=False)
    learner = st.selectbox("Learner", board.names, index=None, format_func=board.names.__getitem__)
    with st.container(horizontal=True):
        if learner:
            st.button(
                "Reset their code",
                on_click=action(lambda: _keep_slips(group, [teaching.reset_code(visitor(), group.id, learner)])),
            )
            with st.popover("Remove them", disabled=group.role != "teacher"):
                st.button(
                    "Remove them and all their work",
                    on_click=action(teaching.remove_learner),
                    args=(visitor(), group.id, learner),
                )
        st.button(
            "New slips for all who have not joined",
            on_click=action(lambda: _keep_slips(group, teaching.reprint_slips(visitor(), group.id))),
        )
    st.button(
        "Open joining" if group.closed else "Close joining",
        on_click=action(teaching.set_joining),
        args=(visitor(), group.id),
        kwargs={"closed": not group.closed},
    )
    if group.role != "teacher":
        return
    if st.button(
        "Issue an assistant's key",
        help="It replaces any earlier one. An assistant cannot remove learners or delete the class.",
    ):
        secret(teaching.issue_key(visitor(), group.id, "assistant"))
    if st.button(
        "Replace the teacher key", help="The old key stops working, and other devices that used it are signed out."
    ):
        secret(teaching.issue_key(visitor(), group.id, "teacher"))
    with st.popover("Delete the class"):
        st.markdown("This deletes its learners, their work and their records, for good.")
        if st.button("Delete it and all its data"):
            teaching.delete_class(visitor(), group.id)
            st.switch_page("pages/classes.py")


def exports(class_id: str) -> None:
    asking = visitor()
    with st.container(horizontal=True):
        for label, name, export in (
            ("Export as CSV", "results", gradebook.export_csv),
            ("Export for Canvas", "canvas-import", gradebook.export_canvas),
        ):
            st.download_button(
                label,
                partial(export, asking, class_id),
                f"{name}.csv",
                "text/csv",
                on_click="ignore",
                icon=":material/download:",
            )
    st.caption("Canvas matches rows by id, which only learners imported from a Canvas export have.")


def manage(group: Class, board: Dashboard, hidden: bool) -> None:
    if hidden:
        st.info("This view shows names and codes, so it stays closed while names are hidden.")
        return
    _slips(group)
    left, right = st.columns(2, gap="large")
    with left, refusals():
        _roster(group)
    with right:
        _assignments(group, board)
        _people(group, board)
