"""The teacher's view of a lesson as it happens."""

from collections import Counter

import streamlit as st

from core.classroom.cohort import charts
from core.classroom.cohort.overview import names_in, numbered
from core.classroom.lessons.response import STEPS
from core.classroom.lessons.runs import Lesson, room
from core.diagnose.scenario import scenarios
from core.values import counted
from pages.parts.common.chart import show
from pages.parts.common.text import table
from pages.parts.common.visit import visitor

LISTED = 200


def show_room(lesson: Lesson, hidden: bool) -> None:
    scenario, responses = scenarios()[lesson.plan.id], room(visitor(), lesson.id)
    names, beliefs, sound = names_in(visitor(), lesson.class_id), charts.belief_names(scenario), scenario.script.sound
    names = numbered(names) if hidden else names
    done = [sum(each.step > step for each in responses.values()) for step in range(len(STEPS))]
    st.markdown(
        f"{counted(len(names), 'learner')} in the class. Finished: "
        + ", ".join(f"{name.lower()} **{count}**" for name, count in zip(STEPS, done, strict=True))
        + "."
    )
    before, after = st.columns(2, gap="medium")
    with before:
        st.subheader("Beliefs in the room", anchor=False)
        st.caption("From the two hinge questions. Answers that conflict read as unclear.")
        show(charts.beliefs_in_the_room(scenario, responses.values()), "How many students hold each belief", "room")
    with after:
        st.subheader("Who moved where", anchor=False)
        if done[-1]:
            outcomes = Counter(each.outcome(sound) for each in responses.values())
            st.caption(
                f"Hinge questions on the left, unaided check on the right. {outcomes['mastered']} mastered, "
                f"{outcomes['fragile']} fragile, {outcomes['not yet']} not yet."
            )
            show(
                charts.flow(scenario, responses.values()),
                "How many students moved from each belief to each other",
                "flow",
            )
        else:
            st.caption("This fills in as students finish the unaided check.")
    if responses:
        table(
            ("Student", "Outcome", "At the hinge", "At the check", "Predicted", "Explained"),
            [
                (
                    names[learner],
                    each.outcome(sound) if each.after else "",
                    beliefs.get(each.before or "", ""),
                    beliefs.get(each.after or "", ""),
                    each.prediction or "",
                    each.explanation or "",
                )
                for learner, each in sorted(responses.items(), key=lambda pair: names.get(pair[0], ""))[:LISTED]
                if learner in names
            ],
        )
