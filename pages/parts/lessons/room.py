"""The teacher's view of a lesson as it happens."""

from collections import Counter

import streamlit as st

from core.classroom.cohort import charts
from core.classroom.cohort.overview import names_in, numbered
from core.classroom.lessons import results
from core.classroom.lessons.response import ON_PAPER
from core.classroom.lessons.runs import Lesson, room
from core.classroom.plans.plan import STEPS
from core.values import counted
from pages.parts.common.chart import show
from pages.parts.common.text import table
from pages.parts.common.visit import visitor

LISTED = 200


def show_room(lesson: Lesson, hidden: bool) -> None:
    plan, responses, names = lesson.plan, room(visitor(), lesson.id), names_in(visitor(), lesson.class_id)
    names = {
        learner: name for learner, name in (numbered(names) if hidden else names).items() if lesson.is_for(learner)
    }
    done = {step: sum(each.has_done(step) for each in responses.values()) for step in plan.route}
    finished = ", ".join(f"{STEPS[step].lower()} **{count}**" for step, count in done.items())
    st.markdown(f"For {counted(len(names), 'learner')}. Finished: {finished}.")
    before, after = st.columns(2, gap="medium")
    if "hinge" in done:
        with before:
            st.subheader("Beliefs in the room", anchor=False)
            st.caption("From the hinge questions. Answers that conflict read as unclear.")
            offered = (belief for each in lesson.paper(ON_PAPER).hinges for belief in each.claims)
            figure = charts.beliefs_in_the_room(plan, offered, responses.values())
            show(figure, "How many students hold each belief", "room")
    if "check" in done:
        with after:
            st.subheader("Who moved where", anchor=False)
            outcomes = Counter(each.outcome(plan.sound) for each in responses.values())
            if done["check"]:
                st.caption(
                    f"Hinge questions on the left, first check on the right. Now: {outcomes['mastered']} mastered, "
                    f"{outcomes['fragile']} fragile (right at first, then wrong alone), "
                    f"{outcomes['not yet']} not there yet."
                )
                show(
                    charts.flow(plan, responses.values()),
                    "How many students moved from each belief to each other",
                    "flow",
                )
            else:
                st.caption("This fills in as students finish the unaided check.")
    if responses:
        table(
            results.HEAD, results.rows(lesson, responses, {k: v for k, v in names.items() if k in responses})[:LISTED]
        )
