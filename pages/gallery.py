import streamlit as st

from core.classroom.plans.plan import plans_about
from core.create.gallery import Card, cards, search
from core.create.publishing.links import gallery_inspection, page_at
from pages.parts.common.next_steps import lesson_button
from pages.parts.common.sharing import link_and_qr
from pages.parts.common.text import code_block, image, safe
from pages.parts.create.gates import handing_out, how_it_was_checked, try_out, what_students_get


def facts(card: Card) -> str:
    return f"{card.misconception.subject.capitalize()}, grades {card.misconception.grades}, {card.item.standard}"


def one(card: Card) -> None:
    item, inspection = card.item, gallery_inspection(card.item.id)
    st.page_link("pages/gallery.py", label="Gallery", icon=":material/arrow_back:")
    st.title(safe(item.title), anchor=False)
    st.markdown(f"“{safe(item.sentence)}”")
    st.caption(facts(card))
    student, report = st.columns(2, gap="medium")
    with student:
        try_out(page_at(item.id))
    with report:
        what_students_get(item)
        handing_out(item.id)
        for plan in plans_about(item.misconception)[:1]:
            lesson_button(plan, item.id)
        how_it_was_checked(inspection.gates, inspection)
    with st.expander("Its code"):
        code_block(item.source)


def everything() -> None:
    st.title("Gallery", anchor=False)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        words = st.text_input(
            "Search",
            key="search",
            bind="query-params",
            max_chars=200,
            placeholder="A topic, a misconception or a standard",
        )
        subject = st.segmented_control(
            "Subject", ["mathematics", "physics"], format_func=str.capitalize, key="subject", bind="query-params"
        )
        grades = st.segmented_control(
            "Grades",
            sorted({card.misconception.grades for card in cards().values()}),
            key="grades",
            bind="query-params",
        )
    found = search(words or "", subject, grades)
    st.caption(f"{len(found)} of {len(cards())} manipulatives." + " Try fewer words, or clear a filter." * (not found))
    grid = st.grid(3, min_column_width=260)
    for card in found:
        with grid.container(border=True, height="stretch", gap="xsmall"):
            image(card.picture, card.item.picture, "cp-card")
            st.page_link("pages/gallery.py", label=f"**{safe(card.item.title)}**", query_params={"item": card.item.id})
            st.markdown(f"“{safe(card.item.sentence)}”  \n:small[{facts(card)}]")
            for plan in plans_about(card.item.misconception)[:1]:
                lesson_button(plan, card.item.id)


if link := st.query_params.get("project"):
    page_at(link)
    st.title("Scan this to start", anchor=False, text_alignment="center")
    link_and_qr(f"/m/{link}", projected=True)
elif st.query_params.get("item") in cards():
    one(cards()[st.query_params["item"]])
else:
    everything()
