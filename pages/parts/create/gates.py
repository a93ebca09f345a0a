"""The gates' timeline, and what came out of them."""

from collections.abc import Callable, Sequence

import streamlit as st

from core.catalog.misconceptions import misconceptions
from core.create.compiler.page import Page
from core.create.gallery import cards
from core.create.gates.inspection import Exhibit, Gate, Inspection, Watcher
from core.create.library import library
from core.create.manipulative import Manipulative
from core.create.publishing.links import page_at
from core.create.publishing.making import Made, share
from core.store.visitors import write_note
from pages.parts.common.scrolling import SCROLL, scroll_here
from pages.parts.common.sharing import link_and_qr
from pages.parts.common.text import code_block, image, safe
from pages.parts.common.visit import visitor

LAST_LINK = "last link"


def gate_row(gate: Gate) -> None:
    mark = ":green[:material/check_circle:]" if gate.ok else ":red[:material/cancel:]"
    st.markdown(
        f"{mark} **{gate.name}** {'passed' if gate.ok else 'failed'} in {gate.ms:,.0f} ms  "
        f"\n:small[{safe(gate.detail)}]"
    )


def watched(run: Callable[[Watcher], Made]) -> Made:
    """Each gate appears as it finishes."""
    space = st.empty()
    try:
        with space.container(border=True), st.spinner("Running the gates…"):
            return run(gate_row)
    finally:
        space.empty()


def show_exhibit(exhibit: Exhibit, heading: str) -> None:
    st.markdown(f"**{heading}**  \n{safe(exhibit.state)}")
    image(exhibit.picture, f"The picture at {exhibit.state}", width=380)
    st.markdown("  \n".join(f"{safe(label)}: **{safe(words)}**" for label, words in exhibit.readouts))


def try_out(page: Page) -> None:
    """She starts at the picture. A student has to predict before seeing it."""
    views = ("Handle it", "From a student's first screen")
    view = st.segmented_control("View", views, default=views[0], required=True, label_visibility="collapsed")
    with st.container(border=True, key="preview"):
        st.iframe(
            page.to_drive(tested=True) if view == views[0] else page.html.decode(), height=640, alt="The manipulative"
        )


def handing_out(link: str) -> None:
    link_and_qr(f"/m/{link}")
    page = page_at(link)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.page_link(
            "pages/gallery.py", label="Projector view", query_params={"project": link}, icon=":material/qr_code_2:"
        )
        st.page_link("pages/remix.py", label="Remix this", query_params={"item": link}, icon=":material/tune:")
        if link not in library():
            st.page_link(
                "pages/write_lesson.py",
                label="Teach it as a lesson",
                query_params={"link": link},
                icon=":material/co_present:",
            )
        st.download_button(
            "Download for offline use",
            page.html,
            page.file_name,
            "text/html",
            on_click="ignore",
            type="tertiary",
            icon=":material/download:",
        )


def what_students_get(item: Manipulative) -> None:
    if known := misconceptions().get(item.misconception):
        st.markdown(f"**The belief:** {safe(known.belief[0].upper() + known.belief[1:])}.")
    st.markdown(f"**Students are asked:** {safe(item.prediction.ask)}")


def how_it_was_checked(gates: Sequence[Gate], inspection: Inspection) -> None:
    with st.expander("How it was checked"):
        for gate in gates:
            gate_row(gate)
        if inspection.exhibit:
            show_exhibit(inspection.exhibit, "A state that contradicts the misconception")


def to_pick_from(names: Sequence[str]) -> None:
    grid = st.grid(3, min_column_width=240)
    for card in map(cards().__getitem__, names):
        with grid.container(border=True, height="stretch", gap="xsmall"):
            image(card.picture, card.item.picture, "cp-card")
            st.container(height="stretch").markdown(f"They think that {safe(card.misconception.belief)}.")
            st.page_link(
                "pages/gallery.py", label="Use this one", query_params={"item": card.item.id}, icon=":material/check:"
            )


def remember(slot: str, made: Made) -> None:
    st.session_state.update({slot: made, SCROLL: True})
    if made.link:
        write_note(visitor(), LAST_LINK, made.link.id)


def show_made(slot: str) -> None:
    made: Made = st.session_state[slot]
    inspection = made.inspection
    scroll_here()
    if not (inspection and made.item):
        (st.warning if made.status == "refused" else st.info)(safe(made.message))
        to_pick_from(made.nearest)
        st.page_link("pages/gallery.py", label="Look through the gallery", icon=":material/grid_view:")
        return
    # On a phone the columns stack, and the thing that was made should come first.
    student, report = st.columns(2, gap="medium")
    if not inspection.page:
        report.error(f"Nothing was published. {safe(made.message)}")
        with report.expander("The gates", expanded=made.source != "library"):
            for gate in made.gates:
                gate_row(gate)
        with student:
            if inspection.exhibit:
                show_exhibit(inspection.exhibit, "The state that failed")
        return
    with student:
        try_out(inspection.page)
    with report:
        what_students_get(made.item)
        if made.message:
            (st.warning if made.other_numbers else st.success)(safe(made.message))
        if made.link:
            handing_out(made.link.id)
        # Not a callback, which would run before the page has seen an edit that came with the click.
        elif st.button("Publish and get a link", type="primary"):
            remember(slot, share(visitor(), made))
            st.rerun()
        if not made.link:
            st.caption(safe(inspection.unchecked))
        how_it_was_checked(inspection.gates, inspection)
        if made.source == "model":
            with st.expander("The code that the model wrote"):
                code_block(made.item.source)
