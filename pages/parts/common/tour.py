"""The tour: the real pages, in order, with one line saying what to click. One misconception, then the Python story."""

import streamlit as st

AT = "tour.at"
STOPS: tuple[tuple[str, dict[str, str], str], ...] = (
    (
        "mark",
        {"what": "Maths"},
        "**Find the wrong idea.** Click **See it on a sample class**. Several add the tops and add the bottoms.",
    ),
    (
        "diagnose",
        {"scenario": "fraction-addition"},
        "**Hear it.** Start the round, click both questions, and choose the belief that would give those replies.",
    ),
    ("create", {}, "**Break it.** Click the example with 1/2 + 1/3. Then move the pieces."),
    (
        "lessons",
        {"lesson": "demo"},
        "**Teach it.** A simulated class has had that lesson. See who moved from which belief to which.",
    ),
    ("classes", {"class": "demo"}, "**See who still needs you.** The dashboard says what to reteach, and to whom."),
    (
        "verify",
        {"record": "simulated"},
        "**Prove that it has gone.** A simulated student passed a new check with no help, and got this signed record. "
        "Alter it, and watch it fail.",
    ),
    (
        "transfer",
        {"concept": "demo"},
        "**The same in Python.** Click the demo learner's button at each step, from a mistake to a signed record.",
    ),
    ("verify", {"record": "demo"}, "**Check that proof.** Its code is run again."),
)
FIRST_STORY = 6


def stop(position: int) -> tuple[str, dict[str, str]]:
    name, parameters, _ = STOPS[position]
    return f"pages/{name}.py", {**parameters, "tour": str(position + 1)}


def is_touring() -> bool:
    return AT in st.session_state


def _link(position: int, label: str) -> None:
    page, parameters = stop(position)
    st.page_link(page, label=label, query_params=parameters, icon=":material/arrow_forward:", icon_position="right")


def banner(page: str) -> None:
    """It stays while the visitor is on that stop's page, whatever the page does to the address."""
    # The container is always there, so that the page below keeps its place when the tour ends.
    space, number = st.container(), st.query_params.get("tour", "")
    position = int(number) if number in [str(i + 1) for i in range(len(STOPS))] else st.session_state.get(AT)
    if not position or STOPS[position - 1][0] != page:
        st.session_state.pop(AT, None)
        return
    st.session_state[AT] = position
    count = f"Tour, {position} of {FIRST_STORY}." if position <= FIRST_STORY else "The Python story."
    with space.container(border=True, horizontal=True, vertical_alignment="center"):
        st.markdown(f"{count} {STOPS[position - 1][2]}", width="stretch")
        if position in (FIRST_STORY, len(STOPS)):
            st.page_link("pages/home.py", label="**Finish the tour**")
        if position < len(STOPS):
            _link(position, "Or see it in Python" if position == FIRST_STORY else "**Next stop**")
