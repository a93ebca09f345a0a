"""Looking after a class: its assignments, learners and keys."""

from functools import partial

import streamlit as st

from core.classroom.cohort import gradebook
from core.classroom.cohort.overview import Dashboard
from core.classroom.people import places, teaching
from core.classroom.people.teaching import Class
from core.maths.topics import topics
from core.store.authored import titles
from core.transfer.problems.concepts import concepts
from core.values import counted
from pages.parts.classes.roster import import_roster, slips
from pages.parts.common.confirming import confirm
from pages.parts.common.sharing import download
from pages.parts.common.text import listed, safe
from pages.parts.common.visit import action, refusals, visitor

LISTED = 40


def _assignments(group: Class, board: Dashboard) -> None:
    st.subheader("Assign work", anchor=False)
    choices = {name: concept.title for name, concept in concepts().items()} | titles(visitor(), "concept")
    choices |= {each.assigned_as: f"Maths: {each.title}" for each in topics().values()}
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
            st.markdown(
                safe(each.title) + ", for a group" * each.for_a_group + (f", due {each.due:%d %B}" if each.due else ""),
                width="stretch",
            )
            st.button(
                "Unassign",
                key=f"unassign-{each.topic}",
                on_click=action(teaching.unassign),
                args=(visitor(), group.id, each.topic),
            )
    st.page_link("pages/write_problems.py", label="Write your own problems", icon=":material/edit:")


def _guests(group: Class, board: Dashboard) -> None:
    found = places.guests(visitor(), group.id)
    if not found:
        return
    st.subheader("Joined without a slip", anchor=False)
    st.caption("Check with each of them in person. Merging gives them that place on the roster, with its work.")
    for guest in found[:LISTED]:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            _merge(group, board, guest.id, f"{safe(board.names[guest.id])} is really", guest.likely)


def _merge(group: Class, board: Dashboard, learner: str, label: str, likely: str | None = None) -> None:
    others = [each for each in board.names if each != learner]
    index = others.index(likely) if likely else None
    into = st.selectbox(label, others, index, board.names.__getitem__, key=f"into-{label}-{learner}") or ""
    confirm(
        "Merge",
        f"**{safe(board.names[learner])}** becomes **{safe(board.names.get(into, ''))}**, with the work and the codes "
        "of both. Where both have begun a topic, the one further on counts. This cannot be undone.",
        "Merge them",
        partial(places.merge, visitor(), group.id, learner, into),
        key=f"{label}-{learner}",
        disabled=not into or group.role != "teacher",
    )


def _one_learner(group: Class, board: Dashboard, learner: str) -> None:
    name, place = safe(board.names[learner]), (visitor(), group.id, learner)
    with st.form(f"rename-{learner}", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        key = f"classes.rename.{learner}"
        st.text_input("New name", key=key, max_chars=80, autocomplete="off")
        st.form_submit_button("Rename", on_click=action(lambda: places.rename(*place, st.session_state[key])))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        _merge(group, board, learner, "The same person as")
    with st.container(horizontal=True):
        confirm(
            "Reset their code",
            f"{name}'s code stops working and their devices are signed out. Their work stays, and you get a new slip.",
            "Reset it",
            partial(places.reset_code, *place),
        )
        confirm(
            "Remove them",
            f"{name}'s place, work and records are deleted for good.",
            "Remove them and all their work",
            partial(places.remove_learner, *place),
            disabled=group.role != "teacher",
        )


def _learners(group: Class, board: Dashboard) -> None:
    st.subheader("Learners", anchor=False)
    learner = st.selectbox("Learner", board.names, index=None, format_func=board.names.__getitem__)
    if learner:
        _one_learner(group, board, learner)
    with st.container(horizontal=True):
        confirm(
            "New slips for all who have not joined",
            "The slips that they have now stop working. Nothing changes for those who have joined.",
            "Make new slips",
            partial(places.reprint_slips, visitor(), group.id),
        )
        st.button(
            "Open joining" if group.closed else "Close joining",
            on_click=action(teaching.set_joining),
            args=(visitor(), group.id),
            kwargs={"closed": not group.closed},
        )


def _delete(group: Class) -> None:
    teaching.delete_class(visitor(), group.id)
    st.query_params.clear()


def _keys(group: Class) -> None:
    st.subheader("Keys", anchor=False)
    with st.container(horizontal=True):
        confirm(
            "Issue an assistant's key",
            "Any earlier assistant's key stops working. Assistants cannot merge or remove learners, "
            "or delete the class.",
            "Issue it",
            partial(teaching.issue_key, visitor(), group.id, "assistant"),
        )
        confirm(
            "Replace the teacher key",
            "The old key stops working, and every other device that used it is signed out.",
            "Replace it",
            partial(teaching.issue_key, visitor(), group.id, "teacher"),
        )
        confirm(
            "Delete the class",
            "This deletes its learners, their work and their records, for good.",
            "Delete it and all its data",
            partial(_delete, group),
        )


def exports(class_id: str, names: dict[str, str] | None, *, own: bool) -> None:
    """`names` is None while names are hidden."""
    asking, sections = visitor(), gradebook.sections(visitor(), class_id)
    with st.container(horizontal=True, vertical_alignment="center"):
        section = None
        if len(sections) > 1:
            section = st.selectbox(
                "Section", sections, None, placeholder="All sections", label_visibility="collapsed", width=200
            )
        beliefs = st.checkbox("With a column of beliefs", value=True)
        for label, name, export in (
            ("Export as CSV", "results", gradebook.export_csv),
            ("Export for Canvas", "canvas-import", gradebook.export_canvas),
            ("Export for Moodle", "moodle-import", gradebook.export_moodle),
        ):
            download(label, partial(export, asking, class_id, section, beliefs=beliefs), f"{name}.csv")
    if own and (left_out := gradebook.left_out_of_canvas(asking, class_id)):
        who = f": {listed([names[each] for each in left_out])}" if names and len(left_out) < len(names) else ""
        st.caption(
            f"The Canvas export leaves out {counted(len(left_out), 'learner')} with no Canvas id{who}. Under Manage, "
            "import Canvas's roster, and merge anyone who joined without a slip."
        )


def manage(group: Class, board: Dashboard, hidden: bool) -> None:
    if hidden:
        st.info("This view shows names and codes, so it stays closed while names are hidden.")
        return
    slips(group)
    left, right = st.columns(2, gap="large")
    with left:
        _guests(group, board)
        with refusals():
            import_roster(group)
    with right:
        _assignments(group, board)
        _learners(group, board)
        if group.role == "teacher":
            _keys(group)
