"""The question builder: a scenario's kinds and slots as a form. It also corrects how a question was understood."""

from collections.abc import Callable, Mapping
from typing import Literal

import streamlit as st

from core.diagnose.asked import LIST
from core.diagnose.phrasebook import Slot, talk
from core.diagnose.probe import IDEA, Probe
from core.diagnose.reading.building import label_of
from core.diagnose.round.playing import View
from core.diagnose.scenario import MAX_QUESTION, Scenario
from core.store.drafts import FORM
from pages.parts.common import drafts
from pages.parts.common.scrolling import SCROLL, scroll_here
from pages.parts.common.visit import action

KIND, ROUND, CORRECTING = ":kind", ":round", ":correcting"
Use = Literal["asking", "correcting"] | None
Send = Callable[[str, Mapping[str, str]], None]


def _name(view: View) -> str:
    return f"{FORM}builder:{view.scenario}"


def _fields(scenario: Scenario, probe: Probe) -> dict[str, str]:
    """A story is opened as the problem that it came to."""
    if probe.kind == IDEA:
        return {KIND: IDEA, **probe.values}
    kinds = scenario.book.kinds
    if kinds[probe.kind].title:
        return {KIND: probe.kind, **probe.values}
    name = next(each for each, kind in kinds.items() if kind.title)
    return {KIND: name, **scenario.carried(probe, kinds[name])}


def open_with(view: View, scenario: Scenario, probe: Probe | None, *, correcting: bool = False) -> None:
    state = {ROUND: view.round_id, CORRECTING: str(len(view.turns)) * correcting}
    drafts.replace(_name(view), (_fields(scenario, probe) if probe else {}) | state, undoable=False)
    st.session_state[SCROLL] = True


def close(view: View) -> None:
    drafts.discard(_name(view))


def _slot(draft: drafts.Drafted, scenario: Scenario, name: str, slot: Slot) -> Callable[[], str]:
    """Draws its field, and gives what reads it once the button has been pressed."""
    label, lexicon = label_of(name, slot), scenario.book.lexicons.get(slot.type)
    if lexicon and not slot.many:
        options = {"": "Not said"} if slot.default == "" else {}
        options |= {each: each for each in (slot.default, *(entry.name for entry in lexicon.entries)) if each}
        chosen = draft.choice(name, label, options, **({"placeholder": "Choose"} if slot.default is None else {}))
        return lambda: chosen
    units = talk().units.get(slot.type)
    hint = slot.default or (
        f"in {units.entries[0].name}" if units else f"1{LIST}2{LIST}3" * (slot.many and not lexicon)
    )
    optional = " (optional)" * (slot.default == "")
    draft.text(name, label + optional, 110 if slot.type == "code" else None, max_chars=MAX_QUESTION, placeholder=hint)
    return lambda: draft.typed(name)


def use(view: View) -> Use:
    """What the builder is open for, if it is."""
    fields = drafts.Drafted(_name(view)).fields
    if fields.get(ROUND) != view.round_id:
        return None
    if fields.get(CORRECTING):
        return "correcting" if view.correctable and fields[CORRECTING] == str(len(view.turns)) else None
    return "asking" if view.can_ask else None


def builder(view: View, scenario: Scenario, send_to: Send, *, correcting: bool = False) -> None:
    draft = drafts.Drafted(_name(view))
    kinds = {name: kind.title for name, kind in scenario.titled.items()}
    ideas = {str(at): each.ask for at, each in enumerate(scenario.script.ideas)}
    with st.container(border=True, key="builder"):
        st.markdown("**What did you mean to ask?**" if correcting else "**Build a question**")
        if correcting:
            st.caption(
                "The last reply is taken back. So that it gives nothing away, the learner's belief is drawn again "
                "from those that fit the replies before it."
            )
        kind = draft.choice(KIND, "Kind of question", kinds | ({IDEA: "A question in words"} if ideas else {}))
        if kind == IDEA:
            number = draft.choice(IDEA, "Question", ideas)
            readers: dict[str, Callable[[], str]] = {IDEA: lambda: number}
        else:
            slots = scenario.book.kinds[kind].slots
            with st.grid(
                2 if len(slots) > 1 and all(each.type != "code" for each in slots.values()) else 1, min_column_width=140
            ):
                readers = {name: _slot(draft, scenario, name, slot) for name, slot in slots.items()}

        def send() -> None:
            send_to(kind, {name: read() for name, read in readers.items()})
            close(view)

        with st.container(horizontal=True):
            st.button("Ask this instead" if correcting else "Ask this", type="primary", on_click=action(send))
            st.button("Close", type="tertiary", on_click=action(close), args=(view,))
    scroll_here()
