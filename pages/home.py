import streamlit as st

from core.catalog.misconceptions import misconceptions
from core.create.publishing.links import link_for, page_at
from core.create.publishing.making import admit_run
from core.create.publishing.showing import page_for
from core.maths.explaining import Explanation, explain
from pages.parts.common.text import safe
from pages.parts.common.tour import stop
from pages.parts.common.visit import refusals, visitor

PROBLEM, ANSWER = "1/2 + 1/3", "2/5"
WAYS: tuple[tuple[str, str, tuple[tuple[str, str, dict[str, str]], ...]], ...] = (
    (
        "I teach mathematics or science",
        "Paste a class's answers, and see who holds which wrong idea. Then teach the lesson that breaks it.",
        (
            ("Mark a class", "mark", {"what": "Maths"}),
            ("Find a lesson", "lessons", {}),
            ("Question a learner", "diagnose", {}),
        ),
    ),
    (
        "I teach programming",
        "Drop in your own tests and your class's Python. Get points, and the belief behind each failure.",
        (("Mark Python", "mark", {}), ("See a class's dashboard", "classes", {"class": "demo-python"})),
    ),
    (
        "I am learning",
        "Practise with hints that never give the answer. Then prove it on a problem that you have not seen.",
        (("Practise mathematics or Python", "transfer", {}),),
    ),
)


def verdict(found: Explanation) -> None:
    if found.beliefs:
        known = misconceptions()[found.beliefs[0]]
        st.markdown(f"#### They may be thinking\n“{safe(known.says)}”")
        st.markdown(f"The right answer is **{safe(found.right or '')}**. {safe(known.sound)}")
    elif found.status == "unread":
        st.info(safe(found.message))
    elif found.status == "unexplained":
        st.markdown(
            f"The right answer is **{safe(found.right or '')}**. No known idea gives theirs, so it may be a slip."
        )
    else:
        st.markdown("That is right. Try a wrong answer that you have seen in class.")


def picture(found: Explanation) -> None:
    if (found.problem, found.answer) != (PROBLEM, ANSWER):
        admit_run(visitor())
    page = page_for(found.problem, found.answer) if found.status in ("explained", "unexplained") else None
    link = None if page or not found.beliefs else link_for(found.beliefs[0])
    if page := page or (page_at(link) if link else None):
        st.caption("Students handle this, and see why." + " It uses other numbers." * bool(link))
        with st.container(border=True, key="preview"):
            st.iframe(page.to_drive(tested=True), height=500, alt="The manipulative that breaks that idea")


st.title("A right answer can hide a wrong idea", anchor=False)
idea, thing = st.columns(2, gap="large")
with idea:
    st.markdown("Chalkproof finds the idea behind an answer, breaks it, and proves that it has gone. Change this one.")
    with st.container(horizontal=True):
        problem = st.text_input("The problem", PROBLEM, 120, key="problem", bind="query-params", autocomplete="off")
        answer = st.text_input("A student's answer", ANSWER, 80, key="answer", bind="query-params", autocomplete="off")
    verdict(found := explain(problem, answer))
    with st.container(horizontal=True, vertical_alignment="center"):
        if st.button("Take the three-minute tour", type="primary"):
            page, parameters = stop(0)
            st.switch_page(page, query_params=parameters)
        st.caption("No account, no API key and no typing.", width="content")
grid = st.grid(3, min_column_width=240)
for who, summary, links in WAYS:
    with grid.container(border=True, height="stretch", gap="xsmall"):
        st.subheader(who, anchor=False)
        st.markdown(summary)
        for label, name, parameters in links:
            st.page_link(f"pages/{name}.py", label=label, query_params=parameters, icon=":material/arrow_forward:")
with thing, refusals():
    picture(found)
