import streamlit as st

from core.classroom.cohort.overview import names_in
from core.classroom.cohort.simulation import DEMO_NAMES, Subject, demo_class
from core.classroom.lessons.runs import lessons_of
from core.classroom.people.places import guests
from core.classroom.people.teaching import classes_of
from core.values import counted
from pages.parts.classes import dashboard
from pages.parts.classes.entrance import SIMULATED, create_form, hide_names, join_panel, new_keys, open_form
from pages.parts.classes.managing import exports, manage
from pages.parts.common.next_steps import CURRENT_CLASS
from pages.parts.common.signing_out import sign_out_button
from pages.parts.common.text import local_time, safe
from pages.parts.common.visit import fragment, notice, visitor

VIEWS = {"Reteach": dashboard.reteach, "Learners": dashboard.learners, "Trends": dashboard.trends}
DEMOS: dict[str, Subject] = {"demo": "mathematics", "demo-python": "python"}
own = classes_of(visitor())


def chooser() -> None:
    st.title("Classes", anchor=False)
    st.markdown("See who got the practice right and then failed a new problem on their own, and what to reteach.")
    notice()
    new_keys(own.values())
    for group in own.values():
        st.page_link(
            "pages/classes.py",
            label=f"**{safe(group.name)}**",
            query_params={"class": group.id},
            icon=":material/groups:",
        )
    for name, subject in DEMOS.items():
        label = f"{DEMO_NAMES[subject]} (simulated)"
        st.page_link("pages/classes.py", label=label, query_params={"class": name}, icon=":material/science:")
    left, right = st.columns(2, gap="medium")
    with left:
        create_form()
    with right:
        open_form()
    st.markdown(":material/login: [Are you a learner? Join your class](class)")
    if own:
        sign_out_button()


def lesson_list(class_id: str) -> None:
    for lesson in lessons_of(visitor(), class_id):
        st.page_link(
            "pages/lessons.py",
            label=f"{safe(lesson.plan.title)}, {local_time(lesson.created)}",
            query_params={"lesson": lesson.id},
            icon=":material/co_present:",
        )
    st.page_link("pages/lessons.py", label="Start a new lesson", icon=":material/add:")


def one_class(class_id: str, demo: str = "") -> None:
    group = own.get(class_id)
    st.session_state[CURRENT_CLASS] = class_id if group else st.session_state.get(CURRENT_CLASS)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.title(safe(group.name) if group else demo, anchor=False, width="stretch")
        hidden = hide_names()
        st.page_link("pages/classes.py", label="All classes" if own else "Create your own class")
    if not group:
        st.info(SIMULATED)
    views = [*VIEWS, "Lessons", *["Join code", "Manage"] * bool(group)]
    view = st.segmented_control(
        "View",
        views,
        default=views[0],
        required=True,
        label_visibility="collapsed",
        key="view",
        bind="query-params",
        wrap=True,
    )
    key_on_screen = bool(group) and view != "Join code" and not hidden and new_keys([own[class_id]])
    notice()
    if group and not hidden and view in ("Reteach", "Learners") and (waiting := len(guests(visitor(), class_id))):
        st.info(f"{counted(waiting, 'learner')} joined without a slip. Give them their places under **Manage**.")

    @fragment(run_every=5 if group else None)
    def live() -> None:
        board = dashboard.board_of(class_id, hidden)
        VIEWS[view or "Reteach"](board, class_id)
        if group and not (board.tallies or board.still_held) and view == "Reteach" and not key_on_screen:
            join_panel(group)

    if view == "Lessons":
        lesson_list(class_id)
    elif group and view == "Join code":
        join_panel(group, projected=True)
    elif group and view == "Manage":
        manage(group, dashboard.board_of(class_id, hidden), hidden)
    else:
        live()
        exports(class_id, None if hidden else names_in(visitor(), class_id), own=bool(group))


wanted = st.query_params.get("class")
if wanted in DEMOS:
    one_class(demo_class(DEMOS[wanted]), DEMO_NAMES[DEMOS[wanted]])
elif wanted in own:
    one_class(wanted)
else:
    if wanted:
        st.info("This browser is not signed in to that class. Open it with its key.")
    chooser()
