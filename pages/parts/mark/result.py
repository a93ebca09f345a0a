"""A marked class: who holds which belief, how the rest fail, and anyone's work."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from core.catalog.misconceptions import misconceptions
from core.classroom import homework
from core.classroom.cohort.overview import names_in
from core.classroom.homework import Filed, Marking
from core.classroom.people.teaching import classes_of
from core.marking import exports
from core.marking.marks import grouped
from core.values import counted
from pages.parts.common.confirming import confirm
from pages.parts.common.next_steps import things_to_do
from pages.parts.common.text import code_block, listed, safe, table, with_code
from pages.parts.common.visit import action, notice, visitor

OPEN = "mark.open"
BUTTONS = 24


def _people(everyone: Sequence[Filed], positions: Sequence[int], key: str) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        for each in map(everyone.__getitem__, positions[:BUTTONS]):
            label = safe(each.mark.student) + " (late)" * each.mark.late
            st.button(label, key=f"open-{key}-{each.id}", on_click=st.session_state.update, args=({OPEN: each.id},))
    if rest := [everyone[i].mark.student for i in positions[BUTTONS:]]:
        st.caption(f"Also {listed(rest)}.")


def _close() -> None:
    st.session_state.pop(OPEN, None)


@st.dialog("One student's work", width="large", on_dismiss=_close)
def _one(marking: Marking, each: Filed) -> None:
    mark = each.mark
    score = "Not read" if mark.score is None else f"{mark.score:g} of {counted(mark.points, 'point')}"
    st.markdown(f"**{safe(mark.student)}**: {score}{', late' * mark.late}  \n:small[{safe(mark.file)}]")
    st.markdown(with_code(mark.message))
    if mark.note:
        st.caption(safe(mark.note))
    for belief in (*(found.belief for found in mark.beliefs), *each.dismissed):
        gone, title = belief in each.dismissed, with_code(misconceptions()[belief].title)
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(f"~~{title}~~" if gone else f"**{title}**")
            if st.button("Restore" if gone else "Dismiss this diagnosis", key=f"dismiss-{belief}"):
                action(homework.dismiss)(visitor(), marking.id, each.id, belief, not gone)
                st.rerun()
    if mark.work:
        code_block(mark.work, mark.line, numbered=True)
    if mark.results:
        table(("Result", "Asked", "Expected", "Given"), mark.results, mono=True)
    if each.learner and st.button(f"“{safe(each.handed_in_as)}” is someone else", type="tertiary"):
        action(homework.attribute)(visitor(), marking.id, each.id, None)
        _close()
        st.rerun()


def _belief(marking: Marking, everyone: Sequence[Filed], belief: str, positions: Sequence[int]) -> None:
    known, first = misconceptions()[belief], everyone[positions[0]].mark
    evidence = next(each for each in first.beliefs if each.belief == belief)
    with st.container(border=True):
        words, excerpt = st.columns([3, 2], gap="medium")
        with words:
            seem = "seems" if len(positions) == 1 else "seem"
            st.markdown(f"**{counted(len(positions), 'student')} {seem} to believe that {with_code(known.belief)}.**")
            st.markdown(f"{with_code(known.sound)}  \n**To reteach:** {with_code(known.reteach)}")
        with excerpt:
            code_block(evidence.excerpt, evidence.line)
            st.caption(f"From {safe(first.student)}'s work")
        _people(everyone, positions, belief)
        group = [each for i in positions if (each := everyone[i].learner)]
        things_to_do(belief, key=belief, class_id=marking.class_id, group=group)


def _whose(marking: Marking, everyone: Sequence[Filed]) -> None:
    if not marking.class_id:
        with st.container(horizontal=True):
            for group in classes_of(visitor()).values():
                move = action(partial(homework.move_to_class, visitor(), marking.id, group.id))
                st.button(f"Add it to {safe(group.name)}", key=f"move-{group.id}", on_click=move)
        return
    names, taken = names_in(visitor(), marking.class_id), {each.learner for each in everyone}
    free = {learner: name for learner, name in names.items() if learner not in taken}
    if unmatched := [each for each in everyone if not each.learner]:
        with st.expander(
            f"Whose is this? {counted(len(unmatched), 'piece')} of work matched nobody", expanded=bool(free)
        ):
            for each in unmatched[:BUTTONS] if free else ():
                key = f"whose-{each.id}"

                def chosen(key: str = key, mark: str = each.id) -> None:
                    homework.attribute(visitor(), marking.id, mark, st.session_state[key])

                st.selectbox(safe(each.mark.student), free, None, free.__getitem__, key=key, on_change=action(chosen))
            st.caption("Until it is matched, it counts towards nobody. If they are missing, import the roster first.")
            st.button(
                "Match again", on_click=action(homework.move_to_class), args=(visitor(), marking.id, marking.class_id)
            )
    if free:
        st.caption(f"Nothing from {listed(list(free.values()))}.")


def _exports(marking: Marking, everyone: Sequence[Filed]) -> None:
    marks = [each.mark for each in everyone]
    with st.container(horizontal=True):
        for label, name, sheet in (
            ("Export as CSV", "marks", partial(exports.plain, marks)),
            ("Export for Canvas", "canvas-import", partial(exports.for_canvas, marking.title, marks)),
            ("Export for Moodle", "moodle-import", partial(exports.for_moodle, marks)),
        ):
            st.download_button(label, sheet, f"{name}.csv", "text/csv", on_click="ignore", icon=":material/download:")
        confirm(
            "Delete this work",
            "The students' work, marks and diagnoses go, for good.",
            "Delete it",
            partial(_delete, marking),
        )
    if left_out := [each.student for each in marks if not exports.is_in_canvas(each.ids)]:
        who = "everyone" if len(left_out) == len(marks) else listed(left_out)
        st.caption(f"The Canvas export needs Canvas's ids, so it leaves out {who}.")


def _delete(marking: Marking) -> None:
    homework.delete(visitor(), marking.id)
    st.query_params.clear()


def show_result(name: str) -> None:
    marking, everyone = homework.read(visitor(), name)
    st.page_link("pages/mark.py", label="Mark something else", icon=":material/arrow_back:")
    st.title(safe(marking.title), anchor=False)
    notice()
    _whose(marking, everyone)
    if len(sections := sorted({each.mark.ids.get("Section", "") for each in everyone} - {""})) > 1:
        section = st.selectbox("Section", sections, None, placeholder="All sections", width=280)
        everyone = [each for each in everyone if section in (None, each.mark.ids.get("Section"))]
    groups = grouped([each.mark for each in everyone])
    held = {i for positions in groups.by_belief.values() for i in positions}
    counts = {
        "Show a wrong idea": held,
        "Fail for another reason": [i for each in groups.by_failure.values() for i in each],
    }
    with st.container(horizontal=True, gap="large"):
        for label, who in (counts | {"All right": groups.passed, "Could not be read": groups.unread}).items():
            st.metric(label, len(who), width="content")
    for belief, positions in groups.by_belief.items():
        _belief(marking, everyone, belief, positions)
    if groups.by_failure:
        st.subheader("No belief found", anchor=False)
    for number, (failure, positions) in enumerate(groups.by_failure.items()):
        st.markdown(f"{with_code(failure)} ({len(positions)})")
        _people(everyone, positions, f"failure-{number}")
    if groups.unread:
        st.subheader("Could not be read", anchor=False)
        st.caption("These have no mark, and are empty in the exports.")
        table(("Student", "Why"), [(everyone[i].mark.student, everyone[i].mark.message) for i in groups.unread])
    st.subheader("Everyone", anchor=False)
    labels = {each.id: f"{each.mark.student}: {exports.number(each.mark.score) or 'not read'}" for each in everyone}

    def pick() -> None:
        st.session_state.update({OPEN: st.session_state["mark.pick"], "mark.pick": None})

    st.selectbox("Open anyone's work", labels, None, labels.__getitem__, key="mark.pick", on_change=pick, width=400)
    if noted := [(each.mark.student, each.mark.note) for each in everyone if each.mark.note]:
        with st.expander(f"{counted(len(noted), 'note')} on how work was read"):
            table(("Student", "Note"), noted)
    _exports(marking, everyone)
    if opened := next((each for each in everyone if each.id == st.session_state.get(OPEN)), None):
        _one(marking, opened)
