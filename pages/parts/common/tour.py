"""The tour: the real pages, in order, with one line saying what to click."""

import streamlit as st

STOPS: tuple[tuple[str, dict[str, str], str], ...] = (
    (
        "diagnose",
        {"scenario": "fraction-multiplication"},
        (
            "**Find the wrong idea.** Start the round, click an example question, and choose the belief that fits "
            "the reply."
        ),
    ),
    (
        "create",
        {},
        "**Break it.** Click the first example. The manipulative goes through four gates; then predict, and drag it.",
    ),
    (
        "lessons",
        {"lesson": "demo"},
        "**Teach it.** A simulated class has had that lesson. See who moved from which belief to which.",
    ),
    (
        "classes",
        {"class": "demo"},
        "**See who is still fragile.** The dashboard says what to reteach tomorrow, and to whom.",
    ),
    (
        "transfer",
        {"concept": "demo"},
        (
            "**Prove that it is gone.** [Take the fractions journey yourself](maths?topic=multiplying_fractions). Or "
            "click the demo learner's button at each step, from a Python mistake to a signed record."
        ),
    ),
    ("verify", {"record": "demo"}, "**Check the proof.** Alter the record, and watch it fail."),
)


def stop(position: int) -> tuple[str, dict[str, str]]:
    name, parameters, _ = STOPS[position]
    return f"pages/{name}.py", {**parameters, "tour": str(position + 1)}


def banner() -> None:
    # The container is always there, so that the page below keeps its place when the tour ends.
    space = st.container()
    number = st.query_params.get("tour", "")
    if number not in [str(i + 1) for i in range(len(STOPS))]:
        return
    position = int(number)
    with space.container(border=True, horizontal=True, vertical_alignment="center"):
        st.markdown(f"Tour, {position} of {len(STOPS)}. {STOPS[position - 1][2]}", width="stretch")
        if position < len(STOPS):
            page, parameters = stop(position)
            st.page_link(
                page,
                label="**Next stop**",
                query_params=parameters,
                icon=":material/arrow_forward:",
                icon_position="right",
            )
        else:
            st.page_link("pages/home.py", label="**Finish the tour**")
