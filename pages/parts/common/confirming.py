"""The one question that stands before anything is destroyed."""

from collections.abc import Callable

import streamlit as st

from pages.parts.common.visit import action


def confirm(
    label: str, what_goes: str, yes: str, do: Callable[[], object], *, key: str = "", disabled: bool = False
) -> None:
    """`what_goes` is Markdown."""
    # A popover stays open after its button is pressed, so each answer gives it a new key.
    answers = f"confirm.{label}.{key}"
    count = st.session_state.get(answers, 0)

    def agreed() -> None:
        st.session_state[answers] = count + 1
        do()

    with st.popover(label, key=f"{answers}.{count}", disabled=disabled), st.container(width=320):
        st.markdown(what_goes)
        st.button(yes, key=f"{answers}.{count}.yes", type="primary", on_click=action(agreed))
