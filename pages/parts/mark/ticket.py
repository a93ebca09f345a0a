"""A short exit ticket that tells a topic's beliefs apart: to print, or to assign."""

from dataclasses import dataclass
from functools import partial

import streamlit as st

from core.catalog.misconceptions import misconceptions
from core.classroom.people.teaching import assign
from core.maths.topics import Posed, Topic, exit_ticket, topics
from core.web.documents import document
from pages.parts.common.drafts import replace
from pages.parts.common.text import table
from pages.parts.common.visit import action, refusals, visitor
from pages.parts.mark.answers import DRAFT
from pages.parts.mark.filing import which_class


@dataclass(frozen=True)
class Keyed:
    say: str
    right: str
    wrong: list[tuple[str, str]]
    """Each answer that one of the topic's beliefs gives, with the titles of those that give it."""


def _keyed(problem: Posed, topic: Topic) -> Keyed:
    titles: dict[str, list[str]] = {}
    for belief, own in problem.known.failing.items():
        if belief in topic.beliefs:
            titles.setdefault(str(own[0].answer), []).append(misconceptions()[belief].title)
    wrong = [(answer, ", or: ".join(own)) for answer, own in titles.items()]
    return Keyed(problem.say, str(problem.known.sound.answer), wrong)


def _assigning(topic: Topic) -> None:
    st.subheader("Or on their own devices", anchor=False)
    st.markdown(
        "Students get this ticket in different numbers, then hints and practice, then an unaided check. "
        f"[Try it as a student](maths?topic={topic.id})."
    )
    if not (class_id := which_class()):
        st.page_link("pages/classes.py", label="To assign it, choose or make a class", icon=":material/groups:")
        return
    with st.container(horizontal=True, vertical_alignment="bottom"):
        due = st.date_input("Due", None, width=200)
        assigning = st.button("Assign it")
    if assigning:
        with refusals():
            assign(visitor(), class_id, topic.assigned_as, due)
            st.success("Assigned. It is on their class page.")


def form() -> None:
    names, asked = list(topics()), st.query_params.get("topic")
    index = names.index(asked) if asked in names else 0
    name = st.selectbox("Topic", names, index, lambda each: f"{topics()[each].title} (grades {topics()[each].grades})")
    st.query_params["topic"], topic = name, topics()[name]
    version = st.query_params.get("version", "")[:6]
    problems = exit_ticket(topic, seed := int(version) if version.isdecimal() else 0)
    keyed = [_keyed(each, topic) for each in problems]
    with st.container(horizontal=True):
        page = partial(document, "ticket", topic=topic, problems=keyed)
        st.download_button("Download to print", page, f"{name}.html", "text/html", on_click="ignore", type="primary")
        st.button("Other numbers", on_click=st.query_params.update, kwargs={"version": seed + 1})
        if st.button("Type in their answers"):
            action(replace)(DRAFT, {"problems": "\n".join(each.problem for each in problems)})
            st.switch_page("pages/mark.py", query_params={"what": "Maths", "by": "Type them in"})
    rows = [(each.say, each.right, "; ".join(f"{answer} ({title})" for answer, title in each.wrong)) for each in keyed]
    table(("Problem", "Right", "What a wrong answer shows"), rows)
    _assigning(topic)
