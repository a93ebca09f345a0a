from functools import partial

import streamlit as st

from core.classroom.cohort.simulation import demo_class
from core.classroom.lessons import runs
from core.classroom.lessons.response import STEPS, Paper
from core.classroom.people.teaching import classes_of
from core.classroom.topics import Plan, plan, plans
from core.create.publishing.links import page_at
from core.diagnose.scenario import scenarios
from pages.parts.classes.entrance import SIMULATED, create_form, hide_names, join_panel, new_keys
from pages.parts.common.confirming import confirm
from pages.parts.common.text import safe, table
from pages.parts.common.visit import action, fragment, notice, visitor
from pages.parts.create.gates import preview

SELF_PACED = "Students pace themselves"
own = classes_of(visitor())


def contents(chosen: Plan, seed: int) -> None:
    scenario, paper = scenarios()[chosen.id], Paper(scenario=chosen.id, seed=seed, learner="preview")
    questions, manipulative = st.columns(2, gap="medium")
    with questions:
        st.subheader("1. Hinge questions", anchor=False)
        table(
            ("A student who believes", *(item.text for item in paper.hinges)),
            [(scenario.label(each), *(item.claims[each] for item in paper.hinges)) for each in scenario.beliefs],
        )
        st.subheader("2. Explore", anchor=False)
        st.markdown("Students predict, drag the manipulative, and explain. You see what they wrote.")
        st.subheader("3. Unaided check", anchor=False)
        st.caption("One student's questions. Each gets their own, which every wrong belief fails.")
        table(("Question", "Answer"), [(item.text, item.claims[paper.sound]) for item in paper.check])
    with manipulative:
        preview(page_at(chosen.manipulative))


@action
def start(class_id: str, name: str) -> None:
    st.query_params.from_dict({"lesson": runs.start_lesson(visitor(), class_id, name).id})


def before_starting(chosen: Plan) -> None:
    st.page_link("pages/lessons.py", label="All lessons", icon=":material/arrow_back:")
    st.title(chosen.title, anchor=False)
    notice()
    new_keys(own.values())
    with st.container(horizontal=True):
        for group in own.values():
            st.button(
                f"Start for {safe(group.name)}",
                key=f"start-{group.id}",
                type="primary",
                on_click=start,
                args=(group.id, chosen.id),
            )
    if not own:
        create_form()
    contents(chosen, 0)


def remove(lesson: str) -> None:
    runs.delete_lesson(visitor(), lesson)
    st.query_params.clear()


def running(lesson: runs.Lesson) -> None:
    from pages.parts.classes.room import show_room

    group = own.get(lesson.class_id)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.title(lesson.plan.title, anchor=False, width="stretch")
        hidden = hide_names()
        st.page_link(
            "pages/classes.py",
            label=f"Dashboard of {safe(group.name)}" if group else "Dashboard",
            query_params={"class": group.id if group else "demo"},
        )
    if group:
        paces = [*STEPS, SELF_PACED]

        def move() -> None:
            choice = st.session_state["lessons.pace"]
            runs.pace(visitor(), lesson.id, None if choice == SELF_PACED else STEPS.index(choice))

        st.session_state["lessons.pace"] = paces[-1 if lesson.step is None else lesson.step]
        st.segmented_control(
            "Open as far as", paces, required=True, key="lessons.pace", on_change=action(move), wrap=True
        )
        notice()
        with st.expander("Join code and QR code", expanded=lesson.step == 0):
            join_panel(group)
    else:
        st.info(SIMULATED)
    fragment(run_every=3 if group else None)(show_room)(lesson, hidden)
    if st.toggle("Show what students see"):
        contents(lesson.plan, lesson.seed)
    if group:
        confirm(
            "Remove this lesson",
            "It leaves students' phones, with its predictions and explanations. Its results stay on the dashboard.",
            "Remove it",
            partial(remove, lesson.id),
        )


if wanted := st.query_params.get("lesson"):
    running(
        runs.lessons_of(visitor(), demo_class())[0] if wanted == "demo" else runs.lesson_for_staff(visitor(), wanted)
    )
elif wanted := st.query_params.get("plan"):
    before_starting(plan(wanted))
else:
    st.title("Lessons", anchor=False)
    st.markdown(
        "One misconception from hinge question, through a manipulative, to an unaided check, on students' phones."
    )
    grid = st.grid(3, min_column_width=260)
    for each in plans().values():
        with grid.container(border=True, height="stretch", gap="xsmall"):
            script = scenarios()[each.id].script
            st.page_link("pages/lessons.py", label=f"**{each.title}**", query_params={"plan": each.id})
            st.markdown(
                f"“{safe(scenarios()[each.id].label(script.misconception))}”  "
                f"\n:small[{script.subject.capitalize()}, age {script.age}]"
            )
    st.page_link(
        "pages/lessons.py",
        label="See a finished lesson in the simulated class",
        query_params={"lesson": "demo"},
        icon=":material/science:",
    )
