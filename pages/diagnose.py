import streamlit as st

from core.diagnose.authoring import find_scenario
from core.diagnose.round import playing
from core.diagnose.scenario import scenarios
from core.store.authored import titles
from pages.parts.common.text import safe
from pages.parts.common.visit import action, model, notice, visitor
from pages.parts.diagnose.round import TOKEN, keep, play


@action
def start(scenario: str, timed: bool) -> None:
    keep(playing.start(visitor(), scenario, timed=timed))
    st.query_params.pop("scenario", None)


@action
def leave() -> None:
    playing.leave(visitor())
    st.session_state.pop(TOKEN, None)


def current() -> playing.View | None:
    """This tab's round; or, after a refresh or a move in another tab, the visitor's latest."""
    try:
        if TOKEN in st.session_state:
            return playing.look(visitor(), st.session_state[TOKEN])
        if resumed := playing.resume(visitor()):
            keep(resumed)
        return resumed
    except playing.Spent as spent:
        st.session_state["visit.notice"] = str(spent)
        if st.session_state.pop(TOKEN, None):
            return current()
        playing.leave(visitor())
        return None


def chooser(names: list[str]) -> None:
    st.title("Diagnose", anchor=False)
    st.markdown(
        "A learner gives a right answer, and four different beliefs would all give it. Find out which one they hold."
    )
    notice()
    timed = not st.toggle("Untimed", help="A round normally lasts 90 seconds.")
    grid = st.grid(4, min_column_width=220)
    for name in names:
        script = find_scenario(name).script
        with grid.container(border=True, height="stretch", gap="xsmall"):
            st.caption(f"{script.subject.capitalize()}, age {script.age}")
            st.container(height="stretch").markdown(f"**{safe(script.title)}**")
            st.button(
                "Start",
                key=f"start-{name}",
                type="primary" if name == names[0] else "secondary",
                on_click=start,
                args=(name, timed),
            )
    st.page_link("pages/write_scenario.py", label="Write your own scenario", icon=":material/edit:")


if linked := st.query_params.get("scenario"):
    chooser([linked])
elif view := current():
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.title(safe(find_scenario(view.scenario).script.title), anchor=False, width="stretch")
        st.button(
            "New round",
            type="primary" if view.debrief else "secondary",
            on_click=start,
            args=(view.scenario, view.timed),
        )
        st.button("All scenarios", on_click=leave)
    if view.debrief:
        from pages.parts.diagnose.debrief import show_debrief

        notice()
        show_debrief(view, view.debrief)
    else:
        play(view)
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
