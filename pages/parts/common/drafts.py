"""Form fields whose text is kept on the server as it is typed, so that a refresh loses nothing."""

import json

import streamlit as st

from core.store.authored import Kind, titles, unlist
from core.store.visitors import FORM, read_note, write_note
from pages.parts.common.sharing import link
from pages.parts.common.text import safe
from pages.parts.common.visit import action, visitor


class Drafted:
    def __init__(self, name: str) -> None:
        self.name = name
        self.saved: dict[str, str] = json.loads(read_note(visitor(), FORM + name) or "{}")

    def _save(self, fields: dict[str, str]) -> None:
        write_note(visitor(), FORM + self.name, json.dumps(fields, ensure_ascii=False))
        self.saved = fields

    def replace(self, fields: dict[str, str]) -> None:
        self._save(fields)
        for key in [key for key in st.session_state if str(key).startswith(f"{self.name}.")]:
            st.session_state[key] = fields.get(str(key).removeprefix(f"{self.name}."), "")

    def _keep(self, field: str) -> None:
        self._save(self.saved | {field: st.session_state[f"{self.name}.{field}"]})

    def text(self, field: str, label: str, height: int | None = None, help: str | None = None) -> str:
        key = f"{self.name}.{field}"
        st.session_state.setdefault(key, self.saved.get(field, ""))
        if height:
            return (
                st.text_area(label, key=key, height=height, help=help, on_change=action(self._keep), args=(field,))
                or ""
            )
        return (
            st.text_input(label, key=key, help=help, on_change=action(self._keep), args=(field,), autocomplete="off")
            or ""
        )

    def count(self, field: str, least: int) -> int:
        return int(self.saved.get(field, least))

    def one_more(self, field: str, label: str, least: int, most: int) -> None:
        count = self.count(field, least)
        st.button(
            label, disabled=count >= most, on_click=action(lambda: self._save(self.saved | {field: str(count + 1)}))
        )


def saved_list(kind: Kind, page: str) -> None:
    """What this teacher has saved, newest first, each with its link."""
    for name, title in reversed(titles(visitor(), kind).items()):
        with st.container(border=True):
            with st.container(horizontal=True, vertical_alignment="center"):
                st.page_link(
                    f"pages/{page}.py",
                    label=f"Try **{safe(title)}**",
                    query_params=[(kind, name)],
                    icon=":material/play_arrow:",
                )
                st.button(
                    "Remove from my list",
                    key=f"unlist-{name}",
                    type="tertiary",
                    on_click=action(unlist),
                    args=(visitor(), name),
                )
            link(f"/{page}?{kind}={name}")
