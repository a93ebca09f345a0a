"""The one way in which typing is kept: for the editor, and for every form.

The browser sends what is typed about once a second (`keeper.js`), and finds a field by its widget's key. A key ends in
a tag. Streamlit and Ace take new text only in a new widget, so a draft is drawn afresh by changing its tag.
"""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import streamlit as st

from core.store import drafts
from core.values import Refused
from core.web import keeping
from pages.parts.common.text import component, safe
from pages.parts.common.visit import action, visitor

TAGS, OWNER = "drafts.tags", "drafts.owner"
_keeper = component("keeper")


def _tag(name: str) -> str:
    return str(st.session_state.setdefault(TAGS, {}).setdefault(name, secrets.token_hex(4)))


def _draw_afresh(name: str) -> None:
    st.session_state.get(TAGS, {}).pop(name, None)


def replace(name: str, fields: Mapping[str, str], *, undoable: bool = True) -> None:
    drafts.replace(visitor(), name, fields, _tag(name), undoable=undoable)
    _draw_afresh(name)


def discard(name: str) -> None:
    replace(name, {}, undoable=False)


def _told() -> None:
    match st.session_state.get("keeper", {}).get("told"):
        case {"refusal": str(why)}:
            st.toast(f"What you typed is not being kept. {safe(why)}")
        case {"unshown": list(fields)}:
            for each in fields:
                _draw_afresh(keeping.name_and_field(each)[0])


def keeper() -> None:
    with suppress(Refused):  # While the database is away, the browser goes on keeping for the same person.
        if (owner := drafts.owner(visitor())) != st.session_state.get(OWNER, {}).get("owner"):
            st.session_state[OWNER] = {"owner": owner, "ticket": keeping.ticket(visitor(), owner)}
    if OWNER in st.session_state:
        _keeper(key="keeper", data=st.session_state[OWNER], on_told_change=action(_told))


class Drafted:
    """A draft's fields as widgets. `original` is what they hold until something is typed."""

    def __init__(self, name: str, original: Mapping[str, str] | None = None, *, watched: bool = False) -> None:
        """The page is drawn again whenever a `watched` draft changes."""
        self.watched = watched
        self.name, self.draft = name, drafts.read(visitor(), name)
        self.fields = {**(original or {}), **self.draft.fields}

    def key(self, field: str) -> str:
        return f"draft-{keeping.field_id(self.name, field)}-{_tag(self.name)}{'-watched' * self.watched}"

    def set(self, field: str, text: str) -> None:
        drafts.keep(visitor(), self.name, {field: text})

    def _widget(self, field: str, start: object, in_form: bool = False) -> dict[str, Any]:
        key = self.key(field)
        st.session_state.setdefault(key, start)
        changed = None if in_form else action(lambda: self.set(field, str(st.session_state[key])))
        return {"key": key, "on_change": changed}

    def typed(self, field: str) -> str:
        """For a callback: what the field holds now."""
        return str(st.session_state.get(self.key(field), ""))

    def text(self, field: str, label: str, height: int | None = None, *, in_form: bool = False, **options: Any) -> str:
        options |= self._widget(field, self.fields.get(field, ""), in_form)
        if height:
            return st.text_area(label, height=height, **options) or ""
        return st.text_input(label, autocomplete="off", **options) or ""

    def number(self, field: str, label: str, least: int, most: int) -> int:
        return int(st.number_input(label, least, most, **self._widget(field, self.count(field, least, most))))

    def choice(self, field: str, label: str, options: Mapping[str, str], **more: Any) -> str:
        """Of the options' keys. Its key is not a draft's, or what is typed to search the list would be kept."""
        kept, key = self.fields.get(field, ""), f"pick{self.key(field).removeprefix('draft')}"
        index = list(options).index(kept) if kept in options else None if "placeholder" in more else 0
        changed = action(lambda: self.set(field, st.session_state[key] or ""))
        return st.selectbox(label, options, index, options.__getitem__, key, on_change=changed, **more) or ""

    def count(self, field: str, least: int, most: int) -> int:
        text = self.fields.get(field, "")
        return min(max(least, int(text[:9]) if text.isdecimal() else least), most)

    def one_more(self, field: str, label: str, least: int, most: int) -> None:
        count = self.count(field, least, most)
        st.button(label, disabled=count >= most, on_click=action(self.set), args=(field, str(count + 1)))

    def replace_button(self, label: str, fields: Mapping[str, str], **options: Any) -> None:
        st.button(label, on_click=action(replace), args=(self.name, fields), **options)

    def undo_button(self) -> None:
        if replaced := self.draft.replaced:
            self.replace_button("Undo: bring back what was here", replaced, type="tertiary", icon=":material/undo:")
