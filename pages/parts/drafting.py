"""Form fields whose text is kept on the server as it is typed, so that a refresh loses nothing."""

import json

import streamlit as st

from core.store.visitors import read_note, write_note
from pages.parts.visit import action, visitor


class Drafted:
    def __init__(self, name: str) -> None:
        self.name = name
        self.saved: dict[str, str] = json.loads(read_note(visitor(), f"form:{name}") or "{}")

    def replace(self, fields: dict[str, str]) -> None:
        write_note(visitor(), f"form:{self.name}", json.dumps(fields, ensure_ascii=False))
        self.saved = fields

    def _keep(self, field: str) -> None:
        self.replace(self.saved | {field: st.session_state[f"{self.name}.{field}"]})

    def text(self, field: str, label: str, height: int | None = None, help: str | None = None) -> str:
        key = f"{self.name}.{field}"
        st.session_state[key] = self.saved.get(field, "")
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
            label, disabled=count >= most, on_click=action(lambda: self.replace(self.saved | {field: str(count + 1)}))
        )
