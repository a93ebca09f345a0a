"""What surrounds every page: its look, the tour's banner, and the guard against tracebacks."""

import streamlit as st

from core.store.limits import DAY
from pages.parts.common.drafts import keeper
from pages.parts.common.signing_out import stop_if_signed_out
from pages.parts.common.text import asset, markup
from pages.parts.common.tour import banner
from pages.parts.common.visit import refusals


@st.fragment(run_every=DAY)
def _redraw_after_reconnecting() -> None:
    """Streamlit redraws a page on reconnecting only if it has a timer. Without that, a server that has restarted, or
    another replica, knows none of the page's buttons."""


def framed(page: st.Page) -> None:
    icon = asset("icon.svg")
    title = "Chalkproof" if page.title == "Home" else f"{page.title} · Chalkproof"
    st.set_page_config(page_title=title, page_icon=icon, layout="wide", initial_sidebar_state="collapsed")
    st.logo(icon)
    st.html(markup("style", asset("app.css")))
    stop_if_signed_out()
    with st.container(key="unseen"):
        _redraw_after_reconnecting()
        keeper()
    with refusals():
        banner(page.url_path)
        page.run()
        return
    st.page_link("pages/home.py", label="Back to the home page", icon=":material/arrow_back:")
