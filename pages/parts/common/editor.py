"""The Ace editor, with buttons that always send what is on the screen."""

from collections.abc import Callable, Mapping

import streamlit as st
from streamlit_ace import st_ace

from pages.parts.common.drafts import Drafted
from pages.parts.common.text import component
from pages.parts.common.visit import action

_buttons = component("editor")


def editor(
    draft: Drafted, actions: Mapping[str, Callable[[str], object]], on_paste: Callable[[int], object] | None = None
) -> None:
    """It edits the draft's field `code`."""
    key, text = draft.key("code"), draft.fields["code"]

    def sent(event: str) -> object:
        # An event can arrive just after its page was left, when there is nothing to read.
        return st.session_state.get(f"buttons-{key}", {}).get(event)

    def acted() -> None:
        match sent("action"):
            case {"name": str(chosen), "code": str(code)} if chosen in actions:
                actions[chosen](code)

    def pasted() -> None:
        if on_paste and isinstance(characters := sent("paste"), int):
            on_paste(characters)

    with st.container(key=key, gap=None):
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
            data={"frame": key, "text": text, "actions": list(actions)},
            on_action_change=action(acted),
            on_paste_change=action(pasted),
        )
