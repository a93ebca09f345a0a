"""The Ace editor, with buttons that always send what is on the screen, and a draft that outlives the page."""

import re
from collections.abc import Callable, Mapping

import streamlit as st
from streamlit_ace import st_ace

from core.store.visitors import DRAFT, read_note, write_note
from pages.parts.common.text import component
from pages.parts.common.visit import action, visitor

_buttons = component("editor")


def fill(name: str, code: str) -> None:
    """Ace takes new text only in a new frame, so this also counts one up."""
    write_note(visitor(), DRAFT + name, code)
    st.session_state[f"editor.{name}"] = st.session_state.get(f"editor.{name}", 0) + 1


def editor(
    name: str,
    starter: str,
    actions: Mapping[str, Callable[[str], object]],
    on_paste: Callable[[int], object] | None = None,
) -> None:
    key = re.sub(r"\W", "-", f"{name}-{st.session_state.get(f'editor.{name}', 0)}")
    draft = read_note(visitor(), DRAFT + name)
    text = starter if draft is None else draft

    def sent(event: str) -> object:
        # An event can arrive just after its page was left, when there is nothing to read.
        return st.session_state.get(f"buttons-{key}", {}).get(event)

    def saved() -> None:
        if isinstance(code := sent("draft"), str):
            write_note(visitor(), DRAFT + name, code)

    def acted() -> None:
        match sent("action"):
            case {"name": str(chosen), "code": str(code)} if chosen in actions:
                if code != text:
                    write_note(visitor(), DRAFT + name, code)
                actions[chosen](code)

    def pasted() -> None:
        if on_paste and isinstance(characters := sent("paste"), int):
            on_paste(characters)

    with st.container(key=f"ace-{key}", gap=None):
        theme = "tomorrow_night" if st.context.theme.type == "dark" else "textmate"
        # At 16 px a phone does not zoom in when the editor is touched.
        st_ace(
            text,
            language="python",
            theme=theme,
            font_size=16,
            min_lines=9,
            max_lines=30,
            wrap=True,
            auto_update=False,
            key=f"text-{key}",
        )
        _buttons(
            key=f"buttons-{key}",
            data={"frame": f"ace-{key}", "draft": f"{visitor().id[:8]}:{key}", "text": text, "actions": list(actions)},
            on_action_change=action(acted),
            on_draft_change=action(saved),
            on_paste_change=action(pasted),
        )
