"""Bringing a new result into view, where it would otherwise appear below the screen."""

import streamlit as st

from pages.parts.common.text import script

SCROLL = "scroll.wanted"


def scroll_here() -> None:
    """Does nothing unless `SCROLL` was set since it last ran."""
    space = st.container(key="result-top", height=1, border=False)
    if st.session_state.pop(SCROLL, False):
        with space:
            script("scroll.js")
