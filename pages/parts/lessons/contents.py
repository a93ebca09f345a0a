"""What a lesson holds: the teacher's key, the students' own screens, and both on paper."""

from functools import partial

import streamlit as st

from core.classroom.lessons.response import ON_PAPER, Paper
from core.classroom.plans.plan import STEPS, Plan
from core.classroom.plans.questions import NOT_SURE, Question
from core.create.publishing.links import page_at
from core.web.sheets import sheet
from pages.parts.common.text import safe, table


def wrong_options(plan: Plan, question: Question) -> list[tuple[str, str]]:
    def behind(option: str) -> str:
        return ", or: ".join(plan.label(each) for each, claim in question.claims.items() if claim == option)

    options = dict.fromkeys([*question.claims.values(), *(each for each in question.choices if each != NOT_SURE)])
    return [(each, "Right" if each == question.right else behind(each) or "No belief named") for each in options]


def _questions(plan: Plan, questions: list[Question], *, key: bool, name: str) -> None:
    for number, each in enumerate(questions):
        if key:
            st.markdown(f"**{safe(each.text)}**")
            table(("Answer", "What it shows"), wrong_options(plan, each))
        elif each.choices:
            st.radio(safe(each.text), each.choices, None, safe, key=f"{name}.{number}.{each.text}")
        else:
            st.text_input(safe(each.text), key=f"{name}.{number}.{each.text}")


def contents(plan: Plan, seed: int, *, key: bool) -> None:
    """Without the key, it is what one student gets."""
    paper, grid = Paper(plan=plan, seed=seed, learner=ON_PAPER), st.grid(3, min_column_width=300)
    for number, step in enumerate(plan.route, 1):
        with grid.container(border=True):
            st.subheader(f"{number}. {STEPS[step]}", anchor=False)
            if step != "explore":
                _questions(plan, paper.hinges if step == "hinge" else paper.check(), key=key, name=step)
            elif item := paper.item:
                st.radio(f"Predict: {safe(item.prediction.ask)}", paper.predictions, None, safe)
                st.iframe(page_at(plan.link).to_drive(), height=480, alt="The manipulative, which follows a prediction")
                st.text_area(safe(item.prediction.why))
            else:
                st.caption("Its manipulative has been withdrawn, so students skip this step.")
            if step == "check" and not plan.check:
                st.caption("Each student gets questions of their own.")


def on_paper(plan: Plan, seed: int) -> None:
    paper = Paper(plan=plan, seed=seed, learner=ON_PAPER)
    with st.container(horizontal=True):
        for label, name, key in (("Sheet to print", "sheet", False), ("Its key", "key", True)):
            st.download_button(
                label,
                partial(sheet, paper, key=key),
                f"lesson-{name}.html",
                "text/html",
                on_click="ignore",
                icon=":material/print:",
            )
