"""From a misconception to something to do about it."""

import streamlit as st

from core.classroom.lessons.runs import start_lesson
from core.classroom.people.teaching import classes_of
from core.classroom.topics import manipulative_for, plans
from core.diagnose.scenario import scenarios
from core.transfer.problems.concepts import concepts
from pages.parts.common.visit import visitor

CURRENT_CLASS = "classes.current"


def lesson_button(plan: str, key: str, class_id: str | None = None) -> None:
    """With a class at hand the lesson starts at once; otherwise its page asks which class it is for."""
    if st.button("Start a lesson", key=f"lesson-{key}"):
        own = classes_of(visitor())
        chosen = class_id or st.session_state.get(CURRENT_CLASS) or (next(iter(own)) if len(own) == 1 else None)
        where = {"lesson": start_lesson(visitor(), chosen, plan).id} if chosen in own else {"plan": plan}
        st.switch_page("pages/lessons.py", query_params=where)


def plan_for(misconception: str) -> str | None:
    fitting = [name for name in plans() if misconception in scenarios()[name].beliefs]
    return min(fitting, key=lambda name: scenarios()[name].script.misconception != misconception, default=None)


def things_to_do(*misconceptions: str, key: str, class_id: str | None = None, concept: str | None = None) -> None:
    """For the first of these misconceptions that has each kind of thing."""
    plan = next(filter(None, map(plan_for, misconceptions)), None)
    manipulative = next(filter(None, map(manipulative_for, misconceptions)), None)
    concept = concept or next(
        (name for held in misconceptions for name, each in concepts().items() if each.misconception == held), None
    )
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
        if concept:
            st.page_link(
                "pages/transfer.py",
                label="Open the Python concept",
                query_params={"concept": concept},
                icon=":material/code:",
            )
