"""Moving the view or the focus to what is new, where Streamlit would leave it behind."""

import streamlit as st

from pages.parts.common.text import script

SCROLL = "scroll.wanted"


def once(wanted: str, name: str, key: str | None = None) -> None:
    """Runs that script if the session's flag was set since the last time. Its place on the page stays either way."""
    space = st.container(key=key, height=1, border=False)
    if st.session_state.pop(wanted, False):
        with space:
            script(name)


def scroll_here() -> None:
    once(SCROLL, "scroll.js", "result-top")
