"""A lesson that a class has been given, as its teacher sees it."""

from collections.abc import Sequence
from datetime import date
from functools import partial

import streamlit as st

from core.classroom.cohort.overview import names_in
from core.classroom.lessons import results, runs
from core.classroom.people.teaching import Class
from core.classroom.plans.plan import STEPS
from core.store.visitors import Visitor
from core.values import counted
from pages.parts.classes.entrance import SIMULATED, hide_names, join_panel
from pages.parts.common.confirming import confirm
from pages.parts.common.sharing import download
from pages.parts.common.text import local_time, safe
from pages.parts.common.visit import action, fragment, notice, visitor
from pages.parts.lessons.contents import contents, on_paper
from pages.parts.lessons.paper_answers import grid
from pages.parts.lessons.room import show_room

SELF_PACED = "Students pace themselves"


@action
def start(class_id: str, name: str, due: date | None = None, only: Sequence[str] = ()) -> None:
    st.query_params.from_dict({"lesson": runs.start_lesson(visitor(), class_id, name, due, only).id})
    st.toast(f"It is on the class page of {counted(len(only), 'learner') if only else 'everyone in the class'}.")


def _remove(lesson: str) -> None:
    runs.delete_lesson(visitor(), lesson)
    st.query_params.clear()


def _pacing(lesson: runs.Lesson) -> None:
    paces = [*(STEPS[each] for each in lesson.plan.route), SELF_PACED]

    def move() -> None:
        choice = st.session_state["lessons.pace"]
        runs.pace(visitor(), lesson.id, None if choice == SELF_PACED else paces.index(choice))

    st.session_state["lessons.pace"] = paces[-1 if lesson.step is None else min(lesson.step, len(paces) - 2)]
    st.segmented_control("Open as far as", paces, required=True, key="lessons.pace", on_change=action(move), wrap=True)


def _export(asking: Visitor, lesson: runs.Lesson) -> bytes:
    return results.export(lesson, runs.room(asking, lesson.id), names_in(asking, lesson.class_id))


def _afterwards(lesson: runs.Lesson, group: Class | None) -> None:
    def for_those_stuck() -> None:
        if stuck := results.stuck(lesson, runs.room(visitor(), lesson.id)):
            start(lesson.class_id, lesson.plan.id, None, stuck)
        else:
            st.toast("Nobody's last check failed, so there is nobody to run it for.")

    with st.container(horizontal=True):
        download("Export answers", partial(_export, visitor(), lesson), "lesson.csv")
        if group:
            st.button("Run it again for everyone", on_click=start, args=(group.id, lesson.plan.id))
            st.button("Run it again for those stuck", on_click=action(for_those_stuck))
            confirm(
                "Remove this lesson",
                "It leaves students' phones, with its predictions and explanations. Its results stay on the dashboard.",
                "Remove it",
                partial(_remove, lesson.id),
            )


def running(lesson: runs.Lesson, group: Class | None) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.title(safe(lesson.plan.title), anchor=False, width="stretch")
        hidden = hide_names()
        if group:
            where = {"lesson": lesson.id, "project": "1"}
            st.page_link(
                "pages/lessons.py", label="**Projector view**", query_params=where, icon=":material/co_present:"
            )
        st.page_link(
            "pages/classes.py",
            label=f"Dashboard of {safe(group.name)}" if group else "Dashboard",
            query_params={"class": group.id if group else "demo"},
        )
    st.caption(f"Started {local_time(lesson.created)}." + (f" Homework, due {lesson.due:%d %B}." if lesson.due else ""))
    if group:
        _pacing(lesson)
        notice()
        with st.expander("Join code and QR code", expanded=lesson.step == 0):
            join_panel(group)
    else:
        st.info(SIMULATED)
    fragment(run_every=3 if group else None)(show_room)(lesson, hidden)
    views = ["What students see", "The key", *["On paper"] * bool(group)]
    if (view := st.pills("More", views, key="more", label_visibility="collapsed", wrap=True)) == "On paper":
        on_paper(lesson.plan, lesson.seed)
        grid(lesson)
    elif view:
        contents(lesson.plan, lesson.seed, key=view == "The key")
    _afterwards(lesson, group)
