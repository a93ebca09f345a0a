import streamlit as st

from core.classroom import homework
from core.classroom.people.teaching import classes_of
from core.store.visitors import MARKED_DAYS
from pages.parts.common.text import local_time, safe
from pages.parts.common.visit import notice, visitor
from pages.parts.mark import answers, one_answer, python, ticket
from pages.parts.mark.result import show_result

if marking := st.query_params.get("marking"):
    show_result(marking)
else:
    st.title("Mark", anchor=False)
    st.markdown("Drop in your class's work, and see who holds which wrong idea.")
    ways = {
        "Python": python.form,
        "Maths": answers.form,
        "One answer": one_answer.form,
        "Exit ticket": ticket.form,
    }
    # A bound widget does not follow a link to its own page.
    way = st.session_state["mark.what"] = asked if (asked := st.query_params.get("what", "")) in ways else "Python"
    st.segmented_control(
        "What",
        list(ways),
        required=True,
        label_visibility="collapsed",
        key="mark.what",
        wrap=True,
        on_change=lambda: st.query_params.from_dict({"what": st.session_state["mark.what"]}),
    )
    ways[way]()
    notice()
    st.caption(
        f"Work marked for a class is kept until you delete it or the class. Otherwise it is kept for {MARKED_DAYS} "
        "days, for this browser only."
    )
    if earlier := homework.markings_of(visitor()):
        st.subheader("Marked before", anchor=False)
        own = classes_of(visitor())
        for each in earlier:
            where = f", {safe(own[each.class_id].name)}" if each.class_id else ""
            label = f"**{safe(each.title)}**{where}, {local_time(each.created)}"
            st.page_link("pages/mark.py", label=label, query_params={"marking": each.id})
