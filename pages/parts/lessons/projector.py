"""A lesson as the whole class may see it: no key, no private code, and no name beside an answer."""

import streamlit as st

from core.classroom.cohort.overview import names_in
from core.classroom.lessons import results, runs
from core.classroom.people.access import scanned_code
from core.classroom.people.teaching import Class
from core.classroom.plans.plan import STEPS, Step
from core.create.publishing.links import page_at
from core.web.sharing import qr_code
from pages.parts.common.sharing import address
from pages.parts.common.text import image, listed, markup, safe, secret
from pages.parts.common.visit import action, fragment, notice, visitor


def _missing(lesson: runs.Lesson, step: Step | None = None) -> None:
    """From that step, or else the furthest that is open."""
    route, names = lesson.plan.route, names_in(visitor(), lesson.class_id)
    step = step or route[-1 if lesson.step is None else lesson.step]
    answered = {learner for learner, each in runs.room(visitor(), lesson.id).items() if each.has_done(step)}
    expected = {learner: name for learner, name in names.items() if lesson.is_for(learner)}
    missing = [name for learner, name in expected.items() if learner not in answered]
    st.markdown(f"{STEPS[step]}: **{len(expected) - len(missing)} of {len(expected)} have answered.**")
    # Naming those in a run for a group would tell the class who was stuck.
    if missing and not lesson.only:
        st.markdown(f"Still to answer: {listed(missing)}")


def _joining(lesson: runs.Lesson, group: Class) -> None:
    code, words = st.columns(2, gap="large", vertical_alignment="center")
    with code:
        image(qr_code(address(f"/class?code={scanned_code(group.join_code)}").url), "QR code to join", "cp-wall")
    with words, st.container(key="wall"):
        st.markdown("Scan the code, or go to")
        secret(address("/class").url.partition("://")[2])
        st.markdown("and type")
        secret(group.join_code)
        fragment(run_every=3)(_missing)(lesson)


def _answers(lesson: runs.Lesson, shown: bool, revealed: bool) -> None:
    votes = results.votes(lesson, runs.room(visitor(), lesson.id).values())
    for column, (question, counts) in zip(st.columns(len(votes), gap="large"), votes, strict=True):
        with column:
            st.subheader(safe(question.text), anchor=False)
            options = [
                (each, counts[each] if shown else None, revealed and each == question.right)
                for each in question.choices
            ]
            st.html(markup("votes", options, counts.total() or 1))
    _missing(lesson, "hinge")


def projector(lesson: runs.Lesson, group: Class) -> None:
    views = {"Join": True, "Answers": "hinge" in lesson.plan.route, "Explore": "explore" in lesson.plan.route}
    with st.container(horizontal=True, vertical_alignment="center", key="projector-bar"):
        st.title(safe(lesson.plan.title), anchor=False, width="stretch")
        view = st.segmented_control(
            "Show",
            [name for name, offered in views.items() if offered],
            default="Join",
            required=True,
            label_visibility="collapsed",
            key="show",
            bind="query-params",
        )
        if lesson.step is not None and (following := lesson.step + 1) < len(lesson.plan.route):
            label = f"Open “{STEPS[lesson.plan.route[following]]}” for students"
            st.button(label, type="primary", on_click=action(runs.pace), args=(visitor(), lesson.id, following))
        st.page_link("pages/lessons.py", label="Leave the projector view", query_params={"lesson": lesson.id})
    notice()
    if view == "Answers":
        with st.container(horizontal=True):
            shown, revealed = st.toggle("Show how we answered"), st.toggle("Reveal the right answers")
        fragment(run_every=3)(_answers)(lesson, shown, revealed)
    elif view == "Explore":
        st.iframe(page_at(lesson.plan.link).to_drive(), height=560, alt="The manipulative")
    else:
        _joining(lesson, group)
