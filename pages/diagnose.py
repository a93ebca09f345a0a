from functools import partial

import streamlit as st

from core.diagnose.authoring import find_scenario
from core.diagnose.round import playing
from core.diagnose.scenario import scenarios
from core.store.authored import titles
from pages.parts.common.confirming import confirm
from pages.parts.common.scrolling import once
from pages.parts.common.text import safe, with_code
from pages.parts.common.tour import is_touring
from pages.parts.common.visit import action, model, notice, visitor
from pages.parts.diagnose.round import play

TOP, SHOWING = "diagnose.top", "diagnose.showing"


def start(scenario: str, timed: bool) -> None:
    playing.start(visitor(), scenario, timed=timed)
    st.query_params["scenario"] = scenario


def current(scenario: str) -> playing.View | None:
    try:
        return playing.resume(visitor(), scenario)
    except playing.Spent as spent:
        st.session_state["visit.notice"] = str(spent)
        return None


def card(name: str, begun: bool, first: bool, timed: bool) -> None:
    scenario = find_scenario(name)
    script, opening = scenario.script, scenario.opening(0)
    st.caption(f"{script.subject.capitalize()}, grades {script.grades}")
    st.markdown(f"**{safe(script.title)}**")
    with st.container(height="stretch", gap=None):
        st.caption(with_code(scenario.wording(opening)))
        st.markdown(f"“{with_code(scenario.answer(script.sound, opening).says)}”")
    go = partial(st.query_params.from_dict, {"scenario": name}) if begun else action(partial(start, name, timed))
    st.button(
        "Carry on" if begun else "Start",
        key=f"start-{name}",
        type="primary" if begun or first else "secondary",
        on_click=go,
    )


def filtered(names: list[str]) -> list[str]:
    scripts = {name: find_scenario(name).script for name in names}
    subjects = list(dict.fromkeys(each.subject.capitalize() for each in scripts.values()))
    subject = st.pills("Subject", subjects, key="subject", bind="query-params", wrap=True)
    grades = st.pills("Grades", ("3-5", "6-8", "9-12"), key="grades", bind="query-params")
    return [
        name
        for name, each in scripts.items()
        if subject in (None, each.subject.capitalize()) and grades in (None, each.grades)
    ]


def chooser(names: list[str]) -> None:
    st.session_state.pop(SHOWING, None)
    st.title("Diagnose", anchor=False)
    st.markdown(
        "A learner gives a right answer, and four different beliefs would all give it. Find out which one they hold."
    )
    notice()
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        names = filtered(names) if len(names) > 1 else names
        timed = not st.toggle("Untimed", is_touring(), help="A round normally lasts 90 seconds.")
    if not names:
        st.info("There is no scenario for that subject in those grades. Try other grades, or write your own.")
    begun = playing.under_way(visitor())
    grid = st.grid(4, min_column_width=220)
    for name in sorted(names, key=lambda each: each not in begun):
        with grid.container(border=True, height="stretch", gap="xsmall"):
            card(name, name in begun, name == names[0] and not begun, timed)
    st.page_link("pages/write_scenario.py", label="Write your own scenario", icon=":material/edit:")


linked = st.query_params.get("scenario")
if linked and (view := current(find_scenario(linked).script.id)):
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.title(safe(find_scenario(view.scenario, view.revision).script.title), anchor=False, width="stretch")
        again = partial(start, view.scenario, view.timed)
        if view.turns and not view.debrief:
            confirm("New round", "This round's questions and replies go, and it gets no score.", "Start again", again)
        else:
            st.button("New round", type="primary" if view.debrief else "secondary", on_click=action(again))
        st.button("All scenarios", on_click=st.query_params.clear)
    showing = view.round_id, bool(view.debrief)
    st.session_state[TOP], st.session_state[SHOWING] = st.session_state.get(SHOWING) != showing, showing
    once(TOP, "top.js")
    if view.debrief:
        from pages.parts.diagnose.debrief import show_debrief

        notice()
        show_debrief(view, view.debrief)
    else:
        play(view)
elif linked:
    chooser([linked])
else:
    shipped = sorted(
        scenarios(),
        key=lambda name: (
            name != "fraction-multiplication",
            scenarios()[name].script.subject,
            scenarios()[name].script.age,
        ),
    )
    chooser([*titles(visitor(), "scenario"), *shipped])
words = "A language model may word them." if model() else "No language model is used."
st.caption(
    "The learners are fictional, and the score is for practice only. Replies are computed from the belief's own "
    f"rule. {words}"
)
