"""Signing out, for a shared computer."""

from functools import partial

import streamlit as st

from core.store.visitors import is_signed_out, sign_out, sign_out_learner
from pages.parts.common.confirming import confirm
from pages.parts.common.text import script
from pages.parts.common.visit import visitor

LEFT = "visit.left"
WHAT_GOES = (
    "This browser's drafts and Diagnose rounds are deleted, and so is Python work done outside a class. Work in a "
    "class is kept, but you need your **teacher key** or **personal code** to get back to it."
)


def _leave(as_learner: bool) -> None:
    (sign_out_learner if as_learner else sign_out)(visitor())
    st.session_state[LEFT] = is_signed_out(visitor())


def sign_out_button(*, as_learner: bool = False) -> None:
    confirm("Sign out", WHAT_GOES, "Sign out now", partial(_leave, as_learner))


def stop_if_signed_out() -> None:
    if st.session_state.get(LEFT):
        st.session_state.clear()
        script("sign-out.js")
        st.stop()
