import streamlit as st

from core.catalog.misconceptions import MATHS
from core.classroom.people.joining import Membership, NeedsSlip, has_outside_work, join, membership
from core.classroom.people.private_codes import mark_saved
from core.store.authored import PREFIX, titles
from core.transfer.authoring import find_concept
from core.transfer.problems.concepts import DEMO, concepts
from core.transfer.progress.learning import outcomes
from pages.parts.common.signing_out import sign_out_button
from pages.parts.common.text import safe, secret
from pages.parts.common.visit import action, notice, visitor

BADGES = {
    "practising": ":blue-badge[Practising]",
    "ready": ":violet-badge[Practice passed]",
    "in progress": ":violet-badge[Unseen problem open]",
    "fragile": ":orange-badge[Fragile]",
    "mastered": ":green-badge[Mastered]",
}


NO_SLIP = "transfer.needs slip"


@action
def join_class() -> None:
    try:
        join(
            visitor(),
            st.session_state["transfer.code"],
            st.session_state["transfer.nickname"],
            bring_work=st.session_state.get("transfer.mine", False),
            without_slip=st.session_state.get("transfer.guest", False),
        )
    except NeedsSlip:
        st.session_state[NO_SLIP] = True
        raise
    st.session_state.update({NO_SLIP: False, "transfer.code": "", "transfer.nickname": ""})


def class_panel(member: Membership | None) -> None:
    if member and member.personal_code:
        st.success("You have joined. Write down your personal code: it signs you in on another device.")
        secret(member.personal_code)
        st.button("I have written it down", on_click=action(mark_saved), args=(visitor(), [member.personal_code]))
    if member:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(f"You are **{safe(member.name)}** in **{safe(member.class_name)}**.", width="content")
            st.markdown("[Your class's page](class)", width="content")
            sign_out_button(as_learner=True)
    if outside_work := has_outside_work(visitor()):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(
                "Your work is kept for this browser only. Signing out deletes it, unless you join a class first.",
                width="stretch",
            )
            sign_out_button()
    with (
        st.expander("Join another class" if member else "Join a class"),
        st.form("join", border=False),
    ):
        st.text_input("Join code, or your personal code", key="transfer.code", max_chars=40, autocomplete="off")
        st.text_input(
            "Nickname (not needed with a personal code)", key="transfer.nickname", max_chars=80, autocomplete="off"
        )
        if st.session_state.get(NO_SLIP):
            st.checkbox("I have no slip. Let me start, and ask my teacher for my place", key="transfer.guest")
        if outside_work:
            st.checkbox("The work already in this browser is mine", value=True, key="transfer.mine")
        st.form_submit_button("Join", on_click=join_class)
    notice()


def concept_map() -> None:
    st.title("Transfer", anchor=False)
    st.markdown(
        "Practise with hints that never give the answer. A concept is mastered only when you solve an unseen "
        "problem unaided."
    )
    member, progress = membership(visitor()), outcomes(visitor())
    due = {each.topic: each.due for each in member.assignments} if member else {}
    maths = [name for name in due if name.startswith(MATHS)]
    due = {name: day for name, day in due.items() if name not in maths}
    names = list(
        dict.fromkeys(
            [*due, *concepts(), *titles(visitor(), "concept"), *(each for each in progress if each.startswith(PREFIX))]
        )
    )
    todo = [
        name
        for name in names
        if progress.get(name, ("", False))[0] != ("mastered" if find_concept(name).transfer else "ready")
    ]
    with st.container(horizontal=True, vertical_alignment="center"):
        following = min(todo, key=lambda name: (name not in due, name not in progress), default=None)
        if following and st.button(f"Next: {safe(find_concept(following).title)}", type="primary"):
            st.switch_page("pages/transfer.py", query_params={"concept": following})
        st.link_button("Mathematics" + f" ({len(maths)} assigned)" * bool(maths), "maths", icon=":material/calculate:")
        st.page_link(
            "pages/transfer.py",
            label="In a hurry? Watch the demo learner",
            query_params={"concept": DEMO},
            icon=":material/smart_toy:",
        )
    class_panel(member)
    provable = [name for name in names if find_concept(name).transfer]
    mastered = len(set(provable) - set(todo))
    st.progress(mastered / len(provable), f"{mastered} of {len(provable)} mastered")
    grid = st.grid(4, min_column_width=230)
    for name in names:
        outcome, stumbled = progress.get(name, ("", False))
        marks = [
            BADGES.get(outcome, ":gray-badge[Not started]"),
            *[":small[after a failed transfer]"] * (stumbled and outcome == "mastered"),
        ]
        marks += [f":small[Due {due[name]:%d %B}]" if due[name] else ":small[Assigned]"] if name in due else []
        with grid.container(border=True, height="stretch", gap=None):
            st.page_link(
                "pages/transfer.py", label=f"**{safe(find_concept(name).title)}**", query_params={"concept": name}
            )
            st.markdown(" ".join(marks))


if chosen := st.query_params.get("concept"):
    from pages.parts.transfer.workspace import workspace

    st.page_link("pages/transfer.py", label="All concepts", icon=":material/arrow_back:")
    st.title(safe(find_concept(chosen).title), anchor=False)
    workspace(find_concept(chosen))
    if member := membership(visitor()):
        st.caption(f"You are working as {safe(member.name)} in {safe(member.class_name)}.")
else:
    concept_map()
