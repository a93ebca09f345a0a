"""From marks to their result page."""

from collections.abc import Iterable

import streamlit as st

from core.classroom import homework
from core.classroom.people.teaching import classes_of
from core.marking.marks import Mark
from pages.parts.common.next_steps import CURRENT_CLASS
from pages.parts.common.visit import visitor


def which_class() -> str | None:
    if not (own := classes_of(visitor())):
        return None
    names = list(own)
    current = st.session_state.get(CURRENT_CLASS)
    index = names.index(current) if current in own else 0 if len(own) == 1 else None
    return st.selectbox("For which class?", names, index, lambda each: own[each].name, placeholder="No class")


def file_away(title: str, marks: Iterable[Mark], count: int, class_id: str | None) -> None:
    """`marks` is worked out as it is read."""
    homework.admit_marking(visitor(), count, class_id)
    bar, done = st.progress(0, "Starting…"), []
    for mark in marks:
        done.append(mark)
        bar.progress(len(done) / count, f"Marked {len(done):,} of {count:,}")
    st.query_params.from_dict({"marking": homework.save(visitor(), title, done, class_id)})
    st.rerun()
