from functools import partial

import streamlit as st

from core.diagnose.authoring import find_scenario
from core.diagnose.round import playing
from core.diagnose.scenario import scenarios
from core.store.authored import titles
from pages.parts.common.confirming import confirm
from pages.parts.common.text import safe
from pages.parts.common.visit import action, model, notice, visitor
from pages.parts.diagnose.round import play


def start(scenario: str, timed: bool) -> None:
    playing.start(visitor(), scenario, timed=timed)
    st.query_params["scenario"] = scenario


def current(scenario: str) -> playing.View | None:
    try:
        return playing.resume(visitor(), scenario)
    except playing.Spent as spent:
        st.session_state["visit.notice"] = str(spent)
        return None


def chooser(names: list[str]) -> None:
    st.title("Diagnose", anchor=False)
    st.markdown(
        "A learner gives a right answer, and four different beliefs would all give it. Find out which one they hold."
    )
    notice()
    timed = not st.toggle("Untimed", help="A round normally lasts 90 seconds.")
    begun = playing.under_way(visitor())
    grid = st.grid(4, min_column_width=220)
    for name in names:
        script = find_scenario(name).script
        with grid.container(border=True, height="stretch", gap="xsmall"):
            st.caption(f"{script.subject.capitalize()}, age {script.age}")
            st.container(height="stretch").markdown(f"**{safe(script.title)}**")
            if name in begun:
                st.button(
                    "Carry on",
                    key=f"start-{name}",
                    type="primary",
                    on_click=st.query_params.from_dict,
                    args=({"scenario": name},),
                )
            else:
                first = name == names[0] and not begun
                st.button(
                    "Start",
                    key=f"start-{name}",
                    type="primary" if first else "secondary",
                    on_click=action(start),
                    args=(name, timed),
                )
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
        scenarios(), key=lambda name: (name != "fraction-multiplication", scenarios()[name].script.subject)
    )
    chooser([*shipped, *titles(visitor(), "scenario")])
words = "A language model may word them." if model() else "No language model is used."
st.caption(
    "The learners are fictional, and the score is for practice only. Replies are computed from the belief's own "
    f"rule. {words}"
)
