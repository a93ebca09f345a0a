"""Typing in a lesson's answers from the printed sheets."""

import json

import streamlit as st

from core.classroom.cohort.overview import names_in
from core.classroom.lessons import runs
from core.classroom.lessons.response import ON_PAPER
from core.classroom.plans.plan import STEPS, Step
from core.classroom.plans.questions import LEFT_BLANK
from core.store.drafts import FORM
from core.values import Refused, counted
from pages.parts.common.drafts import Drafted
from pages.parts.common.text import safe
from pages.parts.common.visit import action, visitor


def grid(lesson: runs.Lesson) -> None:
    paper, draft = lesson.paper(ON_PAPER), Drafted(f"{FORM}paper:{lesson.id}")
    counts: dict[Step, tuple[str, int]] = {"hinge": ("Think", len(paper.hinges)), "check": ("Own", len(paper.check()))}
    columns = {step: [f"{word} {n + 1}" for n in range(count)] for step, (word, count) in counts.items()}
    heads = [each for own in columns.values() for each in own]
    names = {k: v for k, v in names_in(visitor(), lesson.class_id).items() if lesson.is_for(k)}
    if not names:
        st.info("Add your students under Classes, then Manage. Each gets a row here.")
        return
    st.caption(
        f"Type the letter or the answer that they wrote, or {LEFT_BLANK} if they gave none. “Think” is “What do you "
        "think?” on the sheet, and “Own” is “On your own”. Recorded answers cannot be changed."
    )
    # The grid reports changes to the rows that it was first given, so those must stay as they were.
    key = f"paper.{lesson.id}.{hash(tuple(names))}"
    if key not in st.session_state:
        typed = json.loads(draft.fields.get("rows", "{}"))
        st.session_state[f"{key}.rows"] = [
            {"Name": name, **{head: typed.get(learner, {}).get(head) or "" for head in heads}}
            for learner, name in names.items()
        ]
    fixed = {"Name": st.column_config.Column(pinned=True, disabled=True)}
    edited = st.data_editor(st.session_state[f"{key}.rows"], key=key, hide_index=True, column_config=fixed)
    rows = {learner: row for learner, row in zip(names, edited, strict=True) if any(row[head] for head in heads)}
    if st.session_state[key]["edited_rows"]:
        action(draft.set)("rows", json.dumps(rows))
    if st.button("Record these answers", type="primary", disabled=not rows):
        recorded = 0
        for learner, row in rows.items():
            try:
                answers = {
                    step: [row[head] or "" for head in own]
                    for step, own in columns.items()
                    if step in lesson.plan.route
                }
                kept = runs.enter_from_paper(visitor(), lesson.id, learner, answers)
                for step in kept:
                    st.warning(safe(f"{names[learner]} already has other answers for “{STEPS[step]}”. Those stay."))
                recorded += not kept
            except Refused as refusal:
                st.warning(safe(f"{names[learner]} was not recorded. {refusal}"))
        if recorded:
            st.success(f"{counted(recorded, 'student')} recorded.")
