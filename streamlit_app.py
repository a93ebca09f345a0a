"""Chalkproof: the navigation, and the plain HTTP routes beside it."""

import streamlit as st

from core.web.lifespan import lifespan
from core.web.middleware import MIDDLEWARE
from core.web.routes import routes
from pages.parts.common.frame import framed


def main() -> None:
    def page(name: str, title: str, *, listed: bool = True) -> st.Page:
        return st.Page(
            f"pages/{name}.py", title=title, default=name == "home", visibility="visible" if listed else "hidden"
        )

    tools = [
        page(name, name.capitalize())
        for name in ("home", "mark", "diagnose", "create", "gallery", "lessons", "transfer", "classes")
    ]
    more = [
        page("verify", "Verify a record"),
        page("write_lesson", "Build a lesson"),
        page("write_scenario", "Write a scenario"),
        page("write_problems", "Write Python problems"),
        page("about", "About"),
        page("remix", "Remix", listed=False),
    ]
    framed(st.navigation({"": tools, "More": more}, position="top"))


app = st.App(main, routes=routes(), middleware=MIDDLEWARE, lifespan=lifespan)
