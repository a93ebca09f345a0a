"""What the forms for a scenario, a lesson and Python problems share: their toolbar, saving, and the saved list."""

from collections.abc import Callable, Mapping
from functools import partial

import streamlit as st

from core.store.authored import Kind, titles, unlist
from pages.parts.common import drafts
from pages.parts.common.confirming import confirm
from pages.parts.common.drafts import Drafted
from pages.parts.common.sharing import link
from pages.parts.common.text import safe
from pages.parts.common.visit import action, notice, refusals, visitor

CORRECTING = "correcting"


def toolbar(form: Drafted, example: Mapping[str, str]) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        form.replace_button("Fill in an example", example)
        form.replace_button("Start a blank one", {})
        form.undo_button()


def save_buttons(form: Drafted, kind: Kind, save: Callable[[str], str], saved: str) -> None:
    """`save` takes the id of what is being corrected, or nothing for a new one."""
    own, name = titles(visitor(), kind), form.fields.get(CORRECTING, "")
    name = name if name in own else ""
    with st.container(horizontal=True):
        label = f"Check and save changes to “{safe(own[name])}”" if name else "Check and save"
        saving = st.button(label, type="primary", key=f"save-{kind}", wrap=True)
        as_new = bool(name) and st.button("Save as a new one")
    notice()
    if saving or as_new:
        with refusals(), st.spinner("Checking it…"):
            form.set(CORRECTING, save("" if as_new else name))
            st.session_state["authoring.saved"] = saved if as_new or not name else "Saved. Its link has not changed."
            st.rerun()
    if message := st.session_state.pop("authoring.saved", None):
        st.success(message)


def saved_list(
    form: Drafted, kind: Kind, page: str, fields_of: Callable[[str], dict[str, str]], parameter: str = ""
) -> None:
    """What this teacher has saved, newest first, each with its link."""

    def reopen(name: str) -> None:
        drafts.replace(form.name, fields_of(name) | {CORRECTING: name})
        st.toast("It is open in the form above.")

    for name, title in reversed(titles(visitor(), kind).items()):
        with st.container(border=True):
            with st.container(horizontal=True, vertical_alignment="center"):
                st.page_link(
                    f"pages/{page}.py",
                    label=f"{'Preview or start' if kind == 'lesson' else 'Try'} **{safe(title)}**",
                    query_params=[(parameter or kind, name)],
                    icon=":material/play_arrow:",
                )
                if kind == "scenario":
                    st.page_link("pages/write_lesson.py", label="Make it a lesson", query_params={"scenario": name})
                st.button("Edit", key=f"edit-{name}", on_click=action(reopen), args=(name,))
                confirm(
                    "Remove from my list",
                    "You can no longer edit it or find it here. Its link keeps working for anyone who has it.",
                    "Remove it",
                    partial(unlist, visitor(), name),
                    key=name,
                )
            link(f"/{page}?{parameter or kind}={name}")
