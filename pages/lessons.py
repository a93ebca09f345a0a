import streamlit as st

from core.classroom.cohort.simulation import demo_class
from core.classroom.lessons import runs
from core.classroom.people.joining import membership
from core.classroom.people.teaching import classes_of
from core.classroom.plans.plan import Plan, plan, plans
from core.create.gallery import search
from core.store.authored import titles
from core.values import Refused
from pages.parts.classes.entrance import create_form, new_keys
from pages.parts.common.text import image, local_time, safe
from pages.parts.common.visit import notice, refusal, visitor
from pages.parts.lessons.contents import contents, on_paper
from pages.parts.lessons.projector import projector
from pages.parts.lessons.running import running, start

LATEST = 3
own = classes_of(visitor())


def before_starting(chosen: Plan) -> None:
    st.page_link("pages/lessons.py", label="All lessons", icon=":material/arrow_back:")
    st.title(safe(chosen.title), anchor=False)
    notice()
    new_keys(own.values())
    with st.container(horizontal=True, vertical_alignment="bottom"):
        due = st.date_input("For homework, a due date", None, min_value="today", width=220) if own else None
        for group in own.values():
            label = f"{'Set' if due else 'Start'} for {safe(group.name)}"
            st.button(label, key=f"start-{group.id}", type="primary", on_click=start, args=(group.id, chosen.id, due))
        st.page_link(
            "pages/write_lesson.py", label="Adapt it", query_params={"from": chosen.id}, icon=":material/edit:"
        )
    if not own:
        create_form()
    contents(chosen, 0, key=not st.toggle("Show what students see"))
    if not own:
        on_paper(chosen, 0)
    else:
        st.caption("For a room without devices, start the lesson and choose **On paper**.")


def latest_runs() -> None:
    given = [each for class_id in own for each in runs.lessons_of(visitor(), class_id)]
    for each in sorted(given, key=lambda each: -each.created)[:LATEST]:
        st.page_link(
            "pages/lessons.py",
            label=f"{safe(own[each.class_id].name)}: **{safe(each.plan.title)}**, {local_time(each.created)}",
            query_params={"lesson": each.id},
            icon=":material/co_present:",
        )


def everything(problem: str = "") -> None:
    st.title("Lessons", anchor=False)
    if problem:
        refusal(problem)
    st.markdown(
        "Find out who holds a wrong idea, let them handle something that breaks it, and check that it has gone."
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        st.page_link("pages/write_lesson.py", label="**Build your own**", icon=":material/edit:")
        st.page_link(
            "pages/lessons.py", label="See a finished one", query_params={"lesson": "demo"}, icon=":material/science:"
        )
    latest_runs()
    for name, title in titles(visitor(), "lesson").items():
        st.page_link("pages/lessons.py", label=f"Yours: **{safe(title)}**", query_params={"plan": name})
    with st.container(horizontal=True, vertical_alignment="bottom"):
        words = st.text_input("Search", key="search", bind="query-params", placeholder="A topic, a grade or a standard")
        subject = st.segmented_control(
            "Subject", ["mathematics", "physics"], format_func=str.capitalize, key="subject", bind="query-params"
        )
    by_item = {each.manipulative: each for each in reversed(plans().values())}
    found = [(card, by_item[card.item.id]) for card in search((words or "")[:200], subject) if card.item.id in by_item]
    st.caption(f"{len(found)} of {len(by_item)} lessons. Mark makes one for any other wrong answer in mathematics.")
    grid = st.grid(3, min_column_width=260)
    for card, each in found:
        with grid.container(border=True, height="stretch", gap="xsmall"):
            image(card.picture, card.item.picture, "cp-card")
            st.page_link("pages/lessons.py", label=f"**{safe(each.title)}**", query_params={"plan": each.id})
            known = card.misconception
            st.markdown(
                f"“{safe(known.says or known.title)}”  \n:small[{known.subject.capitalize()}, grades {known.grades}]"
            )


def one_run(name: str) -> None:
    try:
        lesson = (
            runs.lessons_of(visitor(), demo_class())[0] if name == "demo" else runs.lesson_for_staff(visitor(), name)
        )
    except Refused as refused:
        everything(str(refused))
        return
    if (group := own.get(lesson.class_id)) and st.query_params.get("project"):
        projector(lesson, group)
    else:
        running(lesson, group)


def one_plan(name: str) -> None:
    try:
        chosen = plan(name)
    except Refused as refused:
        everything(str(refused))
    else:
        before_starting(chosen)


if not own and (member := membership(visitor())):
    st.title("Lessons", anchor=False)
    st.markdown(f"This page is for teachers. Your lessons are on [the page for {safe(member.class_name)}](class).")
elif wanted := st.query_params.get("lesson"):
    one_run(wanted)
elif wanted := st.query_params.get("plan"):
    one_plan(wanted)
else:
    everything()
