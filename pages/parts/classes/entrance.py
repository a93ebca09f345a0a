"""Getting into a class as its teacher, and what every view of one starts with."""

from collections.abc import Iterable

import streamlit as st

from core.classroom.people import private_codes, teaching
from core.classroom.people.access import scanned_code
from core.classroom.people.teaching import Class
from core.settings import settings
from core.store.drafts import FORM
from pages.parts.common import drafts
from pages.parts.common.next_steps import CURRENT_CLASS
from pages.parts.common.sharing import link_and_qr
from pages.parts.common.text import safe, secret
from pages.parts.common.visit import action, visitor

SIMULATED = (
    "**Simulated.** These are not real students. Their answers were drawn at random, and marked as real ones are."
)
KEYS = {
    "teacher": "**Your teacher key for {}.** Save it somewhere private: it is the only way in from another device.",
    "assistant": "**The assistant's key for {}.** Save it, and give it to them privately.",
}


def _enter(class_id: str) -> None:
    st.session_state[CURRENT_CLASS] = st.query_params["class"] = class_id


@action
def _create(draft: drafts.Drafted) -> None:
    name, unsaved = draft.typed("name").strip(), {key.class_id for key in private_codes.unsaved_keys(visitor())}
    # The same form sent twice makes one class.
    twins = [each.id for each in teaching.classes_of(visitor()).values() if each.name == name and each.id in unsaved]
    _enter(twins[0] if twins else teaching.create_class(visitor(), name)[0])
    drafts.discard(draft.name)


def create_form() -> None:
    with st.form("create"):
        st.markdown("**Create a class.** No account is needed.")
        if settings().storage_is_temporary:
            st.warning(
                "This server does not keep its storage. A class made here can vanish at any restart, so use it "
                "only to try things out."
            )
        draft = drafts.Drafted(FORM + "class")
        draft.text("name", "Class name", in_form=True, max_chars=80)
        st.form_submit_button("Create the class", type="primary", on_click=_create, args=(draft,))


def open_form() -> None:
    with st.form("open", clear_on_submit=True):
        st.markdown("**Open a class** that you made on another device.")
        st.text_input("Teacher or assistant key", key="classes.key", type="password", max_chars=60, autocomplete="off")
        st.form_submit_button(
            "Open the class",
            on_click=action(lambda: _enter(teaching.open_class(visitor(), st.session_state["classes.key"]))),
        )


def new_keys(groups: Iterable[Class]) -> bool:
    """Shows those classes' keys that are not saved yet, and says whether there were any. Keep it off a projector."""
    names = {group.id: safe(group.name) for group in groups}
    keys = [key for key in private_codes.unsaved_keys(visitor()) if key.class_id in names]
    for key in keys:
        with st.container(border=True):
            st.markdown(KEYS[key.role].format(names[key.class_id]) + " Once you say so, it cannot be shown again.")
            secret(key.code)
            st.button(
                "I have saved it",
                key=f"saved-{key.class_id}-{key.role}",
                type="primary",
                on_click=action(private_codes.mark_saved),
                args=(visitor(), [key.code]),
            )
    return bool(keys)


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
