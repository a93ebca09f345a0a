"""The debrief of a Diagnose round."""

import streamlit as st

from core.catalog.misconceptions import misconceptions
from core.diagnose.authoring import find_scenario
from core.diagnose.round.charts import quality_over_rounds
from core.diagnose.round.debrief import Debrief, Review
from core.diagnose.round.playing import View, quality_history
from core.diagnose.scenario import Scenario
from pages.parts.common.chart import show
from pages.parts.common.next_steps import things_to_do
from pages.parts.common.text import safe, table, with_code
from pages.parts.common.visit import visitor


def _finding(belief: str, review: Review, truth: str) -> str:
    notes = {
        "Your learner.": belief == truth,
        "Ruled out.": belief in review.ruled_out,
        "You struck it.": belief in review.struck_with_evidence,
        "You struck it without evidence.": belief in review.struck_without_evidence,
    }
    return " ".join(note for note, applies in notes.items() if applies)


def _review(number: int, review: Review, scenario: Scenario, truth: str) -> None:
    with st.container(border=True):
        st.markdown(f"**{number}. {safe(review.question)}**" + " &nbsp; :orange-badge[Leading]" * review.leading)
        worth = (
            f"It gave {review.bits:.2g} bits of information; the best question then would have given "
            f"{review.best_bits:.2g}."
        )
        st.caption(worth if review.best_bits else "Your earlier questions had already settled it.")
        if review.leading:
            st.caption(
                "This reads a candidate aloud. Real learners tend to agree with what a teacher suggests, so give "
                "them a task instead."
            )
        table(
            ("A learner who believes", "would have said", "So"),
            [
                (scenario.label(belief), said, _finding(belief, review, truth))
                for belief, said in review.replies.items()
            ],
        )


def _next_steps(result: Debrief, scenario: Scenario) -> None:
    st.subheader("A stronger hinge question" if result.hinge_is_stronger else "Another hinge question", anchor=False)
    st.markdown(with_code(result.hinge))
    table(
        ("A learner who believes", "answers"),
        [(scenario.label(belief), claim) for belief, claim in result.hinge_replies.items()],
    )
    if scenario.script.transfer:
        st.subheader("To check that it transfers", anchor=False)
        st.markdown(with_code(scenario.script.transfer))
    things_to_do(scenario.script.misconception, result.truth, key="debrief")


def show_debrief(view: View, result: Debrief) -> None:
    scenario = find_scenario(view.scenario, view.revision)
    st.header(result.headline, anchor=False)
    sound = " That is the sound idea." * (result.truth == scenario.script.sound)
    st.markdown(f"The learner believed: **{safe(scenario.label(result.truth))}.**{sound}")
    if result.diagnosis != result.truth:
        st.markdown(f"You diagnosed: {safe(scenario.label(result.diagnosis))}.")
    if known := misconceptions().get(result.truth):
        st.markdown(f"{with_code(known.sound)} To reteach it: {with_code(known.reteach)}")
    numbers, sums = st.columns([2, 3], gap="medium")
    with numbers, st.container(horizontal=True):
        st.metric("Score" if view.timed else "Score (untimed)", f"{result.score} / 100")
        st.metric(
            "Question quality",
            f"{result.grade}, {result.quality:.0%}",
            help="Information gained, against the best questions available.",
        )
    with sums:
        table(("How the score adds up", "Points"), result.points.items())
    st.subheader("Your questions", anchor=False)
    for number, review in enumerate(result.reviews, 1):
        _review(number, review, scenario, result.truth)
    _next_steps(result, scenario)
    st.subheader("Your question quality", anchor=False)
    if len(history := quality_history(visitor())) > 1:
        show(
            quality_over_rounds(history),
            f"Question quality in your last {len(history)} rounds, ending at {result.quality:.0%}",
            "quality",
        )
    else:
        st.caption("Play another round to see this as a chart.")
