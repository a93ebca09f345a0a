import math
from contextlib import suppress
from functools import partial

import streamlit as st

from core.create.publishing import links, making
from core.store.drafts import FORM
from core.store.visitors import read_note
from core.values import Refused
from pages.parts.common import drafts
from pages.parts.common.confirming import confirm
from pages.parts.common.text import code_block, local_time, safe
from pages.parts.common.visit import action, model, notice, refusals, visitor
from pages.parts.create.gates import LAST_LINK, handing_out, remember, show_made, to_pick_from, try_out, watched

draft = drafts.Drafted(FORM + "sentence")
PAGE = 20
MADE, BUG = "create.made", "create.bug"
EXAMPLES = (
    "My students think that multiplying always makes a number bigger",
    "For 1/2 + 1/3, my students write 2/5",
    "A heavy ball falls faster than a light one",
)
SHOWN = ("pythagoras", "two-discounts", "coaster-hills")


@action
def use_example(example: str) -> None:
    drafts.replace(draft.name, {"sentence": example})
    st.session_state["create.go"] = True


st.title("Create", anchor=False)
st.markdown(
    "Type a wrong answer or a wrong idea from your class, in mathematics or physics. You get something that "
    "students can handle, which shows them why."
)
with st.form("sentence", border=False):
    with st.container(horizontal=True, vertical_alignment="bottom"):
        sentence = draft.text("sentence", "The misconception", in_form=True, max_chars=making.MAX_SENTENCE)
        submitted = st.form_submit_button("Make it", type="primary")
    fresh = bool(model()) and st.checkbox("Have the language model write a new one, even if the library has a match")
with st.container(horizontal=True):
    for example in EXAMPLES:
        st.button(safe(example), on_click=use_example, args=(example,), wrap=True)
    show_bug = st.button("Watch the checks catch a bug", type="tertiary", icon=":material/bug_report:")

notice()
faulty, repaired = making.faulty_and_repaired()
with refusals():
    if submitted or st.session_state.pop("create.go", False):
        st.session_state[BUG] = False
        st.query_params.pop("link", None)
        remember(MADE, watched(lambda watch: making.make(visitor(), sentence, watch, model(), fresh=fresh)))
    elif show_bug or st.session_state.get("create.repair"):
        st.session_state[BUG] = show_bug
        remember(
            MADE, watched(lambda watch: making.remix_in_editor(visitor(), faulty if show_bug else repaired, watch))
        )

if st.session_state.get(BUG):
    st.info("This version is deliberately faulty: it multiplies where it should divide. The gates are the real ones.")
    code_block(f"def model(whole, size):\n    {making.FAULT[1]}", 2)
    st.button("Apply the prepared repair and run the gates again", key="create.repair", type="primary")
if MADE in st.session_state:
    show_made(MADE)
elif last := st.query_params.get("link") or read_note(visitor(), LAST_LINK):
    with suppress(Refused):
        page = links.page_at(last)
        left, right = st.columns(2, gap="medium")
        with left:
            try_out(page)
        with right:
            st.subheader("Your link" if "link" in st.query_params else "Your latest link", anchor=False)
            handing_out(last)
else:
    st.subheader("Or start from one of these", anchor=False)
    to_pick_from(SHOWN)
    st.page_link("pages/gallery.py", label="Look through the gallery", icon=":material/grid_view:")


def reopen(link: str) -> None:
    st.session_state.pop(MADE, None)
    st.session_state[BUG], st.query_params["link"] = False, link


def withdraw(link: str) -> None:
    links.withdraw(visitor(), link)
    st.session_state.pop(MADE, None)


if published := links.published_by(visitor()):
    with st.expander(f"Your published links ({len(published):,})", key="create.links", on_change="rerun"):
        if len(published) > PAGE:
            words = st.text_input("Find a link", max_chars=100).lower().split()
            published = [each for each in published if all(w in f"{each.title} {each.question}".lower() for w in words)]
        pages = math.ceil(len(published) / PAGE)
        first = PAGE * (st.pagination(pages, key=f"links-{pages}") - 1 if pages > 1 else 0)
        for link in published[first : first + PAGE]:
            with st.container(horizontal=True, vertical_alignment="center"):
                st.markdown(
                    f"**{safe(link.title)}**{' :gray-badge[Withdrawn]' * link.withdrawn}  \n"
                    f":small[{local_time(link.created)}. {safe(link.question)}]",
                    width="stretch",
                )
                if not link.withdrawn:
                    st.button("Open", key=f"open-{link.id}", on_click=reopen, args=(link.id,))
                    confirm(
                        "Withdraw",
                        "The link and its QR code stop working at once, for everyone and for good.",
                        "Withdraw it",
                        partial(withdraw, link.id),
                        key=link.id,
                    )
