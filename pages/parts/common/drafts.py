"""The one way in which typing is kept: for the editor, and for every form.

The browser sends what is typed about once a second (`keeper.js`), and finds a field by its widget's key. A key ends in
a tag. Streamlit and Ace take new text only in a new widget, so a draft is drawn afresh by changing its tag.
"""

import secrets
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import streamlit as st
from pydantic import ValidationError

from core.store import drafts
from core.store.database import Unavailable
from core.store.limits import DAY, OverLimit
from core.values import Refused, Value
from pages.parts.common.text import component
from pages.parts.common.visit import action, fragment, visitor

TAGS, RETIRED, WATCHED, SAVED, REDRAW, OWNER = (
    f"drafts.{each}" for each in ["tags", "retired", "watched", "saved", "redraw", "owner"]
)
_keeper = component("keeper")


class Typed(Value):
    field: str
    text: str
    tag: str
    shown: bool


class Batch(Value):
    id: str
    typed: tuple[Typed, ...]


def _tag(name: str) -> str:
    return str(st.session_state.get(TAGS, {}).get(name, "0"))


def _draw_afresh(name: str) -> None:
    st.session_state.setdefault(TAGS, {})[name] = secrets.token_hex(3)


def _retire(name: str) -> None:
    """Keystrokes that are still on their way were meant for the text that has just gone."""
    st.session_state.setdefault(RETIRED, set()).add((name, _tag(name)))
    _draw_afresh(name)


def replace(name: str, fields: Mapping[str, str]) -> None:
    drafts.replace(visitor(), name, fields)
    _retire(name)


def discard(name: str) -> None:
    drafts.discard(visitor(), name)
    _retire(name)


def _keep(typed: tuple[Typed, ...]) -> None:
    by_draft: defaultdict[tuple[str, bool], dict[str, str]] = defaultdict(dict)
    for each in typed:
        name, _, field = bytes.fromhex(each.field).decode().rpartition("|")
        if (name, each.tag) not in st.session_state.get(RETIRED, ()):
            by_draft[name, each.shown][field] = each.text
    for (name, shown), fields in by_draft.items():
        if drafts.keep(visitor(), name, fields):
            if not shown:
                _draw_afresh(name)
            st.session_state[REDRAW] = (
                not shown or name in st.session_state.get(WATCHED, ()) or st.session_state.get(REDRAW)
            )


def _received() -> None:
    """Unless the batch is confirmed, the browser sends it again."""
    with suppress(ValidationError, ValueError, Unavailable, OverLimit):
        batch = Batch.model_validate(st.session_state.get("keeper", {}).get("typed"))
        try:
            _keep(batch.typed)
        except (Unavailable, OverLimit):
            raise
        except Refused as refusal:
            st.toast(f"What you typed is not being kept. {refusal}")
        st.session_state[SAVED] = batch.id


# Streamlit redraws a page on reconnecting only if it has a timer. Without that, a server that has restarted, or another
# replica, knows none of the page's buttons.
@fragment(run_every=DAY)
def keeper() -> None:
    with suppress(Refused):
        st.session_state[OWNER] = drafts.owner(visitor())
    if owner := st.session_state.get(OWNER):
        _keeper(key="keeper", data={"owner": owner, "saved": st.session_state.get(SAVED)}, on_typed_change=_received)
    if st.session_state.pop(REDRAW, False):
        st.rerun()


class Drafted:
    """A draft's fields as widgets. `original` is what they hold until something is typed."""

    def __init__(self, name: str, original: Mapping[str, str] | None = None) -> None:
        self.name, self.draft = name, drafts.read(visitor(), name)
        self.fields = {**(original or {}), **self.draft.fields}

    def watch(self) -> None:
        """The page is drawn again whenever this draft changes."""
        st.session_state.setdefault(WATCHED, set()).add(self.name)

    def key(self, field: str) -> str:
        return f"draft-{f'{self.name}|{field}'.encode().hex()}-{_tag(self.name)}"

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
