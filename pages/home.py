import streamlit as st

from core.diagnose.probe import Probe
from core.diagnose.scenario import scenarios
from pages.parts.common.text import table
from pages.parts.common.tour import stop

st.title("A right answer can hide a wrong idea", anchor=False)
st.markdown("#### Chalkproof helps a teacher find that idea, break it, and prove that it is gone.")
with st.container(horizontal=True, vertical_alignment="center"):
    if st.button("Take the three-minute tour", type="primary"):
        page, parameters = stop(0)
        st.switch_page(page, query_params=parameters)
    st.caption("No account, no API key and no typing.", width="content")

TOOLS: tuple[tuple[str, str, str, str, str, dict[str, str]], ...] = (
    (
        "For teachers",
        "Diagnose",
        "Ask a fictional learner three questions, and find the belief behind a right answer.",
        "Question a learner",
        "diagnose",
        {},
    ),
    (
        "For teachers",
        "Create",
        "Type a misconception. Get a verified manipulative that students drag on their phones.",
        "Make a manipulative",
        "create",
        {},
    ),
    (
        "For learners",
        "Transfer",
        "Practise maths or Python with hints that never give the answer, then solve an unseen problem unaided.",
        "Practise",
        "transfer",
        {},
    ),
    (
        "For instructors",
        "Classes",
        "See who passed practice and then failed transfer, and what to reteach tomorrow.",
        "See the demo class",
        "classes",
        {"class": "demo"},
    ),
)
grid = st.grid(4, min_column_width=210)
for audience, tool, summary, label, page, parameters in TOOLS:
    with grid.container(border=True, height="stretch", gap="xsmall"):
        st.caption(audience)
        st.subheader(tool, anchor=False)
        st.container(height="stretch").markdown(summary)
        st.page_link(
            f"pages/{page}.py",
            label=f"**{label}**",
            query_params=parameters,
            icon=":material/arrow_forward:",
            icon_position="right",
        )

st.header("One right answer, four learners", anchor=False)
scenario = scenarios()["fraction-multiplication"]
probes = [scenario.opening(0), *(Probe(kind="work", slots=(("problem", term),)) for term in ("8 × 1/2", "6 × 3/2"))]
table(
    ["A learner who believes", *(probe.values["problem"] for probe in probes)],
    [
        [scenario.label(belief), *(scenario.answer(belief, probe).claim for probe in probes)]
        for belief in scenario.beliefs
    ],
)
st.caption(
    "Each belief is a rule that really computes its answers. Here a model may propose, but only execution decides."
)
