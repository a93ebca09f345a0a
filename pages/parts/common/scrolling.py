"""Bringing a new result into view, where it would otherwise appear below the screen."""

import secrets

import streamlit as st

SCROLL = "scroll.wanted"
# It leaves the page alone if the place is already in view, or while someone is typing code.
SCRIPT = """setTimeout(() => {
  const top = document.querySelector(".st-key-result-top"), typing = document.activeElement?.title === "Code editor";
  if (!typing && top?.getBoundingClientRect().top > innerHeight * 0.6) top.scrollIntoView({ block: "center" });
}, 250)"""


def scroll_here() -> None:
    """Does nothing unless `SCROLL` was set since it last ran."""
    space = st.container(key="result-top", height=1, border=False)
    if st.session_state.pop(SCROLL, False):
        # The comment makes each script new, so that the browser runs it again.
        space.html(f"<script>/* {secrets.token_hex(4)} */ {SCRIPT}</script>", unsafe_allow_javascript=True)
