"""A Diagnose round in play: the conversation on one side, the candidates on the other."""

import json
from collections.abc import Mapping
from functools import partial
from threading import Thread

import streamlit as st

from core.diagnose.authoring import find_scenario
from core.diagnose.quizzes import hinge_pair
from core.diagnose.reading.reader import prepare
from core.diagnose.round import playing
from core.diagnose.round.playing import View
from core.diagnose.round.state import SECONDS
from core.diagnose.scenario import MAX_QUESTION, TURNS, Scenario
from core.store.drafts import FORM
from core.store.visitors import read_note, write_note
from core.values import Refused
from pages.parts.common import drafts
from pages.parts.common.scrolling import once
from pages.parts.common.text import component, safe, with_code
from pages.parts.common.tour import is_touring
from pages.parts.common.visit import action, model, notice, visitor
from pages.parts.diagnose import builder

STRIKES, UNREAD, FOCUS = "strikes:", "diagnose.unread", "diagnose.focus"
LEARNER, TEACHER = ":material/face:", ":material/school:"

_countdown = component("countdown")


def _token(view: View) -> str:
    """The round as it stands now, since another tab may have moved it on."""
    latest = playing.resume(visitor(), view.scenario)
    if not latest or latest.round_id != view.round_id:
        raise Refused("A new round was started in another tab. This is it.")
    return latest.token


def _pencilled(view: View) -> set[int]:
    """Strikes that are not committed yet. They are noted on the server, so that a refresh keeps them."""
    round_id, struck = json.loads(read_note(visitor(), STRIKES + view.scenario) or '["", []]')
    return set(struck) - view.struck if round_id == view.round_id else set()


@action
def _pencil(view: View, candidate: int) -> None:
    write_note(visitor(), STRIKES + view.scenario, json.dumps([view.round_id, sorted(_pencilled(view) ^ {candidate})]))


@action
def _ask(view: View, draft: drafts.Drafted, example: str = "") -> None:
    if question := example or draft.typed("question").strip():
        asked = playing.ask(visitor(), _token(view), question, _pencilled(view), model())
        st.session_state[UNREAD] = view.round_id, asked.unread
        scenario = find_scenario(view.scenario, view.revision)
        if asked.unread and scenario.book.kinds:
            builder.open_with(view, scenario, asked.recognised)
        elif not asked.unread:
            builder.close(view)
        if not (asked.unread or example):
            drafts.discard(draft.name)
        st.session_state[FOCUS] = not example


def _ask_built(view: View, draft: drafts.Drafted, kind: str, slots: Mapping[str, str]) -> None:
    playing.ask_built(visitor(), _token(view), kind, slots, _pencilled(view), model())
    if st.session_state.pop(UNREAD, ("", ""))[1]:
        drafts.discard(draft.name)


def _correct(view: View, kind: str, slots: Mapping[str, str]) -> None:
    playing.correct(visitor(), _token(view), kind, slots)


@action
def _ready(view: View) -> None:
    playing.ready(visitor(), _token(view))
    st.session_state[FOCUS] = True


@action
def _diagnose(view: View, candidate: int) -> None:
    playing.diagnose(visitor(), _token(view), candidate, _pencilled(view))


def _conversation(view: View, scenario: Scenario) -> None:
    st.chat_message("teacher", avatar=TEACHER).markdown(with_code(view.opening[0]))
    st.chat_message("learner", avatar=LEARNER).markdown(f"{with_code(view.opening[1])} &nbsp; :green-badge[Correct]")
    for turn in view.turns:
        with st.chat_message("teacher", avatar=TEACHER):
            st.markdown(with_code(turn.question))
            st.caption(f"Understood as: {with_code(turn.understood)}")
            if turn is view.turns[-1] and view.correctable:
                reopen = action(partial(builder.open_with, view, scenario, view.last_probe, correcting=True))
                st.button("That's not what I asked", type="tertiary", icon=":material/edit:", on_click=reopen)
        with st.chat_message("learner", avatar=LEARNER):
            st.markdown(
                with_code(turn.reply) + f" &nbsp; :gray-badge[{turn.mode.capitalize()}]" * (turn.mode != "answer")
            )
            if turn.source:
                st.caption(safe(turn.source))


def _questioning(view: View, scenario: Scenario, draft: drafts.Drafted) -> None:
    building = builder.use(view)
    if not view.started:
        st.markdown(
            f"You have {TURNS} questions{f' and {SECONDS:.0f} seconds' * view.timed}. Read the four candidates first."
        )
        st.button("I'm ready", type="primary", on_click=_ready, args=(view,))
        Thread(target=prepare, args=(scenario,), daemon=True).start()
        return
    if view.timed and view.seconds_left and (view.can_ask or building):
        _countdown(key="countdown", data={"seconds": view.seconds_left, "total": SECONDS}, on_ended_change=lambda: None)
    if building == "correcting":
        builder.builder(view, scenario, partial(_correct, view), correcting=True)
        return
    if not view.can_ask:
        ended = "That was your last question" if len(view.turns) == TURNS else "Time is up"
        next_step = "Make your diagnosis" if view.turns else "A diagnosis needs an answer, so start a new round"
        st.info(f"{ended}. {next_step}.")
        return
    round_id, unread = st.session_state.get(UNREAD, ("", ""))
    if unread and round_id == view.round_id:
        st.info(f"{safe(unread)} That cost no turn.")
    with st.form("question", border=False), st.container(horizontal=True, vertical_alignment="bottom", key="asking"):
        draft.text("question", f"Question {len(view.turns) + 1} of {TURNS}", in_form=True, max_chars=MAX_QUESTION)
        st.form_submit_button("Ask", type="primary", on_click=_ask, args=(view, draft))
    once(FOCUS, "focus.js")
    if building:
        builder.builder(view, scenario, partial(_ask_built, view, draft))
        return
    with st.container(horizontal=True):
        authors = [] if scenario.shipped else [each.ask for each in scenario.script.ideas[1:]]
        # A visitor who only clicks is given two questions that settle it.
        guided = [each.text for each in hinge_pair(scenario, 0)] if is_touring() and scenario.script.checks else ()
        for example in dict.fromkeys([*(guided or scenario.script.examples), *authors, *["Why?"] * bool(view.turns)]):
            st.button(with_code(example), on_click=_ask, args=(view, draft, example), wrap=True)
        if scenario.book.kinds:
            start = action(partial(builder.open_with, view, scenario, view.last_probe))
            st.button("Build a question", icon=":material/tune:", on_click=start)


def _candidates(view: View) -> None:
    st.subheader("What does the learner believe?", anchor=False)
    pencilled = _pencilled(view)
    for candidate, label in view.candidates.items():
        struck = candidate in view.struck | pencilled
        with st.container(border=True, key=f"candidate-{candidate}", gap="xsmall"):
            st.markdown(f"~~{safe(label)}~~ :gray-badge[Struck out]" if struck else safe(label))
            if not view.turns or candidate in view.struck:
                continue
            with st.container(horizontal=True):
                last = not struck and len(view.struck | pencilled) == len(view.candidates) - 1
                st.button(
                    "Restore" if struck else "Strike out",
                    key=f"strike-{candidate}",
                    disabled=last,
                    on_click=_pencil,
                    args=(view, candidate),
                )
                if not struck:
                    st.button("Diagnose this", key=f"pick-{candidate}", on_click=_diagnose, args=(view, candidate))
    st.caption("After each reply, strike out what it rules out. Your next question makes those strikes final.")


def play(view: View) -> None:
    scenario, draft = find_scenario(view.scenario, view.revision), drafts.Drafted(f"{FORM}question:{view.scenario}")
    talk, cards = st.columns([3, 2], gap="medium")
    with talk:
        _conversation(view, scenario)
        notice()
        _questioning(view, scenario, draft)
    with cards:
        _candidates(view)
