"""Getting into a class as its teacher, and what every view of one starts with."""

import streamlit as st

from core.classroom.people import teaching
from core.classroom.people.access import scanned_code
from core.classroom.people.teaching import Class
from core.settings import settings
from pages.parts.common.next_steps import CURRENT_CLASS
from pages.parts.common.sharing import link_and_qr
from pages.parts.common.text import secret
from pages.parts.common.visit import action, visitor

SIMULATED = "**Simulated.** These learners are dice, run through the same rules and queries as a real class."


def _enter(class_id: str) -> None:
    st.session_state[CURRENT_CLASS] = st.query_params["class"] = class_id


@action
def _create() -> None:
    name = st.session_state["classes.name"].strip()
    # A double click sends the form twice.
    twin = next((each.id for each in teaching.classes_of(visitor()).values() if each.name == name), None)
    _enter(twin if twin and teaching.unsaved_key(visitor()) else teaching.create_class(visitor(), name)[0])


def create_form() -> None:
    with st.form("create"):
        st.markdown("**Create a class.** No account is needed.")
        if settings().storage_is_temporary:
            st.warning(
                "This server does not keep its storage. A class made here can vanish at any restart, so use it "
                "only to try things out."
            )
        st.text_input("Class name", key="classes.name", max_chars=80, autocomplete="off")
        st.form_submit_button("Create the class", type="primary", on_click=_create)


def open_form() -> None:
    with st.form("open", clear_on_submit=True):
        st.markdown("**Open a class** that you made on another device.")
        st.text_input("Teacher or assistant key", key="classes.key", type="password", max_chars=60, autocomplete="off")
        st.form_submit_button(
            "Open the class",
            on_click=action(lambda: _enter(teaching.open_class(visitor(), st.session_state["classes.key"]))),
        )


def new_key() -> None:
    if key := teaching.unsaved_key(visitor()):
        with st.container(border=True):
            st.markdown(
                "**This is your teacher key.** Keep it private and save it now: it is the only way back in from "
                "another device, and it cannot be shown again."
            )
            secret(key)
            st.button("I have saved it", type="primary", on_click=action(teaching.key_saved), args=(visitor(),))


def join_panel(group: Class, *, projected: bool = False) -> None:
    st.markdown(
        "Joining is closed to new learners."
        if group.closed
        else "Learners scan this, or go to the address and type the join code."
    )
    secret(group.join_code)
    link_and_qr(f"/class?code={scanned_code(group.join_code)}", projected=projected)


def hide_names() -> bool:
    return st.toggle(
        "Hide names", key="projecting", bind="query-params", persist_state="session", help="For projecting."
    )
