"""From a misconception to something to do about it."""

from collections.abc import Sequence

import streamlit as st

from core.catalog.misconceptions import MATHS, misconceptions
from core.classroom.lessons.runs import start_lesson
from core.classroom.people.teaching import assign, classes_of
from core.classroom.plans.plan import plans_about
from core.classroom.topics import topic
from core.create.library import item_for
from core.values import counted
from pages.parts.common.text import safe
from pages.parts.common.visit import action, visitor

CURRENT_CLASS = "classes.current"


def lesson_button(plan: str, key: str, class_id: str | None = None) -> None:
    """With a class at hand the lesson starts at once; otherwise its page asks which class it is for."""
    if st.button("Start a lesson", key=f"lesson-{key}"):
        own = classes_of(visitor())
        chosen = class_id or st.session_state.get(CURRENT_CLASS) or (next(iter(own)) if len(own) == 1 else None)
        where = {"lesson": start_lesson(visitor(), chosen, plan).id} if chosen in own else {"plan": plan}
        st.switch_page("pages/lessons.py", query_params=where)


def _assign(class_id: str, concept: str, group: Sequence[str]) -> None:
    assign(visitor(), class_id, concept, None, group)
    st.toast(f"Assigned to {counted(len(group), 'learner')}. It is on their class page.")


def things_to_do(
    *beliefs: str, key: str, class_id: str | None = None, concept: str | None = None, group: Sequence[str] = ()
) -> None:
    """For the first of these misconceptions that has each kind of thing."""
    plan = next((name for each in beliefs for name in plans_about(each)), None)
    manipulative = next(filter(None, map(item_for, beliefs)), None)
    practised = (misconceptions()[each].practice for each in beliefs if each in misconceptions())
    concept = concept or next(filter(None, practised), None)
    with st.container(horizontal=True, vertical_alignment="center"):
        if plan:
            lesson_button(plan, key, class_id)
        if manipulative:
            st.page_link(
                "pages/gallery.py",
                label="Open the manipulative",
                query_params={"item": manipulative},
                icon=":material/touch_app:",
            )
        if concept and class_id and group and class_id in classes_of(visitor()):
            label = (
                f"Assign “{safe(topic(concept).title)}” to {'this one' if len(group) == 1 else f'these {len(group)}'}"
            )
            st.button(
                label,
                key=f"assign-{key}",
                type="primary",
                on_click=action(_assign),
                args=(class_id, concept, group),
                wrap=True,
            )
        elif concept and concept.startswith(MATHS):
            name = concept.removeprefix(MATHS)
            st.page_link(
                "pages/mark.py",
                label="Exit ticket and practice",
                query_params={"what": "Exit ticket", "topic": name},
                icon=":material/assignment:",
            )
        elif concept:
            st.page_link(
                "pages/transfer.py",
                label="Open the Python concept",
                query_params={"concept": concept},
                icon=":material/code:",
            )
